//! Buttons and cards in the theme's colours.

use bevy::prelude::*;

use super::View;
use super::widget::{Widget, column, drawing, image, paragraph, row, spring, text};
use crate::rules::scene::{Piece, Shape};
use crate::window::action::Action;
use crate::window::art::Art;
use crate::window::board::piece_strokes;
use crate::window::theme::blend;

/// The height of a button.
pub(super) const BUTTON: f32 = 40.0;
/// Font sizes.
pub(super) const LARGE: f32 = 20.0;
pub(super) const BODY: f32 = 15.0;
pub(super) const SMALL: f32 = 13.0;

impl View<'_> {
    pub(super) fn is_narrow(&self) -> bool {
        self.layout.room().x < 590.0
    }

    /// A button with anything on it.
    pub(super) fn plate(
        &self,
        action: Action,
        label: impl ToString,
        face: impl IntoIterator<Item = Widget>,
    ) -> Widget {
        let plate = row(4.0, face)
            .centred()
            .padded(12.0, 0.0)
            .with(|node| node.height = px(BUTTON));
        plate
            .rounded(10.0)
            .filled(self.palette.button)
            .outlined(1.0, self.palette.edge)
            .does(action, label)
    }

    pub(super) fn button(&self, action: Action, label: impl ToString) -> Widget {
        let label = label.to_string();
        self.plate(action, &label, [text(&label, BODY, self.palette.text)])
    }

    /// A button that opens a list of choices.
    pub(super) fn picker(&self, action: Action, label: &str, tip: &str) -> Widget {
        let face = [
            text(label, BODY, self.palette.text),
            image(Art::Down, 16.0, self.palette.quiet_text),
        ];
        let picker = self
            .plate(action, format!("{tip}: {label}"), face)
            .with(|node| node.padding.right = px(8));
        picker.tipped(tip)
    }

    /// `tip` names it, and may end with its key in brackets.
    pub(super) fn icon(&self, action: Action, art: Art, tip: &str) -> Widget {
        let icon = row(0.0, [image(art, 23.0, self.palette.text)])
            .centred()
            .sized(BUTTON, BUTTON)
            .rounded(10.0);
        icon.does(action, tip).tipped(tip)
    }

    /// A wide button in a list, with a note at its end.
    pub(super) fn item(&self, action: Action, label: &str, note: &str) -> Widget {
        let face = [
            text(label, BODY, self.palette.text),
            spring(),
            text(note, SMALL, self.palette.quiet_text),
        ];
        let item = row(10.0, face)
            .padded(12.0, 0.0)
            .rounded(8.0)
            .filled(self.palette.card);
        item.with(|node| node.height = px(36))
            .does(action, format!("{label} {note}").trim())
    }

    /// Marks a switch, or one of a set, as on or off.
    pub(super) fn lit(&self, button: Widget, is_on: bool) -> Widget {
        let button = if is_on { self.primary(button) } else { button };
        button.with_control(|control| control.lit = Some(is_on))
    }

    pub(super) fn primary(&self, button: Widget) -> Widget {
        button.filled(self.palette.accent).inked(self.palette.paper)
    }

    pub(super) fn enabled(&self, button: Widget, is_enabled: bool) -> Widget {
        let faint = blend(self.palette.paper, self.palette.text, 0.3);
        let button = if is_enabled {
            button
        } else {
            button.inked(faint)
        };
        button.with_control(|control| control.enabled = is_enabled)
    }

    pub(super) fn card(&self, gap: f32, children: impl IntoIterator<Item = Widget>) -> Widget {
        let edge = if self.palette.edge == Color::NONE {
            self.palette.tile
        } else {
            self.palette.edge
        };
        column(gap, children)
            .filled(self.palette.card)
            .rounded(14.0)
            .outlined(1.0, edge)
            .solid()
    }

    pub(super) fn prose(&self, words: impl ToString) -> Widget {
        paragraph(words, BODY, self.palette.text, Justify::Left)
    }

    pub(super) fn aside(&self, words: impl ToString) -> Widget {
        paragraph(words, SMALL, self.palette.quiet_text, Justify::Left)
    }

    pub(super) fn piece(&self, piece: Piece, size: f32) -> Widget {
        let span = if matches!(piece.shape, Shape::Disc(_)) {
            0.92
        } else {
            0.72
        };
        let area = Rect::from_center_size(Vec2::ZERO, Vec2::splat(span));
        drawing(
            &piece_strokes(piece, Vec2::ZERO, &self.palette),
            area,
            size / span,
        )
    }
}
