//! How the board looks: a row for each guess with its pins at the end, and the secret below.

use super::Mastermind;
use super::pegs::Pegs;
use crate::rules::scene::{Cell, Emblem, Ground, Ink, Look, Piece, Shape};
use crate::rules::{Game, Scene, Spot};

#[derive(Clone, Copy)]
pub(super) struct Colour {
    pub(super) name: &'static str,
    pub(super) piece: Piece,
}

/// The colours from 1 to 8.
pub(super) const COLOURS: [Colour; 8] = {
    const fn colour(name: &'static str, ink: Ink, emblem: Emblem) -> Colour {
        let piece = Piece::new(Shape::Disc(emblem), ink);
        Colour { name, piece }
    }
    [
        colour("Red", Ink::Red, Emblem::Ring),
        colour("Blue", Ink::Blue, Emblem::Diamond),
        colour("Yellow", Ink::Yellow, Emblem::Triangle),
        colour("Green", Ink::Green, Emblem::Square),
        colour("Purple", Ink::Purple, Emblem::Star),
        colour("Orange", Ink::Orange, Emblem::Plus),
        colour("Teal", Ink::Teal, Emblem::Heart),
        colour("Pink", Ink::Pink, Emblem::Moon),
    ]
};

pub(super) fn peg(colour: u8) -> Piece {
    COLOURS[usize::from(colour - 1)].piece
}

pub(super) fn of(game: &Mastermind) -> Scene {
    let size = game.size;
    let shows_secret = game.computer_breaks || game.status().is_over();
    let cell = |Spot { row, column }: Spot| {
        let (ground, name) = match (row == size.guesses, column == size.pegs) {
            (true, true) => (Ground::Unused, String::new()),
            (false, true) => (Ground::Unused, format!("guess {}, pins", row + 1)),
            (false, false) => (
                Ground::Plain,
                format!("guess {}, peg {}", row + 1, column + 1),
            ),
            (true, false) if shows_secret => (Ground::Plain, format!("secret, peg {}", column + 1)),
            (true, false) => (Ground::Covered, format!("secret, peg {}", column + 1)),
        };
        Cell {
            name,
            ground,
            ..Cell::default()
        }
    };
    let numbers = (1..=size.guesses).map(|number| number.to_string());
    let mut scene = Scene {
        row_labels: numbers.chain([String::new()]).collect(),
        notice: notice(game).map(Into::into),
        ..Scene::new(Look::Pegs, size.guesses + 1, size.pegs + 1, cell)
    };
    for (at, row) in (0..).zip(&game.rows) {
        put(&mut scene, at, row.guess);
        let pins = Shape::Pins {
            exact: row.pins.exact,
            misplaced: row.pins.misplaced,
            of: size.pegs,
        };
        scene.cell_mut(Spot::new(at, size.pegs)).piece = Some(Piece::new(pins, Ink::Plain));
    }
    if let Some(secret) = game.secret.filter(|_| shows_secret) {
        put(&mut scene, size.guesses, secret);
    }
    scene
}

fn put(scene: &mut Scene, row: u8, pegs: Pegs) {
    for (column, colour) in (0..).zip(pegs.colours()) {
        scene.cell_mut(Spot::new(row, column)).piece = Some(peg(colour));
    }
}

fn notice(game: &Mastermind) -> Option<String> {
    let task = match usize::from(game.size.guesses) - game.rows.len() {
        _ if game.status().is_over() => return None,
        _ if game.secret.is_none() => "Set a secret".into(),
        1 => "Last guess".into(),
        left => format!("{left} guesses left"),
    };
    Some(format!("{task}, colours 1 to {}", game.size.colours))
}
