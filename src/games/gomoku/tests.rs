use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::point::DIRECTIONS;
use super::*;
use crate::games::tests::seeded;
use crate::games::{Kind, Ruleset};
use crate::rules::{CancelToken, GameRng};
use crate::search::{SolveOptions, perft};

fn game(variant: &str) -> Ruleset {
    Ruleset::new("gomoku".parse::<Kind>().unwrap(), variant.parse().unwrap()).unwrap()
}

fn solved(moves: &str) -> String {
    game("")
        .solve(moves, SolveOptions::default(), &CancelToken::default())
        .unwrap()
}

#[test]
fn every_free_point_is_a_move() {
    assert_eq!(perft(&Gomoku::start(), 2), 225 * 224);
}

#[test]
fn a_point_is_a_letter_from_the_left_and_a_number_from_the_bottom() {
    for (text, row, column) in [("a1", 14, 0), ("H8", 7, 7), ("o 15", 0, 14), ("ｈ８", 7, 7)] {
        assert_eq!(read_point(text).unwrap().spot(), Spot::new(row, column));
    }
    for text in ["p1", "a0", "a16", "a241"] {
        assert!(
            read_point(text)
                .unwrap_err()
                .to_string()
                .contains("off the board"),
            "{text}"
        );
    }
    assert_eq!(game("").read_position("h8i9j10").unwrap().steps().len(), 3);
}

#[test]
fn six_in_a_row_win_unless_it_must_be_exactly_five() {
    let six = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
    let outcome = |variant| {
        game(variant)
            .read_position(six)
            .unwrap()
            .last()
            .status()
            .outcome()
    };
    assert_eq!(
        (outcome(""), outcome("exact")),
        (Some(Outcome::Won(Side::First)), None)
    );
}

#[test]
fn a_chain_of_threats_is_solved() {
    assert!(solved("h8 a1 i8 a3 j8 a15").starts_with("1 "));
    assert!(solved("h8 a1 i8 a3 j8 a15 k8").starts_with("-1 "));
    assert_eq!(solved("h8 a1 i8 a3 j8 a15 k8 g8 l8"), "-1 -");
    assert_eq!(solved("h8 h9"), "unknown");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn wins_agree_with_a_plain_scan(seed: u64, is_exact: bool) {
        let mut rng = GameRng::seed_from_u64(seed);
        let mut at = Gomoku::empty([Goal::FiveOrMore, Goal::ExactlyFive][usize::from(is_exact)]);
        while let Some(&point) = at.legal_moves().choose(&mut rng) {
            let side = at.turn();
            at = at.with_stone(point);
            let wins_from = |start: Point, (rows, columns): (i8, i8)| {
                let holds = |steps: i8| start.moved(steps * rows, steps * columns).is_some_and(|it| at.owner(it) == Some(side));
                (0..5).all(holds) && !(is_exact && (holds(-1) || holds(5)))
            };
            let has_five = at.stones(side).into_iter().any(|start| DIRECTIONS.iter().any(|&way| wins_from(start, way)));
            prop_assert_eq!(at.status().outcome() == Some(Outcome::Won(side)), has_five);
        }
    }
}
