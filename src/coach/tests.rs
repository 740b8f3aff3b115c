use super::tactics::{Trap, trap_by, wins_after};
use super::*;
use crate::games::tests::random_line;
use crate::rules::{MoveText, Spot};
use crate::search::{Value, Verdict};
use crate::table::{Answer, Choices, Question, Request, Table};

fn hint_after(game: &str, moves: &str) -> Hint {
    let kind: Kind = game.parse().unwrap();
    hint(
        kind,
        kind.read_position(moves).unwrap().last(),
        &CancelToken::default(),
    )
    .unwrap()
}

fn valued(mv: &str, value: Value) -> Appraisal {
    Appraisal {
        mv: MoveText::new(mv),
        path: Vec::new(),
        value,
    }
}

fn exact(verdict: Verdict, plies: Option<u16>, margin: Option<i16>) -> Value {
    Value::Exact {
        verdict,
        plies,
        margin,
    }
}

fn estimate(chance: f32) -> Value {
    Value::Estimate { chance, lead: None }
}

#[test]
fn a_hint_gives_the_plainest_true_reason() {
    for (moves, text) in [
        ("0 3 1 4", "Cell 2 wins now."),
        (
            "0 4 1",
            "Cell 2 blocks X, who would win there. Best play then ends in a draw.",
        ),
        ("0", "Cell 4 is the only move that holds the draw."),
        (
            "0 4 8 2",
            "Cell 6 makes two threats, at cell 3 and cell 7, and only one can be blocked. \
             X then has a forced win in 2 moves.",
        ),
        (
            "0 4 8 2 6",
            "Cell 3 blocks one of X's threats. O still faces a forced loss in 1 move.",
        ),
        ("0 3 1 4 2", "The game is over."),
    ] {
        assert_eq!(hint_after("tictactoe", moves).reason.to_string(), text);
    }
    let text = hint_after("tictactoe", "0 1").reason.to_string();
    assert!(text.ends_with(" wins by force in 3 moves."), "{text}");
}

#[test]
fn a_block_marks_the_line_that_it_stops() {
    let top_row = [0, 1, 2].map(|column| Spot::new(0, column));
    assert_eq!(hint_after("tictactoe", "0 4 1").reason.spots, top_row);
}

#[test]
fn a_double_threat_is_claimed_exactly_where_the_solver_wins_in_two() {
    let kind = Kind::default();
    let mut traps = 0;
    for seed in 0..60 {
        for position in random_line(kind, seed, 9).positions().iter().skip(2) {
            for option in analyse(position, &CancelToken::default()).unwrap() {
                let trap = trap_by(position, &option.mv);
                assert_eq!(
                    trap.is_some(),
                    option.label() == "Win 2",
                    "{position:?} {}",
                    option.mv
                );
                assert_eq!(
                    wins_after(position, &option.mv).is_empty(),
                    option.label() != "Loss 1"
                );
                traps += usize::from(trap.is_some());
            }
        }
    }
    assert!(traps > 50);
}

#[test]
fn a_cell_that_cannot_be_played_yet_is_not_a_second_threat() {
    let kind: Kind = "connect4".parse().unwrap();
    // Red has three in the second row and three in the third, and both need column 4.
    let line = kind.read_position("7 1 1 2 2 3 3 7 1 7 2 6 3 1").unwrap();
    let trap = trap_by(line.last(), &MoveText::new("4"));
    assert!(matches!(trap, Some(Trap::Stacked { .. })));
}

#[test]
fn a_disc_that_opens_a_winning_cell_is_blamed_for_that() {
    let kind: Kind = "connect4".parse().unwrap();
    let line = kind.read_position("3 1 1 2 2 7 3").unwrap();
    let options = [
        valued("7", estimate(0.4)),
        valued("4", exact(Verdict::Loss, Some(2), None)),
    ];
    let reason = Analysis::new(kind, line.last(), &options)
        .unwrap()
        .blame(&options[1], None);
    assert_eq!(
        reason.to_string(),
        "Column 4 opens the cell above it, where Red wins at once."
    );
    assert_eq!(
        reason.spots,
        [(4, 0), (4, 1), (4, 2), (4, 3), (5, 3)].map(|(row, column)| Spot::new(row, column))
    );
}

#[test]
fn an_estimate_is_called_one() {
    let kind: Kind = "othello".parse().unwrap();
    let options = [valued("f5", estimate(0.62)), valued("d3", estimate(0.5))];
    let start = kind.start();
    let text = Analysis::new(kind, &start, &options)
        .unwrap()
        .praise(&options[0])
        .to_string();
    assert!(text.starts_with("f5 looks best."), "{text}");
    assert!(
        text.ends_with("Black's chances are about 62%, which is an estimate."),
        "{text}"
    );
}

#[test]
fn what_is_proved_of_one_move_is_not_claimed_of_the_other() {
    let kind: Kind = "checkers".parse().unwrap();
    let (start, open) = (kind.start(), estimate(0.4));
    let (won, lost) = (
        exact(Verdict::Win, None, None),
        exact(Verdict::Loss, Some(6), None),
    );
    let told = |best, other| {
        let options = [valued("11-15", best), valued("9-13", other)];
        let analysis = Analysis::new(kind, &start, &options).unwrap();
        [
            analysis.praise(&options[0]),
            analysis.blame(&options[1], None),
        ]
        .map(|it| it.ideas[0].to_string())
    };
    assert_eq!(
        told(won, open),
        [
            "11-15 wins by force.",
            "9-13 gives up a sure win for an estimated 40% chance."
        ]
    );
    assert_eq!(
        told(open, lost),
        [
            "11-15 is the only move not known to lose.",
            "9-13 loses by force."
        ]
    );
    assert_eq!(
        told(lost, open)[0],
        "11-15 is a try: White wins by force in 3 moves."
    );
}

#[test]
fn a_pass_has_a_name() {
    let hint = hint_after("othello", &format!("OX{} X", "-".repeat(62)));
    assert_eq!(hint.reason.ideas[0], "A pass is the only move.");
}

#[test]
fn a_label_is_short_and_shows_what_is_proved() {
    for (value, label) in [
        (exact(Verdict::Win, Some(5), None), "Win 3"),
        (exact(Verdict::Loss, Some(4), None), "Loss 2"),
        (exact(Verdict::Win, None, None), "Win"),
        (exact(Verdict::Draw, None, Some(0)), "Draw"),
        (exact(Verdict::Win, None, Some(4)), "+4"),
        (exact(Verdict::Loss, None, Some(-12)), "-12"),
        (estimate(0.62), "~62%"),
        (estimate(0.999), "~99%"),
    ] {
        assert_eq!(valued("4", value).label(), label);
    }
}

#[test]
fn advice_leaves_the_table_as_it_is_and_a_hint_counts_as_help() {
    let kind = Kind::default();
    let mut table = Table::from_line(Choices::usual(kind), kind.read_position("4").unwrap(), 1);
    let revision = table.revision();
    for (question, helped) in [
        (Question::Analyse, false),
        (Question::Review, false),
        (Question::Hint, true),
    ] {
        let reply = table.ask(question).finish();
        assert!(!matches!(reply.answer, Answer::Refused(_)));
        assert_eq!(table.request(Request::Reply(reply)), Ok(None));
        assert_eq!(
            (table.revision(), table.record().helped),
            (revision, helped)
        );
    }
}
