//! What opens in front of a screen.

use bevy::prelude::*;

use super::View;
use super::bottom_bar::WIDEST;
use super::kit::LARGE;
use super::widget::{Widget, column, row, spring, text};
use crate::window::action::Action;
use crate::window::art::Art;
use crate::window::coach::help_is_allowed;
use crate::window::layout::BAR;
use crate::window::room::Wish;
use crate::window::state::{Dialog, Panel, Screen};

impl View<'_> {
    pub(super) fn dialog(&self, dialog: Dialog) -> Widget {
        let margin = ((self.layout.room().x - WIDEST) / 2.0).max(0.0) + 8.0;
        let above_bar = |items, left: f32| {
            self.popup(items)
                .with(|node| (node.left, node.bottom) = (px(margin + left), px(BAR - 2.0)))
        };
        let dim = Color::BLACK.with_alpha(0.55);
        let (card, backdrop) = match dialog {
            Dialog::Opponent => (above_bar(self.opponents(), 0.0), Color::NONE),
            Dialog::Variant => (above_bar(self.variants(), 110.0), Color::NONE),
            Dialog::More => (
                self.popup(self.more())
                    .with(|node| (node.right, node.top) = (px(8), px(BAR - 4.0))),
                Color::NONE,
            ),
            Dialog::Help => (self.help(), dim),
            Dialog::Settings => (self.settings(), dim),
            Dialog::Invite => (self.invitation(), dim),
            Dialog::Entry(field) => (self.entry_box(field), dim),
            Dialog::Resign => {
                let buttons = [
                    spring(),
                    self.button(Action::Back, "Play on"),
                    self.primary(self.button(Action::Friend(Wish::Resign), "Resign")),
                ];
                (self.sheet("Resign this game?", [row(8.0, buttons)]), dim)
            }
            // The puzzle is hidden while its clock stands still.
            Dialog::Paused => {
                let parts = [
                    text("Paused", LARGE + 8.0, self.palette.text),
                    self.primary(self.button(Action::Back, "Go on")),
                ];
                (column(16.0, parts).centred(), self.palette.paper)
            }
        };
        row(0.0, [card])
            .centred()
            .at(self.whole_window())
            .filled(backdrop)
            .modal()
    }

    fn popup(&self, items: Vec<Widget>) -> Widget {
        self.card(1.0, items)
            .padded(6.0, 6.0)
            .with(|node| (node.position_type, node.min_width) = (PositionType::Absolute, px(200)))
    }

    /// A card in the middle of the window, with a title and a way to close it.
    pub(super) fn sheet(&self, title: &str, parts: impl IntoIterator<Item = Widget>) -> Widget {
        let close = self
            .icon(Action::Back, Art::Close, "Close (Esc)")
            .sized(32.0, 32.0);
        let header = row(
            0.0,
            [text(title, LARGE, self.palette.text), spring(), close],
        );
        let width = (self.layout.room().x - 20.0).min(480.0);
        self.card(10.0, [header].into_iter().chain(parts))
            .padded(18.0, 16.0)
            .with(|node| node.width = px(width))
    }

    fn more(&self) -> Vec<Widget> {
        let is_duel = !self.table().kind().is_puzzle();
        let can_study = is_duel && help_is_allowed(self.table());
        let position = if is_duel {
            "Copy position"
        } else {
            "Copy puzzle code"
        };
        let items = [
            (true, Action::Toggle(Panel::Moves), "List of moves", "L"),
            (
                can_study,
                Action::ToggleAnalysis,
                "Value of every move",
                "A",
            ),
            (can_study, Action::Toggle(Panel::Review), "Review", "R"),
            (true, Action::CopyGame, "Copy game", "Ctrl+C"),
            (true, Action::CopyPosition, position, "Ctrl+Shift+C"),
            (true, Action::Paste, "Paste", "Ctrl+V"),
            (true, Action::Export, "Export to a file", "Ctrl+S"),
            (true, Action::Go(Screen::History), "History", ""),
            (true, Action::Open(Dialog::Settings), "Settings", ""),
            (true, Action::Open(Dialog::Help), "Rules and keys", "?"),
        ];
        let offered = items.into_iter().filter(|(is_offered, ..)| *is_offered);
        offered
            .map(|(_, action, label, key)| self.item(action, label, key))
            .collect()
    }
}
