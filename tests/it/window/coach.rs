use bevy::input::keyboard::Key;
use bevy::prelude::*;
use noughts::Level;
use noughts::window::{BadMove, GoodMove, HintMark, MoveValue, Panel, Turn};

use super::player::{PEOPLE, Player};

#[test]
fn a_hint_comes_in_steps_and_goes_with_the_next_move() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 4 1");
    player.press("Hint");
    player.until(|player| player.notice().starts_with("Look at"));
    assert_eq!(
        (player.count::<HintMark>(), player.count::<GoodMove>()),
        (1, 0)
    );
    player.press("Tell me more");
    assert!(player.notice().starts_with("Block:") && player.count::<GoodMove>() == 0);
    player.keys("h");
    assert!(player.notice().starts_with("Play cell 2.") && !player.shows("Tell me more"));
    // The board has made room, and the top bar is free.
    player.wait(0.5);
    assert_eq!(player.places::<GoodMove>(), [Vec2::new(172.0, 128.0)]);
    assert!(player.button("Close").min.y > player.button("All games").max.y);
    player.keys("2");
    assert_eq!((player.notice(), player.count::<GoodMove>()), ("", 0));
}

#[test]
fn a_hint_that_is_asked_for_while_the_computer_thinks_comes_after_its_move() {
    let mut player = Player::at("tictactoe", [None, Some(Level::Expert)], "0 4");
    player.keys("1h");
    player.until(|player| player.notice().starts_with("Look at"));
    assert_eq!(player.moves(), "0 4 1 2");
}

#[test]
fn a_hint_that_was_closed_can_be_had_again() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 4 1");
    for _ in 0..2 {
        player.keys("h");
        player.until(|player| player.notice().contains("Look at"));
        player.key(Key::Escape);
        assert_eq!((player.notice(), player.count::<HintMark>()), ("", 0));
    }
    player.resize(1400, 712, 1.0);
    for _ in 0..2 {
        player.keys("h");
        player.until(|player| player.notice().contains("Look at"));
        player.press("All games");
        player.press("Back");
        assert_eq!((player.notice(), player.count::<HintMark>()), ("", 0));
    }
}

#[test]
fn analysis_labels_every_legal_move_and_follows_the_game() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 4 8");
    let count = |player: &Player, label: &str| {
        player
            .all::<Text2d>()
            .filter(|(_, text)| text.0 == label)
            .count()
    };
    player.keys("a");
    player.until(|player| player.count::<MoveValue>() == 6);
    assert_eq!(count(&player, "Draw"), 4);
    player.keys("2");
    player.until(|player| player.count::<MoveValue>() == 5);
    assert_eq!(count(&player, "Win 2"), 1);
}

#[test]
fn a_review_opens_at_the_losing_move_and_the_player_replays_from_there() {
    let mut player = Player::at("tictactoe", [Some(Level::Expert), None], "0 4 8 2 6 3 7");
    player.press("Review");
    player.until(|player| player.shows("Turning point, move 4: you played cell 2"));
    player.wait(0.3);
    assert_eq!(
        (player.moves().as_str(), player.count::<BadMove>()),
        ("0 4 8 2", 1)
    );
    // The fork's two lines and their rings, and the mark that makes it. The answer is kept back.
    assert!(player.count::<HintMark>() >= 5 && player.count::<GoodMove>() == 0);
    player.press("After move 6");
    assert_eq!(player.moves(), "0 4 8 2 6 3");

    player.press("Try again");
    player.click(2, 0);
    player.until(|player| player.shows("No. X can play cell 2 and make a fork"));
    assert!(player.moves() == "0 4 8" && player.shows("find a better move"));
    player.click(0, 1);
    player.until(|player| player.shows("you found cell 1"));
    player.click(0, 1);
    player.until(|player| player.moves().len() == "0 4 8 1 7".len());
    assert_eq!(
        (player.turn(), player.state()),
        (Turn::Human, Panel::Closed)
    );
    player.press("Back to the game");
    player.key(Key::End);
    assert_eq!(player.moves(), "0 4 8 2 6 3 7");
}

#[test]
fn show_me_plays_both_lines_and_answers_a_move_of_the_players_own() {
    let mut player = Player::at("tictactoe", [Some(Level::Expert), None], "0 4 8 2 6 7 3");
    player.press("Review");
    player.until(|player| player.shows("Turning point"));
    player.press("Show me");
    player.until(|player| player.moves() == "0 4 8 2 6 3 7");
    assert!(player.shows("what follows cell 2") && player.falls_asleep());
    player.press("Better move");
    player.until(|player| player.moves().starts_with("0 4 8 1"));
    player.key(Key::Home);
    player.click(2, 0);
    player.until(|player| player.moves() == "0 4 8 6 2 1 5");
    assert!(player.shows("you try cell 6, a blunder"));
    player.press("Back");
    assert!(player.moves() == "0 4 8 2" && player.shows("Turning point"));
    player.key(Key::Escape);
    assert_eq!(player.moves(), "0 4 8 2 6 7 3");
}

#[test]
fn in_a_lost_position_the_analysis_still_marks_the_best_move() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 1 4");
    player.keys("a");
    player.until(|player| player.count::<MoveValue>() == 6);
    assert_eq!(player.count::<GoodMove>(), 1);
}

#[test]
fn closing_a_review_in_mid_game_leaves_the_game_as_it_was() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 4 8 2 6");
    player.keys("r");
    player.until(|player| player.shows("Turning point"));
    player.press("Try again");
    player.key(Key::Escape);
    assert_eq!(
        (player.state(), player.moves().as_str()),
        (Panel::Closed, "0 4 8 2 6")
    );
}

#[test]
fn the_move_list_steps_to_any_position() {
    let mut player = Player::at("othello", PEOPLE, "f5 d6 c3 d3 c4");
    player.keys("l");
    player.press("Move 2: d6");
    assert_eq!(
        (player.moves().as_str(), player.headline()),
        ("f5 d6", "Move 2 of 5")
    );
    player.press("To the end");
    assert_eq!(player.moves(), "f5 d6 c3 d3 c4");
}

#[test]
fn the_wheel_steps_through_the_moves_only_while_they_are_listed() {
    let mut player = Player::at("othello", PEOPLE, "f5 d6 c3");
    player.wheel(1.0);
    assert_eq!(player.moves(), "f5 d6 c3");
    player.keys("l");
    [1.0, 0.5, 0.5, -1.0]
        .into_iter()
        .for_each(|notches| player.wheel(notches));
    assert_eq!(player.moves(), "f5 d6");
}

#[test]
fn the_window_sleeps_in_play_after_the_end_in_a_review_and_in_the_menu() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 3 1 4");
    assert!(player.falls_asleep());
    player.keys("2");
    assert!(player.falls_asleep());
    player.keys("r");
    player.until(|player| player.shows("Turning point"));
    assert!(player.falls_asleep());
    player.press("All games");
    assert!(player.falls_asleep());
}

#[test]
fn a_sudoku_hint_at_the_master_level_is_drawn_on_the_grid() {
    let mut player = Player::start(crate::support::Home::new());
    ["All games", "Sudoku", "Level", "Master"]
        .into_iter()
        .for_each(|label| player.press(label));
    player.until(|player| player.turn() == Turn::Human);
    player.keys("h");
    player.until(|player| !player.notice().is_empty());
    assert!(player.shows("Master") && player.count::<HintMark>() > 0);
    player.key(Key::Escape);
    assert_eq!(player.count::<HintMark>(), 0);
}
