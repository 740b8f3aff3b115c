//! The game at the prompt.

use crate::support::{Home, run};

const TWO_PEOPLE: &str = "play --terminal --first human --second human";

#[test]
fn two_people_play_by_row_and_column() {
    let run = run(TWO_PEOPLE, "2 2\n1 1\n1 3\n3 1\n2 2\n2,3\n2 1\nn\n");
    insta::assert_snapshot!(run.out);
    assert!(run.lines().contains(&"O wins"));
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

#[test]
fn each_bad_line_gets_one_message_and_a_new_prompt() {
    let long = "4".repeat(70_000);
    let input = [b"a\n\n9\n\xff\xfe\n\x1b[2J\n", long.as_bytes(), b"\n"].concat();
    let run = run(TWO_PEOPLE, input);
    let messages: Vec<_> = run.out.split("X to move: \n").skip(1).collect();
    let causes = [
        "\"a\" is not a move",
        "empty",
        "out of range",
        "UTF-8",
        "\\u{1b}",
        "longer than",
    ];
    assert_eq!(messages.len(), causes.len() + 1);
    for (message, cause) in messages.iter().zip(causes) {
        assert!(
            message.contains(cause) && message.lines().count() == 1,
            "{message}"
        );
    }
    assert_eq!(run.status, 0);
}

#[test]
fn the_computer_is_x_and_moves_first() {
    let run = run("play --terminal --seed 1", "");
    assert!(
        run.out.contains("X (computer, Random) against O (you)"),
        "{}",
        run.out
    );
    assert!(
        run.out.contains("X plays ") && run.out.ends_with("O to move: \n"),
        "{}",
        run.out
    );
}

#[test]
fn another_game_is_offered_and_the_score_runs_on() {
    let run = run(
        TWO_PEOPLE,
        "0\n3\n1\n4\n2\nperhaps\nY\n0\n4\n8\n1\n7\n6\n2\n5\n3\n",
    );
    for line in [
        "X wins",
        "Please type y or n.",
        "Draw",
        "Score: X 1, O 0, drawn 1",
    ] {
        assert!(run.lines().contains(&line), "{line} in {}", run.out);
    }
}

#[test]
fn an_illegal_starting_position_is_refused() {
    let run = run("play --terminal --moves 44", "");
    assert!(run.err.contains("move 2: cell 4 is taken"), "{}", run.err);
    assert_eq!(run.status, 1);
}

#[test]
fn a_player_can_resign_to_the_computer_alone() {
    let resigned = run("play --terminal --first human", "4\nresign\n").out;
    assert!(resigned.contains("O wins by resignation\nScore: X 0, O 1, drawn 0\n"));
    assert!(
        run(TWO_PEOPLE, "resign\n")
            .out
            .contains("only against the computer")
    );
}

#[test]
fn a_minefields_mode_is_always_named() {
    let home = Home::new();
    let usual = home.run("play minesweeper --terminal", "");
    assert_eq!(usual.lines()[0], "Minesweeper: Easy, No guessing");
    for args in ["--classic", "--level easy"] {
        let run = home.run(&format!("play minesweeper --terminal {args}"), "");
        assert_eq!(run.lines()[0], "Minesweeper: Easy, Classic");
    }
    let after_own_field = home.run("play minesweeper --terminal --moves o*.", "1 3\ny\n");
    assert!(
        after_own_field
            .lines()
            .contains(&"Minesweeper: Easy, Classic")
    );
}

#[test]
fn people_who_take_turns_are_named_with_their_sides() {
    let home = Home::new();
    let settings = r#"{"version":1,"players":["Host","\u001bGuest"],"take_turns":true}"#;
    std::fs::write(home.0.path().join("settings.json"), settings).unwrap();
    let out = home
        .run(TWO_PEOPLE, "0\n3\n1\n4\n2\ny\n0\n3\n1\n4\n8\n5\n")
        .out;
    assert!(out.contains("Guest) against O (Host)\n") && !out.contains('\x1b'));
    assert!(out.contains("Guest) 0, O (Host) 2, drawn 0\n"), "{out}");
}
