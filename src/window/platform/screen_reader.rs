//! What a screen reader gets: a name for every cell and text, and each move and result spoken.

use std::time::Duration;

use accesskit::{Action, Live, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::Button;

use crate::games::Kind;
use crate::rules::scene::{Accent, Emblem, Ground, Shape};
use crate::rules::{Gesture, Scene};
use crate::window::board::{Cell, Cells, Layout};
use crate::window::game::GameSystems;
use crate::window::hud::{Headline, NoticeText};
use crate::window::prelude::*;
use crate::window::training::TeacherText;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<View>.or_else(resource_changed::<Layout>);
    let naming = (
        name_texts,
        name_board,
        name_cells.run_if(is_stale),
        announce,
    );
    app.add_message::<ActionRequest>()
        .init_resource::<News>()
        .add_observer(note_move)
        .add_observer(note_game)
        .add_systems(Startup, spawn_announcer)
        .add_systems(PreUpdate, obey_requests.in_set(GameSystems::Collect))
        .add_systems(PostUpdate, naming.before(AccessibilitySystems::Update));
}

/// The live region, whose changes a screen reader speaks.
#[derive(Component)]
struct Announcer;

/// What has happened in this frame.
#[derive(Resource, Default)]
struct News(Vec<Message>);

/// What a cell's name was last made from.
#[derive(Component, PartialEq)]
struct Named(crate::rules::scene::Cell, bool);

fn spawn_announcer(mut commands: Commands) {
    let mut node = accesskit::Node::new(Role::Status);
    node.set_live(Live::Polite);
    commands.spawn((Announcer, AccessibilityNode(node)));
}

fn note_move(moved: On<Moved>, game: Res<Game>, view: Res<View>, mut news: ResMut<News>) {
    let kind = game.session.game().kind();
    news.0.push(match kind.offers().opponents {
        true => message!(
            "ui-plays",
            side = kind.side_name(moved.side),
            mv = &moved.mv
        ),
        false => message!(
            "ui-entered",
            mv = &moved.mv,
            cell = moved.path.last().map(|&it| describe(kind, &view.scene, it))
        ),
    });
}

fn note_game(_: On<Opened>, game: Res<Game>, mut news: ResMut<News>) {
    news.0.push(game.session.game().ruleset().title());
}

type Spoken = (
    Changed<Text>,
    Or<(With<Headline>, With<NoticeText>, With<TeacherText>)>,
);

fn announce(
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
    texts: Query<&Text, Spoken>,
    mut news: ResMut<News>,
) {
    let events = news.0.drain(..).map(String::from);
    let parts: Vec<_> = events
        .chain(texts.iter().map(|text| text.0.clone()))
        .collect();
    if !parts.is_empty() {
        announcer.set_label(message!("ui-announcement", parts).to_string());
    }
}

/// The words on a button are already its name.
fn name_texts(
    mut commands: Commands,
    texts: Query<(Entity, &Text, Option<&AccessibilityNode>), Changed<Text>>,
    (parents, buttons): (Query<&ChildOf>, Query<(), With<Button>>),
) {
    for (entity, text, node) in &texts {
        let is_on_a_button = parents
            .iter_ancestors(entity)
            .any(|it| buttons.contains(it));
        if !is_on_a_button && !node.is_some_and(|node| node.is_hidden()) {
            let label = node.and_then(|node| node.label());
            let mut node = accesskit::Node::new(Role::Label);
            node.set_value(label.unwrap_or(&text.0));
            commands.entity(entity).try_insert(AccessibilityNode(node));
        }
    }
}

fn name_board(
    mut commands: Commands,
    board: Single<(Entity, &Cells), Added<Cells>>,
    game: Res<Game>,
) {
    let mut grid = accesskit::Node::new(Role::Grid);
    grid.set_label(message!("ui-board-of", game = game.session.game().kind()).to_string());
    commands.entity(board.0).insert(AccessibilityNode(grid));
    for (row, _) in &board.1.0 {
        commands
            .entity(*row)
            .insert(AccessibilityNode(accesskit::Node::new(Role::Row)));
    }
}

fn is_playable(scene: &Scene, spot: Spot) -> bool {
    let is_marked = scene.behaviour.shows_moves || scene.behaviour.pieces_fall;
    is_marked
        && scene
            .choices
            .iter()
            .any(|choice| choice.path.first() == Some(&spot))
}

/// The name of a cell, and what is in it.
fn describe(kind: Kind, scene: &Scene, spot: Spot) -> Message {
    let cell = scene.cell(spot);
    let content = match cell.piece.map(|piece| (piece.shape, piece.ink)) {
        None if cell.ground == Ground::Covered => message!("ui-covered"),
        None => message!("ui-empty", notes = cell.notes.clone()),
        Some((Shape::Cross, _)) => message!("ui-cross"),
        Some((Shape::Nought, _)) => message!("ui-nought"),
        Some((Shape::Disc(emblem), ink)) => {
            message!("ui-disc", ink = ink.id(), is_king = emblem == Emblem::Crown)
        }
        Some((Shape::Digit(digit), _)) => message!("ui-digit", digit),
        Some((Shape::Flag, _)) => message!("ui-flag"),
        Some((Shape::Question, _)) => message!("ui-question"),
        Some((Shape::Mine, _)) => message!("ui-mine"),
        Some((
            Shape::Pins {
                exact, misplaced, ..
            },
            _,
        )) => message!("ui-pins", exact, misplaced),
    };
    let (is_wrong, is_playable) = (cell.accent == Some(Accent::Wrong), is_playable(scene, spot));
    message!(
        "ui-cell",
        place = kind.info().cell(scene, spot),
        content,
        is_wrong,
        is_playable
    )
}

type Naming<'a> = (&'a Named, &'a mut AccessibilityNode);

fn name_cells(
    mut commands: Commands,
    mut cells: Query<(Entity, &Cell, Option<Naming>)>,
    (game, view): (Res<Game>, Res<View>),
    (layout, viewport): (Res<Layout>, Res<Viewport>),
) {
    let scene = &view.scene;
    for (entity, &Cell { spot }, named) in cells.iter_mut().filter(|it| scene.contains(it.1.spot)) {
        let (content, area) = (scene.cell(spot), layout.area_of(spot));
        let [from, to] = [area.min, area.max].map(|corner| (corner * viewport.density).as_dvec2());
        let bounds = accesskit::Rect::new(from.x, from.y, to.x, to.y);
        if let Some((named, mut node)) = named
            && (&named.0, named.1) == (content, is_playable(scene, spot))
        {
            if layout.is_changed() {
                node.set_bounds(bounds);
            }
            continue;
        }
        if content.ground == Ground::Unused && content.piece.is_none() {
            continue;
        }
        let mut node = accesskit::Node::new(Role::Cell);
        node.set_label(describe(game.session.game().kind(), scene, spot).to_string());
        node.add_action(Action::Click);
        node.set_bounds(bounds);
        commands.entity(entity).insert((
            AccessibilityNode(node),
            Named(content.clone(), is_playable(scene, spot)),
        ));
    }
}

fn obey_requests(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    (cells, buttons): (Query<&Cell>, Query<Has<InteractionDisabled>, With<Button>>),
    (dialog, reader): (Res<State<Dialog>>, Res<AccessibilityRequested>),
    mut alarm: ResMut<Alarm>,
) {
    let clicks = requests
        .read()
        .filter(|request| request.action == Action::Click);
    for entity in clicks.filter_map(|request| Entity::try_from_bits(request.target_node.0)) {
        match (cells.get(entity), buttons.get(entity)) {
            (Ok(cell), _) if *dialog == Dialog::Closed => {
                commands.trigger(Act(Gesture::Press(cell.spot)))
            }
            (_, Ok(false)) => commands.trigger(Activate { entity }),
            _ => {}
        }
        alarm.next_frame();
    }
    // A screen reader's request does not wake the window, so it is looked for while one is running.
    if reader.get() {
        let period = Duration::from_millis(500);
        let ticks = alarm.now().div_duration_f64(period) as u32;
        alarm.has_come(period * (ticks + 1));
    }
}
