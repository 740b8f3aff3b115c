//! The list of moves.

use bevy::prelude::*;

use super::View;
use super::kit::{BUTTON, SMALL};
use super::widget::{Scroll, Widget, row, spring, text};
use crate::coach::Mark;
use crate::window::action::Action;
use crate::window::art::Art;
use crate::window::layout::Dock;
use crate::window::state::Panel;

/// The room that one move takes, its gap included.
const MOVE: Vec2 = Vec2::new(96.0, 28.0);
pub(super) const PADDING: f32 = 10.0;

impl View<'_> {
    /// The card that fills a dock, and the room inside it.
    pub(super) fn dock_card(&self, dock: Dock, parts: impl FnOnce(Vec2) -> Vec<Widget>) -> Widget {
        let size = (dock.area.size() - Vec2::new(16.0, 4.0))
            .min(Vec2::new(super::bottom_bar::WIDEST, 600.0));
        let card = self
            .card(4.0, parts(size - 2.0 * PADDING))
            .padded(PADDING, PADDING);
        card.at(Rect::from_center_size(dock.area.center(), size))
    }

    pub(super) fn moves_panel(&self, dock: Dock) -> Widget {
        self.dock_card(dock, |room| {
            let close = self.icon(Action::Toggle(Panel::Moves), Art::Close, "Close (L)");
            let footer = row(0.0, self.stepper().into_iter().chain([spring(), close]));
            vec![
                self.move_list(room - Vec2::Y * (BUTTON + 4.0)),
                spring(),
                footer,
            ]
        })
    }

    /// As many moves as fit, round the cursor.
    pub(super) fn move_list(&self, room: Vec2) -> Widget {
        let (table, steps) = (self.table(), self.table().line().steps());
        if steps.is_empty() {
            return self.aside("No moves yet.");
        }
        // An even number of columns keeps each side's moves under one another.
        let across = ((room.x / MOVE.x) as usize / 2).max(1) * 2;
        let down = ((room.y / MOVE.y) as usize).max(1);
        let last_start = steps.len().div_ceil(across).saturating_sub(down);
        let first = (table.cursor().saturating_sub(1) / across)
            .saturating_sub(down / 2)
            .min(last_start)
            * across;
        let entry = |ply: usize| {
            let mark = self
                .study
                .review
                .as_ref()
                .and_then(|review| review.moves.get(ply))
                .map(|judged| judged.mark);
            let words = format!("{}{}", steps[ply].mv, mark.map_or("", Mark::symbol));
            let face = [
                text(format!("{}.", ply + 1), SMALL, self.palette.quiet_text),
                text(
                    &words,
                    SMALL + 1.0,
                    mark.filter(|mark| mark.is_bad())
                        .map_or(self.palette.text, |mark| self.mark_colour(mark)),
                ),
            ];
            let entry = row(5.0, face)
                .padded(8.0, 0.0)
                .rounded(7.0)
                .clipped()
                .sized((room.x / across as f32).floor() - 1.0, MOVE.y);
            let entry = entry.does(Action::Seek(ply + 1), format!("Move {}: {words}", ply + 1));
            self.lit(entry, table.cursor() == ply + 1).unfocusable()
        };
        row(
            0.0,
            (first..steps.len().min(first + across * down)).map(entry),
        )
        .wrapping()
    }

    pub(super) fn mark_colour(&self, mark: Mark) -> Color {
        match mark {
            Mark::Best | Mark::Good => self.palette.good,
            Mark::Inaccuracy => self.palette.doubtful,
            Mark::Mistake | Mark::Blunder => self.palette.bad,
        }
    }

    /// Buttons to the start, one move back, one move on, and to the end.
    pub(super) fn stepper(&self) -> [Widget; 4] {
        let (at, end) = (self.table().cursor(), self.table().line().steps().len());
        let step = |ply, art, tip| {
            let button = self.icon(Action::Seek(ply), art, tip).sized(34.0, BUTTON);
            self.enabled(button, ply != at)
        };
        [
            step(0, Art::First, "To the start (Home)"),
            step(at.saturating_sub(1), Art::Back, "One move back (Page Up)").scrolls(Scroll::Back),
            step(end.min(at + 1), Art::On, "One move on (Page Down)").scrolls(Scroll::On),
            step(end, Art::Last, "To the end (End)"),
        ]
    }
}
