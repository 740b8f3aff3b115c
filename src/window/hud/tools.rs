//! A puzzle's pad of tools.

use super::{Dock, Now, dock, enabled_if, lit_if, says};
use crate::rules::scene::Tool;
use crate::rules::{Gesture, Scene};
use crate::window::board::{BoardSystems, draggable};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<View>.or_else(state_changed::<Screen>);
    app.add_systems(
        Update,
        spawn_pad.run_if(is_stale).in_set(BoardSystems::Spawn),
    );
}

const GAP: f32 = 6.0;

/// The tools that it was spawned for.
#[derive(Component)]
struct Pad(Vec<Tool>);

/// Whether a tool stands for a digit or a peg, as opposed to having words on it.
fn is_key(tool: &Tool, scene: &Scene) -> bool {
    matches!(tool.gesture, Gesture::Key('0'..='9'))
        && (tool.piece.is_some() || scene.behaviour.keeps_cursor)
}

fn spawn_pad(mut commands: Commands, old: Option<Single<(Entity, &Pad)>>, view: Res<View>) {
    let plain = |tool: &Tool| Tool {
        lit: false,
        enabled: true,
        left: tool.left.and(Some(0)),
        ..tool.clone()
    };
    let tools: Vec<_> = view.scene.tools.iter().map(plain).collect();
    match old.as_deref() {
        Some((_, pad)) if pad.0 == tools => return,
        Some((old, _)) => commands.entity(*old).despawn(),
        None => {}
    }
    if tools.is_empty() {
        return;
    }
    let is_key = |tool: &Tool| is_key(tool, &view.scene);
    let rows = match tools.iter().filter(|tool| !is_key(tool)).count() {
        5.. => 3.0,
        _ if tools.iter().any(is_key) => 2.0,
        _ => 1.0,
    };
    let needs = Vec2::new(184.0, 50.0 * rows);
    let pad = commands
        .spawn((
            Pad(tools.clone()),
            dock(Dock::Tools, needs),
            DespawnOnExit(Screen::Board),
        ))
        .id();
    let rows = commands.spawn((growing(column(GAP)), ChildOf(pad))).id();
    for keys in [true, false]
        .into_iter()
        .filter(|&keys| tools.iter().any(|tool| is_key(tool) == keys))
    {
        commands
            .spawn((centred(wrapping_row(GAP)), ChildOf(rows)))
            .with_children(|row| {
                let tools = tools.iter().enumerate();
                tools
                    .filter(|(_, tool)| is_key(tool) == keys)
                    .for_each(|(place, tool)| spawn_tool(row, place, tool, keys));
            });
    }
}

fn spawn_tool(row: &mut ChildSpawnerCommands, place: usize, tool: &Tool, is_key: bool) {
    // Nine keys fit a row below the board, and three beside it.
    let key = Node {
        flex_basis: px(39),
        flex_grow: 1.0,
        max_width: px(52),
        height: px(44),
        ..padded(0.0, 0.0, plate())
    };
    let mut button = row.spawn((
        if is_key { key } else { plate() },
        (
            pressable(tool.label.clone(), ButtonStyle::Raised),
            trigger(Act(tool.gesture)),
        ),
        lit_if(move |now| now.scene.tools.get(place).is_some_and(|tool| tool.lit)),
        enabled_if(move |now| now.scene.tools.get(place).is_some_and(|tool| tool.enabled)),
    ));
    if tool.left.is_some() {
        let left = move |now: &Now| {
            let count = now.scene.tools.get(place).and_then(|tool| tool.left);
            message!("ui-left-to-place", count = count.unwrap_or(0))
        };
        let corner = Node {
            position_type: PositionType::Absolute,
            right: px(4),
            top: px(0),
            ..default()
        };
        button.with_child((
            face("", Weight::Regular, SMALL - 2.0, Paint::QUIET),
            says(left),
            corner,
        ));
    }
    match (tool.piece, tool.gesture) {
        (Some(shown), Gesture::Key(digit)) if is_key => {
            let corner = (
                text(digit, Weight::Regular, SMALL - 2.0, Paint::QUIET),
                placed(Rect::new(3.0, 0.0, 12.0, 14.0)),
            );
            button
                .insert((Tooltip(tool.label.clone().into()), draggable(shown)))
                .with_child(piece::icon(shown, 32.0))
                .with_child(corner)
        }
        (Some(shown), _) => button
            .insert(Tooltip(tool.label.clone().into()))
            .with_child(piece::icon(shown, 28.0)),
        (None, _) if is_key => button.with_child(face(
            tool.label.clone(),
            Weight::Bold,
            LARGE + 2.0,
            Paint::TEXT,
        )),
        (None, _) => button.with_child(caption(tool.label.clone())),
    };
}
