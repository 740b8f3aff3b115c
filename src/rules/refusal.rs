//! Why something was refused.

use serde::{Deserialize, Serialize};

use super::{Arg, Message, messages};

messages! {
    /// Why a move, position or request was refused. Its message starts in lower case and has no
    /// full stop, so that a place can go in front. What would be right is in its `.advice`.
    #[derive(Eq, Serialize, Deserialize)]
    pub(crate) enum Refusal in "refusal" {
        GameOver,
        NotYourTurn,
        NoMoveThere,
        /// `text` is [`quoted`](super::notation::quoted), and `typing` is how a move is typed.
        NotAMove { text: String, typing: Message },
        NoPass,
        NothingToUndo,
        NothingToRedo,
        NoSuchMove,
        TooManyMoves { most: usize },
        CursorPastEnd,
        ForeignSetup { game: Message },
        NoSuchGame { name: String, games: Vec<String> },
        NoVariants { game: Message },
        /// A solver has searched all the positions that it may, and has no proof.
        PastBudget,
        NoReview { game: Message },
        NoThread { cause: String },
        InMove { number: usize, cause: Box<Refusal> },
        /// A refusal at some other place, such as a line or a flag.
        At { place: Message, cause: Box<Refusal> },
        /// A refusal that only one game, reader or service makes. See [`refusals!`].
        Particular { cause: Message },
    }
}

impl Refusal {
    pub(crate) fn at(self, place: impl Into<Message>) -> Self {
        let (place, cause) = (place.into(), Box::new(self));
        Self::At { place, cause }
    }

    pub(crate) fn in_move(self, number: usize) -> Self {
        let cause = Box::new(self);
        Self::InMove { number, cause }
    }
}

impl From<Box<Refusal>> for Arg {
    fn from(cause: Box<Refusal>) -> Self {
        (*cause).into()
    }
}

/// As [`messages!`], for an enum that converts into a [`Refusal`].
macro_rules! refusals {
    ($(#[$meta:meta])* $vis:vis enum $name:ident in $prefix:literal $variants:tt) => {
        $crate::rules::messages! { $(#[$meta])* $vis enum $name in $prefix $variants }

        impl From<$name> for $crate::rules::Refusal {
            fn from(cause: $name) -> Self {
                Self::Particular { cause: cause.into() }
            }
        }
    };
}

pub(crate) use refusals;
