//! The list of everything that has no button of its own.

use super::spawn_popup;
use crate::window::board::{Layout, Zoom};
use crate::window::game::Device;
use crate::window::prelude::*;
use crate::window::screens::Archive;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::More), spawn_list);
}

fn spawn_list(
    mut commands: Commands,
    (game, layout, device): (Res<Game>, Res<Layout>, Res<Device>),
    archive: Option<Res<Archive>>,
) {
    let has_keys = *device == Device::MouseAndKeys;
    let keys = |keys| if has_keys { keys } else { "" };
    let (session, offers) = (&game.session, game.session.game().kind().offers());
    let place = Node {
        right: px(8),
        top: px(BAR - 4.0),
        ..default()
    };
    let mut list = spawn_popup(&mut commands, Dialog::More, place);
    let is_a_game = session.training().is_none();
    if is_a_game {
        list.with_child(entry(message!("ui-moves"), keys("L"), enter(Panel::Moves)));
    }
    if is_a_game && offers.review && session.allows_help() {
        let analyse = ask(Request::Analyse(!session.is_analysing()));
        list.with_child(entry(message!("ui-analysis"), keys("A"), analyse))
            .with_child(entry(
                message!("ui-review"),
                keys("R"),
                enter(Panel::Review),
            ));
    }
    if layout.can_zoom() {
        list.with_child(entry(message!("ui-zoom-in"), keys("+"), trigger(Zoom::In)));
    }
    if layout.is_zoomed() {
        list.with_child(entry(
            message!("ui-zoom-out"),
            keys("-"),
            trigger(Zoom::Out),
        ));
    }
    if session.can_resign() {
        list.with_child((item(message!("ui-resign"), ""), enter(Dialog::Resign)));
    }
    let position = message!("ui-copy-position", is_dealt = offers.deals);
    for (label, shortcut, transfer) in [
        (message!("ui-copy-game"), "Ctrl+C", Transfer::CopyGame),
        (position, "Ctrl+Shift+C", Transfer::CopyPosition),
        (message!("ui-paste"), "Ctrl+V", Transfer::Paste),
        (message!("ui-open-file"), "Ctrl+O", Transfer::Open),
        (message!("ui-export"), "Ctrl+S", Transfer::Export),
    ] {
        list.with_child(entry(label, keys(shortcut), trigger(transfer)));
    }
    if offers.sheets {
        list.with_child(entry(
            message!("ui-print"),
            keys("Ctrl+P"),
            trigger(Transfer::Print),
        ));
    }
    if archive.is_some() {
        list.with_child(entry(message!("ui-archive"), "", enter(Screen::Archive)));
    }
    list.with_child(entry(message!("ui-learn"), "", enter(Screen::Learn)))
        .with_child(entry(message!("ui-history"), "", enter(Screen::History)))
        .with_child((item(message!("ui-settings"), ""), enter(Dialog::Settings)))
        .with_child((
            item(message!("ui-help", has_keys), keys("?")),
            enter(Dialog::Help),
        ));
}

/// An item that closes the list.
fn entry(label: Message, keys: &'static str, action: impl Bundle) -> impl Bundle {
    (item(label, keys), action, enter(Dialog::Closed))
}
