//! How each piece looks.

use bevy::prelude::*;

use super::palette::rgb;
use super::{Art, Figure, Paint, Weight, blend, set};
use crate::rules::scene::{Emblem, Ink, Piece, Shape};

/// A piece that fills a cell, back to front.
pub(crate) fn figures(piece: Piece) -> Vec<Figure> {
    match piece.shape {
        Shape::Disc(emblem) => disc(emblem, piece.ink),
        Shape::Digit(digit) => {
            vec![Figure::text(digit, Weight::Bold, 0.62, piece.ink).moved(Vec2::Y * 0.02)]
        }
        Shape::Question => vec![Figure::text('?', Weight::Bold, 0.62, piece.ink)],
        Shape::Pins {
            exact,
            misplaced,
            of,
        } => pins(exact, misplaced, of),
        _ => vec![outline(piece)],
    }
}

/// A piece as one flat figure, for where it is faint or tiny.
pub(crate) fn outline(piece: Piece) -> Figure {
    let (art, size) = match piece.shape {
        Shape::Disc(_) => return Figure::art(Art::Disc, 0.88, colour(piece.ink)),
        Shape::Cross => (Art::Cross, 0.64),
        Shape::Nought => (Art::Nought, 0.66),
        Shape::Flag => (Art::Flag, 0.72),
        Shape::Mine => (Art::Mine, 0.76),
        Shape::Digit(_) | Shape::Question | Shape::Pins { .. } => (Art::Disc, 0.42),
    };
    Figure::art(art, size, piece.ink)
}

/// A piece as a node of this size.
pub(crate) fn icon(piece: Piece, size: f32) -> impl Bundle {
    let span = if matches!(piece.shape, Shape::Disc(_)) {
        0.92
    } else {
        0.72
    };
    Figure::drawing(
        figures(piece),
        Rect::from_center_size(Vec2::ZERO, Vec2::splat(span)),
        size / span,
    )
}

/// Each pencilled digit has its own place in a cell.
pub(crate) fn note_place(digit: u8) -> Vec2 {
    let place = digit.saturating_sub(1);
    (Vec2::new((place % 3).into(), (place / 3).into()) - 1.0) * 0.29
}

/// The colour of a disc.
fn colour(ink: Ink) -> Color {
    match ink {
        Ink::Black => set::BLACK,
        Ink::Plain | Ink::White => set::WHITE,
        Ink::Red => rgb(0xdc3b32),
        Ink::Blue => rgb(0x2f6fd0),
        Ink::Yellow => rgb(0xf7c62f),
        Ink::Green => rgb(0x2e9150),
        Ink::Purple => rgb(0x8a4fc9),
        Ink::Orange => rgb(0xf58b2b),
        Ink::Teal => rgb(0x2cc0c9),
        Ink::Pink => rgb(0xf590c0),
    }
}

fn disc(emblem: Emblem, ink: Ink) -> Vec<Figure> {
    let colour = colour(ink);
    let is_light = colour.luminance() > 0.35;
    // The rim keeps a black disc in sight on a dark ground, and a white one on a light ground.
    let rim = match ink {
        Ink::Black => Paint::themed(|it| {
            blend(
                set::BLACK,
                Color::WHITE,
                if it.is_dark() { 0.55 } else { 0.25 },
            )
        }),
        _ => blend(colour, Color::BLACK, 0.2).into(),
    };
    let mut figures = vec![
        Figure::art(Art::Shadow, 0.98, Color::BLACK.with_alpha(0.4)).moved(Vec2::Y * 0.035),
        Figure::art(Art::Disc, 0.9, rim),
        Figure::art(Art::Disc, 0.85, colour),
        Figure::art(Art::Gloss, 0.85, blend(colour, Color::WHITE, 0.2)),
    ];
    let engraved = match is_light {
        true => blend(colour, Color::BLACK, 0.45),
        false => blend(colour, Color::WHITE, 0.72),
    };
    let (art, size, colour) = match emblem {
        Emblem::Blank => return figures,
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
    figures.push(Figure::art(art, size, colour));
    figures
}

/// A black pin for each exact peg, a white one for each misplaced peg, and a hole for the rest. They
/// have a wooden ground of their own, so that no theme changes which is which.
fn pins(exact: u8, misplaced: u8, of: u8) -> Vec<Figure> {
    let (across, down) = (of.div_ceil(2), of.min(2));
    let pitch = (0.8 / f32::from(across)).min(0.36);
    let size = Vec2::new(across.into(), down.into());
    let wood = blend(set::DARK_SQUARE, set::LIGHT_SQUARE, 0.3);
    let pin = |n: u8| {
        let pin = match n {
            _ if n < exact => Figure::art(Art::Disc, 0.9, set::BLACK),
            _ if n < exact + misplaced => Figure::art(Art::Disc, 0.9, Color::WHITE),
            _ => Figure::art(Art::Disc, 0.3, blend(wood, set::WOOD, 0.4)),
        };
        pin.moved(Vec2::new((n % across).into(), (n / across).into()) - (size - 1.0) / 2.0)
            .scaled(pitch)
    };
    let ground = Figure::rounded(
        Rect::from_center_size(Vec2::ZERO, size * pitch + 0.1),
        0.12,
        wood,
    );
    std::iter::once(ground).chain((0..of).map(pin)).collect()
}
