//! Sudoku on the command line and in the terminal.

use crate::support::{Home, converse, run};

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
    let (boxed, line) = (boxed(), format!("{PUZZLE}\n"));
    let saved = format!("[Puzzle]\n{0}[State]\n{0}", rows(PUZZLE, "", "."));
    converse(
        "sudoku",
        &[
            (&boxed, SOLUTION),
            ("hello\n", "error"),
            ("12345678\n", "error"),
            (&saved, SOLUTION),
            (&line, SOLUTION),
        ],
    );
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

const GRID: &str =
    ".7..8.31..6...1...8...36.2..38..2..5..2...9..4..3..78..2.19...3...8...6..85.2..7.";

fn solution_of_grid() -> String {
    let solution = run("solve sudoku", GRID).out.trim().to_owned();
    assert!(solution.starts_with("574289316"));
    solution
}

/// Each text has `count` copies of `GRID`, and is solved with either line ending, and opened.
fn assert_solved(texts: &[String], count: usize) {
    let solution = solution_of_grid();
    for text in texts {
        for ending in ["\n", "\r\n"] {
            let solved = run("solve sudoku", text.replace('\n', ending));
            let expected = (vec![&*solution; count], "");
            assert_eq!((solved.lines(), &*solved.err), expected, "{text}");
        }
        // `replay` shares its reader with a paste and a dropped file.
        let opened = run("replay sudoku", text);
        let expected = (vec!["Unfinished"; count], "");
        assert_eq!((opened.lines(), &*opened.err), expected, "{text}");
    }
}

fn assert_refused(text: &str, cause: &str) {
    let refused = run("solve sudoku", text);
    assert_eq!(
        (refused.lines(), refused.status),
        (vec!["error"], 1),
        "{text}"
    );
    assert!(refused.err.contains(cause), "{}", refused.err);
}

/// `GRID` with every candidate of each empty cell.
fn pencil_marks() -> Vec<String> {
    let cells = GRID.as_bytes();
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let marks = |at: usize| {
        let fits = |&digit: &u8| match cells[at] {
            b'.' => !(0..81).any(|other| sees(at, other) && cells[other] == digit),
            given => digit == given,
        };
        (b'1'..=b'9').filter(fits).map(char::from).collect()
    };
    (0..81).map(marks).collect()
}

#[test]
fn a_saved_game_is_one_puzzle_whatever_its_player_has_added() {
    let (puzzle, state) = (
        rows(GRID, "", "."),
        rows(&GRID.replacen('.', "9", 1), "", "."),
    );
    let notes = ",29,29,145,,,,,\n".repeat(8) + ",,,,,,,,\n";
    let colours = ".2111.2..\n".repeat(9);
    let sadman = format!("#A Anon\n[Puzzle]\n{puzzle}[State]\n{state}");
    let simple = |row: &str| format!("{}|{}|{}\n", &row[..3], &row[3..6], &row[6..]);
    let simple: Vec<_> = puzzle.lines().map(simple).collect();
    let simple = |rule| {
        simple
            .chunks(3)
            .map(|it| it.concat())
            .collect::<Vec<_>>()
            .join(rule)
    };
    let texts = [
        format!("{sadman}[PencilMarks]\n{notes}[Colours]\n{colours}"),
        sadman.clone(),
        simple("-----------\n") + "\nI005\nE02009\n",
        simple("---|---|---\n"),
        rows(GRID, "", "X"),
    ];
    assert_solved(&texts, 1);
    assert_solved(&[sadman.repeat(3)], 3);
    for text in texts {
        let played = Home::new().run_args(
            &["play", "sudoku", "--terminal", &format!("--moves={text}")],
            "",
        );
        assert!(played.out.contains("51 cells left"), "{played:?}");
    }
}

#[test]
fn a_line_of_hodokus_library_is_its_givens() {
    let texts = [
        format!(":0000:x:{GRID}:::"),
        format!(":0000:x:+5{}:::", &GRID[1..]),
        format!(":0300:4:+97+4{}:431 912:411::", &GRID[3..]),
        // Without the placed digits this one has several solutions.
        format!(":0000:x:{}:::", GRID.replace('8', "+8").replace('3', "+3")),
    ];
    assert_solved(&texts, 1);
    assert_refused(&format!(":0000:x:+5{}:::", &GRID[2..]), "this has 80");
}

#[test]
fn a_link_that_holds_the_cells_is_a_puzzle() {
    let links = ["?s=GRID&d=3", "play/GRID"];
    assert_solved(
        &links.map(|it| format!("https://example.org/{it}").replace("GRID", GRID)),
        1,
    );
}

#[test]
fn minus_one_is_an_empty_cell() {
    let listed = rows(GRID, ", ", "-1").replace('\n', "],\n [");
    let texts = [
        rows(GRID, " ", "-1"),
        rows(GRID, ",", "-1"),
        rows(GRID, "\t", "-1"),
        rows(GRID, " ", "-1").replace('\n', " "),
        format!(
            "[[{}]]",
            listed.trim_end_matches(['[', ']', ',', ' ', '\n'])
        ),
    ];
    assert_solved(&texts, 1);
    let short = rows(GRID, " ", "-1").replace("-1 -1 2 -1 -1 -1 9", "-1 2 -1 -1 -1 9");
    assert_refused(&short, "row 5 should have 9 cells, but has 8");
}

#[test]
fn a_grid_of_pencil_marks_is_its_single_digits() {
    let marks = pencil_marks();
    let plain: String = marks.chunks(9).map(|row| row.join(" ") + "\n").collect();
    let boxed = |row: &[String]| {
        let boxes = row
            .chunks(3)
            .map(|it| format!(" {:7} {:7} {:7} |", it[0], it[1], it[2]));
        format!("|{}\n", boxes.collect::<String>())
    };
    let bands = marks
        .chunks(27)
        .map(|band| band.chunks(9).map(boxed).collect());
    let bands = bands.collect::<Vec<String>>().join(":-----+-----+-----:\n");
    let texts = [
        format!(".-----.-----.-----.\n{bands}'-----'-----'-----'\n"),
        bands
            .replacen("| 259", "|#259", 1)
            .replacen(" 7 ", "*7 ", 1),
        plain.replacen("259", "u9", 1),
        plain.replace(' ', ","),
        marks.join(" "),
        marks.iter().map(|it| format!("{it:.<9}")).collect(),
        plain.clone(),
    ];
    assert!(plain.starts_with("259 7 "));
    assert_solved(&texts, 1);
    let givens = format!("*-----------*\n{}*-----------*\n\n", rows(GRID, "", "."));
    let copied = format!("{givens}{givens}*----------------*\n{bands}*----------------*\n");
    assert_solved(&[copied.repeat(2), givens.repeat(2)], 2);
    assert_refused(&plain.replacen("259 ", "", 1), "row 1 should have 9 cells");
    assert_refused(&"12 13 14 15 16 17 18 19 23\n".repeat(9), "Sukaku");
}

#[test]
fn every_game_of_an_opensudoku_file_is_solved() {
    let zeros = GRID.replace('.', "0");
    let cell = |it: char| {
        if it == '0' {
            "9|0|1|".into()
        } else {
            format!("{it}|0|0|")
        }
    };
    let saved: String = zeros.chars().map(cell).collect();
    let game = format!("<game data=\"{zeros}\" />");
    let texts = [
        format!("<opensudoku>\n{game}\n</opensudoku>"),
        format!(
            "<?xml version=\"1.0\"?>\n<opensudoku><name>#1</name><!-- {game} -->{game}</opensudoku>\n"
        ),
        format!(
            "<opensudoku version='2'><folder><game\ndata='version: 3&#10;{saved}'/></folder></opensudoku>"
        ),
    ];
    assert_solved(&texts, 1);
    assert_solved(
        &[format!("<opensudoku>{}</opensudoku>", game.repeat(900))],
        900,
    );
    let spoilt = run(
        "solve sudoku",
        format!("<opensudoku>\n<game data='1'/>\n{game}\n<ga"),
    );
    assert_eq!(spoilt.lines(), ["error", &solution_of_grid(), "error"]);
    for cause in ["line 2: the game's data", "line 4: the XML is damaged"] {
        assert!(spoilt.err.contains(cause), "{}", spoilt.err);
    }
}

#[test]
fn a_table_is_read_by_its_header() {
    let solution = solution_of_grid();
    let table = format!("id,puzzle,solution\n1,{GRID},{solution}\nNo #2,\"{GRID}\",\n");
    let texts = [
        format!("sep=,\n{table}"),
        format!("```csv\n{table}```\n"),
        format!("Export\nMarch 2024\n\n{}", table.replace(',', ";")),
        format!("| # | Puzzle |\n|---|---|\n| 1 | `{GRID}` |\n| 2 | {GRID} |\n"),
        format!("sep=,\nquizzes\n{GRID}\n{GRID}\n"),
        format!("puzzle,grid,note\n1,{GRID},first\n2,{GRID},\n"),
        format!("id,grid,note\n1,{GRID},\"two\nlines\"\n2,{GRID},\n"),
        format!("id,clues,answer\n1,{GRID},{solution}\n2,{GRID},{solution}\n"),
        format!("Sudoku, easy\n{}\nPuzzle #2: {GRID}\n", rows(GRID, ",", "")),
    ];
    assert_solved(&texts, 2);
}

#[test]
fn nothing_beside_a_puzzle_is_taken_in_its_place() {
    assert_refused(
        &format!("id,puzzle,solution\n1,,{SOLUTION}"),
        "nothing in the column \"puzzle\"",
    );
    let opened = run("replay sudoku", format!("id,puzzle\n1,{PUZZLE}\n2,\n"));
    assert_eq!(opened.lines(), ["Unfinished", "error"]);
    assert_refused(&format!("{},{SOLUTION}", &PUZZLE[1..]), "this has 80");
    assert_refused(&format!("{PUZZLE} {GRID}"), "more than one puzzle");
    assert_refused(
        &format!("puzzle,grid\n{PUZZLE},{GRID}"),
        "\"puzzle\" or the one in \"grid\"",
    );
    assert_eq!(
        run("best sudoku", format!("{SOLUTION},{PUZZLE}")).lines(),
        ["1 6 8"]
    );
}

#[test]
fn a_format_that_is_not_read_is_named_once() {
    for (text, format) in [
        ("PK\x03\x04\n\nxl/workbook.xml\nmore", "XLSX"),
        ("%PDF-1.4\n1 0 obj\n", "PDF"),
        ("<!DOCTYPE html>\n<p>\n", "HTML"),
        ("<?xml version=\"1.0\"?>\n<puzzles/>\n", "XML"),
        ("<!DOCTYPE ksudoku>\n<ksudoku/>\n", "KSudoku"),
        ("{\n\"version\": \"http://ipuz.org/v2\",\n}\n", "ipuz"),
        ("{\"rows\": [[0, 7]]}", "JSON"),
        ("3x3:a7b8a3_1b6c1c8c3_6a2b3_8b2b5", "Tatham"),
        ("https://f-puzzles.com/?load=N4Ig", "f-puzzles"),
        ("SumoCueV1=15J0+0J0=14J0+2J0", "SumoCue"),
        (&"12.456789".repeat(81), "Sukaku"),
        ("[Event \"?\"]", "PGN"),
    ] {
        assert_refused(text, format);
    }
}

#[test]
fn a_sheet_has_the_dealt_puzzles_and_on_a_later_page_their_solutions() {
    let (home, deal) = (Home::new(), "deal sudoku --count 5 --seed 1");
    let path = home.0.path().join("sheet.pdf");
    let dealt = home.run(&format!("{deal} --sheet {}", path.display()), "");
    assert_eq!(dealt.out, home.run(deal, "").out);
    let pdf = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    let digits = |page: &str| -> String {
        let shown = page
            .lines()
            .filter_map(|line| line.strip_prefix('(')?.strip_suffix(") Tj"));
        shown.filter(|text| text.len() == 1).collect()
    };
    let pages: Vec<_> = pdf.split("endstream").map(digits).collect();
    let givens = |puzzles: &[&str]| puzzles.concat().replace(['.', '0'], "");
    let solutions = home.run("solve sudoku", &dealt.out).lines().concat();
    let puzzles = dealt.lines();
    assert_eq!(
        pages,
        [
            givens(&puzzles[..4]),
            givens(&puzzles[4..]),
            solutions,
            String::new()
        ]
    );
}

#[test]
fn a_sheet_that_cannot_be_made_is_refused_before_any_deal() {
    for (args, cause, status) in [
        (
            "sudoku --sheet no/such/folder.pdf",
            "cannot write no/such/folder.pdf",
            1,
        ),
        (
            "sudoku --sheet x.pdf --count 1001",
            "from 1 to 1000 puzzles",
            2,
        ),
        ("mastermind --sheet x.pdf", "has no sheet", 2),
    ] {
        let refused = run(&format!("deal {args}"), "");
        assert!(refused.err.contains(cause), "{refused:?}");
        assert_eq!((refused.out.as_str(), refused.status), ("", status));
    }
}
