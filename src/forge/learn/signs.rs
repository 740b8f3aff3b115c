//! A quick look for ideas, which tells where a search is worth its time.

use crate::games::{Kind, Line};
use crate::learn::{Exercise, Tag};

/// How far the game itself is followed.
const AHEAD: usize = 12;

/// The ideas of the move that was played, going by the game's own sequel.
pub(super) fn signs(game: Kind, line: &Line, ply: usize) -> Vec<Tag> {
    let (position, steps) = (&line.positions()[ply], line.steps()[ply..].iter());
    let played: Vec<_> = steps.take(AHEAD).map(|it| it.mv.clone()).collect();
    let mut others = position.legal_moves().into_iter();
    let Some(other) = others.find(|mv| *mv != played[0]) else {
        return Vec::new();
    };
    let tags = |solution, trap| {
        let exercise = Exercise {
            solution,
            trap,
            ..Exercise::default()
        };
        let ideas = exercise.ideas(game.into(), position);
        ideas.into_iter().map(|(tag, _)| tag)
    };
    let faults = tags(vec![other], played.clone()).filter(|tag| tag.is_avoided);
    tags(played, Vec::new()).chain(faults).collect()
}
