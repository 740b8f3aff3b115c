//! What the first release stored opens whole, and what it printed is printed still.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::Home;

fn sample(name: &str) -> PathBuf {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/release-1");
    samples.join(name)
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|it| it.unwrap().path())
}

fn json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn old_home() -> Home {
    let home = Home::new();
    let copy = |from: PathBuf, to: &Path| fs::copy(&from, to.join(from.file_name().unwrap()));
    copy(sample("home/settings.json"), home.0.path()).unwrap();
    for name in ["unfinished", "history"] {
        let folder = home.0.path().join(name);
        fs::create_dir(&folder).unwrap();
        for file in files(&sample("home").join(name)) {
            copy(file, &folder).unwrap();
        }
    }
    home
}

/// `outputs.txt` has `$ ARGUMENTS < INPUT`, with `|` for each line ending, over what was printed:
/// standard output, and then standard error. Each command runs in a fresh copy of `home`.
/// The games with tags that `replay` is given are that release's exports.
#[test]
fn commands_print_what_they_did() {
    let outputs = fs::read_to_string(sample("outputs.txt")).unwrap();
    let cases: Vec<_> = outputs.split("\n$ ").skip(1).collect();
    assert!(cases.len() > 30);
    for case in cases {
        let (command, printed) = case.split_once('\n').unwrap();
        let (args, input) = command.split_once(" < ").unwrap_or((command, ""));
        // That release left a minefield's mode unsaid.
        let printed = printed.replace("Minesweeper: Easy\n", "Minesweeper: Easy, No guessing\n");
        let printed = printed.replace("games: tictactoe, ", "games: tictactoe, ultimate, gomoku, ");
        let run = old_home().run(args, input.replace('|', "\n"));
        let mut both = [run.out + &run.err, printed].map(|it| without_teaching(&it));
        if args.contains("othello") && args.contains("easy") {
            both.iter_mut().for_each(end_at_the_chosen_square);
        }
        assert_eq!(both[0], both[1], "{command}");
    }
}

/// Which square Othello's computer picks depends on its evaluation, which is free to improve.
fn end_at_the_chosen_square(lines: &mut Vec<String>) {
    let is_a_choice = |line: &String| line.len() == 2 || line.starts_with("White plays ");
    let last = lines.iter().position(is_a_choice).unwrap();
    lines.truncate(last + 1);
    let at = lines[last].trim_end_matches('.').len() - 2;
    let square = Vec::from_iter(lines[last].drain(at..at + 2));
    assert!(matches!(square[..], ['a'..='h', '1'..='8']));
}

/// Output without the coach's sentences, its ideas and its accuracy, which are free to improve.
fn without_teaching(output: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    // A hint draws the board first if its idea has cells, and puts those in brackets.
    let blocks = Vec::from_iter(output.split("\n\n").chain([""]));
    let is_a_hints = |pair: &&[&str]| pair[0].contains('[') && pair[1].starts_with("Hint: ");
    let blocks = blocks.windows(2).filter(|pair| !is_a_hints(pair));
    for line in blocks.flat_map(|pair| pair[0].lines()) {
        let last = lines.last().map_or("", String::as_str);
        let is_after_a_verdict = [" best  ", " blunder  "].iter().any(|it| last.contains(it));
        if line.starts_with("{\"accuracy\"") {
            let mut review: Value = serde_json::from_str(line).unwrap();
            review["accuracy"].take();
            for mv in review["moves"].as_array_mut().unwrap() {
                mv["reason"] = mv["reason"].is_string().into();
                let fields = mv.as_object_mut().unwrap();
                fields.retain(|name, _| name != "line" && name != "ideas");
            }
            lines.push(review.to_string());
        } else if last.starts_with("Find a better move") {
            lines.push("An answer".into());
        } else if line.starts_with("Hint: ") || line.starts_with("Accuracy: ") {
            lines.extend(line.split(' ').next().map(String::from));
        } else if !(is_after_a_verdict && line.starts_with("       ")) {
            lines.push(line.replace(" you played ", " X played "));
        }
    }
    lines
}

#[test]
fn an_unfinished_game_of_each_kind_is_saved_again_as_it_was() {
    let home = old_home();
    assert_eq!(files(&sample("home/unfinished")).count(), 7);
    for file in files(&sample("home/unfinished")) {
        let mut old = json(&file);
        let resume = format!("play {} --resume --terminal", old["game"].as_str().unwrap());
        assert_eq!(home.run(&resume, "undo\nredo\n").err, "");
        let mut new = json(
            &home
                .0
                .path()
                .join("unfinished")
                .join(file.file_name().unwrap()),
        );
        assert_ne!(old["saved"].take(), new["saved"].take());
        assert!(old["clock_ms"].take().as_u64() <= new["clock_ms"].take().as_u64());
        assert_eq!(old, new);
    }
}

#[test]
fn a_finished_game_of_each_kind_replays_to_its_result() {
    let home = old_home();
    let history: Value = serde_json::from_str(&home.run("history --json", "").out).unwrap();
    let games = history["games"].as_array().unwrap();
    assert_eq!(games.len(), 7);
    for (number, game) in (1..).zip(games) {
        let [kind, result] = ["game", "result"].map(|key| game[key].as_str().unwrap());
        let exported = home.run(&format!("history --export {number}"), "").out;
        assert_eq!(
            home.run(&format!("replay {kind}"), exported).lines(),
            [result]
        );
    }
}
