//! A field in play: what is open, what is flagged, and how it ends.

use std::sync::Arc;

use super::Move;
use super::field::Field;
use super::grid::{Cell, Few, Map};
use super::layout::Layout;
use super::refusal::Illegal;
use super::solver::{self, Fact, Knowledge};
use crate::rules::{Outcome, Refusal, Side, Status};

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(super) field: Arc<Field>,
    /// The open cells, with nothing worked out from them.
    pub(super) seen: Knowledge,
    pub(super) tags: Map<Option<Tag>>,
    pub(super) loss: Option<Loss>,
}

/// What the player has put on a covered cell. Only a flag guards it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tag {
    Flag,
    Question,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Loss {
    /// The mines that went off. A chord can set off several.
    pub(super) blasts: Few,
    pub(super) way_out: WayOut,
}

/// What the player could have done in place of the losing move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WayOut {
    Safe(Cell),
    OnlyGuesses,
    /// The position was beyond the solver.
    Unknown,
}

impl Board {
    pub(super) fn new(Layout { field, begun }: Layout) -> Self {
        let mut seen = Knowledge::new(field.grid, field.mines().count());
        if let Some(first) = field.first.filter(|_| begun) {
            field.uncover(first, &mut seen);
        }
        Self {
            seen,
            tags: field.grid.map(None),
            field: Arc::new(field),
            loss: None,
        }
    }

    pub(super) fn status(&self) -> Status {
        match self.loss {
            Some(_) => Status::Over(Outcome::Lost),
            None if self.seen.unknown() == self.seen.mines_left() => Status::Over(Outcome::Solved),
            None => Status::ToMove(Side::First),
        }
    }

    /// The first cell, while it is still covered. It is marked, so that an undo leaves a way in.
    pub(super) fn way_in(&self) -> Option<Cell> {
        self.field.first.filter(|&cell| !self.seen.is_open(cell))
    }

    /// A flag counts only while its cell is covered: an opening area sweeps flags away.
    pub(super) fn has_flag(&self, cell: Cell) -> bool {
        self.tags[cell] == Some(Tag::Flag) && !self.seen.is_open(cell)
    }

    pub(super) fn flags(&self) -> usize {
        let cells = self.field.grid.cells();
        cells.filter(|&cell| self.has_flag(cell)).count()
    }

    /// The neighbours that are neither open nor flagged.
    pub(super) fn unflagged_around(&self, cell: Cell) -> Few {
        let covered = self.seen.around(cell, Fact::Unknown);
        let unflagged = covered.iter().filter(|&&near| !self.has_flag(near));
        unflagged.copied().collect()
    }

    /// The cells that a press opens: the cell itself, or those round a number that has its flags.
    pub(super) fn targets(&self, cell: Cell) -> Result<Few, Refusal> {
        let place = || self.field.grid.place(cell);
        let Fact::Open(number) = self.seen.fact(cell) else {
            return match self.has_flag(cell) {
                true => Err(Illegal::Flagged { cell: place() }.into()),
                false => Ok([cell].into_iter().collect()),
            };
        };
        let targets = self.unflagged_around(cell);
        let flags = self.seen.around(cell, Fact::Unknown).len() - targets.len();
        if targets.is_empty() {
            Err(Illegal::OpenAlready { cell: place() }.into())
        } else if flags != usize::from(number) {
            let cell = place();
            Err(Illegal::WrongFlagCount {
                number,
                flags,
                cell,
            }
            .into())
        } else {
            Ok(targets)
        }
    }

    /// The move that opens a covered cell, or first takes its flag off.
    pub(super) fn move_to_open(&self, cell: Cell) -> Move {
        let act = if self.has_flag(cell) {
            Move::Flag
        } else {
            Move::Open
        };
        act(self.field.grid.spot(cell))
    }

    pub(super) fn open(&self, cell: Cell) -> Result<Self, Refusal> {
        let targets = self.targets(cell)?;
        let mut next = self.clone();
        let mined = targets.iter().filter(|&&cell| self.field.is_mined(cell));
        let blasts: Few = mined.copied().collect();
        if let Some(&blast) = blasts.first() {
            // Nothing else opens, so the numbers on show are those that the player had.
            let way_out = self.way_out(blast);
            next.loss = Some(Loss { blasts, way_out });
        } else {
            for &target in targets.iter() {
                self.field.uncover(target, &mut next.seen);
            }
        }
        Ok(next)
    }

    pub(super) fn toggle(&self, cell: Cell, tag: Tag) -> Result<Self, Refusal> {
        if self.seen.is_open(cell) {
            let cell = self.field.grid.place(cell);
            return Err(Illegal::FlagOnOpenCell { cell }.into());
        }
        let mut next = self.clone();
        next.tags[cell] = Some(tag).filter(|&tag| self.tags[cell] != Some(tag));
        Ok(next)
    }

    /// The clicks that clear the field from here with no chord, which players call its 3BV.
    pub(super) fn fewest_clicks(&self) -> usize {
        let (field, mut seen) = (&self.field, self.seen.clone());
        let safe = field.grid.cells().filter(|&cell| !field.is_mined(cell));
        // Areas come first, because each also opens the numbers round it.
        let (areas, numbers): (Vec<_>, Vec<_>) = safe.partition(|&cell| field.number(cell) == 0);
        let mut clicks = 0;
        for cell in areas.into_iter().chain(numbers) {
            clicks += usize::from(!seen.is_open(cell));
            field.uncover(cell, &mut seen);
        }
        clicks
    }

    fn way_out(&self, blast: Cell) -> WayOut {
        let Ok(safe) = solver::safe_cells(&self.seen) else {
            return WayOut::Unknown;
        };
        let remoteness =
            |&cell: &Cell| (self.has_flag(cell), self.field.grid.distance(cell, blast));
        let nearest = safe.into_iter().chain(self.way_in()).min_by_key(remoteness);
        nearest.map_or(WayOut::OnlyGuesses, WayOut::Safe)
    }
}
