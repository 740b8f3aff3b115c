//! Pages of rows: the history, the statistics, and the games of a file.

use bevy::prelude::*;

use super::kit::{BODY, SMALL};
use super::widget::{Scroll, Widget, column, row, text};
use super::{View, shortened};
use crate::rules::{Outcome, Side};
use crate::store::{Finished, Standing};
use crate::transcript::{BadGame, Transcript};
use crate::window::action::Action;
use crate::window::art::Art;

const ROW: f32 = 50.0;
const GAP: f32 = 5.0;

impl View<'_> {
    pub(super) fn history(&self) -> Widget {
        let row = |_, game: &std::sync::Arc<Finished>| self.finished_row(game);
        self.list(
            "History",
            &self.library.history,
            "The games that you finish will be listed here.",
            row,
        )
    }

    pub(super) fn statistics(&self) -> Widget {
        let row = |_, standing: &Standing| self.standing_row(standing);
        self.list(
            "Statistics",
            &self.library.standings,
            "Finish a game, and it will be counted here.",
            row,
        )
    }

    pub(super) fn imported_games(&self) -> Widget {
        self.list(
            "Games in the file",
            &self.imported.games,
            "",
            |index, game| self.imported_row(index, game),
        )
    }

    fn list<T>(
        &self,
        title: &str,
        items: &[T],
        if_empty: &str,
        entry: impl Fn(usize, &T) -> Widget,
    ) -> Widget {
        if items.is_empty() {
            return self.page(
                title,
                column(0.0, [self.aside(if_empty)]).centred(),
                Vec::new(),
            );
        }
        let each = (((self.page_room().y + GAP) / (ROW + GAP)) as usize).max(1);
        let last = (items.len() - 1) / each;
        let page = self.library.page.min(last);
        let rows = items
            .iter()
            .enumerate()
            .skip(page * each)
            .take(each)
            .map(|(index, item)| entry(index, item));
        let turn = |to: usize, art, tip| {
            self.enabled(self.icon(Action::TurnPage(to), art, tip), to != page)
        };
        let footer = vec![
            turn(0, Art::First, "First page"),
            turn(page.saturating_sub(1), Art::Back, "Previous page").scrolls(Scroll::Back),
            text(
                format!("{} of {}", page + 1, last + 1),
                BODY,
                self.palette.quiet_text,
            ),
            turn(last.min(page + 1), Art::On, "Next page").scrolls(Scroll::On),
            turn(last, Art::Last, "Last page"),
        ];
        let body = column(GAP, rows).with(|node| node.align_items = AlignItems::Center);
        self.page(title, body, if last > 0 { footer } else { Vec::new() })
    }

    /// Two lines at the left and two at the right, the upper right one in a colour.
    fn list_row(
        &self,
        [title, note]: [String; 2],
        [result, detail]: [String; 2],
        colour: Color,
    ) -> Widget {
        let quiet = self.palette.quiet_text;
        let left = column(
            0.0,
            [
                text(title, BODY, self.palette.text),
                text(note, SMALL, quiet),
            ],
        )
        .grow()
        .clipped();
        let right = column(
            0.0,
            [text(result, BODY, colour), text(detail, SMALL, quiet)],
        )
        .with(|node| node.align_items = AlignItems::End);
        let row = row(10.0, [left, right])
            .padded(14.0, 0.0)
            .sized(self.page_room().x.min(640.0), ROW);
        row.rounded(10.0)
            .filled(self.palette.card)
            .outlined(1.0, self.palette.edge)
    }

    fn finished_row(&self, game: &Finished) -> Widget {
        let colour = match (game.outcome, game.choices.lone_human()) {
            (Outcome::Won(side), Some(you)) if side != you => self.palette.bad,
            (Outcome::Lost, _) => self.palette.bad,
            (Outcome::Won(_), Some(_)) | (Outcome::Solved, _) => self.palette.good,
            _ => self.palette.text,
        };
        let (kind, players) = (game.choices.game, game.players());
        let label = format!("{kind}, {players}, {}, {}", game.result, game.date());
        self.list_row(
            [kind.to_string(), players],
            [shortened(&game.result, 28), game.date()],
            colour,
        )
        .does(Action::Recall(game.id), label)
    }

    fn standing_row(&self, standing: &Standing) -> Widget {
        let Standing {
            game,
            wins,
            draws,
            losses,
            streak,
            best_streak,
            ..
        } = standing;
        let counts = match game.is_puzzle() {
            true => format!("{wins} solved  ·  {losses} lost"),
            false => format!("{wins} won  ·  {draws} drawn  ·  {losses} lost"),
        };
        let time = standing
            .best_time()
            .map_or(String::new(), |time| format!("Best time {time}  ·  "));
        let streaks = format!("{time}Streak {streak}, best {best_streak}");
        self.list_row(
            [game.to_string(), standing.level_name()],
            [counts, streaks],
            self.palette.text,
        )
    }

    fn imported_row(&self, index: usize, game: &Result<Transcript, BadGame>) -> Widget {
        let (title, action) = (format!("Game {}", index + 1), Action::OpenImported(index));
        let row = match game {
            Err(refusal) => self.list_row(
                [title.clone(), refusal.cause.sentence()],
                ["Not read".into(), String::new()],
                self.palette.bad,
            ),
            Ok(game) => {
                let [first, second] = Side::BOTH.map(|side| {
                    game.names[side]
                        .as_deref()
                        .unwrap_or(game.kind.side_name(side))
                });
                let outcome =
                    game.ending
                        .map(|it| it.outcome())
                        .or(game.line.last().status().outcome());
                let result = outcome.map_or("Unfinished".into(), |outcome| {
                    game.kind.outcome_text(outcome)
                });
                let players = if game.kind.is_puzzle() {
                    game.kind.to_string()
                } else {
                    format!("{first} against {second}")
                };
                self.list_row(
                    [title.clone(), players],
                    [result, format!("{} moves", game.line.steps().len())],
                    self.palette.text,
                )
            }
        };
        row.does(action, title)
    }
}
