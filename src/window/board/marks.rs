//! What is drawn on the board for the player's sake: the last move, the preview, and hints.

use bevy::prelude::*;

use super::painter::{Layer, Painter};
use super::stroke::square;
use super::{Easel, Motions, OnShow, Overlay, Stroke, Underlay, piece_strokes};
use crate::rules::scene::{Board, Piece};
use crate::rules::{Hand, Spot};
use crate::table::Awaiting;
use crate::window::art::Art;
use crate::window::coach::{Annotations, Tone};
use crate::window::input::Pointer;
use crate::window::theme::{DARK, LIGHT, Palette, blend, set};
use crate::window::ui::Controls;

/// The height at which a disc waits above a rack.
pub(super) const ABOVE_RACK: f32 = -0.64;

/// The piece that a press would put down.
#[derive(Component, Default)]
pub(in crate::window) struct Preview;

impl Layer for Preview {
    const DEPTH: f32 = 8.0;
}

pub(super) fn spawn_underlays(show: OnShow, notes: Res<Annotations>, mut painter: Painter) {
    let easel = show.easel();
    let mut strokes = easel.last_move_glow();
    if matches!(show.sitting.table().awaiting(), Awaiting::Human(_)) {
        strokes.extend(easel.openings(show.sitting.hand()));
    }
    if easel.scene.board == Board::Lines {
        let evidence = notes.evidence.iter().map(|spot| (spot, Tone::Plain));
        let moves = notes
            .moves
            .iter()
            .filter_map(|(path, tone)| Some((path.last()?, *tone)));
        let tint = |tone| blend(easel.palette.paper, easel.tone(tone), 0.16);
        strokes.extend(
            evidence
                .chain(moves)
                .map(|(&spot, tone)| easel.wash(spot, tint(tone))),
        );
    }
    painter.paint::<Underlay>([strokes]);
}

pub(super) fn spawn_preview(show: OnShow, pointer: Res<Pointer>, mut painter: Painter) {
    let table = show.sitting.table();
    let preview = match (table.awaiting(), table.kind().sides()) {
        (Awaiting::Human(side), Some(sides)) => {
            let aim = pointer.aim(&show.layout, show.sitting.hand());
            let x = pointer
                .hovering()
                .map(|position| show.layout.to_grid(position).x);
            aim.map(|spot| show.easel().preview(sides[side].piece, spot, x))
        }
        _ => None,
    };
    painter.paint::<Preview>(preview);
}

pub(super) fn spawn_overlays(
    show: OnShow,
    pointer: Res<Pointer>,
    notes: Res<Annotations>,
    controls: Controls,
    mut painter: Painter,
) {
    let easel = show.easel();
    let mut strokes = easel.last_move_dot(&show.motions);
    strokes.extend(easel.winning_lines(show.motions.struck()));
    if easel.scene.board != Board::Lines {
        strokes.extend(
            notes
                .evidence
                .iter()
                .map(|&spot| easel.frame(spot, easel.tone(Tone::Doubtful), false)),
        );
    }
    for (path, tone) in &notes.moves {
        strokes.extend(easel.route(path, easel.tone(*tone)));
    }
    // Digits go to the cursor's cell, so there it shows whatever the player used last.
    let shows_cursor =
        easel.scene.board == Board::Boxed || pointer.shows_cursor() && controls.focused().is_none();
    if let Some(cursor) = show.sitting.hand().cursor.filter(|_| shows_cursor) {
        strokes.push(easel.frame(easel.scene.target(cursor), easel.tone(Tone::Plain), true));
    }
    if let Some((spot, faded)) = show.motions.refusal() {
        strokes.extend(easel.refused_cells(spot).map(|spot| {
            easel
                .frame(spot, easel.tone(Tone::Bad), true)
                .faded(1.0 - faded * faded)
        }));
    }
    painter.paint::<Overlay>([strokes]);
}

impl Easel<'_> {
    /// Whether the board has colours of its own, on which the theme's would not show.
    fn is_coloured(&self) -> bool {
        matches!(
            self.scene.board,
            Board::Rack | Board::Felt | Board::Chequered
        )
    }

    pub(super) fn mark_palette(&self) -> &Palette {
        if self.is_coloured() {
            &DARK
        } else {
            self.palette
        }
    }

    fn tone(&self, tone: Tone) -> Color {
        tone.colour(self.mark_palette())
    }

    /// A line round a cell.
    fn frame(&self, spot: Spot, colour: Color, is_bold: bool) -> Stroke {
        let (fine, bold, size) = match self.scene.board {
            Board::Lines => (Art::FineFrame, Art::FineFrame, 0.95),
            Board::Rack => (Art::Circle, Art::BoldCircle, 1.04),
            _ => (Art::Frame, Art::BoldFrame, 1.04),
        };
        Stroke::art(
            if is_bold { bold } else { fine },
            self.grid.centre(spot),
            size,
            colour,
        )
    }

    /// A wash over a cell of a board that is only lines.
    fn wash(&self, spot: Spot, colour: Color) -> Stroke {
        Stroke::rounded(square(self.grid.centre(spot), 0.9), 0.12, colour)
    }

    fn last_move_glow(&self) -> Vec<Stroke> {
        let glow = |&spot| match self.scene.board {
            Board::Lines => Some(self.wash(spot, self.palette.glow)),
            Board::Chequered => Some(Stroke::block(
                square(self.grid.centre(spot), 1.0),
                blend(set::DARK_SQUARE, set::GOLD, 0.3),
            )),
            _ => None,
        };
        self.scene.last_move.iter().filter_map(glow).collect()
    }

    fn last_move_dot(&self, motions: &Motions) -> Vec<Stroke> {
        let settled = self
            .scene
            .last_move
            .iter()
            .filter(|&&spot| motions.is_settled(spot));
        let dot = |&spot| match self.scene.board {
            Board::Rack => Some(Stroke::art(
                Art::Circle,
                self.grid.centre(spot),
                0.94,
                set::LETTERING,
            )),
            Board::Felt => Some(Stroke::art(
                Art::Disc,
                self.grid.centre(spot),
                0.18,
                LIGHT.bad,
            )),
            _ => None,
        };
        settled.filter_map(dot).collect()
    }

    /// The squares that can be played, or the pieces that can move and where the held one can go.
    fn openings(&self, hand: &Hand) -> Vec<Stroke> {
        let onward = self
            .scene
            .choices
            .iter()
            .filter(|choice| choice.path.starts_with(&hand.touched));
        let next = onward.filter_map(|choice| choice.path.get(hand.touched.len()));
        let mark = |art, spot: &Spot, size, colour| {
            Stroke::art(art, self.grid.centre(*spot), size, colour)
        };
        match self.scene.board {
            Board::Felt => next
                .map(|spot| mark(Art::Disc, spot, 0.26, blend(set::FELT, Color::WHITE, 0.42)))
                .collect(),
            Board::Chequered if hand.touched.is_empty() => next
                .map(|spot| mark(Art::Disc, spot, 0.92, set::GOLD))
                .collect(),
            Board::Chequered => {
                let mut strokes = vec![mark(Art::Disc, &hand.touched[0], 0.98, set::GOLD)];
                if hand.touched.len() > 1 {
                    strokes.extend(self.route(&hand.touched, set::GOLD));
                }
                strokes.extend(next.map(|spot| mark(Art::Disc, spot, 0.36, set::GOLD)));
                strokes
            }
            _ => Vec::new(),
        }
    }

    fn preview(&self, piece: Piece, aim: Spot, pointer_x: Option<f32>) -> Vec<Stroke> {
        let spot = self.scene.target(aim);
        let centre = self.grid.centre(spot);
        if self.scene.board == Board::Rack {
            // It leans towards the pointer, but never leaves the column that a press would pick.
            let x = pointer_x.map_or(centre.x, |x| centre.x.lerp(x, 0.35));
            return piece_strokes(piece, Vec2::new(x, ABOVE_RACK), self.palette);
        }
        if !self
            .scene
            .choices
            .iter()
            .any(|choice| choice.path == [spot])
        {
            return Vec::new();
        }
        let ground = if self.is_coloured() {
            set::FELT
        } else {
            self.palette.paper
        };
        let ghost = |stroke: Stroke| Stroke {
            colour: blend(
                ground,
                stroke.colour,
                if self.is_coloured() { 0.55 } else { 0.3 },
            ),
            ..stroke
        };
        let solid = piece_strokes(piece, centre, self.palette)
            .into_iter()
            .filter(|stroke| stroke.colour.is_fully_opaque());
        solid.map(ghost).collect()
    }

    fn winning_lines(&self, drawn: f32) -> Vec<Stroke> {
        let (width, overshoot, colour) = match self.scene.board {
            Board::Lines => (0.055, 0.33, self.palette.text),
            _ => (0.13, 0.0, set::LETTERING),
        };
        let line = |spots: &Vec<Spot>| {
            let (from, to) = (
                self.grid.centre(*spots.first()?),
                self.grid.centre(*spots.last()?),
            );
            let beyond = (to - from).normalize_or_zero() * overshoot;
            let (from, to) = (from - beyond, to + beyond);
            (drawn > 0.0).then(|| Stroke::line(from, from.lerp(to, drawn), width, colour))
        };
        self.scene.winning_lines.iter().filter_map(line).collect()
    }

    /// A move: a frame round the cell where it ends, and a line along the way there. A row of
    /// pegs has no way, so each of its holes is framed.
    fn route(&self, path: &[Spot], colour: Color) -> Vec<Stroke> {
        if self.scene.board == Board::Pegs {
            return path
                .iter()
                .map(|&hole| self.frame(hole, colour, false))
                .collect();
        }
        let centres: Vec<_> = path.iter().map(|&spot| self.grid.centre(spot)).collect();
        let way = centres
            .windows(2)
            .map(|hop| Stroke::line(hop[0], hop[1], 0.11, colour));
        let end = path.last().map(|&end| self.frame(end, colour, true));
        way.chain(end).collect()
    }

    /// The cell of a refused move, or in a rack its whole column.
    fn refused_cells(&self, refused: Spot) -> impl Iterator<Item = Spot> {
        let whole_column = self.scene.board == Board::Rack;
        self.scene
            .spots()
            .filter(move |&spot| spot == refused || whole_column && spot.column == refused.column)
    }
}
