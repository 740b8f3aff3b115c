//! A game as PGN or PDN, which [`read`](super::read) takes back.

use std::fmt::Write;

use jiff::tz::TimeZone;

use super::{players, result};
use crate::games::scoresheet::Tags;
use crate::games::{Kind, Step};
use crate::rules::Side;
use crate::rules::notation::spaced;
use crate::table::Table;

/// PGN's longest line.
const WIDTH: usize = 79;

pub(super) const DATE: &str = "%Y.%m.%d";

/// How the name of an exported file ends.
pub(crate) fn extension(kind: Kind) -> &'static str {
    kind.dialect().extension
}

/// The game with its tags: all of a finished one, and an unfinished one up to the cursor.
pub(crate) fn write_game(table: &Table) -> String {
    let mut text = String::new();
    for (name, value) in tags(table).0 {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        let _ = writeln!(text, "[{name} \"{value}\"]");
    }
    let steps = match table.outcome() {
        Some(_) => table.line().steps(),
        None => &table.line().steps()[..table.cursor()],
    };
    let numbered = table
        .line()
        .setup()
        .map_or(Side::First, |_| table.kind().dialect().numbered_after_setup);
    let (mut turns, width) = match table.kind().offers().opponents {
        true => (numbered_in_pairs(steps, numbered), WIDTH),
        false => (numbered_singly(steps), 0),
    };
    turns.push(result::mark(table.outcome()).into());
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
    let as_moves = table.kind().dialect().copies_moves && table.line().setup().is_none();
    let code = position.puzzle().and_then(|puzzle| puzzle.code());
    let board = code.or_else(|| position.write_setup().filter(|_| !as_moves));
    board.unwrap_or_else(|| match &table.line().steps()[..table.cursor()] {
        [] => "start".into(),
        steps => spaced(steps.iter().map(|step| &step.mv)),
    })
}

/// PGN's roster of seven tags, and then the others in alphabetical order, as the standard asks.
fn tags(table: &Table) -> Tags {
    let (record, kind) = (table.record(), table.kind());
    let mut tags = Tags::default();
    let date = record.started.to_zoned_datetime(TimeZone::system());
    tags.add("Event", "?");
    tags.add("Site", "?");
    tags.add("Date", date.strftime(DATE).to_string());
    tags.add("Round", "?");
    for colour in players::COLOURS {
        let side = Side::BOTH
            .into_iter()
            .find(|&side| players::colour(kind, side) == colour);
        let player = side.filter(|&side| kind.offers().opponents || side == Side::First);
        tags.add(
            colour,
            player.map_or("?".into(), |side| players::write_name(record, side)),
        );
    }
    tags.add("Result", result::mark(table.outcome()));
    let roster = tags.0.len();

    tags.add("Game", kind.info().id);
    for (name, value) in kind.dialect().tags {
        tags.add(name, *value);
    }
    for (side, info) in Side::BOTH
        .into_iter()
        .zip(kind.sides().into_iter().flatten())
    {
        if tags.get(info.name).is_none() {
            tags.add(info.name, players::write_name(record, side));
        }
    }
    players::write_choices(&record.choices, &mut tags);
    if let Some(setup) = setup(table) {
        tags.add(kind.dialect().setup_tag, setup);
    }
    if tags.get("FEN").is_some() {
        tags.add("SetUp", "1");
    }
    let last = table.line().last();
    if let Some([first, second]) = last
        .duel()
        .filter(|_| last.status().is_over())
        .and_then(|it| it.score())
    {
        tags.add("Score", format!("{first}-{second}"));
    }
    if let Some(termination) = record.ending.and_then(result::termination) {
        tags.add("Termination", termination);
    }
    tags.0[roster..].sort();
    tags
}

/// The first position, unless it is the usual one. A puzzle's code hides its answer, so it is
/// preferred where it stands for exactly that position.
fn setup(table: &Table) -> Option<String> {
    let setup = table.line().setup()?;
    let is_faithful = |code: &String| {
        let read = table.ruleset().read_setup(code).and_then(Result::ok);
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

fn numbered_in_pairs(steps: &[Step], first: Side) -> Vec<String> {
    let turns = steps.chunk_by(|_, next| next.side != first);
    let numbered = |(number, turn): (usize, &[Step])| {
        let dots = if turn[0].side == first { "." } else { "..." };
        format!(
            "{number}{dots} {}",
            spaced(turn.iter().map(|step| &step.mv))
        )
    };
    (1..).zip(turns).map(numbered).collect()
}
