//! The bar below a problem.

use crate::session::{Plan, Training};
use crate::window::game::{InTraining, StopTraining};
use crate::window::hud::{Now, bottom_bar, enabled_if, shown_if};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InTraining), spawn_bar);
}

fn when(rule: fn(&Training) -> bool) -> impl Bundle {
    shown_if(move |now: &Now| now.training().is_some_and(rule))
}

fn spawn_bar(mut commands: Commands) {
    let back = (
        icon_button(Art::Back, message!("ui-back-tip")),
        trigger(StopTraining),
    );
    let hint = (
        (button(message!("ui-get-hint")), ask(Request::Hint)),
        when(|it| !it.is_solved() && !it.is_wrong()),
        enabled_if(|now| now.training().is_some_and(Training::can_hint)),
    );
    let answer = (button(message!("ui-answer")), ask(Request::Reveal));
    let again = (primary_button(message!("ui-try-again")), ask(Request::Undo));
    let even_game = (button(message!("ui-even-game")), observe(start_even_game));
    let next = (primary_button(message!("ui-next")), ask(Request::NewGame));
    let drills = (button(message!("ui-drills")), observe(start_drills));
    let next_lesson = (
        primary_button(message!("ui-next-lesson")),
        ask(Request::NewGame),
    );
    let buttons = children![
        back,
        spring(),
        hint,
        (answer, when(Training::is_wrong)),
        (again, when(Training::is_wrong)),
        (
            even_game,
            when(|it| it.is_solved() && it.lesson().is_none())
        ),
        (next, when(|it| it.is_solved() && it.has_more())),
        (
            drills,
            when(|it| it.is_finished() && it.further_drills().is_some())
        ),
        (
            next_lesson,
            when(|it| it.is_finished() && it.lesson().is_some_and(|it| it.next().is_some()))
        ),
    ];
    commands.spawn((bottom_bar(), DespawnOnExit(InTraining), buttons));
}

fn start_even_game(_: On<Activate>, mut commands: Commands, game: Res<Game>) {
    commands.trigger(Ask(Request::EvenGame(game.session.game().kind())));
}

fn start_drills(_: On<Activate>, mut commands: Commands, game: Res<Game>) {
    if let Some(drills) = game.session.training().and_then(Training::further_drills) {
        commands.trigger(Ask(Request::Train(Plan::Drills(drills))));
    }
}
