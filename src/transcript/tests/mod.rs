mod boards;
mod exports;
mod formats;
mod gomoku;
mod mangled;
mod typed;

use super::*;
use crate::games::tests::random_line;
use crate::rules::Message;
use crate::rules::notation::spaced;

const PASSED: &str = "d3 c3 b3 b2 f5 a3 a1 c1 pass e3";
const WIPED: &str = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

fn kind(name: &str) -> Kind {
    name.parse().unwrap()
}

/// The moves of each game, or its refusal.
fn games(game: &str, text: impl AsRef<[u8]>) -> Vec<String> {
    let archive = read_as(text.as_ref(), kind(game)).unwrap();
    let shown = |game: Result<Transcript, BadGame>| match game {
        Ok(game) => spaced(game.line.steps().iter().map(|step| &step.mv)),
        Err(refusal) => refusal.to_string(),
    };
    archive.games().map(shown).collect()
}

/// Each game's result line or refusal, and then its remarks.
fn results(game: &str, text: impl AsRef<[u8]>) -> Vec<String> {
    let archive = read_as(text.as_ref(), kind(game)).unwrap();
    let shown = |game: Transcript| {
        let remarks = game.remarks.iter().map(|it| Message::from(it.clone()));
        let remarks: String = remarks.map(|it| format!("; {it}")).collect();
        let result = game.into_table().result_line();
        result.map_or("Unfinished".into(), |it| it.to_string()) + &remarks
    };
    let games = archive.games();
    Vec::from_iter(games.map(|game| game.map_or_else(|it| it.to_string(), shown)))
}

/// Checks that each text is one game, about which this is said.
fn check_said(game: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let said = results(game, text);
        assert!(
            said.len() == 1 && said[0].contains(expected),
            "{text}\n{said:?}"
        );
    }
}

fn only_game(text: &str, expected: Option<Kind>) -> Transcript {
    only_game_in(text, expected.map(Ruleset::from))
}

fn only_game_in(text: &str, expected: Option<Ruleset>) -> Transcript {
    let games: Vec<_> = read(text.as_bytes(), expected).unwrap().games().collect();
    assert_eq!(games.len(), 1, "{text}\n{games:?}");
    games[0]
        .clone()
        .unwrap_or_else(|refusal| panic!("{text}\n{refusal}"))
}

#[test]
fn one_game_reads_alike_however_it_is_written() {
    for text in [
        "d3c3b3b2f5a3a1c1e3",
        "D3C3B3B2F5A3A1C1--E3",
        "d3, c3, b3, b2, f5, a3, a1, c1, PASS, e3.",
        "d3;c3;b3;b2;f5;a3;a1;c1;e3;;",
        "d3 c3 b3 b2 f5 a3 a1 c1 e3Blacklostontime.",
        "ｄ３ｃ３ｂ３ｂ２ｆ５ａ３ａ１ｃ１ｅ３",
        "d3-c3-b3-b2-f5-a3-a1-c1-e3",
        "\"d3\",\"c3\",\"b3\",\"b2\",\"f5\",\"a3\",\"a1\",\"c1\",\"e3\"",
        "1.d3 c3 2.b3 b2 3.f5 a3 4.a1 c1 5… e3",
        "1) d3 2) c3 3) b3 4) b2 5) f5 6) a3 7) a1 8) c1 9) e3",
        "1. d3 c3\n\n2. b3 b2\n3. f5 a3 4.\na1 c1\n5. pa e3 *",
        "1\td3\tc3\n2\tb3\tb2\n3\tf5\ta3\n4\ta1\tc1\n5\te3",
        "d3\nc3\nb3\nb2\nf5\na3\na1\nc1\ne3\n",
        "d3c3b3b2\nf5a3a1c1\ne3",
        "Club night, 3 May\n=====\n\n# a remark\nd3c3b3b2f5a3a1c1e3 ; what a finish\n",
        "2021 Club Championship\n[Event \"The \"big\" one\"] [Round 2]\n\nd3 c3 b3 b2\n\nf5 a3 a1 c1 e3",
        "[Result \"28-36\"]\n1. d3! c3?! $2 2. b3 {a long\nremark (} b2 (2... d2 (c4) {)}\n3. e1) f5 a3 a1 c1 e3 28-36",
    ] {
        assert_eq!(games("othello", text), [PASSED], "{text}");
    }
}

#[test]
fn every_encoding_and_line_ending_reads_alike() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = format!("[X \"Zoë\"]{ending}{ending}1. 4 0{ending}2. 8{ending}");
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        ] {
            let game = read(&bytes, None).unwrap().games().next().unwrap().unwrap();
            assert_eq!(
                (game.line.steps().len(), game.names),
                (3, [Some("Zoë".into()), None])
            );
        }
    }
}

#[test]
fn games_are_told_apart_however_they_are_separated() {
    for text in [
        "0 3 1 4 2\n4 0",
        "03142\n\n\n40\n",
        "0 3 1 4 2 X wins\n4 0.",
        "0 3 1 4 2 1-0 4 0 *",
        "1. 0 3 2. 1 4 3. 2\n1. 4 0",
        "1. 03142\n2. 4 0",
        "moves\n0,3,1,4,2\n4,0,,,",
        "Game 1\n0 3 1 4 2\nGame 2\n4 0",
        "[Event \"a\"]\n0 3 1\n4 2\n[Event \"b\"]\n4 0",
        "[Event \"a\"]\n0 3 1 4 2\n\nThe return match\n[Event \"b\"]\n4 0",
    ] {
        assert_eq!(games("tictactoe", text), ["0 3 1 4 2", "4 0"], "{text}");
    }
    assert_eq!(
        games("connect4", "44\n45\n4453\nstart"),
        ["4 4", "4 5", "4 4 5 3", ""]
    );
}

#[test]
fn a_bad_game_is_refused_with_its_place_and_the_others_load() {
    let deep = format!("4 {}0{}", "(".repeat(65), ")".repeat(65));
    let long = "4 ".repeat(600_000);
    for (bad, refusal) in [
        ("4 0 4", "game 2, line 2, move 3: cell 4 is taken by X"),
        (
            "1. 4 0 2. 4",
            "game 2, line 2, move 3 (2. 4): cell 4 is taken",
        ),
        ("0 3 1 4 2 5", "game 2, line 2, move 6: the game is over"),
        ("1. 2. 4 0", "game 2, line 2: no move follows the number 1"),
        ("hello", "game 2, line 2, move 1: \"hello\" is not a move"),
        (
            "4 0 \x1b[2J",
            "game 2, line 2, move 3: \"\\u{1b}\" is not a move",
        ),
        (
            "4 {open",
            "game 2, line 2: a comment that opens with { is not closed",
        ),
        (
            "4 (0 8",
            "game 2, line 2: a variation that opens with ( is not closed",
        ),
        ("[Event \"open", "game 2, line 2: a tag is not closed"),
        (
            "[Game \"othello\"] f5 *",
            "game 2, line 2: this is a game of Othello, not of Tic-tac-toe",
        ),
        (
            "[FEN \"x\"] 4 *",
            "game 2, line 2: set-up: \"x\" is not a position of Tic-tac-toe",
        ),
        (
            &deep,
            "game 2, line 2: variations are nested more than 64 deep",
        ),
        (&long, "game 2, line 2: the line is longer than 1 MiB"),
    ] {
        let read = games("tictactoe", format!("0 1\n{bad}\n2 3\n"));
        assert_eq!(read.len(), 3, "{read:?}");
        assert!(read[1].starts_with(refusal), "{read:?}");
        assert_eq!([&read[0], &read[2]], ["0 1", "2 3"]);
    }
}

#[test]
fn a_first_game_with_a_word_in_it_is_not_taken_for_a_title() {
    for first in ["NaN,3,1,4,2", "03142 hello", "4 0 hello"] {
        let read = games("tictactoe", format!("{first}\n4 0"));
        assert!(
            read.len() == 2 && read[0].starts_with("game 1, line 1"),
            "{read:?}"
        );
    }
}

#[test]
fn what_is_too_large_or_is_no_text_or_holds_no_game_is_refused_whole() {
    let refusal = |bytes: &[u8]| read(bytes, None).unwrap_err().to_string();
    assert!(refusal(&vec![0; LARGEST + 1]).contains("larger than 64 MiB"));
    assert!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("PNG"));
    assert!(refusal(b"\x7fELF\x02\x01\x01\0\0\0\x03").contains("not text"));
    let table = format!("id,moves\n{}", "1,4\n".repeat(1_000_000));
    assert!(refusal(table.as_bytes()).contains("the table has more than"));
    assert!(refusal(b"\n# nothing\n").contains("no game"));
}

#[test]
fn a_paste_is_taken_for_the_expected_game_or_else_for_one_that_fits() {
    let board = format!("{0}---OX---\n---XO---\n{0}X", "--------\n".repeat(3));
    for (text, expected, found) in [
        ("4 5 3", "tictactoe", "tictactoe"),
        ("4 5 3", "connect4", "connect4"),
        ("4453", "tictactoe", "connect4"),
        (WIPED, "sudoku", "othello"),
        (&board, "tictactoe", "othello"),
        ("1. 11-15 23-18", "othello", "checkers"),
        ("B:W18,K24:B12,16", "connect4", "checkers"),
        ("[Game \"connect4\"]\n4 5 3", "tictactoe", "connect4"),
    ] {
        assert_eq!(
            only_game(text, Some(kind(expected))).rules.kind(),
            kind(found),
            "{text}"
        );
    }
    let archive = read(b"f5 d6 c3 a1", None).unwrap();
    let refusal = archive.games().next().unwrap().unwrap_err().to_string();
    assert!(
        refusal.starts_with("game 1, line 1, move 4: a1"),
        "{refusal}"
    );
}

#[test]
fn a_pasted_grid_is_one_puzzle() {
    let line = random_line(kind("sudoku"), 1, 0);
    let cells = line.setup().unwrap();
    let rows: Vec<_> = (0..9).map(|row| &cells[row * 9..][..9]).collect();
    let bands: Vec<_> = rows.chunks(3).map(|band| band.join("\n")).collect();
    for text in [
        cells.into(),
        rows.join("\r\n"),
        format!("Today's puzzle\n{}\n", bands.join("\n\n")),
        bands.join("\n---+---+---\n"),
        format!("[Puzzle]\n{0}\n[State]\n{0}\n", rows.join("\n")),
        format!(
            "<opensudoku>\n<game data=\"{}\" />\n</opensudoku>",
            cells.replace('.', "0")
        ),
    ] {
        assert_eq!(
            only_game(&text, Some(Kind::default())).line.setup(),
            Some(cells)
        );
    }
}

#[test]
fn a_pasted_minefield_is_one_puzzle_and_one_a_line_are_several() {
    let field = only_game("o..\n..*\n*..\n", Some(kind("minesweeper")));
    assert_eq!(field.line.setup(), Some("o../..*/*.."));
    assert_eq!(games("minesweeper", "o../..*\no../*..\n").len(), 2);
}
