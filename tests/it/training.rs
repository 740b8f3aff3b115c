//! `learn`, `drill`, `today` and `progress`, and the adaptive opponent.

use noughts::{Game, Position};
use serde_json::{Value, json};

use crate::support::{Home, run, share_of_points};

fn objects(text: &str) -> Vec<Value> {
    let lines = text.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn words(list: &Value) -> Vec<&str> {
    let items = list.as_array().unwrap().iter();
    items.map(|it| it.as_str().unwrap()).collect()
}

#[track_caller]
fn assert_in_order(mut text: &str, parts: &[&str]) {
    for part in parts {
        let found = text.split_once(part);
        text = found.unwrap_or_else(|| panic!("{part} in {text}")).1;
    }
}

#[test]
fn a_lesson_is_taken_at_the_prompt_and_then_listed_as_done() {
    let home = Home::new();
    let typed = "6\n2\n4\n9\nhelp\nhint\n6\n3\n6\n7\n1\n";
    let lesson = home.run("learn fork --terminal", typed);
    let said = [
        "Fork  ·  Tic-tac-toe  ·  Step 1 of 4",
        "O plays 3.",
        "Well done!",
        "Step 2 of 4",
        "Other commands: hint, skip, quit.",
        "To play it, type 6.",
        "You have finished this lesson.",
        "noughts drill tictactoe --idea fork",
    ];
    assert_in_order(&lesson.out, &said);
    assert_eq!((lesson.status, &*lesson.err), (0, ""));
    let list = home.run("learn --terminal", "");
    let done = Vec::from_iter(list.out.lines().filter(|line| line.ends_with("(done)")));
    assert!(
        done.len() == 1 && done[0].starts_with("tictactoe-fork "),
        "{done:?}"
    );
}

#[test]
fn drills_as_json_repeat_with_a_seed_and_a_fork_is_where_its_idea_says() {
    let args = "drill connect4 --idea fork --count 20 --seed 1 --json";
    let drills = objects(&run(args, "").out);
    assert!(drills.len() == 20 && drills == objects(&run(args, "").out));
    let game: Game = "connect4".parse().unwrap();
    for drill in drills {
        let mut ideas = drill["ideas"].as_array().unwrap().iter();
        let fork = ideas.find(|it| it["name"] == "fork").unwrap();
        let played = &words(&drill["solution"])[..fork["ply"].as_u64().unwrap() as usize];
        let position = format!(
            "{} {}",
            drill["position"].as_str().unwrap(),
            played.join(" ")
        );
        let position = Position::parse(game, &position).unwrap();
        for reply in position.legal_moves() {
            let next = position.play(&reply).unwrap();
            let wins = |cell: &&str| {
                let column = (cell.as_bytes()[0] - b'a' + 1).to_string();
                next.play(&column).is_ok_and(|it| it.outcome().is_some())
            };
            assert!(words(&fork["cells"]).iter().any(wins), "{drill}");
        }
        assert!(drill["rating"].is_u64());
    }
}

#[test]
fn drills_are_played_at_the_prompt_and_rated() {
    let (home, args) = (Home::new(), "drill othello --count 2 --seed 3");
    let drills = objects(&home.run(&format!("{args} --json"), "").out);
    let own =
        |drill: &Value| Vec::from_iter(words(&drill["solution"]).into_iter().step_by(2)).join("\n");
    let trap = words(&drills[1]["trap"])[0];
    let played = home.run(
        args,
        format!("{}\n{trap}\n{}\n", own(&drills[0]), own(&drills[1])),
    );
    let said = [
        "Drill 1",
        "Well done!",
        "(+",
        "Drill 2",
        "Not quite.",
        "Well done!",
        "(-",
    ];
    assert_in_order(&played.out, &said);
    let progress = &objects(&home.run("progress --json", "").out)[0];
    assert!(progress["games"][0]["drill_rating"].is_i64(), "{progress}");
    assert!(
        home.run("progress", "")
            .out
            .contains("missed once (noughts drill othello --idea ")
    );
}

#[test]
fn a_variant_has_drills_too() {
    let run = run(
        "drill tictactoe --board 4x4 --line 3 --count 2 --seed 1 --json",
        "",
    );
    let drills = objects(&run.out);
    assert_eq!(drills.len(), 2, "{run:?}");
    let position = format!("{}\n", drills[0]["position"].as_str().unwrap());
    let solved = crate::support::run("solve tictactoe --board 4x4 --line 3", position).out;
    assert_eq!(
        solved.split_whitespace().nth(1),
        drills[0]["solution"][0].as_str()
    );
}

#[test]
fn what_does_not_exist_is_bad_usage_and_says_what_does() {
    for (args, cause) in [
        (
            "learn castling --terminal",
            "`noughts learn --terminal` lists them",
        ),
        ("drill sudoku", "has lessons but no drills"),
        ("drill othello --idea fork", "ideas: corner, "),
        (
            "play sudoku --terminal --level adaptive",
            "no adaptive opponent",
        ),
        (
            "simulate mastermind --games 1 --first adaptive",
            "no adaptive opponent",
        ),
    ] {
        let run = run(args, "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn the_adaptive_opponent_takes_about_half_the_points_and_a_simulation_stores_nothing() {
    for level in ["random", "easy", "medium"] {
        for game in ["tictactoe", "connect4"] {
            let share = share_of_points(game, "adaptive", level, 20);
            assert!((0.4..=0.6).contains(&share), "{game}, {level}: {share}");
        }
    }
    let home = Home::new();
    home.run("simulate tictactoe --games 2 --level adaptive", "");
    assert_eq!(std::fs::read_dir(home.0.path()).unwrap().count(), 0);
}

#[test]
fn a_game_against_the_adaptive_opponent_moves_the_rating_and_keeps_its_strength() {
    let home = Home::new();
    let played = home.run(
        "play connect4 --terminal --level adaptive",
        "4\nresign\nn\n",
    );
    assert_in_order(
        &played.out,
        &["Yellow (computer, Adaptive)", "Your rating: ", "(-"],
    );
    let history = &objects(&home.run("history --json", "").out)[0];
    assert_eq!(history["games"][0]["seats"], json!(["human", "adaptive"]));
    assert_eq!(history["statistics"][0]["level"], "adaptive");
    let export = home.run("history --export 1", "").out;
    assert!(export.contains("Computer, Adaptive") && run("replay connect4", export).status == 0);
    assert!(home.run("progress", "").out.contains("after 1 game"));
}

#[test]
fn today_has_a_drill_and_a_sudoku_and_solving_one_starts_a_streak() {
    let home = Home::new();
    assert_in_order(
        &home.run("today", "").out,
        &["today drill", "today sudoku", "Streak: 0 days"],
    );
    assert!(
        home.run("today sudoku --terminal", "")
            .out
            .starts_with("Sudoku: Medium")
    );
    // Each run learns one more move from the hints.
    let mut known = String::new();
    while !home.run("today", "").out.contains("Streak: 1 day") {
        let out = home
            .run("today drill --terminal", format!("{known}hint\nhint\n"))
            .out;
        if let Some((_, rest)) = out.rsplit_once("To play it, type ") {
            known += &format!("{}\n", rest.split_once('.').unwrap().0);
        }
        assert!(known.lines().count() < 6 && !known.is_empty(), "{out}");
    }
}
