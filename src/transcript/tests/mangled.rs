//! No bytes make a reader panic, or put a control character in what is printed.

use proptest::prelude::*;
use proptest::sample::Index;

use super::formats::{GGF, wthor};
use super::*;
use crate::games::input::{Passage, Rest};
use crate::games::tests::seeded;

/// A good file, in which stretches are replaced by any bytes, or by ones that mean something.
fn mangled(good: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let good = good.into();
    let patch = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..6),
        r#"[0-9a-hxXO \t\n\n"\\(){}\[\];:,|$*+.é½●/-]{0,6}"#.prop_map(String::into_bytes),
    ];
    prop::collection::vec((any::<Index>(), 0_usize..9, patch), 1..6).prop_map(move |patches| {
        let mut bytes = good.clone();
        for (at, length, patch) in patches {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), patch);
        }
        bytes
    })
}

fn check(bytes: &[u8]) {
    let archives = Kind::all().map(|kind| read_as(bytes, kind));
    for archive in archives.chain([read(bytes, None)]).flatten() {
        for game in archive.games() {
            let said = match game {
                Ok(game) => spaced(game.names.iter().chain([&game.event, &game.date]).flatten()),
                Err(refusal) => {
                    assert!(refusal.line <= bytes.len());
                    refusal.to_string()
                }
            };
            assert!(!said.contains(char::is_control), "{said:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_bytes(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..200),
            r#"(\[FEN |\[Game "sudoku"\]|f5|11-15|1\.|[0-9 \n\n"\\(){}\[\];$*.é½/-]){0,60}"#
                .prop_map(String::into_bytes),
        ],
    ) {
        check(&bytes);
    }

    #[test]
    fn pdn(bytes in mangled(
        "[Variant \"English\"][White \"a\"]\n1. c3-d4 {a} b6-c5 (1... 9-14) 1-0\n\
        [FEN \"B:W14,15,22,23:B10\"] 1. 10x26 15-11 /FEN \"B:W14,23:B9\"/ 9x18 18x27 *",
    )) {
        check(&bytes);
    }

    #[test]
    fn ggf(bytes in mangled(format!("2 {GGF}\n{GGF}"))) {
        check(&bytes);
    }

    #[test]
    fn psq_and_sgf(bytes in prop_oneof![mangled(super::gomoku::PSQ), mangled(super::gomoku::SGF)]) {
        check(&bytes);
    }

    #[test]
    fn wtb(bytes in mangled(wthor(&[(64, WIPED), (20, PASSED)]))) {
        check(&bytes);
    }

    #[test]
    fn a_table(bytes in mangled(
        "id,black,board,moves,winner\n1,a,X.O/.X./..O,\"5, 3\",X\n2,b,,f5d6,1",
    )) {
        check(&bytes);
    }

    #[test]
    fn typed_moves(bytes in mangled(
        "Game 1\nHome v Away: f5d6 2-0\n1 4453 -2\n2 4 4\n- Moves 11 - 15 23-19\nB:W18:B14 14x23",
    )) {
        check(&bytes);
    }

    #[test]
    fn a_drawn_board(bytes in prop_oneof![
        mangled(" X |   | O\n---+---+---\n   | X |\n---+---+---\n   |   | O\nX to move\n5"),
        mangled("0,0,0,0,0,0,0\n".repeat(5) + "1,2,0,0,0,0,0\n1 2 3 4 5 6 7"),
        mangled("1 --------\n".repeat(7) + "8 ---OX--- X;f8"),
        mangled(format!("8 {}---O*--- * f8", "-------- ".repeat(7))),
    ]) {
        check(&bytes);
        let text = String::from_utf8_lossy(&bytes);
        let lines = Vec::from_iter(text.split('\n').map(String::from));
        for kind in Kind::all().filter(|it| it.offers().opponents) {
            Ruleset::from(kind).frame(&Passage { lines: &lines, first: true, rest: Rest::Arrived });
            if let Err(refusal) = kind.read_position(&text) {
                prop_assert!(!refusal.to_string().contains(char::is_control));
            }
        }
    }
}
