//! Checkers from the command line and in the terminal.

use crate::support::{run, share_of_points};

const TWO_PEOPLE: &str = "play checkers --terminal --first human --second human";

#[test]
fn perft_counts_from_a_fen_or_from_moves() {
    assert_eq!(run("perft draughts 6", "").out, "36768\n");
    assert_eq!(run("perft checkers 1 B:W8,10,18:B4,K23", "").out, "2\n");
    assert_eq!(run("perft checkers 1 11-15 22-18", "").out, "1\n");
}

#[test]
fn solve_takes_a_few_pieces_and_says_so() {
    let input = "B:W32:B28\nB:W18:B15\nW:W18:B4,8,15\nstart\nB:WK32:BK1\n";
    let solved = run("solve checkers", input);
    assert_eq!(
        solved.lines()[..4],
        ["-1 -", "1 15x22", "-1 18x11", "error"]
    );
    assert!(solved.lines()[4].starts_with("0 1-"), "{solved:?}");
    assert!(solved.err.contains("line 4: the position has 24 pieces"));
}

#[test]
fn crowning_ends_the_computers_move() {
    assert_eq!(run("best checkers", "B:W26,27:B22").out, "22x31\n");
}

#[test]
fn the_terminal_says_when_a_capture_is_forced_and_holds_the_player_to_it() {
    let game = run(TWO_PEOPLE, "11-15\n22-18\n9-13\n15x22\n");
    let refusal = "Black must capture, with the piece on 15 (moves: 15x22).";
    assert!(game.out.contains(refusal), "{}", game.out);
    assert!(game.out.contains(" White must capture\n"), "{}", game.out);
}

#[test]
fn a_third_repetition_ends_a_game_in_the_terminal() {
    let moves = "1-5\n32-28\n5-1\n28-32\n".repeat(2);
    let game = run(&format!("{TWO_PEOPLE} --moves B:WK32:BK1"), moves);
    assert!(game.lines().contains(&"Draw by repetition"), "{}", game.out);
}

#[test]
fn each_level_below_expert_beats_the_one_below_it() {
    for (stronger, weaker, games) in [
        ("easy", "random", 30),
        ("medium", "easy", 10),
        ("hard", "medium", 2),
    ] {
        let share = share_of_points("checkers", stronger, weaker, games);
        assert!(share >= 0.65, "{stronger} took {share} from {weaker}");
    }
}

#[test]
fn pdn_is_read_as_clubs_write_it() {
    let file = "[Event \"Club night\"]\r\n[GameType \"21,B,8,8,A1,0\"]\r\n[Result \"1-0\"]\r\n\
        1. 11x15! {the usual} 22-18 $2 (1... 23-19 2. 8-11 (2. 9-14)) 2. 15- 22 25 x 18 1-0\r\n\r\n\
        [Event \"A study\"]\r\n[SetUp \"1\"]\r\n[FEN \"W:W27:B15,23.\"]\r\n\
        1... 27x11 0-1\r\n\r\n\
        [FEN \"B:WK32:BK1\"]\r\n\
        1. 1-5 32-28 2. 5-1 28-32 3. 1-5 32-28 4. 5-1 28-32 5. 1-6 *\r\n";
    let read = run("replay checkers", file);
    assert_eq!(
        read.lines(),
        ["Black wins as recorded", "White wins", "Unfinished"]
    );
}

#[test]
fn an_illegal_move_is_named_and_the_next_game_is_still_read() {
    let file = "[Event \"a\"]\n1. 11-15 22-18 2. 9-13 *\n\n[Event \"b\"]\n1. 11-15 *\n";
    let read = run("replay checkers", file);
    assert_eq!(
        (read.lines(), read.status),
        (vec!["error", "Unfinished"], 1)
    );
    assert!(read.err.contains("2. 9-13"), "{}", read.err);
}

#[test]
fn another_kind_of_draughts_is_refused_as_such() {
    for file in [
        "[GameType \"20\"]\n1. 32-28 19-23 *",
        "[GameType \"25,W,8,8,A0,0\"]\n1. c3-d4 *",
        // These moves would be legal in English draughts.
        "[GameType \"23\"]\n1. 11-15 22-18 *",
        "[Variant \"Frisian\"]\n1. 11-15 *",
        "[FEN \"W:W31-50:B1-20\"] *",
        "[Event \"No type\"]\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32 *",
        "1. c3-d4 f6-g5 *",
    ] {
        let read = run("replay checkers", file);
        assert_eq!((read.out.as_str(), read.status), ("error\n", 1), "{file}");
        assert!(read.err.contains("another kind of draughts"), "{read:?}");
    }
}
