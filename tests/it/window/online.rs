use bevy::input::keyboard::Key;
use noughts::window::{Dialog, Turn};
use serde_json::json;

use super::player::{PEOPLE, Player, home_with};
use crate::wire::Server;

/// A host, and a guest who has typed the link into a window that showed another game.
fn friends(server: &Server) -> [Player; 2] {
    let home = home_with(json!({ "name": "Host", "server": format!("http://{}", server.address) }));
    let mut host = Player::at_home(home, "tictactoe", PEOPLE, "start");
    host.press("Invite");
    host.until(|host| host.state::<Dialog>() == Dialog::Invite);
    assert_eq!(host.headline(), "Waiting for a friend");
    let link = host
        .texts()
        .into_iter()
        .find(|text| text.starts_with("http"))
        .unwrap()
        .to_owned();

    let mut guest = Player::at("othello", PEOPLE, "f5");
    guest.key(Key::Escape);
    guest.press("Join a friend");
    guest.keys(&link);
    guest.key(Key::Enter);
    guest.until(|guest| guest.headline() == "Host’s turn");
    host.until(|host| host.state::<Dialog>() == Dialog::Closed);
    [host, guest]
}

fn play(player: &mut Player, mv: &str) {
    player.until(|player| player.turn() == Turn::Human);
    player.keys(mv);
    player.until(|player| player.turn() != Turn::Human);
}

#[test]
fn a_friend_is_joined_by_link_played_and_offered_a_rematch() {
    let server = Server::start("");
    let [mut host, mut guest] = friends(&server);
    guest.keys("h");
    assert_eq!(
        guest.notice(),
        "There is no help during a game with a friend."
    );
    for (theirs, ours) in [("0", "3"), ("1", "4"), ("8", "5")] {
        play(&mut host, theirs);
        play(&mut guest, ours);
    }
    assert_eq!((guest.headline(), guest.finished_games()), ("You win!", 1));

    host.until(|host| host.turn() == Turn::Lost);
    host.press("Rematch");
    guest.until(|guest| guest.shows("offers a rematch"));
    guest.press("Accept");
    guest.until(|guest| guest.moves().is_empty());
    assert_eq!(guest.headline(), "Your turn");
}

#[test]
fn a_move_is_taken_back_a_seat_is_rejoined_and_a_game_is_resigned() {
    let server = Server::start("");
    let [mut host, mut guest] = friends(&server);
    play(&mut host, "4");
    host.keys("u");
    guest.until(|guest| guest.shows("Accept"));
    guest.press("Accept");
    host.until(|host| host.moves().is_empty());

    let mut guest = guest.restart();
    assert_eq!(guest.moves(), "f5");
    guest.press("Rejoin");
    guest.until(|guest| guest.headline() == "Host’s turn");
    ["Resign", "Resign"]
        .into_iter()
        .for_each(|label| guest.press(label));
    host.until(|host| host.turn() == Turn::Won);
    host.press("Leave");
    assert!(host.shows("vs Random") && !host.shows("Leave"));
}
