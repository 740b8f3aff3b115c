//! Makes the drills and the lessons, and measures the ratings of the computer's strengths.

pub(super) mod drills;
mod duel_lessons;
pub(super) mod lessons;
pub(super) mod ratings;
mod signs;
mod sudoku_lessons;
