//! Othello from the command line and in the terminal.

use crate::support::{Home, run, share_of_points};

const BEFORE_A_PASS: &str = "d3c3b3b2f5a3a1c1";
const SHORTEST_GAME: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

#[test]
fn black_must_pass_and_white_then_has_two_moves() {
    assert_eq!(run("best reversi", BEFORE_A_PASS).out, "pass\n");
    assert_eq!(
        run(&format!("perft othello 2 {BEFORE_A_PASS}"), "").out,
        "2\n"
    );
    for onward in ["e3", "F6", "passe3", " PASS f6", "--e3"] {
        let best = run(
            "best othello --level easy",
            format!("{BEFORE_A_PASS}{onward}"),
        );
        assert_eq!(best.status, 0, "{best:?}");
    }
}

#[test]
fn the_terminal_announces_a_pass_and_asks_for_none() {
    let moves = "d3 c3 b3 b2 f5 a3 a1 c1 e3\n".replace(' ', "\n");
    let game = run(
        "play othello --terminal --first human --second human",
        moves,
    );
    assert!(
        game.out
            .lines()
            .any(|line| line.contains("Black") && line.contains("pass")),
        "{}",
        game.out
    );
    assert!(game.out.contains("Discs: 6-7"), "{}", game.out);
}

#[test]
fn a_game_ends_when_one_side_has_no_disc_and_the_winner_gets_the_empty_squares() {
    let game = Home::new().run(
        "play othello --terminal --first human --second human",
        SHORTEST_GAME.replace(' ', "\n"),
    );
    assert!(
        game.lines()
            .iter()
            .any(|line| line.starts_with("Black wins 64-0")),
        "{}",
        game.out
    );
    assert_eq!(run("solve othello", SHORTEST_GAME).out, "-64 -\n");
}

#[test]
fn solve_takes_boards_and_names_a_pass() {
    let board = format!("-OX{}", "X".repeat(61));
    let input = format!(
        "{board} X; a comment\n{board} O\n{board}\n{} X\n",
        "-".repeat(64)
    );
    let solved = run("solve othello", input);
    assert_eq!(solved.lines(), ["64 a1", "-64 pass", "error", "0 -"]);
    assert!(solved.err.contains("line 3"), "{}", solved.err);
}

#[test]
fn each_level_below_expert_beats_the_one_below_it() {
    for (stronger, weaker, games) in [
        ("easy", "random", 100),
        ("medium", "easy", 40),
        ("hard", "medium", 6),
    ] {
        let share = share_of_points("othello", stronger, weaker, games);
        assert!(share >= 0.65, "{stronger} took {share} from {weaker}");
    }
}
