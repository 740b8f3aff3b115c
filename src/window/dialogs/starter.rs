//! The list from which the player picks who starts, or a puzzle's mode.

use super::{above_the_bar, spawn_choice, spawn_popup};
use crate::rules::Level;
use crate::table::{Choices, Seat};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Dialog::Starter),
        spawn_list.run_if(not(is_for_two_people)),
    );
}

/// Two people have their own dialog.
pub(super) fn is_for_two_people(game: Res<Game>) -> bool {
    let choices = game.session.game().choices();
    choices.game.offers().opponents && choices.seats == [Seat::Human; 2]
}

fn spawn_list(
    mut commands: Commands,
    game: Res<Game>,
    preferences: Res<Preferences>,
    viewport: Res<Viewport>,
) {
    let present = game.session.game().choices();
    let kind = present.game;
    spawn_popup(
        &mut commands,
        Dialog::Starter,
        above_the_bar(viewport.margin() + 100.0),
    )
    .with_children(|list| {
        for (place, &mode) in kind.modes().iter().enumerate() {
            let mut choices = Choices {
                mode: (place > 0).then(|| mode.id.into()),
                ..present.clone()
            };
            // A puzzle that the player brought has no level to keep.
            if choices != *present || game.session.game().record().grade.is_some() {
                choices.level = present.level.or(preferences.choices_for(kind).level);
            }
            spawn_choice(
                list,
                present,
                choices,
                kind.info().mode(mode),
                String::new(),
            );
        }
        let starters = [
            (Side::First, message!("ui-you-start")),
            (Side::Second, message!("ui-computer-starts")),
        ];
        for (you, label) in starters.into_iter().filter(|_| kind.offers().opponents) {
            let mut seats = [present.computer().unwrap_or(Level::Medium.into()).into(); 2];
            seats[you] = Seat::Human;
            let remark = message!("ui-you-are", side = kind.side_name(you));
            spawn_choice(
                list,
                present,
                Choices {
                    seats,
                    ..present.clone()
                },
                label,
                remark.into(),
            );
        }
    });
}
