//! The value of each move, or the chance of a mine, written on the board.

use bevy::prelude::*;

use super::painter::Painter;
use super::{Badge, Easel, OnShow, Stroke, piece_strokes};
use crate::rules::scene::Board;
use crate::rules::{Gesture, Spot};
use crate::window::art::Art;
use crate::window::coach::{Annotations, Tone};

pub(super) fn spawn_badges(show: OnShow, notes: Res<Annotations>, mut painter: Painter) {
    let easel = show.easel();
    let badges = notes
        .figures
        .iter()
        .map(|figure| easel.badge(&figure.path, &figure.text, figure.tone));
    painter.paint::<Badge>(badges);
}

impl Easel<'_> {
    /// The peg that a digit stands for, small enough to leave the player's own in sight.
    fn small_peg(&self, digit: &str, centre: Vec2) -> Vec<Stroke> {
        let key = digit.parse().ok().map(Gesture::Key);
        let tool = self.scene.tools.iter().find(|it| Some(it.gesture) == key);
        let peg = tool.and_then(|tool| tool.piece).into_iter();
        peg.flat_map(|peg| piece_strokes(peg, centre, self.palette))
            .map(|stroke| stroke.scaled(centre, Vec2::splat(0.58)))
            .collect()
    }

    fn badge(&self, path: &[Spot], text: &str, tone: Tone) -> Vec<Stroke> {
        let centre = match path {
            [] => return Vec::new(),
            [only] => self.grid.centre(*only),
            // Two pieces may go to one square, so the badge stays on the way there.
            [.., from, to] => self.grid.centre(*from).lerp(self.grid.centre(*to), 0.68),
        };
        let size = match self.scene.board {
            Board::Lines => 0.12,
            Board::Tiles => return vec![Stroke::text(text, centre, 0.36, self.palette.text)],
            Board::Pegs => return self.small_peg(text, centre),
            Board::Chequered => 0.19,
            _ => 0.23,
        };
        let palette = self.mark_palette();
        if self.scene.board == Board::Rack {
            return vec![
                Stroke::art(Art::Disc, centre, 0.76, tone.colour(palette)),
                Stroke::text(text.replace(' ', "\n"), centre, 0.21, palette.paper),
            ];
        }
        let pill = Vec2::new(text.chars().count() as f32 * 0.56 + 0.9, 1.55) * size;
        vec![
            Stroke::rounded(
                Rect::from_center_size(centre, pill),
                pill.y / 2.0,
                tone.colour(palette),
            ),
            Stroke::text(text, centre, size, palette.paper),
        ]
    }
}
