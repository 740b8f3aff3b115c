//! The list of everything that has no button of its own.

use bevy::prelude::*;

use super::spawn_popup;
use crate::rules::message;
use crate::session::Request;
use crate::window::game::{Dialog, Game, Panel, Screen, Transfer, ask, enter, trigger};
use crate::window::screens::Archive;
use crate::window::theme::BAR;
use crate::window::theme::widget::item;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::More), spawn_list);
}

fn spawn_list(mut commands: Commands, game: Res<Game>, archive: Option<Res<Archive>>) {
    let (session, offers) = (&game.session, game.session.game().kind().offers());
    let place = Node {
        right: px(8),
        top: px(BAR - 4.0),
        ..default()
    };
    let close = || enter(Dialog::Closed);
    spawn_popup(&mut commands, Dialog::More, place).with_children(|list| {
        list.spawn((
            item(message!("ui-moves"), "L"),
            enter(Panel::Moves),
            close(),
        ));
        if offers.review && session.allows_help() {
            list.spawn((
                item(message!("ui-analysis"), "A"),
                ask(Request::Analyse(!session.is_analysing())),
                close(),
            ));
            list.spawn((
                item(message!("ui-review"), "R"),
                enter(Panel::Review),
                close(),
            ));
        }
        if session.can_resign() {
            list.spawn((item(message!("ui-resign"), ""), enter(Dialog::Resign)));
        }
        for (label, keys, transfer) in [
            (message!("ui-copy-game"), "Ctrl+C", Transfer::CopyGame),
            (
                message!("ui-copy-position", is_dealt = offers.deals),
                "Ctrl+Shift+C",
                Transfer::CopyPosition,
            ),
            (message!("ui-paste"), "Ctrl+V", Transfer::Paste),
            (message!("ui-open-file"), "Ctrl+O", Transfer::Open),
            (message!("ui-export"), "Ctrl+S", Transfer::Export),
        ] {
            list.spawn((item(label, keys), trigger(transfer), close()));
        }
        if archive.is_some() {
            list.spawn((
                item(message!("ui-archive"), ""),
                enter(Screen::Archive),
                close(),
            ));
        }
        list.spawn((
            item(message!("ui-history"), ""),
            enter(Screen::History),
            close(),
        ));
        list.spawn((item(message!("ui-settings"), ""), enter(Dialog::Settings)));
        list.spawn((item(message!("ui-help"), "?"), enter(Dialog::Help)));
    });
}
