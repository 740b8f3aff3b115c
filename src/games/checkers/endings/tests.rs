use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::super::square::{BOARD, CROWNING_ROWS, Square};
use super::super::tests::position;
use super::*;
use crate::rules::{CancelToken, Game, GameRng, Level, Outcome, Status};
use crate::search::{Engine, Past};

/// Two to four pieces, some on each side.
fn random_ending(rng: &mut GameRng) -> Checkers {
    let mut squares: Vec<_> = Square::all_in(BOARD).collect();
    squares.shuffle(rng);
    let mut position = Checkers {
        pieces: [0; 2],
        kings: 0,
        mover: Side::BOTH[rng.random_range(0..2)],
    };
    for (nth, square) in squares[..rng.random_range(2..=4)].iter().enumerate() {
        let side = Side::BOTH[if nth < 2 { nth } else { rng.random_range(0..2) }];
        position.pieces[side] |= square.bit();
        if rng.random() || square.bit() & CROWNING_ROWS[side] != 0 {
            position.kings |= square.bit();
        }
    }
    position
}

#[test]
fn every_result_follows_from_those_one_move_later() {
    let mut rng = GameRng::seed_from_u64(1);
    for _ in 0..50_000 {
        let at = random_ending(&mut rng);
        let later = at
            .legal_moves()
            .into_iter()
            .map(|mv| look_up(&at.after(mv)));
        let best = later.map(|distance| -distance.score().delayed(1)).max();
        assert_eq!(
            look_up(&at).score(),
            best.unwrap_or(Distance::LOST.score()),
            "{at:?}"
        );
    }
}

#[test]
fn expert_wins_by_the_shortest_way_against_the_best_defence() {
    let (mut rng, cancel) = (GameRng::seed_from_u64(1), CancelToken::default());
    // The last is the longest win that four pieces allow.
    for fen in ["B:WK32:BK1,K2", "B:WK28:B1,2,3", "B:W29,30:B2,15"] {
        let mut at = position(fen);
        let Some(plies) = look_up(&at).plies() else {
            panic!("{fen}")
        };
        let mut past = Past::default();
        for _ in 0..plies {
            assert_eq!(past.draw(&at), None, "{fen}");
            let mv = at
                .choose_after(&past, Level::Expert.into(), &mut rng, &cancel)
                .unwrap();
            (past, at) = (past.after(&at, mv), at.after(mv));
        }
        assert_eq!(
            at.status(),
            Status::Over(Outcome::Won(Side::First)),
            "{fen}"
        );
    }
}

#[test]
fn a_king_in_each_double_corner_is_a_draw() {
    assert_eq!(look_up(&position("B:WK32:BK1")).plies(), None);
}
