use std::collections::HashMap;

use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::tests::seeded;
use crate::rules::{Game, Outcome, Rule, Status, Variant};
use crate::search::{Engine, SolveOptions};

fn solved(at: &TicTacToe) -> Solution<Cell> {
    let solution = at.solve(SolveOptions::default(), &CancelToken::default());
    solution.unwrap()
}

/// Plain minimax: 1, 0 or -1 for the side to move.
fn minimax(at: TicTacToe, known: &mut HashMap<TicTacToe, i32>) -> i32 {
    match at.status() {
        Status::Over(Outcome::Won(side)) => return if side == at.turn() { 1 } else { -1 },
        Status::Over(_) => return 0,
        Status::ToMove(_) if known.contains_key(&at) => return known[&at],
        Status::ToMove(_) => {}
    }
    let mut best = -1;
    for cell in at.legal_moves() {
        if best < 1 {
            best = best.max(-minimax(at.play_unchecked(cell), known));
        }
    }
    known.insert(at, best);
    best
}

#[test]
fn small_boards_have_their_published_values() {
    for (width, height, line, value) in [
        (4, 3, 3, 1),
        (4, 4, 3, 1),
        (4, 4, 4, 0),
        (5, 4, 4, 0),
        (5, 5, 4, 0),
        (5, 5, 5, 0),
        (6, 5, 4, 1),
        (6, 6, 5, 0),
    ] {
        let start = TicTacToe::empty(Variant::sized(width, height, line));
        assert_eq!(solved(&start).score, value, "{width}x{height}, {line}");
    }
}

#[test]
fn expert_holds_a_drawn_board_against_a_player_who_sets_traps() {
    let cancel = CancelToken::default();
    for seed in 0..2 {
        let mut rng = GameRng::seed_from_u64(seed);
        let mut at = TicTacToe::empty(Variant::sized(5, 5, 4));
        while let Status::ToMove(side) = at.status() {
            let is_expert = side as u64 == seed;
            let level = if is_expert {
                Level::Expert
            } else {
                Level::Hard
            };
            at = at.play_unchecked(at.choose(level, &mut rng, &cancel).unwrap());
            assert!(!is_expert || solved(&at).score <= 0, "{at:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_proof_agrees_with_plain_minimax(
        width in 3..=6_u8, height in 4..=5_u8, line in 3..=4_u8, is_misere: bool, seed: u64,
    ) {
        let rule = is_misere.then_some(Rule::Misere);
        let mut at = TicTacToe::empty(Variant { rule, ..Variant::sized(width, height, line) });
        let mut rng = GameRng::seed_from_u64(seed);
        while at.free().count_ones() > 10 {
            let next = at.legal_moves().into_iter().map(|cell| at.play_unchecked(cell));
            let open: Vec<_> = next.filter(|next| !next.status().is_over()).collect();
            let Some(&next) = open.choose(&mut rng) else { return Ok(()) };
            at = next;
        }
        let (mut known, cancel) = (HashMap::new(), CancelToken::default());
        let Solution { score, best } = solved(&at);
        prop_assert_eq!(score, minimax(at, &mut known));
        prop_assert_eq!(score, -minimax(at.play_unchecked(best.unwrap()), &mut known));
        let mut prover = Prover::new(&cancel);
        prover.allow(SOLVE_NODES);
        for cell in at.legal_moves() {
            let after = at.play_unchecked(cell);
            let worth = -minimax(after, &mut known);
            prop_assert_eq!(prover.wins(&after, at.turn()), Some(worth == 1));
            prop_assert_eq!(prover.wins(&after, !at.turn()), Some(worth == -1));
        }
    }
}
