//! `noughts review`

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::replay::{Replayed, for_each_game, result_of};
use super::{Failure, VariantFlags, progress};
use crate::coach::{Review, ReviewedMove};
use crate::games::Kind;
use crate::rules::notation::printable;
use crate::rules::{CancelToken, Hand, Message, Scene, Side, Spot, Topic, message};
use crate::store::Store;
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
            Ok(Replayed { table, result }) => {
                report_as(&table, &review(&table)?, result, number, args.json)
            }
            Err(refusal) if args.json => json!({ "error": refusal.to_string() }).to_string(),
            Err(_) => "error".into(),
        };
        let gap = if number > 1 && !args.json { "\n" } else { "" };
        Ok(writeln!(io::stdout(), "{gap}{text}")?)
    })
}

/// Reviews a game of the player's own, and keeps its mistakes. `number` is its place in the history.
pub(super) fn report(
    store: &Store,
    table: &Table,
    number: usize,
    as_json: bool,
) -> Result<String, Failure> {
    let review = review(table)?;
    store.learn_from(table, &review);
    Ok(report_as(table, &review, result_of(table), number, as_json))
}

/// Reviews a game behind a progress bar.
fn review(table: &Table) -> Result<Review, Failure> {
    let bar = progress::counted(table.line().steps().len() as u64);
    let progress = &mut |_: &ReviewedMove| bar.inc(1);
    let (kind, cancel) = (table.kind(), CancelToken::default());
    Ok(Review::of(
        kind,
        table.line(),
        table.outcome(),
        &cancel,
        progress,
    )?)
}

fn report_as(
    table: &Table,
    review: &Review,
    result: Message,
    number: usize,
    as_json: bool,
) -> String {
    if as_json {
        return to_json(&result, review, &table.scene(&Hand::default())).to_string();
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
    let sides = Side::BOTH.map(|side| review.game.side_name(side).into());
    format!("{heading}\n{}", review_text(review, &sides))
}

fn to_json(result: &Message, review: &Review, scene: &Scene) -> Value {
    let judged = |mv: &ReviewedMove| {
        let reason = mv.explanation().filter(|_| mv.mark.is_bad());
        let mut fields = json!({
            "move": mv.played.mv,
            "side": review.game.sides().map(|sides| sides[mv.side].name),
            "mark": mv.mark,
            "best": mv.best.mv,
            "value": mv.played.label().in_english(),
            "best_value": mv.best.label().in_english(),
            "exact": mv.played.value.verdict().and(mv.best.value.verdict()).is_some(),
            "first_chance": (f64::from(mv.chance) * 1000.0).round() / 1000.0,
            "reason": reason.map(String::from),
        });
        if let Some(commentary) = mv.commentary.as_ref().filter(|_| mv.mark.is_bad()) {
            fields["line"] = commentary.line[1..]
                .iter()
                .map(|it| it.mv.as_str())
                .collect();
            fields["ideas"] = ideas(mv, scene);
        }
        fields
    };
    json!({
        "game": review.game,
        "result": result.in_english(),
        "moves": Value::from_iter(review.moves.iter().map(judged)),
        "turning_point": review.turning_point().map(|ply| ply + 1),
        "accuracy": Side::BOTH.map(|side| review.accuracy(side)),
    })
}

/// What punishes a move, and then the chance that it missed. Here `ply` leaves out the move itself.
fn ideas(mv: &ReviewedMove, scene: &Scene) -> Value {
    let idea = |name: &str, cells: &[Spot], ply: usize| {
        let cells = Vec::from_iter(cells.iter().map(|&spot| scene.name_of(spot)));
        json!({ "name": name, "cells": cells, "ply": ply })
    };
    let faults = mv.faults().iter();
    let faults = faults.map(|it| idea(it.topic.name(), &it.cells, it.ply.saturating_sub(1)));
    let missed = mv.missed().map(|it| {
        let cells = if it.topic == Topic::WIN {
            &it.cells
        } else {
            &mv.best.path
        };
        idea(&format!("missed_{}", it.topic.name()), cells, 0)
    });
    faults.chain(missed).collect()
}
