//! Hints, analysis and review as text.

use std::fmt::Write;
use std::io;

use super::Console;
use crate::coach::{Review, ReviewedMove};
use crate::games::Appraisal;
use crate::rules::{Hand, Hint, Reason, Side};
use crate::table::{Request, Seat, Table};

/// The first side's chances, from none to certain.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The columns that explanations and the graph are wrapped to.
const WIDTH: usize = 72;

pub(super) fn show_hint(console: &mut Console, table: &Table, hint: &Hint) -> io::Result<()> {
    if hint
        .reason
        .spots
        .iter()
        .any(|spot| !hint.path.contains(spot))
    {
        show_marked(console, table, &hint.reason)?;
    }
    console.say(format_args!("Hint: {}", hint.reason.to_string()))?;
    if hint
        .figures
        .iter()
        .any(|(spot, _)| !hint.path.contains(spot))
    {
        console.say(figures_text(table, hint))?;
    }
    match &hint.mv {
        Some(mv) => console.say(format_args!("To play it, type {mv}.")),
        None => Ok(()),
    }
}

/// A cell has no room for a figure, so each figure is listed with the names of its cells.
fn figures_text(table: &Table, hint: &Hint) -> String {
    let scene = table.scene(&Hand::default());
    let mut lines = Vec::new();
    for alike in hint.figures.chunk_by(|a, b| a.1 == b.1) {
        let mut label = format!("{}:", alike[0].1);
        for cells in alike.chunks(WIDTH / 8) {
            let names: Vec<_> = cells.iter().map(|it| &*scene.cell(it.0).name).collect();
            lines.push(format!(
                "{:>7} {}",
                std::mem::take(&mut label),
                names.join(", ")
            ));
        }
    }
    lines.join("\n")
}

/// The board, with the cells of a reason in the brackets that otherwise mark a winning line.
fn show_marked(console: &mut Console, table: &Table, reason: &Reason) -> io::Result<()> {
    let mut scene = table.scene(&Hand::default());
    scene.winning_lines = vec![reason.spots.clone()];
    console.show(&scene, table.choices().lone_human())
}

pub(super) fn analysis_text(options: &[Appraisal]) -> String {
    let width = options
        .iter()
        .map(|it| it.mv.as_str().len())
        .max()
        .unwrap_or(0);
    let mut text = String::from("Every move, the best first:");
    for option in options {
        let _ = write!(text, "\n  {:<width$}  {}", option.mv, option.in_words());
    }
    text
}

/// Each move with its mark and value, the reasons for the bad ones, and the game in sum.
pub(crate) fn review_text(review: &Review) -> String {
    let name = |side| review.game.side_name(side);
    let lengths = review.moves.iter().map(|mv| mv.played.mv.as_str().len());
    let move_width = lengths.max().unwrap_or(0) + 2;
    let side_width = name(Side::First)
        .to_string()
        .len()
        .max(name(Side::Second).to_string().len());
    let mut lines = Vec::new();
    for (number, mv) in (1..).zip(&review.moves) {
        let written = format!("{}{}", mv.played.mv, mv.mark.symbol());
        let (side, mark, value) = (name(mv.side), mv.mark, mv.played.label());
        lines.push(format!(
            "{number:>3}. {side:<side_width$} {written:<move_width$} {mark:<10} {value}"
        ));
        let explanation = mv.explanation().map(|reason| wrapped(&reason.to_string()));
        lines.extend(
            explanation
                .into_iter()
                .flatten()
                .map(|line| format!("       {line}")),
        );
    }
    lines.push(format!("{}'s chances, move by move:", name(Side::First)));
    for chances in review.graph.chunks(WIDTH) {
        let bar = |chance: &f32| BARS[((chance * 7.0).round() as usize).min(7)];
        lines.push(format!("  {}", String::from_iter(chances.iter().map(bar))));
    }
    lines.push(review.summary().into());
    let accuracy = |side| Some(format!("{} {}%", name(side), review.accuracy(side)?));
    let accuracies: Vec<_> = Side::BOTH.into_iter().filter_map(accuracy).collect();
    if !accuracies.is_empty() {
        lines.push(format!("Accuracy: {}", accuracies.join(", ")));
    }
    lines.join("\n")
}

fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// The mistakes of the people at the table, in the order of play.
pub(super) fn own_mistakes(table: &Table, review: &Review) -> Vec<usize> {
    let is_person = |&side: &Side| table.choices().seats[side] == Seat::Human;
    let sides = Side::BOTH.into_iter().filter(is_person);
    let mut mistakes: Vec<_> = sides.flat_map(|side| review.mistakes(side)).collect();
    mistakes.sort_unstable();
    mistakes
}

/// Puts the player before each of their mistakes until they find a better move. The game stays.
pub(super) fn try_again(console: &mut Console, table: &Table, review: &Review) -> io::Result<()> {
    let mistakes = own_mistakes(table, review);
    if mistakes.is_empty() {
        return console.say("You made no mistake to try again.");
    }
    let mut past = table.clone();
    for ply in mistakes {
        let judged = &review.moves[ply];
        if past.request(Request::Seek(ply)).is_err() {
            break;
        }
        console.show(&past.scene(&Hand::default()), past.choices().lone_human())?;
        let (number, side) = (ply + 1, review.game.side_name(judged.side));
        console.say(format_args!(
            "At move {number}, {side} played {}.",
            judged.played.mv
        ))?;
        if !quiz(console, &past, judged)? {
            break;
        }
        console.say(format_args!(
            "To play on from there, type goto {ply} after this."
        ))?;
    }
    Ok(())
}

/// Whether the player wants the next mistake.
fn quiz(console: &mut Console, table: &Table, judged: &ReviewedMove) -> io::Result<bool> {
    while let Some(line) = console.ask("Find a better move (or skip, or stop):")? {
        match line.to_lowercase().as_str() {
            "stop" | "quit" | "q" | "exit" => break,
            "skip" | "hint" => {
                console.say(judged.instead.clone().unwrap_or_default().to_string())?;
                return Ok(true);
            }
            _ => {}
        }
        match table
            .position()
            .play(&line)
            .map(|(step, _)| judged.attempt(&step.mv))
        {
            Err(cause) => console.say(cause.sentence())?,
            Ok(None) => {}
            Ok(Some(attempt)) => {
                console.say(attempt.text)?;
                if attempt.succeeds {
                    return Ok(true);
                }
            }
        }
    }
    Ok(false)
}
