//! A puzzle's pad of tools.

use bevy::prelude::*;

use super::View;
use super::kit::{LARGE, SMALL};
use super::widget::{Widget, column, row, text};
use crate::rules::Gesture;
use crate::rules::scene::{Shape, Tool};
use crate::window::action::Action;
use crate::window::layout::Dock;

const GAP: f32 = 6.0;

impl View<'_> {
    pub(super) fn tools(&self, dock: Dock) -> Widget {
        let (keys, words): (Vec<_>, Vec<_>) = self
            .sitting
            .scene()
            .tools
            .iter()
            .partition(|tool| tool.piece.is_some() || tool.label.len() == 1);
        let width = dock.area.width() - 16.0;
        let across = if dock.is_beside { 3 } else { keys.len().max(1) } as f32;
        let side = ((width + GAP) / across - GAP).min(52.0).floor();
        let keys = keys
            .into_iter()
            .map(|tool| self.tool(tool).padded(0.0, 0.0).sized(side, side.min(46.0)));
        let words = words.into_iter().map(|tool| self.tool(tool));
        let groups = [row(GAP, keys), row(GAP, words)]
            .into_iter()
            .filter(|group| !group.children.is_empty());
        let groups = groups.map(|group| {
            group
                .wrapping()
                .centred()
                .with(|node| node.width = px(width))
        });
        column(GAP, groups).centred().at(dock.area)
    }

    fn tool(&self, tool: &Tool) -> Widget {
        let action = Action::Board(tool.gesture);
        let button = match tool.piece {
            Some(piece) => {
                let size = if matches!(piece.shape, Shape::Disc(_)) {
                    34.0
                } else {
                    28.0
                };
                let mut face = vec![self.piece(piece, size)];
                if let Gesture::Key(digit @ '1'..='9') = tool.gesture {
                    let key = text(digit, SMALL - 2.0, self.palette.quiet_text);
                    face.push(key.at(Rect::new(3.0, 0.0, 12.0, 14.0)));
                }
                let button = self.plate(action, &tool.label, face);
                button.tipped(&tool.label)
            }
            None if tool.label.len() == 1 => self.plate(
                action,
                &tool.label,
                [text(&tool.label, LARGE + 2.0, self.palette.text)],
            ),
            None => self.button(action, &tool.label),
        };
        self.enabled(
            if tool.lit {
                self.lit(button, true)
            } else {
                button
            },
            tool.enabled,
        )
    }
}
