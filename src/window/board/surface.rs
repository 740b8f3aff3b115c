//! How each kind of board looks with nothing on it.

use bevy::prelude::*;

use super::stroke::square;
use super::{Easel, Motions, Stroke};
use crate::rules::Spot;
use crate::rules::scene::{Accent, Board, Ground};
use crate::window::art::Art;
use crate::window::theme::{blend, set};

impl Easel<'_> {
    fn cells(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.grid.size)
    }

    pub(super) fn surface(&self) -> Vec<Stroke> {
        let plate = |radius, colour| Stroke::rounded(self.grid.border(), radius, colour);
        let inlay = |colour| Stroke::block(self.cells(), colour);
        match self.scene.board {
            Board::Lines => Vec::new(),
            Board::Rack => vec![plate(0.3, set::RACK)],
            Board::Felt => vec![plate(0.22, set::WOOD), inlay(set::FELT)],
            Board::Chequered => vec![plate(0.16, set::WOOD), inlay(set::DARK_SQUARE)],
            Board::Boxed => vec![plate(0.08, self.palette.line), inlay(self.palette.card)],
            Board::Tiles => vec![plate(0.26, self.palette.card)],
            Board::Pegs => vec![plate(0.4, self.palette.card)],
        }
    }

    pub(super) fn ground(&self, spot: Spot, motions: &Motions) -> Vec<Stroke> {
        let (cell, centre, palette) = (self.scene.cell(spot), self.grid.centre(spot), self.palette);
        let tint = |colour, share| blend(palette.card, colour, share);
        let accent = cell.accent.map(|accent| match accent {
            Accent::Selected => tint(palette.accent, 0.26),
            Accent::Same => tint(palette.accent, 0.18),
            Accent::Related => tint(palette.tile, 0.3),
            Accent::Wrong => tint(palette.bad, 0.34),
            Accent::Safe => tint(palette.good, 0.5),
        });
        let tile = |colour| Stroke::rounded(square(centre, 0.92), 0.14, colour);
        let hole = |size, colour| Stroke::art(Art::Disc, centre, size, colour);
        match (self.scene.board, cell.ground) {
            (Board::Rack, _) => vec![hole(0.92, blend(palette.paper, set::RACK, 0.1))],
            (Board::Chequered, Ground::Unused) => {
                vec![Stroke::block(square(centre, 1.0), set::LIGHT_SQUARE)]
            }
            (Board::Boxed, _) => {
                Vec::from_iter(accent.map(|colour| Stroke::block(square(centre, 1.0), colour)))
            }
            (Board::Tiles, Ground::Covered) => vec![tile(accent.unwrap_or(palette.tile))],
            (Board::Tiles, _) => {
                let open = tile(accent.unwrap_or(tint(palette.tile, 0.12)));
                let lid = motions
                    .lid(spot)
                    .map(|left| tile(palette.tile).scaled(centre, Vec2::splat(left)));
                [open].into_iter().chain(lid).collect()
            }
            (Board::Pegs, Ground::Covered) => {
                vec![
                    hole(0.86, palette.tile),
                    Stroke::text("?", centre, 0.5, palette.text),
                ]
            }
            (Board::Pegs, Ground::Plain) => {
                let empty = cell.piece.is_none().then(|| hole(0.34, palette.tile));
                accent.map(tile).into_iter().chain(empty).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn grid_lines(&self) -> Vec<Stroke> {
        let size = self.grid.size;
        // The two ends of each line between cells, and how many cells come before it.
        let down =
            (1..self.scene.columns).map(|n| (n, Vec2::new(n.into(), 0.0), size.with_x(n.into())));
        let across =
            (1..self.scene.rows).map(|n| (n, Vec2::new(0.0, n.into()), size.with_y(n.into())));
        let lines = down.chain(across);
        let rule = |from: Vec2, to: Vec2, width: f32, colour| {
            let thickness = (to - from).normalize().perp().abs() * width / 2.0;
            Stroke::block(Rect::from_corners(from - thickness, to + thickness), colour)
        };
        match self.scene.board {
            Board::Lines => lines
                .map(|(_, from, to)| {
                    Stroke::line(
                        from.move_towards(to, 0.1),
                        to.move_towards(from, 0.1),
                        0.04,
                        self.palette.line,
                    )
                })
                .collect(),
            Board::Felt => lines
                .map(|(_, from, to)| rule(from, to, 0.03, set::FELT_LINE))
                .collect(),
            Board::Boxed => {
                let (heavy, light): (Vec<_>, Vec<_>) = lines.partition(|(n, ..)| n % 3 == 0);
                let light = light
                    .into_iter()
                    .map(|(_, from, to)| rule(from, to, 0.02, self.palette.tile));
                light
                    .chain(
                        heavy
                            .into_iter()
                            .map(|(_, from, to)| rule(from, to, 0.045, self.palette.line)),
                    )
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn numbers(&self) -> Vec<Stroke> {
        let (inset, size, colour) = match self.scene.board {
            Board::Lines => (0.36, 0.1, self.palette.quiet_text),
            _ => (0.37, 0.17, set::LETTERING),
        };
        let numbered = self
            .scene
            .spots()
            .filter(|&spot| self.scene.cell(spot).numbered);
        let mut numbers: Vec<_> = numbered
            .map(|spot| {
                Stroke::text(
                    &self.scene.cell(spot).name,
                    self.grid.centre(spot) - inset,
                    size,
                    colour,
                )
            })
            .collect();

        let y = match self.scene.board {
            Board::Rack => self.grid.size.y + 0.17,
            Board::Felt => -0.21,
            _ => return numbers,
        };
        for (column, label) in (0..).zip(&self.scene.column_labels) {
            numbers.push(Stroke::text(
                label,
                self.grid.centre(Spot::new(0, column)).with_y(y),
                0.25,
                colour,
            ));
        }
        for (row, label) in (0..).zip(&self.scene.row_labels) {
            numbers.push(Stroke::text(
                label,
                self.grid.centre(Spot::new(row, 0)).with_x(y),
                0.25,
                colour,
            ));
        }
        numbers
    }

    pub(super) fn front(&self) -> Vec<Stroke> {
        if self.scene.board != Board::Rack {
            return Vec::new();
        }
        let rim = Rect::new(
            0.14,
            self.grid.border().min.y,
            self.grid.size.x - 0.14,
            0.02,
        );
        let holes = self
            .scene
            .spots()
            .map(|spot| Stroke::art(Art::Hole, self.grid.centre(spot), 1.0, set::RACK));
        holes.chain([Stroke::block(rim, set::RACK)]).collect()
    }
}
