use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use noughts::window::{GoodMove, HintMark, Piece, SunkCell, Turn};
use serde_json::json;

use super::player::{EXPERT, PEOPLE, Player, home_with};

const FIELD: &str = "o.*../...../*...*/.....";
/// Opens to a row of `1 1 2 1 1` over the covered bottom row.
const WALL: &str = "o..../...../.*.*.";
const GRID: &str =
    ".7..8.31..6...1...8...36.2..38..2..5..2...9..4..3..78..2.19...3...8...6..85.2..7.";

fn dealt(game: &str) -> Player {
    let choices = json!({ "game": game, "seats": ["human", "expert"], "level": "easy" });
    let mut player = Player::start(home_with(json!({ "choices": [choices] })));
    player.until(|player| player.turn() == Turn::Human);
    player
}

#[test]
fn sudoku_takes_digits_from_the_pad_and_notes_from_the_keys() {
    let mut player = Player::at("sudoku", EXPERT, GRID);
    let (row, column) = player.find_cell("empty");
    player.click(row, column);
    player.keys("p29p");
    assert_eq!(
        player.name_of(row, column).split(", ").nth(2),
        Some("notes 2 9")
    );
    player.press("5");
    assert_eq!(player.name_of(row, column).split(", ").nth(2), Some("5"));
}

#[test]
fn the_timer_runs_once_the_grid_is_shown_and_stands_still_in_a_pause() {
    let mut player = dealt("sudoku");
    player.wait(1.1);
    assert!(player.shows("0:01"));
    player.keys("t");
    player.wait(2.0);
    assert!(player.shows("0:01"));
}

#[test]
fn the_first_click_on_a_minefield_opens_an_area() {
    let mut player = dealt("minesweeper");
    player.click(4, 4);
    player.until(|player| !player.moves().is_empty());
    let cells = player.labelled(accesskit::Role::Cell);
    assert!(
        cells
            .iter()
            .filter(|(_, name)| !name.ends_with("covered"))
            .count()
            >= 9
    );
}

#[test]
fn a_right_click_or_a_long_press_flags_and_a_mine_loses() {
    let mut player = Player::at("minesweeper", EXPERT, FIELD);
    player.point(player.middle_of(2, 4));
    player.mouse(MouseButton::Right, ButtonState::Pressed);
    player.mouse(MouseButton::Right, ButtonState::Released);
    player.touch(TouchPhase::Started, player.middle_of(3, 4));
    player.wait(0.6);
    player.touch(TouchPhase::Ended, player.middle_of(3, 4));
    player.frames(2);
    assert!(
        [2, 3]
            .iter()
            .all(|&row| player.name_of(row, 4).ends_with("flag"))
    );
    player.click(0, 2);
    assert_eq!(player.turn(), Turn::Lost);
}

#[test]
fn a_long_press_is_timed_by_the_real_clock_however_slow_the_frames() {
    let mut player = Player::at("minesweeper", EXPERT, FIELD);
    let (mine, safe) = (player.middle_of(0, 2), player.middle_of(3, 2));
    player.touch(TouchPhase::Started, mine);
    player.slow_frame(0.5);
    player.touch(TouchPhase::Ended, mine);
    player.slow_frame(0.5);
    player.frames(2);
    assert_eq!(
        (player.turn(), player.name_of(0, 2)),
        (Turn::Human, "Row 1, column 3, flag")
    );

    // A quick tap stays one, though its two ends are handled long apart.
    player.touch(TouchPhase::Started, safe);
    player.touch(TouchPhase::Ended, safe);
    (0..3).for_each(|_| player.slow_frame(0.5));
    assert_eq!(player.name_of(3, 2), "Row 4, column 3, empty");
}

#[test]
fn a_finger_that_moves_neither_flags_nor_opens() {
    let mut player = Player::at("minesweeper", EXPERT, FIELD);
    let mine = player.middle_of(0, 2);
    player.touch(TouchPhase::Started, mine);
    player.touch(TouchPhase::Moved, mine + 20.0);
    player.wait(0.6);
    player.touch(TouchPhase::Ended, mine + 20.0);
    player.frames(3);
    assert_eq!(player.moves(), "");
}

#[test]
fn mastermind_answers_a_typed_guess_and_is_solved_by_the_secret() {
    let mut player = Player::at("mastermind", EXPERT, "1234");
    player.keys("1122");
    player.key(Key::Enter);
    player.find_cell("1 exact, 1 misplaced");
    player.keys("1234");
    player.key(Key::Enter);
    assert_eq!(player.turn(), Turn::Won);
}

#[test]
fn the_pegs_of_a_guess_stay_in_their_holes() {
    let mut player = Player::at("mastermind", PEOPLE, "3632");
    player.keys("1122");
    player.wait(0.4);
    let before = player.places::<Piece>();
    player.key(Key::Enter);
    let after = player.places::<Piece>();
    assert_eq!(player.moves(), "1122");
    assert_eq!(
        after.iter().filter(|place| before.contains(place)).count(),
        before.len()
    );
}

#[test]
fn shift_makes_a_note_and_a_drag_notes_in_several_cells() {
    let mut player = Player::at("sudoku", EXPERT, GRID);
    player.click(0, 0);
    player.with_shift(|it| it.key_at(KeyCode::Digit2, Key::Character("@".into())));
    player.drag(&[(0, 2), (1, 2), (2, 2)].map(|(row, column)| player.middle_of(row, column)));
    player.with_shift(|it| it.click(1, 0));
    player.keys("9");
    assert_eq!(player.moves(), "note 1 1 2 note 1 3 9, 2 1 9, 2 3 9, 3 3 9");
    // A French keyboard needs Shift for the digit itself.
    player.click(0, 0);
    player.with_shift(|it| it.key_at(KeyCode::Digit5, Key::Character("5".into())));
    assert_eq!(player.name_of(0, 0), "Row 1, column 1, 5");
}

#[test]
fn digit_first_is_remembered_and_writes_where_a_finger_taps() {
    let mut player = Player::at("sudoku", EXPERT, GRID);
    player.press("Digit first");
    let mut player = player.restart();
    player.press("5");
    player.tap_at(player.middle_of(0, 0));
    assert_eq!(player.moves(), "1 1 5");
}

#[test]
fn a_wrong_digit_shows_by_a_setting_and_a_hint_never_makes_it_green() {
    let home = home_with(json!({ "show_wrong": true, "show_clock": false }));
    let mut player = Player::at_home(home, "sudoku", EXPERT, GRID);
    player.click(0, 0);
    player.keys("9");
    assert_eq!(player.name_of(0, 0), "Row 1, column 1, 9, wrong");
    assert!(!player.shows("0:0"));
    for _ in 0..3 {
        player.keys("h");
        player.until(|player| !player.notice().is_empty());
        assert_eq!(player.count::<GoodMove>(), 0);
    }
    assert_eq!(player.count::<HintMark>(), 1);
}

#[test]
fn a_pasted_sudoku_is_graded_and_called_the_players_own() {
    let home = crate::support::Home::new();
    home.run(&format!("play sudoku --terminal --moves {GRID}"), "");
    let player = Player::start(home);
    assert!(player.shows("Graded Hard") && player.shows("Your own"));
}

#[test]
fn the_middle_button_or_both_others_hold_the_neighbours_down_and_chord() {
    for buttons in [
        &[MouseButton::Middle][..],
        &[MouseButton::Left, MouseButton::Right],
        &[MouseButton::Right, MouseButton::Left],
    ] {
        let mut player = Player::at("minesweeper", EXPERT, WALL);
        player.key(Key::ArrowDown);
        player.key(Key::ArrowLeft);
        player.keys("f");
        player.point(player.middle_of(1, 1));
        buttons
            .iter()
            .for_each(|&it| player.mouse(it, ButtonState::Pressed));
        player.wait(0.6);
        assert_eq!(
            (player.count::<SunkCell>(), player.moves().as_str()),
            (2, "flag 3 2")
        );
        buttons
            .iter()
            .for_each(|&it| player.mouse(it, ButtonState::Released));
        player.frames(4);
        assert_eq!(
            (player.count::<SunkCell>(), player.moves().as_str()),
            (0, "flag 3 2 2 2")
        );
    }
}

#[test]
fn a_won_field_shows_its_time_and_its_clicks_against_the_fewest() {
    let mut player = Player::at("minesweeper", EXPERT, WALL);
    [0, 2, 4]
        .into_iter()
        .for_each(|column| player.click(2, column));
    player.until(|player| player.shows("3 clicks; it needs 3"));
    assert!(player.shows("New best time: 0:"));
}

#[test]
fn each_level_of_a_minefield_shows_its_size_and_mines() {
    let mut player = dealt("minesweeper");
    player.keys("o");
    assert!(player.shows("30 × 16, 99 mines"));
}

#[test]
fn a_dragged_peg_lands_in_its_hole_and_the_row_survives_a_restart() {
    let mut player = Player::at("mastermind", EXPERT, "3632");
    player.drag(&[player.button("Blue").center(), player.middle_of(0, 2)]);
    player.drag(&[player.middle_of(0, 2), player.middle_of(0, 3)]);
    let player = player.restart();
    assert_eq!(player.name_of(0, 3), "Guess 1, peg 4, blue");
    assert_eq!(player.count::<Piece>(), 1);
}

#[test]
fn after_a_tap_the_help_speaks_of_taps_and_it_shows_which_pin_is_which() {
    let mut player = Player::at("mastermind", EXPERT, "3632");
    player.tap_at(player.button("More").center());
    player.tap_at(player.button("Rules").center());
    assert!(player.shows("Tap the colours") && player.shows("Exact: the right colour"));
    assert!(!player.shows("Enter") && !player.shows("Esc"));
}
