//! A game as text that [`read`](super::read) takes back.

use std::fmt::Write;

use super::tags::{Tags, result_mark};
use crate::games::{Kind, Step};
use crate::rules::Side;
use crate::rules::notation::spaced;
use crate::table::Table;

/// PGN's longest line.
const WIDTH: usize = 79;

/// How the name of an exported file ends.
pub(crate) fn extension(kind: Kind) -> &'static str {
    if super::pdn::is_for(kind) {
        "pdn"
    } else {
        "pgn"
    }
}

/// The game with its tags: all of a finished one, and an unfinished one up to the cursor.
pub(crate) fn write_game(table: &Table) -> String {
    let mut text = String::new();
    for (name, value) in Tags::of(table).0 {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        let _ = writeln!(text, "[{name} \"{value}\"]");
    }
    let steps = match table.outcome() {
        Some(_) => table.line().steps(),
        None => &table.line().steps()[..table.cursor()],
    };
    let (mut turns, width) = match table.kind().is_puzzle() {
        true => (numbered_singly(steps), 0),
        false => (numbered_in_pairs(steps), WIDTH),
    };
    turns.push(result_mark(table.kind(), table.outcome()).into());
    let mut used = width;
    for turn in turns {
        let fits = used + 1 + turn.len() <= width;
        used = turn.len() + if fits { used + 1 } else { 0 };
        text.push(if fits { ' ' } else { '\n' });
        text.push_str(&turn);
    }
    text + "\n"
}

/// The position at the cursor on one line, as `--moves` takes it. For a puzzle, its code.
pub(crate) fn write_position(table: &Table) -> String {
    let position = table.position();
    let code = position.puzzle().and_then(|puzzle| puzzle.code());
    let board = code.or_else(|| position.write_setup());
    board.unwrap_or_else(|| match &table.line().steps()[..table.cursor()] {
        [] => "start".into(),
        steps => spaced(steps.iter().map(|step| &step.mv)),
    })
}

/// The first position, unless it is the usual one. A puzzle's code hides its answer, so it is
/// preferred where it stands for exactly that position.
pub(super) fn setup(table: &Table) -> Option<String> {
    let setup = table.line().setup()?;
    let is_faithful = |code: &String| {
        let read = table.kind().read_setup(code).and_then(Result::ok);
        read.and_then(|it| it.write_setup()).as_deref() == Some(setup)
    };
    let code = table.line().positions()[0]
        .puzzle()
        .and_then(|it| it.code());
    Some(code.filter(is_faithful).unwrap_or_else(|| setup.into()))
}

fn numbered_singly(steps: &[Step]) -> Vec<String> {
    let numbered = |(number, step): (usize, &Step)| format!("{number}. {}", step.mv);
    (1..).zip(steps).map(numbered).collect()
}

fn numbered_in_pairs(steps: &[Step]) -> Vec<String> {
    let turns = steps.chunk_by(|_, next| next.side == Side::Second);
    let numbered = |(number, turn): (usize, &[Step])| {
        let dots = [".", "..."][turn[0].side];
        format!(
            "{number}{dots} {}",
            spaced(turn.iter().map(|step| &step.mv))
        )
    };
    (1..).zip(turns).map(numbered).collect()
}
