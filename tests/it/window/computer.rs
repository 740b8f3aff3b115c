use bevy::prelude::*;
use noughts::window::{Dialog, LastMove, Sound, Turn};
use serde_json::json;

use super::player::{EXPERT, Player, home_with};
use crate::support::Home;

#[test]
fn at_the_first_start_the_computer_is_x_and_opens_at_random() {
    let mut player = Player::start(Home::new());
    assert!(player.shows("vs Random") && player.shows("Computer starts"));
    assert_eq!(
        (player.turn(), player.headline()),
        (Turn::Computer, "Computer’s turn")
    );
    player.reply();
    assert_eq!(
        (player.turn(), player.headline(), player.moves().len()),
        (Turn::Human, "Your turn", 1)
    );
    assert_eq!(player.name_of(0, 0).split(",").next(), Some("Cell 0"));
    player.find_cell(", X");
}

#[test]
fn the_reply_comes_after_a_pause_and_is_marked_with_animation_on_or_off() {
    for reduced_motion in [false, true] {
        let home = home_with(json!({ "reduced_motion": reduced_motion }));
        let mut player = Player::at_home(home, "tictactoe", EXPERT, "start");
        player.click(0, 0);
        player.wait(0.3);
        assert_eq!(
            (player.turn(), player.moves().as_str()),
            (Turn::Computer, "0")
        );
        player.reply();
        assert_eq!(player.moves(), "0 4");
        assert_eq!(player.places::<LastMove>(), [Vec2::ZERO]);
    }
}

#[test]
fn two_clicks_a_frame_apart_are_one_move_of_the_players() {
    let mut player = Player::at("tictactoe", EXPERT, "start");
    player.queue_click(player.middle_of(0, 0));
    player.frames(1);
    player.click(2, 2);
    player.reply();
    player.wait(1.0);
    assert_eq!(player.moves(), "0 4");
}

#[test]
fn a_new_game_or_an_undo_drops_the_answer_that_was_on_its_way() {
    for key in ["n", "u"] {
        let mut player = Player::at("tictactoe", EXPERT, "start");
        player.click(0, 0);
        player.keys(key);
        player.wait(1.5);
        assert_eq!((player.turn(), player.moves().as_str()), (Turn::Human, ""));
    }
}

#[test]
fn undo_after_the_reply_takes_both_moves_and_redo_brings_them_back() {
    let mut player = Player::at("tictactoe", EXPERT, "0 4");
    player.press("Undo");
    assert_eq!((player.turn(), player.moves().as_str()), (Turn::Human, ""));
    player.control("y");
    assert_eq!(player.moves(), "0 4");
}

#[test]
fn undo_takes_back_a_new_game() {
    let mut player = Player::at("tictactoe", EXPERT, "0 4");
    player.keys("nu");
    assert_eq!(player.moves(), "0 4");
}

#[test]
fn a_loss_to_the_computer_has_a_sound_of_its_own() {
    let mut player = Player::at("tictactoe", EXPERT, "0 4 1 2");
    player.keys("8");
    player.reply();
    assert_eq!(
        (player.turn(), player.headline()),
        (Turn::Lost, "Computer wins")
    );
    assert_eq!(player.sounds(), [Sound::Move, Sound::Move, Sound::Lose]);
    assert!(player.shows("You 0  ·  Computer 1"));
}

#[test]
fn the_opponent_and_the_starter_are_picked_on_the_same_screen_and_remembered() {
    let mut player = Player::at("tictactoe", EXPERT, "start");
    for label in ["Opponent", "Hard", "Who starts", "Computer starts"] {
        player.press(label);
    }
    assert!(player.shows("vs Hard") && player.shows("Computer starts"));
    assert_eq!(
        player.settings()["choices"][0]["seats"],
        json!(["hard", "human"])
    );
    player.press("Opponent");
    player.press("Two players");
    assert_eq!(
        player.settings()["choices"][0]["seats"],
        json!(["human", "human"])
    );
    assert_eq!(player.headline(), "X’s turn");
}

#[test]
fn picking_the_present_opponent_leaves_the_game_alone() {
    let mut player = Player::at("tictactoe", EXPERT, "0 4");
    player.press("Opponent");
    player.press("Expert");
    assert_eq!(
        (player.state(), player.moves().as_str()),
        (Dialog::Closed, "0 4")
    );
}

#[test]
fn a_player_resigns_after_being_asked_once() {
    let mut player = Player::at("tictactoe", EXPERT, "0 4");
    ["More", "Resign", "Play on"]
        .into_iter()
        .for_each(|label| player.press(label));
    assert_eq!(player.turn(), Turn::Human);
    ["More", "Resign", "Resign"]
        .into_iter()
        .for_each(|label| player.press(label));
    assert_eq!(
        (player.turn(), player.sounds()),
        (Turn::Lost, vec![Sound::Lose])
    );
    assert_eq!(player.finished_games(), 1);
}
