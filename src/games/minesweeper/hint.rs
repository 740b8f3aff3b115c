//! Hints: a safe cell and why, or else the chances.

use super::Move;
use super::board::Board;
use super::grid::Cell;
use super::notation::{counted, place};
use super::plan::Plan;
use super::proof::{Argument, Proof, Reasoning};
use super::solver::{self, Fact, Knowledge, Odds, Rule};
use crate::rules::{CancelToken, Hint, MoveText, Reason, Spot, Stopped};

pub(super) fn blank(plan: Plan) -> Hint {
    let text = match plan.classic {
        true => "The first cell is always safe, and a corner is the likeliest to open an area.",
        false => "The first cell always opens an area, so start anywhere.",
    };
    suggest(Move::Open(plan.best_start()), text.into())
}

pub(super) fn of(board: &Board, cancel: &CancelToken) -> Result<Hint, Stopped> {
    let grid = board.field.grid;
    if let Some(first) = board.way_in() {
        let text = format!(
            "The field was laid around {}, so that is safe.",
            place(grid.spot(first))
        );
        return Ok(suggest(board.move_to_open(first), text));
    }
    let reasoning = Reasoning::new(&board.seen);
    let known = &reasoning.known;
    if let Some(proof) = reasoning.simple_proof() {
        return Ok(proved(board, known, &proof));
    }
    let Ok(odds) = Odds::of(known) else {
        let cell = solver::next_cell(&board.seen, cancel)?;
        let text = format!(
            "These numbers interlock too much to be counted. By a rough guess, try {}.",
            place(grid.spot(cell))
        );
        return Ok(suggest(board.move_to_open(cell), text));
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

fn suggest(mv: Move, text: String) -> Hint {
    Hint {
        mv: Some(MoveText::new(mv.to_string())),
        path: mv.spot().into_iter().collect(),
        reason: Reason {
            ideas: vec![crate::rules::Message::from(text)],
            spots: Vec::new(),
        },
        figures: Vec::new(),
    }
}

fn proved(board: &Board, known: &Knowledge, proof: &Proof) -> Hint {
    let grid = known.grid();
    let (place, why) = (place(grid.spot(proof.safe)), explain(known, proof));
    let text = match board.flagged[proof.safe] {
        true => format!("The flag at {place} is wrong. {why}"),
        false => format!("The cell at {place} is safe. {why}"),
    };
    let mut hint = suggest(board.move_to_open(proof.safe), text);
    hint.reason.spots = proof.numbers.iter().map(|&cell| grid.spot(cell)).collect();
    hint.figures = figures(board, proof.mines.iter().map(|&cell| (cell, 1.0)));
    hint
}

fn explain(known: &Knowledge, proof: &Proof) -> String {
    let number = |cell| match known.fact(cell) {
        Fact::Open(number) => format!("{number} at {}", place(known.grid().spot(cell))),
        _ => unreachable!("a rule speaks of open cells"),
    };
    match proof.argument {
        Argument::Simple(Rule::One(cell)) => {
            let others = proof.numbers.len() - 1;
            let proving = if others == 1 {
                "number proves"
            } else {
                "numbers prove"
            };
            let mines = match known.fact(cell) {
                Fact::Open(1) => "its mine",
                _ => "all its mines",
            };
            format!(
                "The {} already touches {mines}, as the other marked {proving}.",
                number(cell)
            )
        }
        Argument::Simple(Rule::Two {
            needy,
            filled,
            shared,
        }) => {
            let opening = match proof.numbers.len() {
                2 => "The",
                _ => "Besides the mines that the other marked numbers prove, the",
            };
            format!(
                "{opening} {} needs {} among the cells that it shares with the {}, which then \
                 has room for no more.",
                number(needy),
                counted(shared, "mine"),
                number(filled)
            )
        }
        Argument::Together => {
            "With a mine there, the marked numbers could not all be satisfied.".into()
        }
        Argument::Counting => match known.mines_left() {
            0 => "The numbers already prove where every mine is.".into(),
            left => format!(
                "The numbers place all but {}, and no way to satisfy the marked ones with exactly \
                 that many puts one there.",
                counted(left, "mine")
            ),
        },
    }
}

fn chances(board: &Board, known: &Knowledge, odds: &Odds, guess: Cell) -> Hint {
    let risk = odds.at(guess);
    let has_safer = odds.all(known).any(|(_, chance)| chance < risk - 0.005);
    let text = format!(
        "No cell is provably safe. The best guess is {}, where the chance of a mine is {}{}{}.",
        place(known.grid().spot(guess)),
        percent(risk),
        if has_safer {
            " (safer cells would help less)"
        } else {
            ""
        },
        odds.elsewhere.map_or(String::new(), |chance| {
            format!("; away from the numbers it is {}", percent(chance))
        })
    );
    let mut chances = odds.frontier.clone();
    chances.extend(known.cells(Fact::Mine).map(|cell| (cell, 1.0)));
    chances.extend((!known.touches_a_number(guess)).then_some((guess, risk)));
    Hint {
        figures: figures(board, chances),
        ..suggest(board.move_to_open(guess), text)
    }
}

/// The chances as figures, the least first, but for mines that the player has rightly flagged.
fn figures(board: &Board, chances: impl IntoIterator<Item = (Cell, f64)>) -> Vec<(Spot, String)> {
    let mut chances: Vec<_> = chances.into_iter().collect();
    chances.retain(|&(cell, chance)| chance < 1.0 || !board.flagged[cell]);
    chances.sort_by_key(|&(cell, chance)| (chance == 1.0, (chance * 100.0).round() as u8, cell));
    let figure = |(cell, chance)| (board.field.grid.spot(cell), percent(chance));
    chances.into_iter().map(figure).collect()
}

/// A chance that is not zero. Rounding never makes it look like a certainty.
fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        _ if chance == 1.0 => "mine".into(),
        0.0 => "<1%".into(),
        100.0 => ">99%".into(),
        percent => format!("{percent}%"),
    }
}
