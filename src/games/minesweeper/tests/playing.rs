//! Moves, gestures and what is shown.

use super::*;
use crate::rules::Outcome;
use crate::rules::scene::{Accent, Ground, Shape};

/// Opens to a row of `1 1 2 1 1` over the covered bottom row.
const WALL: &str = "o..../...../.*.*.";

fn look(game: &Minesweeper, spot: Spot) -> (Option<Shape>, Option<Accent>) {
    let scene = game.scene();
    let cell = scene.cell(spot);
    (cell.piece.map(|piece| piece.shape), cell.accent)
}

fn refusal(game: &Minesweeper, text: &str) -> String {
    let played = game.read_move(text).and_then(|mv| game.play(mv));
    played.unwrap_err().to_string()
}

#[test]
fn a_chord_opens_the_neighbours_of_a_number_that_has_its_flags() {
    let game = after(WALL, &["flag 3 2", "2 2"]);
    assert_eq!(look(&game, at(3, 1)), (Some(Shape::Digit(1)), None));
    assert_eq!(look(&game, at(3, 3)), (Some(Shape::Digit(2)), None));
    assert_eq!(game.scene().notice.unwrap(), "1 mine left");
    assert!(refusal(&game, "2 3").contains("needs 2 flags beside it, not 1 (row 2, column 3)"));
    let won = after(WALL, &["flag 3 2", "2 2", "3 5"]);
    assert_eq!(won.status(), Status::Over(Outcome::Solved));
    assert_eq!(look(&won, at(3, 4)), (Some(Shape::Flag), None));
}

#[test]
fn a_chord_beside_a_wrong_flag_is_a_loss_that_shows_the_wrong_flag() {
    let game = after(WALL, &["flag 3 1", "2 1"]);
    assert_eq!(game.status(), Status::Over(Outcome::Lost));
    assert_eq!(
        look(&game, at(3, 1)),
        (Some(Shape::Flag), Some(Accent::Wrong))
    );
    assert_eq!(
        look(&game, at(3, 2)),
        (Some(Shape::Mine), Some(Accent::Wrong))
    );
    assert_eq!(look(&game, at(3, 4)), (Some(Shape::Mine), None));
    assert_eq!(look(&game, at(3, 3)), (None, Some(Accent::Safe)));
    assert_eq!(
        game.scene().notice.unwrap(),
        "Provably safe: row 3, column 3"
    );
    assert!(game.legal_moves().is_empty());
}

#[test]
fn a_lost_coin_toss_says_that_nothing_was_safe() {
    let scene = after("o./../*.", &["3 1"]).scene();
    assert_eq!(scene.notice.unwrap(), "No cell was provably safe");
}

#[test]
fn a_scene_gives_no_covered_mine_away() {
    assert_eq!(read("o./../*.").scene(), read("o./../.*").scene());
}

#[test]
fn a_flag_guards_its_cell_until_an_area_sweeps_it_away() {
    let game = after("+..../...../.*.*.", &["flag 1 5"]);
    assert_eq!(look(&game, at(1, 1)), (None, Some(Accent::Safe)));
    assert!(refusal(&game, "1 5").contains("has a flag"));
    let scene = game.play(Move::Open(at(1, 1))).unwrap().scene();
    let swept = scene.cell(at(1, 5));
    assert_eq!((swept.ground, swept.piece), (Ground::Plain, None));
    assert_eq!(scene.notice.unwrap(), "2 mines left");
}

#[test]
fn moves_read_as_people_type_them() {
    let game = read(WALL);
    for text in ["3 2", "3,2", "(3, 2)", "open 3 2", "03 2."] {
        assert_eq!(game.read_move(text), Ok(Move::Open(at(3, 2))));
    }
    for text in ["flag 3 2", "F3 2", "unflag 3,2"] {
        assert_eq!(game.read_move(text), Ok(Move::Flag(at(3, 2))));
    }
    assert_eq!(
        refusal(&game, "4 1"),
        "row 4 is out of range (rows are 1 to 3)"
    );
    assert!(refusal(&game, "1 0").starts_with("column 0 is out of range"));
    assert!(refusal(&game, "flag").contains("is not a move"));
    assert!(refusal(&game, "flag 1 1").contains("is open"));
    assert!(refusal(&read("9x9:10"), "5x5:1").contains("only a custom field"));
}

#[test]
fn flag_mode_swaps_a_press_and_a_mark() {
    let (game, spot) = (read(WALL), at(3, 2));
    let mut hand = Hand {
        cursor: Some(spot),
        ..Hand::default()
    };
    let switch = input::tools(&game, &hand)[0].gesture;
    let mut make = |gesture| game.respond(&mut hand, gesture).unwrap();
    assert_eq!(make(Gesture::Press(spot)), Some(Move::Open(spot)));
    assert_eq!(make(Gesture::Mark(spot)), Some(Move::Flag(spot)));
    assert_eq!(make(Gesture::Key('f')), Some(Move::Flag(spot)));
    assert_eq!(make(Gesture::Press(at(1, 1))), None);
    assert_eq!(make(switch), None);
    assert_eq!(make(Gesture::Press(spot)), Some(Move::Flag(spot)));
    assert_eq!(make(Gesture::Mark(spot)), Some(Move::Open(spot)));
    assert!(input::tools(&game, &hand)[0].lit);
}

#[test]
fn the_custom_tools_stop_at_the_limits() {
    let mut game = read("9x9:10 custom");
    for (label, reached) in [
        ("Wider", "50x9:51 custom"),
        ("Shorter", "50x5:28 custom"),
        ("+10 mines", "50x5:100 custom"),
        ("Narrower", "5x5:10 custom"),
        ("-1 mine", "5x5:1 custom"),
    ] {
        let hand = &mut Hand::default();
        let usable = |game: &Minesweeper| {
            let mut tools = input::tools(game, &Hand::default()).into_iter();
            tools.find(|tool| tool.label == label && tool.enabled)
        };
        while let Some(tool) = usable(&game) {
            let mv = game.respond(hand, tool.gesture).unwrap().unwrap();
            assert_eq!(game.read_move(game.write_move(mv).as_str()), Ok(mv));
            game = game.play(mv).unwrap();
        }
        assert_eq!(game.write_setup().unwrap(), reached);
    }
}

#[test]
fn a_chord_by_the_middle_button_never_opens_the_cell_under_it() {
    let (game, hand) = (after(WALL, &["flag 3 2"]), &mut Hand::default());
    let mut chord = |spot| game.respond(hand, Gesture::Chord(spot)).unwrap();
    assert_eq!(chord(at(2, 2)), Some(Move::Open(at(2, 2))));
    assert_eq!(chord(at(3, 4)), None);
}

#[test]
fn with_question_marks_a_mark_goes_round_and_only_the_flag_counts() {
    let (mut game, mut hand, spot) = (read(WALL), Hand::default(), at(3, 2));
    hand.aids.question_marks = true;
    for (shape, left) in [
        (Some(Shape::Flag), "1 mine left"),
        (Some(Shape::Question), "2 mines left"),
        (None, "2 mines left"),
    ] {
        let mv = game
            .respond(&mut hand, Gesture::Mark(spot))
            .unwrap()
            .unwrap();
        assert_eq!(game.read_move(game.write_move(mv).as_str()), Ok(mv));
        game = game.play(mv).unwrap();
        assert_eq!(look(&game, spot).0, shape);
        assert_eq!(game.scene().notice.unwrap(), left);
    }
    let opened = after(WALL, &["? 3 1", "3 1"]);
    assert_eq!(look(&opened, at(3, 1)).0, Some(Shape::Digit(1)));
}

#[test]
fn the_fewest_clicks_are_one_for_each_area_and_each_number_beside_none() {
    assert_eq!(read("+..../...../.*.*.").par(), Some(4));
    assert_eq!(read(WALL).par(), Some(3));
    assert_eq!(read("+.*../..*../..*..").par(), Some(2));
}

#[test]
fn a_field_whose_first_click_was_undone_explains_its_marked_cell() {
    let notice = read("+..../...../.*.*.").scene().notice.unwrap();
    assert_eq!(notice, "Start at the marked cell: it is safe");
}
