//! Autosave, resuming and the history, with real processes and files.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::Home;

const TWO_PEOPLE: &str = "play --terminal --first human --second human";
const RESUME: &str = "play --resume --terminal";

fn start(home: &Home, args: &str) -> Child {
    let mut command = home.command(&args.split(' ').collect::<Vec<_>>());
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    piped.spawn().unwrap()
}

/// Types lines, and waits for that many prompts.
fn type_and_await(child: &mut Child, lines: &str, prompts: usize) {
    child
        .stdin
        .as_ref()
        .unwrap()
        .write_all(lines.as_bytes())
        .unwrap();
    let output = BufReader::new(child.stdout.as_mut().unwrap()).split(b':');
    let asked = output.filter(|text| text.as_ref().unwrap().ends_with(b"to move"));
    assert_eq!(asked.take(prompts).count(), prompts);
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

/// The moves of the game that `--resume` comes back to, which must raise no warning.
fn resumed(home: &Home, game: &str) -> String {
    let run = home.run(&format!("{RESUME} {game}"), "export\n");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    let moves = run.out.lines().find(|line| line.ends_with(" *"));
    moves.unwrap().into()
}

#[test]
fn a_killed_game_comes_back_at_its_last_move() {
    let home = Home::new();
    let mut child = start(&home, TWO_PEOPLE);
    type_and_await(&mut child, "4\n0\n8\n2\nundo\n", 6);
    kill(child);
    assert_eq!(resumed(&home, ""), "1. 4 0 2. 8 *");
    assert!(
        home.run(RESUME, "redo\nexport\n")
            .out
            .contains("1. 4 0 2. 8 2 *")
    );
}

#[test]
fn a_kill_in_the_middle_of_saving_leaves_a_whole_game() {
    let home = Home::new();
    home.run(TWO_PEOPLE, "4\n0\n");
    for prompts in 2..14 {
        let mut child = start(&home, RESUME);
        // The program goes on saving as fast as it can while the kill is on its way.
        type_and_await(&mut child, &"undo\nredo\n".repeat(300), prompts);
        kill(child);
        assert!(["1. 4 *", "1. 4 0 *"].contains(&resumed(&home, "").as_str()));
        home.run(RESUME, "redo\n");
    }
}

#[test]
fn another_kind_of_game_keeps_the_unfinished_one() {
    let home = Home::new();
    home.run(TWO_PEOPLE, "4\n");
    home.run(&format!("{TWO_PEOPLE} othello"), "f5\n");
    assert_eq!(resumed(&home, ""), "1. f5 *");
    assert_eq!(resumed(&home, "tictactoe"), "1. 4 *");
}

#[test]
fn two_running_copies_lose_nothing_of_each_others() {
    let home = Home::new();
    let mut first = start(&home, TWO_PEOPLE);
    type_and_await(&mut first, "0\n3\n", 3);
    home.run(RESUME, "1\n4\n2\nn\n");
    home.run(TWO_PEOPLE, "0\n3\n1\n4\n8\n5\nn\n");
    kill(first);
    assert_eq!(resumed(&home, ""), "1. 0 3 *");
    let history: Value = serde_json::from_str(&home.run("history --json", "").out).unwrap();
    let games = history["games"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(games.iter().map(|it| &it["result"])),
        ["O wins", "X wins"]
    );
    assert_eq!(games[1]["moves"], json!(["0", "3", "1", "4", "2"]));
    assert_eq!(games[1]["game"], "tictactoe");
}

#[test]
fn a_damaged_save_is_kept_and_reported_and_play_goes_on() {
    let home = Home::new();
    let path = home.0.path().join("unfinished/00000000000000a1.json");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "{\"version\":1,").unwrap();
    let run = home.run(RESUME, "");
    assert!(
        run.err.contains("00000000000000a1.json is damaged"),
        "{}",
        run.err
    );
    assert!(run.out.contains("O to move") && run.status == 0);
    assert_eq!(fs::read_to_string(path).unwrap(), "{\"version\":1,");
}

#[test]
fn a_disk_that_takes_nothing_gives_one_warning() {
    let home = Home::new();
    for blocked in ["unfinished", "history"] {
        fs::write(home.0.path().join(blocked), "").unwrap();
    }
    let run = home.run(TWO_PEOPLE, "0\n3\n1\n4\n2\ny\n4\n");
    assert!(run.lines().contains(&"X wins") && run.status == 0);
    assert_eq!(run.err.lines().count(), 1, "{}", run.err);
    assert!(run.err.contains("cannot be saved"), "{}", run.err);
}

#[test]
fn starting_a_game_does_not_read_the_history() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("history")).unwrap();
    fs::write(home.0.path().join("history/00000000000000b2.json"), "").unwrap();
    assert_eq!(home.run(TWO_PEOPLE, "4\n").err, "");
    assert_eq!(home.run(RESUME, "0\n").err, "");
    assert!(home.run("history", "").err.contains("is damaged"));
}

#[test]
fn the_history_lists_games_and_statistics_and_opens_any_game() {
    let home = Home::new();
    let run = |args: &str| {
        let mut command = home.command(&args.split(' ').collect::<Vec<_>>());
        let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/home");
        command.env("NOUGHTS_HOME", samples);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let expected = "\
1  2026-02-02 10:02  Othello       You against Guest       Black wins by resignation
2  2026-02-01 10:02  Tic-tac-toe   Hard against You        X wins

Game         Level   Won  Drawn  Lost  Streak  Best streak  Best time
Tic-tac-toe  Hard      0      0     1       0            0
Othello      Friend    1      0     0       1            1
";
    assert_eq!(run("history"), expected);
    assert!(run("history --review 2").contains("The turning point was move 4"));
    let replayed = home.run("replay othello", run("history --export 1"));
    assert_eq!(replayed.out, "Black wins by resignation\n");
    assert_eq!(home.run("history --review 1", "").status, 1);
}

/// The moves of each unfinished game, the latest first.
fn unfinished(home: &Home) -> Value {
    let list: Value = serde_json::from_str(&home.run("unfinished --json", "").out).unwrap();
    let games = list["games"].as_array().unwrap();
    games.iter().map(|game| game["moves"].clone()).collect()
}

#[test]
fn earlier_games_wait_until_they_are_resumed_or_discarded() {
    let home = Home::new();
    assert_eq!(
        home.run("unfinished", "").out,
        "There is no unfinished game.\n"
    );
    for moves in ["0\n", "1\n2\n", "3\n"] {
        home.run(TWO_PEOPLE, moves);
    }
    let listed = home.run("unfinished", "");
    assert!(listed.lines()[1].ends_with("  Tic-tac-toe   X against O             2 moves"));
    home.run("unfinished --resume 3 --terminal", "8\n");
    assert_eq!(resumed(&home, ""), "1. 0 8 *");
    let discarded = home.run("unfinished --discard 1", "").out;
    assert_eq!(discarded, "Discarded: Tic-tac-toe, X against O, 2 moves.\n");
    assert_eq!(unfinished(&home), json!([["3"], ["1", "2"]]));
    assert!(home.run(RESUME, "").err.contains("lists earlier ones"));
    let refused = home.run("unfinished --discard 3", "");
    assert!(refused.status == 1 && refused.err.contains("(the list has 2)"));
}

#[test]
fn a_number_at_the_prompt_means_what_it_did_in_the_list() {
    let home = Home::new();
    for moves in ["0\n", "1\n", "2\n"] {
        home.run(TWO_PEOPLE, moves);
    }
    let typed = "unfinished\n4\ndiscard 2\ndiscard 2\nresume 3\n8\n";
    let run = home.run(TWO_PEOPLE, typed);
    assert!(run.lines().contains(&"That game is no longer here."));
    assert_eq!(unfinished(&home), json!([["0", "8"], ["4"], ["2"]]));
}

#[test]
fn a_game_cannot_be_discarded_while_another_copy_plays_it_but_can_once_it_is_left() {
    let home = Home::new();
    home.run(&format!("{TWO_PEOPLE} othello"), "f5\n");
    let mut child = start(&home, TWO_PEOPLE);
    type_and_await(&mut child, "4\n", 2);
    let refused = home.run("unfinished --discard 1", "");
    assert!(refused.status == 1 && refused.err.contains("open in another"));
    type_and_await(&mut child, "resume 2\nf6\n", 2);
    assert_eq!(home.run("unfinished --discard 2", "").status, 0);
    kill(child);
    assert_eq!(unfinished(&home), json!([["f5", "f6"]]));
}

#[test]
fn looking_back_leaves_the_game_and_its_export_whole() {
    let home = Home::new();
    let run = home.run(TWO_PEOPLE, "4\n0\n8\ngoto 1\nexport\n");
    assert!(run.lines().contains(&"1. 4 0 2. 8 *"), "{}", run.out);
    home.run(RESUME, "goto 1\n2\n");
    assert_eq!(unfinished(&home), json!([["4", "2"], ["4", "0", "8"]]));
}

#[test]
fn the_program_alone_opens_the_game_that_was_on_show() {
    let home = Home::new();
    home.run(TWO_PEOPLE, "4\n");
    let dealt = home.run("play sudoku --terminal", "code\n");
    assert_eq!(home.run("", "code\n").out, dealt.out);
}

#[test]
fn a_game_that_is_left_after_the_computers_first_move_is_resumed() {
    let home = Home::new();
    home.run("play --terminal --seed 1", "");
    assert_eq!(resumed(&home, "").split(' ').count(), 3);
}
