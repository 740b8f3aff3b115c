//! The coach in the window: hints, the value of every move, and the review.

mod annotations;
mod demo;
mod graph;
mod marks;
mod page;
mod review;

pub use annotations::HintMark;
pub use marks::{BadMove, GoodMove, MoveValue};

use super::board::BoardSystems;
use super::game::Dismissible;
use crate::rules::Hint;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        marks::plugin,
        annotations::plugin,
        review::plugin,
        graph::plugin,
        demo::plugin,
    ))
    .add_systems(OnExit(Screen::Board), forget_hint)
    .add_systems(
        Update,
        (
            drop_dismissed_hint,
            tell_hint.run_if(resource_changed::<View>),
        )
            .chain()
            .before(BoardSystems::Spawn),
    );
}

fn tell_hint(mut commands: Commands, game: Res<Game>, mut told: Local<Option<Hint>>) {
    // A lesson has a card of its own.
    let hint = (game.session.hint()).filter(|_| game.session.training().is_none());
    if told.as_ref() != hint {
        *told = hint.cloned();
        if let Some(hint) = hint {
            let words = hint.reason.clone().into();
            commands.trigger(match game.session.has_more_to_hint() {
                true => Notice::Clue(words),
                false => Notice::Hint(words),
            });
        }
    }
}

fn forget_hint(mut game: ResMut<Game>) {
    game.session.forget_hint();
}

/// A hint's marks go with its words.
fn drop_dismissed_hint(
    mut game: ResMut<Game>,
    mut closed: RemovedComponents<Dismissible>,
    notices: Query<(), With<Dismissible>>,
    mut alarm: ResMut<Alarm>,
) {
    if closed.read().count() > 0 && notices.is_empty() && game.session.hint().is_some() {
        game.session.forget_hint();
        alarm.next_frame();
    }
}
