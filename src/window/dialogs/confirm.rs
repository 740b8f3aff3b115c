//! The questions that come before what cannot be undone.

use super::spawn_sheet;
use crate::window::game::GameOver;
use crate::window::prelude::*;
use crate::window::screens::Discarding;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Resign), ask_to_resign)
        .add_systems(OnEnter(Dialog::Discard), ask_to_discard)
        .add_systems(
            OnEnter(GameOver),
            drop_question.run_if(in_state(Dialog::Resign)),
        );
}

fn ask_to_resign(mut commands: Commands, game: Res<Game>) {
    let table = game.session.game();
    let words = [
        message!("ui-resign-question"),
        table.choices().players(&table.record().names),
    ];
    spawn_question(
        &mut commands,
        Dialog::Resign,
        words,
        [message!("ui-play-on"), message!("ui-resign")],
        Request::Resign,
    );
}

fn ask_to_discard(mut commands: Commands, game: If<Res<Discarding>>) {
    let words = [message!("ui-discard-question"), game.description.clone()];
    spawn_question(
        &mut commands,
        Dialog::Discard,
        words,
        [message!("ui-keep"), message!("ui-discard")],
        Request::Discard(game.id),
    );
}

fn spawn_question(
    commands: &mut Commands,
    dialog: Dialog,
    [title, detail]: [Message; 2],
    [no, yes]: [Message; 2],
    request: Request,
) {
    let buttons = children![
        spring(),
        (button(no), enter(Dialog::Closed)),
        (primary_button(yes), ask(request), enter(Dialog::Closed))
    ];
    spawn_sheet(commands, dialog, title)
        .with_child(aside(detail))
        .with_child((row(8.0), buttons));
}

fn drop_question(mut commands: Commands) {
    commands.set_state(Dialog::Closed);
}
