//! What to do next, and why.

use super::grid::Grid;
use super::idea::Idea;
use super::logic::{Proof, Single, Step};
use super::marks::Marks;
use super::moves::Move;
use super::refusal::Illegal;
use super::sets::{Cell, Cells, Digit, Digits};
use super::sheet::{Stage, Sudoku};
use super::solver::{Solutions, solve};

/// A move, the reason for it, and the cells that prove it.
pub(super) struct Advice {
    pub(super) mv: Move,
    pub(super) ideas: Vec<Idea>,
    pub(super) cells: Cells,
}

impl Advice {
    fn new(mv: Move, ideas: impl Into<Vec<Idea>>, cells: impl Into<Cells>) -> Self {
        let (ideas, cells) = (ideas.into(), cells.into());
        Self { mv, ideas, cells }
    }
}

impl Sudoku {
    /// `None` once the puzzle is solved.
    pub(super) fn advice(&self) -> Option<Advice> {
        let Stage::Solving { solution } = &self.stage else {
            return self.advice_on_givens();
        };
        self.wrong_digit(solution)
            .or_else(|| Some(self.explain(&Proof::find(&self.grid)?)))
            .or_else(|| self.by_trial(solution))
    }

    /// The solver's move, which makes no notes.
    pub(super) fn best_move(&self) -> Option<Move> {
        match self.advice()?.mv {
            Move::Strike(_) => {
                let Single { cell, digit, .. } = Proof::find(&self.grid)?.single;
                Some(Move::Place(cell, digit))
            }
            mv => Some(mv),
        }
    }

    fn wrong_digit(&self, solution: &Grid) -> Option<Advice> {
        let is_wrong = |&(cell, digit): &(Cell, Digit)| solution[cell] != Some(digit);
        let wrong: Vec<_> = self.grid.digits().filter(is_wrong).collect();
        let &(cell, digit) = wrong.first()?;
        let (idea, other) = match self.grid.rival(cell, digit) {
            Some((other, house)) => (Idea::Clashes { digit, cell, house }, other),
            None => (Idea::Wrong { digit, cell }, cell),
        };
        let (mut ideas, count) = (vec![idea], wrong.len() - 1);
        ideas.extend((count > 0).then_some(Idea::MoreWrong { count }));
        let cells = Cells::from_iter([cell, other]);
        Some(Advice::new(Move::Erase(cell), ideas, cells))
    }

    /// The first part of a proof that the player's notes do not show yet.
    ///
    /// Notes only choose which step to tell. No step rests on them, so a wrong note misleads none.
    fn explain(&self, proof: &Proof) -> Advice {
        let notes = self.notes();
        let is_new = |step: &&Step| {
            !(step.removed & notes).is_empty() || !(step.removed.cells() - notes.cells()).is_empty()
        };
        let Single { cell, digit, house } = proof.single;
        let place = Move::Place(cell, digit);
        match proof.steps.iter().filter(is_new).collect::<Vec<_>>()[..] {
            [] => {
                let struck = !proof.steps.is_empty();
                let idea = match house {
                    Some(house) => Idea::HiddenSingle {
                        digit,
                        cell,
                        house,
                        struck,
                    },
                    None => Idea::NakedSingle {
                        digit,
                        cell,
                        struck,
                    },
                };
                Advice::new(place, [idea], self.witnesses(proof.single))
            }
            [step] => {
                let then = match house {
                    Some(house) => Idea::ThenHiddenSingle { digit, cell, house },
                    None => Idea::ThenNakedSingle { digit, cell },
                };
                Advice::new(place, [step.idea(), then], step.cells)
            }
            [step, ..] => {
                let ideas = [step.idea(), Idea::Strike];
                Advice::new(Move::Strike(step.removed), ideas, step.cells)
            }
        }
    }

    /// A few digits on the grid that between them rule out every rival of a single.
    fn witnesses(&self, single: Single) -> Cells {
        let empty = Cells::ALL - self.grid.filled();
        let mut rivals = single.premise() & Marks::of(empty, Digits::ALL);
        let mut witnesses = Cells::NONE;
        loop {
            let ruled_out = |&(cell, digit): &(Cell, Digit)| (rivals[digit] & cell.peers()).len();
            let best = self.grid.digits().max_by_key(ruled_out);
            let Some((cell, digit)) = best.filter(|best| ruled_out(best) > 0) else {
                break;
            };
            rivals = rivals - Marks::of(cell.peers(), digit);
            witnesses = witnesses | cell.into();
        }
        match single.house {
            // The last empty cell of a house is proved by the other eight.
            Some(house) if witnesses.is_empty() => house.cells() - empty,
            _ => witnesses,
        }
    }

    /// For a puzzle of the player's own that is beyond our techniques.
    fn by_trial(&self, solution: &Grid) -> Option<Advice> {
        let marks = Marks::candidates(&self.grid);
        let cells = marks.cells().iter();
        let cell = cells.min_by_key(|&cell| marks.digits_in(cell).len())?;
        let digit = solution[cell]?;
        let idea = Idea::Trial { digit, cell };
        Some(Advice::new(Move::Place(cell, digit), [idea], cell))
    }

    /// Leads from whatever has been typed in to a puzzle that can start.
    fn advice_on_givens(&self) -> Option<Advice> {
        let last = self.grid.digits().last().map(|(cell, _)| cell);
        if let Err(cause) = self.grid.check_clashes() {
            let cells = self.grid.clashes();
            let erase = Move::Erase(cells.first()?);
            return Some(Advice::new(erase, [Idea::BadGivens { cause }], cells));
        }
        Some(match solve(&self.grid) {
            Solutions::One(solution) if solution == self.grid => {
                let cause = Illegal::NothingToSolve.into();
                Advice::new(Move::Erase(last?), [Idea::BadGivens { cause }], Cells::NONE)
            }
            Solutions::One(_) => Advice::new(Move::Start, [Idea::CanStart], Cells::NONE),
            Solutions::Several(one, other) => {
                let cell = Cell::all().find(|&cell| one[cell] != other[cell])?;
                let (digit, rival) = (one[cell]?, other[cell]?);
                let idea = Idea::SeveralSolutions { cell, digit, rival };
                Advice::new(Move::Place(cell, digit), [idea], cell)
            }
            Solutions::None => {
                let mends = |&cell: &Cell| {
                    let mut grid = self.grid;
                    grid[cell] = None;
                    solve(&grid) != Solutions::None
                };
                let suspects: Cells = self.grid.filled().iter().filter(mends).collect();
                let idea = Idea::NoSolution {
                    suspects: suspects.len(),
                };
                Advice::new(Move::Erase(suspects.first().or(last)?), [idea], suspects)
            }
        })
    }
}
