//! What opens in front of a screen.

use bevy::prelude::*;

use super::kit::LARGE;
use super::widget::{Widget, column, row, spring, text};
use super::{View, shortened};
use crate::rules::{Level, Side};
use crate::store::ThemeChoice;
use crate::table::{Choices, Seat};
use crate::window::action::Action;
use crate::window::art::Art;
use crate::window::entry::Field;
use crate::window::layout::BAR;
use crate::window::room::Wish;
use crate::window::state::{Dialog, Panel, Screen};

impl View<'_> {
    pub(super) fn dialog(&self, dialog: Dialog) -> Widget {
        let margin = ((self.layout.room().x - super::bottom_bar::WIDEST) / 2.0).max(0.0) + 8.0;
        let above_bar = |items, left: f32| {
            self.popup(items)
                .with(|node| (node.left, node.bottom) = (px(margin + left), px(BAR - 2.0)))
        };
        let dim = Color::BLACK.with_alpha(0.55);
        let (card, backdrop) = match dialog {
            Dialog::Opponent => (above_bar(self.opponents(), 0.0), Color::NONE),
            Dialog::Variant => (above_bar(self.variants(), 96.0), Color::NONE),
            Dialog::More => (
                self.popup(self.more())
                    .with(|node| (node.right, node.top) = (px(8), px(BAR - 4.0))),
                Color::NONE,
            ),
            Dialog::Help => (self.help(), dim),
            Dialog::Settings => (self.settings(), dim),
            Dialog::Invite => (self.invitation(), dim),
            Dialog::Entry(field) => (self.entry_box(field), dim),
            Dialog::Resign => {
                let buttons = [
                    spring(),
                    self.button(Action::Back, "Play on"),
                    self.primary(self.button(Action::Friend(Wish::Resign), "Resign")),
                ];
                (self.sheet("Resign this game?", [row(8.0, buttons)]), dim)
            }
            // The puzzle is hidden while its clock stands still.
            Dialog::Paused => {
                let parts = [
                    text("Paused", LARGE + 8.0, self.palette.text),
                    self.primary(self.button(Action::Back, "Go on")),
                ];
                (column(16.0, parts).centred(), self.palette.paper)
            }
        };
        row(0.0, [card])
            .centred()
            .at(self.whole_window())
            .filled(backdrop)
            .modal()
    }

    fn popup(&self, items: Vec<Widget>) -> Widget {
        self.card(1.0, items)
            .padded(6.0, 6.0)
            .with(|node| (node.position_type, node.min_width) = (PositionType::Absolute, px(200)))
    }

    /// A card in the middle of the window, with a title and a way to close it.
    pub(super) fn sheet(&self, title: &str, parts: impl IntoIterator<Item = Widget>) -> Widget {
        let close = self
            .icon(Action::Back, Art::Close, "Close (Esc)")
            .sized(32.0, 32.0);
        let header = row(
            0.0,
            [text(title, LARGE, self.palette.text), spring(), close],
        );
        let width = (self.layout.room().x - 20.0).min(480.0);
        self.card(10.0, [header].into_iter().chain(parts))
            .padded(18.0, 16.0)
            .with(|node| node.width = px(width))
    }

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

    fn opponents(&self) -> Vec<Widget> {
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

    fn variants(&self) -> Vec<Widget> {
        let now = self.choices();
        if now.game.is_puzzle() {
            let level = now.level.or(self.preferences.choices_for(now.game).level);
            let mode = |(place, mode): (usize, &crate::rules::Mode)| {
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

    fn more(&self) -> Vec<Widget> {
        let is_duel = !self.table().kind().is_puzzle();
        let can_study = is_duel && crate::window::coach::help_is_allowed(self.table());
        let position = if is_duel {
            "Copy position"
        } else {
            "Copy puzzle code"
        };
        let items = [
            (true, Action::Toggle(Panel::Moves), "List of moves", "L"),
            (
                can_study,
                Action::ToggleAnalysis,
                "Value of every move",
                "A",
            ),
            (can_study, Action::Toggle(Panel::Review), "Review", "R"),
            (true, Action::CopyGame, "Copy game", "Ctrl+C"),
            (true, Action::CopyPosition, position, "Ctrl+Shift+C"),
            (true, Action::Paste, "Paste", "Ctrl+V"),
            (true, Action::Export, "Export to a file", "Ctrl+S"),
            (true, Action::Go(Screen::History), "History", ""),
            (true, Action::Open(Dialog::Settings), "Settings", ""),
            (true, Action::Open(Dialog::Help), "Rules and keys", "?"),
        ];
        let offered = items.into_iter().filter(|(is_offered, ..)| *is_offered);
        offered
            .map(|(_, action, label, key)| self.item(action, label, key))
            .collect()
    }

    fn settings(&self) -> Widget {
        let settings = &self.preferences;
        let group = |title: &str, buttons: Vec<Widget>| {
            column(4.0, [self.aside(title), row(6.0, buttons).wrapping()])
        };
        let option = |action, label: &str, is_on| self.lit(self.button(action, label), is_on);
        let themes = [
            (ThemeChoice::System, "System"),
            (ThemeChoice::Light, "Light"),
            (ThemeChoice::Dark, "Dark"),
            (ThemeChoice::HighContrast, "High contrast"),
        ];
        let themes = themes
            .map(|(theme, label)| option(Action::SetTheme(theme), label, settings.theme == theme));
        let volumes = [20, 40, 60, 80, 100].map(|volume: u8| {
            option(
                Action::SetVolume(volume),
                &volume.to_string(),
                !settings.muted && volume.abs_diff(settings.volume) < 10,
            )
        });
        let field = |field, label: &str, value: &Option<String>, unset: &str| {
            let value = shortened(value.as_deref().unwrap_or(unset), 24);
            self.button(
                Action::Open(Dialog::Entry(field)),
                format!("{label}: {value}"),
            )
        };
        let mut parts = vec![
            group("Theme", themes.into()),
            group(
                "Volume",
                [option(Action::ToggleMute, "Off", settings.muted)]
                    .into_iter()
                    .chain(volumes)
                    .collect(),
            ),
            group(
                "Motion",
                vec![option(
                    Action::ToggleMotion,
                    "Reduce motion",
                    settings.reduced_motion,
                )],
            ),
        ];
        parts.extend(self.rooms.is_offered.then(|| {
            let name = field(Field::Name, "Your name", &settings.name, "none");
            group(
                "Playing a friend",
                vec![
                    name,
                    field(Field::Server, "Server", &settings.server, "this computer"),
                ],
            )
        }));
        self.sheet("Settings", parts)
    }

    fn entry_box(&self, field: Field) -> Widget {
        let (title, advice, verb) = match field {
            Field::Name => ("Your name", "Friends see it when you play them.", "Save"),
            Field::Server => (
                "Server",
                "The address of a shared server, for play across the Internet. Leave it empty to host on this computer.",
                "Save",
            ),
            Field::Link => (
                "Join a friend",
                "Paste or type the link that your friend sent.",
                "Join",
            ),
        };
        let typed = row(0.0, [self.prose(format!("{}|", self.entry.text))])
            .padded(10.0, 9.0)
            .rounded(8.0);
        let advice = match &self.entry.refusal {
            Some(refusal) => self.aside(refusal).inked(self.palette.bad),
            None => self.aside(advice),
        };
        let buttons = [
            self.button(Action::Paste, "Paste"),
            spring(),
            self.primary(self.button(Action::Submit, verb)),
        ];
        self.sheet(
            title,
            [
                typed.outlined(2.0, self.palette.accent),
                advice,
                row(8.0, buttons),
            ],
        )
    }
}
