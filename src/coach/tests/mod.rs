mod checkers;
mod claims;
mod family;
mod lines;
mod othello;

use super::*;
use crate::games::Kind;
use crate::rules::annotation::Annotation;
use crate::rules::{Hint, MoveText, Spot};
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
    for (game, moves, text) in [
        (
            "tictactoe",
            "0 3 1 4",
            "Play cell 2. X finishes a line and wins.",
        ),
        (
            "tictactoe",
            "0 4 1",
            "Play cell 2. It blocks X, who would win there.",
        ),
        (
            "tictactoe",
            "0 4 8 2",
            "Play cell 6. X makes a fork, and threatens both cell 3 and cell 7. Only one can be blocked.",
        ),
        (
            "tictactoe",
            "0 4 8 2 6",
            "Every move loses against perfect play, but try cell 3. It blocks one of X's threats.",
        ),
        ("tictactoe", "0 3 1 4 2", "The game is over."),
    ] {
        assert_eq!(hint_after(game, moves).reason.to_string(), text);
    }
}

#[test]
fn a_defence_is_explained_by_what_it_avoids() {
    let text = hint_after("tictactoe", "0 4 8").reason.to_string();
    assert!(
        text.starts_with(
            "Play cell 1. See what goes wrong with cell 6 instead: X can play cell 2 and make a fork"
        ),
        "{text}"
    );
}

#[test]
fn a_hint_with_no_idea_says_so_and_shows_the_line() {
    let text = hint_after("tictactoe", "start").reason.to_string();
    assert!(
        text.contains("by no simple idea. Best play: 0, 4, "),
        "{text}"
    );
}

#[test]
fn a_block_draws_the_line_that_it_stops() {
    let (from, to) = (Spot::new(0, 0), Spot::new(0, 2));
    let marks = [Annotation::ring(to), Annotation::Line { from, to }];
    assert_eq!(hint_after("tictactoe", "0 4 1").marks, marks);
}

#[test]
fn the_first_steps_of_a_hint_point_near_its_move_and_do_not_tell_it() {
    for (game, position) in [
        ("tictactoe", "0 4 8 2"),
        ("connect4", "1 7 1 7 1 6"),
        ("checkers", "B:W13,14,32:B1,2,5,6"),
        (
            "sudoku",
            ".7..8.31..6...1...8...36.2..38..2..5..2...9..4..3..78..2.19...3...8...6..85.2..7.",
        ),
        ("minesweeper", "o.../..../*..*"),
    ] {
        let hint = hint_after(game, position);
        assert_eq!(hint.clues.len(), 2, "{game}");
        for clue in &hint.clues {
            let is_near = |at: &Spot| {
                at.row.abs_diff(hint.path[0].row) <= 1
                    && at.column.abs_diff(hint.path[0].column) <= 1
            };
            assert!(clue.mv.is_none() && clue.path.is_empty(), "{game}");
            assert!(clue.reason.spots.iter().any(is_near), "{game}");
        }
    }
    assert_eq!(
        hint_after("tictactoe", "0 4 8 2").clues[1]
            .reason
            .to_string(),
        "Fork: one move makes two threats, and only one can be blocked."
    );
}

#[test]
fn the_manual_lists_every_idea() {
    let manual = include_str!("../../../docs/coach.md");
    for topic in Kind::all().flat_map(Kind::topics) {
        assert!(manual.contains(&format!("`{}`", topic.name())), "{topic:?}");
    }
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
        assert_eq!(valued("4", value).badge(), label.trim_start_matches('~'));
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
