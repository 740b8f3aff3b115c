//! The ideas that a game's books teach, as data.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::annotation::Annotation;
use super::{Arg, Message, Spot};

/// A kind of idea, such as a fork. Its words are `idea-NAME` and `idea-NAME-rule`, with hyphens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Topic(Cow<'static, str>);

impl Topic {
    // The coach finds each of these by itself, in any game that lists it.
    pub(crate) const WIN: Self = Self::new("win");
    pub(crate) const ALLOWED_WIN: Self = Self::new("allowed_win");
    pub(crate) const BLOCK: Self = Self::new("block");
    pub(crate) const FORK: Self = Self::new("fork");
    pub(crate) const FORCING_MOVE: Self = Self::new("forcing_move");

    /// Those of every game that is won by a line.
    pub(crate) const OF_LINES: &[Self] = &[
        Self::WIN,
        Self::ALLOWED_WIN,
        Self::BLOCK,
        Self::FORK,
        Self::FORCING_MOVE,
    ];

    pub(crate) const fn new(name: &'static str) -> Self {
        Self(Cow::Borrowed(name))
    }

    /// The name in JSON and on the command line.
    pub(crate) fn name(&self) -> &str {
        &self.0
    }

    pub(crate) fn title(&self) -> Message {
        Message::new(format!("idea-{}", self.0.replace('_', "-")))
    }

    /// What to remember of it. It speaks of no position, so it gives no move away.
    pub(crate) fn rule(&self) -> Message {
        Message::new(format!("{}-rule", self.title().id))
    }
}

/// A topic as it appears in one line of play. It has been checked there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Idea {
    pub(crate) topic: Topic,
    pub(crate) cells: Vec<Spot>,
    /// How many moves of the line are played before it can be seen. The first is the move that it
    /// explains.
    pub(crate) ply: usize,
    /// How many are played before it has had its effect.
    pub(crate) end: usize,
    /// One or two sentences that can stand alone.
    pub(crate) text: Message,
    /// Its drawing, for the board at `ply`.
    pub(crate) marks: Vec<Annotation>,
    /// Whether it is a small plus, which is told only where no tactic explains the move.
    pub(crate) is_slight: bool,
    /// Whether its cells matter for where they are, as a corner does, whatever stands on them.
    #[serde(default)]
    pub(crate) is_about_places: bool,
}

impl Idea {
    /// An idea with a ring round each of its cells, which has its effect with the next two moves.
    pub(crate) fn new(
        topic: Topic,
        ply: usize,
        cells: impl IntoIterator<Item = Spot>,
        text: impl Into<Message>,
    ) -> Self {
        let cells = Vec::from_iter(cells);
        Self {
            topic,
            marks: cells.iter().copied().map(Annotation::ring).collect(),
            cells,
            ply,
            end: ply + 2,
            text: text.into(),
            is_slight: false,
            is_about_places: false,
        }
    }

    pub(crate) fn slight(self) -> Self {
        Self {
            is_slight: true,
            ..self
        }
    }

    pub(crate) fn until(self, end: usize) -> Self {
        Self { end, ..self }
    }

    pub(crate) fn drawn(mut self, marks: impl IntoIterator<Item = Annotation>) -> Self {
        self.marks.extend(marks);
        self
    }

    /// Whether it has had its effect with the answer to the move that it explains.
    pub(crate) fn is_immediate(&self) -> bool {
        self.end <= 2
    }

    /// Whether a person could see it coming: it shows within two moves a side, or is over in four.
    pub(crate) fn is_near(&self) -> bool {
        self.ply <= 4 || self.end <= 8
    }

    /// Whether it is near, and reason enough for a move.
    pub(crate) fn is_plain(&self) -> bool {
        self.is_near() && !self.is_slight
    }
}

/// When an idea appears in a line, as the key by which its sentence picks its words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum When {
    Already,
    /// With the move that is explained, which the sentence then need not name.
    Now,
    /// With the reply.
    Next,
    Later,
}

impl When {
    pub(crate) fn after(plies: usize) -> Self {
        [Self::Already, Self::Now, Self::Next, Self::Later][plies.min(3)]
    }
}

impl From<When> for Arg {
    fn from(when: When) -> Self {
        ["already", "now", "next", "later"][when as usize].into()
    }
}
