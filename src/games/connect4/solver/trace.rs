//! A record of the larger proofs of a search, from which the book and the guide are made.

use super::node::Node;

/// One answered question.
#[derive(Clone, Copy)]
pub(crate) struct Proof {
    pub(crate) node: Node,
    pub(crate) need: i32,
    pub(crate) score: i32,
    /// If the score is `need` or more, the cell that gets it.
    pub(crate) choice: u64,
    /// The nodes that it took.
    pub(crate) work: u64,
}

pub(crate) struct Trace {
    /// Smaller proofs are not kept.
    pub(crate) least_work: u64,
    pub(crate) proofs: Vec<Proof>,
}

impl Default for Trace {
    fn default() -> Self {
        Self {
            least_work: u64::MAX,
            proofs: Vec::new(),
        }
    }
}

impl Trace {
    #[inline(always)]
    pub(super) fn note(&mut self, node: &Node, need: i32, score: i32, choice: u64, work: u64) {
        if work >= self.least_work {
            self.proofs.push(Proof {
                node: *node,
                need,
                score,
                choice,
                work,
            });
        }
    }
}
