//! The techniques beyond singles, in the order in which they are tried.

use super::pattern::Pattern;
use super::{almost_locked, chain, colouring, fish, net, rectangle, single_digit, subset, wing};
use crate::games::sudoku::marks::Marks;
use crate::rules::Level::{self, Expert, Hard, Master, Medium};

#[derive(Debug)]
pub(crate) struct Technique {
    /// Its name in JSON.
    pub(crate) id: &'static str,
    /// The level of a puzzle that needs nothing harder. No dealt puzzle needs one that has none.
    pub(crate) level: Option<Level>,
    /// Its first pattern that rules out a candidate.
    pub(crate) find: fn(&Marks) -> Option<Pattern>,
}

const fn at(level: Level, id: &'static str, find: fn(&Marks) -> Option<Pattern>) -> Technique {
    let level = Some(level);
    Technique { id, level, find }
}

/// The easiest comes first. A change to those of a level changes what its seeds deal.
#[rustfmt::skip]
pub(crate) const TECHNIQUES: &[Technique] = &[
    at(Medium, "locked_candidates", subset::locked_candidates),
    at(Medium, "naked_pair", |marks| subset::naked(marks, 2)),
    at(Medium, "hidden_pair", |marks| subset::hidden(marks, 2)),
    at(Hard, "naked_triple", |marks| subset::naked(marks, 3)),
    at(Hard, "x_wing", |marks| fish::plain(marks, 2)),
    at(Hard, "hidden_triple", |marks| subset::hidden(marks, 3)),
    at(Expert, "xy_wing", |marks| wing::with_pivot(marks, 2)),
    at(Expert, "swordfish", |marks| fish::plain(marks, 3)),
    at(Expert, "xyz_wing", |marks| wing::with_pivot(marks, 3)),
    at(Expert, "naked_quad", |marks| subset::naked(marks, 4)),
    at(Expert, "hidden_quad", |marks| subset::hidden(marks, 4)),
    at(Expert, "jellyfish", |marks| fish::plain(marks, 4)),
    at(Master, "skyscraper", single_digit::skyscraper),
    at(Master, "two_string_kite", single_digit::kite),
    at(Master, "empty_rectangle", single_digit::empty_rectangle),
    at(Master, "unique_rectangle", rectangle::unique),
    at(Master, "w_wing", wing::w_wing),
    at(Master, "finned_x_wing", |marks| fish::finned(marks, 2)),
    at(Master, "hidden_rectangle", rectangle::hidden),
    at(Master, "colouring", colouring::find),
    at(Master, "finned_swordfish", |marks| fish::finned(marks, 3)),
    at(Master, "x_chain", chain::of_one_digit),
    at(Master, "xy_chain", chain::of_pairs),
    at(Master, "finned_jellyfish", |marks| fish::finned(marks, 4)),
    at(Master, "chain", chain::mixed),
    at(Master, "almost_locked_sets", almost_locked::pair),
    at(Master, "grouped_chain", chain::grouped),
    at(Master, "almost_locked_chain", chain::with_sets),
    Technique { id: "forcing_net", level: None, find: net::find },
];
