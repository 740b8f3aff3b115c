//! The rules of the game on the table, and the keys.

use bevy::prelude::*;

use super::View;
use super::kit::SMALL;
use super::widget::{Widget, column, paragraph, row, text};

/// Each key, what it does, and whether that holds for games for two, for puzzles, or for both.
const KEYS: &[(&str, &str, Option<bool>)] = &[
    ("N", "New game", None),
    ("U, Y", "Undo, redo", None),
    ("H", "Hint", None),
    ("A", "Value of every move", Some(false)),
    ("R", "Review", Some(false)),
    ("L", "List of moves", None),
    ("O, S", "Opponent, who starts", Some(false)),
    ("O, S", "Level, mode", Some(true)),
    ("I", "Invite a friend", Some(false)),
    ("T", "Pause", Some(true)),
    ("M", "Mute", None),
    ("Tab", "Next button", None),
    ("Esc", "Back, all games", None),
];

impl View<'_> {
    pub(super) fn help(&self) -> Widget {
        let kind = self.table().kind();
        let keys = KEYS
            .iter()
            .filter(|(.., puzzle)| puzzle.is_none_or(|puzzle| puzzle == kind.is_puzzle()));
        let keys = keys.map(|(key, meaning, _)| {
            let key = text(key, SMALL, self.palette.accent).with(|node| node.width = px(34));
            row(4.0, [key, text(meaning, SMALL, self.palette.text)])
                .with(|node| node.width = percent(50))
        });
        let words = |words| paragraph(words, SMALL + 1.0, self.palette.text, Justify::Left);
        let controls = column(
            2.0,
            [self.aside("How to play"), words(kind.info().controls())],
        );
        self.sheet(
            kind.info().title,
            [
                words(kind.info().rules()),
                controls,
                row(0.0, keys).wrapping().with(|node| node.row_gap = px(3)),
            ],
        )
    }
}
