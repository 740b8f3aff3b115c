//! The keyboard's cursor, and the preview of the piece that a press would put down.

use bevy::a11y::AccessibilityNode;
use bevy::input::keyboard::Key;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::ui_widgets::Button;

use super::layout::ABOVE_THE_BOARD;
use super::{Board, BoardSystems, Cells, EASY_CELL, Layer, Layout, Marks};
use crate::rules::Gesture;
use crate::table::Awaiting;
use crate::window::game::GameOver;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<View>
        .or_else(resource_changed::<Aim>)
        .or_else(resource_changed::<Layout>);
    app.init_resource::<Aim>()
        .add_observer(key_to_cell.run_if(in_state(Dialog::Closed)))
        .add_observer(aim_or_press)
        .add_systems(
            Update,
            (
                forget_mouse.run_if(on_message::<CursorLeft>),
                (show_cursor, show_preview).run_if(has_changed),
                focus_on_cursor.run_if(in_state(Dialog::Closed)),
            )
                .chain()
                .in_set(BoardSystems::Show),
        );
}

/// What the player points with.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Aim {
    #[default]
    Nowhere,
    Mouse(Vec2),
    Cursor,
}

/// A press on a cell, or Enter on the cursor's.
#[derive(Event)]
pub(super) struct Pressed(pub(super) Spot);

/// A finger's press on a cell.
#[derive(Event)]
pub(super) struct Tapped(pub(super) Spot);

#[derive(Component, Default)]
struct Cursor;

/// The piece that a press would put down.
#[derive(Component, Default)]
pub struct Preview;

/// The cursor's cell, if it shows. Where keys write into it, it always does.
fn shown_cursor(view: &View, aim: Aim) -> Option<Spot> {
    let shows = aim == Aim::Cursor || view.scene.behaviour.keeps_cursor;
    view.hand
        .cursor
        .filter(|&spot| shows && view.scene.contains(spot))
}

/// The cell that a press would play.
pub(super) fn aimed_spot(aim: Aim, view: &View, layout: &Layout) -> Option<Spot> {
    match aim {
        Aim::Nowhere => None,
        Aim::Mouse(position) => layout.spot_at(position),
        Aim::Cursor => view.hand.cursor,
    }
}

fn key_to_cell(
    press: On<KeyPress>,
    mut commands: Commands,
    board: Single<&Board>,
    is_over: Option<Res<State<GameOver>>>,
    (mut view, mut aim, mut focus): (ResMut<View>, ResMut<Aim>, ResMut<InputFocus>),
) {
    let scene = &view.scene;
    let middle = Spot::new(scene.rows / 2, scene.columns / 2);
    let can_confirm = scene
        .tools
        .iter()
        .any(|tool| tool.gesture == Gesture::Confirm);
    match (&press.key, shown_cursor(&view, *aim), press.letter) {
        (Key::Enter | Key::Space, ..) if is_over.is_some() => commands.trigger(Pressed(middle)),
        (Key::Enter, ..) if can_confirm => commands.trigger(Act(Gesture::Confirm)),
        (Key::Enter | Key::Space, Some(spot), _) => commands.trigger(Pressed(spot)),
        (Key::Backspace | Key::Delete, ..) => commands.trigger(Act(Gesture::Erase)),
        _ if let Some(digit) = press.shifted_digit => {
            commands.trigger(Act(Gesture::Shifted(digit)))
        }
        (.., Some(letter)) => commands.trigger(Act(Gesture::Key(letter))),
        (key, ..) if press.arrow().is_some() || matches!(key, Key::Enter | Key::Space) => {
            let way = press.arrow().map_or(Vec2::ZERO, |way| *Dir2::from(way));
            let way = board.grid.transposed(way * Vec2::new(1.0, -1.0));
            let way = if board.grid.is_turned { -way } else { way };
            let step =
                |at: u8, by: f32, count: u8| at.saturating_add_signed(by as i8).min(count - 1);
            let from = view.hand.cursor.unwrap_or(middle);
            let to = Spot::new(
                step(from.row, way.y, scene.rows),
                step(from.column, way.x, scene.columns),
            );
            match scene.behaviour.selects_many {
                true => commands.trigger(Act(Gesture::Select {
                    spot: to,
                    adds: press.shift,
                })),
                false => view.hand.cursor = Some(to),
            }
            *aim = Aim::Cursor;
            focus.clear();
        }
        _ => {}
    }
}

/// Where a finger easily misses, the first tap only aims the piece, and a second one plays it.
fn aim_or_press(
    tap: On<Tapped>,
    mut commands: Commands,
    (layout, turn): (Res<Layout>, Res<State<Turn>>),
    (mut view, mut aim): (ResMut<View>, ResMut<Aim>),
) {
    let (spot, scene) = (tap.0, &view.scene);
    let is_fiddly =
        scene.cells.len() > 100 || layout.cell < EASY_CELL && !scene.behaviour.pieces_fall;
    let is_a_move =
        *turn == Turn::Human && scene.choices.iter().any(|choice| choice.path == [spot]);
    if is_fiddly && is_a_move && shown_cursor(&view, *aim) != Some(spot) {
        (view.hand.cursor, *aim) = (Some(spot), Aim::Cursor);
        commands.trigger(Notice::Remark(message!("ui-tap-again")));
    } else {
        *aim = Aim::Nowhere;
        commands.trigger(Pressed(spot));
    }
}

pub(super) fn forget_mouse(mut aim: ResMut<Aim>) {
    if *aim != Aim::Cursor {
        *aim = Aim::Nowhere;
    }
}

fn show_cursor(mut marks: Marks<Cursor>, view: Res<View>, aim: Res<Aim>, game: Res<Game>) {
    let style = marks.grid().style();
    marks.clear();
    let is_over = matches!(game.session.awaiting(), Awaiting::Over(_));
    if let Some(spot) = shown_cursor(&view, *aim).filter(|_| !is_over) {
        marks.add_to_cell(
            Layer::Overlay,
            view.scene.target(spot),
            style.frame(style.tone(Tone::Plain), true),
        );
    }
}

fn show_preview(
    mut marks: Marks<Preview>,
    (game, view): (Res<Game>, Res<View>),
    (aim, layout, panel): (Res<Aim>, Res<Layout>, Res<State<Panel>>),
) {
    marks.clear();
    // A review has faint pieces of its own.
    if *panel == Panel::Review && game.session.retry().is_none() {
        return;
    }
    let spot = aimed_spot(*aim, &view, &layout);
    let pointer = match *aim {
        Aim::Mouse(position) => Some(layout.to_grid(position)),
        Aim::Nowhere | Aim::Cursor => None,
    };
    let sides = game.session.game().kind().sides();
    let (Some(spot), Awaiting::Human(side), Some(sides)) = (spot, game.session.awaiting(), sides)
    else {
        return;
    };
    let (scene, piece, centre) = (&view.scene, sides[side].piece, marks.grid().centre(spot));
    if scene.behaviour.pieces_fall {
        // It leans towards the pointer, but never leaves the column that a press would pick.
        let x = centre.lerp(pointer.unwrap_or(centre), 0.35).x;
        marks.add(
            Layer::Preview,
            Vec2::new(x, ABOVE_THE_BOARD),
            piece::figures(piece),
        );
    } else if scene.choices.iter().any(|choice| choice.path == [spot]) {
        marks.add(Layer::Preview, centre, [piece::outline(piece).faded(0.42)]);
    }
}

/// Unless the keyboard has put the focus on a button, it is on the cursor's cell. So Enter plays
/// there, and does not press again what was last clicked.
fn focus_on_cursor(
    board: Single<&Cells>,
    view: Res<View>,
    (buttons, named): (Query<(), With<Button>>, Query<(), With<AccessibilityNode>>),
    (mut focus, visible): (ResMut<InputFocus>, Res<InputFocusVisible>),
) {
    if visible.0 && focus.get().is_some_and(|it| buttons.contains(it)) {
        return;
    }
    let cursor = view
        .hand
        .cursor
        .and_then(|spot| board.get(view.scene.target(spot)));
    match cursor.filter(|&cell| named.contains(cell)) {
        wanted if wanted == focus.get() => {}
        Some(cell) => focus.set(cell, FocusCause::Navigated),
        None => focus.clear(),
    }
}
