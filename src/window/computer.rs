//! The moves that nobody at this screen makes: the computer's, and forced passes.

use bevy::prelude::*;

use super::Phase;
use super::board::Motions;
use super::sitting::{Play, Sitting};
use super::state::Turn;
use super::wake::Awake;
use crate::table::{Awaiting, Request, Revision, RunningJob};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thought>()
        .add_systems(
            Update,
            (
                collect_reply.run_if(in_state(Turn::Computer)),
                pass.run_if(in_state(Turn::Passing)),
            )
                .in_set(Phase::Table),
        )
        .add_systems(Update, start_thinking.in_set(Phase::Arrange));
}

/// The least time before a reply, in seconds. An instant one would be hard to follow.
const PAUSE: f32 = 0.45;
/// The time after which the status says that the computer is thinking.
const SLOW: f32 = 0.8;
/// The time for which a forced pass is announced before it is played.
const PASS: f32 = 1.3;

/// The wait for the table's next change.
#[derive(Resource, Default)]
pub(super) struct Thought {
    revision: Option<Revision>,
    thinker: Option<RunningJob>,
    seconds: f32,
}

impl Thought {
    pub(super) fn is_slow(&self) -> bool {
        self.thinker.is_some() && self.seconds >= SLOW
    }
}

/// Any change to the table drops the old thinker, which stops its search.
fn start_thinking(sitting: Res<Sitting>, mut thought: ResMut<Thought>, mut awake: ResMut<Awake>) {
    let table = sitting.table();
    if thought.revision != Some(table.revision()) {
        *thought = Thought {
            revision: Some(table.revision()),
            thinker: table.job().map(|job| RunningJob::start(job, awake.waker())),
            seconds: 0.0,
        };
        awake.next_frame();
    }
}

fn collect_reply(
    mut thought: ResMut<Thought>,
    mut play: Play,
    motions: Res<Motions>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
) {
    thought.seconds += time.delta_secs();
    if thought.seconds < SLOW {
        awake.next_frame();
    }
    let is_deal = play.sitting.table().awaiting() == Awaiting::Deal;
    if (is_deal || thought.seconds >= PAUSE && !motions.is_moving())
        && let Some(reply) = thought.thinker.as_mut().and_then(RunningJob::poll)
    {
        play.request(Request::Reply(reply));
    } else if motions.is_moving() {
        // The frame in which the last motion ends must be followed by one that collects.
        awake.next_frame();
    }
}

fn pass(mut thought: ResMut<Thought>, mut play: Play, time: Res<Time>, mut awake: ResMut<Awake>) {
    thought.seconds += time.delta_secs();
    awake.next_frame();
    if thought.seconds >= PASS && thought.revision == Some(play.sitting.table().revision()) {
        play.request(Request::Pass);
    }
}
