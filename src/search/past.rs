//! The draws that depend on how a position came about.

use crate::rules::{Duel, messages};

/// The keys of the positions before the present one, back to the last move that was not idle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Past(Vec<u64>);

messages! {
    /// Why a game is drawn, though there are moves left.
    #[derive(Copy, Eq)]
    pub(crate) enum DrawRule in "result-by" {
        Repetition,
        /// Each side has made this many idle moves in a row.
        Idling { moves: usize },
    }
}

impl Past {
    /// The past of the position that a legal move leads to.
    pub(crate) fn after<G: Duel>(&self, position: &G, mv: G::Move) -> Self {
        if !position.is_idle(mv) {
            return Self::default();
        }
        // A record may go on beyond the limit, where older positions no longer matter.
        let kept = &self.0[(self.0.len() + 1).saturating_sub(G::IDLE_LIMIT)..];
        Self([kept, &[position.key()]].concat())
    }

    /// The rule that draws the present position, if one does. A win comes before either.
    pub(crate) fn draw<G: Duel>(&self, position: &G) -> Option<DrawRule> {
        if self.is_empty() || position.status().is_over() {
            return None;
        }
        let key = position.key();
        if self.0.iter().filter(|&&earlier| earlier == key).count() >= 2 {
            Some(DrawRule::Repetition)
        } else {
            (self.0.len() >= G::IDLE_LIMIT).then_some(DrawRule::Idling {
                moves: G::IDLE_LIMIT / 2,
            })
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn keys(&self) -> &[u64] {
        &self.0
    }
}
