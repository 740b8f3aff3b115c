//! Files as players have them, and as other programs want them.

use serde_json::Value;

use crate::support::{Home, run};

const WIPED: &str = "d3c3b3d2e1d6d7e3f4";
const START: &str = "8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *";

/// What a command prints for an input about which it has nothing else to say.
fn quietly(args: &str, input: impl AsRef<[u8]>) -> String {
    let run = run(args, input);
    assert_eq!((run.err.as_str(), run.status), ("", 0), "{}", run.out);
    run.out.trim_end().into()
}

/// The moves of the one game of checkers in a text.
fn reviewed_moves(text: &str) -> String {
    let review: Value = serde_json::from_str(&quietly("review checkers --json", text)).unwrap();
    let moves = review["moves"].as_array().unwrap().iter();
    Vec::from_iter(moves.map(|it| it["move"].as_str().unwrap())).join(" ")
}

#[test]
fn an_archives_results_stand_where_the_moves_stop_early() {
    let game = |result| {
        format!(
            "[Event \"Open\"] \r\n[Result \"{result}\"] \r\n1. 11x15 23-19 2.\r\n8-11 {result}\r\n\r\n"
        )
    };
    let results = quietly(
        "replay checkers",
        ["1/2-1/2", "1-0", "0-1", "*"].map(game).concat(),
    );
    assert_eq!(
        results,
        "Draw as recorded\nBlack wins as recorded\nWhite wins as recorded\nUnfinished"
    );
    let flagged = "[Termination \"time forfeit\"]\n[Result \"0-1\"]\n1. 11-15 23-19 0-1";
    assert_eq!(quietly("replay checkers", flagged), "White wins on time");
}

#[test]
fn a_result_that_contradicts_the_moves_is_reported() {
    let run = run("replay othello", format!("[Result \"0-1\"]\n{WIPED}"));
    assert_eq!(run.lines(), ["Black wins 64-0, but recorded as \"0-1\""]);
    assert_eq!(
        run.err,
        "noughts: game 1: the recorded result, \"0-1\", contradicts the moves\n"
    );
}

#[test]
fn moves_after_a_label_are_played() {
    let games = quietly("replay othello", format!("Home v Away: {WIPED}\nf5d6c3"));
    assert_eq!(games, "Black wins 64-0\nUnfinished");
    assert_eq!(
        reviewed_moves("Moves: 11-15 23-19\n9-14 22-17"),
        "11-15 23-19 9-14 22-17"
    );
}

#[test]
fn a_tables_other_columns_are_not_moves() {
    assert_eq!(
        quietly("replay connect4", "moves,winner\n121212,1"),
        "Unfinished"
    );
    let table = format!("id,winner,game_moves\n7001,1,{WIPED}");
    assert_eq!(quietly("replay othello", table), "Black wins 64-0");
}

#[test]
fn othellos_own_formats_give_their_games() {
    let moves = "W[c3]B[b3]W[d2]B[e1]W[d6]B[d7]W[e3]B[f4]";
    let mut wthor = vec![20, 21, 3, 4, 1, 0, 0, 0, 0, 0, 0xE5, 7, 8, 0, 22, 0];
    wthor.extend([1, 0, 2, 0, 3, 0, 64, 64, 34, 33, 32, 24, 15, 64, 74, 35, 46]);
    wthor.resize(16 + 68, 0);
    for file in [
        format!("1 (;GM[Othello]B[d3]{moves};)").into_bytes(),
        format!("(;GM[Othello]BO[{START}]B[d3//1.2]{moves};)").into_bytes(),
        wthor,
    ] {
        assert_eq!(quietly("replay othello", file), "Black wins 64-0");
    }
}

#[test]
fn each_of_these_is_one_game_of_checkers() {
    for (text, result) in [
        (
            "[Event \"a\"]\n[Event \"a\"]\n1. 11-15 23-19 *",
            "Unfinished",
        ),
        ("1. 11-15 {a note\n[see page 4]} 23-19 *", "Unfinished"),
        ("[FEN \"B:W14,23:B9\"]\n1. 9x18 18x27 *", "Black wins"),
        ("B:W18:B14\n1. 14x23", "Black wins"),
        ("/FEN \"B:W18:B14\"/ 1. 14x23 *", "Black wins"),
    ] {
        assert_eq!(quietly("replay checkers", text), result, "{text}");
    }
}

#[test]
fn lettered_squares_are_read_when_a_tag_says_english_draughts() {
    for tag in ["Variant \"American/English\"", "GameType \"21,W,8,8,A0,0\""] {
        assert_eq!(
            reviewed_moves(&format!("[{tag}]\n1. c3-d4 b6-c5 *")),
            "11-15 24-19"
        );
    }
}

#[test]
fn the_next_move_shows_which_capture_was_meant() {
    let moves = reviewed_moves("[FEN \"B:W14,15,22,23:B10\"]\n1. 10x26 15-11 *");
    assert_eq!(moves, "10x17x26 15-11");
}

#[test]
fn a_drawn_board_is_a_position() {
    let best = |position: &str| quietly("best othello --level easy --seed 1", position);
    assert_eq!(best(START), best("start"));
    assert_eq!(best(&format!("{START} f5 d6")), best("f5 d6"));
    assert_eq!(quietly("best tictactoe", "X.O/.X./..O"), "5");
    assert_eq!(
        quietly("best tictactoe", "X.O\n.X.\n..O\n\nXX.\nOO.\n...\n"),
        "5\n2"
    );
    let board = ".......\n".repeat(4) + "YYY....\nRRR....\n";
    for board in [board.trim_end().replace('\n', "/"), board] {
        assert_eq!(quietly("solve connect4", board), "18 4");
    }
}

#[test]
fn advice_on_a_list_of_cells_does_not_offer_a_row_and_a_column() {
    for command in ["best tictactoe", "replay tictactoe"] {
        let said = run(command, "4 up").err;
        assert!(
            said.ends_with("\"up\" is not a move (type a cell from 0 to 8)\n"),
            "{said}"
        );
    }
}

#[test]
fn a_well_known_format_that_is_not_read_is_named() {
    for (file, format) in [
        (&b"(;FF[4]GM[2]SZ[8];B[fe])"[..], "SGF"),
        (b"PK\x03\x04....xl/workbook.xml", "XLSX"),
        (b"{\"moves\": \"f5d6\"}", "JSON"),
        (b"[Event \"a\"]\n1. e4 e5 2. Nf3 *", "chess"),
    ] {
        let run = run("replay othello", file);
        assert!(run.status == 1 && run.err.contains(format), "{run:?}");
    }
}

#[test]
fn an_export_has_the_roster_one_result_and_the_score_in_a_tag_of_its_own() {
    let home = Home::new();
    let typed = "d3\nc3\nb3\nd2\ne1\nd6\nd7\ne3\nf4\n";
    home.run(
        "play othello --terminal --first human --second human",
        typed,
    );
    let export = home.run("history --export 1", "").out;
    let tags = export
        .lines()
        .filter_map(|line| line.strip_prefix('[')?.split(' ').next());
    let roster = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
    assert_eq!(Vec::from_iter(tags.take(7)), roster);
    assert!(export.contains("[Result \"1-0\"]") && export.contains("[Score \"64-0\"]"));
    assert!(
        export.ends_with("\n\n1. d3 c3 2. b3 d2 3. e1 d6 4. d7 e3 5. f4 1-0\n"),
        "{export}"
    );
}
