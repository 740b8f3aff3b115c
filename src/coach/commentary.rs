//! A move, the play that follows, and the ideas in it.

use serde::{Deserialize, Serialize};

use crate::games::{Line, Step};
use crate::rules::annotation::Annotation;
use crate::rules::scene::Behaviour;
use crate::rules::{Idea, Message, Spot};

/// The plies that are kept of a line with no idea in it.
pub(super) const PLAIN: usize = 7;
/// The most moves that are drawn ahead on a board.
const MOST_DRAWN: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Commentary {
    /// The move, and then best play until every idea has had its effect.
    pub(crate) line: Vec<Step>,
    /// The first is the one that is told and drawn.
    pub(crate) ideas: Vec<Idea>,
    pub(crate) text: Message,
}

impl Commentary {
    pub(super) fn new(line: &Line, ideas: Vec<Idea>, text: Message) -> Self {
        let end = ideas.iter().map(|idea| idea.end).max().unwrap_or(PLAIN);
        Self {
            line: line.steps().iter().take(end).cloned().collect(),
            ideas,
            text,
        }
    }

    pub(crate) fn idea(&self) -> Option<&Idea> {
        self.ideas.first()
    }

    /// What to draw on a board where `played` moves of the line have been made: the idea, and any
    /// moves that are still to come before it.
    pub(crate) fn drawing(&self, played: usize, behaviour: Behaviour) -> Vec<Annotation> {
        let pieces_stay = !behaviour.pieces_travel && !behaviour.pieces_flip;
        let Some(idea) = self.idea() else {
            return foretold(self.line.get(played..=played).unwrap_or_default(), true);
        };
        let (ahead, marks) = match self.line.get(played..idea.ply) {
            Some(ahead) if ahead.len() <= MOST_DRAWN => (foretold(ahead, true), &idea.marks[..]),
            // Of a long line, only the pieces that the idea is made of are drawn.
            Some(ahead) if pieces_stay => {
                let is_part = |spot: &Spot| idea.marks.iter().any(|mark| mark.covers(*spot));
                let mut parts = ahead.to_vec();
                parts.retain(|step| step.path.iter().any(is_part));
                (foretold(&parts, false), &idea.marks[..])
            }
            Some(ahead) if idea.is_about_places => {
                let rings = idea.cells.iter().copied().map(Annotation::ring);
                return rings.chain(foretold(&ahead[..1], true)).collect();
            }
            Some(ahead) => (foretold(&ahead[..1], true), &[][..]),
            None if pieces_stay => (Vec::new(), &idea.marks[..]),
            None => (Vec::new(), &[][..]),
        };
        [marks, &ahead].concat()
    }
}

fn foretold(steps: &[Step], is_in_order: bool) -> Vec<Annotation> {
    let mark = |(number, step): (u8, &Step)| match step.path[..] {
        [at] => vec![Annotation::Ghost {
            at,
            side: step.side,
            number: (is_in_order && steps.len() > 1).then_some(number),
        }],
        _ => Annotation::arrows(&step.path).collect(),
    };
    (1..).zip(steps).flat_map(mark).collect()
}
