//! `noughts explain`

use std::path::PathBuf;

use indicatif::ProgressBar;
use serde::Serialize;

use super::Failure;
use super::positions::{Answers, Queries};
use crate::games::Kind;
use crate::rules::annotation::Point;
use crate::rules::{Deduction, message};

/// Solve each Sudoku step by step, with the reason for every step
#[derive(clap::Args)]
pub(super) struct Args {
    /// The puzzle: sudoku
    game: Kind,
    /// Puzzles, one a line [default: standard input]
    file: Option<PathBuf>,
    /// Print one JSON object a line for each puzzle
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let game = args.game;
    let Some(explain) = game.explainer() else {
        let explained = Kind::all().filter(|kind| kind.explainer().is_some());
        let games: Vec<_> = explained.map(|kind| kind.info().id).collect();
        return Err(Failure::Usage(message!("cli-not-explained", game, games)));
    };
    let mut queries = Queries::open(game.into(), args.file.as_deref())?;
    let mut answers = Answers::new(ProgressBar::hidden());
    if args.json {
        answers.write_errors_as_json();
    }
    let mut number = 0;
    loop {
        let batch = queries.next_batch()?;
        if batch.is_empty() {
            return answers.finish();
        }
        for query in &batch {
            number += 1;
            let steps = query.text.clone().and_then(|text| explain(&text));
            let text = steps.map(|steps| match args.json {
                true => to_json(&steps),
                false => to_text(&steps, number),
            });
            answers.print(query, text.map_err(Into::into))?;
        }
    }
}

/// A heading and a numbered line for each step. An empty line parts it from the puzzle before.
fn to_text(steps: &[Deduction], number: usize) -> String {
    let gap = if number > 1 { "\n" } else { "" };
    let heading = message!("cli-explained", number, steps = steps.len());
    let lines = (steps.iter().zip(1..)).map(|(step, at)| format!("\n{at:>3}. {}", step.reason()));
    format!("{gap}{heading}{}", String::from_iter(lines))
}

fn to_json(steps: &[Deduction]) -> String {
    let steps: Vec<_> = steps.iter().map(Step::from).collect();
    serde_json::json!({ "steps": steps }).to_string()
}

#[derive(Serialize)]
struct Step {
    technique: &'static str,
    places: Vec<[u8; 3]>,
    removes: Vec<[u8; 3]>,
    reason: String,
}

impl From<&Deduction> for Step {
    fn from(step: &Deduction) -> Self {
        let triple = |at: &Point| Some([at.spot.row + 1, at.spot.column + 1, at.note?]);
        Self {
            technique: step.technique,
            places: step.places.iter().filter_map(triple).collect(),
            removes: step.removes.iter().filter_map(triple).collect(),
            reason: step.reason().to_string(),
        }
    }
}
