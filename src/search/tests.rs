use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::heuristics::NoHeuristics;
use super::*;
use crate::games::tictactoe::TicTacToe;
use crate::rules::{CancelToken, Duel, Game, GameRng, Outcome, Status, Stopped};

const WHOLE_TREE: Budget = Budget {
    depth: 9,
    nodes: 50_000,
};

fn minimax(at: &TicTacToe, depth: u8) -> Score {
    match at.status() {
        Status::Over(Outcome::Drawn) => Score(0),
        Status::Over(_) => -Score::win_in(0),
        Status::ToMove(_) if depth == 0 => Score(at.evaluate()),
        Status::ToMove(_) => {
            let children = at.legal_moves().into_iter().map(|mv| at.play_unchecked(mv));
            let scores = children.map(|child| -minimax(&child, depth - 1).delayed(1));
            scores.max().unwrap()
        }
    }
}

#[test]
fn with_no_heuristics_both_searches_agree_with_plain_minimax() {
    let (mut rng, past, cancel) = (
        GameRng::seed_from_u64(1),
        Past::default(),
        CancelToken::default(),
    );
    for depth in (1..=6).cycle().take(30) {
        let budget = Budget {
            depth,
            ..WHOLE_TREE
        };
        let mut at = TicTacToe::start();
        while let Some(&mv) = at.legal_moves().choose(&mut rng) {
            let truth = |mv| -minimax(&at.play_unchecked(mv), depth - 1).delayed(1);
            for (mv, score) in score_moves(&at, budget, &cancel).unwrap() {
                assert_eq!(score, truth(mv), "{at:?} at depth {depth}");
            }
            let search = Search::new(&at, &past, NoHeuristics, &cancel);
            let (best, _) = search.best_move(budget, &mut rng).unwrap();
            assert_eq!(truth(best), minimax(&at, depth), "{at:?} at depth {depth}");
            at = at.play_unchecked(mv);
        }
    }
}

#[test]
fn a_search_that_was_stopped_gives_no_move() {
    let (start, past, cancel) = (TicTacToe::start(), Past::default(), CancelToken::default());
    cancel.stop();
    let search = Search::new(&start, &past, NoHeuristics, &cancel);
    let found = search.best_move(WHOLE_TREE, &mut GameRng::seed_from_u64(1));
    assert_eq!(found, Err(Stopped));
}
