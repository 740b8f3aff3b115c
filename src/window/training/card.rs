//! The card on which the teacher speaks.

use crate::window::board::{BoardSystems, Docked};
use crate::window::game::InTraining;
use crate::window::hud::{Dock, dock, panel_card};
use crate::window::prelude::*;
use crate::window::theme::Edge;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<View>
        .or_else(resource_changed::<Viewport>)
        .or_else(any_match_filter::<Added<Card>>);
    app.add_systems(OnEnter(InTraining), spawn_card)
        .add_systems(
            Update,
            (fit_card, show_words)
                .run_if(is_stale)
                .in_set(BoardSystems::Spawn),
        );
}

const WIDTH: f32 = 300.0;
/// Its height below the board. It grows where the board leaves room, as on a phone.
const HEIGHTS: std::ops::RangeInclusive<f32> = 124.0..=210.0;
/// What a puzzle's tools take of that room.
const TOOLS: f32 = 100.0;

#[derive(Component)]
struct Card;

#[derive(Component)]
struct Words;

/// One of the card's texts.
#[derive(Component)]
enum Part {
    Task,
    Rule,
    Outcome,
}

/// What a lesson or a drill asks, or says of the player's move.
#[derive(Component)]
pub struct TeacherText;

fn spawn_card(mut commands: Commands) {
    let words = children![
        (
            Part::Task,
            TeacherText,
            paragraph("", BODY + 1.0, Paint::TEXT)
        ),
        (Part::Outcome, paragraph("", BODY - 1.0, Paint::ACCENT)),
        (Part::Rule, paragraph("", BODY - 1.0, Paint::QUIET)),
    ];
    let words = (Words, scrolling(growing(column(4.0))), words);
    commands.spawn((
        (Card, dock(Dock::Lesson, Vec2::new(WIDTH, *HEIGHTS.start()))),
        DespawnOnExit(InTraining),
        children![(panel_card(), children![words])],
    ));
}

fn fit_card(mut docked: Single<&mut Docked, With<Card>>, viewport: Res<Viewport>, view: Res<View>) {
    let tools = if view.scene.tools.is_empty() {
        0.0
    } else {
        TOOLS
    };
    let spare = viewport.room().y - 2.0 * BAR - viewport.room().x - tools;
    docked.needs.y = spare.clamp(*HEIGHTS.start(), *HEIGHTS.end());
}

fn show_words(
    words: Single<(&mut ScrollPosition, &ChildOf), With<Words>>,
    mut parts: Query<(&Part, &mut Text, &mut Node)>,
    mut edges: Query<&mut Edge>,
    game: Res<Game>,
) {
    let Some(training) = game.session.training() else {
        return;
    };
    let (mut scroll, card) = words.into_inner();
    for (part, mut text, node) in &mut parts {
        let wanted = match part {
            Part::Task => Some(training.shown().reason.clone().into()),
            Part::Rule => training.rule(),
            Part::Outcome => training.conclusion().or(training.rating_change()),
        };
        show(node, wanted.is_some());
        if text.set_if_neq(Text(wanted.map(String::from).unwrap_or_default())) {
            scroll.y = 0.0;
        }
    }
    if let Ok(mut edge) = edges.get_mut(card.parent()) {
        edge.0 = match training {
            _ if training.is_solved() => Paint::GOOD,
            _ if training.is_wrong() => Paint::BAD,
            _ => Paint::ACCENT,
        };
    }
}
