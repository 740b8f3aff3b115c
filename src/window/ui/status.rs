//! The words of the status bar.

use bevy::prelude::*;

use crate::rules::scene::Piece;
use crate::rules::{Outcome, Side};
use crate::table::{Awaiting, Seat, Table, Tally};
use crate::window::computer::Thought;
use crate::window::room::Rooms;
use crate::window::score::Score;
use crate::window::sitting::Sitting;

#[derive(Resource, Debug, Default, PartialEq)]
pub(in crate::window) struct Status {
    /// Whose turn it is, or how the game ended.
    pub(in crate::window) headline: String,
    /// The piece of the side that the headline is about.
    pub(super) piece: Option<Piece>,
    /// The running score, or what matters more just now.
    pub(in crate::window) detail: String,
}

pub(super) fn word_status(
    sitting: Res<Sitting>,
    (thought, score, rooms): (Res<Thought>, Res<Score>, Res<Rooms>),
    mut status: ResMut<Status>,
) {
    let table = sitting.table();
    let (side, mut headline) = headline(table, thought.is_slow());
    let mut detail = score_line(table, score.tally(table.choices()));
    if let (Some(notice), Awaiting::Human(_) | Awaiting::Over(Outcome::Lost)) =
        (&sitting.scene().notice, table.awaiting())
    {
        detail.clone_from(notice);
    }
    if let Some(room) = &rooms.current {
        headline = room.trouble.clone().unwrap_or(headline);
        if sitting.scene().notice.is_none() || room.trouble.is_some() {
            detail.clone_from(&room.score);
        }
    }
    let piece = table
        .kind()
        .sides()
        .zip(side)
        .map(|(sides, side)| sides[side].piece);
    status.set_if_neq(Status {
        headline,
        piece,
        detail,
    });
}

fn headline(table: &Table, is_slow: bool) -> (Option<Side>, String) {
    let (kind, you) = (table.kind(), table.choices().lone_human());
    let is_computer =
        |side: Side| you.is_some() && matches!(table.choices().seats[side], Seat::Computer(_));
    let name = |side| match &table.record().names[side] {
        _ if is_computer(side) => "Computer".into(),
        Some(name) => shortened(name, 14),
        None => kind.side_name(side).to_owned(),
    };
    match table.awaiting() {
        Awaiting::Deal => (
            None,
            if is_slow {
                "Dealing…".into()
            } else {
                kind.to_string()
            },
        ),
        Awaiting::Human(_) if kind.is_puzzle() => (None, kind.to_string()),
        Awaiting::Human(side) if you == Some(side) => (Some(side), "Your turn".into()),
        Awaiting::Computer(side) if is_slow => (Some(side), format!("{} is thinking…", name(side))),
        Awaiting::Pass(side) if you == Some(side) => (Some(side), "You must pass".into()),
        Awaiting::Pass(side) => (Some(side), format!("{} must pass", name(side))),
        Awaiting::Paused(_) => {
            let (cursor, end) = (table.cursor(), table.line().steps().len());
            (None, format!("Move {cursor} of {end}"))
        }
        Awaiting::Human(side) | Awaiting::Computer(side) | Awaiting::Remote(side) => {
            (Some(side), format!("{}’s turn", name(side)))
        }
        Awaiting::Over(Outcome::Won(side)) if you == Some(side) => (Some(side), "You win!".into()),
        Awaiting::Over(Outcome::Won(side)) => (Some(side), format!("{} wins", name(side))),
        Awaiting::Over(Outcome::Drawn) => (None, "It’s a draw".into()),
        Awaiting::Over(_) => (None, table.result_line().unwrap_or_default()),
    }
}

fn score_line(
    table: &Table,
    Tally {
        wins: [first, second],
        draws,
    }: Tally,
) -> String {
    let kind = table.kind();
    match table.choices().lone_human() {
        _ if kind.is_puzzle() => format!("Solved {first}  ·  Lost {second}"),
        _ if table.choices().seats.contains(&Seat::Remote) => {
            table.result_line().unwrap_or_default()
        }
        Some(_) => format!("You {first}  ·  Computer {second}  ·  Draws {draws}"),
        None => {
            let [one, other] = Side::BOTH.map(|side| kind.side_name(side));
            format!("{one} {first}  ·  {other} {second}  ·  Draws {draws}")
        }
    }
}

/// At most `most` characters of a text.
pub(in crate::window) fn shortened(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.into(),
    }
}
