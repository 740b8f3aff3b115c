//! The mouse and the touch screen, on the board.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::input_focus::InputFocusVisible;

use super::cursor::{Aim, Pressed, Tapped, forget_mouse};
use super::layout::Lens;
use super::zoom::zoom_by_wheel;
use super::{BoardSystems, Layout};
use crate::rules::scene::{Piece, Shape};
use crate::rules::{Gesture, Scene};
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
            (let_go.run_if(has_two_fingers), mark_by_holding)
                .chain()
                .in_set(BoardSystems::Arrange),
        );
}

/// How long a press must be held to count as a right click.
const LONG_PRESS: Duration = Duration::from_millis(400);
/// A click this soon after the end is the second half of a double click, and starts no new game.
const DOUBLE_CLICK: Duration = Duration::from_millis(300);
/// How far a pointer may wander, in logical pixels, and still be held in one place.
pub(super) const SLACK: f32 = 8.0;

/// The press on the board that has not been let go, if there is one.
#[derive(Resource, Default)]
pub(super) struct Grip(pub(super) Option<Held>);

#[derive(Clone, Copy)]
pub(super) struct Held {
    pub(super) spot: Spot,
    since: Duration,
    /// Whether it has yet to count, which it does if it is let go in its cell.
    pub(super) waits: bool,
    /// The middle button, or both the others.
    pub(super) is_chord: bool,
    /// Where the pointer is, once it has moved off.
    pub(super) dragged_to: Option<Vec2>,
}

impl Held {
    /// Whether it marks its cell if it stays long enough.
    fn may_mark(&self, scene: &Scene) -> bool {
        scene.behaviour.hold_marks && self.waits && !self.is_chord && self.dragged_to.is_none()
    }

    fn is_long(&self, time: &InputTime) -> bool {
        time.0 >= self.since + LONG_PRESS
    }

    /// The piece that it would drop a copy of.
    pub(super) fn copied(&self, scene: &Scene) -> Option<Piece> {
        let can_copy = scene.behaviour.takes_drops && scene.contains(self.spot);
        can_copy
            .then(|| scene.cell(self.spot).piece)?
            .filter(|it| matches!(it.shape, Shape::Disc(_)))
    }

    fn carries(&self, view: &View) -> bool {
        view.hand.touched.last() == Some(&self.spot) || self.copied(&view.scene).is_some()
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
            observe(zoom_by_wheel),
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
    (last, alarm, keys): (Res<LastClick>, Res<Alarm>, Res<ButtonInput<Key>>),
) {
    let (position, is_touch) = (press.pointer_location.position, press.pointer_id.is_touch());
    if !is_touch {
        *aim = Aim::Mouse(position);
    }
    let spot = layout.spot_at(position);
    let Some(spot) = spot.filter(|_| !last.is_echoed_by(&press, &alarm)) else {
        return;
    };
    let behaviour = view.scene.behaviour;
    if let Some(held) = grip
        .0
        .as_mut()
        .filter(|_| behaviour.hold_marks && !is_touch)
    {
        (held.is_chord, held.waits) = (true, true);
        return;
    }
    // A press that could turn into a hold, a drag or a pinch counts only once it has not.
    let picks_up = behaviour.pieces_travel && view.scene.cell(spot).piece.is_some();
    let is_in_doubt =
        behaviour.hold_marks || behaviour.takes_drops || is_touch || layout.is_zoomed();
    let adds = behaviour.selects_many && keys.any_pressed([Key::Shift, Key::Control, Key::Super]);
    let mut waits = false;
    match press.button {
        PointerButton::Primary if adds => commands.trigger(Act(Gesture::Select { spot, adds })),
        PointerButton::Primary if picks_up || !is_in_doubt => commands.trigger(Pressed(spot)),
        PointerButton::Secondary => commands.trigger(Act(Gesture::Mark(spot))),
        PointerButton::Primary | PointerButton::Middle => waits = true,
    }
    grip.0 = Some(Held {
        spot,
        since: time.0,
        waits,
        is_chord: press.button == PointerButton::Middle,
        dragged_to: None,
    });
}

/// A drag carries a piece, or moves a zoomed board, or chooses cells.
fn drag(
    drag: On<Pointer<Drag>>,
    mut commands: Commands,
    (layout, view, touches): (Res<Layout>, Res<View>, Res<Touches>),
    (mut grip, mut lens): (ResMut<Grip>, ResMut<Lens>),
) {
    let position = drag.pointer_location.position;
    let is_at_rest = grip.0.is_some_and(|held| held.dragged_to.is_none());
    if is_at_rest && drag.distance.length() <= SLACK || has_two_fingers(touches) {
        return;
    }
    if layout.is_zoomed() && !grip.0.is_some_and(|held| held.carries(&view)) {
        *lens = lens.dragged(&layout, position - drag.delta, position, 1.0);
        grip.0 = None;
    }
    let Some(held) = &mut grip.0 else { return };
    let before = held
        .dragged_to
        .replace(position)
        .map_or(Some(held.spot), |at| layout.spot_at(at));
    let entered = layout
        .spot_at(position)
        .filter(|&spot| Some(spot) != before);
    if let Some(spot) = entered.filter(|_| view.scene.behaviour.selects_many) {
        if std::mem::take(&mut held.waits) {
            commands.trigger(Act(Gesture::Select {
                spot: held.spot,
                adds: false,
            }));
        }
        commands.trigger(Act(Gesture::Select { spot, adds: true }));
    }
}

fn release(
    click: On<Pointer<Click>>,
    mut commands: Commands,
    (layout, view, time): (Res<Layout>, Res<View>, Res<InputTime>),
    mut grip: ResMut<Grip>,
) {
    let Some((held, spot)) = grip
        .0
        .take()
        .zip(layout.spot_at(click.pointer_location.position))
    else {
        return;
    };
    let (scene, is_touch) = (&view.scene, click.pointer_id.is_touch());
    // On a large board, a finger that has moved was trying to move the board.
    let has_slid =
        is_touch && held.dragged_to.is_some() && (layout.can_zoom() || scene.behaviour.hold_marks);
    let (from, on) = (Some(held.spot), spot);
    match held.copied(scene) {
        Some(piece) if spot != held.spot => {
            commands.trigger(Act(Gesture::Drop { piece, from, on }))
        }
        _ if spot != held.spot && held.carries(&view) => {
            commands.trigger(Act(Gesture::Press(spot)))
        }
        _ if spot != held.spot || !held.waits || has_slid => {}
        _ if held.is_chord => commands.trigger(Act(Gesture::Chord(spot))),
        _ if held.may_mark(scene) && held.is_long(&time) => {
            commands.trigger(Act(Gesture::Mark(spot)))
        }
        // Such a board is clicked too quickly to stop in time, so no click starts its next game.
        _ if scene.behaviour.hold_marks => commands.trigger(Act(Gesture::Press(spot))),
        _ if is_touch => commands.trigger(Tapped(spot)),
        _ => commands.trigger(Pressed(spot)),
    }
}

fn has_two_fingers(touches: Res<Touches>) -> bool {
    touches.iter().count() > 1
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
    let Some(held) = grip.0.filter(|held| held.may_mark(&view.scene)) else {
        return;
    };
    if alarm.has_come(held.since + LONG_PRESS) && held.is_long(&time) {
        grip.0 = None;
        commands.trigger(Act(Gesture::Mark(held.spot)));
        alarm.next_frame();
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
