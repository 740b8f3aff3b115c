//! Search that knows no particular game, and the trait by which a game brings its own.

mod alphabeta;
mod engine;
mod manner;
mod perft;
mod table;
mod value;

pub(crate) use alphabeta::{Budget, Score, score_moves};
pub(crate) use engine::{Effort, Engine, Solution, SolveOptions, Unsolved};
pub(crate) use manner::Manner;
pub(crate) use perft::perft;
pub(crate) use value::{Value, Verdict};
