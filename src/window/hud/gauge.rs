//! What must stay in view in a game: the count of discs, the pieces taken, or the time.

use super::binding::Bindings;
use super::{Now, shown_if};
use crate::store::minutes_and_seconds;
use crate::window::board::BoardSystems;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<View>.or_else(any_match_filter::<Added<Counts>>);
    app.add_systems(
        Update,
        (show_counts.run_if(is_stale), show_time)
            .after(BoardSystems::Show)
            .after(Bindings),
    );
}

#[derive(Component)]
struct Counts;

#[derive(Component)]
struct Time;

pub(super) fn counts() -> impl Bundle {
    (Counts, column(0.0))
}

pub(super) fn timer() -> impl Bundle {
    let shows_time = |now: &Now| now.settings.show_clock || now.game().outcome().is_some();
    // The status beside it must not shift as the digits change.
    let digits = Node {
        min_width: px(40),
        ..default()
    };
    (
        Node {
            min_width: px(BUTTON),
            ..padded(6.0, 0.0, plate())
        },
        (
            pressable(message!("ui-pause"), ButtonStyle::Flat),
            Tooltip(message!("ui-pause").into()),
        ),
        (
            shown_if(|now| now.game().kind().offers().timer && now.training().is_none()),
            enter(Dialog::Paused),
        ),
        children![
            icon(Art::Pause, 16.0),
            (Time, caption(""), digits, shown_if(shows_time))
        ],
    )
}

fn show_counts(
    mut commands: Commands,
    gauges: Query<Entity, With<Counts>>,
    game: Res<Game>,
    view: Res<View>,
) {
    let (kind, scene) = (game.session.game().kind(), &view.scene);
    for gauge in &gauges {
        commands.entity(gauge).despawn_children();
        let Some((counts, sides)) = scene.tally.or(scene.taken).zip(kind.sides()) else {
            continue;
        };
        for side in Side::BOTH {
            let (count, is_taken) = (counts[side], scene.tally.is_none());
            let spoken = message!(
                "ui-count-spoken",
                side = kind.side_name(side),
                count,
                is_taken
            );
            let words = text(
                message!("ui-count", count, is_taken),
                Weight::Bold,
                SMALL + 1.0,
                Paint::TEXT,
            );
            commands.spawn((
                (padded(4.0, 0.0, row(4.0)), ChildOf(gauge)),
                children![
                    piece::icon(sides[side].piece, 15.0),
                    (words, AccessibleLabel::new(spoken))
                ],
            ));
        }
    }
}

fn show_time(mut time: Single<&mut Text, With<Time>>, game: Res<Game>) {
    time.set_if_neq(Text(minutes_and_seconds(
        game.session.game().record().clock_ms,
    )));
}
