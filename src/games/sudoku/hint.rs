//! What to do next, and why.

use super::grid::Grid;
use super::logic::{Proof, Single, Step};
use super::marks::Marks;
use super::moves::Move;
use super::sets::{Cell, Cells, Digit, Digits};
use super::sheet::{Stage, Sudoku};
use super::solver::{Solutions, solve};

/// A move, the reason for it, and the cells that prove it.
pub(super) struct Advice {
    pub(super) mv: Move,
    pub(super) text: String,
    pub(super) cells: Cells,
}

impl Advice {
    fn new(mv: Move, text: impl Into<String>, cells: impl Into<Cells>) -> Self {
        let (text, cells) = (text.into(), cells.into());
        Self { mv, text, cells }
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
        let (why, cells) = match self.grid.rival(cell, digit) {
            Some((other, house)) => (format!("{house} has another"), [cell, other]),
            None => ("no solution has it there".into(), [cell, cell]),
        };
        let more = match wrong.len() {
            1 => String::new(),
            2 => " One more digit is wrong.".into(),
            count => format!(" {} more digits are wrong.", count - 1),
        };
        let text = format!("The {digit} at {cell} is wrong: {why}.{more}");
        Some(Advice::new(
            Move::Erase(cell),
            text,
            Cells::from_iter(cells),
        ))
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
        let single = match house {
            Some(house) => format!("the only place for {digit} in {house} is {cell}"),
            None => format!("only {digit} fits at {cell}"),
        };
        match proof.steps.iter().filter(is_new).collect::<Vec<_>>()[..] {
            [] => {
                let kind = if house.is_some() { "Hidden" } else { "Naked" };
                let struck = match proof.steps.is_empty() {
                    true => "",
                    false => "with the candidates that you struck out gone, ",
                };
                let text = format!("{kind} single: {struck}{single}.");
                Advice::new(place, text, self.witnesses(proof.single))
            }
            [step] => {
                let text = format!("{} Then {single}.", step.sentence());
                Advice::new(place, text, step.cells)
            }
            [step, ..] => {
                let text = format!("{} Strike that from your notes.", step.sentence());
                Advice::new(Move::Strike(step.removed), text, step.cells)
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
        let text = format!(
            "Trial: no technique up to fish and wings places a digit here. \
             At {cell}, every digit but {digit} leads to a contradiction."
        );
        Some(Advice::new(Move::Place(cell, digit), text, cell))
    }

    /// Leads from whatever has been typed in to a puzzle that can start.
    fn advice_on_givens(&self) -> Option<Advice> {
        let last = self.grid.digits().last().map(|(cell, _)| cell);
        if let Err(clash) = self.grid.check_clashes() {
            let cells = self.grid.clashes();
            return Some(Advice::new(
                Move::Erase(cells.first()?),
                clash.sentence(),
                cells,
            ));
        }
        Some(match solve(&self.grid) {
            Solutions::One(solution) if solution == self.grid => {
                let text = "Every cell is filled, so there is nothing to solve.";
                Advice::new(Move::Erase(last?), text, Cells::NONE)
            }
            Solutions::One(_) => {
                let text = "These givens have exactly one solution, so the puzzle can start.";
                Advice::new(Move::Start, text, Cells::NONE)
            }
            Solutions::Several(one, other) => {
                let cell = Cell::all().find(|&cell| one[cell] != other[cell])?;
                let (digit, rival) = (one[cell]?, other[cell]?);
                let text = format!(
                    "These givens have several solutions: {cell} could be {digit} or {rival}."
                );
                Advice::new(Move::Place(cell, digit), text, cell)
            }
            Solutions::None => {
                let mends = |&cell: &Cell| {
                    let mut grid = self.grid;
                    grid[cell] = None;
                    solve(&grid) != Solutions::None
                };
                let suspects: Cells = self.grid.filled().iter().filter(mends).collect();
                let text = match suspects.is_empty() {
                    true => "These givens have no solution, and more than one is at fault.",
                    false => {
                        "These givens have no solution. Without any one of the marked digits they would have."
                    }
                };
                Advice::new(Move::Erase(suspects.first().or(last)?), text, suspects)
            }
        })
    }
}
