//! What a screen reader gets: a name for every cell and control, and each move and result spoken.

use accesskit::{Live, Node as Spoken, Role, Toggled};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::layout::Layout;
use super::notice::Notice;
use super::sitting::{Occurred, Sitting};
use super::state::{OpenDialog, Screen};
use super::ui::{Content, Controls, Look, Reach, Status};
use super::wake::Awake;
use crate::rules::notation::spaced;
use crate::rules::scene::{Accent, Board, Emblem, Ground, Shape};
use crate::rules::{Gesture, Scene, Spot};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_announcer)
        .add_systems(
            Update,
            (obey_requests, listen_for_requests).in_set(Phase::Input),
        )
        .add_systems(
            Update,
            (name_widgets, name_cells, follow_cursor, announce)
                .chain()
                .in_set(Phase::Sound),
        );
}

/// The live region, whose changes a screen reader speaks.
#[derive(Component)]
pub(super) struct Announcer;

#[derive(Component)]
pub(super) struct SpokenCell(pub(super) Spot);

#[derive(Component)]
struct SpokenBoard;

fn spawn_announcer(mut commands: Commands) {
    let mut node = Spoken::new(Role::Status);
    node.set_live(Live::Polite);
    commands.spawn((Announcer, AccessibilityNode(node)));
}

fn announce(
    mut occurred: MessageReader<Occurred>,
    (sitting, status, notice): (Res<Sitting>, Res<Status>, Res<Notice>),
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
    mut said: Local<(String, Option<String>)>,
) {
    let (kind, mut sentences) = (sitting.table().kind(), Vec::new());
    for occurrence in occurred.read() {
        match occurrence {
            Occurred::Moved(step) if kind.is_puzzle() => {
                sentences.push(step.mv.to_string());
                sentences.extend(
                    step.path
                        .last()
                        .map(|&spot| describe(sitting.scene(), spot)),
                );
            }
            Occurred::Moved(step) => {
                sentences.push(format!("{} plays {}", kind.side_name(step.side), step.mv))
            }
            Occurred::Opened => sentences.push(kind.to_string()),
            _ => {}
        }
    }
    let now = (status.headline.clone(), notice.text().map(str::to_owned));
    sentences.extend((now.0 != said.0).then(|| now.0.clone()));
    sentences.extend(now.1.clone().filter(|_| now.1 != said.1));
    *said = now;
    if !sentences.is_empty() {
        announcer.set_label(sentences.join(". "));
    }
}

/// The name of a cell, and what is in it.
fn describe(scene: &Scene, spot: Spot) -> String {
    let cell = scene.cell(spot);
    let place = match scene.board {
        Board::Lines => format!("Cell {}", cell.name),
        Board::Felt => cell.name.clone(),
        Board::Chequered => format!("Square {}", cell.name),
        Board::Rack => format!("Column {}, row {}", cell.name, scene.rows - spot.row),
        Board::Boxed | Board::Tiles | Board::Pegs => {
            format!("Row {}, column {}", spot.row + 1, spot.column + 1)
        }
    };
    let content = match cell
        .piece
        .map(|piece| (piece.shape, format!("{:?}", piece.ink).to_lowercase()))
    {
        None if cell.ground == Ground::Covered => "covered".into(),
        None if cell.notes.is_empty() => "empty".into(),
        None => format!("notes {}", spaced(&cell.notes)),
        Some((Shape::Cross, _)) => "X".into(),
        Some((Shape::Nought, _)) => "O".into(),
        Some((Shape::Disc(Emblem::Crown), ink)) => format!("{ink} king"),
        Some((Shape::Disc(_), ink)) => ink,
        Some((Shape::Digit(digit), _)) => digit.to_string(),
        Some((Shape::Flag, _)) => "flag".into(),
        Some((Shape::Mine, _)) => "mine".into(),
        Some((
            Shape::Pins {
                exact, misplaced, ..
            },
            _,
        )) => format!("{exact} exact, {misplaced} misplaced"),
    };
    let can_play = scene.board != Board::Lines
        && scene
            .choices
            .iter()
            .any(|choice| choice.path.first() == Some(&spot));
    let remark = match cell.accent {
        Some(Accent::Wrong) => ", wrong",
        _ if can_play => ", playable",
        _ => "",
    };
    format!("{place}, {content}{remark}")
}

fn name_cells(
    mut commands: Commands,
    (sitting, layout): (Res<Sitting>, Res<Layout>),
    boards: Query<Entity, With<SpokenBoard>>,
    mut cells: Query<(&SpokenCell, &mut AccessibilityNode)>,
    mut named: Local<Scene>,
) {
    let scene = sitting.scene();
    if *named == *scene && !layout.is_changed() {
        return;
    }
    let node = |spot| {
        let mut node = Spoken::new(Role::Cell);
        node.set_label(describe(scene, spot));
        node.add_action(accesskit::Action::Click);
        let [from, to] = [-0.5, 0.5].map(|half| {
            (layout.to_window(layout.grid.centre(spot) + half) * layout.density).as_dvec2()
        });
        node.set_bounds(accesskit::Rect::new(from.x, from.y, to.x, to.y));
        AccessibilityNode(node)
    };
    if (named.board, named.rows, named.columns) == (scene.board, scene.rows, scene.columns) {
        for (cell, mut old) in &mut cells {
            *old = node(cell.0);
        }
    } else {
        boards
            .iter()
            .for_each(|board| commands.entity(board).despawn());
        let mut grid = Spoken::new(Role::Grid);
        grid.set_label(format!("{} board", sitting.table().kind()));
        let board = commands.spawn((SpokenBoard, AccessibilityNode(grid))).id();
        let is_used = |&spot: &Spot| {
            scene.board != Board::Chequered || scene.cell(spot).ground != Ground::Unused
        };
        for row in 0..scene.rows {
            let line = commands
                .spawn((ChildOf(board), AccessibilityNode(Spoken::new(Role::Row))))
                .id();
            for spot in (0..scene.columns)
                .map(|column| Spot::new(row, column))
                .filter(is_used)
            {
                commands.spawn((ChildOf(line), SpokenCell(spot), node(spot)));
            }
        }
    }
    named.clone_from(scene);
}

/// With no button in focus, the focus is on the cursor's cell.
fn follow_cursor(
    (sitting, reach): (Res<Sitting>, Res<Reach>),
    (screen, dialog): (Res<State<Screen>>, Res<OpenDialog>),
    cells: Query<(Entity, &SpokenCell)>,
    mut focus: ResMut<InputFocus>,
) {
    if focus.get().is_some_and(|entity| reach.0.contains(&entity)) {
        return;
    }
    let cursor = sitting
        .hand()
        .cursor
        .filter(|_| *screen == Screen::Board && dialog.is_none());
    let cursor = cursor.map(|spot| sitting.scene().target(spot));
    match cells
        .iter()
        .find(|(_, cell)| Some(cell.0) == cursor)
        .map(|(entity, _)| entity)
    {
        wanted if wanted == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}

fn name_widgets(
    mut commands: Commands,
    changed: Query<(Entity, &Look), Changed<Look>>,
    (looks, parents): (Query<&Look>, Query<&ChildOf>),
) {
    for (entity, look) in &changed {
        let is_on_a_control = || {
            parents
                .iter_ancestors(entity)
                .flat_map(|it| looks.get(it))
                .any(|it| it.control.is_some())
        };
        let mut node = Spoken::new(Role::Label);
        match (&look.control, &look.content) {
            (Some(control), _) => {
                node.set_role(Role::Button);
                node.set_label(control.label.as_str());
                node.add_action(accesskit::Action::Click);
                control.lit.into_iter().for_each(|lit| {
                    node.set_toggled(if lit { Toggled::True } else { Toggled::False })
                });
                if !control.enabled {
                    node.set_disabled();
                }
            }
            (None, Content::Text { text, .. }) if !is_on_a_control() => {
                node.set_value(text.as_str())
            }
            (None, Content::Image(..)) => node.set_hidden(),
            (None, _) => {
                commands.entity(entity).remove::<AccessibilityNode>();
                continue;
            }
        }
        commands.entity(entity).insert(AccessibilityNode(node));
    }
}

/// A screen reader's request does not wake the window, so it is looked for while one is running.
fn listen_for_requests(reader: Res<AccessibilityRequested>, mut awake: ResMut<Awake>) {
    if reader.get() {
        awake.next_second();
    }
}

fn obey_requests(
    mut requests: MessageReader<ActionRequest>,
    controls: Controls,
    cells: Query<&SpokenCell>,
    mut actions: MessageWriter<Action>,
) {
    let clicks = requests
        .read()
        .filter(|request| request.action == accesskit::Action::Click);
    for entity in clicks.filter_map(|request| Entity::try_from_bits(request.target_node.0)) {
        let press = cells
            .get(entity)
            .ok()
            .map(|cell| Action::Board(Gesture::Press(cell.0)));
        actions.write_batch(press.or_else(|| controls.action_of(entity)));
    }
}
