use bevy::prelude::*;
use noughts::Level;
use noughts::window::{Cell, Panel, Piece, Turn, WinningLine};
use serde_json::json;

use super::player::{EXPERT, PEOPLE, Player, home_with};

/// How many pieces are not at their own size.
fn stirring(player: &Player) -> usize {
    player
        .all::<Piece>()
        .filter(|&(piece, _)| player.get::<Transform>(piece).scale != Vec3::ONE)
        .count()
}

fn band(player: &Player) -> Color {
    let (line, _) = player.all::<WinningLine>().next().unwrap();
    player.get::<Sprite>(player.get::<Children>(line)[0]).color
}

#[test]
fn the_winning_pieces_come_alive_and_then_rest_unless_motion_is_reduced() {
    for (reduced_motion, alive) in [(false, 3), (true, 0)] {
        let home = home_with(json!({ "reduced_motion": reduced_motion }));
        let mut player = Player::at_home(home, "tictactoe", PEOPLE, "0 3 1 4");
        player.keys("2");
        player.wait(0.6);
        assert_eq!(
            (stirring(&player), player.count::<WinningLine>()),
            (alive, 1)
        );
        player.wait(2.0);
        assert_eq!(stirring(&player), 0);
    }
}

#[test]
fn a_win_a_loss_and_a_draw_look_different() {
    let won = Player::at("tictactoe", EXPERT, "0 3 1 4 2");
    let lost = Player::at("tictactoe", EXPERT, "0 3 1 4 8 5");
    let drawn = Player::at("tictactoe", EXPERT, "0 4 8 1 7 6 2 5 3");
    assert_ne!(band(&won), band(&lost));
    assert_eq!(drawn.count::<WinningLine>(), 0);
    assert!(won.shows("You win!") && lost.shows("You lost") && drawn.shows("It’s a draw"));
}

#[test]
fn the_card_is_clear_of_the_board_and_leads_to_the_next_game() {
    for (width, height) in [(600, 712), (360, 640), (1000, 500)] {
        let mut player = Player::at("tictactoe", PEOPLE, "0 3 1 4");
        player.resize(width, height, 1.0);
        player.keys("2");
        player.wait(1.2);
        let side = player.middle_of(0, 1).x - player.middle_of(0, 0).x;
        let board =
            Rect::from_corners(player.middle_of(0, 0), player.middle_of(2, 2)).inflate(side / 2.0);
        assert_eq!(player.count::<Cell>(), 9);
        assert!(
            ["Review", "Play again"]
                .iter()
                .all(|it| player.button(it).intersect(board).is_empty())
        );
        player.press("Play again");
        assert_eq!((player.turn(), player.moves().as_str()), (Turn::Human, ""));
    }
}

#[test]
fn a_second_win_in_a_row_is_a_record_and_brings_a_stronger_opponent() {
    let seats = [None, Some(Level::Easy)];
    let mut player = Player::at("tictactoe", seats, "0 3 1 4");
    player.keys("2");
    player.wait(1.0);
    assert!(!player.shows("Try Medium"));
    drop(player.app);
    let mut player = Player::at_home(player.home, "tictactoe", seats, "0 3 1 4");
    player.keys("2");
    player.wait(1.0);
    assert!(player.shows("New record: 2 wins in a row"));
    player.press("Try Medium");
    assert!(player.shows("vs Medium") && player.moves().is_empty());
}

#[test]
fn after_a_stray_click_undo_brings_back_the_review_though_the_computer_has_opened() {
    let mut player = Player::at("tictactoe", [Some(Level::Expert), None], "0 4 8 2 6");
    player.keys("3");
    player.reply();
    player.wait(0.4);
    player.click(1, 1);
    player.reply();
    assert_eq!(player.moves().len(), 1);
    player.press("Undo");
    player.until(|player| player.shows("Turning point"));
    assert_eq!(
        (player.state(), player.finished_games()),
        (Panel::Review, 1)
    );
}

#[test]
fn a_click_on_a_finished_game_from_the_history_starts_nothing() {
    let mut player = Player::at("mastermind", EXPERT, "1234");
    player.keys("1234");
    player.key(bevy::input::keyboard::Key::Enter);
    let mut player = player.restart();
    ["All games", "History", "Mastermind,"]
        .into_iter()
        .for_each(|label| player.press(label));
    player.wait(0.5);
    player.click(3, 1);
    assert_eq!(
        (player.turn(), player.moves().as_str()),
        (Turn::Won, "1234")
    );
}
