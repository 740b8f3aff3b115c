//! A field before its mines are laid: its size, and how they will be. As text, `30x16:99`.

use std::fmt;
use std::ops::RangeInclusive;

use super::grid::Grid;
use super::refusal::BadField;
use crate::rules::notation::quoted;
use crate::rules::{Level, Message, Refusal, Spot, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(super) grid: Grid,
    pub(super) mines: usize,
    /// Whether only the first cell is sure to be safe.
    pub(super) classic: bool,
    /// Whether the player may still change all this.
    pub(super) custom: bool,
}

impl Plan {
    pub(super) const SIDES: RangeInclusive<u8> = 5..=Grid::LONGEST_SIDE;

    pub(super) fn of(level: Level) -> Self {
        let (width, height, mines) = match level {
            Level::Random | Level::Easy => (9, 9, 10),
            Level::Medium => (16, 16, 40),
            Level::Hard => (24, 16, 70),
            Level::Expert | Level::Master => (30, 16, 99),
        };
        Self {
            grid: Grid { width, height },
            mines,
            classic: false,
            custom: false,
        }
    }

    /// Its size and its mines, in words.
    pub(super) fn size(self) -> Message {
        let (Grid { width, height }, mines) = (self.grid, self.mines);
        message!("minesweeper-notice-size", width, height, mines)
    }

    /// A corner is the likeliest to open an area; where that is sure, the middle opens the most.
    pub(super) fn best_start(self) -> Spot {
        match self.classic {
            true => Spot::new(0, 0),
            false => Spot::new(self.grid.height / 2, self.grid.width / 2),
        }
    }

    /// The first cell and its neighbours stay clear; and logic needs room to work in.
    fn most_mines(self) -> usize {
        match self.classic {
            true => self.grid.area() - 9,
            false => self.grid.area() * 2 / 5,
        }
    }

    /// The nearest plan within the limits.
    pub(super) fn clamped(self) -> Self {
        let mines = self.mines.clamp(1, self.most_mines());
        Self { mines, ..self }
    }

    /// Another size with about the same share of mines, unless it is out of range.
    pub(super) fn resized(self, wider: i8, taller: i8) -> Option<Self> {
        let side = |side: u8, more| {
            side.checked_add_signed(more)
                .filter(|it| Self::SIDES.contains(it))
        };
        let grid = Grid {
            width: side(self.grid.width, wider)?,
            height: side(self.grid.height, taller)?,
        };
        let mines = (self.mines * grid.area() + self.grid.area() / 2) / self.grid.area();
        Some(
            Self {
                grid,
                mines,
                ..self
            }
            .clamped(),
        )
    }

    /// `None` means that the text does not start as a size does, with a number and an `x`.
    pub(super) fn read(text: &str) -> Option<Result<Self, Refusal>> {
        let lower = text.trim().to_lowercase();
        let (width, rest) = lower.split_once(['x', '×'])?;
        let width = width.trim_end();
        (!width.is_empty() && width.bytes().all(|byte| byte.is_ascii_digit()))
            .then(|| Self::read_parts(text, width, rest))
    }

    fn read_parts(text: &str, width: &str, rest: &str) -> Result<Self, Refusal> {
        let unread = || BadField::NotASize { text: quoted(text) }.into();
        let (mut numbers, mut classic, mut custom) = (vec![width], false, false);
        for word in rest.split(|c: char| c.is_whitespace() || ":,;/x×".contains(c)) {
            match word {
                "" | "with" | "mine" | "mines" => {}
                "classic" => classic = true,
                "custom" => custom = true,
                _ if word.bytes().all(|byte| byte.is_ascii_digit()) => numbers.push(word),
                _ => return Err(unread()),
            }
        }
        let [width, height, mines] = numbers[..] else {
            return Err(unread());
        };
        let side = |digits: &str| digits.parse().ok().filter(|it| Self::SIDES.contains(it));
        let (least, most) = Self::SIDES.into_inner();
        let plan = Self {
            grid: Grid {
                width: side(width).ok_or(BadField::Width { least, most })?,
                height: side(height).ok_or(BadField::Height { least, most })?,
            },
            mines: mines.parse().unwrap_or(usize::MAX),
            classic,
            custom,
        };
        plan.checked()
    }

    fn checked(self) -> Result<Self, Refusal> {
        let [most, classic] = [false, true].map(|classic| Self { classic, ..self }.most_mines());
        let Grid { width, height } = self.grid;
        match self.mines {
            0 => Err(BadField::NoMines.into()),
            mines if mines > self.most_mines() => Err(BadField::TooManyMines {
                width,
                height,
                most,
                classic,
            }
            .into()),
            _ => Ok(self),
        }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}:{}", self.grid.width, self.grid.height, self.mines)?;
        f.write_str(if self.classic { " classic" } else { "" })?;
        f.write_str(if self.custom { " custom" } else { "" })
    }
}
