//! `noughts review`

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::replay::{Replayed, for_each_game, result_of};
use super::{Failure, VariantFlags, progress};
use crate::coach::{Review, ReviewedMove};
use crate::games::Kind;
use crate::rules::notation::printable;
use crate::rules::{CancelToken, Message, Side, message};

use crate::table::Table;
use crate::terminal::review_text;

/// Mark each move of each game in a file, and explain the bad ones
#[derive(clap::Args)]
pub(super) struct Args {
    /// The game
    game: Kind,
    /// Games as PGN, PDN, GGF, WTHOR or a table, or one a line [default: standard input]
    file: Option<PathBuf>,
    /// Print one JSON object a line for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    variant: VariantFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    if !args.game.offers().review {
        let cause = message!("review-only-for-two", game = args.game);
        return Err(Failure::Usage(cause));
    }
    let rules = args.variant.checked(args.game)?;
    for_each_game(rules, args.file.as_deref(), |number, game| {
        let text = match game {
            Ok(Replayed { table, result }) => report_as(&table, result, number, args.json)?,
            Err(refusal) if args.json => json!({ "error": refusal.to_string() }).to_string(),
            Err(_) => "error".into(),
        };
        let gap = if number > 1 && !args.json { "\n" } else { "" };
        Ok(writeln!(io::stdout(), "{gap}{text}")?)
    })
}

/// Reviews a game behind a progress bar. `number` is what the reader knows it by.
pub(super) fn report(table: &Table, number: usize, as_json: bool) -> Result<String, Failure> {
    report_as(table, result_of(table), number, as_json)
}

fn report_as(
    table: &Table,
    result: Message,
    number: usize,
    as_json: bool,
) -> Result<String, Failure> {
    let moves = table.line().steps().len();
    let bar = progress::counted(moves as u64);
    let progress = &mut |share: f32| bar.set_position((share * moves as f32) as u64);
    let review = Review::of(
        table.kind(),
        table.line(),
        table.outcome(),
        &CancelToken::default(),
        progress,
    )?;
    if as_json {
        return Ok(to_json(&result, &review).to_string());
    }
    let heading = match table
        .record()
        .names
        .each_ref()
        .map(|it| it.as_deref().map(printable))
    {
        [Some(first), Some(second)] => {
            message!("review-game-between", number, first, second, result)
        }
        _ => message!("review-game", number, result),
    };
    Ok(format!("{heading}\n{}", review_text(&review)))
}

fn to_json(result: &Message, review: &Review) -> Value {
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
        "result": result.to_string(),
        "moves": Value::from_iter(review.moves.iter().zip(&review.graph[1..]).map(judged)),
        "turning_point": review.turning_point().map(|ply| ply + 1),
        "accuracy": Side::BOTH.map(|side| review.accuracy(side)),
    })
}
