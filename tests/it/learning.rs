//! `replay`, `review`, and the coach at the prompt.

use serde_json::{Value, json};

use crate::support::run;

const TWO_PEOPLE: &str = "play --terminal --first human --second human";

#[test]
fn replay_gives_a_line_for_each_game_and_goes_on_past_a_bad_one() {
    let run = run(
        "replay tictactoe",
        "Friday\r\n0 3 1 4 2\r\n4 4\r\n\r\n4 0\r\n",
    );
    assert_eq!(run.lines(), ["X wins", "error", "Unfinished"]);
    assert!(
        run.err.contains("game 2, line 3, move 2: cell 4 is taken"),
        "{}",
        run.err
    );
    assert_eq!(run.status, 1);
}

#[test]
fn review_as_json_marks_only_the_fourth_move_as_a_blunder() {
    let run = run("review tictactoe --json", "0 4 8 2 6 3 7\n");
    let review: Value = serde_json::from_str(&run.out).unwrap();
    let moves = review["moves"].as_array().unwrap();
    let field = |name| Vec::from_iter(moves.iter().map(|mv| mv[name].as_str().unwrap())).join(" ");
    assert_eq!(field("move"), "0 4 8 2 6 3 7");
    assert_eq!(field("mark"), "best best best blunder best best best");
    assert_eq!(field("best"), "0 4 8 1 6 3 7");
    assert_eq!(review["turning_point"], 4);
    assert_eq!(moves[3]["line"], json!(["6", "3", "7"]));
    let fork = json!({ "name": "fork", "cells": ["3", "7"], "ply": 1 });
    assert_eq!(moves[3]["ideas"], json!([fork]));
}

#[test]
fn review_as_json_names_a_cell_of_connect_four_by_column_and_row() {
    let run = run("review connect4 --json", "1 7 1 7 1 7 2\n");
    let review: Value = serde_json::from_str(&run.out).unwrap();
    let allowed = json!({ "name": "allowed_win", "cells": ["g4"], "ply": 0 });
    let missed = json!({ "name": "missed_win", "cells": ["a4"], "ply": 0 });
    assert_eq!(review["moves"][6]["ideas"], json!([allowed, missed]));
    assert_eq!(review["moves"][6]["line"], json!(["7"]));
}

#[test]
fn a_loser_sees_the_move_that_lost_tries_again_and_plays_on_from_there() {
    let typed = "0\n4\n8\n2\n6\n3\n7\nreview\nretry\n6\n5\ngoto 3\nanalyse\nhint\n1\nexport\n";
    let run = run(TWO_PEOPLE, typed);
    let mut rest = run.out.as_str();
    for expected in [
        "X wins\n",
        "Type review",
        "  4. O 2?? blunder    Loss 2\n       X can play cell 6 and make a fork",
        "  ▅▅▅▅████\nThe turning point was move 4, when O played 2.\nAccuracy: X 100%, O 57%\n",
        "goto 3 to play move 4 again",
        "No. X can play cell 2 and make a fork",
        "Yes, there is no better move.",
        "  7  a draw\n  2  a forced loss in 2 moves\n",
        "Hint: Play cell 1.",
        "1. 0 4 2. 8 1 *",
    ] {
        let found = rest.split_once(expected);
        rest = found.unwrap_or_else(|| panic!("{expected} in {rest}")).1;
    }
}

#[test]
fn undo_after_the_computers_reply_takes_both_moves() {
    let run = run(
        "play --terminal --first human --second expert",
        "4\nundo\nexport\n",
    );
    assert!(run.out.ends_with("\n*\n\nX to move: \n"), "{}", run.out);
}

#[test]
fn a_puzzle_has_a_hint_and_a_code_that_deals_it_again() {
    let dealt = run("play sudoku --terminal --seed 1", "code\nhint\n");
    assert!(dealt.out.contains("\nHint: "), "{}", dealt.out);
    let answer = |out: &str| out.split("Your move: \n").nth(1).unwrap().trim().to_owned();
    let code = answer(&dealt.out);
    let again = run(&format!("play sudoku --terminal --moves {code}"), "code\n");
    assert_eq!(answer(&again.out), code);
}
