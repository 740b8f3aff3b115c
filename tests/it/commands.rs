//! `best`, `solve`, `perft` and `simulate`, with tic-tac-toe.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Home, run, share_of_points};

#[test]
fn solve_scores_from_the_side_to_move() {
    let input = "# a comment\nstart\n\n4 1\n0314\n0,4,8,2,6\n0 3 1 4 2\n048176253\n";
    for threads in [1, 3] {
        let run = run(&format!("solve tic-tac-toe --threads {threads}"), input);
        assert_eq!(run.lines(), ["0 0", "1 0", "1 2", "-1 1", "-1 -", "0 -"]);
        assert_eq!(run.status, 0);
    }
}

#[test]
fn a_bad_line_is_named_and_the_others_still_run() {
    let run = run("best tictactoe", "0314\n\n4 4\nx\n0 3 1 4 2\n");
    assert_eq!(run.lines(), ["2", "error", "error", "-"]);
    assert!(
        run.err.contains("line 3, move 2: cell 4 is taken by X"),
        "{}",
        run.err
    );
    assert!(
        run.err.contains("line 4, move 1: \"x\" is not a move"),
        "{}",
        run.err
    );
    assert_eq!(run.status, 1);
}

#[test]
fn another_program_can_hold_a_conversation() {
    for args in [
        &["best", "tictactoe"][..],
        &["solve", "tictactoe", "--threads", "2"],
    ] {
        let home = Home::new();
        let mut command = home.command(args);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut questions = child.stdin.take().unwrap();
        for (position, best) in [("0314\r\n", "2"), ("3041\n\n# next\n", "5")] {
            questions.write_all(position.as_bytes()).unwrap();
            assert!(answers.next().unwrap().unwrap().ends_with(best));
        }
        drop(questions);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = home
        .command(&["perft", "tictactoe", "1"])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn perft_counts_sequences_of_exactly_that_length() {
    for (args, count) in [
        ("0", "1"),
        ("5", "15120"),
        ("9", "127872"),
        ("10", "0"),
        ("2 402", "30"),
    ] {
        assert_eq!(run(&format!("perft tictactoe {args}"), "").lines(), [count]);
    }
}

#[test]
fn bad_usage_and_bad_input_have_their_own_statuses() {
    let unknown = run("solve chess", "");
    assert!(unknown.err.contains("tictactoe"), "{}", unknown.err);
    assert_eq!(unknown.status, 2);
    let missing = run("solve tictactoe no-such-file", "");
    assert!(
        missing.err.contains("cannot read no-such-file"),
        "{}",
        missing.err
    );
    assert_eq!(missing.status, 1);
}

#[test]
fn a_command_or_a_flag_that_does_not_suit_the_game_is_bad_usage() {
    for (args, cause) in [
        ("perft sudoku 2", "Sudoku is a puzzle"),
        ("review mastermind", "Mastermind is a puzzle"),
        ("simulate sudoku --games 1 --classic", "no mode \"classic\""),
    ] {
        let refused = run(args, "");
        assert!(refused.err.contains(cause), "{}", refused.err);
        assert_eq!(refused.status, 2);
    }
}

#[test]
fn one_level_seats_both_sides_of_a_simulation() {
    let games = run("simulate tictactoe --games 20 --level expert", "");
    assert_eq!(games.lines(), ["first 0 second 0 draws 20"]);
}

#[test]
fn a_seed_repeats_a_simulation() {
    let simulate = |seed| run(&format!("simulate tictactoe --games 200 --seed {seed}"), "").out;
    assert_eq!(simulate(7), simulate(7));
    assert_ne!(simulate(7), simulate(8));
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in ["random", "easy", "medium", "hard", "expert"].windows(2) {
        let share = share_of_points("tictactoe", pair[1], pair[0], 150);
        assert!(share >= 0.52, "{pair:?}: {share}");
    }
}
