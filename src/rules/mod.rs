//! The traits and small types that every game shares.

pub(crate) mod annotation;
mod cancel;
mod game;
mod hand;
mod idea;
mod level;
pub(crate) mod message;
pub(crate) mod notation;
mod puzzle;
mod refusal;
pub(crate) mod scene;
mod status;
mod variant;

pub(crate) use cancel::{CancelToken, Stopped};
pub(crate) use game::{Duel, Game, Info, SideInfo};
pub(crate) use hand::{Aids, Gesture, Hand};
pub(crate) use idea::{Idea, Topic, When};
pub(crate) use level::Level;
pub(crate) use message::{Arg, Message, message, messages, text_args};
pub(crate) use notation::MoveText;
pub(crate) use puzzle::{Deduction, Explainer, Hint, Mode, Puzzle, Reason};
pub(crate) use refusal::{Refusal, refusals};
pub(crate) use scene::{Scene, Spot};
pub(crate) use status::{Outcome, Side, Status};
pub(crate) use variant::{BoardSize, Boards, Rule, Variant, Variants};

/// The source of all chance. It is named and portable, so a seed means the same everywhere.
pub(crate) type GameRng = rand::rngs::Xoshiro256PlusPlus;
