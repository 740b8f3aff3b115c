//! Builds one table backwards from the end of the game, a ply at a time.
//!
//! A position is won as soon as one of its moves is found to lead to a lost one, and lost once all
//! of them are found to lead to won ones. Whatever is left open is drawn. Captures and crownings
//! lead to simpler tables, where their results are looked up.

use super::super::square::{CROWNING_ROWS, Mask};
use super::super::{Checkers, Move};
use super::layout::Layout;
use super::placement::{Material, Placement};
use super::{Distance, Endings};
use crate::rules::Side;

/// The byte of each [`Distance`] in a table.
pub(super) fn solve(layout: Layout, simpler: Endings) -> Vec<u8> {
    let (halves, size) = (layout.halves(), layout.size());
    let is_even = halves.len() == 1;
    let lists = layout.materials.map(PlacementList::of);
    let mut work = Work {
        layout,
        simpler,
        distances: vec![Distance::DRAWN.0; size],
        open: vec![0; size],
        settled: vec![Vec::new(); usize::from(u8::MAX)],
        crownings: vec![Vec::new(); usize::from(u8::MAX)],
    };
    for &half in halves {
        work.survey(half, &lists);
    }
    for plies in 0..u8::MAX - 1 {
        for place in std::mem::take(&mut work.crownings[usize::from(plies)]) {
            work.learn(place, plies);
        }
        for place in std::mem::take(&mut work.settled[usize::from(plies)]) {
            let half = if is_even { place.half } else { !place.half };
            let blockers = lists[place.half].turned[place.mover as usize].all();
            for unmove in &lists[half].unmoves[place.waiter as usize] {
                if unmove.left & blockers == 0 {
                    let (mover, waiter) = (unmove.rank, place.mover);
                    work.learn(
                        Place {
                            half,
                            mover,
                            waiter,
                        },
                        plies,
                    );
                }
            }
        }
    }
    work.distances
}

/// What is worked out once for every placement of one side's material, in the order of rank.
struct PlacementList {
    placements: Vec<Placement>,
    /// As the other side sees them.
    turned: Vec<Placement>,
    unmoves: Vec<Vec<Unmove>>,
}

/// A placement one step earlier, and the square that the step left.
struct Unmove {
    rank: u32,
    left: Mask,
}

impl PlacementList {
    fn of(material: Material) -> Self {
        let placements = material.placements();
        let unmoves = |placement: &Placement| {
            let earlier = placement
                .unmoves()
                .filter(|_| placement.men & placement.kings == 0);
            let unmove = |(earlier, left): (Placement, Mask)| Unmove {
                rank: earlier.rank() as u32,
                left,
            };
            earlier.map(unmove).collect()
        };
        Self {
            turned: placements
                .iter()
                .map(|placement| placement.turned())
                .collect(),
            unmoves: placements.iter().map(unmoves).collect(),
            placements,
        }
    }
}

/// A position, by the ranks of its placements.
#[derive(Clone, Copy)]
struct Place {
    half: Side,
    mover: u32,
    waiter: u32,
}

struct Work<'a> {
    layout: Layout,
    simpler: Endings<'a>,
    distances: Vec<u8>,
    /// For each position that may still be reached by taking a step back, how many of its moves
    /// are not yet known to lose. Zero for all others.
    open: Vec<u8>,
    /// By distance, the positions whose results have yet to be passed back.
    settled: Vec<Vec<Place>>,
    /// By distance, the positions in which a crowning leads to a result that far away.
    crownings: Vec<Vec<Place>>,
}

impl Work<'_> {
    /// Counts the moves of each position in a half, and follows those that leave the table.
    fn survey(&mut self, half: Side, lists: &[PlacementList; 2]) {
        let mut moves = Vec::new();
        for (waiter, white) in (0..).zip(&lists[!half].turned) {
            for (mover, black) in (0..).zip(&lists[half].placements) {
                if black.all() & white.all() | black.men & black.kings | white.men & white.kings
                    == 0
                {
                    let position = Checkers {
                        pieces: [black.all(), white.all()],
                        kings: black.kings | white.kings,
                        mover: Side::First,
                    };
                    self.enter(
                        Place {
                            half,
                            mover,
                            waiter,
                        },
                        &position,
                        &mut moves,
                    );
                }
            }
        }
    }

    #[inline(always)]
    fn enter(&mut self, place: Place, position: &Checkers, moves: &mut Vec<Move>) {
        moves.clear();
        if position.must_capture() {
            position.generate(moves);
            let results = moves
                .iter()
                .map(|&mv| self.simpler.distance(&position.after(mv)));
            let best = results.min_by_key(|distance| distance.score());
            if let Some(plies) = best.and_then(Distance::plies) {
                self.settle(place, plies + 1);
            }
            return;
        }
        let steps = position.count_steps(Side::First);
        if steps == 0 {
            return self.settle(place, 0);
        }
        let index = self.index(place);
        self.open[index] = steps as u8;
        let men = position.pieces[0] & !position.kings;
        if (men << 4 | men << 5) & CROWNING_ROWS[0] != 0 {
            position.generate(moves);
            for &mv in moves.iter().filter(|&&mv| position.crowns(mv)) {
                if let Some(plies) = self.simpler.distance(&position.after(mv)).plies() {
                    self.crownings[usize::from(plies)].push(place);
                }
            }
        }
    }

    /// Notes that one move of a position leads to a result `plies` away.
    #[inline(always)]
    fn learn(&mut self, place: Place, plies: u8) {
        let index = self.index(place);
        let open = &mut self.open[index];
        if *open > 0 {
            *open = if plies.is_multiple_of(2) {
                0
            } else {
                *open - 1
            };
            if *open == 0 {
                self.settle(place, plies + 1);
            }
        }
    }

    #[inline(always)]
    fn settle(&mut self, place: Place, plies: u8) {
        let index = self.index(place);
        self.distances[index] = plies;
        self.settled[usize::from(plies)].push(place);
    }

    #[inline(always)]
    fn index(&self, place: Place) -> usize {
        self.layout
            .index(place.half, place.mover as usize, place.waiter as usize)
    }
}
