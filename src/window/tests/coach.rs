use bevy::prelude::*;

use super::harness::{PEOPLE, Player};
use crate::rules::{Level, Spot};
use crate::table::Seat;
use crate::window::coach::{Annotations, Tone};
use crate::window::state::{Panel, Turn};
use crate::window::study::Study;

#[test]
fn a_hint_marks_its_move_gives_a_reason_and_goes_with_the_next_move() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 4 1");
    player.press("Hint");
    player.until(|player| !player.notice().is_empty());
    assert!(player.notice().contains("block"), "{}", player.notice());
    assert_eq!(
        player.resource::<Annotations>().moves,
        [(vec![Spot::new(0, 2)], Tone::Good)]
    );
    player.keys("2");
    assert_eq!(
        (player.notice(), player.resource::<Annotations>()),
        ("", &Annotations::default())
    );
}

#[test]
fn analysis_labels_every_legal_move_and_follows_the_game() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 4 8");
    let labels = |player: &Player| -> Vec<String> {
        player
            .resource::<Annotations>()
            .figures
            .iter()
            .map(|figure| figure.text.clone())
            .collect()
    };
    player.keys("a");
    player.until(|player| labels(player).len() == 6);
    assert_eq!(
        labels(&player)
            .iter()
            .filter(|label| *label == "Draw")
            .count(),
        4
    );
    player.keys("2");
    player.until(|player| labels(player).len() == 5);
    assert_eq!(labels(&player)[0], "Win 2");
}

#[test]
fn a_review_opens_at_the_losing_move_and_the_player_replays_from_there() {
    let mut player = Player::at(
        "tictactoe",
        [Seat::Computer(Level::Expert), Seat::Human],
        "0 4 8 2 6 3 7",
    );
    player.press("Review");
    player.until(|player| player.resource::<Study>().review.is_some());
    assert_eq!(player.moves(), "0 4 8 2");
    assert!(player.shows("Turning point, move 4"));
    player.press("After move 6");
    assert_eq!(player.table().cursor(), 6);

    player.press("Try again");
    player.click(2, 0);
    assert!(player.moves() == "0 4 8" && player.shows("find a better move"));
    player.click(0, 1);
    assert!(player.shows("You found 1"));
    player.click(0, 1);
    player.until(|player| player.table().cursor() == 5);
    assert_eq!(
        (player.turn(), *player.resource::<Panel>()),
        (Turn::Human, Panel::Closed)
    );
}

#[test]
fn the_move_list_steps_to_any_position() {
    let mut player = Player::at("othello", PEOPLE, "f5 d6 c3 d3 c4");
    player.keys("l");
    player.press("Move 2: d6");
    assert_eq!(player.moves(), "f5 d6");
    player.press("To the end");
    assert_eq!(player.table().cursor(), 5);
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
