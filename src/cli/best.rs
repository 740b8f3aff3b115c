//! `noughts best`

use std::path::PathBuf;

use rand::SeedableRng;

use super::positions::{Answers, Queries, Query};
use super::{Failure, VariantFlags, level, progress, seed_or_any};
use crate::games::Kind;
use crate::learn::Strength;
use crate::rules::{CancelToken, GameRng};
use crate::search::{Skill, Unsolved};
use crate::table::Difficulty;

/// Print the computer's move for each position
#[derive(clap::Args)]
pub(super) struct Args {
    /// The game
    game: Kind,
    /// Positions, one a line [default: standard input]
    file: Option<PathBuf>,
    /// How well to play. Adaptive plays as it would against a new player
    #[arg(long, ignore_case = true, default_value = "expert")]
    level: Difficulty,
    /// Search about this many positions, in place of the level's budget
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Make the choice among moves repeatable
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    variant: VariantFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let game = args.variant.checked(args.game)?;
    let level = level::check_difficulty(args.game, Some(args.level))?;
    let mut queries = Queries::open(game, args.file.as_deref())?;
    let mut rng = GameRng::seed_from_u64(seed_or_any(args.seed));
    let cancel = CancelToken::default();
    let mut answers = Answers::new(progress::searching(&cancel));
    let mut best = |query: &Query| -> Result<String, Unsolved> {
        let line = game.read_position(&query.text.clone()?)?;
        let (position, nodes) = (line.last(), args.nodes);
        let mv = match (position.duel(), level) {
            _ if position.status().is_over() => return Ok("-".into()),
            (_, None) => Strength::FIRST.choose(position, &mut rng, &cancel)?,
            (Some(duel), Some(level)) => {
                duel.choose_with(Skill { level, nodes }, &mut rng, &cancel)?
            }
            (None, Some(level)) => position.choose(level, &mut rng, &cancel)?,
        };
        Ok(mv.to_string())
    };
    loop {
        let batch = queries.next_batch()?;
        if batch.is_empty() {
            return answers.finish();
        }
        for query in &batch {
            answers.print(query, best(query))?;
        }
    }
}
