//! A puzzle in play, and what each move does to it.

use super::grid::Grid;
use super::marks::Marks;
use super::moves::Move;
use super::refusal::Illegal;
use super::sets::{Cell, Cells, Digit, Digits, House};
use super::solver::{Solutions, solve};
use crate::rules::Refusal;

/// A position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sudoku {
    /// The givens and the player's digits.
    pub(super) grid: Grid,
    pub(super) givens: Cells,
    /// A digit hides the notes that it rules out, but they stay here and come back when it goes.
    notes: Marks,
    pub(super) stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// The player is typing in a puzzle of their own.
    Writing {
        next_row: u8,
    },
    Solving {
        solution: Grid,
    },
}

impl Sudoku {
    pub(super) fn blank() -> Self {
        Self {
            grid: Grid::EMPTY,
            givens: Cells::NONE,
            notes: Marks::default(),
            stage: Stage::Writing { next_row: 0 },
        }
    }

    /// A puzzle, if these givens have exactly one solution.
    pub(super) fn new(grid: Grid) -> Result<Self, Refusal> {
        grid.check_clashes()?;
        match solve(&grid) {
            Solutions::None => Err(Illegal::NoSolution.into()),
            Solutions::Several(..) => Err(Illegal::SeveralSolutions.into()),
            Solutions::One(solution) => Ok(Self {
                grid,
                givens: grid.filled(),
                notes: Marks::default(),
                stage: Stage::Solving { solution },
            }),
        }
    }

    pub(super) fn is_writing(&self) -> bool {
        matches!(self.stage, Stage::Writing { .. })
    }

    pub(super) fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solving { solution } if solution == self.grid)
    }

    /// The givens alone.
    pub(super) fn puzzle(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for cell in self.givens.iter() {
            grid[cell] = self.grid[cell];
        }
        grid
    }

    /// The notes that the player sees.
    pub(super) fn notes(&self) -> Marks {
        self.notes & Marks::candidates(&self.grid)
    }

    /// Makes a move. After a refusal the position may be half changed.
    pub(super) fn make(&mut self, mv: Move) -> Result<(), Refusal> {
        match (mv, self.stage) {
            (Move::Place(cell, digit), _) => self.place(cell, digit),
            (Move::Erase(cell), _) => self.erase(cell),
            (Move::Note(marks), Stage::Solving { .. }) => self.note(marks),
            (Move::Strike(marks), Stage::Solving { .. }) => self.strike(marks),
            (Move::Fill, Stage::Solving { .. }) => self.fill(),
            (Move::Row(row, digits), Stage::Writing { .. }) => {
                for (cell, digit) in House::Row(row).cells().iter().zip(digits) {
                    self.grid[cell] = digit;
                }
                let next_row = (row + 1) % 9;
                self.stage = Stage::Writing { next_row };
                Ok(())
            }
            (Move::Load(grid), Stage::Writing { .. }) => self.begin(grid),
            (Move::Start, Stage::Writing { .. }) => self.begin(self.grid),
            (_, Stage::Writing { .. }) => Err(Illegal::NotStarted.into()),
            (_, Stage::Solving { .. }) => Err(Illegal::Started.into()),
        }
    }

    fn begin(&mut self, grid: Grid) -> Result<(), Refusal> {
        let puzzle = Self::new(grid)?;
        if puzzle.is_solved() {
            return Err(Illegal::NothingToSolve.into());
        }
        *self = puzzle;
        Ok(())
    }

    fn check_free(&self, cell: Cell) -> Result<(), Refusal> {
        match self.grid[cell].filter(|_| self.givens.contains(cell)) {
            Some(digit) => Err(Illegal::Given { digit, cell }.into()),
            None => Ok(()),
        }
    }

    fn place(&mut self, cell: Cell, digit: Digit) -> Result<(), Refusal> {
        self.check_free(cell)?;
        match self.grid[cell].replace(digit) == Some(digit) {
            true => Err(Illegal::SameDigit { digit, cell }.into()),
            false => Ok(()),
        }
    }

    fn erase(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_free(cell)?;
        if self.grid[cell].take().is_none() {
            if !self.notes().cells().contains(cell) {
                return Err(Illegal::Empty { cell }.into());
            }
            self.notes = self.notes - Marks::of(cell, Digits::ALL);
        }
        Ok(())
    }

    /// Refuses notes that would be hidden.
    fn check_candidates(&self, marks: Marks) -> Result<(), Refusal> {
        for (cell, digit) in marks.iter() {
            self.check_free(cell)?;
            if self.grid[cell].is_some() {
                return Err(Illegal::Filled { cell }.into());
            }
            if let Some((other, house)) = self.grid.rival(cell, digit) {
                return Err(Illegal::RuledOut {
                    house,
                    digit,
                    other,
                }
                .into());
            }
        }
        Ok(())
    }

    fn note(&mut self, marks: Marks) -> Result<(), Refusal> {
        self.check_candidates(marks)?;
        self.notes = (self.notes | marks) - (self.notes & marks);
        Ok(())
    }

    fn strike(&mut self, marks: Marks) -> Result<(), Refusal> {
        self.check_candidates(marks)?;
        let bare = marks.cells() - self.notes().cells();
        self.notes = (self.notes | Marks::of(bare, Digits::ALL)) - marks;
        Ok(())
    }

    fn fill(&mut self) -> Result<(), Refusal> {
        if self.notes() == Marks::candidates(&self.grid) {
            return Err(Illegal::AllNoted.into());
        }
        self.notes = Marks::of(Cells::ALL, Digits::ALL);
        Ok(())
    }

    /// Appends the moves that touch one cell, and `fill` or `start`.
    ///
    /// Every other move only does several of these at once.
    pub(super) fn push_single_moves(&self, moves: &mut Vec<Move>) {
        let (candidates, notes) = (Marks::candidates(&self.grid), self.notes());
        for cell in (Cells::ALL - self.givens).iter() {
            let others = Digit::all().filter(|&digit| self.grid[cell] != Some(digit));
            moves.extend(others.map(|digit| Move::Place(cell, digit)));
        }
        let written = (self.grid.filled() | notes.cells()) - self.givens;
        moves.extend(written.iter().map(Move::Erase));
        if self.is_writing() {
            moves.extend(self.clone().begin(self.grid).ok().map(|()| Move::Start));
        } else {
            let note = |(cell, digit)| Move::Note(Marks::of(cell, digit));
            moves.extend(candidates.iter().map(note));
            moves.extend((notes != candidates).then_some(Move::Fill));
        }
    }
}
