//! The lists from which the opponent, the starter, and a puzzle's level and mode are picked.

use super::View;
use super::widget::Widget;
use crate::rules::{Level, Mode, Side};
use crate::table::{Choices, Seat};
use crate::window::action::Action;
use crate::window::room::Wish;

impl View<'_> {
    /// The game's own choices, unless those cannot be played again.
    fn choices(&self) -> Choices {
        let choices = self.table().choices();
        match choices.seats.contains(&Seat::Remote) {
            true => self.preferences.choices_for(choices.game),
            false => choices.clone(),
        }
    }

    fn choice(&self, choices: Choices, label: &str, note: &str) -> Widget {
        let is_current = choices == *self.table().choices();
        self.lit(self.item(Action::Choose(choices), label, note), is_current)
    }

    pub(super) fn opponents(&self) -> Vec<Widget> {
        let now = self.choices();
        if now.game.is_puzzle() {
            let best = |level| {
                self.library.best_time(&Choices {
                    level: Some(level),
                    ..now.clone()
                })
            };
            let grade = |level: Level| {
                let note = best(level).map_or(String::new(), |time| format!("Best {time}"));
                self.choice(
                    Choices {
                        level: Some(level),
                        ..now.clone()
                    },
                    &level.to_string(),
                    &note,
                )
            };
            return Level::GRADES.map(grade).into();
        }
        let usual = Choices::usual(now.game);
        let you = now
            .lone_human()
            .or(usual.lone_human())
            .unwrap_or(Side::First);
        let notes = [
            "Any move at all",
            "For beginners",
            "Sees the plain threats",
            "Rarely slips",
            "As strong as it gets",
        ];
        let mut items: Vec<_> = (Level::ALL.into_iter().zip(notes))
            .map(|(level, note)| {
                let mut seats = [Seat::Computer(level); 2];
                seats[you] = Seat::Human;
                self.choice(
                    Choices {
                        seats,
                        ..now.clone()
                    },
                    &level.to_string(),
                    note,
                )
            })
            .collect();
        items.push(self.choice(
            Choices {
                seats: [Seat::Human; 2],
                ..now
            },
            "Two players",
            "At this screen",
        ));
        items.extend(
            self.rooms
                .is_offered
                .then(|| self.item(Action::Friend(Wish::Invite), "Invite a friend", "By a link")),
        );
        items
    }

    pub(super) fn variants(&self) -> Vec<Widget> {
        let now = self.choices();
        if now.game.is_puzzle() {
            let level = now.level.or(self.preferences.choices_for(now.game).level);
            let mode = |(place, mode): (usize, &Mode)| {
                let mode_id = (place > 0).then(|| mode.id.into());
                self.choice(
                    Choices {
                        mode: mode_id,
                        level,
                        ..now.clone()
                    },
                    mode.title,
                    "",
                )
            };
            return now.game.modes().iter().enumerate().map(mode).collect();
        }
        let computer = Seat::Computer(now.computer().unwrap_or(Level::Medium));
        let plays = |side| format!("You are {}", now.game.side_name(side));
        vec![
            self.choice(
                Choices {
                    seats: [Seat::Human, computer],
                    ..now.clone()
                },
                "You start",
                &plays(Side::First),
            ),
            self.choice(
                Choices {
                    seats: [computer, Seat::Human],
                    ..now.clone()
                },
                "Computer starts",
                &plays(Side::Second),
            ),
        ]
    }
}
