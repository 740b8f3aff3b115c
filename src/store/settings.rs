//! The player's choices, which outlast a run.

use serde::{Deserialize, Serialize};

use crate::games::Kind;
use crate::rules::Aids;
use crate::table::Choices;
use crate::text::Language;

/// The sizes of text on offer, in percent.
pub(crate) const TEXT_SIZES: [u8; 4] = [100, 115, 130, 150];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// The last choices for each game that was played, the latest first.
    choices: Vec<Choices>,
    pub(crate) muted: bool,
    /// From 0 to 100.
    pub(crate) volume: u8,
    pub(crate) theme: ThemeChoice,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    /// In percent, within [`TEXT_SIZES`].
    pub(crate) text_size: u8,
    pub(crate) reduced_motion: bool,
    /// Whether cells show the numbers by which they are typed.
    pub(crate) cell_numbers: bool,
    #[serde(flatten)]
    pub(crate) aids: Aids,
    /// Whether a puzzle's time shows before it is solved.
    pub(crate) show_clock: bool,
    /// The names of two people who play at this screen.
    pub(crate) players: [Option<String>; 2],
    /// Whether those two swap sides after each game.
    pub(crate) take_turns: bool,
    /// The name that a friend sees.
    pub(crate) name: Option<String>,
    /// The address of a shared server on which to make rooms.
    pub(crate) server: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ThemeChoice {
    /// Light or dark, as the system is.
    #[default]
    System,
    Light,
    Dark,
    HighContrast,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            choices: Vec::new(),
            muted: false,
            volume: 80,
            theme: ThemeChoice::default(),
            language: None,
            text_size: 100,
            reduced_motion: false,
            cell_numbers: true,
            aids: Aids::default(),
            show_clock: true,
            players: [None, None],
            take_turns: false,
            name: None,
            server: None,
        }
    }
}

impl Settings {
    pub(crate) fn language(&self) -> Language {
        self.language.unwrap_or_else(Language::of_the_system)
    }

    /// The game that was chosen last.
    pub(crate) fn last_game(&self) -> Kind {
        self.choices
            .first()
            .map(|choices| choices.game)
            .unwrap_or_default()
    }

    pub(crate) fn choices_for(&self, game: Kind) -> Choices {
        let last = self.choices.iter().find(|choices| choices.game == game);
        last.cloned().unwrap_or_else(|| Choices::usual(game))
    }

    pub(crate) fn remember(&mut self, choices: Choices) {
        self.choices.retain(|other| other.game != choices.game);
        self.choices.insert(0, choices);
    }
}
