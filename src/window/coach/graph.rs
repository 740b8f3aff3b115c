//! The first side's chances after each move, beside each side's accuracy.

use bevy::ecs::spawn::SpawnWith;

use crate::coach::Review;
use crate::table::Table;
use crate::window::board::BoardSystems;
use crate::window::hud::mark_tone;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_graph, place_needle)
            .chain()
            .in_set(BoardSystems::Show),
    );
}

const HEIGHT: f32 = 64.0;
/// The width of the accuracies.
const KEY: f32 = 104.0;
const INSET: f32 = 6.0;

/// The width at which it was drawn, and how many moves had been judged.
#[derive(Component, Default)]
struct Graph(f32, usize);

/// The line at the position on show, and the width of one move.
#[derive(Component)]
struct Needle(f32);

pub(super) fn graph() -> impl Bundle {
    (
        Graph::default(),
        Node {
            height: px(HEIGHT),
            ..row(0.0)
        },
    )
}

fn draw_graph(
    mut commands: Commands,
    graph: Single<(Entity, &mut Graph, &ComputedNode)>,
    game: Res<Game>,
    mut alarm: ResMut<Alarm>,
) {
    let (entity, mut drawn, node) = graph.into_inner();
    let width = (node.size.x * node.inverse_scale_factor).floor();
    let Some(review) = game.session.review() else {
        return;
    };
    if width == 0.0 {
        // Its width is known only once it has been laid out.
        alarm.next_frame();
    } else if (drawn.0 - width).abs() > 1.0 || drawn.1 != review.moves.len() {
        *drawn = Graph(width, review.moves.len());
        let area = Rect::new(KEY, 0.0, width, HEIGHT);
        commands
            .entity(entity)
            .despawn_children()
            .with_child(key(review, game.session.game()))
            .with_child(plot(review, area));
        alarm.next_frame();
    }
}

fn key(review: &Review, table: &Table) -> impl Bundle + use<> {
    let accuracy = |side: Side| {
        let share = message!("ui-accuracy-share", share = review.accuracy(side));
        let player = table.choices().player(side, &table.record().names);
        let player = shortened(&String::from(message!("ui-accuracy-player", player)), 7);
        let icon = review
            .game
            .sides()
            .map(|sides| piece::icon(sides[side].piece, 15.0));
        (
            row(4.0),
            Children::spawn((
                SpawnIter(icon.into_iter()),
                Spawn(text(player, Weight::Regular, SMALL - 1.0, Paint::TEXT)),
                Spawn(text(share, Weight::Bold, SMALL, Paint::TEXT)),
            )),
        )
    };
    let node = Node {
        height: px(HEIGHT),
        justify_content: JustifyContent::SpaceBetween,
        ..column(0.0)
    };
    let title = text(
        message!("ui-accuracy"),
        Weight::Regular,
        SMALL - 1.0,
        Paint::QUIET,
    );
    (
        node,
        children![accuracy(Side::First), title, accuracy(Side::Second)],
    )
}

fn plot(review: &Review, area: Rect) -> impl Bundle + use<> {
    let (inside, middle) = (area.inflate(-INSET), area.center().y);
    let (count, chances) = (review.pending + review.moves.len(), review.graph());
    let chance = |ply: usize| chances.get(ply.checked_sub(review.pending)?).copied();
    let pitch = inside.width() / count.max(1) as f32;
    let point = |ply: usize| {
        Vec2::new(
            inside.min.x + pitch * ply as f32,
            inside.max.y - inside.height() * chance(ply).unwrap_or(0.5),
        )
    };
    let mut figures = vec![
        Figure::rounded(area, 8.0, Paint::themed(|it| blend(it.card, it.tile, 0.25))),
        Figure::block(
            Rect::new(area.min.x, middle - 0.5, area.max.x, middle + 0.5),
            Paint::TILE,
        ),
    ];
    figures.extend(
        (review.pending..count)
            .map(|ply| Figure::line(point(ply), point(ply + 1), 2.0, Paint::TEXT)),
    );
    let marked = review
        .moves
        .iter()
        .filter(|it| it.mark.is_bad() || it.is_find);
    figures.extend(marked.map(|judged| {
        let dot = Figure::art(Art::Disc, 9.0, mark_tone(judged.mark).paint());
        dot.moved(point(judged.ply + 1))
    }));

    let strip = |ply| {
        Rect::from_center_size(point(ply).with_y(middle), Vec2::new(pitch, HEIGHT)).intersect(area)
    };
    let strips: Vec<_> = (0..=count).map(strip).collect();
    let draw = move |plot: &mut ChildSpawner| {
        figures
            .into_iter()
            .for_each(|figure| figure.spawn_node(plot));
        plot.spawn((
            Needle(pitch),
            placed(Rect::new(0.0, 0.0, 2.0, HEIGHT)),
            Paint::ACCENT,
        ));
        for (number, strip) in strips.into_iter().enumerate() {
            plot.spawn((
                placed(strip),
                target(message!("ui-after-move", number)),
                ask(Request::Look(number)),
            ));
        }
    };
    (placed(Rect::default()), Children::spawn(SpawnWith(draw)))
}

fn place_needle(needle: Single<(&Needle, &mut Node)>, game: Res<Game>) {
    let (needle, node) = needle.into_inner();
    let demo = game.session.demo().map(|demo| demo.ply + 1);
    let ply = demo.unwrap_or(game.session.table().cursor());
    let left = KEY + INSET - 1.0 + needle.0 * ply as f32;
    node.map_unchanged(|node| &mut node.left)
        .set_if_neq(px(left));
}
