//! Moves with labels, ids and scores round them.

use super::*;

#[test]
fn what_stands_beside_a_game_is_not_played() {
    let run = WIPED.replace(' ', "");
    for line in [
        "Home v Away RUN",
        "Home 64 - 0 Away: RUN",
        "Host,Guest,RUN,64-0",
        "7001,1,RUN",
        "2021-03-04 10:30 RUN +64",
        "第1局: RUN",
        "- Moves: RUN",
        "Black: Host\nWhite: Guest\nRUN\nResult: 64-0",
        "+d3-c3+b3-d2+e1-d6+d7-e3+f4: +64 10",
    ] {
        let text = line.replace("RUN", &run) + "\nf5d6c3";
        assert_eq!(games("othello", &text), [WIPED, "f5 d6 c3"], "{text}");
    }
    for text in [
        "4453 -2\n44",
        "1 4453\n2 44",
        "Game 1: 4453\nGame 2: 44",
        "Results 2021\n4453\n44",
    ] {
        assert_eq!(games("connect4", text), ["4 4 5 3", "4 4"], "{text}");
    }
}

#[test]
fn a_line_with_two_readings_has_both_named() {
    check_said(
        "connect4",
        &[
            (
                "121212 1",
                "Unfinished; the last 1 of line 1 is read as a score, but could also be played",
            ),
            ("17,1212121", "may be all moves, or the moves \"1212121\""),
        ],
    );
    let pairs = results("connect4", "4 4\n5 3");
    assert!(
        pairs.len() == 2 && pairs[0].contains("could also be one game"),
        "{pairs:?}"
    );
}

#[test]
fn text_that_could_be_moves_is_never_passed_over() {
    for (game, first, second) in [
        ("othello", "https://example.org/?moves=f5d6c3", "f5"),
        ("othello", "(f5 d6 c3)", "f5"),
        ("othello", "Moves: 566433", "f5d6"),
        ("connect4", "Game 1: 4480", "4"),
        ("connect4", "id,moves\n1,\"(4, 4, 5)\"", "2,4"),
        ("tictactoe", "#VALUE!,3,1,4,2", "4,0"),
        ("connect4", "id,moves\n1,#N/A", "2,4"),
        ("connect4", "The best one was 1212121", "4"),
        (
            "checkers",
            "[Event \"a\"]\n11-15 22-18\nand then comes 15x22",
            "[Event \"b\"] 9-13",
        ),
    ] {
        let read = games(game, format!("{first}\n{second}"));
        assert!(
            read.len() == 2 && read[0].starts_with("game 1, line"),
            "{first}: {read:?}"
        );
    }
}

#[test]
fn a_spreadsheets_row_of_moves_is_played_whole() {
    for text in [
        "4.0,1.0,,",
        ";4;1",
        "[Event \"a\"]\n4;1",
        "id,moves\n-,-\n7,41",
    ] {
        assert_eq!(games("tictactoe", text), ["4 1"], "{text}");
    }
}
