//! The pace at which a line of the review plays itself out.

use std::time::Duration;

use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_on.run_if(in_state(Panel::Review)));
}

const MOVE: Duration = Duration::from_millis(800);
/// The stay at the position in which the idea shows.
const IDEA: Duration = Duration::from_millis(2200);

fn play_on(
    mut commands: Commands,
    game: Res<Game>,
    mut alarm: ResMut<Alarm>,
    mut shown: Local<Option<(crate::table::Revision, Duration)>>,
) {
    let table = game.session.table();
    let Some(demo) = game.session.demo().filter(|demo| demo.is_playing) else {
        return;
    };
    shown.take_if(|(revision, _)| *revision != table.revision());
    let (_, since) = *shown.get_or_insert((table.revision(), alarm.now()));
    let idea = demo
        .subject
        .as_ref()
        .zip(demo.commentary().and_then(|it| it.idea()));
    let shows_idea = idea.is_some_and(|(subject, idea)| subject.ply + idea.ply == table.cursor());
    if alarm.has_come(since + if shows_idea { IDEA } else { MOVE }) {
        commands.trigger(Ask(Request::Advance));
        alarm.next_frame();
    }
}
