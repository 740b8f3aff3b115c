//! The mouse and the touch screen, on the board.

use std::time::Duration;

use bevy::input_focus::InputFocusVisible;

use super::cells::Holds;
use super::cursor::{Aim, Pressed, forget_mouse};
use super::layer::translation;
use super::pieces::at_rest;
use super::{Board, BoardSystems, Cells, Layer, Layout};
use crate::rules::Gesture;
use crate::window::game::{GameOver, InputTime, JustEnded};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grip>()
        .add_observer(play_cell.run_if(in_state(Turn::Human)))
        .add_observer(start_next_game.run_if(in_state(GameOver)))
        .add_systems(OnEnter(Screen::Board), spawn_pointer_area)
        .add_systems(OnExit(Dialog::Closed), let_go)
        .add_systems(OnExit(Turn::Human), let_go)
        .add_systems(
            Update,
            (
                mark_by_holding,
                carry_piece.run_if(resource_changed::<Grip>),
            )
                .in_set(BoardSystems::Show),
        );
}

/// How long a press must be held to count as a right click.
const LONG_PRESS: Duration = Duration::from_millis(400);
/// A click this soon after the end is the second half of a double click, and starts no new game.
const DOUBLE_CLICK: Duration = Duration::from_millis(300);
/// How far a pointer may wander, in logical pixels, and still be held in one place.
const SLACK: f32 = 8.0;

/// The press on the board that has not been let go, if there is one.
#[derive(Resource, Default)]
struct Grip(Option<Held>);

#[derive(Clone, Copy)]
struct Held {
    spot: Spot,
    since: Duration,
    /// Where the pointer is, once it has moved off.
    dragged_to: Option<Vec2>,
}

impl Held {
    fn is_long(&self, time: &InputTime) -> bool {
        self.dragged_to.is_none() && time.0 >= self.since + LONG_PRESS
    }
}

/// It lies behind all other nodes, and so gets the presses that they leave.
fn spawn_pointer_area(mut commands: Commands) {
    commands.spawn((
        (
            covering(default()),
            GlobalZIndex(-1),
            Pickable::default(),
            DespawnOnExit(Screen::Board),
        ),
        (
            observe(click_to_cell),
            observe(drag),
            observe(release),
            observe(hover),
            observe(|_: On<Pointer<Out>>, aim: ResMut<Aim>| forget_mouse(aim)),
        ),
        observe(|_: On<Pointer<DragEnd>>, grip: ResMut<Grip>| let_go(grip)),
        observe(|_: On<Pointer<Cancel>>, grip: ResMut<Grip>| let_go(grip)),
    ));
}

fn click_to_cell(
    press: On<Pointer<Press>>,
    mut commands: Commands,
    (layout, view, time): (Res<Layout>, Res<View>, Res<InputTime>),
    (mut grip, mut aim): (ResMut<Grip>, ResMut<Aim>),
    (last, alarm): (Res<LastClick>, Res<Alarm>),
) {
    let position = press.pointer_location.position;
    *aim = if press.pointer_id.is_mouse() {
        Aim::Mouse(position)
    } else {
        Aim::Nowhere
    };
    let spot = layout.spot_at(position);
    let Some(spot) = spot.filter(|_| !last.is_echoed_by(&press, &alarm)) else {
        return;
    };
    match press.button {
        // A second finger cancels the first.
        PointerButton::Primary if press.pointer_id.is_touch() && grip.0.is_some() => grip.0 = None,
        PointerButton::Primary => {
            grip.0 = Some(Held {
                spot,
                since: time.0,
                dragged_to: None,
            });
            // Where holding has a meaning, a press can count only once it has proved short. Such a
            // board is also clicked too quickly to stop in time for its end.
            if !view.scene.behaviour.hold_marks {
                commands.trigger(Pressed(spot));
            }
        }
        PointerButton::Secondary => commands.trigger(Act(Gesture::Mark(spot))),
        PointerButton::Middle => {}
    }
}

fn drag(drag: On<Pointer<Drag>>, mut grip: ResMut<Grip>) {
    if let Some(held) = &mut grip.0
        && (held.dragged_to.is_some() || drag.distance.length() > SLACK)
    {
        held.dragged_to = Some(drag.pointer_location.position);
    }
}

fn release(
    click: On<Pointer<Click>>,
    mut commands: Commands,
    (layout, view, time): (Res<Layout>, Res<View>, Res<InputTime>),
    mut grip: ResMut<Grip>,
) {
    let held = grip
        .0
        .take()
        .filter(|_| click.button == PointerButton::Primary);
    let Some((held, spot)) = held.zip(layout.spot_at(click.pointer_location.position)) else {
        return;
    };
    let has_slid = held.dragged_to.is_some() && click.pointer_id.is_touch();
    let is_tap = view.scene.behaviour.hold_marks && spot == held.spot && !has_slid;
    let is_drop = spot != held.spot && view.hand.touched.last() == Some(&held.spot);
    if is_tap && held.is_long(&time) {
        commands.trigger(Act(Gesture::Mark(spot)));
    } else if is_tap || is_drop {
        commands.trigger(Act(Gesture::Press(spot)));
    }
}

fn let_go(mut grip: ResMut<Grip>) {
    grip.0 = None;
}

fn hover(
    moved: On<Pointer<Move>>,
    mut aim: ResMut<Aim>,
    mut focus_visible: ResMut<InputFocusVisible>,
) {
    if moved.pointer_id.is_mouse() {
        *aim = Aim::Mouse(moved.pointer_location.position);
        focus_visible
            .reborrow()
            .map_unchanged(|it| &mut it.0)
            .set_if_neq(false);
    }
}

fn mark_by_holding(
    mut commands: Commands,
    mut grip: ResMut<Grip>,
    (view, time): (Res<View>, Res<InputTime>),
    mut alarm: ResMut<Alarm>,
) {
    let Some(held) = grip
        .0
        .filter(|held| view.scene.behaviour.hold_marks && held.dragged_to.is_none())
    else {
        return;
    };
    if alarm.has_come(held.since + LONG_PRESS) && held.is_long(&time) {
        grip.0 = None;
        commands.trigger(Act(Gesture::Mark(held.spot)));
        alarm.next_frame();
    }
}

fn carry_piece(
    (grip, view, layout): (Res<Grip>, Res<View>, Res<Layout>),
    board: Single<(&Board, &Cells)>,
    cells: Query<&Holds>,
    mut transforms: Query<&mut Transform>,
    mut carried: Local<Option<Entity>>,
) {
    if let Some(mut transform) = carried
        .take()
        .and_then(|piece| transforms.get_mut(piece).ok())
    {
        *transform = at_rest();
    }
    if let Some(position) = grip.0.and_then(|held| held.dragged_to)
        && let Some(&from) = view.hand.touched.first()
        && let Some(&Holds(Some((_, piece)))) =
            board.1.get(from).and_then(|cell| cells.get(cell).ok())
        && let Ok(mut transform) = transforms.get_mut(piece)
    {
        let offset = layout.to_grid(position) - board.0.grid.centre(from);
        transform.translation = translation(offset, Layer::Carried.depth_in_cell());
        transform.scale = Vec3::new(1.08, 1.08, 1.0);
        *carried = Some(piece);
    }
}

fn play_cell(pressed: On<Pressed>, mut commands: Commands) {
    commands.trigger(Act(Gesture::Press(pressed.0)));
}

/// A game that was opened to be looked at is not left by a stray click.
fn start_next_game(
    _: On<Pressed>,
    mut commands: Commands,
    (game, ended, alarm): (Res<Game>, If<Res<JustEnded>>, Res<Alarm>),
    panel: Res<State<Panel>>,
) {
    let is_that_game = ended.game == game.session.game().record().id && !game.session.is_shared();
    if is_that_game && alarm.now() >= ended.at + DOUBLE_CLICK && *panel != Panel::Review {
        commands.trigger(Ask(Request::NewGame));
    }
}
