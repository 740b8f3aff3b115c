//! The traits and small types that every game shares.

mod frame;
mod game;
mod hand;
mod level;
pub(crate) mod notation;
mod puzzle;
pub(crate) mod scene;
mod status;
mod watch;

pub(crate) use frame::{Frame, Passage, Rest};
pub(crate) use game::{Duel, Game, Info, Party};
pub(crate) use hand::{Gesture, Hand};
pub(crate) use level::Level;
pub(crate) use notation::{Illegal, MoveText};
pub(crate) use puzzle::{Hint, Mode, Puzzle, Reason};
pub(crate) use scene::{Scene, Spot};
pub(crate) use status::{Outcome, Side, Status};
pub(crate) use watch::{Stopped, Watch};

/// The source of all chance. It is named and portable, so a seed means the same everywhere.
pub(crate) type Dice = rand::rngs::Xoshiro256PlusPlus;
