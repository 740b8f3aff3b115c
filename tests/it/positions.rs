//! Scores, ids and tables in the input of `best` and `solve`.

use crate::support::{converse, run};

#[test]
fn a_run_of_moves_and_then_one_number_is_moves_and_score() {
    assert_eq!(
        run("solve connect4", "5554224333234511764415115 4\n").out,
        "4 6\n"
    );
    let scored = "121212 18\n121212,1\n\"121212\";\"-3\"\n121212\t+7\n1 2 1 2 1 2\n12 12 12\n";
    assert_eq!(run("solve connect4", scored).lines(), ["18 1"; 6]);
    assert_eq!(
        run("solve connect4", "4 4\n4 -1\n").out,
        run("solve connect4", "44\n4\n").out
    );
}

#[test]
fn two_digits_are_a_move_and_its_score_only_among_scored_lines() {
    let solve = |input| run("solve connect4", input).out;
    assert_eq!(solve("121212 18\n7 2\n"), solve("121212\n7\n"));
    assert_eq!(solve("121212\n7 2\n"), solve("121212\n72\n"));
}

#[test]
fn a_line_with_two_readings_is_refused_with_both() {
    let refused = run("solve connect4", "1,121212\n121212 2 345 67\n");
    assert_eq!(refused.lines(), ["error", "error"]);
    for cause in [
        "line 1: \"1\" could be the number of the line, or the first moves",
        "line 2: \"2\" could be a score with more figures after it, or further moves",
    ] {
        assert!(refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn only_the_named_column_of_a_table_is_read() {
    for table in [
        "id,moves,winner\n1,121212,1\n",
        "Games of March\n\nsep=;\nWinner;Moves\n1;1,2,1,2,1,2\n",
        "| moves | score |\n|---|---|\n| 12121 2 | 1 |\n",
        "moves\n121212\n",
        "id,moves\n1.0,121212.0\n",
        "id,moves\n1,１２１２１２\n",
    ] {
        let solved = run("solve connect4", table);
        assert_eq!((&*solved.out, &*solved.err), ("18 1\n", ""), "{table}");
    }
    let refused = run("solve connect4", "id,moves\n4\n1,4,4\n");
    assert_eq!(refused.lines(), ["error", "error"]);
}

#[test]
fn a_position_that_a_spreadsheet_has_rounded_is_refused_as_such() {
    for (command, table) in [
        ("solve connect4", "id,moves\n1,2.25258E+36\n"),
        (
            "solve sudoku",
            "quizzes,solutions\n4.30021E+78,8.64371E+80\n",
        ),
    ] {
        let refused = run(command, table);
        assert_eq!(refused.lines(), ["error"]);
        assert!(
            refused.err.contains("taken for a number"),
            "{}",
            refused.err
        );
    }
}

#[test]
fn a_drawn_board_is_a_position_in_a_table_and_among_lines() {
    let table = run("best tictactoe", "id,board\n1,X.O/.X./..O\n");
    assert_eq!(table.lines(), ["5"]);
    let lines = run("best tictactoe", "```\nX.O\n.X.\n..O\n```\nX.O/.X./..O\n");
    assert_eq!(lines.lines(), ["5", "5"]);
}

#[test]
fn a_position_with_a_label_is_not_taken_for_a_header() {
    assert_eq!(run("best othello", "moves,f5d6\n").lines(), ["error"]);
}

#[test]
fn each_row_of_a_table_is_answered_before_the_next_is_sent() {
    let talk = [
        ("moves\n", "error"),
        ("121212 18\n", "18 1"),
        ("id,moves\n3,121212\n", "18 1"),
        ("4,\"1\n", "error"),
    ];
    converse("connect4", &talk);
}
