//! What the first release said and stored, against today's program.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::Home;
use crate::wire::{Client, Running, Server};

/// A message from or to the client whose token is made of one letter.
#[derive(Deserialize)]
struct Entry {
    room: String,
    from: Option<char>,
    to: Option<char>,
    message: Value,
}

fn sample(name: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    root.join("tests/samples/release-1").join(name)
}

fn conversation() -> Vec<Entry> {
    let text = fs::read_to_string(sample("conversation.jsonl")).unwrap();
    let entries = text.lines().map(|line| serde_json::from_str(line).unwrap());
    entries.collect()
}

/// A server with the database that the conversation left, and one more room for the ticket.
fn server_on_old_database() -> Server {
    let home = Home::new();
    fs::copy(sample("server.redb"), home.0.path().join("server.redb")).unwrap();
    // The rooms would expire as the sample ages.
    Server::start_in(home, &format!("--expire-after {}", u64::MAX))
}

/// Asserts that `new` has every field of `old`, with the same value.
fn assert_keeps(old: &Value, new: Option<&Value>, place: &str) {
    match (old, new) {
        (Value::Object(old), Some(Value::Object(new))) => {
            for (key, old) in old {
                assert_keeps(old, new.get(key), &format!("{place}.{key}"));
            }
        }
        (Value::Array(old), Some(Value::Array(new))) if old.len() == new.len() => {
            for (at, old) in old.iter().enumerate() {
                assert_keeps(old, new.get(at), &format!("{place}[{at}]"));
            }
        }
        // The lists of games and of requests may grow.
        (Value::String(old), Some(Value::String(new))) if place.ends_with(".message") => {
            let new = new
                .replace("ultimate, gomoku, ", "")
                .replace("`withdraw`, ", "");
            let new = new.replace(", `free`, `sit`, `move_seat`, `set_clock`, `leave`", "");
            assert_eq!(new, *old, "{place}");
        }
        _ => assert_eq!(new, Some(old), "{place}"),
    }
}

#[test]
fn the_same_requests_get_every_field_that_they_got_from_the_first_release() {
    let server = Server::start("");
    let mut clients = HashMap::new();
    for (line, mut entry) in (1..).zip(conversation()) {
        let client = clients
            .entry((entry.room.clone(), entry.from.or(entry.to)))
            .or_insert_with(|| Client::open(&server.address, &entry.room));
        if entry.from.is_some() {
            client.send(entry.message);
            continue;
        }
        let new = client.receive().expect("the connection ended");
        for random in ["/record/id", "/record/started"] {
            if let Some(old) = entry.message.pointer_mut(random) {
                *old = json!(new.pointer(random).and_then(Value::as_str).expect(random));
            }
        }
        assert_keeps(&entry.message, Some(&new), &format!("line {line}: "));
    }
}

#[test]
fn a_database_of_the_first_release_gives_each_player_the_room_as_it_was() {
    let server = server_on_old_database();
    let to_a = conversation().into_iter().filter(|it| it.to == Some('a'));
    let last_states: HashMap<_, _> = to_a.map(|it| (it.room, it.message)).collect();
    assert_eq!(last_states.len(), 4);
    for (room, mut old) in last_states {
        let [mut a, _b] = ['a', 'b'].map(|it| Client::greet(&server.address, &room, it, json!({})));
        let is_present = |state: &Value, seat: usize| state["players"][seat]["connected"] == true;
        let new = a.until(|state| is_present(state, 0) && is_present(state, 1));
        old["watchers"] = json!(0);
        assert_keeps(&old, Some(new), &room);
    }
}

#[test]
fn a_ticket_of_the_first_release_gets_its_seat_back_and_plays_on() {
    let (server, home, room) = (server_on_old_database(), Home::new(), "5".repeat(20));
    let folder = home.0.path().join("online/seat");
    fs::create_dir_all(&folder).unwrap();
    fs::copy(sample("ticket.json"), folder.join("ticket.json")).unwrap();
    let link = format!("http://{}/r/{room}", server.address);
    let mut guest = Running::start(&home, &format!("join {link} --terminal"));
    guest.says("Tic-tac-toe: X (Host) against O (you)");

    let mut host = Client::greet(&server.address, &room, 'a', json!({}));
    assert_eq!(host.until(|_| true)["players"][1]["name"], "Guest");
    host.play("8");
    guest.types("2");
    let state = host.until(|state| state["step"] == 4);
    assert_eq!(state["record"]["moves"], json!(["4", "0", "8", "2"]));
}
