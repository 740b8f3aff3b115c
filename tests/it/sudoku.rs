//! Sudoku on the command line and in the terminal.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Home, run};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Nine lines, with `joint` between the cells and `empty` for an empty one.
fn rows(puzzle: &str, joint: &str, empty: &str) -> String {
    let cell = |letter: char| letter.to_string().replace('.', empty);
    let cells: Vec<_> = puzzle.chars().map(cell).collect();
    cells.chunks(9).map(|row| row.join(joint) + "\n").collect()
}

fn boxed() -> String {
    let rule = "+-----+-----+-----+\n";
    let row = |row: &str| format!("| {} | {} | {} |\n", &row[..3], &row[3..6], &row[6..]);
    let lines: Vec<_> = rows(PUZZLE, "", ".").lines().map(row).collect();
    let bands = lines.chunks(3).map(|band| band.concat() + rule);
    rule.to_owned() + &bands.collect::<String>()
}

#[test]
fn one_solution_none_and_several_are_told_apart() {
    let impossible = PUZZLE.replacen('.', "1", 1);
    let input = format!("{PUZZLE}\n{impossible}\n{}\nstart\n", "0".repeat(81));
    let solved = run("solve sudoku", input);
    assert_eq!(solved.lines(), [SOLUTION, "none", "multiple", "multiple"]);
    assert_eq!(solved.status, 0);
}

#[test]
fn clashing_givens_are_refused_by_cell() {
    let solved = run("solve sudoku", format!("99{}\n{PUZZLE}", ".".repeat(79)));
    assert_eq!(
        (solved.lines(), solved.status),
        (vec!["error", SOLUTION], 1)
    );
    let cause = "line 1: row 1 has 9 twice: at row 1, column 1 and at row 1, column 2";
    assert!(solved.err.contains(cause), "{}", solved.err);
}

#[test]
fn a_file_may_mix_every_form_and_title() {
    let forms = [
        format!("My puzzles, March\n{PUZZLE}\n"),
        format!("Grid 01\n{}", rows(PUZZLE, "", "0")),
        rows(PUZZLE, " ", "."),
        format!("Monday\n# by a friend\n\n{}", boxed()),
        format!("Tuesday,,,,,,,,\n,,,,,,,,\n{}", rows(PUZZLE, ",", "")),
        format!(",,,,,,,,\n{},,,,,,,,\n\n", rows(PUZZLE, ",", "")),
        format!("Wednesday\n{}", rows(PUZZLE, "\t", "")),
        rows(PUZZLE, "", ".").replace('\n', "\n\n"),
        format!("Puzzle 9\n{PUZZLE}"),
    ];
    for ending in ["\n", "\r\n", "\r"] {
        let input = forms.concat().replace('\n', ending);
        let solved = run("solve sudoku", &input);
        assert_eq!((solved.lines(), &*solved.err), (vec![SOLUTION; 9], ""));
        assert_eq!(run("best sudoku", &input).lines(), ["1 6 8"; 9]);
    }
}

#[test]
fn a_table_may_start_with_an_empty_row() {
    let puzzle = format!(".........{}", &SOLUTION[9..]);
    for joint in [",", "\t"] {
        let table = rows(&puzzle, joint, "");
        assert_eq!(run("solve sudoku", table.repeat(5)).lines(), [SOLUTION; 5]);
    }
}

#[test]
fn a_bad_puzzle_is_one_error_and_spoils_no_other() {
    let grid = rows(PUZZLE, "", ".");
    let (short_row, short_grid) = (grid.replace("8...6...3", "8...6"), &grid[10..]);
    let input = format!("{PUZZLE}\nnot a sudoku\n{PUZZLE}\n{short_row}{short_grid}\n{grid}123\n");
    let solved = run("solve sudoku", input);
    let expected = [
        SOLUTION, "error", SOLUTION, "error", "error", SOLUTION, "error",
    ];
    assert_eq!(solved.lines(), expected);
    for cause in [
        "line 2: ",
        "line 4: row 4 should",
        "line 13: a grid has 9 rows",
    ] {
        assert!(solved.err.contains(cause), "{}", solved.err);
    }
}

#[test]
fn a_bad_first_line_is_not_taken_for_a_title() {
    for top in ["hello", "123", "Export\npuzzle,level\nlost,easy"] {
        let solved = run("solve sudoku", format!("{top}\n{PUZZLE}\n"));
        assert_eq!(solved.lines(), ["error", SOLUTION], "{top}");
    }
}

#[test]
fn notes_are_listed_beside_their_row_in_the_terminal() {
    let args = ["play", "sudoku", "--terminal", "--moves", PUZZLE];
    let played = Home::new().run_args(&args, "note 1 3 12\nnote 1 4 6\n");
    assert!(played.out.contains("c3:12 c4:6\n"), "{}", played.out);
}

#[test]
fn each_puzzle_is_answered_before_the_next_is_sent() {
    let home = Home::new();
    let mut command = home.command(&["solve", "sudoku"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, answer) in [
        (boxed(), SOLUTION),
        ("hello\n".into(), "error"),
        ("12345678\n".into(), "error"),
        (format!("{PUZZLE}\n"), SOLUTION),
    ] {
        input.write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_seed_deals_the_same_puzzles_as_cells_or_as_codes() {
    let deal = |more| {
        run(
            &format!("deal sudoku --level medium --count 3 --seed 5 {more}"),
            "",
        )
        .out
    };
    let (cells, codes) = (deal(""), deal("--code"));
    assert!(cells.lines().all(|line| line.len() == 81));
    let solutions = run("solve sudoku", cells);
    assert_eq!(solutions.out.len(), 3 * 82);
    assert_eq!(run("solve sudoku", codes).out, solutions.out);
}

#[test]
fn deal_refuses_a_game_for_two_and_an_unknown_mode() {
    assert_eq!(run("deal tictactoe", "").status, 2);
    let refused = run("deal sudoku --classic", "");
    assert!(refused.status == 2 && refused.err.contains("modes: dealt, own"));
}

#[test]
fn the_solver_wins_every_simulated_puzzle() {
    let played = run("simulate sudoku --games 3 --level expert --seed 1", "");
    assert_eq!(played.lines(), ["won 3 lost 0"]);
}

#[test]
fn a_puzzle_is_played_to_its_end_in_the_terminal() {
    let almost = format!("..{}", &SOLUTION[2..]);
    let args = ["play", "sudoku", "--terminal", "--moves", &almost];
    let played = Home::new().run_args(&args, "1 3 1\n1 1 3\n1 1 4\nundo\n1 2 3\n1 1 5\nn\n");
    assert!(played.out.contains("The 4 at row 1, column 3 is a given."));
    assert!(played.out.contains("!3!"), "{}", played.out);
    assert!(played.lines().iter().any(|line| line.starts_with("Solved")));
}

#[test]
fn a_stray_blank_line_does_not_split_a_grid() {
    let table = rows(PUZZLE, ",", "");
    for row in 1..9 {
        let mut lines: Vec<_> = table.lines().collect();
        lines.insert(row, "  ");
        let input = format!("{0}\n\n{0}\n", lines.join("\n"));
        assert_eq!(run("solve sudoku", input).lines(), [SOLUTION; 2], "{row}");
    }
}
