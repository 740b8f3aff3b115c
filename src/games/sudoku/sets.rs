//! Digits, cells and houses, and sets of them.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::{Arg, Spot, message};

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Digit(NonZeroU8);

impl Digit {
    pub(super) fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(if value <= 9 { value } else { 0 }).map(Self)
    }

    pub(super) fn from_char(letter: char) -> Option<Self> {
        Self::new(letter.to_digit(10)? as u8)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::from_index)
    }

    fn from_index(index: u8) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index))
    }

    pub(super) fn value(self) -> u8 {
        self.0.get()
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.value() - 1)
    }

    pub(super) fn to_char(self) -> char {
        char::from(b'0' + self.value())
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Digit> for Arg {
    fn from(digit: Digit) -> Self {
        digit.value().into()
    }
}

/// One of the 81 cells, counted row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(u8);

impl Cell {
    /// Rows and columns count from 0.
    pub(super) const fn new(row: u8, column: u8) -> Self {
        Self(row * 9 + column)
    }

    pub(super) fn at(spot: Spot) -> Option<Self> {
        (spot.row < 9 && spot.column < 9).then(|| Self::new(spot.row, spot.column))
    }

    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    fn from_index(index: u8) -> Self {
        Self(index)
    }

    pub(super) const fn row(self) -> u8 {
        self.0 / 9
    }

    pub(super) const fn column(self) -> u8 {
        self.0 % 9
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn spot(self) -> Spot {
        Spot::new(self.row(), self.column())
    }

    /// Where a half turn of the grid takes it.
    pub(super) fn opposite(self) -> Self {
        Self(80 - self.0)
    }

    pub(super) fn houses(self) -> [House; 3] {
        let (row, column) = (self.row(), self.column());
        let square = House::Box(row / 3 * 3 + column / 3);
        [House::Row(row), House::Column(column), square]
    }

    /// The 20 other cells of its row, column and box.
    pub(super) fn peers(self) -> Cells {
        let [row, column, square] = self.houses().map(House::cells);
        (row | column | square) - self.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl From<Cell> for Arg {
    fn from(cell: Cell) -> Self {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        message!("sudoku-place", row, column).into()
    }
}

/// Nine cells that hold each digit once. Each kind counts from 0, and boxes row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum House {
    Box(u8),
    Row(u8),
    Column(u8),
}

impl House {
    /// Boxes come first, because that is where people look first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self::Box).chain(Self::lines())
    }

    pub(super) fn lines() -> impl Iterator<Item = Self> {
        (0..9).map(Self::Row).chain((0..9).map(Self::Column))
    }

    pub(super) fn cells(self) -> Cells {
        // Three octal digits make a row.
        Cells(match self {
            Self::Box(at) => 0o007_007_007 << (at / 3 * 27 + at % 3 * 3),
            Self::Row(at) => 0o777 << (at * 9),
            Self::Column(at) => 0o001_001_001_001_001_001_001_001_001 << at,
        })
    }
}

impl From<House> for Arg {
    fn from(house: House) -> Self {
        Self::Message(match house {
            House::Row(at) => message!("sudoku-row", row = at + 1),
            House::Column(at) => message!("sudoku-column", column = at + 1),
            House::Box(at) => message!("sudoku-box", number = at + 1),
        })
    }
}

/// Defines a set with a bit for each item.
macro_rules! bit_set {
    ($name:ident($bits:ty), $count:literal of $item:ident) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) struct $name($bits);

        impl $name {
            pub(super) const NONE: Self = Self(0);
            pub(super) const ALL: Self = Self((1 << $count) - 1);

            pub(super) fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub(super) fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub(super) fn contains(self, item: $item) -> bool {
                !(self & item.into()).is_empty()
            }

            pub(super) fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $item::from_index(self.0.trailing_zeros() as u8))
            }

            /// The item, if there is exactly one.
            pub(super) fn only(self) -> Option<$item> {
                self.first().filter(|&item| self == item.into())
            }

            pub(super) fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
            }
        }

        impl From<$item> for $name {
            fn from(item: $item) -> Self {
                Self(1 << item.index())
            }
        }

        impl<T: Into<Self>> FromIterator<T> for $name {
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                let items = items.into_iter();
                items.fold(Self::NONE, |set, item| set | item.into())
            }
        }

        impl BitAnd for $name {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $name {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}

bit_set!(Digits(u16), 9 of Digit);
bit_set!(Cells(u128), 81 of Cell);

impl Cells {
    /// The cells that share a house with every one of these.
    pub(super) fn common_peers(self) -> Self {
        self.iter()
            .fold(Self::ALL, |seen, cell| seen & cell.peers())
    }
}

impl From<Digits> for Arg {
    fn from(digits: Digits) -> Self {
        Vec::from_iter(digits.iter()).into()
    }
}

/// A list of names as Sudoku books write them: `r4c7`.
impl From<Cells> for Arg {
    fn from(cells: Cells) -> Self {
        Vec::from_iter(cells.iter().map(|cell| cell.to_string())).into()
    }
}
