//! `noughts drill`

use std::io::{self, BufWriter, Write};

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{Failure, FrontEnd, VariantFlags, progress, seed_or_any};
use crate::coach::Commentary;
use crate::games::{Kind, Ruleset};
use crate::learn::mining::Miner;
use crate::learn::{Drill, Drills, Lack, Tag};
use crate::rules::{GameRng, Hand, Refusal};
use crate::session::Plan;
use crate::store::Store;

/// The most drills that are mined for a variant in one run.
const MOST_MINED: usize = 1000;
/// The search ends after so many games of self-play with no new drill, divided by the board's cells.
const PATIENCE: usize = 16_000;

/// Practise on positions that have exactly one good move
///
/// With no --count and no --seed, the drills follow your rating and take in your own mistakes.
#[derive(clap::Args)]
pub(super) struct Args {
    /// The game
    game: Kind,
    /// Only drills on this idea, such as fork
    #[arg(long, value_name = "NAME")]
    idea: Option<String>,
    /// How many, at most [default: 1 with --json, and otherwise 10 with a seed or in a variant]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Make the choice repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object a line for each drill, instead of playing it
    #[arg(long)]
    json: bool,
    /// Drills are played at the prompt in any case.
    #[arg(long, hide = true)]
    terminal: bool,
    #[command(flatten)]
    variant: VariantFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let game = args.variant.checked(args.game)?;
    let count = args.count.unwrap_or(if args.json { 1 } else { 10 });
    let rng = &mut GameRng::seed_from_u64(seed_or_any(args.seed));
    let train = |plan| FrontEnd::Terminal.train(Some(plan), Store::open());
    let drills = if game.variant().is_usual() {
        let drills = match &args.idea {
            Some(name) => Drills::on(args.game, name),
            None => Drills::all(args.game),
        };
        let drills = drills.map_err(|cause| Failure::Usage(cause.into()))?;
        if !args.json && args.count.is_none() && args.seed.is_none() {
            return train(Plan::Drills(drills));
        }
        drills.sample(count, rng)
    } else {
        mine(game, args.idea.as_deref(), count.min(MOST_MINED), rng)?
    };
    if !args.json && !drills.is_empty() {
        return train(Plan::Listed(game, drills));
    }
    let mut out = BufWriter::new(io::stdout());
    for drill in &drills {
        writeln!(out, "{}", to_json(game, drill)?)?;
    }
    Ok(out.flush()?)
}

/// A variant has no built-in drills, so the computer plays itself until it has found enough.
fn mine(
    game: Ruleset,
    idea: Option<&str>,
    count: usize,
    rng: &mut GameRng,
) -> Result<Vec<Drill>, Failure> {
    let wanted = idea.map(|name| Drills::on(game.kind(), name)).transpose();
    let wanted = wanted.map_err(|cause| Failure::Usage(cause.into()))?;
    let wanted = wanted.as_ref().and_then(Drills::tag);
    let (mut miner, mut drills, mut idle) = (Miner::new(game, false), Vec::new(), 0);
    let bar = progress::counted(count as u64);
    let games = (PATIENCE / game.start().scene(&Hand::default()).cells.len()) as u64;
    while drills.len() < count && idle < games {
        let mut found = miner.mine(rng.random(), |_| true)?;
        found.retain(|drill| wanted.is_none_or(|tag| drill.tags.contains(tag)));
        idle = if found.is_empty() { idle + 1 } else { 0 };
        drills.extend(found);
        bar.set_position(drills.len().min(count) as u64);
    }
    if drills.is_empty() && count > 0 {
        return Err(Refusal::from(Lack::NoneFound { game, games }).into());
    }
    drills.truncate(count);
    Ok(drills)
}

fn to_json(game: Ruleset, drill: &Drill) -> Result<Value, Refusal> {
    let exercise = &drill.exercise;
    let opening = exercise.opening(game)?;
    let scene = opening.last().scene(&Hand::default());
    let idea = |(tag, commentary): (Tag, Commentary)| {
        let idea = commentary.idea()?;
        let cells = Vec::from_iter(idea.cells.iter().map(|&spot| scene.name_of(spot)));
        Some(json!({ "name": tag.to_string(), "cells": cells, "ply": idea.ply }))
    };
    let ideas = exercise.plain_ideas(game, opening.last()).into_iter();
    Ok(json!({
        "position": exercise.position_text(),
        "solution": exercise.solution,
        "trap": exercise.trap,
        "ideas": Value::from_iter(ideas.filter_map(idea)),
        "rating": drill.rating,
    }))
}
