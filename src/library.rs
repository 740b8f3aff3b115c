//! The public library. Its types are its own, so that the core can change behind them.

use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;

use crate::games::{self, Kind, Ruleset};
use crate::rules::{self, CancelToken, GameRng, Refusal};
use crate::search::Unsolved;

/// One of the games, such as Othello. It is parsed from its id or another usual name.
///
/// ```
/// let game: noughts::Game = "Reversi".parse()?;
/// assert_eq!(game.id(), "othello");
/// # Ok::<(), noughts::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game(pub(crate) Ruleset);

impl Game {
    /// Every game, in its usual form. A later version may have more.
    ///
    /// ```
    /// assert!(noughts::Game::all().any(|game| game.id() == "sudoku"));
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        Kind::all().map(|kind| Self(kind.into()))
    }

    /// The name on the command line and in stored files.
    ///
    /// ```
    /// assert_eq!("Connect Four".parse::<noughts::Game>()?.id(), "connect4");
    /// # Ok::<(), noughts::Error>(())
    /// ```
    pub fn id(self) -> &'static str {
        self.0.info().id
    }

    /// The same game in the variant that the options of the command line give. Their dashes can be
    /// left out, and an empty text is the usual game.
    ///
    /// # Errors
    ///
    /// If the game has no such option, or the board or the line is impossible.
    ///
    /// ```
    /// # use noughts::{Game, Position};
    /// let game: Game = "tictactoe".parse()?;
    /// let large = game.with_variant("--board 5x5 --line 4")?;
    /// assert_eq!(Position::parse(large, "12")?.legal_moves().len(), 24);
    /// assert!(game.with_variant("line 4").is_err());
    /// # Ok::<(), noughts::Error>(())
    /// ```
    pub fn with_variant(self, options: &str) -> Result<Self, Error> {
        let variant = options.parse().map_err(Error)?;
        Ruleset::new(self.0.kind(), variant)
            .map(Self)
            .map_err(Error)
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let kind: Kind = name.parse().map_err(Error)?;
        Ok(Self(kind.into()))
    }
}

/// A position of any game. It never changes, is cheap to clone, and can go to another thread.
///
/// Positions and moves are text, in the notation of the command line.
///
/// ```
/// use noughts::{Level, Outcome, Position};
///
/// let mut position = Position::parse("tictactoe".parse()?, "start")?;
/// while let Some(mv) = position.best_move(Level::Expert, 7) {
///     position = position.play(&mv)?;
/// }
/// assert_eq!(position.outcome(), Some(Outcome::Drawn));
/// # Ok::<(), noughts::Error>(())
/// ```
#[derive(Clone)]
pub struct Position(games::Position);

impl Position {
    /// Reads `start`, the moves so far, a board or a puzzle's code.
    ///
    /// # Errors
    ///
    /// If the text is no position of this game, or one of its moves is illegal.
    ///
    /// ```
    /// # use noughts::Position;
    /// let checkers = "checkers".parse()?;
    /// assert_eq!(Position::parse(checkers, "B:W18:B14")?.legal_moves(), ["14x23"]);
    /// assert!(Position::parse(checkers, "11-15 11-16").is_err());
    /// # Ok::<(), noughts::Error>(())
    /// ```
    pub fn parse(game: Game, text: &str) -> Result<Self, Error> {
        let line = game.0.read_position(text).map_err(Error)?;
        Ok(Self(line.last().clone()))
    }

    /// The side to move, unless the game is over.
    ///
    /// ```
    /// # use noughts::{Position, Side};
    /// assert_eq!(Position::parse("othello".parse()?, "f5")?.turn(), Some(Side::Second));
    /// # Ok::<(), noughts::Error>(())
    /// ```
    pub fn turn(&self) -> Option<Side> {
        self.0.status().to_move().map(Side::of)
    }

    /// The legal moves, and none once the game is over. A forced pass is the move `pass`.
    ///
    /// Sudoku's notes and a custom minefield's changes of size can be played, but are not all listed.
    ///
    /// ```
    /// # use noughts::Position;
    /// let position = Position::parse("connect4".parse()?, "444444")?;
    /// assert_eq!(position.legal_moves().len(), 6);
    /// # Ok::<(), noughts::Error>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<String> {
        self.0
            .legal_moves()
            .iter()
            .map(|mv| mv.to_string())
            .collect()
    }

    /// The position after a move.
    ///
    /// A minefield with no mines yet gets them at its first cell, always in the same way. For other
    /// fields, parse those that `noughts deal` prints.
    ///
    /// # Errors
    ///
    /// If the text is not a move, or the move is not allowed.
    ///
    /// ```
    /// # use noughts::Position;
    /// let position = Position::parse("tictactoe".parse()?, "start")?.play("4")?;
    /// assert!(position.play("4").is_err());
    /// # Ok::<(), noughts::Error>(())
    /// ```
    pub fn play(&self, mv: &str) -> Result<Self, Error> {
        let (rng, cancel) = (&mut GameRng::seed_from_u64(0), &CancelToken::default());
        match self.0.settle_and_play(mv, rng, cancel) {
            Ok(next) => Ok(Self(next)),
            Err(Unsolved::Refused(cause)) => Err(Error(cause)),
            Err(Unsolved::Stopped(_)) => unreachable!("nobody else holds the token"),
        }
    }

    /// How the game ended, if it has.
    ///
    /// ```
    /// # use noughts::{Outcome, Position, Side};
    /// let position = Position::parse("connect4".parse()?, "1212121")?;
    /// assert_eq!(position.outcome(), Some(Outcome::Won(Side::First)));
    /// # Ok::<(), noughts::Error>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        Some(match self.0.status().outcome()? {
            rules::Outcome::Won(side) => Outcome::Won(Side::of(side)),
            rules::Outcome::Drawn => Outcome::Drawn,
            rules::Outcome::Solved => Outcome::Solved,
            rules::Outcome::Lost => Outcome::Lost,
        })
    }

    /// The computer's move, unless the game is over. The seed decides among equal moves.
    ///
    /// It blocks while it thinks, which at the top level can take seconds. A puzzle's solver plays
    /// alike at every level.
    ///
    /// ```
    /// # use noughts::{Level, Position};
    /// let position = Position::parse("tictactoe".parse()?, "0 3 1 4")?;
    /// assert_eq!(position.best_move(Level::Expert, 1).as_deref(), Some("2"));
    /// # Ok::<(), noughts::Error>(())
    /// ```
    pub fn best_move(&self, level: Level, seed: u64) -> Option<String> {
        self.turn()?;
        let (rng, cancel) = (&mut GameRng::seed_from_u64(seed), &CancelToken::default());
        Some(self.0.choose(level.inner(), rng, cancel).ok()?.to_string())
    }
}

/// It leaves out the board, which may hold a puzzle's answer.
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Position");
        fields.field("turn", &self.turn());
        fields.field("outcome", &self.outcome());
        fields.finish_non_exhaustive()
    }
}

/// One of the two players. In a puzzle the player is `First`.
///
/// ```
/// # use noughts::{Position, Side};
/// assert_eq!(Position::parse("checkers".parse()?, "start")?.turn(), Some(Side::First));
/// # Ok::<(), noughts::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// The side that starts: X, Red or Black.
    First,
    /// The other side.
    Second,
}

impl Side {
    fn of(side: rules::Side) -> Self {
        [Self::First, Self::Second][side]
    }
}

/// How a game ended.
///
/// ```
/// # use noughts::{Outcome, Position};
/// let guessed = Position::parse("mastermind".parse()?, "3632")?.play("3632")?;
/// assert_eq!(guessed.outcome(), Some(Outcome::Solved));
/// # Ok::<(), noughts::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// A game for two was won by this side.
    Won(Side),
    /// A game for two was drawn.
    Drawn,
    /// A puzzle was finished.
    Solved,
    /// A puzzle was failed.
    Lost,
}

/// How well the computer plays.
///
/// ```
/// # use noughts::{Level, Position};
/// let start = Position::parse("othello".parse()?, "start")?;
/// assert_eq!(start.best_move(Level::Easy, 1), start.best_move(Level::Easy, 1));
/// # Ok::<(), noughts::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Random,
    /// The weakest level that tries to win.
    Easy,
    /// The usual opponent.
    Medium,
    /// A strong opponent.
    Hard,
    /// The best that the engine can do.
    Expert,
}

impl Level {
    pub(crate) fn inner(self) -> rules::Level {
        match self {
            Self::Random => rules::Level::Random,
            Self::Easy => rules::Level::Easy,
            Self::Medium => rules::Level::Medium,
            Self::Hard => rules::Level::Hard,
            Self::Expert => rules::Level::Expert,
        }
    }
}

/// Why a name, a position or a move was refused. Its words are for people, and may change.
///
/// ```
/// let error = noughts::Position::parse("tictactoe".parse()?, "4 4").unwrap_err();
/// assert!(error.to_string().starts_with("move 2: cell 4 is taken"));
/// # Ok::<(), noughts::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) Refusal);

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Error").field(&self.to_string()).finish()
    }
}

/// Runs the manual's example with the others.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
