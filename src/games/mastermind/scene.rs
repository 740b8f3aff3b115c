//! How the board looks: a row for each guess with its pins at the end, and the secret below.

use super::Mastermind;
use super::pegs::Pegs;
use crate::rules::scene::{Behaviour, Cell, Emblem, Ground, Ink, Look, Piece, Shape};
use crate::rules::{Game, Message, Scene, Spot, message};

/// The colours from 1 to 8.
const COLOURS: [(Ink, Emblem); 8] = [
    (Ink::Red, Emblem::Ring),
    (Ink::Blue, Emblem::Diamond),
    (Ink::Yellow, Emblem::Triangle),
    (Ink::Green, Emblem::Square),
    (Ink::Purple, Emblem::Star),
    (Ink::Orange, Emblem::Plus),
    (Ink::Teal, Emblem::Heart),
    (Ink::Pink, Emblem::Moon),
];

pub(super) fn peg(colour: u8) -> Piece {
    let (ink, emblem) = COLOURS[usize::from(colour - 1)];
    Piece::new(Shape::Disc(emblem), ink)
}

fn pins(exact: u8, misplaced: u8, of: u8) -> Piece {
    let shape = Shape::Pins {
        exact,
        misplaced,
        of,
    };
    Piece::new(shape, Ink::Plain)
}

pub(super) fn colour_name(colour: u8) -> Message {
    message!("mastermind-colour", colour)
}

pub(super) fn of(game: &Mastermind) -> Scene {
    let size = game.size;
    let shows_secret = game.computer_breaks || game.status().is_over();
    let cell = |Spot { row, column }: Spot| {
        // The name is a key, by which the message `mastermind-cell` picks its words.
        let (ground, name) = match (row == size.guesses, column == size.pegs) {
            (true, true) => (Ground::Unused, ""),
            (false, true) => (Ground::Unused, "pins"),
            (false, false) => (Ground::Plain, "guess"),
            (true, false) if shows_secret => (Ground::Plain, "secret"),
            (true, false) => (Ground::Covered, "secret"),
        };
        Cell {
            name: name.into(),
            ground,
            ..Cell::default()
        }
    };
    let numbers = (1..=size.guesses).map(|number| number.to_string());
    let mut scene = Scene {
        row_labels: numbers.chain([String::new()]).collect(),
        notice: notice(game),
        behaviour: Behaviour {
            takes_drops: true,
            ..Behaviour::default()
        },
        legend: vec![
            (pins(1, 0, 1), message!("mastermind-pin-exact")),
            (pins(0, 1, 1), message!("mastermind-pin-misplaced")),
        ],
        ..Scene::new(Look::Pegs, size.guesses + 1, size.pegs + 1, cell)
    };
    for (at, row) in (0..).zip(&game.rows) {
        put(&mut scene, at, row.guess);
        let answer = pins(row.pins.exact, row.pins.misplaced, size.pegs);
        scene.cell_mut(Spot::new(at, size.pegs)).piece = Some(answer);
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

fn notice(game: &Mastermind) -> Option<Message> {
    let left = usize::from(game.size.guesses) - game.rows.len();
    let colours = game.size.colours;
    (!game.status().is_over()).then(|| match game.secret {
        Some(_) => message!("mastermind-notice-guess", left, colours),
        None => message!("mastermind-notice-set", colours),
    })
}
