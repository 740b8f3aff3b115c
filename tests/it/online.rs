//! `noughts host` and `noughts join` in the terminal.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;

use serde_json::json;
use tokio_tungstenite::tungstenite;

use crate::support::{Home, run};
use crate::wire::{Client, ROOM, Running, Server, connect};

const HOST: &str = "host tictactoe --terminal --bind 127.0.0.1";

fn host(home: &Home, args: &str) -> (Running, String) {
    let mut host = Running::start(home, args);
    let link = host.says("http://127.0.0.1:");
    (host, link)
}

fn join(home: &Home, link: &str) -> Running {
    Running::start(home, &format!("join {link} --terminal"))
}

fn games_in_history(home: &Home) -> usize {
    std::fs::read_dir(home.0.path().join("history")).map_or(0, Iterator::count)
}

#[test]
fn piped_lines_wait_for_their_turn_through_a_game_and_its_rematch() {
    let (hosts, guests) = (Home::new(), Home::new());
    let (mut host, link) = host(&hosts, &format!("{HOST} --name <b>Ann</b>"));
    host.types("0\nhint\n1\n1\n2\ny\n4\ndraw");
    let guest = guests.run(&format!("join {link} --terminal"), "3\n4\ny\n0\ny\nn\n");
    assert_eq!(guest.status, 0, "{guest:?}");
    for line in [
        "Tic-tac-toe: X (<b>Ann</b>) against O (you)",
        "X wins",
        "Tic-tac-toe: X (you) against O (<b>Ann</b>)",
        "Draw by agreement",
    ] {
        assert!(guest.lines().contains(&line), "{line} in {}", guest.out);
    }
    for line in [
        "Hints are off",
        "Cell 1 is taken",
        "X wins",
        "Draw by agreement",
    ] {
        host.says(line);
    }
    assert_eq!(host.finish(), Some(0));
    assert_eq!([&hosts, &guests].map(games_in_history), [2, 2]);
}

#[test]
fn programs_that_share_a_home_folder_take_one_seat_each_and_the_third_watches() {
    let (server, home) = (Server::start(""), Home::new());
    let args = format!("host tictactoe --terminal --server {}", server.address);
    let (mut host, link) = host(&home, &args);
    let mut guest = join(&home, &link);
    guest.says("Tic-tac-toe: X against O (you)");
    let mut watcher = join(&home, &link);
    watcher.says("Both seats are taken");
    watcher.types("4");
    watcher.says("You are only watching");
    host.types("4\nundo");
    guest.says("X asks to take back a move.");
    guest.types("y");
    host.says("The move is taken back.");
    guest.types("resign");
    watcher.says("X wins by resignation");
}

#[test]
fn a_killed_guest_and_a_killed_host_both_get_their_seats_back() {
    let (hosts, guests) = (Home::new(), Home::new());
    let (mut first_host, link) = host(&hosts, HOST);
    let mut guest = join(&guests, &link);
    first_host.types("0\n1");
    guest.types("3");
    guest.says("X plays 1.");
    drop(guest);
    first_host.says("O is disconnected.");
    let mut guest = join(&guests, &link);
    guest.says("O to move:");
    first_host.says("O is back.");

    drop(first_host);
    guest.says("There is no connection");
    guest.types("4");
    let (mut second_host, same_link) = host(&hosts, HOST);
    assert_eq!(same_link, link);
    second_host.types("2");
    guest.says("X wins");
    assert_eq!(second_host.finish(), Some(0));
    assert_ne!(host(&hosts, HOST).1, link, "a finished game is not resumed");
}

/// A relay to a server. It cuts the connection in place of the next answer once `cut` is set.
fn relay(server: &Server, connections: usize, cut: Arc<AtomicBool>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, target) = (listener.local_addr().unwrap(), server.address.clone());
    thread::spawn(move || -> io::Result<()> {
        for client in listener.incoming().take(connections) {
            let (mut client, mut server) = (client?, connect(&target));
            let mut ends: [TcpStream; 2] = [client.try_clone()?, server.try_clone()?];
            thread::spawn(move || {
                let [client, server] = &mut ends;
                io::copy(client, server)
            });
            let mut bytes = [0; 16 * 1024];
            while let Ok(count @ 1..) = server.read(&mut bytes) {
                let is_state = String::from_utf8_lossy(&bytes[..count]).contains("\"state\"");
                if is_state && cut.swap(false, SeqCst) {
                    break;
                }
                client.write_all(&bytes[..count])?;
            }
            client.shutdown(Shutdown::Both)?;
            server.shutdown(Shutdown::Both)?;
        }
        Ok(())
    });
    address.to_string()
}

#[test]
fn a_move_whose_acknowledgement_is_lost_is_played_once_and_the_game_goes_on() {
    let (server, home, cut) = (Server::start(""), Home::new(), Arc::<AtomicBool>::default());
    let mut x = server.greet('a', json!({ "create": "tictactoe" }));
    x.until(|_| true);
    x.play("0");
    let address = relay(&server, 2, cut.clone());
    let mut guest = join(&home, &format!("{address}/r/{ROOM}"));
    guest.says("O to move:");
    cut.store(true, SeqCst);
    guest.types("3\n4");
    guest.says("Connected again.");
    x.until(|state| state["step"] == 2);
    x.play("1");
    let state = x.until(|state| state["step"] == 4);
    assert_eq!(state["record"]["moves"], json!(["0", "3", "1", "4"]));
}

#[test]
fn a_hosts_own_server_makes_no_room_for_anybody_else() {
    let home = Home::new();
    let (_host, link) = host(&home, HOST);
    let address = link.split('/').nth(2).unwrap();
    let refusal = Client::greet(address, ROOM, 'a', json!({ "create": "tictactoe" })).refusal();
    assert!(refusal.starts_with("no_room:"));
}

#[test]
fn the_end_of_input_ends_a_host_and_new_leaves_its_room_behind() {
    let home = Home::new();
    let link = |args: &str| {
        let run = home.run(args, "");
        assert_eq!(run.status, 0, "{run:?}");
        run.lines()[1].rsplit('/').next().unwrap().to_owned()
    };
    let room = link(HOST);
    assert_eq!(link(HOST), room);
    assert_ne!(link(&format!("{HOST} --new")), room);
}

#[test]
fn a_link_that_leads_nowhere_is_an_error_that_says_why_and_leaves_no_ticket() {
    let (server, home) = (Server::start(""), Home::new());
    let hangs_up = TcpListener::bind("127.0.0.1:0").unwrap();
    let dead_end = hangs_up.local_addr().unwrap();
    thread::spawn(move || drop(hangs_up.accept()));
    for (link, cause) in [
        (
            format!("{}/r/{ROOM}", server.address),
            "no game at this link",
        ),
        (
            format!("{}/x/r/{ROOM}", server.address),
            "not as a Noughts server",
        ),
        (format!("{}/r/0123", server.address), "cut or mistyped"),
        (format!("{dead_end}/r/{ROOM}"), "Cannot reach"),
    ] {
        let run = home.run(&format!("join {link} --terminal"), "4\n");
        assert!(run.status == 1 && run.err.contains(cause), "{run:?}");
    }
    let tickets = std::fs::read_dir(home.0.path().join("online")).unwrap();
    assert_eq!(tickets.count(), 0);
}

#[test]
fn a_sentence_from_a_server_is_shown_as_text_that_cannot_steer_the_terminal() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        let message = "Shut\x1b[2J for\r\n{ $text } \u{202e}now.";
        let refusal = json!({ "type": "refused", "code": "closed", "message": message });
        socket.send(refusal.to_string().into()).unwrap();
        while socket.read().is_ok() {}
    });
    let run = run(&format!("join {address}/r/{ROOM} --terminal"), "4\n");
    assert_eq!(run.err, "noughts: Shut[2J for { $text } now.\n");
}

#[test]
fn a_port_that_is_taken_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let run = run(&format!("{HOST} --port {}", address.port()), "");
    assert!(
        run.err.contains(&format!("cannot listen on {address}")),
        "{run:?}"
    );
    assert_eq!(run.status, 1);
}
