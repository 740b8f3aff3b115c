use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::harness::{PEOPLE, Player};
use crate::rules::scene::{Emblem, Shape};
use crate::rules::{Level, Spot};
use crate::store::Store;
use crate::table::{Choices, Seat, Table};
use crate::window::audio::Sound;
use crate::window::board::{Overlay, PieceSprite, Preview, Underlay};
use crate::window::sitting::Sitting;
use crate::window::state::Turn;

const ALONE: [Seat; 2] = [Seat::Human, Seat::Computer(Level::Expert)];

fn shape_at(player: &Player, row: u8, column: u8) -> Option<Shape> {
    let scene = player.resource::<Sitting>().scene();
    scene
        .cell(Spot::new(row, column))
        .piece
        .map(|piece| piece.shape)
}

fn click_square(player: &mut Player, name: &str) {
    let scene = player.resource::<Sitting>().scene();
    let spot = scene
        .spots()
        .find(|&spot| scene.cell(spot).name == name)
        .unwrap();
    player.click(spot.row, spot.column);
}

#[test]
fn a_disc_waits_above_its_column_falls_and_lands_with_a_sound() {
    let mut player = Player::at("connect4", PEOPLE, "start");
    player.point(player.middle_of(3, 6));
    player.frames(1);
    let waiting = player.places::<Preview>()[0];
    player.click(3, 6);
    let falling = player.places::<PieceSprite>()[0];
    assert_eq!(player.sounds(), [Sound::Land]);
    let landed = player.places::<PieceSprite>()[0];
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
    assert_eq!(
        player.resource::<Sitting>().scene().winning_lines[0].len(),
        4
    );
}

#[test]
fn a_full_column_is_visibly_refused() {
    let mut player = Player::at("connect4", PEOPLE, "111111");
    let marks = player.count::<Overlay>();
    player.click(2, 0);
    assert_eq!(
        (player.notice(), player.headline()),
        ("Column 1 is full.", "Red’s turn")
    );
    assert_eq!(player.count::<Overlay>(), marks + 6);
}

#[test]
fn othello_shows_the_legal_squares_and_flips_with_a_sound() {
    let mut player = Player::at("othello", PEOPLE, "start");
    assert_eq!(player.count::<Underlay>(), 4);
    click_square(&mut player, "f5");
    assert_eq!(player.sounds(), [Sound::Move, Sound::Flip]);
    assert_eq!(player.resource::<Sitting>().scene().tally, Some([4, 1]));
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
    assert_eq!(player.count::<Underlay>(), 2);
}

#[test]
fn a_multi_jump_is_entered_and_sounded_hop_by_hop() {
    let mut player = Player::at("checkers", PEOPLE, "B:W8,10,18:B4,K23");
    click_square(&mut player, "23");
    click_square(&mut player, "14");
    assert_eq!(player.moves(), "");
    click_square(&mut player, "7");
    assert_eq!(player.moves(), "23x14x7");
    assert_eq!(player.sounds(), [Sound::Move; 2]);
}

#[test]
fn a_man_that_is_dragged_to_the_far_row_is_crowned() {
    let mut player = Player::at("checkers", PEOPLE, "B:W26,27:B22");
    let [from, to] = player.resource::<Sitting>().scene().choices[0].path[..]
        .try_into()
        .map(|path: [Spot; 2]| path)
        .unwrap();
    let [start, end] = [from, to].map(|spot| player.middle_of(spot.row, spot.column));
    assert!(start.y > end.y, "Black plays up the screen");
    player.point(start);
    player.mouse(MouseButton::Left, ButtonState::Pressed);
    player.point(end);
    player.mouse(MouseButton::Left, ButtonState::Released);
    player.frames(4);
    assert_eq!(player.moves(), "22x31");
    assert_eq!(
        shape_at(&player, to.row, to.column),
        Some(Shape::Disc(Emblem::Crown))
    );
}

fn dealt(game: &str) -> Player {
    let mut player = Player::new(
        Table::new(Choices::usual(game.parse().unwrap()), 1),
        Store::in_memory(),
    );
    player.until(|player| player.turn() == Turn::Human);
    player
}

#[test]
fn sudoku_takes_digits_from_the_pad_and_notes_from_the_keys() {
    let mut player = dealt("sudoku");
    let scene = player.resource::<Sitting>().scene();
    let spot = scene
        .spots()
        .find(|&spot| scene.cell(spot).piece.is_none())
        .unwrap();
    player.click(spot.row, spot.column);
    player.keys("p37p");
    assert_eq!(
        player.resource::<Sitting>().scene().cell(spot).notes,
        [3, 7]
    );
    player.press("5");
    assert_eq!(
        shape_at(&player, spot.row, spot.column),
        Some(Shape::Digit(5))
    );
}

#[test]
fn the_timer_runs_from_the_first_touch_and_stands_still_in_a_pause() {
    let mut player = dealt("sudoku");
    let clock = |player: &Player| player.table().record().clock_ms;
    player.wait(0.5);
    assert_eq!(clock(&player), 0);
    player.click(0, 0);
    player.wait(1.1);
    assert!(player.shows("0:01"));
    player.keys("t");
    let paused_at = clock(&player);
    player.wait(0.5);
    assert_eq!(clock(&player), paused_at);
}

#[test]
fn the_first_click_on_a_minefield_opens_an_area() {
    let mut player = dealt("minesweeper");
    player.click(4, 4);
    player.until(|player| player.table().cursor() == 1);
    let cells = &player.resource::<Sitting>().scene().cells;
    assert!(
        cells
            .iter()
            .filter(|cell| cell.ground != crate::rules::scene::Ground::Covered)
            .count()
            >= 9
    );
}

#[test]
fn a_right_click_or_a_long_press_flags_and_a_mine_loses() {
    let mut player = Player::at("minesweeper", ALONE, "o.*../...../*...*/.....");
    player.point(player.middle_of(2, 4));
    player.mouse(MouseButton::Right, ButtonState::Pressed);
    player.touch(TouchPhase::Started, player.middle_of(3, 4));
    player.wait(0.6);
    player.touch(TouchPhase::Ended, player.middle_of(3, 4));
    player.frames(2);
    assert_eq!(
        [shape_at(&player, 2, 4), shape_at(&player, 3, 4)],
        [Some(Shape::Flag); 2]
    );
    player.click(0, 2);
    assert_eq!(player.turn(), Turn::Lost);
}

#[test]
fn mastermind_answers_a_typed_guess_and_is_solved_by_the_secret() {
    let mut player = Player::at("mastermind", ALONE, "1234");
    player.keys("1122");
    player.key(Key::Enter);
    let cells = &player.resource::<Sitting>().scene().cells;
    assert!(
        cells
            .iter()
            .filter_map(|cell| cell.piece)
            .any(|piece| piece.shape
                == Shape::Pins {
                    exact: 1,
                    misplaced: 1,
                    of: 4
                })
    );
    player.keys("1234");
    player.key(Key::Enter);
    assert_eq!(player.turn(), Turn::Won);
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

#[test]
fn the_pegs_of_a_guess_stay_in_their_holes() {
    let mut player = Player::at("mastermind", PEOPLE, "3632");
    player.keys("1122");
    player.wait(0.4);
    let before = player.places::<PieceSprite>();
    player.key(Key::Enter);
    let after = player.places::<PieceSprite>();
    assert_eq!(player.moves(), "1122");
    assert_eq!(
        after.iter().filter(|place| before.contains(place)).count(),
        before.len()
    );
}
