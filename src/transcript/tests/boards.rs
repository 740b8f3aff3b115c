//! Boards that are drawn in letters.

use super::*;

fn setup(game: &str, text: &str) -> String {
    let line = only_game(text, Some(kind(game))).line;
    line.setup().unwrap().into()
}

#[test]
fn a_board_reads_alike_however_it_is_drawn() {
    for text in [
        "X.O.X...O",
        "x-o/-x-/--o x",
        "X . O\n. X .\n. . O",
        " X |   | O\n---+---+---\n   | X |\n---+---+---\n   |   | O",
        "TL,TM,TR,ML,MM,MR,BL,BM,BR,class\nx,b,o,b,x,b,b,b,o,negative",
        "[[\"X\",\"\",\"O\"],[\"\",\"X\",\"\"],[\"\",\"\",\"O\"]]",
    ] {
        assert_eq!(setup("tictactoe", text), "X.O/.X./..O", "{text}");
    }
    for text in [
        ".......\n".repeat(4) + "O......\nXX.....",
        "| | | | | | | |\n".repeat(4) + "|Y| | | | | | |\n|R|R| | | | | |\n 1 2 3 4 5 6 7",
        "0 0 0 0 0 0 0\n".repeat(4) + "2 0 0 0 0 0 0\n1 1 0 0 0 0 0",
    ] {
        assert_eq!(
            setup("connect4", &text),
            "......./".repeat(4) + "Y....../RR....."
        );
    }
}

#[test]
fn moves_may_follow_a_board() {
    let empty = "--------\n".repeat(3);
    let rows = format!("{empty}---OX---\n---XO---\n{empty}");
    let numbered = (1..)
        .zip(rows.lines())
        .map(|(at, row)| format!("{at} {row}\n"));
    for text in [
        format!("{} X f5d6", rows.replace('\n', "")),
        format!("{rows}X\n\n1. f5 d6"),
        format!(
            "  a b c d e f g h\n{}Black to move\nf5 d6",
            String::from_iter(numbered)
        ),
    ] {
        assert_eq!(games("othello", &text), ["f5 d6"], "{text}");
    }
    assert_eq!(games("tictactoe", "X.O\n.X.\n..O\n5 3"), ["5 3"]);
    assert_eq!(games("checkers", "FEN: B:W18:B14\nMoves: 14x23"), ["14x23"]);
}

#[test]
fn a_board_that_no_game_reaches_is_refused_with_the_cause() {
    check_said(
        "tictactoe",
        &[
            ("XXX/.../...", "the board has 3 for X and 0 for O"),
            ("X.O/.X.", "a board is 9 cells"),
            ("X.O/.X./..O O", "X is to move"),
            ("XXX/OO./O..", "X has a line"),
        ],
    );
    let upside_down = "RRR....\nYYY....\n".to_owned() + &".......\n".repeat(4);
    check_said("connect4", &[(&upside_down, "draw the top row first")]);
}
