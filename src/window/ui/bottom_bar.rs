//! The bar below the board: who plays, and what can be done with the game.

use bevy::prelude::*;

use super::View;
use super::kit::BODY;
use super::widget::{Widget, paragraph, row, spring};
use crate::rules::Side;
use crate::table::{Awaiting, Seat};
use crate::window::action::Action;
use crate::window::art::Art;
use crate::window::layout::BAR;
use crate::window::room::{Room, Wish};
use crate::window::state::{Dialog, Panel};

/// The most that the bar's contents spread, so that they stay near the board in a wide window.
pub(super) const WIDEST: f32 = 760.0;

impl View<'_> {
    pub(super) fn bottom_bar(&self) -> Widget {
        let parts = match &self.rooms.current {
            Some(room) => self.friend_controls(room),
            None => [
                self.pickers(),
                vec![spring(), row(0.0, self.game_controls())],
            ]
            .concat(),
        };
        let room = self.layout.room();
        let margin = ((room.x - WIDEST) / 2.0).max(0.0) + 8.0;
        row(6.0, parts)
            .padded(margin, 0.0)
            .at(Rect::new(0.0, room.y - BAR, room.x, room.y))
            .solid()
    }

    fn pickers(&self) -> Vec<Widget> {
        let (kind, choices) = (self.table().kind(), self.table().choices());
        let open = Action::Open;
        if kind.is_puzzle() {
            let level = choices
                .level
                .map_or("Custom".into(), |level| level.to_string());
            let mode = kind
                .mode(choices.mode.as_deref())
                .map_or("", |mode| mode.title);
            return vec![
                self.picker(open(Dialog::Opponent), &level, "Level (O)"),
                self.picker(open(Dialog::Variant), mode, "Mode (S)"),
            ];
        }
        let opponent = match choices.computer() {
            Some(level) if self.is_narrow() => level.to_string(),
            Some(level) => format!("vs {level}"),
            None if choices.seats.contains(&Seat::Remote) => "Friend".into(),
            None => "Two players".into(),
        };
        let starter = choices
            .computer()
            .and(choices.lone_human())
            .map(|side| match side {
                Side::First => "You start",
                Side::Second if self.is_narrow() => "It starts",
                Side::Second => "Computer starts",
            });
        let invite = (self.rooms.is_offered && !self.is_narrow() && !self.is_showing_the_end())
            .then(|| self.button(Action::Friend(Wish::Invite), "Invite"));
        let pickers = [
            Some(self.picker(open(Dialog::Opponent), &opponent, "Opponent (O)")),
            starter.map(|starter| self.picker(open(Dialog::Variant), starter, "Who starts (S)")),
            invite.map(|invite| invite.tipped("Play a friend by link (I)")),
        ];
        pickers.into_iter().flatten().collect()
    }

    fn is_showing_the_end(&self) -> bool {
        matches!(self.table().awaiting(), Awaiting::Over(_)) && *self.panel != Panel::Review
    }

    fn game_controls(&self) -> Vec<Widget> {
        let table = self.table();
        let (is_duel, is_wide) = (!table.kind().is_puzzle(), !self.is_narrow());
        let undo = Some(self.enabled(
            self.icon(Action::Undo, Art::Undo, "Undo (U)"),
            self.sitting.can_undo(),
        ));
        let new_game = self.icon(Action::NewGame, Art::Again, "New game (N)");
        let controls = if self.is_showing_the_end() {
            let again = if is_wide {
                self.button(Action::NewGame, "Play again")
            } else {
                new_game
            };
            vec![
                undo,
                is_duel.then(|| self.review_button()),
                Some(self.primary(again)),
            ]
        } else {
            let redo = self.icon(Action::Redo, Art::Redo, "Redo (Y)");
            let hint = self.icon(Action::Hint, Art::Hint, "Hint (H)");
            let analysis = self.icon(
                Action::ToggleAnalysis,
                Art::Analysis,
                "Show the value of every move (A)",
            );
            vec![
                undo,
                Some(self.enabled(redo, table.redo_target().is_some())),
                Some(self.enabled(hint, !table.position().status().is_over())),
                (is_duel && is_wide).then(|| self.lit(analysis, self.coach.is_analysing)),
                Some(new_game),
            ]
        };
        controls.into_iter().flatten().collect()
    }

    fn review_button(&self) -> Widget {
        let button = self.button(Action::Toggle(Panel::Review), "Review");
        button
            .with(|node| node.margin = UiRect::horizontal(px(6)))
            .tipped("See where the game turned (R)")
    }

    fn friend_controls(&self, room: &Room) -> Vec<Widget> {
        let buttons = room
            .buttons
            .iter()
            .map(|(label, action)| self.button(action.clone(), label));
        if let Some(question) = &room.question {
            let question = paragraph(question, BODY, self.palette.accent, Justify::Left).grow();
            return [question].into_iter().chain(buttons).collect();
        }
        let review = self.table().outcome().map(|_| self.review_button());
        let link = self.button(Action::Open(Dialog::Invite), "Link");
        [link, spring()]
            .into_iter()
            .chain(buttons)
            .chain(review)
            .collect()
    }
}
