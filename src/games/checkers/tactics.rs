//! What the shared search is told about checkers.

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;

use super::endings::Endings;
use super::evaluation::{UNITS, WORDS, facts};
use super::{Checkers, Move};
use crate::search::network::{Network, Sums};
use crate::search::{Heuristics, Score, Tension, on_vectors};

/// How many evaluations are kept. A search meets the same positions again as it deepens.
const REMEMBERED: usize = 1 << 14;

pub(crate) struct Tactics<'a> {
    network: &'a Network<WORDS, UNITS>,
    /// For each side to move, since the facts are told from that side's view.
    sums: RefCell<[Sums<WORDS, UNITS>; 2]>,
    endings: Option<Endings<'a>>,
    /// The latest evaluations, each in the low 16 bits of its position's hash.
    judged: Vec<Cell<u64>>,
}

impl<'a> Tactics<'a> {
    pub(crate) fn new(network: &'a Network<WORDS, UNITS>, endings: Option<Endings<'a>>) -> Self {
        let sums = RefCell::new([network.blank(); 2]);
        Self {
            network,
            sums,
            endings,
            judged: vec![Cell::new(0); REMEMBERED],
        }
    }

    pub(super) fn trained(endings: Option<Endings<'a>>) -> Self {
        static TRAINED: LazyLock<Network<WORDS, UNITS>> =
            LazyLock::new(|| Network::read(include_bytes!("../../../assets/weights/checkers.bin")));
        Self::new(&TRAINED, endings)
    }
}

impl Heuristics<Checkers> for Tactics<'_> {
    const MARGIN: Option<i32> = Some(18);
    const STATIC_MARGIN: Option<i32> = Some(32);
    const HOPELESS_MARGIN: Option<i32> = Some(45);
    const PROBE_LEAD: Option<i32> = Some(20);
    const SWAY: Option<i32> = Some(20);
    const MOVE_SLOTS: usize = 2 * 32 * 32;

    #[inline]
    fn evaluate(&self, at: &Checkers) -> i32 {
        let hash = at.hash();
        let slot = &self.judged[hash as usize % REMEMBERED];
        if slot.get() >> 16 == hash >> 16 {
            return (slot.get() as i16).into();
        }
        let (facts, stage) = on_vectors(
            #[inline(always)]
            || facts(at),
        );
        let score = (self.network).judge(&mut self.sums.borrow_mut()[at.mover], facts, stage);
        slot.set(hash >> 16 << 16 | u64::from(score as u16));
        score
    }

    #[inline(always)]
    fn tension(&self, at: &Checkers) -> Tension {
        if at.must_capture() {
            Tension::Forced
        } else if at.jumpers(!at.mover) != 0 {
            Tension::Threatened
        } else {
            Tension::Quiet
        }
    }

    #[inline(always)]
    fn look_up(&self, at: &Checkers) -> Option<Score> {
        Some(self.endings?.look_up(at)?.score())
    }

    #[inline(always)]
    fn move_slot(at: &Checkers, mv: Move) -> usize {
        (at.mover as usize * 32 + mv.from.index()) * 32 + mv.to.index()
    }
}
