//! The grids for Sudoku's lessons: those whose next digit rests on one technique.

use std::error::Error;

use rand::SeedableRng;

use super::lessons::STEPS;
use crate::games::{Kind, Position};
use crate::learn::Exercise;
use crate::rules::{CancelToken, Deduction, Explainer, GameRng, MoveText, Refusal, Topic};

/// From the easiest. The other techniques are larger forms of these.
#[rustfmt::skip]
const TECHNIQUES: &[&str] = &[
    "hidden_single", "naked_single", "locked_candidates", "naked_pair", "hidden_pair",
    "naked_triple", "hidden_triple", "x_wing", "xy_wing", "xyz_wing", "swordfish", "skyscraper",
    "two_string_kite", "empty_rectangle", "unique_rectangle", "w_wing", "finned_x_wing",
    "colouring", "x_chain", "xy_chain", "almost_locked_sets",
];

type Lessons = Vec<(Topic, Vec<Exercise>)>;

/// The puzzles are dealt at each level in turn, with the seeds 0, 1, 2 and so on.
pub(super) fn find(game: Kind, rounds: u64) -> Result<Lessons, Box<dyn Error>> {
    let explain = (game.explainer()).ok_or(format!("the lessons of {game} are all written"))?;
    let empty = |&name| (Topic::new(name), Vec::new());
    let mut lessons: Lessons = TECHNIQUES.iter().map(empty).collect();
    for (seed, &level) in (0..rounds).zip(game.levels().iter().cycle()) {
        let rng = &mut GameRng::seed_from_u64(seed);
        let dealt = game.deal(level, None, rng, &CancelToken::default())?;
        let mut open = Vec::from_iter(lessons.iter_mut().filter(|it| it.1.len() < STEPS));
        if open.is_empty() {
            break;
        }
        // One puzzle gives a lesson one grid at most, so that they differ.
        for (technique, grid) in grids(&dealt, explain)? {
            if let Some(place) = open.iter().position(|it| it.0.name() == technique)
                && let Some(exercise) = exercise(grid, technique, explain)?
            {
                open.remove(place).1.push(exercise);
            }
        }
    }
    Ok(lessons)
}

/// The row, column and digit that a step places, from 1.
fn placed(step: &Deduction) -> Option<[u8; 3]> {
    let at = step.places.first()?;
    Some([at.spot.row + 1, at.spot.column + 1, at.note?])
}

/// The technique of each step of a solution, and the grid on which it is taken.
fn grids(dealt: &Position, explain: Explainer) -> Result<Vec<(&'static str, String)>, Refusal> {
    let mut grid = dealt.write_setup().unwrap_or_default();
    let take = |step: &Deduction| {
        let before = grid.clone();
        if let Some([row, column, digit]) = placed(step) {
            let at = usize::from(9 * row + column - 10);
            grid.replace_range(at..=at, &digit.to_string());
        }
        (step.technique, before)
    };
    let steps = explain(&dealt.write_setup().unwrap_or_default())?;
    Ok(steps.iter().map(take).collect())
}

/// A grid forgets earlier eliminations, so it is explained anew.
fn exercise(
    grid: String,
    technique: &str,
    explain: Explainer,
) -> Result<Option<Exercise>, Refusal> {
    let steps = explain(&grid)?;
    let next = steps.iter().take(2).find_map(placed);
    let is_a_single = placed(&steps[0]).is_some();
    let exercise = |[row, column, digit]: [u8; 3]| Exercise {
        setup: Some(grid),
        moves: Vec::from_iter((!is_a_single).then(|| MoveText::new("fill"))),
        solution: vec![MoveText::new(format!("{row} {column} {digit}"))],
        ..Exercise::default()
    };
    Ok(next
        .filter(|_| steps[0].technique == technique)
        .map(exercise))
}
