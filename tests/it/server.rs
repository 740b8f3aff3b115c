//! A real server as a referee, and through crashes.

use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition};
use serde_json::json;

use crate::support::Home;
use crate::wire::{Client, ROOM, Server, describe};

#[test]
fn a_whole_game_reaches_both_players_and_a_watcher() {
    let server = Server::start("");
    let [mut x, mut o] = server.game("tictactoe", "0 3 1 4");
    let mut watcher = server.enter('c');
    assert_eq!(x.play("2")["you"], "first");
    for client in [&mut o, &mut watcher] {
        let state = client.until(|state| state["step"] == 5);
        assert_eq!(state["shown"]["result"], "X wins");
        assert_eq!(state["record"]["moves"], json!(["0", "3", "1", "4", "2"]));
        assert_eq!(state["watchers"], 1);
        assert!(
            !state.to_string().contains(&"a".repeat(32)),
            "a token leaked"
        );
    }
    assert_eq!(describe(&o.play("5")), "illegal: The game is over.");
}

#[test]
fn a_move_out_of_turn_or_against_the_rules_changes_nothing() {
    let server = Server::start("");
    let [mut x, mut o] = server.game("tictactoe", "4");
    assert_eq!(describe(&x.play("0")), "illegal: It is not your turn.");
    assert!(describe(&o.play("4")).starts_with("illegal: Cell 4 is taken"));
    let late = o.ask(json!({ "type": "move", "move": "0", "at": 0 }));
    assert!(describe(&late).contains("The board changed"));
    assert_eq!(o.play("0")["record"]["moves"], json!(["4", "0"]));
}

#[test]
fn a_wrong_token_can_only_watch_even_while_the_player_is_away() {
    let server = Server::start("");
    let [x, _o] = server.game("tictactoe", "");
    drop(x);
    let nearly = json!({ "type": "hello", "version": 1, "token": "a".repeat(31) + "b" });
    let mut stranger = Client::open(&server.address, ROOM);
    stranger.send(nearly);
    assert!(stranger.until(|_| true)["you"].is_null());
    let answers = [
        stranger.play("4"),
        stranger.ask(json!({ "type": "resign" })),
        stranger.deal("offer", "draw"),
    ];
    for answer in answers {
        assert!(describe(&answer).starts_with("watching:"));
    }
    assert_eq!(server.enter('a').state["step"], 0);
}

#[test]
fn the_opponent_is_told_of_a_dropped_connection_and_seat_position_and_turn_come_back() {
    let server = Server::start("");
    let [mut x, o] = server.game("tictactoe", "4");
    let scene = o.state["shown"]["scene"].clone();
    drop(o);
    x.until(|state| state["players"][1]["connected"] == false);
    let o = server.enter('b');
    x.until(|state| state["players"][1]["connected"] == true);
    assert_eq!(o.state["you"], "second");
    assert_eq!(o.state["shown"]["turn"], "second");
    assert_eq!(o.state["shown"]["scene"], scene);
}

#[test]
fn a_move_sent_twice_is_played_once_even_when_the_turn_stays_with_its_player() {
    let server = Server::start("");
    let [_black, mut white] = server.game("othello", "d3 c3 b3 b2 f5 a3 a1");
    let request = json!({ "type": "move", "move": "c1", "at": 7, "id": 99 });
    white.send(&request);
    let moves = white.until(|state| state["ack"] == 99)["record"]["moves"].clone();
    assert_eq!(moves[8], "pass");

    let server = server.crash_and_restart();
    let mut white = server.enter('b');
    white.send(&request);
    assert_eq!(white.until(|_| true)["record"]["moves"], moves);
    assert_eq!(white.state["shown"]["turn"], "second");
}

#[test]
fn a_take_back_goes_to_before_the_last_real_move_of_whoever_asks() {
    let server = Server::start("");
    let [mut black, mut white] = server.game("othello", "d3 c3 b3 b2 f5 a3 a1 c1");
    black.deal("offer", "take_back");
    let state = white.deal("accept", "take_back");
    assert_eq!(state["record"]["moves"].as_array().unwrap().len(), 6);
    assert_eq!(state["shown"]["turn"], "first");
}

#[test]
fn an_offer_needs_the_other_player_and_lapses_with_a_move() {
    let server = Server::start("");
    let [mut x, mut o] = server.game("tictactoe", "4");
    assert!(describe(&o.deal("offer", "take_back")).contains("no move to take back"));
    assert!(describe(&o.deal("offer", "rematch")).contains("not over"));
    x.deal("offer", "draw");
    assert!(describe(&x.deal("accept", "draw")).contains("no such offer"));
    assert!(describe(&o.deal("accept", "take_back")).contains("no such offer"));
    assert!(o.play("0")["offer"].is_null());
    x.deal("offer", "take_back");
    assert!(o.deal("decline", "take_back")["offer"].is_null());

    x.deal("offer", "draw");
    assert_eq!(x.play("8")["offer"]["offer"], "draw");
    let state = o.deal("accept", "draw");
    assert_eq!(state["shown"]["result"], "Draw by agreement");
    assert_eq!(state["draws"], 1);
}

#[test]
fn a_rematch_swaps_the_seats_and_each_player_keeps_name_and_score() {
    let server = Server::start("");
    let [mut x, mut o] = server.game("tictactoe", "4");
    x.ask(json!({ "type": "rename", "name": " Ann " }));
    let state = o.ask(json!({ "type": "resign" }));
    assert_eq!(state["shown"]["result"], "X wins by resignation");
    x.deal("offer", "rematch");
    let next = o.deal("offer", "rematch");
    assert_eq!(next["you"], "first");
    assert_ne!(next["record"]["id"], state["record"]["id"]);
    let ann = json!({ "name": "Ann", "connected": true, "wins": 1 });
    assert_eq!(next["players"][1], ann);
    assert_eq!(o.play("0")["record"]["moves"], json!(["0"]));
}

#[test]
fn a_game_goes_on_after_a_kill_that_follows_each_acknowledgement() {
    let mut server = Server::start("");
    drop(server.game("tictactoe", ""));
    for (mv, letter) in ["0", "3", "1", "4", "2"].into_iter().zip("ababa".chars()) {
        assert_eq!(server.enter(letter).play(mv)["type"], "state");
        server = server.crash_and_restart();
    }
    assert_eq!(server.enter('b').state["shown"]["result"], "X wins");
}

#[cfg(unix)]
#[test]
fn sigterm_closes_each_connection_and_ends_the_server_with_success() {
    let mut server = Server::start("");
    let [mut x, _o] = server.game("tictactoe", "4");
    let order = format!("kill -TERM {}", server.process.child.id());
    let mut shell = std::process::Command::new("sh");
    assert!(shell.args(["-c", &order]).status().unwrap().success());
    assert!(std::iter::from_fn(|| x.socket.read().ok()).any(|message| message.is_close()));
    assert_eq!(server.process.finish(), Some(0));
    assert_eq!(server.crash_and_restart().enter('b').state["step"], 1);
}

#[test]
fn a_database_that_is_in_use_or_damaged_is_named_and_left_alone() {
    let server = Server::start("");
    let second = server.home.run("serve --bind 127.0.0.1 --port 0", "");
    assert!(second.err.contains("another server is using"), "{second:?}");
    assert_eq!(second.status, 1);

    drop(server.process);
    let path = server.home.0.path().join("server.redb");
    std::fs::write(&path, "not a database".repeat(99)).unwrap();
    let run = server.home.run("serve --bind 127.0.0.1 --port 0", "");
    assert!(run.err.contains("cannot open the database"), "{run:?}");
    assert_eq!(std::fs::read(path).unwrap().len(), 14 * 99);
}

#[test]
fn a_room_from_a_newer_version_is_refused_and_never_replaced() {
    const ROOMS: TableDefinition<&str, &str> = TableDefinition::new("rooms");
    let (home, newer) = (Home::new(), r#"{"version":2}"#);
    let path = home.0.path().join("server.redb");
    let write = Database::create(&path).unwrap();
    let transaction = write.begin_write().unwrap();
    let mut rooms = transaction.open_table(ROOMS).unwrap();
    rooms.insert(ROOM, newer).unwrap();
    drop(rooms);
    transaction.commit().unwrap();
    drop(write);

    let server = Server::start_in(home, "");
    let refusal = server.greet('a', json!({ "create": "othello" })).refusal();
    assert!(refusal.starts_with("version:"), "{refusal}");
    drop(server.process);
    let read = Database::open(&path).unwrap();
    let rooms = read.begin_read().unwrap().open_table(ROOMS).unwrap();
    assert_eq!(rooms.get(ROOM).unwrap().unwrap().value(), newer);
}

#[test]
fn a_variant_that_a_game_lacks_makes_no_room_and_an_empty_one_is_the_usual_game() {
    let server = Server::start("");
    let create = |variant| server.greet('a', json!({ "create": "checkers", "variant": variant }));
    assert_eq!(
        create(json!({ "line": 5 })).refusal(),
        "illegal: Checkers has no such variant."
    );
    let unknown = create(json!({ "gravity": true })).refusal();
    assert!(unknown.starts_with("malformed:") && unknown.contains("gravity"));
    assert!(server.get("/health").contains(r#""rooms":0"#));
    let mut usual = create(json!({}));
    assert_eq!(usual.until(|_| true)["record"].get("variant"), None);
}

#[test]
fn a_room_has_its_variant_and_a_record_that_a_client_without_variants_cannot_misread() {
    let server = Server::start("");
    let variant = json!({ "board": { "width": 5, "height": 4 } });
    let mut host = server.greet('a', json!({ "create": "tictactoe", "variant": variant }));
    let state = host.until(|_| true);
    assert_eq!(state["shown"]["scene"]["columns"], 5);
    assert_eq!(state["record"]["variant"]["line"], 4);
    assert_eq!(state["record"]["setup"], "variant");
}

#[test]
fn the_page_and_every_file_that_it_names_are_served_under_a_strict_policy() {
    let server = Server::start("");
    let page = server.get(&format!("/r/{}", ROOM));
    assert!(page.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(!page.contains("unsafe-"));
    let mut bytes = page.len();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/guest");
    for entry in std::fs::read_dir(folder).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let response = server.get(&format!("/guest/{name}"));
        let is_served = response.starts_with("HTTP/1.1 200");
        bytes += if is_served { response.len() } else { 0 };
        assert_eq!(
            is_served,
            !name.ends_with(".html") && !name.ends_with(".d.ts"),
            "{name}"
        );
    }
    bytes += server.get("/guest/messages.js").len();
    assert!(bytes < 150_000, "the page and its files take {bytes} bytes");
    assert!(server.get("/health").contains(r#""status":"ok""#));
}
