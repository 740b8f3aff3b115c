use rand::SeedableRng;

use super::*;
use crate::rules::annotation::Annotation;
use crate::rules::{GameRng, Level, Spot};
use crate::search::{Value, Verdict};
use crate::table::{Answer, Choices, Question, Table};

const FORKED: &str = "0 4 8 2 6 3 7";

fn review_of(game: &str, moves: &str) -> Review {
    let kind: Kind = game.parse().unwrap();
    let line = kind.read_position(moves).unwrap();
    let outcome = line.last().status().outcome();
    Review::of(kind, &line, outcome, &CancelToken::default(), &mut |_| {}).unwrap()
}

fn review(moves: &str) -> Review {
    review_of("tictactoe", moves)
}

fn summary(review: &Review) -> Message {
    review.summary(&["Ann".into(), message!("review-you").into()])
}

/// The verdict on a game's last move alone.
fn last_move(game: &str, moves: &str) -> ReviewedMove {
    let kind: Kind = game.parse().unwrap();
    let line = kind.read_position(moves).unwrap();
    let ply = line.steps().len() - 1;
    let (position, mv) = (&line.positions()[ply], &line.steps()[ply].mv);
    ReviewedMove::of_try(kind, position, ply, mv, None, &CancelToken::default()).unwrap()
}

fn explanation(game: &str, moves: &str) -> String {
    last_move(game, moves).explanation().unwrap().to_string()
}

#[test]
fn only_the_corner_that_allows_the_fork_is_a_blunder() {
    let review = review(FORKED);
    let mut marks = [Mark::Best; 7];
    marks[3] = Mark::Blunder;
    assert_eq!(Vec::from_iter(review.moves.iter().map(|mv| mv.mark)), marks);
    assert_eq!(review.graph(), [0.5, 0.5, 0.5, 0.5, 1.0, 1.0, 1.0, 1.0]);
    assert_eq!(
        summary(&review),
        "The turning point was move 4, when you played 2."
    );
    assert_eq!(
        Side::BOTH.map(|side| review.accuracy(side)),
        [Some(100), Some(57)]
    );
    assert_eq!(
        Side::BOTH.map(|side| review.mistakes(side)),
        [vec![], vec![3]]
    );
}

#[test]
fn a_bad_move_is_told_its_idea_and_then_what_was_better() {
    for (game, moves, text) in [
        (
            "tictactoe",
            "0 4 8 2",
            "X can play cell 6 and make a fork, which threatens both cell 3 and cell 7. Only one can be blocked. Better was cell 1.",
        ),
        (
            "tictactoe",
            "0 8",
            "X threatens with cell 2, and O must block at cell 1. Then X forks with cell 6, and threatens both cell 3 and cell 4. Only one can be blocked. Better was cell 4.",
        ),
        (
            "tictactoe",
            "0 4 1 8",
            "X was one move from a line, and can now win at cell 2. Better was cell 2.",
        ),
        (
            "tictactoe",
            "0 3 1 4 5",
            "Cell 5 lets a win slip to a draw. Cell 2 would have won at once.",
        ),
        (
            "connect4",
            "3 1 1 2 2 7 3 4",
            "Yellow plays just under Red's threat in column 4.",
        ),
        (
            "connect4",
            "4 4 3 7",
            "Red can play column 2 and get three in a row with both ends open.",
        ),
        (
            "checkers",
            "B:W18:B10,1 10-15",
            "The piece on 15 is left unprotected. White takes it for nothing with 18x11.",
        ),
    ] {
        let told = explanation(game, moves);
        assert!(told.starts_with(text), "{told}");
    }
}

#[test]
fn a_corner_that_the_better_move_gives_up_too_is_not_blamed() {
    let judged = last_move("othello", "f5 f6 d3 g5 e6 c5 d6 c3 g6 g7 h6 c7");
    let h8 = Spot::new(7, 7);
    assert!(judged.mark.is_bad());
    // The cells of mobility are all the legal moves, a corner among them.
    let mut naming_h8 = judged.faults().iter().filter(|it| it.cells.contains(&h8));
    assert!(naming_h8.all(|it| it.topic.name() == "mobility"));
}

#[test]
fn a_corner_that_is_lost_many_moves_later_is_ringed_at_once() {
    let judged = last_move("othello", "f5 f6 d3 g5 e6 c5 d6 c3 g6 g7");
    let commentary = judged.commentary.unwrap();
    let othello: Kind = "othello".parse().unwrap();
    let drawing = commentary.drawing(1, othello.picture().behaviour);
    assert!(drawing.contains(&Annotation::ring(Spot::new(7, 7))));
}

#[test]
fn a_two_for_one_is_spelt_out() {
    let text = explanation("checkers", "B:W13,14,32:B1,2,5,6 6-9");
    assert!(
        text.contains("gives up a piece to take 2: 6-9, 13x6, 1x10x17."),
        "{text}"
    );
}

#[test]
fn a_rare_good_move_is_praised_and_a_mere_block_is_not() {
    let finds = review(FORKED).moves.into_iter().filter(|mv| mv.is_find);
    assert_eq!(Vec::from_iter(finds.map(|mv| mv.ply)), [1, 4]);
    assert!(!last_move("tictactoe", "0 4 1 2").is_find);
}

#[test]
fn keeping_a_piece_from_being_taken_at_once_is_no_find() {
    let retreat = last_move("checkers", "W:WK6,10,30,32:B1,5,K18,23 6-2");
    assert_eq!((retreat.mark, retreat.is_find), (Mark::Best, false));
}

const SHUFFLE: &str = "B:WK2,10,30,32:B1,5,K18,23 18-15 2-6 15-18 6-2 18-15 2-6 15-18 6-2";

#[test]
fn a_find_is_praised_only_the_first_time() {
    let finds = review_of("checkers", SHUFFLE)
        .moves
        .into_iter()
        .filter(|mv| mv.is_find);
    assert_eq!(Vec::from_iter(finds.map(|mv| mv.ply)), [0, 1]);
}

#[test]
fn a_move_that_draws_by_repetition_threatens_nothing() {
    let once = "W:WK2,10,30,32:B1,5,K15,23 2-6 15-18 6-2 18-15";
    assert!(explanation("checkers", once).contains("threatens 15x6"));
    let twice = explanation("checkers", &format!("{once} 2-6 15-18 6-2 18-15"));
    assert!(!twice.contains("threatens"), "{twice}");
}

#[test]
fn an_ignored_win_can_be_retried_though_the_game_was_lost() {
    // O is lost after 1, and then fails to block at 8.
    let review = review("0 1 4 2 8");
    assert_eq!(review.moves[3].mark, Mark::Inaccuracy);
    assert_eq!(review.mistakes(Side::Second), [1, 3]);
}

#[test]
fn a_review_opens_on_a_later_mistake_if_the_turning_point_was_too_deep_to_see() {
    let mut review = review("0 1 4 2 8");
    assert_eq!(review.key_moment(), Some(1));
    let ideas = &mut review.moves[1].commentary.as_mut().unwrap().ideas;
    (ideas[0].ply, ideas[0].end) = (20, 22);
    assert_eq!(
        (review.turning_point(), review.key_moment()),
        (Some(1), Some(3))
    );
}

#[test]
fn the_key_moment_is_known_before_the_earlier_moves_are_judged() {
    let whole = review(FORKED);
    let mut partial = Review {
        pending: 7,
        moves: Vec::new(),
        ..whole.clone()
    };
    for judged in whole.moves.iter().rev() {
        partial.add(judged.clone());
        assert_eq!(partial.key_moment(), (judged.ply <= 3).then_some(3));
        assert_eq!(partial.accuracy(Side::First).is_some(), judged.ply == 0);
    }
    assert_eq!(partial, whole);
}

#[test]
fn accuracy_rises_with_each_level() {
    let (kind, cancel) = (Kind::default(), CancelToken::default());
    let mean = |level| {
        let of_game = |seed: u64| {
            let (mut line, side) = (Line::from_start(kind), Side::BOTH[seed as usize % 2]);
            let rng = &mut GameRng::seed_from_u64(seed);
            while let Some(mover) = line.last().status().to_move() {
                let level = if mover == side { level } else { Level::Medium };
                line.push(line.last().choose(level, rng, &cancel).unwrap().as_str())
                    .unwrap();
            }
            let review = Review::of(kind, &line, None, &cancel, &mut |_| {}).unwrap();
            u32::from(review.accuracy(side).unwrap())
        };
        (0..60).map(of_game).sum::<u32>() / 60
    };
    let means = Level::ALL.map(mean);
    assert!(
        means.is_sorted() && means[0] < 45 && means[4] > 95,
        "{means:?}"
    );
}

#[test]
fn the_turning_point_is_the_losers_last_fall() {
    // O errs with 1, X hands the draw back with 2, and O errs again with 3.
    let review = review("0 1 2 3 4 6 8");
    assert_eq!(review.mistakes(Side::Second), [1, 3]);
    assert_eq!(review.turning_point(), Some(3));
}

#[test]
fn a_faultless_game_and_an_empty_one_have_no_turning_point() {
    for moves in ["0 4 8 1 7 6 2 5 3", "start"] {
        assert_eq!(summary(&review(moves)), "Neither side gave much away.");
    }
    assert_eq!(review("start").accuracy(Side::First), None);
}

#[test]
fn a_wrong_try_is_refuted_and_gives_no_answer_away() {
    let blunder = &review(FORKED).moves[3];
    let answer = |mv| blunder.answer_to(&last_move("tictactoe", &format!("0 4 8 {mv}")));
    assert_eq!(answer(2), "That is the move from the game. Try another.");
    assert_eq!(
        answer(6),
        "No. X can play cell 2 and make a fork, which threatens both cell 1 and cell 5. Only one can be blocked. Try another."
    );
    assert!(answer(5).to_string().starts_with("Yes"));
}

#[test]
fn marks_follow_the_result_where_it_is_proved_and_the_chances_elsewhere() {
    let estimate = |chance| Value::Estimate { chance, lead: None };
    let by = |margin: i16| Value::Exact {
        verdict: Verdict::from_sign(margin.into()),
        plies: None,
        margin: Some(margin),
    };
    for (played, best, mark) in [
        (by(0), by(2), Mark::Blunder),
        (by(-2), by(0), Mark::Blunder),
        (by(2), by(6), Mark::Good),
        (by(2), by(20), Mark::Inaccuracy),
        (estimate(0.6), estimate(0.6), Mark::Best),
        (estimate(0.57), estimate(0.6), Mark::Good),
        (estimate(0.5), estimate(0.6), Mark::Inaccuracy),
        (estimate(0.4), estimate(0.6), Mark::Mistake),
        (by(-2), estimate(0.6), Mark::Blunder),
        (by(-2), estimate(0.02), Mark::Good),
    ] {
        assert_eq!(Mark::of(played, best), mark, "{played:?} for {best:?}");
    }
}

#[test]
fn a_review_reports_progress_and_stops_when_it_is_told_to() {
    let kind = Kind::default();
    let table = Table::from_line(Choices::usual(kind), kind.read_position(FORKED).unwrap(), 1);
    let (job, cancel) = (table.ask(Question::Review), CancelToken::default());
    let mut answers = Vec::new();
    job.run(&cancel, &mut |reply| answers.push(reply.answer));
    let whole = review(FORKED);
    let verdict = |ply: usize| Answer::Progress(whole.moves[ply].clone().into());
    assert_eq!(answers[6..], [verdict(0), Answer::Review(whole.clone())]);
    let sent = serde_json::to_string(&answers).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Answer>>(&sent).unwrap(), answers);

    answers.clear();
    job.run(&cancel, &mut |reply| {
        answers.push(reply.answer);
        cancel.stop();
    });
    assert_eq!(answers, [verdict(6)]);
}
