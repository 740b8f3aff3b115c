use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::player::{EXPERT, PEOPLE, Player};

const MIDDLE: Vec2 = Vec2::new(195.0, 400.0);

/// A field of an Expert's size on a phone, with only its first cell open.
fn on_a_phone(pixel_ratio: f32) -> Player {
    let mut rows = vec![".*".repeat(15); 16];
    rows[0].replace_range(..1, "o");
    let mut player = Player::at("minesweeper", EXPERT, &rows.join("/"));
    player.resize(390, 844, pixel_ratio);
    player.wait(0.3);
    player
}

fn cell_size(player: &Player) -> f32 {
    player
        .middle_of(0, 0)
        .distance(player.middle_of(0, 1))
        .round()
}

/// Spreads two fingers to twice their distance, slowly enough for either to be a long press.
fn pinch(player: &mut Player) {
    let fingers = [(1, Vec2::X * 40.0), (2, Vec2::X * -40.0)];
    for (phase, spread) in [
        (TouchPhase::Started, 1.0),
        (TouchPhase::Moved, 2.0),
        (TouchPhase::Ended, 2.0),
    ] {
        for (id, offset) in fingers {
            player.finger(id, phase, MIDDLE + offset * spread);
        }
        player.wait(0.5);
    }
}

#[test]
fn a_wide_field_is_turned_on_an_upright_screen_and_the_arrows_turn_with_it() {
    let mut player = on_a_phone(1.0);
    assert!(cell_size(&player) >= 21.0);
    assert!(player.middle_of(0, 29).y > player.middle_of(0, 0).y + 600.0);
    player.tap_at(player.middle_of(3, 20));
    player.key(Key::ArrowDown);
    player.keys("f");
    assert_eq!(player.moves(), "4 21 flag 4 22");
}

#[test]
fn a_pinch_zooms_and_a_drag_pans_and_neither_is_a_move_at_any_pixel_ratio() {
    for pixel_ratio in [1.0, 2.0, 3.0] {
        let mut player = on_a_phone(pixel_ratio);
        let (small, near) = (cell_size(&player), player.middle_of(7, 14));
        pinch(&mut player);
        assert!((cell_size(&player) - 2.0 * small).abs() <= 2.0);
        let before = player.middle_of(7, 14);
        assert!(before.distance(MIDDLE + 2.0 * (near - MIDDLE)) < 3.0);

        let way = Vec2::new(50.0, -70.0);
        player.touch(TouchPhase::Started, MIDDLE);
        player.frames(2);
        player.touch(TouchPhase::Moved, MIDDLE + way);
        player.wait(0.6);
        player.touch(TouchPhase::Ended, MIDDLE + way);
        player.frames(3);
        assert!(player.middle_of(7, 14).distance(before + way) < 1.5);
        assert_eq!(player.moves(), "");

        player.tap_at(player.middle_of(7, 14));
        assert_eq!(player.moves(), "8 15");
    }
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_the_keyboards_cursor_stays_in_view() {
    let mut player = on_a_phone(1.0);
    let (small, pointer) = (cell_size(&player), player.middle_of(7, 14));
    player.point(pointer);
    player.wheel(20.0);
    assert_eq!(cell_size(&player), 64.0);
    assert!(player.middle_of(7, 14).distance(pointer) < 3.0);
    (0..20).for_each(|_| player.key(Key::ArrowDown));
    assert!(Rect::new(0.0, 50.0, 390.0, 750.0).contains(player.middle_of(8, 29)));
    player.keys("---");
    assert_eq!((cell_size(&player), player.moves()), (small, String::new()));
}

#[test]
fn a_small_board_neither_zooms_nor_takes_a_pinch_for_a_move() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    let before = cell_size(&player);
    pinch(&mut player);
    assert_eq!(
        (cell_size(&player), player.moves()),
        (before, String::new())
    );
}

#[test]
fn among_small_cells_a_tap_aims_and_a_second_one_plays() {
    let mut player = Player::at("othello", PEOPLE, "start");
    player.resize(260, 500, 1.0);
    player.tap_at(player.middle_of(2, 3));
    player.tap_at(player.middle_of(4, 5));
    assert_eq!(
        (player.moves().as_str(), player.notice()),
        ("", "Tap it again to play there.")
    );
    player.tap_at(player.middle_of(4, 5));
    assert_eq!(player.moves(), "f5");
}
