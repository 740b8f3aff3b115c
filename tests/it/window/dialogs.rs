use bevy::input::keyboard::Key;
use bevy::prelude::*;
use noughts::window::{Dialog, Turn};
use serde_json::json;

use super::player::{EXPERT, PEOPLE, Player};

#[test]
fn no_key_reaches_the_board_through_a_dialog() {
    for opener in ["?", "o", "s"] {
        let mut player = Player::at("tictactoe", EXPERT, "0 4");
        player.keys(opener);
        let dialog: Dialog = player.state();
        player.keys("8nuhl");
        player.control("z");
        [Key::Home, Key::PageUp, Key::ArrowLeft, Key::Tab]
            .into_iter()
            .for_each(|key| player.key(key));
        assert_eq!(
            (player.state(), player.moves().as_str(), player.notice()),
            (dialog, "0 4", "")
        );
    }
}

#[test]
fn a_click_beside_a_dialog_closes_it_and_plays_nothing() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    player.keys("o");
    player.click(0, 2);
    assert_eq!(
        (player.state(), player.moves().as_str()),
        (Dialog::Closed, "")
    );
}

#[test]
fn the_arrows_and_enter_pick_from_a_list() {
    let mut player = Player::at("tictactoe", EXPERT, "start");
    player.keys("o");
    [Key::ArrowUp, Key::Enter]
        .into_iter()
        .for_each(|key| player.key(key));
    assert!(player.shows("vs Hard") && player.moves().is_empty());
}

#[test]
fn two_people_are_named_with_a_dead_key_and_an_input_method_and_take_turns() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    player.press("Who starts");
    player.keys("Zo");
    player.key(Key::Dead(Some('¨')));
    player.keys("ë");
    player.key(Key::Tab);
    let window = player.window;
    player.send(Ime::Preedit {
        window,
        value: "yan".into(),
        cursor: None,
    });
    player.send(Ime::Preedit {
        window,
        value: String::new(),
        cursor: None,
    });
    player.send(Ime::Commit {
        window,
        value: "Ян".into(),
    });
    player.frames(4);
    player.press("Take turns");
    player.press("Save");
    assert_eq!(player.settings()["players"], json!(["Zoë", "Ян"]));
    assert_eq!(player.headline(), "Zoë’s turn");
    player.keys("03142");
    assert_eq!((player.turn(), player.headline()), (Turn::Won, "Zoë wins"));
    player.keys("n");
    assert!(player.headline() == "Ян’s turn" && player.shows("Ян 0  ·  Zoë 1"));
}

#[test]
fn a_form_says_why_it_refuses_and_escape_closes_it() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    ["All games", "Join a friend"]
        .into_iter()
        .for_each(|label| player.press(label));
    player.keys("mn");
    player.key(Key::Enter);
    assert!(player.state::<Dialog>() == Dialog::Join && !player.shows("Paste or type the link"));
    player.key(Key::Escape);
    assert_eq!(player.state::<Dialog>(), Dialog::Closed);
}

#[test]
fn a_tooltip_appears_at_its_button_after_a_moment() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    let button = player.button("New game");
    player.point(button.center());
    player.wait(0.2);
    assert!(!player.shows("New game (N)"));
    player.wait(0.5);
    let (tip, _) = player
        .all::<Text>()
        .find(|(_, text)| text.0 == "New game (N)")
        .unwrap();
    let area = Rect::from_center_size(
        player.get::<UiGlobalTransform>(tip).translation,
        player.get::<ComputedNode>(tip).size,
    );
    assert!(
        area.max.x < 600.0
            && area.max.y < button.min.y
            && area.center().distance(button.center()) < 70.0,
        "{area:?}"
    );
}
