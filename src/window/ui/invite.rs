//! The link to a room, as text and as a QR code.

use bevy::prelude::*;

use super::View;
use super::kit::BODY;
use super::widget::{Widget, column, paragraph, row, spring};
use crate::window::action::Action;
use crate::window::entry::Field;
use crate::window::room::Wish;
use crate::window::state::Dialog;

/// The clear border that a reader needs, in modules.
const QUIET_ZONE: f32 = 4.0;

impl View<'_> {
    pub(super) fn invitation(&self) -> Widget {
        let Some(room) = &self.rooms.current else {
            return self.sheet("Invite a friend", [self.aside("No room is open.")]);
        };
        let link = paragraph(&room.link, BODY - 1.0, self.palette.accent, Justify::Center);
        let advice = paragraph(
            &room.advice,
            BODY - 2.0,
            self.palette.quiet_text,
            Justify::Center,
        );
        let copy = self.primary(self.button(
            Action::CopyLink,
            if self.notice.text() == Some("Link copied.") {
                "Copied"
            } else {
                "Copy link"
            },
        ));
        let name = self.button(Action::Open(Dialog::Entry(Field::Name)), "Your name");
        let buttons = row(
            6.0,
            [
                self.button(Action::Friend(Wish::Leave), "Leave"),
                name,
                spring(),
                copy,
            ],
        );
        self.sheet(
            "Invite a friend",
            [
                column(0.0, [self.qr_code(&room.qr_code)]).centred(),
                link,
                advice,
                buttons,
            ],
        )
    }

    /// Black on white in every theme, and in whole pixels, because that is what cameras read best.
    fn qr_code(&self, modules: &[Vec<bool>]) -> Widget {
        let (span, pixel) = (
            modules.len() as f32 + 2.0 * QUIET_ZONE,
            1.0 / (self.layout.zoom * self.layout.density),
        );
        let size = ((self.layout.room().y - 250.0).min(250.0) / span / pixel)
            .floor()
            .max(1.0)
            * pixel;
        let mut runs = Vec::new();
        for (y, line) in modules.iter().enumerate() {
            let mut x = 0;
            for run in line.chunk_by(|a, b| a == b) {
                let corner = Vec2::new(x as f32, y as f32) + QUIET_ZONE;
                let area = Rect::from_corners(
                    corner * size,
                    (corner + Vec2::new(run.len() as f32, 1.0)) * size,
                );
                runs.extend(run[0].then(|| Widget::default().at(area).filled(Color::BLACK)));
                x += run.len();
            }
        }
        row(0.0, runs)
            .sized(span * size, span * size)
            .rounded(8.0)
            .filled(Color::WHITE)
    }
}
