//! Counts of move sequences, which check move generation against published figures.

use crate::rules::Duel;

/// The number of move sequences of exactly `depth` plies.
pub(crate) fn perft<G: Duel>(position: &G, depth: u8) -> u64 {
    count(position, depth, &mut Vec::new())
}

fn count<G: Duel>(position: &G, depth: u8, stack: &mut Vec<G::Move>) -> u64 {
    if depth == 0 {
        return 1;
    }
    let first = stack.len();
    position.push_moves(stack);
    let total = if depth == 1 {
        (stack.len() - first) as u64
    } else {
        (first..stack.len())
            .map(|at| count(&position.play_unchecked(stack[at]), depth - 1, stack))
            .sum()
    };
    stack.truncate(first);
    total
}
