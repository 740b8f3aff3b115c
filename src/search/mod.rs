//! Search that knows no particular game, and the trait by which a game brings its own.

mod alphabeta;
mod cached;
mod deepening;
mod engine;
mod handicap;
mod heuristics;
pub(crate) mod network;
mod ordering;
mod pages;
mod past;
mod perft;
mod score;
mod table;
#[cfg(test)]
mod tests;
mod value;
mod variation;
mod vectors;

pub(crate) use cached::Cached;
#[cfg(not(target_family = "wasm"))]
pub(crate) use cached::{Cache, Caching};
pub(crate) use deepening::{Budget, Search, score_moves};
pub(crate) use engine::{Effort, Engine, Skill, Solution, SolveOptions, Unsolved};
pub(crate) use handicap::Handicap;
pub(crate) use heuristics::{Heuristics, Tension};
pub(crate) use pages::prefer_huge_pages;
pub(crate) use past::{DrawRule, Past};
pub(crate) use perft::perft;
pub(crate) use score::Score;
pub(crate) use value::{Value, Verdict};
pub(crate) use variation::Variation;
pub(crate) use vectors::on_vectors;
