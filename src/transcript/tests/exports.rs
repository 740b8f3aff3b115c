//! What we write, and what the first release wrote.

use proptest::prelude::*;

use super::*;
use crate::games::tests::seeded;
use crate::rules::{Level, Outcome, Side};

fn tables(text: &str) -> Vec<Table> {
    let archive = read(text.as_bytes(), None).unwrap();
    archive.games().map(|it| it.unwrap().into_table()).collect()
}

#[test]
fn the_sample_file_is_what_we_write() {
    let sample = include_str!("../../../tests/samples/othello.pgn");
    assert_eq!(games("othello", sample), [WIPED, PASSED]);
    let tables = tables(sample);
    assert_eq!(
        tables[1].record().ending,
        Some(Ending::Resigned(Side::First))
    );
    let written: Vec<_> = tables.iter().map(write_game).collect();
    assert_eq!(written.join("\n"), sample);
}

#[test]
fn the_first_releases_exports_open_with_their_results_and_seats() {
    let shown = |table: &Table| {
        let seats = table
            .choices()
            .seats
            .map(|it| it.difficulty().map_or("human", |it| it.id()));
        let names = table.record().names.iter().flatten().map(String::as_str);
        let players = match table.kind().offers().opponents {
            true => spaced(seats.into_iter().chain(names)),
            false => "-".into(),
        };
        let result = table.result_line().map_or("*".into(), |it| it.to_string());
        format!(
            "{:?}, {}, {players}: {result}",
            table.kind(),
            table.line().steps().len()
        )
    };
    let tables = tables(include_str!("../../../tests/samples/release-1/exports.pgn"));
    let expected = [
        "mastermind, 4, -: Solved in 4 guesses",
        "minesweeper, 3, -: Lost",
        "sudoku, 45, -: Solved",
        "checkers, 1, human random: Black wins",
        "othello, 9, human human: Black wins 64-0",
        "connect4, 15, easy human: Red wins",
        "tictactoe, 6, human hard: O wins",
        "othello, 2, human human Host Guest: Black wins by resignation",
        "checkers, 1, human human: *",
        "othello, 1, human human: *",
    ];
    assert_eq!(Vec::from_iter(tables.iter().map(shown)), expected);
}

#[test]
fn checkers_is_written_as_pdn_that_other_programs_read() {
    for (fen, moves) in [
        ("W:W27:B15,23", "1. 27x18x11 0-1"),
        ("B:W18,32:B14", "1... 14x23 2. 32-27 23x32 1-0"),
    ] {
        let text = write_game(&tables(&format!("[FEN \"{fen}\"] {moves}"))[0]);
        let tags = format!("[FEN \"{fen}\"]\n[Game \"checkers\"]\n[GameType \"21\"]\n");
        assert!(text.contains(&tags), "{text}");
        assert!(
            text.ends_with(&format!("[SetUp \"1\"]\n\n{moves}\n")),
            "{text}"
        );
    }
    assert_eq!(
        ["checkers", "othello"].map(|it| extension(kind(it))),
        ["pdn", "pgn"]
    );
}

fn endings() -> impl Strategy<Value = Option<Ending>> {
    prop::option::of(prop::sample::select(vec![
        Ending::DrawAgreed,
        Ending::Resigned(Side::Second),
        Ending::OutOfTime(Side::First),
        Ending::Recorded(Outcome::Won(Side::First)),
    ]))
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn every_game_and_position_that_we_write_reads_back(
        seed: u64,
        most in 0_usize..90,
        name in r#"[a-z]["\\\]\[{(;a-zé ]{0,9}[a-z\]\\"]"#,
        level in prop::sample::select(Level::ALL.to_vec()),
        ending in endings(),
    ) {
        for rules in Kind::all().flat_map(Ruleset::presets) {
            let (line, has_two) = (random_line(rules, seed, most), rules.offers().opponents);
            let mut choices = Choices::usual_in(rules);
            if has_two {
                choices.seats = [Seat::Human, Seat::Computer(level)];
                choices.seats.rotate_left(most % 2);
            }
            let table = Transcript {
                rules,
                names: [has_two.then(|| name.clone()), None],
                event: None,
                date: None,
                ending: ending.filter(|_| has_two && !line.last().status().is_over()),
                choices: Some(choices),
                remarks: Vec::new(),
                line,
            }
            .into_table();
            let back = only_game(&write_game(&table), None);
            prop_assert_eq!(&back.remarks, &[]);
            let essence = |table: &Table| {
                let Record { choices, setup, moves, names, ending, .. } = table.record().clone();
                (choices, setup, moves, names, ending)
            };
            prop_assert_eq!(essence(&back.into_table()), essence(&table));

            let position = only_game_in(&write_position(&table), Some(rules));
            let board = |line: &Line| {
                let code = line.last().puzzle().and_then(|puzzle| puzzle.code());
                code.or(line.last().write_setup()).unwrap_or(format!("{:?}", line.steps()))
            };
            prop_assert_eq!(board(&position.line), board(table.line()));
        }
    }
}
