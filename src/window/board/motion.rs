//! Animation. It is worked out from the difference between two scenes, so no game describes its own.

use std::collections::HashMap;
use std::f32::consts::PI;

use bevy::prelude::*;

use super::piece::{note_strokes, piece_strokes};
use super::{Easel, Stroke};
use crate::games::Step;
use crate::rules::scene::{Board, Ground, Piece};
use crate::rules::{Scene, Spot};
use crate::window::input::Pointer;
use crate::window::layout::Layout;
use crate::window::preferences::Preferences;
use crate::window::sitting::{Occurred, Sitting};
use crate::window::wake::Awake;

/// Durations, in seconds.
const ARRIVE: f32 = 0.22;
const HOP: f32 = 0.2;
const TURN_OVER: f32 = 0.24;
const RIPPLE: f32 = 0.05;
const REFUSE: f32 = 0.45;
const STRIKE: f32 = 0.3;

#[derive(Clone, Debug)]
enum Way {
    Grow,
    Fall,
    Hop(Vec<Spot>),
    TurnOver(Piece),
    Leave(Piece),
}

#[derive(Clone, Copy, Debug)]
struct Span {
    start: f32,
    length: f32,
}

/// Everything that is under way.
#[derive(Resource, Default)]
pub(in crate::window) struct Motions {
    /// Seconds since the board was last still.
    now: f32,
    /// The scene that the motions lead to.
    shown: Scene,
    pieces: HashMap<Spot, (Way, Span)>,
    lids: HashMap<Spot, Span>,
    refusal: Option<(Spot, Span)>,
    strike: Option<Span>,
    /// The piece that the pointer has picked up, and where it is.
    carried: Option<(Spot, Vec2)>,
}

/// How long after a move its piece comes to rest.
pub(in crate::window) fn landing_time(board: Board, step: &Step) -> f32 {
    match (board, step.path.as_slice()) {
        (Board::Rack, [to]) => 0.15 + 0.028 * f32::from(to.row),
        (Board::Chequered, [_, hops @ ..]) => HOP * hops.len() as f32,
        _ => 0.0,
    }
}

pub(super) fn start_motions(
    mut motions: ResMut<Motions>,
    mut occurred: MessageReader<Occurred>,
    mut awake: ResMut<Awake>,
    (sitting, layout, pointer): (Res<Sitting>, Res<Layout>, Res<Pointer>),
    (time, preferences): (Res<Time>, Res<Preferences>),
) {
    motions.advance(time.delta_secs());
    let mut step = None;
    for occurrence in occurred.read() {
        match occurrence {
            Occurred::Moved(moved) => step = Some(moved),
            Occurred::Opened => *motions = Motions::default(),
            Occurred::Refused(Some(spot)) => {
                motions.refusal = Some((*spot, motions.span(0.0, REFUSE)))
            }
            _ => {}
        }
    }
    if motions.shown != *sitting.scene() {
        let before = std::mem::replace(&mut motions.shown, sitting.scene().clone());
        let same_grid =
            (before.rows, before.columns) == (motions.shown.rows, motions.shown.columns);
        if same_grid && !preferences.reduced_motion {
            motions.lead_from(&before, step);
        }
    }
    let held = sitting.hand().touched.first().copied();
    motions.carried = held.zip(pointer.dragging().map(|position| layout.to_grid(position)));
    if motions.is_moving() {
        awake.next_frame();
    }
}

impl Motions {
    fn span(&self, delay: f32, length: f32) -> Span {
        Span {
            start: self.now + delay,
            length,
        }
    }

    /// From 0 before it starts to 1 once it is over.
    fn progress(&self, span: Span) -> f32 {
        ((self.now - span.start) / span.length).clamp(0.0, 1.0)
    }

    fn advance(&mut self, seconds: f32) {
        self.now = if self.is_moving() {
            self.now + seconds
        } else {
            0.0
        };
        let now = self.now;
        let is_running = |span: &Span| now < span.start + span.length;
        self.pieces.retain(|_, (_, span)| is_running(span));
        self.lids.retain(|_, span| is_running(span));
        self.refusal.take_if(|(_, span)| !is_running(span));
        self.strike.take_if(|span| !is_running(span));
    }

    pub(in crate::window) fn is_moving(&self) -> bool {
        !self.pieces.is_empty()
            || !self.lids.is_empty()
            || self.refusal.is_some()
            || self.strike.is_some()
    }

    fn lead_from(&mut self, before: &Scene, step: Option<&Step>) {
        let after = std::mem::take(&mut self.shown);
        let path = step.map_or(&[][..], |step| &step.path);
        let landing = step.map_or(0.0, |step| landing_time(after.board, step));
        let away = |from: &Spot, to: Spot| {
            from.row
                .abs_diff(to.row)
                .max(from.column.abs_diff(to.column))
        };
        // Elsewhere a path of several cells is a row that was filled, and nothing travels along it.
        let is_journey = after.board == Board::Chequered && path.len() > 1;
        let is_carried = self.carried.is_some() && path.len() == 2;

        for spot in after.spots() {
            let (old, new) = (before.cell(spot), after.cell(spot));
            let distance = path.last().map_or(0.0, |to| f32::from(away(to, spot)));
            let is_uncovered = old.ground == Ground::Covered && new.ground != Ground::Covered;
            let wait = if is_uncovered {
                (distance * RIPPLE / 2.0).min(0.3)
            } else {
                0.0
            };
            if is_uncovered {
                self.lids.insert(spot, self.span(wait, ARRIVE * 0.7));
            }
            let motion = match (old.piece, new.piece) {
                _ if is_journey && path.last() == Some(&spot) => {
                    (!is_carried).then(|| (Way::Hop(path.to_vec()), self.span(0.0, landing)))
                }
                (old, new) if old == new => continue,
                (_, None) if is_journey && path[0] == spot => None,
                (Some(piece), None) => {
                    // A piece that is jumped goes as the jumper passes over it.
                    let hop = path
                        .windows(2)
                        .position(|hop| hop.iter().all(|end| away(end, spot) == 1));
                    let wait = hop.map_or(0.0, |hop| (hop as f32 + 0.5) * HOP);
                    Some((Way::Leave(piece), self.span(wait, ARRIVE * 0.7)))
                }
                (None, _) if after.board == Board::Rack && path == [spot] => {
                    Some((Way::Fall, self.span(0.0, landing)))
                }
                (Some(piece), _) if after.board == Board::Felt => Some((
                    Way::TurnOver(piece),
                    self.span(distance * RIPPLE, TURN_OVER),
                )),
                _ => Some((Way::Grow, self.span(wait, ARRIVE))),
            };
            self.pieces.remove(&spot);
            self.pieces.extend(motion.map(|motion| (spot, motion)));
        }
        if before.winning_lines.is_empty() && !after.winning_lines.is_empty() {
            self.strike = Some(self.span(landing.max(ARRIVE * 0.7), STRIKE));
        }
        self.shown = after;
    }

    /// How much is left of the lid of a tile that is opening.
    pub(super) fn lid(&self, spot: Spot) -> Option<f32> {
        self.lids.get(&spot).map(|&span| 1.0 - self.progress(span))
    }

    /// How much of the winning line is drawn.
    pub(super) fn struck(&self) -> f32 {
        self.strike.map_or(1.0, |span| {
            EaseFunction::CubicOut.sample_clamped(self.progress(span))
        })
    }

    /// The cell of a refused move, and how far the refusal has faded.
    pub(super) fn refusal(&self) -> Option<(Spot, f32)> {
        self.refusal.map(|(spot, span)| (spot, self.progress(span)))
    }

    /// Whether the piece in a cell has come to rest.
    pub(super) fn is_settled(&self, spot: Spot) -> bool {
        !matches!(self.pieces.get(&spot), Some((Way::Fall | Way::Hop(_), _)))
    }
}

impl Easel<'_> {
    /// What a cell holds, as it looks at this moment.
    pub(super) fn pieces_at(&self, spot: Spot, motions: &Motions) -> Vec<Stroke> {
        let (cell, rest) = (self.scene.cell(spot), self.grid.centre(spot));
        let (mut piece, mut centre, mut scale) = (cell.piece, rest, Vec2::ONE);
        if let Some((way, span)) = motions.pieces.get(&spot) {
            let done = motions.progress(*span);
            match way {
                Way::Grow => scale *= EaseFunction::BackOut.sample_clamped(done),
                Way::Fall => centre.y = super::marks::ABOVE_RACK.lerp(rest.y, done * done),
                Way::Leave(old) => (piece, scale) = (Some(*old), scale * (1.0 - done)),
                Way::TurnOver(old) => {
                    piece = if done < 0.5 { Some(*old) } else { piece };
                    scale.x = (done * PI).cos().abs();
                }
                Way::Hop(path) => {
                    let hops = done * (path.len() - 1) as f32;
                    let hop = (hops as usize).min(path.len() - 2);
                    let along = EaseFunction::SmoothStep.sample_clamped(hops - hop as f32);
                    centre = self
                        .grid
                        .centre(path[hop])
                        .lerp(self.grid.centre(path[hop + 1]), along);
                    scale *= 1.0 + 0.12 * (along * PI).sin();
                }
            }
        }
        if let Some((_, position)) = motions.carried.filter(|&(held, _)| held == spot) {
            (centre, scale) = (position, Vec2::splat(1.08));
        }
        let Some(piece) = piece else {
            return note_strokes(&cell.notes, rest, self.palette);
        };
        if self.scene.board == Board::Chequered {
            // It leaves the square's number in sight.
            scale *= 0.88;
        }
        let lifted = centre != rest;
        let strokes = piece_strokes(piece, centre, self.palette).into_iter();
        strokes
            .map(|stroke| Stroke {
                lifted,
                ..stroke.scaled(centre, scale)
            })
            .collect()
    }
}
