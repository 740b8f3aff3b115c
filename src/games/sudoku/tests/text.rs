use proptest::prelude::*;

use super::*;
use crate::games::sudoku::text::{read_grid, write_code};
use crate::games::tests::seeded;

/// A puzzle as a table, with this between its cells and nothing in the empty ones.
fn table(puzzle: &str, joint: &str) -> String {
    let cells: Vec<_> = puzzle
        .chars()
        .map(|c| c.to_string().replace('.', ""))
        .collect();
    cells.chunks(9).map(|row| row.join(joint) + "\n").collect()
}

fn rows(write: impl Fn(usize, &str) -> String) -> String {
    (0..9)
        .map(|at| write(at, &SAMPLE[at * 9..][..9]) + "\n")
        .collect()
}

fn boxed(rule: &str, bar: &str) -> String {
    let bands = rows(|at, row| {
        let above = if at % 3 == 0 {
            format!("{rule}\n")
        } else {
            String::new()
        };
        format!(
            "{above}{bar} {} {bar} {} {bar} {} {bar}",
            &row[..3],
            &row[3..6],
            &row[6..]
        )
    });
    bands + rule
}

#[test]
fn every_usual_form_reads_alike_with_or_without_a_title() {
    let csv = table(SAMPLE, ",");
    let forms = [
        SAMPLE.into(),
        SAMPLE.replace('.', "0"),
        SAMPLE.replace('.', "-"),
        SAMPLE.replace("...", "…").replace('5', "５"),
        format!("{SAMPLE},{SOLUTION}"),
        format!("17;\"{SAMPLE}\";2.5"),
        write_code(&grid(SAMPLE)).to_lowercase(),
        rows(|_, row| row.into()),
        rows(|_, row| row.into()).replace('\n', "/"),
        rows(|_, row| row.into()).replace('\n', ","),
        rows(|at, row| format!("{} {row}\r", at + 1)),
        rows(|at, row| format!("{} | {row}", char::from(b'A' + at as u8))),
        boxed("+-----+-----+-----+", "|"),
        boxed(".-----.-----.-----.", "|").replace('3', "\u{a0}3 "),
        boxed("├─────┼─────┼─────┤", "│"),
        format!("1 2 3 4 5 6 7 8 9\n{}", boxed("---+---+---", "")),
        table(SAMPLE, ";"),
        table(SAMPLE, "\t"),
        table(SAMPLE, ", ").replace('7', "7.0"),
        table(SAMPLE, " | ")
            .lines()
            .map(|row| format!("| {row} |\n"))
            .collect(),
        csv.replace('\n', ",\n"),
        csv.replace('5', "5.00e+00").replace(",,", ",NaN,"),
        format!("```text\n{csv}```"),
        csv.lines().map(|row| format!(",{row}\n")).collect(),
        format!("A,B,C,D,E,F,G,H,I\n,,,,,,,,\n{csv},,,,,,,,\n"),
        csv,
    ];
    for form in forms {
        for title in [
            "",
            "Grid 01\n",
            "Daily Sudoku #7\n=====\n2024-03-09\n\n",
            "Monday,,,,,,,,\r\n",
        ] {
            let text = format!("{title}{form}");
            assert_eq!(read_grid(&text), Ok(grid(SAMPLE)), "{text}");
        }
    }
}

#[test]
fn an_empty_row_of_a_table_is_a_row() {
    let puzzle = format!("{0}{1}{0}", ".........", &SAMPLE[9..72]);
    for joint in [",", "\t"] {
        assert_eq!(read_grid(&table(&puzzle, joint)), Ok(grid(&puzzle)));
    }
    let unclear = table(&puzzle, ",") + ",,,,,,,,";
    let cause = read_grid(&unclear).unwrap_err().to_string();
    assert_eq!(cause, "a grid has 9 rows, and this has 10");
}

#[test]
fn a_faulty_text_is_refused_with_the_place_of_the_fault() {
    let plain = rows(|_, row| row.into());
    for (text, cause) in [
        (SAMPLE[1..].into(), "and this has 80"),
        (SAMPLE.replacen('7', "q", 1), "\"q\" is not a cell"),
        (
            plain.replace("8...6...3", "8...6..3"),
            "row 4 should have 9 cells, but has 8",
        ),
        (
            plain.replace("8...6...3", "8...b...3"),
            "row 4: \"b\" is not a cell",
        ),
        (
            table(SAMPLE, ",").replacen('9', "19", 1),
            "row 2: \"19\" is not a cell",
        ),
        (
            table(SAMPLE, ",").replacen('9', "nine", 1),
            "row 2: \"nine\" is not a cell",
        ),
        (plain[10..].into(), "a grid has 9 rows, and this has 8"),
        (format!("{SAMPLE}\n{SAMPLE}"), "more than one puzzle"),
        ("hello".into(), "\"hello\" is not a puzzle"),
        (".".repeat(20_000), "16 KiB at most"),
    ] {
        let said = read_grid(&text).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_code_is_short_and_any_slip_in_it_is_refused() {
    for puzzle in [grid(BEYOND_LOGIC), grid(SOLUTION), Grid::EMPTY] {
        assert_eq!(read_grid(&write_code(&puzzle)), Ok(puzzle));
    }
    let puzzle = dealt(Level::Medium, 1);
    let code = puzzle.code().unwrap();
    assert!(code.len() <= 32, "{code}");
    assert_eq!(Sudoku::read_setup(&code), Some(Ok(puzzle)));
    for at in 2..code.len() {
        assert!(read_grid(&code[..at]).is_err());
        for slip in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
            let typed = format!("{}{slip}{}", &code[..at], &code[at + 1..]);
            assert_eq!(read_grid(&typed).is_ok(), typed == code, "{typed}");
        }
    }
    for seed in 0..20 {
        let code = dealt(Level::Easy, seed).code().unwrap();
        let letters = |code: &str| code.replace('-', "");
        let slips = crate::games::code::slips(&code).into_iter();
        for slip in slips.filter(|it| letters(it) != letters(&code)) {
            assert!(read_grid(&slip).is_err(), "{slip}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_text_makes_the_reader_panic(
        text in r"(([0-9.,|\-\t ]{7,12}|,{8,9}|S-[0-9A-Z]{0,70}|row [0-9]|.{0,4})\n?){0,12}",
    ) {
        let refusals = [read_grid(&text).err(), Sudoku::blank().read_move(&text).err()];
        for cause in refusals.into_iter().flatten() {
            prop_assert!(!cause.to_string().contains(char::is_control));
        }
    }
}
