use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use noughts::window::{
    Board, Cell, GridLine, LastMove, Number, Piece, Preview, RefusedCell, Sound, Turn, WinningLine,
};

use super::player::{PEOPLE, Player};

fn two_people(moves: &str) -> Player {
    Player::at("tictactoe", PEOPLE, moves)
}

#[test]
fn four_grid_lines_divide_a_centred_board_of_600_pixels() {
    let player = two_people("start");
    let mut lines = player.places::<GridLine>();
    lines.sort_by_key(|line| (line.x as i32, line.y as i32));
    let expected = [(-100.0, 0.0), (0.0, -100.0), (0.0, 100.0), (100.0, 0.0)];
    assert_eq!(lines, expected.map(Vec2::from));
    assert!(
        player
            .all::<GridLine>()
            .all(|(line, _)| player.get::<Sprite>(line).color.alpha() == 1.0)
    );
}

#[test]
fn lines_numbers_and_cells_are_spawned_once_for_a_game() {
    let mut player = two_people("start");
    let entities = |player: &Player| -> Vec<Entity> {
        let lines = player.all::<GridLine>().map(|it| it.0);
        lines
            .chain(player.all::<Number>().map(|it| it.0))
            .chain(player.all::<Cell>().map(|it| it.0))
            .collect()
    };
    let mut before = entities(&player);
    player.keys("4");
    let (cross, _) = player.all::<Piece>().next().unwrap();
    player.keys("08u");
    player.resize(900, 1012, 1.0);
    let mut after = entities(&player);
    [&mut before, &mut after]
        .into_iter()
        .for_each(|entities| entities.sort());
    assert_eq!((after.len(), &after), (4 + 9 + 9, &before));
    assert_eq!(player.get::<ChildOf>(cross).parent(), player.cell(1, 1));
    let (board, _) = player.all::<Board>().next().unwrap();
    assert!(player.get::<Transform>(board).scale.x > 280.0);
}

#[test]
fn a_setting_hides_the_numbers() {
    let mut player = two_people("start");
    let shown = |player: &Player| {
        player
            .all::<Number>()
            .filter(|it| player.get::<InheritedVisibility>(it.0).get())
            .count()
    };
    assert_eq!(shown(&player), 9);
    ["More", "Settings", "Cell numbers"]
        .into_iter()
        .for_each(|label| player.press(label));
    assert_eq!(
        (shown(&player), &player.settings()["cell_numbers"]),
        (0, &false.into())
    );
}

#[test]
fn a_tap_within_one_frame_presses_a_button_and_a_right_click_does_not() {
    let mut player = two_people("4 0");
    let undo = player.button("Undo").center();
    player.touch(TouchPhase::Started, undo);
    player.touch(TouchPhase::Ended, undo);
    player.frames(3);
    assert_eq!(player.moves(), "4");
    player.point(undo);
    player.mouse(MouseButton::Right, ButtonState::Pressed);
    player.mouse(MouseButton::Right, ButtonState::Released);
    player.frames(3);
    assert_eq!(player.moves(), "4");
}

#[test]
fn enter_plays_on_the_board_after_a_button_was_clicked() {
    let mut player = two_people("0 1");
    player.press("Undo");
    player.key(Key::Enter);
    player.key(Key::Enter);
    assert_eq!(player.moves(), "0 4");
}

#[test]
fn nine_numbers_stand_in_their_cells_row_by_row() {
    let player = two_people("start");
    assert_eq!(player.count::<Number>(), 9);
    for ((number, _), place) in player.all::<Number>().zip(player.places::<Number>()) {
        let [column, row] = [300.0 + place.x, 300.0 - place.y].map(|at| at as u32 / 200);
        assert_eq!(
            player.get::<Text2d>(number).0,
            (row * 3 + column).to_string()
        );
    }
}

#[test]
fn a_click_reaches_the_cell_under_the_pointer_at_any_size_and_scale() {
    let mut player = two_people("start");
    for (width, height, scale) in [
        (600, 712, 1.0),
        (600, 712, 1.25),
        (600, 712, 2.0),
        (1400, 712, 1.0),
        (360, 900, 1.5),
        (3840, 2160, 1.0),
    ] {
        player.resize(width, height, scale);
        // The grid lines on the screen say how large the cells are.
        let lines = player.places::<GridLine>();
        let across = || lines.iter().map(|line| line.x);
        let cell_size = across().fold(0.0, f32::max) - across().fold(0.0, f32::min);
        assert!(
            3.0 * cell_size > 0.8 * width.min(height) as f32,
            "{width}x{height}"
        );
        for cell in 0..9_u8 {
            let offset = Vec2::new(f32::from(cell % 3), f32::from(cell / 3)) - 1.0;
            let near_corner =
                offset + Vec2::new(0.47, -0.47) * if cell % 2 == 0 { 1.0 } else { -1.0 };
            player.click_at(Vec2::new(width as f32, height as f32) / 2.0 + near_corner * cell_size);
            assert_eq!(
                player.moves(),
                cell.to_string(),
                "{width}x{height} at {scale}"
            );
            let drawn = player.places::<Piece>()[0];
            assert!(drawn.distance(offset * Vec2::new(1.0, -1.0) * cell_size) < 2.0);
            player.keys("u");
            player.wait(0.2);
        }
    }
}

#[test]
fn a_click_beside_the_board_plays_nothing() {
    let mut player = two_people("start");
    player.resize(1000, 712, 1.0);
    for position in [(195.0, 356.0), (805.0, 356.0), (500.0, 50.0)] {
        player.click_at(position.into());
    }
    assert_eq!(player.moves(), "");
}

#[test]
fn a_tap_a_digit_and_the_arrows_each_play_a_cell() {
    let mut player = two_people("start");
    player.touch(TouchPhase::Started, player.middle_of(2, 0));
    player.touch(TouchPhase::Ended, player.middle_of(2, 0));
    player.frames(3);
    player.keys("4");
    [Key::ArrowUp, Key::ArrowRight, Key::ArrowRight, Key::Enter]
        .into_iter()
        .for_each(|key| player.key(key));
    assert_eq!(player.moves(), "6 4 2");
}

#[test]
fn on_a_keyboard_of_another_script_a_shortcut_is_where_its_latin_letter_would_be() {
    let mut player = two_people("4 0");
    player.key_at(KeyCode::KeyU, Key::Character("г".into()));
    assert_eq!(player.moves(), "4");
    player.key_at(KeyCode::KeyU, Key::Character("y".into()));
    assert_eq!(player.moves(), "4 0");
}

#[test]
fn no_click_is_lost_when_several_come_in_one_frame() {
    let mut player = two_people("start");
    for (row, column) in [(0, 0), (1, 1), (2, 2)] {
        player.queue_click(player.middle_of(row, column));
    }
    player.frames(8);
    assert_eq!(player.moves(), "0 4 8");
}

#[test]
fn hovering_previews_the_mark_on_a_free_cell_only() {
    let mut player = two_people("4");
    player.point(player.middle_of(0, 0));
    player.frames(1);
    assert_eq!(player.places::<Preview>(), [Vec2::new(-200.0, 200.0)]);
    player.point(player.middle_of(1, 1));
    player.frames(1);
    assert_eq!(player.count::<Preview>(), 0);
}

#[test]
fn a_taken_cell_is_refused_and_the_same_side_moves() {
    let mut player = two_people("4");
    player.click(1, 1);
    assert_eq!(
        (player.moves().as_str(), player.headline()),
        ("4", "O’s turn")
    );
    assert_eq!(player.notice(), "Cell 4 is taken by X.");
    assert_eq!(player.count::<RefusedCell>(), 1);
    assert_eq!(player.sounds(), [Sound::Refuse]);
}

#[test]
fn a_mark_grows_into_place_and_is_marked_as_the_last_move() {
    let mut player = two_people("start");
    player.keys("2");
    let (piece, _) = player.all::<Piece>().next().unwrap();
    assert!(player.get::<Transform>(piece).scale.x < 0.9);
    player.wait(0.3);
    assert_eq!(player.get::<Transform>(piece).scale, Vec3::ONE);
    assert_eq!(player.places::<LastMove>(), [Vec2::splat(200.0)]);
}

#[test]
fn a_win_on_the_last_cell_is_shown_sounded_and_scored_as_a_win() {
    let mut player = two_people("0 1 3 2 5 4 7 8");
    assert_eq!(player.turn(), Turn::Human);
    player.keys("6");
    assert_eq!((player.turn(), player.headline()), (Turn::Won, "X wins"));
    assert_eq!(player.places::<WinningLine>(), [Vec2::new(-200.0, 0.0)]);
    assert_eq!(player.sounds(), [Sound::Move, Sound::Win]);
    assert!(player.shows("X 1  ·  O 0  ·  Draws 0"));
}

#[test]
fn a_full_board_is_a_draw() {
    let mut player = two_people("0 4 8 1 7 6 2 5");
    player.keys("3");
    assert_eq!(
        (player.turn(), player.headline()),
        (Turn::Drawn, "It’s a draw")
    );
    assert_eq!(player.sounds(), [Sound::Move, Sound::Draw]);
    assert!(player.shows("Draws 1"));
}

#[test]
fn a_result_is_sounded_and_scored_once_however_often_it_is_shown() {
    let mut player = two_people("0 3 1 4");
    player.keys("2");
    player.sounds();
    player.keys("uy");
    player.key(Key::Escape);
    player.key(Key::Escape);
    assert_eq!(player.turn(), Turn::Won);
    assert_eq!(player.sounds(), []);
    assert!(player.shows("X 1  ·  O 0"));
}

#[test]
fn the_key_and_the_button_mute_every_sound_and_that_is_remembered() {
    let mut player = two_people("start");
    player.keys("m003142");
    assert_eq!((player.turn(), player.sounds()), (Turn::Won, vec![]));
    assert_eq!(player.settings()["muted"], true);
    player.press("Turn sound on");
    player.keys("n4");
    assert_eq!(player.sounds(), [Sound::Move]);
    assert_eq!(player.settings()["muted"], false);
}

#[test]
fn a_click_after_the_end_starts_the_next_game_but_a_double_click_does_not() {
    let mut player = two_people("0 3 1 4");
    player.click(0, 2);
    player.click(0, 2);
    assert_eq!(player.turn(), Turn::Won);
    player.wait(0.4);
    player.click(2, 2);
    assert_eq!((player.turn(), player.moves().as_str()), (Turn::Human, ""));
}

#[test]
fn a_restart_leaks_no_entity() {
    let mut player = two_people("start");
    let mut counts = Vec::new();
    for _ in 0..3 {
        player.keys("03142");
        player.wait(0.6);
        player.keys("n");
        player.wait(3.5);
        counts.push(player.app.world().entities().count_spawned());
        assert_eq!(player.count::<Piece>() + player.count::<AudioPlayer>(), 0);
    }
    assert_eq!(counts, [counts[0]; 3]);
}

#[test]
fn a_window_of_no_size_does_no_harm() {
    let mut player = two_people("4 0");
    for (width, height) in [(0, 0), (1, 1), (3, 900), (900, 3)] {
        player.resize(width, height, 1.0);
        player.keys("l?");
        (0..4).for_each(|_| player.key(Key::Escape));
    }
    player.resize(600, 712, 1.0);
    player.click(2, 2);
    assert_eq!(player.moves(), "4 0 8");
}
