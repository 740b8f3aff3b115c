use proptest::prelude::*;
use rand::SeedableRng;

use super::pattern::Threat;
use super::*;
use crate::games::gomoku::board::Goal;
use crate::games::gomoku::point::Points;
use crate::games::tests::seeded;
use crate::rules::{Game, GameRng, Level, Side};
use crate::search::Engine;

fn easy_game(seed: u64, is_exact: bool) -> Vec<(Gomoku, Point)> {
    let (mut rng, cancel) = (GameRng::seed_from_u64(seed), CancelToken::default());
    let mut at = Gomoku::empty([Goal::FiveOrMore, Goal::ExactlyFive][usize::from(is_exact)]);
    let mut turns = Vec::new();
    while !at.status().is_over() {
        let point = at.choose(Level::Easy, &mut rng, &cancel).unwrap();
        turns.push((at, point));
        at = at.with_stone(point);
    }
    turns
}

/// Plays a proved win out against the slowest defence, and gives the plies that it took.
fn plies_to_win(mut at: Gomoku) -> i32 {
    let (cancel, mut plies) = (CancelToken::default(), 0);
    while !at.status().is_over() {
        let proved = Searcher::new(&at, Weights::trained(), 5_000_000, &cancel).prove();
        let (point, score) = proved.expect("what follows from a proof has a proof");
        assert_eq!(score, [1, -1][plies as usize % 2]);
        (at, plies) = (at.with_stone(point), plies + 1);
    }
    plies
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_grid_that_is_kept_up_is_as_one_worked_out_afresh(seed: u64, is_exact: bool) {
        let (game, weights) = (easy_game(seed, is_exact), Weights::trained());
        let mut kept = Grid::new(&game[0].0);
        let mut evaluator = Evaluator::new(weights, &kept);
        for (at, point) in game {
            let fresh = Grid::new(&at);
            for (side, point) in Side::BOTH.into_iter().flat_map(|side| Points::ALL.into_iter().map(move |it| (side, it))) {
                prop_assert_eq!(kept.pattern(side, point), fresh.pattern(side, point));
            }
            let fives = Points::from_iter(at.free().into_iter().filter(|&it| at.with_stone(it).is_won()));
            prop_assert_eq!(kept.making(at.mover(), Threat::Five), fives);
            prop_assert_eq!(evaluator.evaluate(&kept), Evaluator::new(weights, &fresh).evaluate(&fresh));
            kept.play(at.free().first());
            kept.undo();
            kept.play(Some(point));
        }
    }

    #[test]
    fn a_win_by_threats_holds_when_it_is_played_out(seed: u64, is_exact: bool) {
        let cancel = CancelToken::default();
        let wins = |at: &Gomoku| Searcher::new(at, Weights::trained(), 100, &cancel).win_by_threats().is_some();
        let first = easy_game(seed, is_exact).into_iter().map(|it| it.0).find(wins);
        prop_assert_eq!(plies_to_win(first.unwrap()) % 2, 1);
    }
}
