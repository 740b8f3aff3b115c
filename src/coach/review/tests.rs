use super::*;
use crate::rules::MoveText;
use crate::search::{Value, Verdict};
use crate::table::{Answer, Choices, Question, Table};

const FORKED: &str = "0 4 8 2 6 3 7";

fn review(moves: &str) -> Review {
    let kind = Kind::default();
    let line = kind.read_position(moves).unwrap();
    let outcome = line.last().status().outcome();
    Review::of(kind, &line, outcome, &CancelToken::default(), &mut |_| {}).unwrap()
}

fn explanation(moves: &str) -> String {
    review(moves)
        .moves
        .last()
        .unwrap()
        .explanation()
        .unwrap()
        .to_string()
}

#[test]
fn only_the_corner_that_allows_the_fork_is_a_blunder() {
    let review = review(FORKED);
    let mut marks = [Mark::Best; 7];
    marks[3] = Mark::Blunder;
    assert_eq!(Vec::from_iter(review.moves.iter().map(|mv| mv.mark)), marks);
    assert_eq!(review.graph, [0.5, 0.5, 0.5, 0.5, 1.0, 1.0, 1.0, 1.0]);
    assert_eq!(
        review.summary(),
        "The turning point was move 4, when O played 2."
    );
    assert_eq!(
        Side::BOTH.map(|side| review.accuracy(side)),
        [Some(100), Some(66)]
    );
    assert_eq!(
        Side::BOTH.map(|side| review.mistakes(side)),
        [vec![], vec![3]]
    );
}

#[test]
fn a_bad_move_is_told_what_it_cost_how_it_is_punished_and_what_was_better() {
    assert_eq!(
        explanation("0 4 8 2"),
        "Cell 2 turns a draw into a loss. X can answer with cell 6, which makes two threats, at \
         cell 3 and cell 7, and only one can be blocked. Cell 1 would have held the draw. \
         Just as good was cell 3, cell 5 or cell 7."
    );
    assert_eq!(
        explanation("0 4 1 8"),
        "Cell 8 overlooks X's threat: X can now win at cell 2. Cell 2 would have held the draw. \
         It blocks X, who would win there."
    );
    assert_eq!(
        explanation("0 3 1 4 5"),
        "Cell 5 lets a win slip to a draw. O can hold the draw with cell 2. \
         Cell 2 would have won at once."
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
        assert_eq!(review(moves).summary(), "Neither side gave much away.");
    }
    assert_eq!(review("start").accuracy(Side::First), None);
}

#[test]
fn another_try_is_judged_at_once() {
    let blunder = &review(FORKED).moves[3];
    let succeeds = |mv| blunder.attempt(&MoveText::new(mv)).map(|it| it.succeeds);
    assert_eq!(
        ["2", "6", "5", "4"].map(succeeds),
        [Some(false), Some(false), Some(true), None]
    );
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
    assert_eq!(
        answers[6..],
        [Answer::Progress(1.0), Answer::Review(review(FORKED))]
    );
    let sent = serde_json::to_string(&answers).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Answer>>(&sent).unwrap(), answers);

    answers.clear();
    job.run(&cancel, &mut |reply| {
        answers.push(reply.answer);
        cancel.stop();
    });
    assert_eq!(answers, [Answer::Progress(1.0 / 7.0)]);
}
