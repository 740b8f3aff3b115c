use bevy::input::keyboard::Key;
use bevy::prelude::*;
use noughts::window::{Panel, Screen, Turn};

use super::player::{PEOPLE, Player};

fn dropped(text: &str) -> Player {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    let (window, path_buf) = (player.window, player.home.0.path().join("club.txt"));
    std::fs::write(&path_buf, text).unwrap();
    player
        .app
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    player.until(|player| player.state::<Screen>() == Screen::Archive);
    player
}

#[test]
fn a_dropped_file_lists_its_games_and_names_the_bad_one() {
    let mut player = dropped("f5d6c3\r\nf5a1\r\nF5 F6 E6\r\n");
    assert!(
        player.notice().contains("game 2, line 2, move 2"),
        "{}",
        player.notice()
    );
    let (_, third) = player
        .buttons()
        .into_iter()
        .find(|(label, _)| label.contains("Game 3"))
        .unwrap();
    player.click_at(third.center());
    assert_eq!(
        (player.moves().as_str(), player.turn(), player.notice()),
        ("f5 f6 e6", Turn::Human, "")
    );
}

#[test]
fn an_archive_is_searched_by_player_and_event_and_a_game_opens_for_review() {
    let game = |number: usize| {
        format!(
            "[Event \"Round {number}\"]\n[Black \"North\"]\n[White \"Table {number}\"]\n[Result \"1/2-1/2\"]\n1. 11-15 23-19 1/2-1/2\n\n"
        )
    };
    let mut player = dropped(&(1..=200).map(game).collect::<String>());
    let rows = |player: &Player| {
        player
            .texts()
            .iter()
            .filter(|text| text.starts_with("North against"))
            .count()
    };
    let at_first = rows(&player);
    assert!((10..50).contains(&at_first) && player.shows("Round 1") && player.shows("Draw"));
    player.point(Vec2::splat(300.0));
    player.wheel(-5.0);
    assert!(rows(&player) > at_first);

    player.keys("ROUND 177");
    player.frames(2);
    assert_eq!(rows(&player), 1);
    [Key::Enter, Key::Enter]
        .into_iter()
        .for_each(|key| player.key(key));
    assert_eq!(
        (player.state(), player.state()),
        (Screen::Board, Panel::Review)
    );
    player.until(|player| player.shows("accuracy"));
    ["More", "Games in the file"]
        .into_iter()
        .for_each(|label| player.press(label));
    assert!(rows(&player) == 1 && player.shows("Table 177"));
    player.key(Key::Escape);
    player.keys("n");
    assert!(player.shows("vs Medium"));
}
