//! `noughts review`

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::replay::{for_each_game, result_of};
use super::{Failure, progress};
use crate::coach::{Review, ReviewedMove};
use crate::games::Kind;
use crate::rules::notation::printable;
use crate::rules::{CancelToken, Side};
use crate::search::Unsolved;
use crate::table::Table;
use crate::terminal::review_text;

/// Mark each move of each game in a file, and explain the bad ones
#[derive(clap::Args)]
pub(super) struct Args {
    /// The game
    game: Kind,
    /// Games as PGN or PDN, or one a line [default: standard input]
    file: Option<PathBuf>,
    /// Print one JSON object a line for each game
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    if args.game.is_puzzle() {
        let cause = format!(
            "{} is a puzzle, and only games for two have a review",
            args.game
        );
        return Err(Failure::Usage(cause.into()));
    }
    for_each_game(args.game, args.file.as_deref(), |number, game| {
        let text = match game {
            Ok(table) => report(table, number, args.json)?,
            Err(refusal) if args.json => json!({ "error": refusal.to_string() }).to_string(),
            Err(_) => "error".into(),
        };
        let gap = if number > 1 && !args.json { "\n" } else { "" };
        Ok(writeln!(io::stdout(), "{gap}{text}")?)
    })
}

/// Reviews a game behind a progress bar. `number` is what the reader knows it by.
pub(super) fn report(table: &Table, number: usize, as_json: bool) -> Result<String, Failure> {
    let moves = table.line().steps().len();
    let bar = progress::counted(moves as u64);
    let progress = &mut |share: f32| bar.set_position((share * moves as f32) as u64);
    let review = Review::of(
        table.kind(),
        table.line(),
        table.outcome(),
        &CancelToken::default(),
        progress,
    );
    let review = review.map_err(|cause| match cause {
        Unsolved::Refused(cause) => Failure::from(cause),
        Unsolved::Stopped(cause) => cause.into(),
    })?;
    if as_json {
        return Ok(to_json(table, &review).to_string());
    }
    let players = match &table.record().names {
        [Some(first), Some(second)] => format!(", {first} against {second}"),
        _ => String::new(),
    };
    let players = printable(&players);
    let (result, text) = (result_of(table), review_text(&review));
    Ok(format!("Game {number}{players}: {result}\n{text}"))
}

fn to_json(table: &Table, review: &Review) -> Value {
    let judged = |(mv, &chance): (&ReviewedMove, &f32)| {
        json!({
            "move": mv.played.mv,
            "side": review.game.sides().map(|sides| sides[mv.side].name),
            "mark": mv.mark,
            "best": mv.best.mv,
            "value": mv.played.label().to_string(),
            "best_value": mv.best.label().to_string(),
            "exact": mv.played.value.verdict().and(mv.best.value.verdict()).is_some(),
            "first_chance": (f64::from(chance) * 1000.0).round() / 1000.0,
            "reason": mv.explanation().map(|reason| reason.to_string()),
        })
    };
    json!({
        "game": review.game,
        "result": result_of(table),
        "moves": Value::from_iter(review.moves.iter().zip(&review.graph[1..]).map(judged)),
        "turning_point": review.turning_point().map(|ply| ply + 1),
        "accuracy": Side::BOTH.map(|side| review.accuracy(side)),
    })
}
