//! What to do next, and why.

use super::grid::Grid;
use super::idea::Idea;
use super::logic::{Pattern, Proof, Single, point};
use super::marks::Marks;
use super::moves::Move;
use super::refusal::Illegal;
use super::sets::{Cell, Cells, Digit, Digits, House};
use super::sheet::{Stage, Sudoku};
use super::solver::{Solutions, solve};
use crate::rules::annotation::{Annotation, Point, Role};

/// A move, the reason for it, and the cells that prove it.
pub(super) struct Advice {
    pub(super) mv: Move,
    pub(super) ideas: Vec<Idea>,
    pub(super) cells: Cells,
    pub(super) marks: Vec<Annotation>,
    /// What to say first, of the house in which a digit can be placed.
    pub(super) clues: Vec<(Idea, House)>,
}

impl Advice {
    fn new(mv: Move, ideas: impl Into<Vec<Idea>>, cells: impl Into<Cells>) -> Self {
        let (ideas, cells) = (ideas.into(), cells.into());
        let ring = |cell: Cell, role| {
            let (spot, note) = (cell.spot(), None);
            let at = Point { spot, note };
            Annotation::Ring { at, role }
        };
        let marks = match mv {
            Move::Erase(wrong) => {
                let rivals = (cells - wrong.into())
                    .iter()
                    .map(|it| ring(it, Role::Opposes));
                rivals.chain([ring(wrong, Role::Removed)]).collect()
            }
            _ => Vec::new(),
        };
        Self {
            mv,
            ideas,
            cells,
            marks,
            clues: Vec::new(),
        }
    }

    /// A digit to place, with a ring round it.
    fn place(Single { cell, digit, .. }: Single, idea: Idea, cells: Cells) -> Self {
        let (at, role) = (point((cell, digit)), Role::Placed);
        Self {
            marks: vec![Annotation::Ring { at, role }],
            ..Self::new(Move::Place(cell, digit), [idea], cells)
        }
    }

    /// A pattern, and then what to do about it.
    fn after(pattern: &Pattern, then: Idea, mv: Move) -> Self {
        let placed = match mv {
            Move::Place(cell, digit) => Marks::of(cell, digit),
            _ => Marks::default(),
        };
        Self {
            marks: pattern.annotations(placed),
            ..Self::new(mv, [&pattern.ideas[..], &[then]].concat(), pattern.cells())
        }
    }
}

impl Sudoku {
    /// `None` once the puzzle is solved.
    pub(super) fn advice(&self) -> Option<Advice> {
        let Stage::Solving { solution } = &self.stage else {
            return self.advice_on_givens();
        };
        self.wrong_digit(solution)
            .or_else(|| Some(self.explain(&self.proof()?)))
            .or_else(|| self.by_trial(solution))
    }

    /// The solver's move, which makes no notes.
    pub(super) fn best_move(&self) -> Option<Move> {
        match self.advice()?.mv {
            Move::Strike(_) => {
                let Single { cell, digit, .. } = self.proof()?.single;
                Some(Move::Place(cell, digit))
            }
            mv => Some(mv),
        }
    }

    pub(super) fn proof(&self) -> Option<Proof> {
        Proof::find(Marks::candidates(&self.grid))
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
        let is_new = |step: &&Pattern| {
            !(step.removed & notes).is_empty() || !(step.removed.cells() - notes.cells()).is_empty()
        };
        let single @ Single { cell, digit, house } = proof.single;
        let steps = proof.steps.iter().map(|(_, pattern)| pattern);
        let steps: Vec<_> = steps.filter(is_new).collect();
        let advice = match steps[..] {
            [] => {
                let idea = single.idea(!proof.steps.is_empty());
                Advice::place(single, idea, self.witnesses(single))
            }
            [step] => {
                let then = match house {
                    Some(house) => Idea::ThenHiddenSingle { digit, cell, house },
                    None => Idea::ThenNakedSingle { digit, cell },
                };
                Advice::after(step, then, Move::Place(cell, digit))
            }
            [step, ..] => Advice::after(step, Idea::Strike, Move::Strike(step.removed)),
        };
        Advice {
            clues: clues(single, steps.first().copied()),
            ..advice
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
        let single @ Single { cell, digit, .. } =
            Single::by_trial(&Marks::candidates(&self.grid), solution)?;
        Some(Advice::place(
            single,
            Idea::Trial { digit, cell },
            cell.into(),
        ))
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

/// Where to look, and what for: the single itself, or what the first step of its proof rules out.
fn clues(Single { cell, digit, house }: Single, step: Option<&Pattern>) -> Vec<(Idea, House)> {
    let in_box = |cell: Cell| House::Box(cell.row() / 3 * 3 + cell.column() / 3);
    let (house, idea) = match (step.and_then(|it| it.removed.iter().next()), house) {
        (Some((cell, digit)), _) => (in_box(cell), Idea::ClueRuledOut { digit }),
        (None, Some(house)) => (house, Idea::ClueHidden { digit, house }),
        (None, None) => (in_box(cell), Idea::ClueNaked),
    };
    vec![(Idea::ClueHouse { house }, house), (idea, house)]
}
