//! The bar above the board: the way to the menu, the status, and the sound.

use bevy::prelude::*;

use super::View;
use super::bottom_bar::WIDEST;
use super::kit::{BODY, BUTTON, LARGE, SMALL};
use super::widget::{Widget, column, image, paragraph, row, text};
use crate::rules::Side;
use crate::window::action::Action;
use crate::window::art::Art;
use crate::window::layout::BAR;
use crate::window::state::{Dialog, Screen};

impl View<'_> {
    pub(super) fn top_bar(&self) -> Widget {
        let mute = match self.preferences.muted {
            true => self.icon(Action::ToggleMute, Art::Muted, "Turn sound on (M)"),
            false => self.icon(Action::ToggleMute, Art::Sound, "Mute (M)"),
        };
        let gauge = self.gauge();
        // Equal ends keep the status in the middle, where there is room for that.
        let least = if self.is_narrow() { 0.0 } else { 3.6 * BUTTON };
        let end = |parts: Vec<Widget>, justify| {
            row(0.0, parts)
                .with(|node| (node.min_width, node.justify_content) = (px(least), justify))
        };
        let parts = [
            end(
                vec![
                    self.icon(Action::Go(Screen::Menu), Art::Games, "All games (Esc)"),
                    gauge,
                ],
                JustifyContent::Start,
            ),
            self.status_lines().grow(),
            end(
                vec![
                    mute,
                    self.icon(Action::Open(Dialog::More), Art::More, "More"),
                ],
                JustifyContent::End,
            ),
        ];
        row(4.0, parts)
            .padded(8.0, 0.0)
            .at(Rect::new(0.0, 0.0, self.layout.room().x, BAR))
            .solid()
    }

    fn status_lines(&self) -> Widget {
        let piece = self.status.piece.map(|piece| self.piece(piece, 19.0));
        // A letter is about half as wide as the font is high.
        let is_crowded = self.is_narrow()
            && (self.sitting.scene().tally.is_some() || self.table().kind().is_puzzle());
        let room = if is_crowded { 140.0 } else { 250.0 };
        let size = (room / (0.5 * self.status.headline.chars().count() as f32)).clamp(SMALL, LARGE);
        let headline = text(&self.status.headline, size, self.palette.text);
        let short_notice = self.notice.text().filter(|_| !self.notice.is_long());
        let (detail, colour) = match (short_notice, &self.hovered.1) {
            (Some(notice), _) if self.notice.is_bad_news() => (notice, self.palette.bad),
            (Some(notice), _) => (notice, self.palette.accent),
            _ if self.coach.is_busy() => ("Working it out…", self.palette.accent),
            (None, Some(tip)) => (tip.as_str(), self.palette.quiet_text),
            (None, None) => (self.status.detail.as_str(), self.palette.quiet_text),
        };
        let lines = [
            row(7.0, piece.into_iter().chain([headline])),
            paragraph(detail, SMALL, colour, Justify::Center),
        ];
        column(0.0, lines).centred()
    }

    /// What must stay in view in this game: the count of discs, or the time.
    fn gauge(&self) -> Widget {
        let kind = self.table().kind();
        if let (Some(tally), Some(sides)) = (self.sitting.scene().tally, kind.sides()) {
            let count = |side: Side| {
                row(
                    3.0,
                    [
                        self.piece(sides[side].piece, 18.0),
                        text(tally[side], BODY + 2.0, self.palette.text),
                    ],
                )
            };
            return row(8.0, Side::BOTH.map(count))
                .padded(4.0, 0.0)
                .with(|node| node.width = px(100));
        }
        if !kind.is_puzzle() {
            return Widget::default();
        }
        let seconds = self.table().record().clock_ms / 1000;
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        let face = [
            image(Art::Pause, 16.0, self.palette.quiet_text),
            text(time, BODY, self.palette.text),
        ];
        let timer = self
            .plate(Action::Open(Dialog::Paused), "Pause (T)", face)
            .filled(self.palette.paper);
        timer
            .padded(6.0, 0.0)
            .with(|node| node.min_width = px(72))
            .tipped("Pause (T)")
    }

    /// A hint or a warning, on a card over the status. It repeats the count of discs that it covers.
    pub(super) fn long_notice(&self) -> Option<Widget> {
        let words = self.notice.text().filter(|_| self.notice.is_long())?;
        let edge = if self.notice.is_bad_news() {
            self.palette.bad
        } else {
            self.palette.accent
        };
        // It covers both ends of the bar or neither.
        let width = match self.layout.room().x {
            room @ ..900.0 => room - 12.0,
            room => (room - 8.0 * BUTTON).min(WIDEST),
        };
        let is_covered = self.layout.room().x - width < BUTTON;
        let count = self
            .sitting
            .scene()
            .tally
            .filter(|_| is_covered)
            .map(|_| self.gauge());
        let parts = [
            count.unwrap_or_default(),
            paragraph(words, BODY - 1.0, self.palette.text, Justify::Left).grow(),
            self.icon(Action::Dismiss, Art::Close, "Close (Esc)"),
        ];
        let card = self.card(0.0, [row(4.0, parts)]).outlined(1.5, edge);
        Some(card.with(|node| {
            node.padding = UiRect::new(px(10), px(4), px(3), px(3));
            (node.position_type, node.top, node.width) = (PositionType::Absolute, px(5), px(width));
            node.left = px((self.layout.room().x - width) / 2.0);
        }))
    }
}
