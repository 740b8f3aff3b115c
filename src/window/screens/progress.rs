//! A game's card among the statistics: the rating over time, and the ideas that are missed most.

use super::entry::{start, title_text};
use crate::games::Ruleset;
use crate::learn::{Drills, GameProgress, Ladder, Lesson, Rating, Strength};
use crate::rules::{Level, Topic};
use crate::session::Plan;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_plots);
}

/// The latest games that are plotted.
const MOST_GAMES: usize = 100;
const HEIGHT: f32 = 110.0;
const INSET: f32 = 10.0;
/// The room at the left for the names of the levels.
const KEY: f32 = 104.0;
/// The points of rating that are shown above and below the player's.
const MARGIN: f32 = 120.0;

#[derive(Component)]
struct Plot {
    /// The rating before the first of the games, and after each.
    ratings: Vec<f32>,
    levels: [(Level, f32); 5],
    /// The width at which it was drawn.
    width: f32,
}

pub(super) fn has_card(game: Ruleset, own: &GameProgress) -> bool {
    own.rating.or(own.drill_rating).is_some() || !own.most_missed(game).is_empty()
}

pub(super) fn spawn_card(list: &mut ChildSpawnerCommands, game: Ruleset, own: &GameProgress) {
    let node = rounded(10.0, padded(10.0, 8.0, column(6.0)));
    list.spawn((node, Paint::CARD)).with_children(|card| {
        let rating = (own.rating).map(|it| message!("ui-rating", rating = it.points()));
        let rating = rating.map(String::from).unwrap_or_default();
        let title = (growing(column(0.0)), children![title_text(game.title())]);
        let rating = text(rating, Weight::Bold, BODY, Paint::ACCENT);
        card.spawn((row(10.0), children![title, rating]));
        if let Some(plot) = Plot::of(game, own) {
            let node = Node {
                height: px(HEIGHT),
                ..row(0.0)
            };
            card.spawn((plot, node));
        }
        if let Some(rating) = own.drill_rating {
            card.spawn(aside(message!(
                "learn-drill-rating",
                rating = rating.points()
            )));
        }
        for (topic, count) in own.most_missed(game) {
            spawn_idea(card, game, topic, count);
        }
    });
}

/// An idea with no drills is practised in its lesson.
fn spawn_idea(card: &mut ChildSpawnerCommands, game: Ruleset, topic: &Topic, count: u32) {
    let drills = Drills::on(game.kind(), topic.name()).ok().map(Plan::Drills);
    let plan = drills.or(Lesson::on(game.kind(), topic).map(Plan::Lesson));
    let words = message!("ui-missed", title = topic.title(), count);
    let words = (
        growing(column(0.0)),
        children![paragraph(words, BODY, Paint::TEXT)],
    );
    let mut line = card.spawn((row(10.0), children![words]));
    if let Some(plan) = plan {
        line.with_child((button(message!("ui-practise")), start(Request::Train(plan))));
    }
}

impl Plot {
    fn of(game: Ruleset, own: &GameProgress) -> Option<Self> {
        let ladder = own.rating.and(Ladder::of(game.kind()))?;
        let all = [vec![Rating::of_new_player(&ladder).points()], own.ratings()].concat();
        let latest = &all[all.len().saturating_sub(MOST_GAMES + 1)..];
        Some(Self {
            ratings: latest.iter().map(|&it| it as f32).collect(),
            levels: Level::ALL.map(|it| (it, ladder.rating(Strength::of(it)) as f32)),
            width: 0.0,
        })
    }

    fn figures(&self) -> Vec<Figure> {
        let area = Rect::new(0.0, 0.0, self.width, HEIGHT);
        let ratings = self.ratings.iter().copied();
        let lowest = ratings.clone().fold(f32::MAX, f32::min) - MARGIN;
        let highest = ratings.clone().fold(f32::MIN, f32::max) + MARGIN;
        let height = |rating: f32| rating.remap(highest, lowest, INSET, HEIGHT - INSET);
        let ground = Paint::themed(|it| blend(it.card, it.tile, 0.25));
        let mut figures = vec![Figure::rounded(area, 8.0, ground)];
        let mut last_label = f32::MAX;
        for (level, rating) in self.levels {
            let y = height(rating);
            if (lowest..=highest).contains(&rating) && last_label - y > SMALL {
                let label = message!("ui-level-rating", level, rating = rating as i32);
                let mut label = Figure::text(label, Weight::Regular, SMALL - 2.0, Paint::QUIET);
                label.size.x = KEY - 8.0;
                figures.push(label.moved(Vec2::new(KEY / 2.0, y)));
                let line = Rect::new(KEY, y - 0.5, self.width - INSET, y + 0.5);
                figures.push(Figure::block(line, Paint::TILE));
                last_label = y;
            }
        }
        let pitch = (self.width - KEY - INSET) / (self.ratings.len() - 1).max(1) as f32;
        let point = |(game, rating)| Vec2::new(KEY + pitch * game as f32, height(rating));
        let points: Vec<_> = ratings.enumerate().map(point).collect();
        figures.extend(
            points
                .windows(2)
                .map(|it| Figure::line(it[0], it[1], 2.0, Paint::ACCENT)),
        );
        let dot = Figure::art(Art::Disc, 9.0, Paint::ACCENT);
        figures.extend(points.last().map(|&last| dot.moved(last)));
        figures
    }
}

fn draw_plots(
    mut commands: Commands,
    mut plots: Query<(Entity, &mut Plot, &ComputedNode)>,
    mut alarm: ResMut<Alarm>,
) {
    for (entity, mut plot, node) in &mut plots {
        // Its width is known only once it has been laid out.
        let width = (node.size.x * node.inverse_scale_factor).floor();
        if width == 0.0 {
            alarm.next_frame();
        } else if (plot.width - width).abs() > 1.0 {
            plot.width = width;
            let drawing = Figure::drawing(plot.figures(), Rect::default(), 1.0);
            let corner = (placed(Rect::default()), children![drawing]);
            commands
                .entity(entity)
                .despawn_children()
                .with_child(corner);
            alarm.next_frame();
        }
    }
}
