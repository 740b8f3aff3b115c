use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::duels;
use crate::coach::Review;
use crate::games::Kind;
use crate::learn::{Ladder, Opponent, Progress, Rating, Strength};
use crate::rules::{CancelToken, Level, Side};
use crate::search::Verdict;

const DAY: Date = date(2031, 5, 4);

fn later(days: i32) -> Date {
    DAY.saturating_add(days.days())
}

#[test]
fn every_level_is_rated_above_the_one_below() {
    for game in duels() {
        let ladder = Ladder::of(game).unwrap();
        let ratings = Level::ALL.map(|level| ladder.rating(Strength::of(level)));
        assert!(ratings.is_sorted_by(|a, b| a < b), "{game:?}: {ratings:?}");
        assert_eq!(ladder.strength(ratings[2]), Strength::of(Level::Medium));
    }
}

#[test]
fn a_rating_moves_with_the_result_and_less_as_it_settles() {
    let ladder = Ladder::of("connect4".parse().unwrap()).unwrap();
    let play = |rating: Rating, result| {
        rating.after_game(
            &ladder,
            Opponent::Adaptive(rating.opponent(&ladder)),
            result,
        )
    };
    let first = Rating::of_new_player(&ladder);
    let [lost, drawn, won] = [Verdict::Loss, Verdict::Draw, Verdict::Win].map(|it| play(first, it));
    assert!(lost.points() < first.points() - 100 && won.points() > first.points() + 100);
    assert!(drawn.points().abs_diff(first.points()) < 5);
    assert!(lost.opponent(&ladder) < Strength::FIRST && won.opponent(&ladder) > Strength::FIRST);
    let settled = (0..40).fold(first, |rating, _| play(rating, Verdict::Draw));
    assert!((5..25).contains(&(play(settled, Verdict::Win).points() - settled.points())));
}

#[test]
fn a_game_is_rated_once() {
    let (ladder, mut progress) = (Ladder::of(Kind::default()).unwrap(), Progress::default());
    let own = progress.at_mut(Kind::default().into());
    for id in ["a", "b", "a"] {
        own.rate_game(id, &ladder, Opponent::Fixed(Level::Hard), Verdict::Win);
    }
    assert_eq!(own.ratings().len(), 2);
}

#[test]
fn a_streak_counts_days_with_either_task_and_today_cannot_break_it_yet() {
    let mut progress = Progress::default();
    progress.daily_drills.extend([later(0), later(2), later(4)]);
    progress.daily_puzzles.extend([later(3), later(4)]);
    let streaks = [0, 1, 2, 4, 5, 6].map(|days| progress.streak(later(days)));
    assert_eq!(streaks, [1, 1, 1, 3, 3, 0]);
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_learnt() {
    let game = Kind::default();
    let line = game.read_position("0 4 8 2 6 3 7").unwrap();
    let review = Review::of(game, &line, None, &CancelToken::default(), &mut |_| {}).unwrap();
    let mut progress = Progress::default();
    for _ in 0..2 {
        (progress.at_mut(game.into())).learn_from("a", (&line, Side::Second), &review, DAY);
    }
    let missed = progress.at(game.into()).most_missed(game.into());
    assert_eq!(missed, [(&crate::rules::Topic::FORK, 1)]);

    // It is failed the second time that it comes.
    let mut days = Vec::new();
    for day in 0..100 {
        let due = progress.due(game, later(day));
        if let Some(exercise) = due.first().map(|it| it.1.exercise.clone()) {
            assert_eq!(exercise.position_text(), "0 4 8");
            days.push(day);
            (progress.at_mut(game.into())).repeat(&exercise, days.len() != 2, later(day));
        }
    }
    assert_eq!(days, [0, 1, 2, 3, 6, 13, 34]);
}
