//! The players' clocks, beside the board.

use std::time::Duration;

use super::Online;
use crate::net::ConnectionStatus;
use crate::store::minutes_and_seconds;
use crate::window::board::BoardSystems;
use crate::window::game::{AtBoard, Company};
use crate::window::hud::{Dock, dock};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_clocks.run_if(
                resource_exists_and_changed::<Online>.or_else(not(any_with_component::<Clocks>)),
            ),
            show_time,
        )
            .chain()
            .run_if(resource_exists::<Online>.and_then(in_state(AtBoard(Company::Online))))
            .before(BoardSystems::Spawn),
    );
}

/// Below this a clock turns red.
const LITTLE_TIME: Duration = Duration::from_secs(10);

#[derive(Component)]
struct Clocks;

/// The text of one side's clock.
#[derive(Component)]
struct Face(Side);

fn spawn_clocks(
    mut commands: Commands,
    online: Res<Online>,
    old: Option<Single<Entity, With<Clocks>>>,
) {
    let timed = online.room().filter(|room| room.clock.is_some());
    match (timed.and_then(|room| room.table.kind().sides()), old) {
        (None, Some(old)) => commands.entity(*old).despawn(),
        (Some(sides), None) => {
            let clock = |side: Side| {
                let face = (Face(side), text("", Weight::Bold, LARGE, Paint::QUIET));
                let node = Node {
                    min_width: px(104),
                    ..padded(10.0, 4.0, centred(row(8.0)))
                };
                (
                    card(node),
                    children![piece::icon(sides[side].piece, 19.0), face],
                )
            };
            commands.spawn((
                (Clocks, dock(Dock::Tools, Vec2::new(136.0, 46.0))),
                DespawnOnExit(AtBoard(Company::Online)),
                children![(
                    centred(wrapping_row(8.0)),
                    children![clock(Side::First), clock(Side::Second)]
                )],
            ));
        }
        _ => {}
    }
}

/// With no connection the clocks stand, because the server may be down.
fn show_time(
    mut faces: Query<(&Face, &mut Text, &mut Paint)>,
    online: Res<Online>,
    mut alarm: ResMut<Alarm>,
) {
    let is_connected = online.client.view().status == ConnectionStatus::Connected;
    for (&Face(side), mut text, mut paint) in &mut faces {
        let Some((clock, left)) = online
            .room()
            .and_then(|it| it.clock.zip(it.time_left(side)))
        else {
            continue;
        };
        let is_running = is_connected && clock.running == Some(side);
        if is_connected || text.is_empty() {
            text.set_if_neq(Text(minutes_and_seconds(left.as_millis() as u64 + 999)));
        }
        *paint = match is_running {
            _ if left < LITTLE_TIME => Paint::BAD,
            true => Paint::ACCENT,
            false => Paint::QUIET,
        };
        if is_running && !left.is_zero() {
            alarm.within(Duration::from_millis(u64::from(left.subsec_millis()) + 20));
        }
    }
}
