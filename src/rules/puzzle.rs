//! Games for one, and the hints that they give.

use serde::{Deserialize, Serialize};

use super::annotation::{Annotation, Point};
use super::scene::Piece;
use super::{
    CancelToken, Game, GameRng, Gesture, Hand, Level, Message, MoveText, Refusal, Scene, Spot,
    Stopped, message,
};

/// A way to play a puzzle that the player picks before the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mode {
    /// The name on the command line and in stored files.
    pub(crate) id: &'static str,
    /// Whether its puzzles of one level are alike enough to have a best time.
    pub(crate) ranked: bool,
    /// Whether the player makes the puzzle, so that no level applies.
    pub(crate) own: bool,
}

/// Checked claims, and the cells that they speak of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reason {
    /// Each is one or two whole sentences.
    pub(crate) ideas: Vec<Message>,
    pub(crate) spots: Vec<Spot>,
}

impl Reason {
    pub(crate) fn of(idea: impl Into<Message>, spots: impl IntoIterator<Item = Spot>) -> Self {
        Self {
            ideas: vec![idea.into()],
            spots: spots.into_iter().collect(),
        }
    }
}

impl From<Reason> for Message {
    fn from(reason: Reason) -> Self {
        message!("sentences", sentences = reason.ideas)
    }
}

/// What to do next, and why.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hint {
    /// The move that is suggested, if there is one.
    pub(crate) mv: Option<MoveText>,
    /// The cells of that move.
    pub(crate) path: Vec<Spot>,
    pub(crate) reason: Reason,
    /// A few characters to show on cells, such as the chance of a mine.
    pub(crate) figures: Vec<(Spot, Message)>,
    /// Pieces to show faintly where the move would put them, such as the pegs of a guess.
    pub(crate) pieces: Vec<(Spot, Piece)>,
    /// Rings and links that show the argument, in its order.
    #[serde(default)]
    pub(crate) marks: Vec<Annotation>,
    /// The steps that come before this one, none of which tells the move.
    #[serde(default)]
    pub(crate) clues: Vec<Hint>,
}

impl Hint {
    /// A step that points to a block of cells, from its top left to its bottom right.
    pub(crate) fn clue(text: impl Into<Message>, from: Spot, to: Spot) -> Self {
        let row = |row| (from.column..=to.column).map(move |column| Spot::new(row, column));
        Self {
            reason: Reason::of(text, (from.row..=to.row).flat_map(row)),
            marks: vec![Annotation::Area { from, to }],
            ..Self::default()
        }
    }
}

/// One step of a puzzle's solution.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deduction {
    /// The name of its technique in JSON.
    pub(crate) technique: &'static str,
    /// Each is one or two whole sentences.
    pub(crate) ideas: Vec<Message>,
    pub(crate) places: Vec<Point>,
    pub(crate) removes: Vec<Point>,
}

impl Deduction {
    pub(crate) fn reason(&self) -> Message {
        message!("sentences", sentences = self.ideas.clone())
    }
}

/// Solves a set-up step by step.
pub(crate) type Explainer = fn(&str) -> Result<Vec<Deduction>, Refusal>;

/// A game for one. Its scene and its hints use only what the player may see.
///
/// The player is [`Side::First`](super::Side). Where the status gives the move to `Second`, the
/// computer makes it with [`Self::next_move`]. [`Game::write_setup`] must give the dealt puzzle.
pub(crate) trait Puzzle: Game {
    /// Whether there are only so many tries, so that taking one back would gain another.
    const LIMITS_TRIES: bool = false;

    /// The ways to play. The first is the default.
    const MODES: &'static [Mode];

    /// The levels at which it is dealt, the easiest first. They include [`Level::GRADES`].
    const LEVELS: &'static [Level] = &Level::GRADES;

    const EXPLAINER: Option<Explainer> = None;

    /// Whether it can be worked on paper. It then has [`Self::solved`].
    const PRINTS: bool = false;

    /// What a level means, where a few words can say so.
    fn describe_level(_level: Level) -> Option<Message> {
        None
    }

    /// A new puzzle. `level` is one of [`Self::LEVELS`].
    fn deal(
        level: Level,
        mode: Mode,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Self, Stopped>;

    /// Whether there is a puzzle to work on yet. Until then the clock stands still.
    fn is_laid_out(&self) -> bool {
        true
    }

    /// The level at which this puzzle would be dealt, if its layout tells.
    fn grade(&self) -> Option<Level> {
        None
    }

    /// How many moves it takes from here, by the count that its players compare theirs with.
    fn par(&self) -> Option<usize> {
        None
    }

    /// The puzzle with its solution written in.
    fn solved(&self) -> Option<Self> {
        None
    }

    /// Whether solving it would be the player's own work, if they `brought` the layout or not.
    fn is_a_test(&self, brought: bool) -> bool {
        !brought
    }

    /// Whether the layout is still open, and must be settled around `mv` before that is played.
    fn waits_for(&self, _mv: Self::Move) -> bool {
        false
    }

    /// The puzzle laid out around a move that it waited for. That move is not yet played.
    fn settle(
        &self,
        _mv: Self::Move,
        _rng: &mut GameRng,
        _cancel: &CancelToken,
    ) -> Result<Self, Stopped> {
        Ok(self.clone())
    }

    /// A short code for the dealt puzzle, which [`Game::read_setup`] reads.
    fn code(&self) -> Option<String>;

    /// Takes a gesture into the hand, and gives the move if it completes one.
    fn respond(&self, hand: &mut Hand, gesture: Gesture) -> Result<Option<Self::Move>, Refusal>;

    /// Adds to the scene what depends on the hand: highlights, the draft and the tools.
    fn show_hand(&self, hand: &Hand, scene: &mut Scene);

    fn hint(&self, cancel: &CancelToken) -> Result<Hint, Stopped>;

    /// The move that our solver would make in an unfinished puzzle.
    fn next_move(&self, rng: &mut GameRng, cancel: &CancelToken) -> Result<Self::Move, Stopped>;

    /// The line that `noughts solve` prints for a set-up.
    fn solve(setup: &str, cancel: &CancelToken) -> Result<String, Refusal>;
}
