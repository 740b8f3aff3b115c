//! The window in each language, and with larger text.

use std::collections::BTreeSet;
use std::process::Command;

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;
use bevy::text::TextLayoutInfo;
use noughts::window::{Dialog, Panel, Screen, Turn};
use serde_json::json;

use super::player::{EXPERT, PEOPLE, Player, home_with};

const NAMES: [&str; 8] = [
    "English",
    "Deutsch",
    "Español",
    "Français",
    "日本語",
    "Português",
    "Русский",
    "简体中文",
];

const SUDOKU: &str =
    ".7..8.31..6...1...8...36.2..38..2..5..2...9..4..3..78..2.19...3...8...6..85.2..7.";

/// The language is the whole program's, so a test that changes it runs in a process of its own.
fn alone(test: impl FnOnce()) {
    const MARK: &str = "NOUGHTS_TEST_ALONE";
    if std::env::var_os(MARK).is_some() {
        return test();
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", std::thread::current().name().unwrap()]);
    let output = command.env(MARK, "1").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("1 passed"), "{report}");
}

fn enter<S: FreelyMutableState>(player: &mut Player, state: S) {
    player
        .app
        .world_mut()
        .resource_mut::<NextState<S>>()
        .set(state);
    player.frames(6);
}

fn choose(player: &mut Player, language: &str) {
    enter(player, Dialog::Language);
    player.press(language);
    player.frames(3);
}

/// The texts that stick out sideways from anything that holds them, or from the window.
fn clipped(player: &Player) -> Vec<String> {
    let world = player.app.world();
    let area = |entity| {
        let middle = player.get::<UiGlobalTransform>(entity).translation;
        Rect::from_center_size(middle, player.get::<ComputedNode>(entity).size)
    };
    let window = Rect::from_corners(Vec2::ZERO, player.get::<Window>(player.window).size());
    let is_clipped = |&(entity, _): &(Entity, &Text)| {
        let mut words = area(entity);
        let glyphs = player.get::<TextLayoutInfo>(entity).glyphs.iter();
        let ends = glyphs.map(|it| it.position.x + it.atlas_info.rect.half_size().x);
        words.max.x = words.min.x + ends.fold(0.0, f32::max);
        let outwards = std::iter::successors(Some(entity), |&it| {
            let is_in_flow = player.get::<Node>(it).position_type == PositionType::Relative;
            Some(world.get::<ChildOf>(it).filter(|_| is_in_flow)?.parent())
        });
        let mut holders = outwards.map(area).chain([window]);
        let sticks_out = |it: Rect| words.min.x < it.min.x - 3.0 || words.max.x > it.max.x + 3.0;
        !area(entity).is_empty() && holders.any(sticks_out)
    };
    let texts = player.all::<Text>().filter(is_clipped);
    texts.map(|(_, text)| text.0.clone()).collect()
}

/// Goes through the screens of a game on a phone, and gives what was clipped.
fn tour(player: &mut Player) -> Vec<String> {
    let mut found = Vec::new();
    player.resize(340, 640, 1.0);
    player.wait(1.0);
    found.extend(clipped(player));
    for dialog in [
        Dialog::Opponent,
        Dialog::Starter,
        Dialog::More,
        Dialog::Help,
    ] {
        enter(player, dialog);
        found.extend(clipped(player));
    }
    enter(player, Dialog::Closed);
    found
}

fn tour_of_the_rest(player: &mut Player) -> Vec<String> {
    let mut found = Vec::new();
    enter(player, Panel::Review);
    player.wait(1.0);
    found.extend(clipped(player));
    for screen in [
        Screen::History,
        Screen::Statistics,
        Screen::Unfinished,
        Screen::Learn,
        Screen::Course,
        Screen::Menu,
    ] {
        enter(player, screen);
        found.extend(clipped(player));
    }
    for dialog in [
        Dialog::Settings,
        Dialog::Variant,
        Dialog::Join,
        Dialog::Closed,
    ] {
        enter(player, dialog);
        found.extend(clipped(player));
    }
    enter(player, Screen::Board);
    found
}

#[test]
fn a_new_language_shows_at_once_and_is_kept_and_the_game_goes_on() {
    alone(|| {
        let mut player = Player::at("tictactoe", PEOPLE, "0 3 1 4");
        enter(&mut player, Panel::Moves);
        let english = BTreeSet::from_iter(player.texts().into_iter().map(String::from));
        let (cell, buttons) = (player.name_of(0, 0).to_owned(), player.buttons().len());
        choose(&mut player, "Русский");
        let has_words = |text: &&str| text.matches(char::is_alphabetic).count() > 3;
        let mut left = player.texts().into_iter().filter(has_words);
        assert_eq!(left.find(|it| english.contains(*it)), None);
        assert_ne!(player.name_of(0, 0), cell);
        assert_eq!(player.buttons().len(), buttons);
        assert_eq!(player.settings()["language"], "ru");

        player.click(0, 2);
        player.wait(1.0);
        assert_eq!(player.turn(), Turn::Won);
        player.sounds();
        choose(&mut player, "English");
        player.wait(1.0);
        assert!(player.shows("X wins") && player.sounds().is_empty());
        assert!(
            player
                .texts()
                .concat()
                .chars()
                .all(|it| !('а'..='я').contains(&it))
        );
    });
}

#[test]
fn nothing_is_clipped_on_a_phone_in_any_language() {
    alone(|| {
        let mut ended = Player::at("tictactoe", PEOPLE, "0 3 1 4");
        ended.click(0, 2);
        let mut players = [
            ended,
            Player::at("othello", EXPERT, "f5 d6"),
            Player::at("sudoku", PEOPLE, SUDOKU),
        ];
        let mut found = BTreeSet::new();
        for language in NAMES {
            for player in &mut players {
                choose(player, language);
                found.extend(tour(player));
            }
            found.extend(tour_of_the_rest(&mut players[0]));
        }
        assert_eq!(found, BTreeSet::new());
    });
}

#[test]
fn text_follows_the_size_setting_even_on_a_phone() {
    let height_of_the_rules = |percent: u8, width| {
        let home = home_with(json!({ "text_size": percent }));
        let mut player = Player::at_home(home, "tictactoe", PEOPLE, "start");
        player.resize(width, 712, 1.0);
        enter(&mut player, Dialog::Help);
        assert_eq!(clipped(&player), [""; 0]);
        let rules = player
            .all::<Text>()
            .find(|(_, text)| text.starts_with("Take turns"));
        player.get::<ComputedNode>(rules.unwrap().0).size.y
    };
    for width in [340, 600] {
        assert!(height_of_the_rules(150, width) > 1.4 * height_of_the_rules(100, width));
    }
}
