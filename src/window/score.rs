//! The running score of this run of the program.

use std::collections::HashMap;

use bevy::prelude::*;

use super::Phase;
use super::sitting::{Occurred, Sitting};
use crate::games::Kind;
use crate::rules::{Outcome, Side};
use crate::table::{Choices, Seat, Tally};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Score>()
        .add_systems(Update, count_result.in_set(Phase::State));
}

/// One tally for each game and opponent. A lone player counts as the first side, whoever starts.
#[derive(Resource, Default)]
pub(super) struct Score(HashMap<(Kind, [Seat; 2]), Tally>);

impl Score {
    pub(super) fn tally(&self, choices: &Choices) -> Tally {
        self.0.get(&pairing(choices)).copied().unwrap_or_default()
    }
}

fn is_swapped(choices: &Choices) -> bool {
    choices.lone_human() == Some(Side::Second)
}

fn pairing(choices: &Choices) -> (Kind, [Seat; 2]) {
    let [first, second] = choices.seats;
    (
        choices.game,
        if is_swapped(choices) {
            [second, first]
        } else {
            [first, second]
        },
    )
}

fn count_result(
    mut occurred: MessageReader<Occurred>,
    sitting: Res<Sitting>,
    mut score: ResMut<Score>,
) {
    let choices = sitting.table().choices();
    for occurrence in occurred.read() {
        if let Occurred::Ended(outcome) = *occurrence {
            score
                .0
                .entry(pairing(choices))
                .or_default()
                .add(match outcome {
                    Outcome::Won(side) if is_swapped(choices) => Outcome::Won(!side),
                    _ => outcome,
                });
        }
    }
}
