//! The review: a graph of the game, the lesson of each move, and "Try again".

use bevy::prelude::*;

use super::View;
use super::kit::{BODY, BUTTON, SMALL};
use super::widget::{Widget, column, drawing, paragraph, row, spring, text};
use crate::coach::{Mark, Review, ReviewedMove};
use crate::rules::{Reason, Side};
use crate::window::action::Action;
use crate::window::art::Art;
use crate::window::board::Stroke;
use crate::window::layout::Dock;
use crate::window::state::Panel;
use crate::window::study::Retry;
use crate::window::theme::blend;

impl View<'_> {
    pub(super) fn review_panel(&self, dock: Dock) -> Widget {
        let close = self
            .icon(Action::Toggle(Panel::Review), Art::Close, "Close (R)")
            .sized(34.0, BUTTON);
        self.dock_card(dock, |room| {
            let Some(review) = &self.study.review else {
                return vec![
                    self.review_progress(room.x).grow(),
                    row(0.0, [spring(), close]),
                ];
            };
            let (title, colour, lesson) = match &self.study.retry {
                Some(retry) => self.retry_words(&review.moves[retry.ply], retry),
                None => self.move_words(review),
            };
            let lesson = paragraph(lesson, BODY - 1.0, self.palette.text, Justify::Left);
            let lesson = column(1.0, [paragraph(title, BODY, colour, Justify::Left), lesson])
                .grow()
                .clipped();
            let graph = self.graph(
                review,
                Vec2::new(room.x, if dock.is_beside { 96.0 } else { 56.0 }),
            );
            let list = Some(room - Vec2::Y * 370.0)
                .filter(|room| room.y > 56.0)
                .map(|room| self.move_list(room));
            let footer = row(2.0, self.review_buttons().into_iter().chain([close]));
            [Some(graph), Some(lesson), list, Some(footer)]
                .into_iter()
                .flatten()
                .collect()
        })
    }

    fn review_progress(&self, width: f32) -> Widget {
        let bar = |share: f32, colour| {
            Widget::default()
                .sized(width * 0.7 * share, 8.0)
                .rounded(4.0)
                .filled(colour)
        };
        let mut track = bar(1.0, self.palette.button);
        track
            .children
            .push(bar(self.study.progress, self.palette.accent));
        column(
            10.0,
            [
                text("Going through the game…", BODY, self.palette.text),
                track,
            ],
        )
        .centred()
    }

    /// The first side's chances after each move, beside each side's accuracy.
    fn graph(&self, review: &Review, size: Vec2) -> Widget {
        const KEY: f32 = 72.0;
        const INSET: f32 = 6.0;
        let area = Rect::from_corners(Vec2::ZERO, size - Vec2::X * KEY);
        let plot = area.inflate(-INSET);
        let pitch = plot.width() / review.moves.len().max(1) as f32;
        let point = |ply: usize| {
            Vec2::new(
                plot.min.x + pitch * ply as f32,
                plot.max.y - plot.height() * review.graph[ply],
            )
        };
        let (cursor, middle) = (
            point(self.table().cursor().min(review.moves.len())),
            area.center().y,
        );

        let mut strokes = vec![
            Stroke::rounded(area, 8.0, blend(self.palette.card, self.palette.tile, 0.25)),
            Stroke::block(
                Rect::new(0.0, middle - 0.5, area.max.x, middle + 0.5),
                self.palette.tile,
            ),
            Stroke::block(
                Rect::new(cursor.x - 1.0, 0.0, cursor.x + 1.0, area.max.y),
                self.palette.accent,
            ),
        ];
        strokes.extend(
            (0..review.moves.len())
                .map(|ply| Stroke::line(point(ply), point(ply + 1), 2.0, self.palette.text)),
        );
        let bad = review
            .moves
            .iter()
            .enumerate()
            .filter(|(_, judged)| judged.mark.is_bad());
        strokes.extend(bad.map(|(ply, judged)| {
            Stroke::art(
                Art::Disc,
                point(ply + 1),
                10.0,
                self.mark_colour(judged.mark),
            )
        }));

        let mut graph = drawing(&strokes, area, 1.0);
        graph.children.extend((0..=review.moves.len()).map(|ply| {
            let strip = Rect::from_center_size(point(ply).with_y(middle), Vec2::new(pitch, size.y))
                .intersect(area);
            Widget::default()
                .at(strip)
                .does(Action::Seek(ply), format!("After move {ply}"))
                .unfocusable()
        }));
        let accuracy = |side: Side| {
            let piece = review
                .game
                .sides()
                .map(|sides| self.piece(sides[side].piece, 15.0));
            let share = review
                .accuracy(side)
                .map_or("–".into(), |share| format!("{share}%"));
            row(
                4.0,
                piece
                    .into_iter()
                    .chain([text(share, SMALL + 1.0, self.palette.text)]),
            )
        };
        let key = [
            accuracy(Side::First),
            text("accuracy", SMALL - 1.0, self.palette.quiet_text),
            accuracy(Side::Second),
        ];
        row(
            0.0,
            [
                column(0.0, key)
                    .sized(KEY, size.y)
                    .with(|node| node.justify_content = JustifyContent::SpaceBetween),
                graph,
            ],
        )
    }

    fn move_words(&self, review: &Review) -> (String, Color, String) {
        let ply = self.table().cursor();
        let Some(judged) = self.study.last_move(self.table()) else {
            return ("The start".into(), self.palette.text, review.summary());
        };
        let verdict = match judged.mark {
            _ if judged.is_forced() => "the only move",
            Mark::Best => "the best move",
            Mark::Good => "a good move",
            Mark::Inaccuracy => "an inaccuracy",
            Mark::Mistake => "a mistake",
            Mark::Blunder => "a blunder",
        };
        let lead = if review.turning_point() == Some(ply - 1) {
            "Turning point, move"
        } else {
            "Move"
        };
        let title = format!(
            "{lead} {ply}: {} played {}, {verdict}",
            review.game.side_name(judged.side),
            judged.played.mv
        );
        let lesson = judged.explanation().map_or_else(
            || {
                format!(
                    "It leads to {}. {}",
                    judged.played.in_words(),
                    review.summary()
                )
            },
            |reason| reason.text,
        );
        (title, self.mark_colour(judged.mark), lesson)
    }

    fn retry_words(&self, judged: &ReviewedMove, retry: &Retry) -> (String, Color, String) {
        const PLAY_ON: &str = "Play it on the board to go on from here.";
        let reason =
            |reason: &Option<Reason>| reason.as_ref().map_or(String::new(), |it| it.text.clone());
        let challenge = format!(
            "Move {}: find a better move than {}",
            retry.ply + 1,
            judged.played.mv
        );
        match &retry.tried {
            _ if retry.is_revealed => (
                format!("The best move was {}", judged.best.mv),
                self.palette.good,
                format!("{} {PLAY_ON}", reason(&judged.instead)),
            ),
            Some((mv, attempt)) if attempt.succeeds => (
                format!("You found {mv}"),
                self.palette.good,
                format!("{} {PLAY_ON}", attempt.text),
            ),
            Some((_, attempt)) => (challenge, self.palette.accent, attempt.text.clone()),
            None => (challenge, self.palette.accent, reason(&judged.why)),
        }
    }

    fn review_buttons(&self) -> Vec<Widget> {
        let mistakes = self.study.mistakes(self.table());
        let Some(retry) = &self.study.retry else {
            let again = (!mistakes.is_empty())
                .then(|| self.primary(self.button(Action::TryAgain, "Try again")));
            return self
                .stepper()
                .into_iter()
                .chain([spring()])
                .chain(again)
                .collect();
        };
        let next = (mistakes.len() > 1).then(|| self.button(Action::TryAgain, "Next"));
        let reveal = (!retry.is_done()).then(|| self.button(Action::Reveal, "Show me"));
        [
            Some(self.button(Action::Seek(retry.ply + 1), "Back")),
            Some(spring()),
            reveal,
            next,
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
