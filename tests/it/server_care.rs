//! A server that is left running: its clocks, its reviews, its figures and its database.

use std::{fs, thread};

use serde_json::{Value, json};

use crate::support::Home;
use crate::wire::{Client, PATIENCE, ROOM, Server};

fn body(response: &str) -> Value {
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
}

fn make_room(server: &Server, number: u32) -> Client {
    let hello = json!({ "create": "tictactoe" });
    Client::greet(&server.address, &format!("{number:020}"), 'c', hello)
}

#[test]
fn a_clock_that_runs_out_loses_the_game_for_good() {
    let server = Server::start("");
    let mut first = server.greet('a', json!({ "create": "tictactoe", "clock": "0.01+0" }));
    first.until(|_| true);
    let _second = server.enter('b');
    first.play("4");
    let state = first.until(|state| !state["shown"]["outcome"].is_null());
    assert_eq!(state["clock"]["out_of_time"], "second");
    let state = server.crash_and_restart().enter('b').state;
    assert_eq!(state["shown"]["result"], "X wins on time");
}

#[test]
fn a_game_is_reviewed_once_it_is_over_and_only_once_and_outlasts_a_rematch() {
    let (server, path) = (Server::start(""), format!("/r/{ROOM}/games/1/review"));
    let [mut x, mut o] = server.game("tictactoe", "0 8 6 3 2 1");
    assert!(server.get(&path).starts_with("HTTP/1.1 409"));
    x.play("4");
    x.deal("offer", "rematch");
    o.deal("accept", "rematch");
    let waits = (0..1000).map(|_| {
        thread::sleep(PATIENCE / 1000);
        body(&server.get(&path))
    });
    let review = waits.into_iter().find(|it| it["moves"].is_array()).unwrap();
    assert_eq!(review["moves"][1]["mark"], "blunder");
    assert_ne!(review["moves"][1]["marks"], json!([]));
    assert_eq!(body(&server.get(&path)), review);
    assert!(
        server
            .get("/metrics")
            .contains("\nnoughts_reviews_total 1\n")
    );
    let replay = body(&server.get(&format!("/r/{ROOM}/games/1")));
    assert!(
        replay["file"]
            .as_str()
            .unwrap()
            .contains("[Result \"1-0\"]")
    );
}

#[test]
fn a_flood_of_empty_rooms_pushes_out_only_rooms_that_never_started() {
    let server = Server::start("--max-rooms 3");
    drop(server.game("tictactoe", "4"));
    for number in 0..20 {
        make_room(&server, number).until(|_| true);
    }
    assert_eq!(server.enter('a').state["record"]["moves"], json!(["4"]));
    assert_eq!(body(&server.get("/health"))["rooms"], 3);
    assert!(
        server
            .get("/metrics")
            .contains("\nnoughts_rooms_dropped_total 18\n")
    );
}

#[test]
fn a_server_that_is_full_of_games_says_so() {
    let server = Server::start("--max-rooms 1");
    let _players = server.game("tictactoe", "4");
    assert!(make_room(&server, 1).refusal().starts_with("full"));
    let health = server.get("/health");
    assert!(health.starts_with("HTTP/1.1 503") && body(&health)["status"] == "full");
    assert!(
        server
            .get("/metrics")
            .contains("noughts_refusals_total{code=\"full\"} 1")
    );
}

#[test]
fn rooms_are_listed_checked_and_backed_up_while_it_runs_and_pruned_once_it_has_stopped() {
    let server = Server::start("");
    drop(server.game("othello", "f5 d6"));
    make_room(&server, 1).until(|_| true);
    let listed = server.home.run("rooms list --json", "").out;
    assert!(listed.contains(r#""stage":"playing","moves":2"#) && listed.contains("unstarted"));
    assert_eq!(server.home.run("rooms check", "").err, "");
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.redb").display().to_string();
    server.home.run(&format!("rooms backup {copy}"), "");
    let restored = Server::start(&format!("--database {copy}"));
    assert_eq!(
        restored.enter('a').state["record"]["moves"],
        json!(["f5", "d6"])
    );

    let Server { process, home, .. } = server;
    drop(process);
    home.run("rooms prune --idle 0", "");
    let left = home.run("rooms list", "").out;
    assert!(
        left.lines().count() == 1 && left.starts_with(ROOM),
        "{left}"
    );
}

#[test]
fn a_zeroed_page_is_reported_or_harmless_and_the_file_is_kept() {
    let whole = fs::read("tests/samples/release-1/server.redb").unwrap();
    let (home, folder) = (Home::new(), tempfile::tempdir().unwrap());
    let path = folder.path().join("server.redb");
    let used = whole
        .chunks(4096)
        .enumerate()
        .filter(|(_, page)| page.iter().any(|&it| it != 0));
    let mut reports = 0;
    for (page, _) in used {
        let mut damaged = whole.clone();
        damaged[4096 * page..][..4096].fill(0);
        fs::write(&path, &damaged).unwrap();
        let said = home.run(&format!("rooms check --database {}", path.display()), "");
        assert!(!said.err.contains("panicked"), "page {page}: {}", said.err);
        assert_eq!(said.err.is_empty(), !said.out.is_empty(), "page {page}");
        reports += usize::from(said.err.contains("server.redb"));
        assert!(
            said.err.is_empty() || fs::read(&path).unwrap() == damaged,
            "page {page}"
        );
    }
    assert!(reports > 0);
}

#[test]
fn the_pages_stay_under_150_kilobytes() {
    let files = fs::read_dir("assets/guest").unwrap().map(|it| it.unwrap());
    let sent = files.filter(|it| !it.file_name().to_string_lossy().ends_with(".d.ts"));
    let own: u64 = sent.map(|it| it.metadata().unwrap().len()).sum();
    let messages = Server::start("").get("/guest/messages.js").len() as u64;
    assert!(own + messages < 150_000, "{own} and {messages}");
}
