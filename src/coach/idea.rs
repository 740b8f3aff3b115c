//! What the coach can say in any game for two. A game's own ideas are in its folder.

use std::collections::BTreeSet;

use super::value::Unit;
use crate::rules::{Arg, Message, Reason, Spot, messages};
use crate::search::{Value, Verdict};

/// A move as an idea speaks of it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Named {
    pub(super) name: Message,
    /// Its path and, if it wins, the lines that it completes.
    pub(super) spots: Vec<Spot>,
}

impl From<Named> for Arg {
    fn from(mv: Named) -> Self {
        mv.name.into()
    }
}

messages! {
    /// `side` makes `mv`, and `rival` is the other side. An optional `mv` is `None` where the
    /// idea before has named it.
    pub(super) enum Idea in "coach" {
        GameOver,

        // Tactics.
        WinsNow { mv: Named },
        /// `threats` is how many there are, of which this one is blocked.
        Block { mv: Option<Named>, rival: Message, threat: Named, threats: usize },
        Fork { mv: Option<Named>, threats: Vec<Named> },
        StackedThreats { mv: Option<Named>, threat: Named, opened: Named },

        // How the best move stands.
        Wins { mv: Named, count: u16, unit: Unit, alone: bool },
        Draws { mv: Named, alone: bool },
        /// `best` is whether every other move is proved to be no better.
        Loses { mv: Named, rival: Message, count: u16, unit: Unit, best: bool },
        OnlyMove { mv: Named },
        OnlyHope { mv: Named },
        LooksBest { mv: Named },
        Outlook { side: Message, verdict: Verdict, value: Value },
        Chances { side: Message, percent: u16 },

        // What a bad move costs.
        MissesThreat { mv: Named, rival: Message, win: Named },
        AllowsWin { mv: Named, rival: Message, win: Named },
        TurnsToLoss { mv: Named, had: Verdict },
        SlipsToDraw { mv: Named },
        Settles { mv: Named, value: Value },
        WorsensLoss { mv: Named },
        LosesByForce { mv: Named },
        GivesUpWin { mv: Named, value: Value },
        DropsChances { mv: Named, side: Message, from: u16, to: u16 },

        // How it is punished.
        ReplyForks { rival: Message, reply: Named, threats: Vec<Named> },
        ReplyStacks { rival: Message, reply: Named, threat: Named, opened: Named },
        ReplyWins { rival: Message, reply: Named, count: u16, unit: Unit },
        ReplyDraws { rival: Message, reply: Named },
        ReplyLooksBest { rival: Message, reply: Named },

        // What would have been better.
        WouldWinNow { mv: Named },
        WouldKeep { mv: Named, value: Value },
        WouldDraw { mv: Named },
        WouldResist { mv: Named, value: Value },
        AsGood { moves: Vec<Message> },
    }
}

impl Idea {
    /// The moves whose cells are marked.
    fn moves(&self) -> Vec<&Named> {
        use Idea::*;
        match self {
            GameOver | Outlook { .. } | Chances { .. } | AsGood { .. } => Vec::new(),
            Block { mv, threat, .. } => mv.iter().chain([threat]).collect(),
            Fork { mv, threats } => mv.iter().chain(threats).collect(),
            StackedThreats { mv, threat, opened } => mv.iter().chain([threat, opened]).collect(),
            MissesThreat { mv, win, .. } | AllowsWin { mv, win, .. } => vec![mv, win],
            ReplyForks { reply, threats, .. } => threats.iter().chain([reply]).collect(),
            ReplyStacks {
                reply,
                threat,
                opened,
                ..
            } => vec![reply, threat, opened],
            ReplyWins { reply, .. } | ReplyDraws { reply, .. } | ReplyLooksBest { reply, .. } => {
                vec![reply]
            }
            WinsNow { mv }
            | Wins { mv, .. }
            | Draws { mv, .. }
            | Loses { mv, .. }
            | OnlyMove { mv }
            | OnlyHope { mv }
            | LooksBest { mv }
            | TurnsToLoss { mv, .. }
            | SlipsToDraw { mv }
            | Settles { mv, .. }
            | WorsensLoss { mv }
            | LosesByForce { mv }
            | GivesUpWin { mv, .. }
            | DropsChances { mv, .. }
            | WouldWinNow { mv }
            | WouldKeep { mv, .. }
            | WouldDraw { mv }
            | WouldResist { mv, .. } => vec![mv],
        }
    }
}

impl From<Idea> for Reason {
    fn from(idea: Idea) -> Self {
        let moves = idea.moves().into_iter();
        let spots = BTreeSet::from_iter(moves.flat_map(|mv| mv.spots.clone()));
        Self::of(idea, spots)
    }
}
