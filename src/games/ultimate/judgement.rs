//! What the shared search is told about Ultimate: a trained network, and which moves look good.

use std::cell::RefCell;
use std::sync::LazyLock;

use super::grid::{ALL, completions, has_line, places};
use super::{Cell, Ultimate};
use crate::search::network::{Facts, Network, Sums};
use crate::search::{Heuristics, Score};

/// One word of facts for each small board.
pub(crate) const WORDS: usize = 9;
pub(crate) const UNITS: usize = 128;

pub(crate) struct Judgement<'a> {
    network: &'a Network<WORDS, UNITS>,
    /// For each side to move, since the facts are told from that side's view.
    sums: RefCell<[Sums<WORDS, UNITS>; 2]>,
}

impl<'a> Judgement<'a> {
    pub(crate) fn new(network: &'a Network<WORDS, UNITS>) -> Self {
        let sums = RefCell::new([network.blank(); 2]);
        Self { network, sums }
    }

    pub(super) fn trained() -> Self {
        static TRAINED: LazyLock<Network<WORDS, UNITS>> =
            LazyLock::new(|| Network::read(include_bytes!("../../../assets/weights/ultimate.bin")));
        Self::new(&TRAINED)
    }
}

/// The facts for the network, and the stage of the game, from 0 to 3.
#[inline(always)]
pub(crate) fn facts(at: &Ultimate) -> (Facts<WORDS>, usize) {
    let (sides, open) = ([at.mover, !at.mover], at.open());
    let deciding = sides.map(|side| at.deciding_boards(side));
    // A line of the large board can use a side's own boards, and open ones.
    let has_hope = sides.map(|side| has_line(at.won(side) | open));
    let flag = |holds: bool, bit: usize| u64::from(holds) << bit;
    let mut facts = [0; WORDS];
    for (board, word) in facts.iter_mut().enumerate() {
        let is = |set: u16| set >> board & 1 != 0;
        if !is(open) {
            let [own, other] = sides.map(|side| is(at.won(side)));
            let winner = flag(own, 0) | flag(other, 1);
            *word =
                winner << 56 | (winner * u64::from(at.has_tiebreak)) << 58 | flag(winner == 0, 60);
            continue;
        }
        for (half, side) in sides.into_iter().enumerate() {
            let (marks, threats) = (at.marks(side, board), at.threats(side, board));
            let (threatens, decides) = (threats != 0, is(deciding[half]));
            let flags = flag(threatens, 0)
                | flag(threats & threats.wrapping_sub(1) != 0, 1)
                | flag(!has_line(ALL & !at.marks(!side, board)), 2)
                | flag(decides, 3)
                | flag(decides && threatens, 4)
                | flag(threatens && is(at.allowed()), 5)
                | flag(decides && is(at.allowed()), 6)
                | flag(!has_hope[half], 7);
            *word |= (u64::from(marks) | u64::from(threats) << 9 | flags << 18) << (26 * half);
        }
        *word |= flag(is(at.allowed()), 52 + usize::from(at.allowed() == open));
    }
    facts[4] |= flag(at.has_tiebreak, 61);
    (
        facts,
        [3, 3, 3, 3, 2, 2, 2, 1, 1, 0][open.count_ones() as usize],
    )
}

impl Heuristics<Ultimate> for Judgement<'_> {
    const MARGIN: Option<i32> = Some(14);
    const STATIC_MARGIN: Option<i32> = Some(30);
    const MOVE_SLOTS: usize = 2 * 81;

    #[inline]
    fn evaluate(&self, at: &Ultimate) -> i32 {
        let (facts, stage) = facts(at);
        (self.network).judge(&mut self.sums.borrow_mut()[at.mover], facts, stage)
    }

    #[inline]
    fn look_up(&self, at: &Ultimate) -> Option<Score> {
        let mut deciding = places(at.deciding_boards(at.mover) & at.allowed());
        (deciding.any(|board| at.threats(at.mover, board) != 0)).then(|| Score::win_in(1))
    }

    /// A move should win its board or get close to that, and send the other side where it cannot.
    #[inline]
    fn promise(at: &Ultimate, cell: Cell) -> u16 {
        let (board, target, bit) = (cell.board(), cell.place(), 1 << cell.place());
        let wins = at.threats(at.mover, board) & bit != 0;
        let blocks = at.threats(!at.mover, board) & bit != 0;
        let threatens = completions(at.marks(at.mover, board) | bit) & at.free(board) & !bit != 0;
        let frees = at.open() & bit == 0;
        let gives = !frees && at.threats(!at.mover, target) != 0;
        let merits = [
            (wins, 5),
            (blocks, 2),
            (threatens, 2),
            (!frees, 4),
            (!gives, 3),
        ];
        1000 * merits
            .into_iter()
            .map(|(holds, worth)| u16::from(holds) * worth)
            .sum::<u16>()
    }

    #[inline]
    fn move_slot(at: &Ultimate, cell: Cell) -> usize {
        81 * at.mover as usize + 9 * cell.board() + cell.place()
    }
}
