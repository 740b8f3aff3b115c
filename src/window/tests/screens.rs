use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::harness::{PEOPLE, Player};
use crate::games::Kind;
use crate::store::ThemeChoice;
use crate::window::state::{Panel, Screen, Turn};
use crate::window::theme::{DARK, HIGH_CONTRAST, Palette};

fn screen(player: &Player) -> Screen {
    **player.resource::<State<Screen>>()
}

#[test]
fn another_game_from_the_menu_keeps_the_unfinished_one() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    player.keys("40");
    player.key(Key::Escape);
    assert_eq!(screen(&player), Screen::Menu);
    player.press("Connect Four");
    assert_eq!(
        (screen(&player), player.table().kind().info().id),
        (Screen::Board, "connect4")
    );
    player.press("All games");
    player.press("Tic-tac-toe");
    assert_eq!(player.moves(), "4 0");
}

#[test]
fn a_finished_game_opens_from_the_history_for_review() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 3 1 4");
    player.keys("2n");
    for label in ["All games", "History", "Tic-tac-toe, X against O, X wins"] {
        player.press(label);
    }
    assert_eq!(
        (
            player.table().record().moves.len(),
            *player.resource::<Panel>()
        ),
        (5, Panel::Review)
    );
    assert_eq!(player.store.history().len(), 1);
}

#[test]
fn a_dropped_file_lists_its_games_and_names_the_bad_one() {
    let folder = tempfile::tempdir().unwrap();
    let path_buf = folder.path().join("club.txt");
    std::fs::write(&path_buf, "f5d6c3\r\nf5a1\r\nF5 F6 E6\r\n").unwrap();
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    let window = player.window;
    player
        .app
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    player.until(|player| screen(player) == Screen::Imported);
    assert!(
        player.notice().contains("game 2, line 2, move 2"),
        "{}",
        player.notice()
    );
    player.press("Game 3");
    assert_eq!(
        (player.moves().as_str(), player.turn()),
        ("f5 f6 e6", Turn::Human)
    );
}

#[test]
fn the_keyboard_alone_reaches_the_menu_and_the_settings() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    [Key::Tab, Key::Enter, Key::ArrowRight, Key::Enter]
        .into_iter()
        .for_each(|key| player.key(key));
    assert_eq!(player.table().kind().info().id, "connect4");
    player.keys("?");
    assert!(player.shows(player.table().kind().info().rules()));
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    let window = player.window;
    player
        .app
        .world_mut()
        .write_message(bevy::window::WindowThemeChanged {
            window,
            theme: bevy::window::WindowTheme::Dark,
        });
    player.frames(1);
    assert_eq!(player.resource::<Palette>(), &DARK);
    for label in ["More", "Settings", "High contrast"] {
        player.press(label);
    }
    assert_eq!(player.resource::<Palette>(), &HIGH_CONTRAST);
    assert_eq!(player.store.settings().theme, ThemeChoice::HighContrast);
}

#[test]
fn every_control_is_in_the_window_and_clear_of_the_others_from_a_phone_to_4k() {
    fn check(player: &Player, window: Vec2, what: &str) {
        let controls = player.controls();
        for (place, (label, area)) in controls.iter().enumerate() {
            assert!(
                area.min.min_element() >= 0.0 && area.max.cmple(window).all(),
                "{what}: {label} at {area:?} in {window}"
            );
            let covers =
                |(_, other): &&(String, Rect)| other.intersect(*area).size().min_element() > 1.0;
            assert_eq!(
                controls[..place].iter().find(covers),
                None,
                "{what}: {label} in {window}"
            );
        }
    }
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    for kind in Kind::all() {
        player.key(Key::Escape);
        player.press(kind.info().title);
        player.until(|player| player.turn() == Turn::Human);
        for (width, height) in [(360, 640), (640, 360), (600, 712), (3840, 2160)] {
            let window = Vec2::new(width as f32, height as f32);
            player.resize(width, height, 1.0);
            check(&player, window, kind.info().id);
            for key in ["o", "s", "l", "?"] {
                player.keys(key);
                check(&player, window, &format!("{kind:?} after {key}"));
                player.key(Key::Escape);
            }
        }
    }
}

#[test]
fn a_wide_minefield_widens_the_window_unless_the_player_has_sized_it() {
    let width = |player: &Player| {
        player
            .app
            .world()
            .get::<Window>(player.window)
            .unwrap()
            .width()
    };
    let mut player = Player::at("minesweeper", PEOPLE, "30x16:99");
    assert_eq!(width(&player), 960.0);
    player.key(Key::Escape);
    player.press("Othello");
    assert_eq!(width(&player), 600.0);

    let mut player = Player::at("minesweeper", PEOPLE, "30x16:99");
    player.resize(700, 500, 1.0);
    player.key(Key::Escape);
    player.press("Othello");
    assert_eq!(width(&player), 700.0);
}
