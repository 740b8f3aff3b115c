//! `explain sudoku`, and the level that needs its harder techniques.

use serde_json::{Value, json};

use crate::support::{Home, run};

fn master(seed: u32) -> String {
    run(&format!("deal sudoku --level master --seed {seed}"), "").out
}

fn objects(out: &str) -> Vec<Value> {
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn the_steps_in_json_lead_to_the_solution() {
    let puzzle = master(1);
    let solution = run("solve sudoku", &puzzle).out.into_bytes();
    let explained = run("explain sudoku --json", &puzzle);
    let [object] = &objects(&explained.out)[..] else {
        panic!("{explained:?}")
    };
    let candidates = |list: &Value| {
        let triples: Vec<[u8; 3]> = serde_json::from_value(list.clone()).unwrap();
        let place =
            |[row, column, digit]: [u8; 3]| (usize::from(row * 9 + column - 10), b'0' + digit);
        triples.into_iter().map(place)
    };
    let (mut grid, mut removals) = (puzzle.into_bytes(), 0);
    for step in object["steps"].as_array().unwrap() {
        assert_ne!(step["technique"].as_str().unwrap(), "trial");
        for (at, digit) in candidates(&step["removes"]) {
            assert_ne!(solution[at], digit);
            removals += 1;
        }
        for (at, digit) in candidates(&step["places"]) {
            assert_eq!(std::mem::replace(&mut grid[at], digit), b'.');
        }
    }
    assert!(removals > 0);
    assert_eq!((grid, explained.status), (solution, 0));
}

#[test]
fn without_json_each_step_is_a_numbered_line() {
    let solution = run("solve sudoku", master(1)).out;
    let (digit, rest) = solution.split_at(1);
    let step = format!(
        "  1. Hidden single: the only place for {digit} in the top left box is row 1, column 1."
    );
    assert_eq!(
        run("explain sudoku", format!(".{rest}{solution}")).lines(),
        ["Puzzle 1, in 1 step", &step, "", "Puzzle 2, in 0 steps"]
    );
}

#[test]
fn a_puzzle_without_just_one_solution_gets_an_error_in_its_place() {
    let explained = run("explain sudoku --json", format!("start\n{}", master(1)));
    let error = "line 1: this puzzle has several solutions, so it needs more givens";
    let answers = objects(&explained.out);
    assert_eq!(answers[0], json!({ "error": error }));
    assert!(answers[1]["steps"].is_array());
    assert_eq!(
        (explained.err, explained.status),
        (format!("noughts: {error}\n"), 1)
    );
}

#[test]
fn only_sudoku_is_explained() {
    let refused = run("explain othello", "");
    let error = "noughts: Othello is not explained step by step (explain takes: sudoku)\n";
    assert_eq!((refused.err.as_str(), refused.status), (error, 2));
}

#[test]
fn only_sudoku_has_the_level_master() {
    for args in [
        "deal minesweeper",
        "play mastermind --terminal",
        "play connect4 --terminal",
        "simulate othello --games 1",
    ] {
        let refused = run(&format!("{args} --level master"), "");
        let error = "has no level \"master\" (levels: random, easy, medium, hard, expert)\n";
        assert!(refused.err.ends_with(error), "{refused:?}");
        assert_eq!(refused.status, 2);
    }
    for args in [
        "play othello --terminal --first master",
        "simulate othello --games 1 --second master",
        "best othello --level master",
    ] {
        assert_eq!(run(args, "").status, 2, "{args}");
    }
}

#[test]
fn a_master_puzzle_keeps_its_level_when_it_is_resumed_and_exported() {
    let home = Home::new();
    home.run(
        "play sudoku --terminal --level MASTER --seed 1",
        "fill\nquit\n",
    );
    let resumed = home.run("play --resume --terminal", "export\nquit\n");
    assert!(resumed.out.contains("Sudoku: Master"), "{resumed:?}");
    assert!(resumed.out.contains("[Level \"master\"]"), "{resumed:?}");
}

#[test]
fn a_seed_deals_what_it_did_in_the_first_release() {
    for (level, code) in [
        ("random", "S-NVHZQ-AWGF6-KWFEN-5BFZ2-EA2HA-X1"),
        ("easy", "S-FXG4J-8N35V-PE098-XEXXB-J98FF-AJ5"),
        ("medium", "S-3BMS1-PGVXC-4GTH1-01RGP-HE1ZP-3"),
        ("hard", "S-1W89F-1QEF5-EWMRW-D6AVD-4XE66-E"),
        ("expert", "S-9QWKK-YRQPC-84AG3-R8351-XBPAM-6"),
    ] {
        let dealt = run(&format!("deal sudoku --level {level} --seed 5 --code"), "");
        assert_eq!(dealt.lines(), [code]);
    }
}
