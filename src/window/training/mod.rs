//! A lesson or a drill on the board: the teacher's card, the buttons, and the way in and out.

mod bar;
mod card;

pub use card::TeacherText;

use super::audio::{Sound, cue_result};
use super::game::{InTraining, StopTraining};
use crate::session::Training;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bar::plugin, card::plugin))
        .init_resource::<StartedFrom>()
        .add_observer(go_back)
        .add_observer(note_start)
        .add_systems(
            OnExit(Screen::Board),
            stop_training.run_if(not(in_state(Screen::Board))),
        )
        .add_systems(
            Update,
            (
                cue_result(Sound::Win).run_if(has_become(Training::is_solved)),
                cue_result(Sound::Refuse).run_if(has_become(Training::is_wrong)),
            ),
        );
}

/// The screen that was on show before the first problem.
#[derive(Resource, Default)]
struct StartedFrom(Screen);

fn note_start(
    ask: On<Ask>,
    (screen, training): (Res<State<Screen>>, Option<Res<State<InTraining>>>),
    mut from: ResMut<StartedFrom>,
) {
    if matches!(ask.0, Request::Train(_)) && training.is_none() {
        from.0 = **screen;
    }
}

fn go_back(_: On<StopTraining>, mut commands: Commands, from: Res<StartedFrom>) {
    match from.0 {
        Screen::Board => commands.trigger(Ask(Request::Return)),
        screen => commands.set_state(screen),
    }
}

/// The other screens show the game that was left.
fn stop_training(mut commands: Commands, game: Res<Game>, mut alarm: ResMut<Alarm>) {
    if game.session.training().is_some() {
        commands.trigger(Ask(Request::Return));
        alarm.next_frame();
    }
}

/// A run condition: whether something holds of the problem that did not in the last frame.
fn has_become(test: fn(&Training) -> bool) -> impl Fn(Res<Game>, Local<bool>) -> bool {
    move |game, mut held| {
        let holds = game.session.training().is_some_and(test);
        !std::mem::replace(&mut *held, holds) && holds
    }
}
