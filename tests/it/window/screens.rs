use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{WindowTheme, WindowThemeChanged};
use noughts::window::{Cell, Dialog, Panel, Screen, Turn};

use super::player::{EXPERT, PEOPLE, Player};

const TITLES: [&str; 7] = [
    "Tic-tac-toe",
    "Connect Four",
    "Othello",
    "Checkers",
    "Sudoku",
    "Minesweeper",
    "Mastermind",
];

#[test]
fn another_game_from_the_menu_keeps_the_unfinished_one() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    player.keys("40");
    player.key(Key::Escape);
    assert!(player.state::<Screen>() == Screen::Menu && player.shows("In progress, move 2"));
    player.press("Connect Four");
    assert_eq!(
        (player.state(), player.name_of(0, 6)),
        (Screen::Board, "Column 7, row 6, empty")
    );
    player.press("All games");
    player.press("Tic-tac-toe");
    assert_eq!(player.moves(), "4 0");
}

#[test]
fn an_earlier_unfinished_game_waits_in_a_list_to_be_resumed_or_discarded() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    player.keys("40n8");
    let mut player = player.restart();
    assert_eq!(player.moves(), "8");
    [
        "All games",
        "Unfinished (2)",
        "Tic-tac-toe, X against O, 2 moves",
    ]
    .into_iter()
    .for_each(|label| player.press(label));
    assert_eq!(player.moves(), "4 0");
    [
        "All games",
        "Unfinished (2)",
        "Discard",
        "Keep",
        "Discard",
        "Discard",
    ]
    .into_iter()
    .for_each(|label| player.press(label));
    let rows = player
        .buttons()
        .into_iter()
        .filter(|(label, _)| label.starts_with("Tic-tac-toe"));
    assert_eq!((player.state(), rows.count()), (Screen::Unfinished, 1));
}

#[test]
fn a_card_in_the_menu_opens_the_unfinished_game_that_it_shows() {
    for later_game in ["n", "n03142"] {
        let mut player = Player::at("tictactoe", PEOPLE, "start");
        player.keys("48");
        player.keys(later_game);
        player.press("All games");
        assert!(player.shows("In progress, move 2"));
        player.press("Tic-tac-toe");
        assert_eq!(player.moves(), "4 8");
    }
}

#[test]
fn a_finished_game_opens_from_the_history_for_review() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 3 1 4");
    player.keys("2n");
    ["All games", "History", "Tic-tac-toe, X against O, X wins"]
        .into_iter()
        .for_each(|label| player.press(label));
    player.key(Key::End);
    assert_eq!(
        (player.state(), player.finished_games()),
        (Panel::Review, 1)
    );
    player.until(|player| player.shows("accuracy"));
    player.key(Key::End);
    assert_eq!(player.moves(), "0 3 1 4 2");
}

#[test]
fn a_double_click_on_a_card_or_a_button_does_nothing_on_the_next_screen() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    for label in ["All games", "Connect Four", "Opponent"] {
        let place = player.button(label).center();
        (0..2).for_each(|_| player.click_at(place));
    }
    assert_eq!(
        (player.state(), player.state()),
        (Screen::Board, Dialog::Opponent)
    );
    assert_eq!((player.moves().as_str(), player.count::<Cell>()), ("", 42));
}

#[test]
fn from_an_old_game_a_button_leads_back_to_the_one_in_progress() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 3 1 4");
    player.keys("2n84");
    ["More", "History", "Tic-tac-toe, X against O, X wins"]
        .into_iter()
        .for_each(|label| player.press(label));
    player.until(|player| player.shows("Turning point"));
    player.press("Back to the game");
    assert_eq!(
        (player.state(), player.moves().as_str()),
        (Panel::Closed, "8 4")
    );
}

#[test]
fn the_words_of_a_custom_minefields_tools_fit_their_buttons() {
    let mut player = Player::at("minesweeper", EXPERT, "9x9:10");
    player.resize(340, 600, 1.0);
    ["Mode", "Custom"]
        .into_iter()
        .for_each(|label| player.press(label));
    player.until(|player| player.shows("Taller"));
    for (label, area) in player.buttons() {
        let words = player.all::<Text>().filter(|(_, text)| text.0 == label);
        let width = words
            .map(|it| player.get::<ComputedNode>(it.0).size.x)
            .fold(0.0, f32::max);
        assert!(
            width < area.width() && area.max.x <= 340.0,
            "{label} in {area:?}"
        );
    }
}

#[test]
fn the_history_speaks_to_the_player_and_can_be_filtered() {
    let mut player = Player::at("tictactoe", EXPERT, "0 4 1 2");
    player.keys("8");
    player.reply();
    drop(player.app);
    let mut player = Player::at_home(player.home, "connect4", EXPERT, "121212");
    player.keys("1");
    ["More", "History"]
        .into_iter()
        .for_each(|label| player.press(label));
    let results = |player: &Player| ["You won", "You lost"].map(|words| player.shows(words));
    assert_eq!(results(&player), [true, true]);
    player.press("Lost");
    assert_eq!(results(&player), [false, true]);
    player.press("Connect Four");
    assert!(player.shows("No game matches"));
    player.press("Won");
    assert_eq!(results(&player), [true, false]);
    ["Back", "Statistics"]
        .into_iter()
        .for_each(|label| player.press(label));
    assert!(player.shows("0 won  ·  0 drawn  ·  1 lost"));
}

#[test]
fn the_keyboard_alone_reaches_the_menu_and_the_rules() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    [
        Key::Tab,
        Key::Enter,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::Enter,
    ]
    .into_iter()
    .for_each(|key| player.key(key));
    assert_eq!(player.name_of(0, 8), "Cell 22, empty");
    player.keys("?");
    assert!(player.shows("Nine small boards") && player.shows("How to play"));
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    let paper = |player: &Player| player.app.world().resource::<ClearColor>().0.luminance();
    assert!(paper(&player) > 0.8);
    let (window, theme) = (player.window, WindowTheme::Dark);
    player
        .app
        .world_mut()
        .write_message(WindowThemeChanged { window, theme });
    player.frames(1);
    assert!((0.01..0.05).contains(&paper(&player)));
    ["More", "Settings", "High contrast"]
        .into_iter()
        .for_each(|label| player.press(label));
    assert_eq!(
        (paper(&player), &player.settings()["theme"]),
        (0.0, &"high_contrast".into())
    );
}

#[test]
fn every_button_is_in_the_window_and_clear_of_the_others_from_a_phone_to_4k() {
    fn check(player: &Player, window: Vec2, what: &str) {
        let buttons = player.buttons();
        for (place, (label, area)) in buttons.iter().enumerate() {
            assert!(
                area.min.min_element() >= 0.0 && area.max.cmple(window).all(),
                "{what}: {label} at {area:?} in {window}"
            );
            let covers =
                |(_, other): &&(String, Rect)| other.intersect(*area).size().min_element() > 1.0;
            assert_eq!(
                buttons[..place].iter().find(covers),
                None,
                "{what}: {label} in {window}"
            );
        }
    }
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    for title in TITLES {
        player.resize(601, 712, 1.0);
        player.key(Key::Escape);
        player.press(title);
        player.until(|player| player.turn() == Turn::Human);
        for (width, height) in [(360, 640), (640, 360), (600, 712), (3840, 2160)] {
            let window = Vec2::new(width as f32, height as f32);
            player.resize(width, height, 1.0);
            check(&player, window, title);
            for key in ["o", "s", "l", "?"] {
                player.keys(key);
                check(&player, window, &format!("{title} after {key}"));
                player.key(Key::Escape);
            }
            player.key(Key::Escape);
            check(&player, window, "the menu");
            player.key(Key::Escape);
        }
    }
}

#[test]
fn a_wide_minefield_widens_the_window_unless_the_player_has_sized_it() {
    let width = |player: &Player| player.get::<Window>(player.window).width();
    let mut player = Player::at("minesweeper", PEOPLE, "30x16:99");
    assert_eq!(width(&player), 960.0);
    player.resize(960, 712, 1.0);
    player.key(Key::Escape);
    player.press("Othello");
    assert_eq!(width(&player), 600.0);

    let mut player = Player::at("minesweeper", PEOPLE, "30x16:99");
    player.resize(700, 500, 1.0);
    player.key(Key::Escape);
    player.press("Othello");
    assert_eq!(width(&player), 700.0);
}
