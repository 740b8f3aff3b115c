//! How each piece looks.

use bevy::prelude::*;

use super::Stroke;
use crate::rules::scene::{Emblem, Ink, Piece, Shape};
use crate::window::art::Art;
use crate::window::theme::{Palette, blend, paint, set};

/// A piece that fills a cell, back to front.
pub(in crate::window) fn piece_strokes(
    piece: Piece,
    centre: Vec2,
    palette: &Palette,
) -> Vec<Stroke> {
    let ink = palette.ink(piece.ink);
    let plain = |art, size| vec![Stroke::art(art, centre, size, ink)];
    match piece.shape {
        Shape::Cross => plain(Art::Cross, 0.64),
        Shape::Nought => plain(Art::Nought, 0.66),
        Shape::Flag => plain(Art::Flag, 0.72),
        Shape::Mine => plain(Art::Mine, 0.76),
        Shape::Digit(digit) => vec![Stroke::text(digit, centre + Vec2::Y * 0.02, 0.62, ink)],
        Shape::Disc(emblem) => disc(emblem, piece.ink, centre, palette),
        Shape::Pins {
            exact,
            misplaced,
            of,
        } => pins(exact, misplaced, of, centre, palette),
    }
}

fn disc(emblem: Emblem, ink: Ink, centre: Vec2, palette: &Palette) -> Vec<Stroke> {
    let colour = paint(ink);
    let is_light = colour.luminance() > 0.35;
    // The rim keeps a black disc in sight on a dark ground, and a white one on a light ground.
    let rim = match ink {
        Ink::Black if palette.paper.luminance() < 0.1 => blend(colour, Color::WHITE, 0.55),
        Ink::Black => blend(colour, Color::WHITE, 0.25),
        _ => blend(colour, Color::BLACK, 0.2),
    };
    let mut strokes = vec![
        Stroke::art(
            Art::Shadow,
            centre + Vec2::Y * 0.035,
            0.98,
            Color::BLACK.with_alpha(0.4),
        ),
        Stroke::art(Art::Disc, centre, 0.9, rim),
        Stroke::art(Art::Disc, centre, 0.85, colour),
        Stroke::art(Art::Gloss, centre, 0.85, blend(colour, Color::WHITE, 0.2)),
    ];
    let engraved = match is_light {
        true => blend(colour, Color::BLACK, 0.45),
        false => blend(colour, Color::WHITE, 0.72),
    };
    let (art, size, colour) = match emblem {
        Emblem::Blank => return strokes,
        Emblem::Crown if is_light => (Art::Crown, 0.54, blend(set::GOLD, Color::BLACK, 0.4)),
        Emblem::Crown => (Art::Crown, 0.54, set::GOLD),
        Emblem::Ring => (Art::Ring, 0.44, engraved),
        Emblem::Diamond => (Art::Diamond, 0.44, engraved),
        Emblem::Triangle => (Art::Triangle, 0.44, engraved),
        Emblem::Square => (Art::Square, 0.44, engraved),
        Emblem::Star => (Art::Star, 0.48, engraved),
        Emblem::Plus => (Art::Plus, 0.44, engraved),
        Emblem::Heart => (Art::Heart, 0.46, engraved),
        Emblem::Moon => (Art::Moon, 0.46, engraved),
    };
    strokes.push(Stroke::art(art, centre, size, colour));
    strokes
}

/// A full pin for each exact peg, a hollow one for each misplaced peg, and a dot for the rest.
fn pins(exact: u8, misplaced: u8, of: u8, centre: Vec2, palette: &Palette) -> Vec<Stroke> {
    let across = of.div_ceil(2);
    let pitch = (0.9 / f32::from(across)).min(0.36);
    let pin = |n: u8| {
        let place = Vec2::new(
            f32::from(n % across) - f32::from(across - 1) / 2.0,
            f32::from(n / across) - 0.5,
        );
        let (art, size, colour) = match n {
            _ if n < exact => (Art::Disc, 0.88, palette.text),
            _ if n < exact + misplaced => (Art::Ring, 0.96, palette.text),
            _ => (Art::Disc, 0.34, palette.tile),
        };
        Stroke::art(art, centre + place * pitch, size * pitch, colour)
    };
    (0..of).map(pin).collect()
}

/// Pencilled digits, each in its own place in the cell.
pub(super) fn note_strokes(notes: &[u8], centre: Vec2, palette: &Palette) -> Vec<Stroke> {
    let place = |digit: u8| {
        Vec2::new(
            f32::from((digit + 2) % 3),
            f32::from(digit.saturating_sub(1) / 3),
        ) - 1.0
    };
    let note = |&digit: &u8| {
        Stroke::text(
            digit,
            centre + place(digit) * 0.29,
            0.26,
            palette.quiet_text,
        )
    };
    notes.iter().map(note).collect()
}
