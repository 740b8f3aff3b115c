//! Languages on the command line and on a server.

use std::io::{Read, Write};

use serde_json::{Value, json};

use crate::support::{Home, run};
use crate::wire::{Server, connect, describe};

const GAME: &str = "0 3 1 4 2";

fn is_english(text: &str) -> bool {
    ["wins", "the ", " is ", " was "]
        .iter()
        .any(|it| text.contains(it))
}

#[test]
fn the_flag_goes_before_or_after_the_command_and_takes_a_locale() {
    let german = run("--language de replay tictactoe", GAME).out;
    assert_eq!(german, "X gewinnt\n");
    assert_eq!(
        run("replay tictactoe --language de_AT.UTF-8", GAME).out,
        german
    );
}

#[test]
fn a_language_that_we_lack_is_refused_with_those_that_we_have() {
    let refused = run("replay tictactoe --language tlh", GAME);
    assert_eq!(refused.status, 2);
    assert!(refused.err.contains("en, de, es, fr, ja, pt-BR, ru, zh-CN"));
}

#[test]
fn a_script_gets_english_whatever_the_system_and_the_setting_say() {
    let home = Home::new();
    let settings = json!({ "version": 1, "language": "ja" }).to_string();
    std::fs::write(home.0.path().join("settings.json"), settings).unwrap();
    let mut command = home.command(&["replay", "tictactoe"]);
    command.envs(["LANG", "LANGUAGE", "LC_ALL"].map(|name| (name, "de_DE.UTF-8")));
    let mut command = assert_cmd::Command::from_std(command);
    command.write_stdin(GAME).assert().stdout("X wins\n");
}

#[test]
fn json_changes_only_in_its_reasons() {
    let review = |flag| -> Value {
        serde_json::from_str(&run(&format!("review tictactoe --json {flag}"), GAME).out).unwrap()
    };
    let (mut english, mut russian) = (review(""), review("--language ru"));
    let reasons = [&mut english, &mut russian].map(|review| {
        let moves = review["moves"].as_array_mut().unwrap().iter_mut();
        Value::from_iter(moves.map(|mv| mv["reason"].take())).to_string()
    });
    assert_eq!(english, russian);
    assert_eq!(reasons.map(|it| is_english(&it)), [true, false]);
}

#[test]
fn a_game_played_in_any_language_is_stored_and_exported_in_english() {
    for tag in ["de", "es", "fr", "ja", "pt-BR", "ru", "zh-CN"] {
        let home = Home::new();
        let play = format!("play --terminal --first human --second human --language {tag}");
        let played = home.run(&play, GAME.replace(' ', "\n") + "\nreview\n");
        assert!(played.status == 0 && !is_english(&played.out), "{played:?}");
        let speak = |args| home.run(&format!("{args} --language {tag}"), "").out;
        assert!(!is_english(&speak("history")));
        assert!(speak("history --json").contains(r#""result":"X wins""#));
        assert_eq!(
            speak("history --export 1"),
            home.run("history --export 1", "").out
        );
    }
}

#[test]
fn each_player_in_a_room_reads_their_own_language() {
    let server = Server::start("");
    let mut x = server.greet('a', json!({ "create": "tictactoe", "language": "de" }));
    x.until(|_| true);
    let mut o = server.enter('b');
    assert_eq!(describe(&o.play("0")), "illegal: It is not your turn.");
    for (ply, mv) in GAME.split(' ').enumerate() {
        let player = if ply % 2 == 0 { &mut x } else { &mut o };
        player.until(|state| state["step"] == ply);
        player.play(mv);
    }
    let results =
        [&mut x, &mut o].map(|it| it.until(|it| it["step"] == 5)["shown"]["result"].clone());
    assert_eq!(results, ["X gewinnt", "X wins"]);
    assert!(!is_english(&describe(&x.play("5"))));
}

#[test]
fn the_pages_follow_the_browser() {
    let server = Server::start("");
    let get = |path: &str, accepted: &str| {
        let mut stream = connect(&server.address);
        let headers = format!("host: here\r\naccept-language: {accepted}\r\nconnection: close");
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    };
    assert!(get("/", "it, ja;q=0.8").contains(r#"<html lang="ja">"#));
    assert!(get("/", "it").contains(r#"<html lang="en">"#));
    for path in ["/", "/guest/messages.js", "/guest/games.js", "/nothing"] {
        let [english, chinese] = ["en", "zh"].map(|tag| get(path, tag));
        let has_han = |page: &str| page.contains(|it| ('一'..='鿿').contains(&it));
        assert!(has_han(&chinese) && !has_han(&english), "{path}");
        assert!(chinese.contains("vary: accept-language"));
    }
}
