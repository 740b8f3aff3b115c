use bevy::prelude::*;

use super::harness::{Player, table};
use crate::games::Kind;
use crate::rules::Level;
use crate::store::Store;
use crate::table::{Seat, Table};
use crate::window::audio::Sound;
use crate::window::board::Underlay;
use crate::window::sitting::Sitting;
use crate::window::state::Turn;

const EXPERT: [Seat; 2] = [Seat::Human, Seat::Computer(Level::Expert)];

fn reply(player: &mut Player) {
    player.until(|player| player.turn() != Turn::Computer);
}

#[test]
fn at_the_first_start_the_computer_is_x_and_opens_at_random() {
    let store = Store::in_memory();
    let choices = store.settings().choices_for(store.settings().last_game());
    assert_eq!(
        (choices.game.info().id, choices.seats),
        ("tictactoe", [Seat::Computer(Level::Random), Seat::Human])
    );
    let mut player = Player::new(Table::new(choices, 1), store);
    assert_eq!(
        (player.turn(), player.headline()),
        (Turn::Computer, "Computer’s turn")
    );
    reply(&mut player);
    assert_eq!(
        (player.turn(), player.headline(), player.table().cursor()),
        (Turn::Human, "Your turn", 1)
    );
}

#[test]
fn the_reply_comes_after_a_pause_and_is_marked_with_animation_on_or_off() {
    for reduced_motion in [false, true] {
        let store = Store::in_memory();
        store.change_settings(|settings| settings.reduced_motion = reduced_motion);
        let mut player = Player::new(table("tictactoe", EXPERT, "start"), store);
        player.click(0, 0);
        player.wait(0.3);
        assert_eq!(
            (player.turn(), player.moves().as_str()),
            (Turn::Computer, "0")
        );
        reply(&mut player);
        assert_eq!(player.moves(), "0 4");
        assert_eq!(player.places::<Underlay>(), [Vec2::ZERO]);
    }
}

#[test]
fn two_clicks_a_frame_apart_are_one_move_of_the_players() {
    let mut player = Player::at("tictactoe", EXPERT, "start");
    player.queue_click(player.middle_of(0, 0));
    player.frames(1);
    player.click(2, 2);
    reply(&mut player);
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
    reply(&mut player);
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
    let seats = [Seat::Computer(Level::Hard), Seat::Human];
    assert_eq!(player.resource::<Sitting>().table().choices().seats, seats);
    assert_eq!(
        player.store.settings().choices_for(Kind::default()).seats,
        seats
    );
    player.press("Opponent");
    player.press("Two players");
    assert_eq!(player.table().choices().seats, [Seat::Human; 2]);
}
