//! What a stone would make along one line.
//!
//! For one side, the other's stones and the edges cut a line into stretches that have no bearing on
//! each other. A table gives the shapes of all the points of any stretch at once.

use std::sync::OnceLock;

use crate::games::gomoku::board::Goal;
use crate::games::gomoku::point::SIZE;

/// A shape is named for its stones, the new one included. It is open if it can grow into an open
/// four, and wide if it can grow in more ways than the plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// The point is taken, or there is no room for a five through it.
    Dead,
    One,
    OpenOne,
    WideOpenOne,
    Two,
    WideTwo,
    OpenTwo,
    WideOpenTwo,
    WidestOpenTwo,
    Three,
    WideThree,
    OpenThree,
    WideOpenThree,
    /// One point would complete it.
    Four,
    /// Either of two points would complete it.
    OpenFour,
    Five,
}

impl Shape {
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 16] = {
        use Shape::*;
        [
            Dead, One, OpenOne, WideOpenOne, Two, WideTwo, OpenTwo, WideOpenTwo, WidestOpenTwo,
            Three, WideThree, OpenThree, WideOpenThree, Four, OpenFour, Five,
        ]
    };

    /// The shape in a group of four bits of a word.
    #[inline]
    pub(super) fn unpack(word: u64, place: u32) -> Self {
        Self::ALL[(word >> (4 * place) & 15) as usize]
    }

    /// The shape that one more stone can make into each shape in so many ways.
    fn growing_into(ways: [u8; 16]) -> Self {
        use Shape::*;
        let Some(best) = ways.iter().rposition(|&count| count > 0) else {
            return Dead;
        };
        let from = |least: Self| ways[least as usize..].iter().sum::<u8>();
        match Self::ALL[best] {
            Five if from(Five) > 1 => OpenFour,
            Five => Four,
            OpenFour if from(OpenFour) > 1 => WideOpenThree,
            OpenFour => OpenThree,
            Four if from(Four) > 2 => WideThree,
            Four => Three,
            OpenThree | WideOpenThree => match from(OpenThree) {
                ..=2 => OpenTwo,
                3 => WideOpenTwo,
                _ => WidestOpenTwo,
            },
            Three | WideThree if from(Three) > 3 => WideTwo,
            Three | WideThree => Two,
            OpenTwo | WideOpenTwo | WidestOpenTwo if from(OpenTwo) > 4 => WideOpenOne,
            OpenTwo | WideOpenTwo | WidestOpenTwo => OpenOne,
            Two | WideTwo => One,
            Dead | One | OpenOne | WideOpenOne => Dead,
        }
    }
}

/// The shapes of every stretch, four bits a point. The index is its stones, under a leading 1.
pub(super) struct Stretches(Box<[u64; 1 << 16]>);

impl Stretches {
    pub(super) fn of(goal: Goal) -> &'static Self {
        static TABLES: [OnceLock<Stretches>; 2] = [const { OnceLock::new() }; 2];
        TABLES[goal as usize].get_or_init(|| Self::work_out(goal))
    }

    /// The shapes of the points `from..to` of a line on which a side has `stones`, in their places.
    #[inline]
    pub(super) fn shapes(&self, stones: u16, from: u32, to: u32) -> u64 {
        let lead = 1 << (to - from);
        self.0[usize::from(lead | stones >> from & (lead - 1))] << (4 * from)
    }

    /// Fuller stretches come first, as a shape is known by what it can grow into.
    fn work_out(goal: Goal) -> Self {
        let mut table = vec![0; 1 << 16];
        for index in (1_usize << 5..1 << (SIZE + 1)).rev() {
            let length = index.ilog2();
            let stones = index as u32 ^ 1 << length;
            for place in (0..length).filter(|place| stones >> place & 1 == 0) {
                let with = stones | 1 << place;
                let run = (with >> place).trailing_ones() + (with << (31 - place)).leading_ones();
                let mut ways = [0; 16];
                for next in place.saturating_sub(4)..length.min(place + 5) {
                    if with >> next & 1 == 0 {
                        ways[Shape::unpack(table[index | 1 << next], place) as usize] += 1;
                    }
                }
                let shape = match goal.is_met_by(run as usize - 1) {
                    true => Shape::Five,
                    false => Shape::growing_into(ways),
                };
                table[index] |= (shape as u64) << (4 * place);
            }
        }
        Self(table.try_into().expect("it has that length"))
    }
}
