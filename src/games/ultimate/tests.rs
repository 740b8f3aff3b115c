use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::Kind;
use crate::games::tests::seeded;
use crate::rules::{CancelToken, GameRng};
use crate::search::{Engine, SolveOptions, perft};

fn refusal(moves: &str) -> String {
    let kind: Kind = "ultimate".parse().unwrap();
    kind.read_position(moves).unwrap_err().to_string()
}

fn random_game(seed: u64, has_tiebreak: bool) -> Vec<Ultimate> {
    let mut rng = GameRng::seed_from_u64(seed);
    let next = |at: &Ultimate| Some(at.after(*at.legal_moves().choose(&mut rng)?));
    std::iter::successors(Some(Ultimate::empty(has_tiebreak)), next).collect()
}

fn has_three(holds: impl Fn(usize) -> bool) -> bool {
    let runs = [
        (0, 1),
        (3, 1),
        (6, 1),
        (0, 3),
        (1, 3),
        (2, 3),
        (0, 4),
        (2, 2),
    ];
    (runs.iter()).any(|(from, step)| (0..3).all(|at| holds(from + at * step)))
}

fn minimax(at: &Ultimate) -> i32 {
    let replies = at
        .legal_moves()
        .into_iter()
        .map(|it| -minimax(&at.after(it)));
    replies.max().unwrap_or(match at.outcome() {
        Some(Outcome::Won(side)) if side == at.mover => 1,
        Some(Outcome::Won(_)) => -1,
        _ => 0,
    })
}

#[test]
fn move_counts_are_the_published_ones() {
    let counts = [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544];
    for (depth, count) in (1..).zip(counts) {
        assert_eq!(perft(&Ultimate::start(), depth), count);
    }
}

#[test]
fn a_refusal_says_where_to_play() {
    assert_eq!(
        refusal("40 50"),
        "move 2: the last move sends you to the top left board (its cells are 00 to 08)"
    );
    assert_eq!(
        refusal("44 44"),
        "move 2: cell 44 is taken (free cells: 40 41 42 43 45 46 47 48)"
    );
    assert!(refusal("41 14 42 24 40 04 45").contains("the centre board is closed"));
    assert!(refusal("49").contains("two digits"));
}

#[test]
fn the_start_is_past_any_budget_but_can_be_stopped() {
    let cancel = CancelToken::default();
    cancel.stop();
    assert!(
        Ultimate::start()
            .solve(SolveOptions::default(), &cancel)
            .is_err()
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn wins_agree_with_a_plain_scan(seed: u64, has_tiebreak: bool) {
        for at in random_game(seed, has_tiebreak) {
            let owner = |board, place| at.owner(Cell::new(board, place));
            let has_won = |side, board| has_three(|place| owner(board, place) == Some(side));
            let is_closed = |board| Side::BOTH.iter().any(|&it| has_won(it, board)) || (0..9).all(|it| owner(board, it).is_some());
            let [x, o] = Side::BOTH.map(|side| (0..9).filter(|&it| has_won(side, it)).count());
            let outcome = match Side::BOTH.into_iter().find(|&side| has_three(|it| has_won(side, it))) {
                Some(side) => Some(Outcome::Won(side)),
                None if !(0..9).all(is_closed) => None,
                None if has_tiebreak && x != o => Some(Outcome::Won(Side::BOTH[usize::from(o > x)])),
                None => Some(Outcome::Drawn),
            };
            prop_assert_eq!(at.outcome(), outcome);
            prop_assert!(at.legal_moves().iter().all(|it| !is_closed(it.board())));
        }
    }

    #[test]
    fn an_ending_is_solved_as_plain_minimax_has_it(seed: u64, has_tiebreak: bool) {
        let left = |at: &&Ultimate| places(at.open()).map(|it| at.free(it).count_ones()).sum::<u32>() <= 8;
        for at in random_game(seed, has_tiebreak).iter().filter(left) {
            let solution = at.solve(SolveOptions::default(), &CancelToken::default()).unwrap();
            prop_assert_eq!(solution.score, minimax(at));
            prop_assert!(solution.best.is_none_or(|it| -minimax(&at.after(it)) == solution.score));
        }
    }
}
