//! Gomoku's own formats.

use crate::rules::notation::spaced;
use crate::rules::{Outcome, Side};
use crate::table::Ending;
use crate::transcript::read;

pub(super) const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,120\r\n1,15,3\r\nONE.zip\r\nTWO.zip\r\n-1\r\n1,Standard1\r\n";
pub(super) const SGF: &str =
    "(;FF[4]GM[4]SZ[15]PB[One]PW[Two]RE[W+R]C[a \\] (note)]\n;B[hh](;W[ig];B[ao])(;W[aa]))";

/// Each game as its rules, players and moves, or else its refusal.
fn games(text: &str) -> Vec<String> {
    let archive = read(text.as_bytes(), None).unwrap();
    let games = archive.games().map(|game| match game {
        Ok(game) => {
            let moves = spaced(game.line.steps().iter().map(|step| &step.mv));
            format!(
                "{}: {}: {moves}",
                game.rules,
                spaced(game.names.iter().flatten())
            )
        }
        Err(bad) => bad.to_string(),
    });
    games.collect()
}

#[test]
fn a_psq_file_counts_from_the_top_left_and_its_league_gives_the_rule() {
    assert_eq!(
        games(&PSQ.repeat(2)),
        ["Gomoku, exactly five: ONE TWO: h8 i9 a1"; 2]
    );
    assert_eq!(games("Piskvorky 15x15, 0:0, 0\n8, 8\n-1"), ["Gomoku: : h8"]);
}

#[test]
fn a_psq_file_reads_the_same_from_a_spreadsheet() {
    let padded = "Piskvorky 15x15; 11:11; 0\n8;8;0\n;;\n9;7;120\n1;15;3\nONE.ZIP;;\nTWO.exe;;\n-1;;\n1;Standard1;\n";
    let quoted = format!(
        "\"{}\"",
        PSQ.replace(',', "\",\"").replace("\r\n", "\"\n\"")
    );
    for text in [padded, &padded.replace(';', "\t"), &quoted] {
        assert_eq!(games(text), games(PSQ), "{text}");
    }
}

#[test]
fn the_header_of_a_psq_file_says_which_player_started() {
    assert_eq!(
        games(&PSQ.replace("11, 0", "11, 1")),
        ["Gomoku, exactly five: TWO ONE: h8 i9 a1"]
    );
}

#[test]
fn the_result_of_a_psq_file_counts_from_the_end_of_the_opening() {
    let ending = |text: String| {
        let game = read(text.as_bytes(), None).unwrap().games().next().unwrap();
        game.unwrap().ending
    };
    let recorded = |outcome| Some(Ending::Recorded(outcome));
    let black_wins = recorded(Outcome::Won(Side::First));
    assert_eq!(ending(PSQ.replace("1,Stan", "2,Stan")), black_wins);
    assert_eq!(ending(PSQ.replace(",120", ",0")), black_wins);
    assert_eq!(
        ending(PSQ.replace("1,15,3\r\n", "")),
        recorded(Outcome::Won(Side::Second))
    );
    assert_eq!(
        ending(PSQ.replace("1,Stan", "0,Stan")),
        recorded(Outcome::Drawn)
    );
    // This would make a winner of the side that failed to move.
    assert_eq!(ending(PSQ.into()), None);
}

#[test]
fn an_sgf_file_gives_its_main_line_and_its_recorded_result() {
    assert_eq!(games(&SGF.repeat(2)), ["Gomoku: One Two: h8 i9 a1"; 2]);
    let game = read(SGF.as_bytes(), None).unwrap().games().next().unwrap();
    let result = game
        .unwrap()
        .into_table()
        .result_line()
        .unwrap()
        .to_string();
    assert!(result.starts_with("White wins"), "{result}");
    assert_eq!(
        games("(;GM[4]AB[hh][ao]AW[ig];W[aa])"),
        ["Gomoku: : h8 i9 a1 a15"]
    );
}

#[test]
fn a_game_that_cannot_be_played_here_says_why() {
    for (text, cause) in [
        (
            PSQ.replace("15x15", "20x20"),
            "the board of this game is \"20x20\"",
        ),
        (PSQ.replace("Standard", "Renju"), "other rules"),
        (PSQ.replace("9,7", "16,7"), "off the board"),
        (PSQ.replace("-1\r", "3,3,0\r"), "not part of a game"),
        (
            SGF.replace("SZ[15]", "SZ[19]"),
            "the board of this game is \"19\"",
        ),
        (SGF.replace("FF[4]", "RU[Renju]"), "other rules"),
        (SGF.replace("))", ")"), "ends in the middle"),
        (
            "(;GM[4]AB[aa][bb][cc])".into(),
            "could not have been played",
        ),
    ] {
        assert!(games(&text)[0].contains(cause), "{:?}", games(&text));
    }
}
