use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use noughts::window::{LegalMove, Piece, Preview, RefusedCell, Sound, Turn, WinningLine};

use super::player::{PEOPLE, Player};

fn click_square(player: &mut Player, name: &str) {
    let (row, column) = player.find_cell(&format!("{name},"));
    player.click(row, column);
}

/// A checkers square in the window.
fn square(player: &Player, number: u8) -> Vec2 {
    let (row, column) = player.find_cell(&format!("Square {number},"));
    player.middle_of(row, column)
}

#[test]
fn a_disc_waits_above_its_column_falls_and_lands_with_a_sound() {
    let mut player = Player::at("connect4", PEOPLE, "start");
    player.point(player.middle_of(3, 6));
    player.frames(1);
    let waiting = player.places::<Preview>()[0];
    player.click(3, 6);
    let falling = player.places::<Piece>()[0];
    assert_eq!(player.sounds(), [Sound::Land]);
    let landed = player.places::<Piece>()[0];
    assert!(waiting.x > 200.0 && (waiting.x - landed.x).abs() < 1.0);
    assert!(waiting.y > falling.y && falling.y > 0.0 && landed.y < -150.0);
}

#[test]
fn keys_play_columns_and_the_winning_four_is_shown() {
    let mut player = Player::at("connect4", PEOPLE, "start");
    player.keys("7665455414");
    player.key(Key::ArrowLeft);
    player.key(Key::ArrowRight);
    player.key(Key::Enter);
    assert_eq!(player.headline(), "Red wins");
    assert_eq!(player.count::<WinningLine>(), 1);
}

#[test]
fn a_full_column_is_visibly_refused() {
    let mut player = Player::at("connect4", PEOPLE, "111111");
    player.click(2, 0);
    assert_eq!(
        (player.notice(), player.headline()),
        ("Column 1 is full.", "Red’s turn")
    );
    assert_eq!(player.count::<RefusedCell>(), 6);
}

#[test]
fn othello_shows_the_legal_squares_and_flips_with_a_sound() {
    let mut player = Player::at("othello", PEOPLE, "start");
    assert_eq!(player.count::<LegalMove>(), 4);
    click_square(&mut player, "f5");
    assert_eq!(player.sounds(), [Sound::Move, Sound::Flip]);
    assert!(
        ["4", "1"]
            .iter()
            .all(|count| player.texts().contains(count))
    );
    assert_eq!(player.count::<Piece>(), 5);
}

#[test]
fn a_forced_pass_is_announced_and_needs_no_click() {
    let mut player = Player::at("othello", PEOPLE, "d3 c3 b3 b2 f5 a3 a1");
    click_square(&mut player, "c1");
    assert_eq!(
        (player.turn(), player.headline()),
        (Turn::Passing, "Black must pass")
    );
    player.wait(1.5);
    assert_eq!(
        (player.turn(), player.headline()),
        (Turn::Human, "White’s turn")
    );
    assert_eq!(player.count::<LegalMove>(), 2);
}

#[test]
fn a_multi_jump_is_entered_and_sounded_hop_by_hop() {
    let mut player = Player::at("checkers", PEOPLE, "B:W8,10,18:B4,K23");
    click_square(&mut player, "Square 23");
    click_square(&mut player, "Square 14");
    assert_eq!(player.moves(), "");
    click_square(&mut player, "Square 7");
    assert_eq!(player.moves(), "23x14x7");
    assert_eq!(player.sounds(), [Sound::Move; 2]);
}

#[test]
fn a_man_that_is_dragged_to_the_far_row_is_crowned() {
    let mut player = Player::at("checkers", PEOPLE, "B:W26,27:B22");
    let [start, end] = [22, 31].map(|number| square(&player, number));
    assert!(start.y > end.y, "Black plays up the screen");
    player.point(start);
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    player.point(end);
    player.mouse(MouseButton::Left, ButtonState::Released);
    player.frames(4);
    assert_eq!(player.moves(), "22x31");
    player.find_cell("Square 31, black king");
}

#[test]
fn a_dragged_piece_is_above_everything_and_goes_back_if_it_is_dropped_nowhere() {
    let mut player = Player::at("checkers", PEOPLE, "start");
    let mut at_rest = player.places::<Piece>();
    player.point(square(&player, 11));
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    player.point(Vec2::new(30.0, 30.0));
    player.frames(3);
    let drawn = player
        .all::<Sprite>()
        .map(|it| it.0)
        .chain(player.all::<Text2d>().map(|it| it.0));
    let top = drawn
        .map(|it| player.get::<GlobalTransform>(it).translation())
        .max_by(|a, b| a.z.total_cmp(&b.z));
    assert_eq!(top.unwrap().xy().round(), Vec2::new(-270.0, 326.0));
    player.mouse(MouseButton::Left, ButtonState::Released);
    player.frames(3);
    at_rest.retain(|place| !player.places::<Piece>().contains(place));
    assert_eq!((at_rest, player.moves()), (vec![], String::new()));
}

#[test]
fn checkers_shows_the_pieces_taken() {
    let mut player = Player::at("checkers", PEOPLE, "11-15 22-18");
    assert_eq!(
        player
            .texts()
            .iter()
            .filter(|text| **text == "0 taken")
            .count(),
        2
    );
    player.click_at(square(&player, 15));
    player.click_at(square(&player, 22));
    assert!(
        ["0 taken", "1 taken"]
            .iter()
            .all(|text| player.texts().contains(text))
    );
    assert_eq!(player.count::<Piece>(), 23);
}

#[test]
fn a_long_refusal_gives_the_status_back_by_itself() {
    let mut player = Player::at("checkers", PEOPLE, "start");
    player.click(5, 2);
    assert_eq!(
        player.notice(),
        "The piece on 22 is White's, and Black is to move."
    );
    player.wait(4.0);
    assert_eq!(player.notice(), "");
}
