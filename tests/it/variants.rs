//! Variants on the command line, in saves and in files.

use serde_json::{Value, json};

use crate::support::{Home, run};

const TWO_PEOPLE: &str = "--terminal --first human --second human";

#[test]
fn every_command_that_reads_a_position_takes_the_variant() {
    let out = |command: &str, input| run(&format!("{command} --board 5x4 --line 4"), input).out;
    assert_eq!(out("perft tictactoe 3", ""), format!("{}\n", 20 * 19 * 18));
    assert_eq!(out("best tictactoe", "10 0 11 1 12 19"), "13\n");
    assert_eq!(
        out("solve tictactoe", "OO...\n.....\nXXX..\n....O\n"),
        "1 13\n"
    );
    assert_eq!(out("replay tictactoe", "10 0 11 1 12 19 13"), "X wins\n");
    assert!(out("review tictactoe --json", "10 0 11 1 12 19 18").contains("blunder"));
    assert_eq!(
        run(
            "simulate tictactoe --games 3 --level expert --board 4x4 --line 3",
            ""
        )
        .out,
        "first 3 second 0 draws 0\n"
    );
}

#[test]
fn in_misere_a_line_loses() {
    assert_eq!(
        run("replay tictactoe --misere", "0 3 1 4 2").out,
        "O wins\n"
    );
    assert_eq!(
        run("solve tictactoe --misere", "start\n0 3 1 4 2").out,
        "0 4\n1 -\n"
    );
}

#[test]
fn an_impossible_variant_is_bad_usage_and_says_what_would_do() {
    for (args, cause) in [
        ("play tictactoe --board 11x3", "a side has 3 to 10 cells"),
        ("host tictactoe --board 2x2", "there is no board of 2×2"),
        (
            "best tictactoe --board 4x5 --line 6",
            "a line there has 3 to 5 cells",
        ),
        (
            "perft tictactoe 1 --board 5",
            "width and height, such as 5x4",
        ),
        (
            "solve tictactoe --exact",
            "it takes --board, --line and --misere",
        ),
        ("replay othello --misere", "Othello has no such variant"),
        ("play --resume --misere", "cannot be used with"),
    ] {
        let run = run(args, "");
        assert!(
            run.status == 2 && run.err.contains(cause),
            "{args}: {run:?}"
        );
    }
}

#[test]
fn a_saved_game_keeps_its_variant_and_the_next_one_is_the_usual_game() {
    let home = Home::new();
    let first = home.run(
        &format!("play --board 4x4 --line 3 {TWO_PEOPLE}"),
        "15\n0\nhelp\n",
    );
    assert!(first.out.contains("Tic-tac-toe, 4×4, 3 in a row"));
    assert!(first.out.contains("a cell from 0 to 15"));
    assert!(first.out.contains("12 │13 │14 │(X)"), "{}", first.out);
    assert!(home.run("unfinished", "").out.contains("4×4, 3 in a row"));
    let resumed = home.run("play --resume --terminal", "14\n1\n13\n");
    assert!(resumed.out.contains("\nX wins"));
    assert!(
        home.run("play --terminal", "")
            .out
            .contains("a cell from 0 to 8")
    );
}

#[test]
fn an_export_names_its_variant_and_needs_no_flags_to_be_read() {
    let home = Home::new();
    let play = format!("play --board 4x4 --line 3 --misere {TWO_PEOPLE}");
    home.run(&play, "15\n0\n14\n1\n13\n");
    let export = home.run("history --export 1", "").out;
    assert!(export.contains("[Variant \"board 4x4 line 3 misere\"]"));
    assert_eq!(run("replay tictactoe", &export).out, "O wins\n");
    let other = run("replay tictactoe --board 5x5", &export);
    assert!(other.status == 1 && other.err.contains("4×4, 3 in a row, misère"));
    let unknown = run("replay tictactoe", export.replace("misere", "gravity"));
    assert!(unknown.err.contains("\"gravity\" is not an option"));
}

#[test]
fn statistics_are_kept_by_variant() {
    let home = Home::new();
    for variant in ["", "--misere", "--board 3x3 --line 3"] {
        let play = format!("play --terminal --first human --second easy {variant}");
        home.run(&play, "4\nresign\n");
    }
    let history: Value = serde_json::from_str(&home.run("history --json", "").out).unwrap();
    let standings = history["statistics"].as_array().unwrap().iter();
    let losses: Vec<_> = standings
        .map(|it| json!([it["variant"], it["losses"]]))
        .collect();
    assert_eq!(losses, [json!([null, 2]), json!([{ "rule": "misere" }, 1])]);
    assert!(
        home.run("history", "")
            .out
            .contains("Tic-tac-toe, misère  Easy")
    );
}
