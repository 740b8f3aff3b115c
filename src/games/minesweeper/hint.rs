//! Hints: a safe cell and why, or else the chances.

use super::Move;
use super::board::Board;
use super::grid::Cell;
use super::idea::{Chance, Idea};
use super::plan::Plan;
use super::proof::{Argument, Proof, Reasoning};
use super::solver::{self, Fact, Knowledge, Odds, Rule};
use crate::rules::{CancelToken, Hint, Message, MoveText, Reason, Spot, Stopped};

pub(super) fn blank(plan: Plan) -> Hint {
    let idea = match plan.classic {
        true => Idea::StartInCorner,
        false => Idea::StartAnywhere,
    };
    suggest(Move::Open(plan.best_start()), idea)
}

pub(super) fn of(board: &Board, cancel: &CancelToken) -> Result<Hint, Stopped> {
    let grid = board.field.grid;
    if let Some(first) = board.way_in() {
        let cell = grid.place(first);
        return Ok(suggest(
            board.move_to_open(first),
            Idea::LaidAround { cell },
        ));
    }
    let reasoning = Reasoning::new(&board.seen);
    let known = &reasoning.known;
    if let Some(proof) = reasoning.simple_proof() {
        return Ok(proved(board, known, &proof));
    }
    let Ok(odds) = Odds::of(known) else {
        let next = solver::next_cell(&board.seen, cancel)?;
        let cell = grid.place(next);
        return Ok(suggest(board.move_to_open(next), Idea::RoughGuess { cell }));
    };
    Ok(match reasoning.counted_proof(&odds, cancel)? {
        Some(proof) => proved(board, known, &proof),
        None => chances(
            board,
            known,
            &odds,
            solver::best_guess(known, &odds, cancel)?,
        ),
    })
}

fn suggest(mv: Move, idea: Idea) -> Hint {
    Hint {
        mv: Some(MoveText::new(mv.to_string())),
        path: mv.spot().into_iter().collect(),
        reason: Reason::of(idea, []),
        ..Hint::default()
    }
}

fn proved(board: &Board, known: &Knowledge, proof: &Proof) -> Hint {
    let grid = known.grid();
    let cell = grid.place(proof.safe);
    let idea = match board.has_flag(proof.safe) {
        true => Idea::WrongFlag { cell },
        false => Idea::Safe { cell },
    };
    let mut hint = suggest(board.move_to_open(proof.safe), idea);
    hint.reason.ideas.push(explain(known, proof).into());
    hint.reason.spots = proof.numbers.iter().map(|&cell| grid.spot(cell)).collect();
    hint.figures = figures(board, proof.mines.iter().map(|&cell| (cell, 1.0)));
    let clue = |idea, figures| Hint {
        reason: Reason::of(idea, hint.reason.spots.clone()),
        figures,
        ..Hint::default()
    };
    let argument = match proof.argument {
        Argument::Simple(_) => Some(clue(explain(known, proof), hint.figures.clone())),
        // These speak of the safe cell itself.
        Argument::Together | Argument::Counting => None,
    };
    if !proof.numbers.is_empty() {
        let look = clue(
            Idea::Look {
                numbers: proof.numbers.len(),
            },
            Vec::new(),
        );
        hint.clues = [look].into_iter().chain(argument).collect();
    }
    hint
}

fn explain(known: &Knowledge, proof: &Proof) -> Idea {
    let number = |cell| match known.fact(cell) {
        Fact::Open(number) => number,
        _ => unreachable!("a rule speaks of open cells"),
    };
    match proof.argument {
        Argument::Simple(Rule::One(cell)) => Idea::Satisfied {
            number: number(cell),
            cell: known.grid().place(cell),
            others: proof.numbers.len() - 1,
        },
        Argument::Simple(Rule::Two {
            needy,
            filled,
            shared,
        }) => Idea::Overlap {
            number: number(needy),
            cell: known.grid().place(needy),
            shared,
            other_number: number(filled),
            other: known.grid().place(filled),
            others: proof.numbers.len() - 2,
        },
        Argument::Together => Idea::Together,
        Argument::Counting => Idea::Counting {
            mines: known.mines_left(),
        },
    }
}

fn chances(board: &Board, known: &Knowledge, odds: &Odds, guess: Cell) -> Hint {
    let risk = odds.at(guess);
    let idea = Idea::Guess {
        cell: known.grid().place(guess),
        chance: risk.into(),
        has_safer: odds.all(known).any(|(_, chance)| chance < risk - 0.005),
        elsewhere: odds.elsewhere.map(Chance::from),
    };
    let mut chances = odds.frontier.clone();
    chances.extend(known.cells(Fact::Mine).map(|cell| (cell, 1.0)));
    chances.extend((!known.touches_a_number(guess)).then_some((guess, risk)));
    Hint {
        figures: figures(board, chances),
        ..suggest(board.move_to_open(guess), idea)
    }
}

/// The chances as figures, the least first, but for mines that the player has rightly flagged.
fn figures(board: &Board, chances: impl IntoIterator<Item = (Cell, f64)>) -> Vec<(Spot, Message)> {
    let mut chances: Vec<_> = chances.into_iter().collect();
    chances.retain(|&(cell, chance)| chance < 1.0 || !board.has_flag(cell));
    chances.sort_by_key(|&(cell, chance)| (chance == 1.0, (chance * 100.0).round() as u8, cell));
    let figure = |(cell, chance)| (board.field.grid.spot(cell), Chance::from(chance).into());
    chances.into_iter().map(figure).collect()
}
