use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::date;

use super::{duels, game, rng};
use crate::coach;
use crate::games::Kind;
use crate::learn::mining::Miner;
use crate::learn::{Drills, pack, today};
use crate::rules::CancelToken;
use crate::search::Effort;

#[test]
fn each_game_but_the_smallest_has_a_thousand_drills_from_easy_to_hard_within_a_megabyte() {
    assert!(include_bytes!("../../../assets/drills.bin").len() < 1_000_000);
    for game in duels().filter(|game| *game != Kind::default()) {
        let ratings: Vec<_> = pack::built_in(game).iter().map(|it| it.rating).collect();
        assert!(ratings.len() >= 1000, "{game:?}");
        for range in [0..1100, 1100..1500, 1500..3000] {
            let count = ratings.iter().filter(|it| range.contains(*it)).count();
            assert!(count >= 50, "{game:?} has {count} in {range:?}");
        }
    }
}

#[test]
fn a_drill_has_one_good_move_and_the_ideas_that_it_is_tagged_with() {
    for game in duels() {
        for drill in Drills::all(game).unwrap().sample(6, &mut rng()) {
            let opening = drill.exercise.opening(game.into()).unwrap();
            let cancel = CancelToken::default();
            let options = coach::appraise(opening.last(), Effort::Review, &cancel).unwrap();
            assert_eq!(options[0].mv, drill.exercise.solution[0], "{drill:?}");
            assert!(
                options[0].value.chance() - options[1].value.chance() > 0.3,
                "{drill:?}"
            );
            assert_eq!(drill.exercise.solution.len() % 2, 1);
        }
        for drill in Drills::all(game).unwrap().sample(40, &mut rng()) {
            let opening = drill.exercise.opening(game.into()).unwrap();
            let ideas = drill.exercise.plain_ideas(game.into(), opening.last());
            assert_eq!(Vec::from_iter(ideas.into_iter().map(|it| it.0)), drill.tags);
        }
    }
}

#[test]
fn no_drill_turns_on_moves_that_the_board_does_not_show() {
    let checkers = game("checkers");
    let shuffle = checkers
        .read_position("W:WK32:BK1 32-27 1-6 27-32")
        .unwrap();
    assert_eq!([2, 3].map(|ply| shuffle.past_matters(ply)), [false, true]);
    for drill in Drills::all(checkers)
        .unwrap()
        .sample(usize::MAX, &mut rng())
    {
        let opening = drill.exercise.opening(checkers.into()).unwrap();
        assert!(!opening.past_matters(opening.steps().len()), "{drill:?}");
    }
}

#[test]
fn mined_drills_come_out_of_the_file_as_they_went_in_and_a_cut_file_is_refused() {
    let game = Kind::default();
    let mut miner = Miner::new(game.into(), true);
    let drills = Vec::from_iter((0..10).flat_map(|seed| miner.mine(seed, |_| true).unwrap()));
    let bytes = pack::write(game, 10, &drills).unwrap();
    let section = pack::read(&bytes).unwrap().remove(0);
    let unpacked = section.drills.iter().map(|it| it.unpack(game).unwrap());
    assert!(drills.len() > 5 && unpacked.eq(drills));
    assert!(pack::read(&bytes[..bytes.len() - 1]).is_none());
}

#[test]
fn drills_are_picked_near_a_rating_and_none_comes_again_until_all_were_seen() {
    let (drills, rng) = (Drills::all(game("connect4")).unwrap(), &mut rng());
    for rating in [900, 1400, 1800] {
        assert!(
            drills
                .near(rating, &[], rng)
                .unwrap()
                .1
                .rating
                .abs_diff(rating)
                < 100
        );
    }
    let forks = Drills::on(Kind::default(), "fork").unwrap();
    let (count, mut seen) = (forks.sample(usize::MAX, rng).len(), Vec::new());
    for _ in 0..count {
        seen.push(forks.near(1000, &seen, rng).unwrap().0);
    }
    assert_eq!(HashSet::<_>::from_iter(&seen).len(), count);
    assert_eq!(forks.near(1000, &seen, rng).unwrap().0, seen[0]);
}

#[test]
fn an_idea_may_be_named_as_a_review_names_it() {
    let tag = |name| Drills::on(game("connect4"), name).map(|it| it.tag().unwrap().to_string());
    assert_eq!(tag("missed_win").unwrap(), "win");
    assert_eq!(tag("allowed_win").unwrap(), "avoids_allowed_win");
    assert_eq!(tag("avoids-fork").unwrap(), "avoids_fork");
    assert!(
        tag("corner")
            .unwrap_err()
            .to_string()
            .contains("(ideas: win, allowed_win, ")
    );
}

#[test]
fn the_drill_of_the_day_follows_from_the_date_and_none_comes_twice_in_half_a_year() {
    let first = date(2031, 5, 4);
    let days = (0..180).map(|days| first.saturating_add(days.days()));
    let drills: Vec<_> = days.map(|day| today::drill(day).unwrap()).collect();
    let positions = drills
        .iter()
        .map(|(game, it)| (game, it.exercise.position_text()));
    assert_eq!(HashSet::<_>::from_iter(positions).len(), 180);
    assert_eq!(today::drill(first).as_ref(), drills.first());
    assert_eq!(today::seed(first), 20_310_504);
}
