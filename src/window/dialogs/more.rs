//! The list of everything that has no button of its own.

use super::spawn_popup;
use crate::window::prelude::*;
use crate::window::screens::Archive;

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
    let mut list = spawn_popup(&mut commands, Dialog::More, place);
    list.with_child(entry(message!("ui-moves"), "L", enter(Panel::Moves)));
    if offers.review && session.allows_help() {
        let analyse = ask(Request::Analyse(!session.is_analysing()));
        list.with_child(entry(message!("ui-analysis"), "A", analyse))
            .with_child(entry(message!("ui-review"), "R", enter(Panel::Review)));
    }
    if session.can_resign() {
        list.with_child((item(message!("ui-resign"), ""), enter(Dialog::Resign)));
    }
    let position = message!("ui-copy-position", is_dealt = offers.deals);
    for (label, keys, transfer) in [
        (message!("ui-copy-game"), "Ctrl+C", Transfer::CopyGame),
        (position, "Ctrl+Shift+C", Transfer::CopyPosition),
        (message!("ui-paste"), "Ctrl+V", Transfer::Paste),
        (message!("ui-open-file"), "Ctrl+O", Transfer::Open),
        (message!("ui-export"), "Ctrl+S", Transfer::Export),
    ] {
        list.with_child(entry(label, keys, trigger(transfer)));
    }
    if archive.is_some() {
        list.with_child(entry(message!("ui-archive"), "", enter(Screen::Archive)));
    }
    list.with_child(entry(message!("ui-history"), "", enter(Screen::History)))
        .with_child((item(message!("ui-settings"), ""), enter(Dialog::Settings)))
        .with_child((item(message!("ui-help"), "?"), enter(Dialog::Help)));
}

/// An item that closes the list.
fn entry(label: Message, keys: &'static str, action: impl Bundle) -> impl Bundle {
    (item(label, keys), action, enter(Dialog::Closed))
}
