//! Who sits at a table, and what is chosen before a game.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::games::{Kind, Ruleset};
use crate::rules::notation::printable;
use crate::rules::{Arg, Level, Message, Mode, Refusal, Side, Variant, message};

/// Who makes one side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seat {
    /// A person at this screen.
    Human,
    /// A person somewhere else.
    Remote,
    /// The computer, at the strength that the record gives.
    Adaptive,
    #[serde(untagged)]
    Computer(Level),
}

impl Seat {
    /// How well it plays, if it is the computer's.
    pub(crate) fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Computer(level) => Some(level.into()),
            Self::Adaptive => Some(Difficulty::Adaptive),
            Self::Human | Self::Remote => None,
        }
    }
}

impl From<Difficulty> for Seat {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.level().map_or(Self::Adaptive, Self::Computer)
    }
}

impl FromStr for Seat {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        let computer = Difficulty::from_id(text).filter(|it| Difficulty::OPPONENTS.contains(it));
        let cause = message!("players-no-such-seat");
        (computer.map(Self::from)).ok_or(Refusal::Particular { cause })
    }
}

/// What a player picks before a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Choices {
    pub(crate) game: Kind,
    #[serde(default, skip_serializing_if = "Variant::is_usual")]
    pub(crate) variant: Variant,
    pub(crate) seats: [Seat; 2],
    /// A puzzle's difficulty, unless the player brought the puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<Level>,
    /// The id of a puzzle's mode, unless it is the default one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) mode: Option<String>,
}

impl Choices {
    /// How a game is played until the player says otherwise.
    pub(crate) fn usual(game: Kind) -> Self {
        let seats = if game == Kind::default() {
            [Seat::Computer(Level::Random), Seat::Human]
        } else if !game.offers().opponents {
            [Seat::Human, Seat::Computer(Level::Expert)]
        } else {
            [Seat::Human, Seat::Computer(Level::Medium)]
        };
        Self {
            game,
            variant: Variant::default(),
            seats,
            level: game.offers().deals.then_some(Level::Easy),
            mode: None,
        }
    }

    /// [`Self::usual`], in a variant.
    pub(crate) fn usual_in(game: Ruleset) -> Self {
        Self {
            variant: game.variant(),
            ..Self::usual(game.kind())
        }
    }

    /// The game in its variant. One that it lacks, which a newer version may have left in the
    /// settings, gives way to the usual one.
    pub(crate) fn ruleset(&self) -> Ruleset {
        Ruleset::new(self.game, self.variant).unwrap_or(self.game.into())
    }

    /// The side of the person at this screen, if there is exactly one.
    pub(crate) fn lone_human(&self) -> Option<Side> {
        match self.seats.map(|seat| seat == Seat::Human) {
            [true, false] => Some(Side::First),
            [false, true] => Some(Side::Second),
            _ => None,
        }
    }

    /// What a side's player is called: `You`, a name, a level, or else the side itself.
    pub(crate) fn player(&self, side: Side, names: &[Option<String>; 2]) -> Arg {
        match (&names[side], self.seats[side]) {
            _ if self.lone_human() == Some(side) => message!("side-you").into(),
            (Some(name), _) => printable(name).into(),
            (None, Seat::Human) => self.game.side_name(side).into(),
            (None, Seat::Remote) => message!("players-friend").into(),
            (None, Seat::Computer(level)) => level.into(),
            (None, Seat::Adaptive) => Difficulty::Adaptive.into(),
        }
    }

    /// Who plays, such as `You against Medium`; for a puzzle, its level.
    pub(crate) fn players(&self, names: &[Option<String>; 2]) -> Message {
        let [first, second] = Side::BOTH.map(|side| self.player(side, names));
        match self.game.offers().opponents {
            true => message!("players-pair", first, second),
            false => self.level.map_or(message!("players-custom"), Into::into),
        }
    }

    /// As [`Self::players`], with a puzzle's mode. The default mode is named only if it could be
    /// taken for another, which also deals puzzles for the player to solve.
    ///
    /// A puzzle that has a `grade` is the player's own.
    pub(crate) fn players_and_mode(
        &self,
        names: &[Option<String>; 2],
        grade: Option<Level>,
    ) -> Message {
        if let Some(grade) = grade {
            return message!("players-own", grade);
        }
        let (level, modes) = (self.players(names), self.game.modes());
        let is_in_doubt = self.level.is_some() && modes.iter().skip(1).any(|it| it.ranked);
        let mode = (self.unusual_mode()).or(self.game.mode(None).filter(|_| is_in_doubt));
        match mode.map(|mode| self.game.info().mode(mode)) {
            Some(mode) => message!("players-level-and-mode", level, mode),
            None => level,
        }
    }

    /// The puzzle's mode, unless it is the default one.
    pub(crate) fn unusual_mode(&self) -> Option<Mode> {
        let mode = self.game.mode(self.mode.as_deref());
        mode.filter(|_| mode != self.game.mode(None))
    }

    /// The level of the first computer at the table.
    pub(crate) fn computer(&self) -> Option<Difficulty> {
        self.seats.into_iter().find_map(Seat::difficulty)
    }

    /// The same game with the player, on the side that they are used to, against the computer.
    pub(crate) fn against(&self, computer: Difficulty) -> Self {
        let you = self.lone_human().or(Self::usual(self.game).lone_human());
        let mut seats = [computer.into(); 2];
        seats[you.unwrap_or(Side::First)] = Seat::Human;
        Self {
            seats,
            ..self.clone()
        }
    }
}
