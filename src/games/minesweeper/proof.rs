//! Finds a safe cell with a short proof, and the numbers that the proof rests on.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::grid::{Cell, Map};
use super::solver::{Clue, Deduction, Fact, Knowledge, Logic, Odds, Rule};
use crate::rules::{CancelToken, Stopped};

/// Beyond this many numbers, a proof is not pared down.
const MOST_CLUES_TO_PARE: usize = 250;

pub(super) struct Proof {
    pub(super) safe: Cell,
    pub(super) argument: Argument,
    /// Every number that is needed, those that prove the mines included.
    pub(super) numbers: BTreeSet<Cell>,
    /// The mines that are proved on the way.
    pub(super) mines: BTreeSet<Cell>,
}

/// The last step of a proof.
#[derive(Clone, Copy, Debug)]
pub(super) enum Argument {
    Simple(Rule),
    /// No placement that satisfies the numbers has a mine there.
    Together,
    /// None that also has the right number of mines.
    Counting,
}

/// All that the simple rules yield in a position, and how.
pub(super) struct Reasoning {
    pub(super) known: Knowledge,
    /// Each deduction, with the indices of all that it rests on and its own.
    steps: Vec<(Deduction, BTreeSet<usize>)>,
    /// The step that settled each cell.
    settled_by: Map<Option<usize>>,
}

impl Reasoning {
    pub(super) fn new(seen: &Knowledge) -> Self {
        let mut logic = Logic::new(seen);
        let mut reasoning = Self {
            known: seen.clone(),
            steps: Vec::new(),
            settled_by: seen.grid().map(None),
        };
        while let Some(deduction) = logic.deduce(&mut reasoning.known) {
            // A number is satisfied by its mines alone, and forced by its safe cells alone.
            let facts: &[_] = match deduction.rule {
                Rule::One(_) if deduction.safe.is_empty() => &[Fact::Safe],
                Rule::One(_) => &[Fact::Mine],
                Rule::Two { .. } => &[Fact::Safe, Fact::Mine],
            };
            let step = reasoning.steps.len();
            let mut grounds = reasoning.grounds(numbers_of(deduction.rule), facts);
            grounds.insert(step);
            for &cell in deduction.safe.iter().chain(deduction.mines.iter()) {
                reasoning.settled_by[cell] = Some(step);
            }
            reasoning.steps.push((deduction, grounds));
        }
        reasoning
    }

    /// The steps behind some kinds of fact around some numbers.
    fn grounds(&self, numbers: impl IntoIterator<Item = Cell>, facts: &[Fact]) -> BTreeSet<usize> {
        let around = (numbers.into_iter()).flat_map(|number| self.known.grid().around(number));
        let relevant = around.filter(|&cell| facts.contains(&self.known.fact(cell)));
        let steps = relevant.filter_map(|cell| self.settled_by[cell]);
        steps
            .flat_map(|step| &self.steps[step].1)
            .copied()
            .collect()
    }

    fn proof(&self, safe: Cell, argument: Argument, steps: &BTreeSet<usize>) -> Proof {
        let deductions = || steps.iter().map(|&step| &self.steps[step].0);
        Proof {
            safe,
            argument,
            numbers: deductions().flat_map(|it| numbers_of(it.rule)).collect(),
            mines: deductions().flat_map(|it| &*it.mines).copied().collect(),
        }
    }

    /// The shortest proof by the simple rules. It rests on no other safe cell, which would have
    /// a shorter one.
    pub(super) fn simple_proof(&self) -> Option<Proof> {
        let effort = |&step: &usize| match self.steps[step].0.rule {
            Rule::One(_) => 1,
            Rule::Two { .. } => 4,
        };
        let freeing = self.steps.iter().filter(|(it, _)| !it.safe.is_empty());
        let (last, steps) = freeing.min_by_key(|(_, all)| all.iter().map(effort).sum::<u32>())?;
        Some(self.proof(last.safe[0], Argument::Simple(last.rule), steps))
    }

    /// A proof for one of the cells that `odds` show to be safe, with no number to spare.
    pub(super) fn counted_proof(
        &self,
        odds: &Odds,
        cancel: &CancelToken,
    ) -> Result<Option<Proof>, Stopped> {
        let (known, mut clues) = (&self.known, self.known.clues());
        let safe: Vec<_> = odds.safe_cells(known).collect();
        let holds = |clues: &[Clue], cell, argument| match argument {
            Argument::Counting => Odds::from_clues(known, clues).is_ok_and(|it| it.at(cell) == 0.0),
            _ => Odds::prove_safe(clues, cell) == Ok(true),
        };
        let local = (safe.iter())
            .find(|&&cell| known.touches_a_number(cell) && holds(&clues, cell, Argument::Together));
        let (cell, argument) = match (local, safe.first()) {
            (Some(&cell), _) => (cell, Argument::Together),
            (None, Some(&cell)) => (cell, Argument::Counting),
            (None, None) => return Ok(None),
        };
        clues.sort_by_key(|clue| Reverse(known.grid().distance(clue.at, cell)));
        let mut needed = if clues.len() > MOST_CLUES_TO_PARE {
            clues.len()
        } else {
            0
        };
        while needed < clues.len() {
            cancel.check()?;
            let spare = clues.remove(needed);
            if !holds(&clues, cell, argument) {
                clues.insert(needed, spare);
                needed += 1;
            }
        }
        let numbers = || clues.iter().map(|clue| clue.at);
        let mut proof = self.proof(cell, argument, &self.grounds(numbers(), &[Fact::Mine]));
        proof.numbers.extend(numbers());
        Ok(Some(proof))
    }
}

fn numbers_of(rule: Rule) -> [Cell; 2] {
    match rule {
        Rule::One(number) => [number; 2],
        Rule::Two { needy, filled, .. } => [needy, filled],
    }
}
