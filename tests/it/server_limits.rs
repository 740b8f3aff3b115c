//! A real server, given bad messages and taken past its limits.

use std::io::Write;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::wire::{Client, PATIENCE, ROOM, Server, connect, describe};

const OTHER_ROOM: &str = "kjhgfedcba9876543210";

#[test]
fn a_malformed_request_is_refused_and_the_game_goes_on() {
    let server = Server::start("");
    let [mut x, _o] = server.game("tictactoe", "");
    let nested = "[".repeat(1000);
    let unknown = r#"{"type":"\u001b[2J","id":1}"#;
    let partial = r#"{"type":"move","id":1}"#;
    for text in ["", "4", "{", "null", &nested, unknown, partial] {
        x.send(text);
        let refusal = x.refusal();
        assert!(
            refusal.starts_with("malformed:") && !refusal.contains('\x1b'),
            "{refusal}"
        );
    }
    assert_eq!(x.play("4")["step"], 1);
}

#[test]
fn an_oversized_or_binary_message_is_refused_and_ends_only_its_connection() {
    let server = Server::start("");
    let [mut x, mut o] = server.game("tictactoe", "");
    x.send(" ".repeat(1025));
    assert_eq!(
        x.refusal(),
        "too_long: A message may have 1024 bytes at most."
    );
    assert_eq!(x.next(), None);
    o.socket.send(Message::binary(vec![1])).unwrap();
    assert_eq!(o.refusal(), "malformed: Messages must be text.");
    assert_eq!(server.enter('a').play("4")["step"], 1);
}

#[test]
fn a_bad_hello_is_refused_with_its_cause() {
    let server = Server::start("");
    let refusal = |extra| server.greet('a', extra).refusal();
    assert!(refusal(json!({})).starts_with("no_room:"));
    assert!(refusal(json!({ "create": "chess" })).contains("no game \"chess\""));
    assert!(refusal(json!({ "create": "sudoku" })).contains("is for one player"));
    let long_name = json!({ "create": "tictactoe", "name": "n".repeat(41) });
    assert!(refusal(long_name).starts_with("bad_name: A name may have 40 characters"));
    for (hello, code) in [
        (
            json!({ "type": "hello", "version": 2, "token": 7 }),
            "version:",
        ),
        (
            json!({ "type": "hello", "version": 1, "token": "short" }),
            "malformed:",
        ),
        (json!({ "type": "resign", "id": 1 }), "malformed:"),
    ] {
        let mut client = Client::open(&server.address, ROOM);
        client.send(hello);
        assert!(client.refusal().starts_with(code));
    }
    let create = json!({ "create": "tictactoe" });
    let guessable = Client::greet(&server.address, "1", 'a', create).refusal();
    assert!(guessable.starts_with("no_room:"));
    assert!(server.get("/health").contains(r#""rooms":0"#));
}

#[test]
fn a_name_with_a_control_character_is_refused() {
    let server = Server::start("");
    let [mut x, _o] = server.game("tictactoe", "");
    let answer = x.ask(json!({ "type": "rename", "name": "\u{1b}[2J" }));
    assert!(describe(&answer).starts_with("bad_name:"));
}

#[test]
fn a_flood_of_messages_is_refused_and_the_seat_is_kept() {
    let server = Server::start("");
    let [mut x, _o] = server.game("tictactoe", "");
    for _ in 0..1000 {
        x.socket.write(Message::Pong(Default::default())).unwrap();
    }
    x.socket.flush().unwrap();
    assert!(x.refusal().starts_with("too_fast:"));
    assert_eq!(server.enter('a').play("4")["step"], 1);
}

#[test]
fn one_room_or_watcher_too_many_is_refused_but_a_player_still_gets_back_in() {
    let server = Server::start("--max-rooms 1 --max-watchers 1");
    let _players = server.game("tictactoe", "");
    let _watcher = server.enter('c');
    assert!(
        server
            .greet('d', json!({}))
            .refusal()
            .contains("limit of 1 watchers")
    );
    let create = json!({ "create": "tictactoe" });
    let refusal = Client::greet(&server.address, OTHER_ROOM, 'd', create).refusal();
    assert!(refusal.starts_with("full: The server is at its limit of 1 rooms"));
    assert_eq!(server.enter('b').state["you"], "second");
}

#[test]
fn one_connection_too_many_is_refused_and_the_others_play_on() {
    let server = Server::start("--max-connections 2");
    let [mut x, _o] = server.game("tictactoe", "");
    let response = server.get("/health");
    assert!(response.starts_with("HTTP/1.1 503") && response.contains("limit of 2 connections"));
    assert_eq!(x.play("4")["step"], 1);
}

#[test]
fn a_fifth_connection_to_a_seat_replaces_the_oldest() {
    let server = Server::start("");
    let [mut oldest, _o] = server.game("tictactoe", "");
    let mut newer = [(); 4].map(|()| server.enter('a'));
    assert!(oldest.refusal().starts_with("replaced:"));
    assert_eq!(newer[0].play("4")["step"], 1);
}

#[test]
fn clients_that_say_or_read_nothing_hold_nobody_up() {
    let server = Server::start("");
    let mut half_a_request = connect(&server.address);
    half_a_request.write_all(b"GET /hea").unwrap();
    let _no_hello = Client::open(&server.address, ROOM);
    let [mut x, mut o] = server.game("othello", "");
    let _deaf = server.greet('c', json!({}));
    for round in 0..40 {
        for player in [&mut x, &mut o] {
            let answer = player.ask(json!({ "type": "rename", "name": round.to_string() }));
            assert_eq!(answer["type"], "state");
        }
    }
    assert_eq!(x.play("d3")["step"], 1);
}

#[test]
fn an_empty_room_expires_for_good_and_one_with_somebody_in_it_does_not() {
    let server = Server::start("--expire-after 1");
    let [mut x, _o] = server.game("tictactoe", "");
    let create = json!({ "create": "tictactoe" });
    Client::greet(&server.address, OTHER_ROOM, 'c', create).until(|_| true);
    let started = Instant::now();
    while !server.get("/health").contains(r#""rooms":1"#) {
        assert!(started.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(50));
    }
    assert_eq!(x.play("4")["step"], 1);
    let server = server.crash_and_restart();
    let refusal = Client::greet(&server.address, OTHER_ROOM, 'c', json!({})).refusal();
    assert!(refusal.starts_with("no_room:"));
}
