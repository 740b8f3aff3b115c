//! The list of opponents, or of a puzzle's levels.

use super::{above_the_bar, spawn_choice, spawn_popup};
use crate::store::statistics;
use crate::table::{Choices, Difficulty, Seat};
use crate::window::CAN_GO_ONLINE;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Opponent), spawn_list);
}

fn spawn_list(mut commands: Commands, game: Res<Game>, viewport: Res<Viewport>) {
    let present = game.session.game().choices();
    spawn_popup(
        &mut commands,
        Dialog::Opponent,
        above_the_bar(viewport.margin()),
    )
    .with_children(|list| match present.game.offers().opponents {
        true => spawn_opponents(list, present),
        false => spawn_levels(list, &game.session),
    });
}

fn spawn_opponents(list: &mut ChildSpawnerCommands, present: &Choices) {
    for level in Difficulty::OPPONENTS {
        let remark = match level.level() {
            Some(level) => message!("ui-level-remark", level = level.id()),
            None => message!("ui-adaptive-remark"),
        };
        spawn_choice(
            list,
            present,
            present.against(level),
            level.into(),
            remark.into(),
        );
    }
    let people = Choices {
        seats: [Seat::Human; 2],
        ..present.clone()
    };
    spawn_choice(
        list,
        present,
        people,
        message!("ui-two-players"),
        message!("ui-at-this-screen").into(),
    );
    if CAN_GO_ONLINE {
        list.spawn((
            item(message!("ui-invite-title"), message!("ui-by-link")),
            enter(Dialog::Closed),
            trigger(Friend::Invite),
        ));
    }
    if let Some(item) = super::variant::variant_item(present.ruleset()) {
        list.spawn(item);
    }
}

fn spawn_levels(list: &mut ChildSpawnerCommands, session: &Session) {
    let (present, standings) = (
        session.game().choices(),
        statistics(&session.store().history()),
    );
    let is_own = present.unusual_mode().is_some_and(|mode| mode.own);
    for &level in present.game.levels() {
        let choices = Choices {
            level: Some(level),
            mode: present.mode.clone().filter(|_| !is_own),
            ..present.clone()
        };
        let best = standings
            .iter()
            .find(|it| it.is_for(&choices))
            .and_then(|it| it.best_time());
        let best = best.map(|time| message!("ui-best", time));
        let facts = Vec::from_iter(present.game.describe_level(level).into_iter().chain(best));
        let remark = message!("ui-level-facts", facts).into();
        spawn_choice(list, present, choices, level.into(), remark);
    }
}
