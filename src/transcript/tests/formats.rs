//! PDN, GGF, WTHOR and tables.

use super::*;

pub(super) const GGF: &str = "(;GM[Othello]PC[Club]DT[2003.12.15_13:24:03.MST]PB[Host]PW[Guest]\
    TY[8]RE[-64.00:r]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]\
    B[d3//1.2]W[C3/-2.5/0.1]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA]W[e3];)";

/// A file of games, each with Black's discs and its moves.
pub(super) fn wthor(games: &[(u8, &str)]) -> Vec<u8> {
    let mut bytes = vec![
        20,
        21,
        3,
        4,
        games.len() as u8,
        0,
        0,
        0,
        0,
        0,
        0xE5,
        7,
        8,
        0,
        22,
        0,
    ];
    for &(black, moves) in games {
        let end = bytes.len() + 68;
        bytes.extend([1, 0, 2, 0, 3, 0, black, black]);
        let squares = moves
            .split(' ')
            .filter(|it| *it != "pass")
            .map(str::as_bytes);
        bytes.extend(squares.map(|it| (it[1] - b'0') * 10 + it[0] - b'`'));
        bytes.resize(end, 0);
    }
    bytes
}

#[test]
fn english_draughts_is_read_in_any_notation_that_its_tags_allow() {
    for text in [
        "[Variant \"English draughts\"] 1. c3d4 b6c5",
        "[GameType \"21\"] 1. f6-e5 g3-f4 *",
        "[GameType \"21,W,8,8,A0,0\"] 1. c3-d4 b6-c5 *",
        "[GameType \"21,W,8,8,N2,0\"] 1. 22-18 9-14 *",
        "[GameType \"English\"] 1. 11-15* $1 1... 24 - 19(?) *",
        "[Event\n\"a\"]\n[Site \"C:\\games\\\"]\n1. 11-15 ; or 9-14; or 10-14\n% 23-19\n24-19*",
        "[Event \"a\"]\n1. 11-15 {a note\n[Event \"b\"]\n} 24-19 *\n{the end}",
    ] {
        assert_eq!(games("checkers", text), ["11-15 24-19"], "{text}");
    }
    let swapped = "[GameType \"21,W,8,8,A0,0\"] [White \"Host\"] [Black \"Guest\"] 1. c3-d4 1-0";
    let names = only_game(swapped, None).names.map(Option::unwrap);
    assert_eq!(names, ["Host", "Guest"]);
}

#[test]
fn a_capture_that_no_later_move_settles_is_refused_with_both_routes() {
    let text = "[FEN \"B:W14,15,22,23:B10\"]\n1. 10x26 *";
    check_said("checkers", &[(text, "10x17x26"), (text, "10x19x26")]);
}

#[test]
fn a_set_up_amid_the_moves_starts_the_game_anew_and_says_so() {
    let text = "[Event \"a\"]\n1. 11-15 /FEN \"B:W18:B14\"/ 1. 14x23 *";
    check_said(
        "checkers",
        &[(text, "Black wins; line 2 sets up another position")],
    );
}

#[test]
fn a_recorded_result_stands_unless_something_contradicts_it() {
    check_said(
        "checkers",
        &[
            ("[Result \"1/2-1/2\"] 1. 11-15 *", "Draw as recorded"),
            ("[Result \"*\"] 1. 11-15 2-0", "Black wins as recorded"),
            ("1. 11-15 1-1", "Draw as recorded"),
            ("1. 11-15 0-0", "Unfinished"),
            ("11-15 23-19 Red wins", "Black wins as recorded"),
            ("Home v Away 0-1\n11-15 23-19", "White wins as recorded"),
            (
                "[Event \"a\"]\n11-15 23-19\n\nBlack resigns\n*",
                "White wins by resignation",
            ),
            (
                "[FEN \"B:W18:B14\"] 14x23 0-1",
                "Black wins; the recorded result, \"0-1\", contradicts",
            ),
            (
                "[Result \"1-0\"] 1. 11-15 0-1",
                "Unfinished; two results are recorded",
            ),
            ("1-0", "the result \"1-0\" follows no game"),
            ("Draw", "follows no game"),
        ],
    );
    check_said(
        "othello",
        &[
            ("28-36", "follows no game"),
            ("[Result \"28-36\"] f5", "White wins as recorded"),
            (
                &format!("[Result \"63-1\"] {WIPED}"),
                "64-0; the recorded result, \"63-1\"",
            ),
        ],
    );
    assert_eq!(
        results("othello", format!("{WIPED} 13-0")),
        ["Black wins 64-0"]
    );
}

#[test]
fn a_ggf_record_gives_its_moves_players_and_ending() {
    let game = only_game(GGF, None);
    let details = [
        game.names[0].clone(),
        game.names[1].clone(),
        game.event,
        game.date,
    ];
    assert_eq!(
        details.map(Option::unwrap),
        ["Host", "Guest", "Club", "2003.12.15"]
    );
    let text = format!(
        "Two games\n2 {GGF}{}",
        GGF.replace(']', "]\r\n").replace(":r", ":t")
    );
    assert_eq!(games("othello", &text), [PASSED; 2]);
    assert_eq!(
        results("othello", &text),
        ["White wins by resignation", "White wins on time"]
    );
}

#[test]
fn a_bad_ggf_record_is_refused_and_the_next_is_read() {
    for (bad, cause) in [
        ("(;GM[Othello]TY[10]B[d3];)", "another kind of Othello"),
        ("(;GM[Othello]TY[8a]B[d3];)", "another kind of Othello"),
        ("(;GM[Amazons]B[d3];)", "\"Amazons\""),
        (
            "(;GM[Othello]B[d3]B[c3];)",
            "move 2: the move is given to the wrong side",
        ),
        ("(;GM[Othello]B[d3]", "not closed"),
        ("(;GM[Othello]B[d3]c3;)", "not part of a GGF record"),
        ("f5d6", "not part of a GGF record"),
    ] {
        let read = games("othello", format!("{bad}\n{GGF}"));
        assert!(
            read.len() == 2 && read[0].contains(cause) && read[1] == PASSED,
            "{read:?}"
        );
    }
    let after_pgn = games("othello", format!("[Event \"a\"] f5 *\n{GGF}"));
    assert!(after_pgn[1].starts_with("game 2, line 2"), "{after_pgn:?}");
}

#[test]
fn a_wthor_file_gives_its_games_and_says_when_it_is_cut_short() {
    let file = wthor(&[(64, WIPED), (20, PASSED)]);
    assert_eq!(games("othello", &file), [WIPED, PASSED]);
    assert_eq!(
        results("othello", &file),
        ["Black wins 64-0", "White wins as recorded"]
    );
    let cut = games("othello", &file[..100]);
    assert!(cut[0] == WIPED && cut[1].starts_with("game 2: the WTHOR file is cut short"));
    let refusal = read_as(&file, kind("checkers")).unwrap_err().to_string();
    assert_eq!(refusal, "this is a game of Othello, not of Checkers");
}

#[test]
fn only_a_tables_moves_are_played() {
    for text in [
        "winner,moves\n1,121212",
        "Club games\nsep=;\nid;Move list;score\n7;\"1;2;1;2;1;2\";1",
        "seq,outcome\n1 2 1 2 1 2,1",
        "| id | moves |\n|--|--|\n| 1 | 121212 |",
        "id\tmoves\tsequence\n1\t6\t121212.0",
        "move1,move2,move3,move4,move5,move6,move7,winner\n1,2,1,2,1,2,,1",
        "Move,Red,Yellow\n1,1,2\n2,1,2\n3,1,2",
    ] {
        assert_eq!(games("connect4", text), ["1 2 1 2 1 2"], "{text}");
    }
    check_said(
        "connect4",
        &[
            ("moves,winner\n121212,Red", "Red wins as recorded"),
            (
                "moves,winner\n1212121,Yellow",
                "Red wins; the recorded result",
            ),
            ("id,one,two\n1,4453,1212", "not clear which of the columns"),
            ("id,moves\n1,4,4", "the row has 3 fields"),
        ],
    );
    let game = only_game("Event,Black,White,Moves\nFinal,Host,Guest,f5d6", None);
    assert_eq!(game.names.map(Option::unwrap), ["Host", "Guest"]);
    assert_eq!(game.event.unwrap(), "Final");
}
