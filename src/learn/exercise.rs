//! A position, the moves to find in it, and the lines that explain them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::coach::{self, Commentary};
use crate::games::{Kind, Line, Position, Ruleset};
use crate::rules::notation::spaced;
use crate::rules::{MoveText, Refusal, Topic, message};

/// What a drill, a step of a lesson and a mistake of the player's have in common.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Exercise {
    /// The first position, unless it is the game's usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) setup: Option<String>,
    /// The moves that lead from there to the position that is asked about.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) moves: Vec<MoveText>,
    /// The player's moves, with the other side's between them.
    pub(crate) solution: Vec<MoveText>,
    /// Best play after the solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) sequel: Vec<MoveText>,
    /// A tempting move in place of the solution, and how it is punished.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) trap: Vec<MoveText>,
}

/// A topic that the solution shows, or that it keeps from happening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub(crate) topic: Topic,
    pub(crate) is_avoided: bool,
}

impl Tag {
    const AVOIDS: &str = "avoids_";

    /// The tags that a typed name may mean, the likelier first. A review's `missed_fork` is `fork`.
    pub(crate) fn named(game: Kind, name: &str) -> Vec<Self> {
        let name = name.to_lowercase().replace(['-', ' '], "_");
        let name = name.strip_prefix("missed_").unwrap_or(&name);
        let (name, ways) = match name.strip_prefix(Self::AVOIDS) {
            Some(name) => (name, &[true][..]),
            None => (name, &[false, true][..]),
        };
        let topics = game.topics().iter().filter(|topic| topic.name() == name);
        let tags = |topic: &'static Topic| {
            ways.iter().map(|&is_avoided| Self {
                topic: topic.clone(),
                is_avoided,
            })
        };
        topics.flat_map(tags).collect()
    }
}

/// The name in JSON and on the command line.
impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.is_avoided { Self::AVOIDS } else { "" };
        write!(f, "{prefix}{}", self.topic.name())
    }
}

impl Exercise {
    /// An exercise on the position after `ply` moves of a game. It has no solution yet.
    pub(crate) fn at(game: &Line, ply: usize) -> Self {
        Self {
            setup: game.setup().map(String::from),
            moves: game.steps()[..ply].iter().map(|it| it.mv.clone()).collect(),
            ..Self::default()
        }
    }

    /// The game up to the position that is asked about. It is refused if any line is not legal.
    pub(crate) fn opening(&self, game: Ruleset) -> Result<Line, Refusal> {
        let moves = self.moves.iter().map(MoveText::as_str);
        let opening = Line::replay(game, self.setup.as_deref(), moves)?;
        self.solution.first().ok_or(Refusal::NoSuchMove)?;
        self.lines(opening.last())?;
        Ok(opening)
    }

    /// The position that is asked about, as the command line takes it.
    pub(crate) fn position_text(&self) -> String {
        let moves = self.moves.iter().map(MoveText::as_str);
        spaced(self.setup.as_deref().into_iter().chain(moves))
    }

    /// The solution with its sequel, and the trap.
    fn lines(&self, position: &Position) -> Result<[Line; 2], Refusal> {
        let line = |moves: &[MoveText]| {
            let mut line = Line::from_opening(position.clone());
            moves.iter().try_for_each(|mv| line.push(mv.as_str()))?;
            Ok::<_, Refusal>(line)
        };
        let best = [&self.solution[..], &self.sequel].concat();
        Ok([line(&best)?, line(&self.trap)?])
    }

    /// Each idea that the coach sees in `position`, the solution's first, with its line and words.
    pub(crate) fn ideas(&self, game: Ruleset, position: &Position) -> Vec<(Tag, Commentary)> {
        let Ok([best, trap]) = self.lines(position) else {
            return Vec::new();
        };
        let [merits, faults] = coach::merits_and_faults(game.kind(), &best, &trap);
        let merits = merits.into_iter().map(|idea| (idea, &best, false));
        let faults = faults.into_iter().map(|idea| (idea, &trap, true));
        let told = merits.chain(faults).map(|(idea, line, is_avoided)| {
            let (topic, why) = (idea.topic.clone(), idea.text.clone());
            let other = game.info().move_name(&line.steps()[0].mv);
            let commentary = Commentary {
                line: line.steps().to_vec(),
                ideas: vec![idea],
                text: match is_avoided {
                    true => message!("coach-avoids", other, fault = why),
                    false => why,
                },
            };
            (Tag { topic, is_avoided }, commentary)
        });
        told.collect()
    }

    /// Whether one of [`Self::ideas`] shows within the solution, or soon after the trap.
    pub(crate) fn shows_plainly(&self, tag: &Tag, commentary: &Commentary) -> bool {
        commentary.idea().is_some_and(|idea| match tag.is_avoided {
            true => idea.is_near(),
            false => idea.ply <= self.solution.len(),
        })
    }

    /// The first of [`Self::ideas`] that shows plainly, for each tag.
    pub(crate) fn plain_ideas(&self, game: Ruleset, position: &Position) -> Vec<(Tag, Commentary)> {
        let (mut ideas, mut seen) = (self.ideas(game, position), Vec::new());
        ideas.retain(|(tag, commentary)| {
            let is_new = self.shows_plainly(tag, commentary) && !seen.contains(tag);
            seen.extend(is_new.then(|| tag.clone()));
            is_new
        });
        ideas
    }
}
