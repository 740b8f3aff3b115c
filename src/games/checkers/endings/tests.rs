use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::super::square::{BOARD, CROWNING_ROWS, Square};
use super::super::tests::position;
use super::*;
use crate::rules::{CancelToken, Game, GameRng, Level, Outcome, Side, Status};
use crate::search::{Engine, Past};

/// Each side has one of the pieces, and each of the first `men` may be a man.
fn random_ending(pieces: usize, men: usize, rng: &mut GameRng) -> Checkers {
    let mut squares: Vec<_> = Square::all_in(BOARD).collect();
    squares.shuffle(rng);
    let mut position = Checkers {
        pieces: [0; 2],
        kings: 0,
        mover: Side::BOTH[rng.random_range(0..2)],
    };
    for (nth, square) in squares[..pieces].iter().enumerate() {
        let side = Side::BOTH[if nth < 2 { nth } else { rng.random_range(0..2) }];
        position.pieces[side] |= square.bit();
        if nth >= men || rng.random() || square.bit() & CROWNING_ROWS[side] != 0 {
            position.kings |= square.bit();
        }
    }
    position
}

fn assert_follows_from_one_move_later(endings: Endings, at: &Checkers) {
    let score = |at: &Checkers| endings.distance(at).score();
    let later = at.legal_moves().into_iter().map(|mv| at.after(mv));
    let best = later.map(|next| -score(&next).delayed(1)).max();
    assert_eq!(score(at), best.unwrap_or(Distance::LOST.score()), "{at:?}");
}

#[test]
fn every_result_follows_from_those_one_move_later() {
    let rng = &mut GameRng::seed_from_u64(1);
    for pieces in (2..=4).cycle().take(50_000) {
        assert_follows_from_one_move_later(Endings::Small, &random_ending(pieces, pieces, rng));
    }
}

#[test]
fn the_whole_set_starts_with_the_small_tables_and_those_of_five_kings() {
    let has_five_with_a_man = |it: &Layout| {
        let [one, other] = it.materials;
        one.pieces() + other.pieces() == 5 && one.men + other.men > 0
    };
    let layouts = Layout::all();
    let tables = build(layouts.split(has_five_with_a_man).next().unwrap());
    let (endings, rng) = (Endings::Whole(&tables), &mut GameRng::seed_from_u64(1));
    for pieces in (2..=4).cycle().take(20_000) {
        assert_follows_from_one_move_later(endings, &random_ending(5, 0, rng));
        let few = random_ending(pieces, pieces, rng);
        assert_eq!(endings.distance(&few), Endings::Small.distance(&few));
    }
    // Three kings beat two, though each has a double corner.
    let plies = endings
        .distance(&position("B:WK1,K32:BK14,K15,K18"))
        .plies();
    assert_eq!(plies.map(|it| it % 2), Some(1));
}

#[test]
fn the_cached_set_keeps_its_layout() {
    let layouts = Layout::all();
    let offsets = layouts
        .iter()
        .map(|it| it.offset() as u64 * it.slot() as u64);
    assert_eq!(
        (layouts.iter().map(Layout::size).sum(), offsets.sum()),
        (187_110_300_usize, 782_072_398_824_u64),
        "another layout needs another name for its file"
    );
}

#[test]
fn expert_wins_by_the_shortest_way_against_the_best_defence() {
    let (mut rng, cancel) = (GameRng::seed_from_u64(1), CancelToken::default());
    // The last is the longest win that four pieces allow.
    for fen in ["B:WK32:BK1,K2", "B:WK28:B1,2,3", "B:W29,30:B2,15"] {
        let mut at = position(fen);
        let Some(plies) = Endings::Small.distance(&at).plies() else {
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
    assert_eq!(
        Endings::Small.distance(&position("B:WK32:BK1")).plies(),
        None
    );
}
