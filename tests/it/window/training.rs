//! Lessons, drills and the rating.

use bevy::input::keyboard::Key;
use noughts::Level;
use noughts::window::{GoodMove, Panel, Screen, Sound, Turn};

use super::player::{PEOPLE, Player};
use crate::support::Home;

fn press(player: &mut Player, labels: &[&str]) {
    labels.iter().for_each(|label| player.press(label));
}

/// Scrolls a list until a button is well in sight, and presses it.
fn find(player: &mut Player, label: &str) {
    let is_it =
        |(text, area): &(String, bevy::math::Rect)| text.starts_with(label) && area.height() > 20.0;
    for _ in 0..10 {
        if player.buttons().iter().any(is_it) {
            break;
        }
        player.key(Key::PageDown);
    }
    player.press(label);
}

fn play(player: &mut Player, cells: &str) {
    for cell in cells.split(' ') {
        player.keys(cell);
        player.reply();
    }
}

/// The move that the engine would make on the tic-tac-toe board on show.
fn best(player: &Player) -> String {
    let position = player.moves();
    crate::support::run("best tictactoe --seed 1", position)
        .out
        .trim()
        .into()
}

#[test]
fn a_newcomer_learns_forks_drills_them_plays_an_even_game_and_sees_the_rating_move() {
    let mut player = Player::start(Home::new());
    player.resize(360, 720, 1.0);
    assert!(!player.shows("Learn"));
    press(&mut player, &["All games", "Learn", "Tic-tac-toe. Lessons"]);
    find(&mut player, "Fork");
    assert!(player.headline() == "Fork" && player.shows("That is a fork."));
    for cells in ["6 2", "6 3", "6 7"] {
        play(&mut player, cells);
        assert!(player.shows("Well done!") && player.sounds().contains(&Sound::Win));
        player.press("Next");
    }
    player.keys("2");
    player.until(|player| player.moves() == "0 4 8 2 6");
    assert!(player.shows("Not quite.") && player.falls_asleep());
    player.key(Key::Enter);
    player.keys("1");
    assert!(player.shows("You have finished this lesson."));

    player.press("Drills");
    while !player.shows("Well done!") {
        let cell = best(&player);
        player.keys(&cell);
        player.until(|player| player.turn() != Turn::Computer && !player.shows("Let’s see"));
    }
    assert!(player.shows("Your drill rating: 1"));

    player.press("Even game");
    player.reply();
    assert!(player.shows("Adaptive"));
    while player.turn() == Turn::Human {
        let cell = best(&player);
        play(&mut player, &cell);
    }
    player.wait(1.0);
    assert!(player.shows("Your rating: "));
    let mut player = player.restart();
    press(&mut player, &["All games", "Statistics"]);
    assert!(player.shows("Rating 1") && player.shows("Easy 1200") && player.falls_asleep());
}

#[test]
fn a_review_leads_to_the_lesson_and_back_and_its_mistake_can_be_practised() {
    let mut player = Player::at("tictactoe", [Some(Level::Expert), None], "0 4 8 2 6 3 7");
    player.press("Review");
    player.until(|player| player.shows("Lesson: Fork") && !player.shows("–"));
    player.press("Lesson: Fork");
    assert_eq!((player.headline(), player.state()), ("Fork", Panel::Closed));
    player.key(Key::Escape);
    player.until(|player| player.shows("Turning point"));
    press(&mut player, &["All games", "Statistics"]);
    assert!(player.shows("Fork: missed once"));
    player.press("Practise");
    assert_eq!(
        (player.headline(), &*player.moves()),
        ("From your own game", "0 4 8")
    );
    player.press("Back");
    assert_eq!(player.state::<Screen>(), Screen::Statistics);
}

#[test]
fn a_puzzles_lesson_keeps_its_tools_and_leaving_it_brings_the_game_back() {
    let mut player = Player::at("tictactoe", PEOPLE, "4 0");
    player.resize(340, 640, 1.0);
    press(&mut player, &["More", "Learn"]);
    find(&mut player, "Mastermind. Lessons");
    press(&mut player, &["The rules", "Hint"]);
    assert!(player.shows("Start with red, red") && player.count::<GoodMove>() > 0);
    press(&mut player, &["Red", "Red", "Blue", "Blue", "Guess"]);
    assert!(player.shows("Well done!"));
    // The keys of a game do nothing here.
    player.keys("lrot");
    assert_eq!(player.state::<Panel>(), Panel::Closed);
    press(&mut player, &["All games", "Back"]);
    assert_eq!(
        (player.moves().as_str(), player.turn()),
        ("4 0", Turn::Human)
    );
}

#[test]
fn the_sudoku_of_the_day_goes_on_where_it_was_left() {
    let mut player = Player::start(Home::new());
    press(&mut player, &["All games", "Learn", "Sudoku of the day"]);
    player.until(|player| player.turn() == Turn::Human);
    player.keys("f");
    press(&mut player, &["All games", "Learn", "Drill of the day"]);
    assert_eq!(player.headline(), "Drill of the day");
    press(&mut player, &["Back", "Sudoku of the day"]);
    assert_eq!(player.moves(), "fill");
}
