//! The crossings of the board, one by one and in sets.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// How many lines the board has each way.
pub(crate) const SIZE: u8 = 15;

/// A crossing: sixteen times its row from the top, plus its column from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Point(u8);

/// The four ways in which a line can run, as steps in rows and columns.
pub(crate) const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

impl Point {
    pub(crate) const CENTRE: Self = Self(7 * 16 + 7);
    /// The bound on [`Self::index`].
    pub(crate) const SLOTS: usize = 256;

    #[inline]
    pub(crate) const fn new(row: u8, column: u8) -> Option<Self> {
        match row < SIZE && column < SIZE {
            true => Some(Self(row * 16 + column)),
            false => None,
        }
    }

    #[inline]
    pub(crate) const fn row(self) -> u8 {
        self.0 / 16
    }

    #[inline]
    pub(crate) const fn column(self) -> u8 {
        self.0 % 16
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The point so many rows down and columns to the right, if the board reaches that far.
    pub(crate) const fn moved(self, rows: i8, columns: i8) -> Option<Self> {
        Self::new(
            self.row().wrapping_add_signed(rows),
            self.column().wrapping_add_signed(columns),
        )
    }

    /// The point some steps along one of [`DIRECTIONS`]. Past the edge it is only a slot of a table.
    #[inline]
    pub(super) fn along(self, direction: usize, steps: i32) -> Self {
        let (rows, columns) = DIRECTIONS[direction];
        Self((i32::from(self.0) + steps * i32::from(16 * rows + columns)) as u8)
    }

    /// The points within two steps any way, and within three along a line.
    #[inline]
    pub(super) fn surroundings(self) -> Points {
        static SURROUNDINGS: [Points; Point::SLOTS] = neighbourhoods(2, 3);
        SURROUNDINGS[self.index()]
    }

    /// The points that could share a five with this one.
    #[inline]
    pub(super) fn star(self) -> Points {
        static STARS: [Points; Point::SLOTS] = neighbourhoods(0, 4);
        STARS[self.index()]
    }
}

/// For each point, those within `square` steps any way or within `ray` steps along a line.
const fn neighbourhoods(square: i8, ray: i8) -> [Points; Point::SLOTS] {
    let mut sets = [Points::NONE; Point::SLOTS];
    let width = 2 * ray + 1;
    let mut offset = 0;
    while offset < width * width {
        let (rows, columns) = (offset / width - ray, offset % width - ray);
        let is_on_line = rows == 0 || columns == 0 || rows.abs() == columns.abs();
        let is_within = is_on_line || rows.abs() <= square && columns.abs() <= square;
        let mut index = 0;
        while is_within && index < Point::SLOTS {
            if let Some(point) = Point(index as u8).moved(rows, columns) {
                sets[index].toggle(point);
            }
            index += 1;
        }
        offset += 1;
    }
    sets
}

/// `h8`: the column from the left, and the row from the bottom.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = char::from(b'a' + self.column());
        write!(f, "{letter}{}", SIZE - self.row())
    }
}

/// A set of points. It yields them row by row from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Points([u64; 4]);

impl Points {
    pub(crate) const NONE: Self = Self([0; 4]);
    pub(crate) const ALL: Self = {
        let rows = 0x7FFF_7FFF_7FFF_7FFF;
        Self([rows, rows, rows, rows >> 16])
    };

    #[inline]
    pub(crate) const fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.0 % 64);
    }

    #[inline]
    pub(crate) fn contains(self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.0 % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Point> {
        self.into_iter().next()
    }

    #[inline]
    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| words(self.0[at], other.0[at])))
    }
}

impl From<Point> for Points {
    #[inline]
    fn from(point: Point) -> Self {
        let mut set = Self::NONE;
        set.toggle(point);
        set
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        (points.into_iter()).fold(Self::NONE, |set, point| set | point.into())
    }
}

impl BitOr for Points {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for Points {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for Points {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

pub(crate) struct Iter {
    words: [u64; 4],
    at: usize,
}

impl IntoIterator for Points {
    type Item = Point;
    type IntoIter = Iter;

    #[inline]
    fn into_iter(self) -> Iter {
        let words = self.0;
        Iter { words, at: 0 }
    }
}

impl Iterator for Iter {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        loop {
            let word = self.words.get_mut(self.at)?;
            if *word != 0 {
                let bit = word.trailing_zeros();
                *word &= *word - 1;
                return Some(Point(64 * self.at as u8 + bit as u8));
            }
            self.at += 1;
        }
    }
}
