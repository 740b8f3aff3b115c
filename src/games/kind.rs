//! One of the games, chosen at run time.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::input::InputFormat;
use super::{Dialect, GAMES, Line, Position, Ruleset};
use crate::rules::notation::quoted;
use crate::rules::{
    Arg, CancelToken, Explainer, GameRng, Hand, Info, Level, Message, Mode, Outcome, Refusal,
    Scene, Side, SideInfo, Stopped, Topic, Variant, Variants, message,
};

/// What can be done with a game before there is a position.
pub(super) struct Entry {
    pub(super) info: Info,
    pub(super) variants: Variants,
    pub(super) dialect: Dialect,
    pub(super) family: Family,
    pub(super) start: fn(Variant) -> Position,
    pub(super) read_setup: fn(Variant, &str) -> Option<Result<Position, Refusal>>,
    pub(super) split_word: fn(Variant, &str) -> Vec<&str>,
}

pub(super) enum Family {
    Duel {
        sides: [SideInfo; 2],
        topics: &'static [Topic],
    },
    Puzzle {
        modes: &'static [Mode],
        levels: &'static [Level],
        describe_level: fn(Level) -> Option<Message>,
        explainer: Option<Explainer>,
        prints: bool,
        deal: fn(Level, Mode, &mut GameRng, &CancelToken) -> Result<Position, Stopped>,
        solve: fn(&str, &CancelToken) -> Result<String, Refusal>,
    },
}

/// What a player can have with a game, beyond its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offers {
    /// Another side, which the computer, a second person or a distant friend can take.
    pub(crate) opponents: bool,
    /// A value for every move, and so analysis and review.
    pub(crate) review: bool,
    /// A start that is dealt, at a level and in a mode, and that has a code.
    pub(crate) deals: bool,
    /// A clock that counts up, and best times.
    pub(crate) timer: bool,
    /// A sheet to print, with its solution.
    pub(crate) sheets: bool,
}

/// A game such as Othello, as opposed to one play of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
pub(crate) struct Kind(usize);

impl Kind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..GAMES.len()).map(Self)
    }

    pub(super) fn entry(self) -> &'static Entry {
        &GAMES[self.0]
    }

    pub(crate) fn info(self) -> &'static Info {
        &self.entry().info
    }

    pub(crate) fn variants(self) -> &'static Variants {
        &self.entry().variants
    }

    pub(crate) fn input(self) -> &'static InputFormat {
        &self.dialect().input
    }

    pub(crate) fn dialect(self) -> &'static Dialect {
        &self.entry().dialect
    }

    /// The two sides, unless this is a puzzle.
    pub(crate) fn sides(self) -> Option<[SideInfo; 2]> {
        match self.entry().family {
            Family::Duel { sides, .. } => Some(sides),
            Family::Puzzle { .. } => None,
        }
    }

    /// Every kind of idea that the coach names in a game for two, from the plainest.
    pub(crate) fn topics(self) -> &'static [Topic] {
        match self.entry().family {
            Family::Duel { topics, .. } => topics,
            Family::Puzzle { .. } => &[],
        }
    }

    pub(crate) fn offers(self) -> Offers {
        let is_duel = matches!(self.entry().family, Family::Duel { .. });
        Offers {
            opponents: is_duel,
            review: is_duel,
            deals: !is_duel,
            timer: !is_duel,
            sheets: matches!(self.entry().family, Family::Puzzle { prints: true, .. }),
        }
    }

    pub(crate) fn side_name(self, side: Side) -> Message {
        match (self.sides(), side) {
            (Some(sides), _) => self.info().side(sides[side]),
            (None, Side::First) => message!("side-you"),
            (None, Side::Second) => message!("side-computer"),
        }
    }

    /// The words with which a result line starts.
    pub(crate) fn outcome_name(self, outcome: Outcome) -> Message {
        match outcome {
            Outcome::Won(side) => message!("result-won", side = self.side_name(side)),
            Outcome::Drawn => message!("result-drawn"),
            Outcome::Solved => message!("result-solved"),
            Outcome::Lost => message!("result-lost"),
        }
    }

    /// The messages whose ids are made from the game's.
    #[cfg(test)]
    pub(crate) fn messages(self) -> impl Iterator<Item = Message> {
        let (info, usual) = (self.info(), Ruleset::from(self));
        let cell = info.cell(&self.picture(), crate::rules::Spot::new(0, 0));
        let mv = info.move_name(&crate::rules::MoveText::new("4"));
        [
            info.title(),
            usual.rules(),
            usual.controls(),
            usual.taps(),
            usual.typing(),
            usual.variant_name(),
            cell,
        ]
        .into_iter()
        .chain(self.offers().review.then_some(mv))
        .chain(Side::BOTH.map(|side| self.side_name(side)))
        .chain(self.topics().iter().flat_map(|it| [it.title(), it.rule()]))
        .chain(self.modes().iter().map(|&mode| info.mode(mode)))
    }

    /// The levels at which a puzzle is dealt, the easiest first.
    pub(crate) fn levels(self) -> &'static [Level] {
        match self.entry().family {
            Family::Duel { .. } => &[],
            Family::Puzzle { levels, .. } => levels,
        }
    }

    /// What a puzzle's level means, such as the size of a field.
    pub(crate) fn describe_level(self, level: Level) -> Option<Message> {
        match self.entry().family {
            Family::Duel { .. } => None,
            Family::Puzzle { describe_level, .. } => describe_level(level),
        }
    }

    /// Refuses a level that only other games take.
    pub(crate) fn check_level(self, level: Level) -> Result<(), Refusal> {
        let is_taken = |level: &Level| Level::ALL.contains(level) || self.levels().contains(level);
        if is_taken(&level) {
            return Ok(());
        }
        let levels: Vec<_> = Level::every().filter(is_taken).map(Level::id).collect();
        let level = quoted(level.id());
        let cause = message!("refusal-no-such-level", game = self, level, levels);
        Err(Refusal::Particular { cause })
    }

    /// What solves a puzzle step by step, if the game has that.
    pub(crate) fn explainer(self) -> Option<Explainer> {
        match self.entry().family {
            Family::Duel { .. } => None,
            Family::Puzzle { explainer, .. } => explainer,
        }
    }

    /// A puzzle's ways to play, the default first.
    pub(crate) fn modes(self) -> &'static [Mode] {
        match self.entry().family {
            Family::Duel { .. } => &[],
            Family::Puzzle { modes, .. } => modes,
        }
    }

    /// The mode with this id, or else the default one.
    pub(crate) fn mode(self, id: Option<&str>) -> Option<Mode> {
        let modes = self.modes();
        let named = modes.iter().find(|mode| Some(mode.id) == id);
        named.or(modes.first()).copied()
    }

    /// The scene that stands for the game in the menu.
    pub(crate) fn picture(self) -> Scene {
        let (setup, moves) = self.info().picture;
        let setup = Some(setup).filter(|setup| !setup.is_empty());
        let line = Line::replay(self.into(), setup, moves.iter().copied());
        line.expect("a game's picture is legal")
            .last()
            .scene(&Hand::default())
    }

    /// A new puzzle, or the opening position of a game for two.
    pub(crate) fn deal(
        self,
        level: Level,
        mode: Option<&str>,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Position, Stopped> {
        let (Family::Puzzle { deal, .. }, Some(mode)) = (&self.entry().family, self.mode(mode))
        else {
            return Ok(Ruleset::from(self).start());
        };
        let grade = match level {
            Level::Random => *Level::GRADES.choose(rng).unwrap_or(&Level::Easy),
            _ => level,
        };
        deal(grade, mode, rng, cancel)
    }
}

/// The usual game, for short. All but tests must say which variant they mean.
#[cfg(test)]
impl Kind {
    pub(crate) fn start(self) -> Position {
        Ruleset::from(self).start()
    }

    pub(crate) fn read_position(self, text: &str) -> Result<Line, Refusal> {
        Ruleset::from(self).read_position(text)
    }
}

impl FromStr for Kind {
    type Err = Refusal;

    /// Takes a game's id or other usual name, whatever its case, spaces and hyphens.
    fn from_str(name: &str) -> Result<Self, Refusal> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let wanted = plain(name);
        let is_meant = |kind: &Self| {
            let info = kind.info();
            let mut names = info.aliases.iter().chain([&info.id]);
            names.any(|name| plain(name) == wanted)
        };
        Self::all()
            .find(is_meant)
            .ok_or_else(|| Refusal::NoSuchGame {
                name: quoted(name),
                games: Self::all().map(|kind| kind.info().id.into()).collect(),
            })
    }
}

impl TryFrom<String> for Kind {
    type Error = Refusal;

    fn try_from(name: String) -> Result<Self, Refusal> {
        name.parse()
    }
}

impl From<Kind> for &'static str {
    fn from(kind: Kind) -> Self {
        kind.info().id
    }
}

impl From<Kind> for Arg {
    fn from(kind: Kind) -> Self {
        kind.info().title().into()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.info().title(), f)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.info().id)
    }
}
