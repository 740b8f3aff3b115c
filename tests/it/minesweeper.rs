//! Minesweeper on the command line and at the prompt.

use crate::support::{Home, converse, run};

#[test]
fn each_level_deals_its_size_and_needs_no_guess() {
    for (level, width, height, mines) in [
        ("easy", 9, 9, 10),
        ("medium", 16, 16, 40),
        ("hard", 24, 16, 70),
        ("expert", 30, 16, 99),
    ] {
        let dealt = run(
            &format!("deal minesweeper --level {level} --count 3 --seed 1"),
            "",
        );
        for field in dealt.lines() {
            assert!(field.split('/').map(str::len).eq(vec![width; height]));
            assert_eq!(
                (field.matches('*').count(), field.matches('o').count()),
                (mines, 1)
            );
        }
        assert_eq!(run("solve mines", &dealt.out).lines(), ["logical"; 3]);
    }
}

#[test]
fn solve_tells_logic_from_a_guess_and_names_a_bad_line() {
    let run = run("solve minesweeper", "o./../*.\n../*.\no.../..../*..*\n");
    assert_eq!(
        (run.lines(), run.status),
        (vec!["guess", "error", "logical"], 1)
    );
    assert!(
        run.err.contains("line 2: the field has no first cell"),
        "{}",
        run.err
    );
}

#[test]
fn the_solver_loses_only_classic_fields() {
    let simulate = "simulate minesweeper --level expert --games 10 --seed 1";
    assert_eq!(run(simulate, "").out, "won 10 lost 0\n");
    let classic = run(&format!("{simulate} --classic"), "").out;
    assert!(
        classic.starts_with("won ") && !classic.ends_with(" 0\n"),
        "{classic}"
    );
}

#[test]
fn the_first_cell_at_the_prompt_opens_an_area() {
    let run = run("play minesweeper --terminal --seed 1", "flag 1 1\n1 1\n");
    for text in ["Open a cell first", " 1 (·)", "10 mines left"] {
        assert!(run.out.contains(text), "{text} in {}", run.out);
    }
}

#[test]
fn a_loss_at_the_prompt_shows_the_mines_the_wrong_flag_and_a_safe_cell() {
    let run = run(
        "play mines --terminal --moves o..../...../.*.*.",
        "flag 3 1\n2 1\n",
    );
    for text in [
        " 3 !F!!*! +  *  #",
        "Provably safe: row 3, column 3",
        "\nLost",
    ] {
        assert!(run.out.contains(text), "{text} in {}", run.out);
    }
}

#[test]
fn a_custom_size_is_played_or_refused() {
    let refused = run("play mines --terminal --moves 5x5:17", "");
    assert!(refused.err.contains("too many mines"), "{}", refused.err);
    assert_eq!(refused.status, 1);
    let played = run("play mines --terminal --moves 12x6:20", "6 12\n");
    assert!(
        played.out.contains("(·)\n    20 mines left"),
        "{}",
        played.out
    );
}

#[test]
fn a_hint_at_the_prompt_marks_its_numbers_or_lists_the_chances() {
    let proved = run("play mines --terminal --moves o.../..../*..*", "hint\n");
    assert!(proved.out.contains(" 2 [1][1] 1  1"), "{}", proved.out);
    let tossed = run("play mines --terminal --moves o./../*.", "hint\n");
    assert!(
        tossed.out.contains("\n   50%: 3 1, 3 2\n"),
        "{}",
        tossed.out
    );
}

#[test]
fn a_custom_field_is_sized_at_the_prompt() {
    let home = Home::new();
    let played = home.run("play mines --terminal --mode custom", "5x5:1\n");
    assert!(played.out.contains("5 × 5, 1 mine\n"), "{}", played.out);
    assert_eq!(home.run("play mines --terminal --mode odd", "").status, 2);
}

#[test]
fn a_field_may_have_a_line_for_each_row() {
    let home = Home::new();
    let path = home.0.path().join("field.txt");
    for (text, answers) in [
        ("o.\n..\n*.", "guess"),
        (
            "*.\r\n..\r\no.\r\n\r\no...\r\n....\r\n*..*\r\n",
            "guess logical",
        ),
        ("Monday\n```\no .\n. .\n* .\n```\no./../*.\n", "guess guess"),
        ("3 2\no,.\n.,.\n*,.\n", "guess"),
        ("o.\n\n..\n\n*.\n", "guess"),
        ("# a\no.\n..\n*.\n# b\no.\n..\n*.\n", "guess guess"),
        ("o.*\n*.o\n", "logical logical"),
        ("id,field\n7,o./../*.\n", "guess"),
        ("o.\n.x\n*.\n\no.\n..\n*.\no.\n..\n.*\n", "error error"),
        ("o.#\n..#\n", "error"),
        ("o,,*\n.,,.\n", "error"),
    ] {
        std::fs::write(&path, text).unwrap();
        let from_file = home.run_args(&["solve", "mines", path.to_str().unwrap()], "");
        assert_eq!(from_file.lines().join(" "), answers, "{text}");
        assert_eq!(run("solve mines", text).out, from_file.out, "{text}");
    }
}

#[test]
fn each_field_is_answered_before_the_next_is_sent() {
    let talk = [
        ("o.*\n", "logical"),
        ("o.\n..\n*.\n\n", "guess"),
        ("hello\n", "error"),
        ("o./../*.\n", "guess"),
    ];
    converse("minesweeper", &talk);
}
