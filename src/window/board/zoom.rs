//! Zooming into a large board, and moving about it.

use bevy::input::mouse::MouseScrollUnit;

use super::cursor::Aim;
use super::layout::Lens;
use super::{Board, BoardSystems, Layout};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let steer = (
        pinch.run_if(on_message::<TouchInput>.and_then(in_state(Dialog::Closed))),
        keep_in_view.run_if(resource_changed::<View>),
    );
    app.add_observer(zoom_on_request)
        .add_observer(zoom_by_key.run_if(in_state(Dialog::Closed)))
        .add_observer(|_: On<Add, Board>, lens: ResMut<Lens>| show_all(lens))
        .add_systems(OnEnter(Turn::Won), show_all)
        .add_systems(OnEnter(Screen::Board), spawn_blinds)
        .add_systems(
            Update,
            (
                steer.in_set(BoardSystems::Spawn),
                place_blinds
                    .run_if(resource_changed::<Layout>)
                    .in_set(BoardSystems::Show),
            ),
        );
}

/// How much a key or a button zooms, and how much a notch of the wheel does.
const STEP: f32 = 1.5;
const NOTCH: f32 = 1.2;
/// How far a touchpad scrolls for one notch.
const PIXELS_A_NOTCH: f32 = 60.0;

#[derive(Event, Clone, Copy)]
pub(crate) enum Zoom {
    In,
    Out,
}

/// Covers one side of the frame, where a zoomed board would show through the bars.
#[derive(Component, Clone, Copy)]
enum Blind {
    Top,
    Bottom,
    Right,
}

impl Lens {
    /// Scaled so that the point of the grid that was at `from` in the window comes to `to`.
    pub(super) fn dragged(self, layout: &Layout, from: Vec2, to: Vec2, factor: f32) -> Self {
        let (old, middle) = (layout.limit(self), layout.frame.center());
        let held = old.centre + (from - middle) / layout.cell_at(old.scale);
        let scale = layout
            .limit(Self {
                scale: old.scale * factor,
                ..old
            })
            .scale;
        let centre = held - (to - middle) / layout.cell_at(scale);
        layout.limit(Self { scale, centre })
    }
}

fn show_all(mut lens: ResMut<Lens>) {
    lens.set_if_neq(Lens::default());
}

/// While the moves are listed, the wheel steps through them instead.
pub(super) fn zoom_by_wheel(
    scroll: On<Pointer<Scroll>>,
    (layout, panel): (Res<Layout>, Res<State<Panel>>),
    mut lens: ResMut<Lens>,
) {
    let notches = match scroll.unit {
        MouseScrollUnit::Line => scroll.y,
        MouseScrollUnit::Pixel => scroll.y / PIXELS_A_NOTCH,
    };
    if *panel == Panel::Closed {
        let at = scroll.pointer_location.position;
        *lens = lens.dragged(&layout, at, at, NOTCH.powf(notches));
    }
}

fn pinch(touches: Res<Touches>, layout: Res<Layout>, mut lens: ResMut<Lens>) {
    let [one, other] = touches.iter().collect::<Vec<_>>()[..] else {
        return;
    };
    let before = (one.previous_position(), other.previous_position());
    let now = (one.position(), other.position());
    let factor = now.0.distance(now.1).max(1.0) / before.0.distance(before.1).max(1.0);
    *lens = lens.dragged(
        &layout,
        before.0.midpoint(before.1),
        now.0.midpoint(now.1),
        factor,
    );
}

fn zoom_by_key(press: On<KeyPress>, mut commands: Commands, _board: Single<&Board>) {
    match press.letter {
        Some('+' | '=') => commands.trigger(Zoom::In),
        Some('-') => commands.trigger(Zoom::Out),
        _ => {}
    }
}

/// It closes in on the cursor, if there is one.
fn zoom_on_request(
    zoom: On<Zoom>,
    (layout, view): (Res<Layout>, Res<View>),
    mut lens: ResMut<Lens>,
) {
    let cursor = view.hand.cursor.map(|spot| layout.area_of(spot).center());
    let at = (cursor.filter(|&at| layout.frame.contains(at))).unwrap_or(layout.frame.center());
    let factor = match *zoom {
        Zoom::In => STEP,
        Zoom::Out => STEP.recip(),
    };
    *lens = lens.dragged(&layout, at, at, factor);
}

/// Goes to a hint, the keyboard's cursor or the other side's move, when one comes up out of sight.
fn keep_in_view(
    (game, view, aim, layout): (Res<Game>, Res<View>, Res<Aim>, Res<Layout>),
    mut lens: ResMut<Lens>,
    mut last: Local<Option<Spot>>,
) {
    let hint = game.session.hint();
    let hinted = hint.and_then(|hint| hint.path.iter().chain(&hint.reason.spots).next());
    let cursor = view.hand.cursor.as_ref().filter(|_| *aim == Aim::Cursor);
    let wanted = hinted.or(cursor).or(view.scene.last_move.last()).copied();
    if std::mem::replace(&mut *last, wanted) != wanted
        && let Some(spot) = wanted
        && layout.is_zoomed()
        && !layout.frame.contains(layout.area_of(spot).center())
    {
        lens.centre = layout.grid.centre(spot);
    }
}

fn spawn_blinds(mut commands: Commands, mut layout: ResMut<Layout>) {
    for blind in [Blind::Top, Blind::Bottom, Blind::Right] {
        commands.spawn((
            blind,
            Node::default(),
            Paint::PAPER,
            GlobalZIndex(-2),
            DespawnOnExit(Screen::Board),
        ));
    }
    layout.set_changed();
}

fn place_blinds(
    mut blinds: Query<(&Blind, &mut Node)>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
) {
    let (Rect { min, max }, room) = (layout.frame, viewport.room());
    let (min, max) = (min / viewport.zoom, max / viewport.zoom);
    for (blind, mut node) in &mut blinds {
        let area = match blind {
            _ if !layout.is_zoomed() => Rect::default(),
            Blind::Top => Rect::new(0.0, 0.0, room.x, min.y),
            Blind::Bottom => Rect::new(0.0, max.y, room.x, room.y),
            Blind::Right => Rect::new(max.x, 0.0, room.x, room.y),
        };
        node.set_if_neq(placed(area));
    }
}
