use super::*;
use crate::games::sudoku::moves::Move;
use crate::rules::annotation::{Annotation, Role};
use crate::rules::scene::{Accent, Ink};
use crate::rules::{Gesture, Hand, Outcome, Scene, Spot, Status};

/// A position and a hand, as a front end holds them.
struct Player(Sudoku, Hand);

impl Player {
    fn at(position: Sudoku, row: u8, column: u8) -> Self {
        let cursor = Some(Spot::new(row - 1, column - 1));
        let hand = Hand {
            cursor,
            ..Hand::default()
        };
        Self(position, hand)
    }

    fn act(&mut self, gesture: Gesture) -> Result<(), Refusal> {
        if let Some(mv) = self.0.respond(&mut self.1, gesture)? {
            self.0 = self.0.play(mv)?;
        }
        Ok(())
    }

    fn keys(&mut self, keys: &str) {
        keys.chars()
            .for_each(|key| self.act(Gesture::Key(key)).unwrap());
    }

    fn scene(&self) -> Scene {
        let mut scene = self.0.scene();
        self.0.show_hand(&self.1, &mut scene);
        scene
    }
}

fn notes(position: &Sudoku, row: u8, column: u8) -> Vec<u8> {
    let scene = position.scene();
    scene.cell(Spot::new(row - 1, column - 1)).notes.clone()
}

#[test]
fn a_move_is_read_however_it_is_spaced() {
    let read = |text| sample().read_move(text).map(|mv| mv.to_string());
    for text in ["1 3 4", "134", "1,3,4", "r1c3=4", "R1 C3 4", "(1, 3) 4"] {
        assert_eq!(read(text).unwrap(), "1 3 4", "{text}");
    }
    for text in ["1 3 0", "Erase 1 3", "e13"] {
        assert_eq!(read(text).unwrap(), "erase 1 3", "{text}");
    }
    for text in ["note 1 3 42", "n 1,3,2,4", "note 1 3 2 4"] {
        assert_eq!(read(text).unwrap(), "note 1 3 24", "{text}");
    }
    for text in [
        "",
        "1 3",
        "0 1 1",
        "11 2",
        "1 3 10",
        "1 3 -4",
        "note 1 3",
        "note 1 3 0",
    ] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn every_listed_move_can_be_played_and_reads_back() {
    let writing = after(&Sudoku::blank(), &["1 1 5"]);
    for position in [after(&sample(), &["1 3 5", "note 1 4 2"]), writing] {
        for mv in position.legal_moves() {
            assert_eq!(position.read_move(&mv.to_string()), Ok(mv));
            assert_ne!(position.play(mv).unwrap(), position, "{mv}");
        }
    }
}

#[test]
fn a_given_cannot_be_changed() {
    for text in ["1 1 4", "1 1 0", "note 1 1 4"] {
        assert_eq!(
            refusal(&sample(), &[text]),
            "the 5 at row 1, column 1 is a given"
        );
    }
}

#[test]
fn a_clashing_digit_entered_and_erased_leaves_the_notes_around_it() {
    for noting in [
        &["fill"][..],
        &["note 1 3 124", "note 2 2 247", "note 2 3 27"],
    ] {
        let noted = after(&sample(), noting);
        assert!(notes(&noted, 2, 2).contains(&7));
        assert_eq!(after(&noted, &["1 3 7", "erase 1 3"]), noted);
    }
}

#[test]
fn a_digit_hides_the_notes_that_it_rules_out_only_while_it_stands() {
    let placed = after(&sample(), &["1 3 4", "fill"]);
    assert_eq!(notes(&placed, 2, 2), [2, 7]);
    assert_eq!(notes(&after(&placed, &["1 3 0"]), 2, 2), [2, 4, 7]);
    let cause = "the top left box has its 4 already, at row 1, column 3";
    assert_eq!(refusal(&placed, &["note 2 2 4"]), cause);
}

#[test]
fn the_pad_enters_notes_and_erases() {
    let mut player = Player::at(sample(), 1, 3);
    player.keys("p1242");
    assert_eq!(notes(&player.0, 1, 3), [1, 4]);
    let lit = player.scene().tools.into_iter().filter(|tool| tool.lit);
    assert_eq!(lit.map(|tool| tool.label).collect::<Vec<_>>(), ["Pencil"]);
    player.keys("p4");
    let piece = player.scene().cell(Spot::new(0, 2)).piece;
    assert_eq!(piece.map(|piece| piece.ink), Some(Ink::Blue));
    player.keys("4");
    assert_eq!(notes(&player.0, 1, 3), [1, 4]);
    player.keys("ee");
    assert_eq!(player.0, sample());
    player.keys("f");
    assert_eq!(notes(&player.0, 1, 3), [1, 2, 4]);
    player.1.cursor = None;
    assert!(player.act(Gesture::Key('4')).is_err());
}

#[test]
fn the_cursor_lights_its_houses_and_its_digit_and_a_clash_marks_both_cells() {
    let count = |player: &Player, accent| {
        let cells = player.scene().cells.into_iter();
        cells.filter(|cell| cell.accent == Some(accent)).count()
    };
    let accents = [
        Accent::Selected,
        Accent::Related,
        Accent::Same,
        Accent::Wrong,
    ];
    let player = Player::at(sample(), 1, 1);
    assert_eq!(accents.map(|it| count(&player, it)), [1, 20, 2, 0]);
    let player = Player::at(after(&sample(), &["1 3 5"]), 9, 9);
    assert_eq!(count(&player, Accent::Wrong), 2);
}

#[test]
fn a_full_grid_is_solved_only_if_it_is_right() {
    let almost = Sudoku::new(grid(&SOLUTION.replacen('5', ".", 1))).unwrap();
    assert!(!after(&almost, &["1 1 4"]).status().is_over());
    let solved = after(&almost, &["1 1 4", "1 1 5"]);
    assert_eq!(solved.status(), Status::Over(Outcome::Solved));
    assert!(solved.legal_moves().is_empty() && solved.play(Move::Fill).is_err());
}

#[test]
fn a_puzzle_of_ones_own_is_typed_by_cell_by_row_or_whole() {
    let mut player = Player::at(Sudoku::blank(), 1, 1);
    for (cell, digit) in grid(SAMPLE).digits() {
        player.1.cursor = Some(cell.spot());
        player.keys(&digit.to_string());
    }
    assert_eq!(player.0.code(), None);
    player.act(Gesture::Confirm).unwrap();
    assert_eq!(player.0, sample());

    let mut rows: Vec<_> = (0..9).map(|row| &SAMPLE[row * 9..][..9]).collect();
    rows.push("start");
    assert_eq!(after(&Sudoku::blank(), &rows), sample());
    for whole in [SAMPLE, &sample().code().unwrap()] {
        let mv = Sudoku::blank().read_move(whole).unwrap();
        assert_eq!(after(&Sudoku::blank(), &[&mv.to_string()]), sample());
    }
}

#[test]
fn givens_that_make_no_puzzle_are_refused_each_for_its_cause() {
    let cause = |moves: &[&str]| refusal(&Sudoku::blank(), &[moves, &["start"]].concat());
    let clash = "column 1 has 9 twice: at row 1, column 1 and at row 7, column 1";
    assert_eq!(cause(&["1 1 9", "7 1 9"]), clash);
    assert!(cause(&["1 1 9"]).contains("several solutions"));
    assert!(cause(&["12345678.", "........9"]).contains("no solution"));
    assert!(cause(&[SOLUTION]).contains("nothing to solve"));
    assert!(cause(&[&SAMPLE[1..]]).contains("this has 80"));
}

#[test]
fn with_the_digit_first_each_press_writes_it_and_a_press_on_another_digit_picks_that() {
    let mut player = Player::at(sample(), 1, 3);
    player.keys("d4");
    assert_eq!(player.0, sample());
    player.act(Gesture::Press(Spot::new(0, 2))).unwrap();
    player.act(Gesture::Mark(Spot::new(4, 3))).unwrap();
    assert_eq!(player.1.digit, Some(8));
    player.act(Gesture::Mark(Spot::new(1, 6))).unwrap();
    assert_eq!(player.0, after(&sample(), &["1 3 4", "note 2 7 8"]));
    // The first press on a digit of one's own picks it up, and the second takes it away.
    for _ in 0..2 {
        player.act(Gesture::Press(Spot::new(0, 2))).unwrap();
    }
    assert_eq!(player.0, after(&sample(), &["note 2 7 8"]));
}

#[test]
fn shift_swaps_a_digit_and_a_note() {
    let mut player = Player::at(sample(), 1, 3);
    player.act(Gesture::Shifted('2')).unwrap();
    assert_eq!(notes(&player.0, 1, 3), [2]);
    player.keys("p");
    player.act(Gesture::Shifted('4')).unwrap();
    assert_eq!(player.0, after(&sample(), &["note 1 3 2", "1 3 4"]));
}

#[test]
fn a_digit_is_noted_in_every_chosen_cell_where_it_fits() {
    let mut player = Player::at(after(&sample(), &["note 1 3 2"]), 1, 3);
    for (row, column) in [(1, 1), (1, 2), (0, 0)] {
        let (spot, adds) = (Spot::new(row, column), true);
        player.act(Gesture::Select { spot, adds }).unwrap();
    }
    player.keys("27");
    let noted = ["note 1 3 2, 2 2 27, 2 3 27"];
    assert_eq!(player.0, after(&sample(), &noted));
    player.keys("2");
    assert_eq!(player.0, after(&sample(), &["note 2 2 7, 2 3 7"]));
    let refused = player.act(Gesture::Key('5')).unwrap_err();
    assert_eq!(refused.to_string(), "5 fits in none of those cells");
    player.keys("e");
    assert_eq!(player.0, sample());
}

#[test]
fn the_chosen_digit_lights_its_notes_and_each_key_counts_what_is_left() {
    let scene = Player::at(after(&sample(), &["note 2 7 37", "note 1 3 1"]), 1, 2).scene();
    let lit: Vec<_> = scene
        .cells
        .iter()
        .filter_map(|cell| cell.lit_note)
        .collect();
    assert_eq!(lit, [3]);
    let left: Vec<_> = scene.tools.iter().filter_map(|tool| tool.left).collect();
    assert_eq!(left, [6, 7, 6, 7, 6, 4, 6, 4, 5]);
}

#[test]
fn a_wrong_digit_is_marked_only_on_request_and_that_counts_as_help() {
    let mut player = Player::at(after(&sample(), &["1 3 1"]), 9, 9);
    let look = |player: &Player| {
        let scene = player.scene();
        (scene.cell(Spot::new(0, 2)).accent, scene.gives_away)
    };
    assert_eq!(look(&player), (None, false));
    player.1.aids.show_wrong = true;
    assert_eq!(look(&player), (Some(Accent::Wrong), true));
    // Anybody can see a clash.
    player.0 = after(&sample(), &["1 3 5"]);
    assert_eq!(look(&player), (Some(Accent::Wrong), false));
}

#[test]
fn a_hint_never_shows_a_wrong_digit_as_a_good_cell() {
    for wrong in ["1 3 1", "1 3 5"] {
        let hint = after(&sample(), &[wrong])
            .hint(&CancelToken::default())
            .unwrap();
        assert_eq!(
            (hint.mv.unwrap().as_str(), hint.path),
            ("erase 1 3", vec![])
        );
        let is_struck = |mark: &Annotation| matches!(mark, Annotation::Ring { at, role: Role::Removed } if at.spot == Spot::new(0, 2));
        assert!(hint.marks.iter().any(is_struck));
    }
}

#[test]
fn a_puzzle_is_graded_as_it_was_dealt() {
    for level in Level::GRADES {
        assert_eq!(dealt(level, 1).grade(), Some(level));
    }
    assert_eq!(
        Sudoku::new(grid(BEYOND_LOGIC)).unwrap().grade(),
        Some(Level::Master)
    );
    assert_eq!(Sudoku::blank().grade(), None);
}
