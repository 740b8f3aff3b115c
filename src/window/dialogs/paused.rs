//! Hides a puzzle while its clock stands still.

use super::backdrop;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Paused), spawn_cover);
}

fn spawn_cover(mut commands: Commands) {
    let title = text(
        message!("ui-paused"),
        Weight::Bold,
        LARGE + 8.0,
        Paint::TEXT,
    );
    let resume = (primary_button(message!("ui-go-on")), enter(Dialog::Closed));
    commands.spawn((
        backdrop(Dialog::Paused, Paint::PAPER),
        children![(centred(column(16.0)), children![title, resume])],
    ));
}
