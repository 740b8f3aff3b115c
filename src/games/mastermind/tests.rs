use proptest::prelude::*;
use rand::SeedableRng;

use super::pegs::Pins;
use super::*;
use crate::games::tests::seeded;
use crate::rules::scene::{Accent, Ground};

fn pegs(digits: &str) -> Pegs {
    digits.bytes().map(|digit| digit - b'0').collect()
}

fn after(setup: &str, guesses: &[&str]) -> Mastermind {
    let game = Mastermind::read_setup(setup).unwrap().unwrap();
    let play = |game: Mastermind, text: &&str| game.play(game.read_move(text).unwrap()).unwrap();
    guesses.iter().fold(game, play)
}

/// The answer as a person works it out: exact pegs first, and then each other peg at most once.
fn pins_by_hand(secret: &[u8], guess: &[u8]) -> Pins {
    let differing = secret.iter().zip(guess).filter(|(a, b)| a != b);
    let (mut unmatched, others): (Vec<u8>, Vec<u8>) = differing.unzip();
    let mut misplaced = 0;
    for colour in &others {
        if let Some(at) = unmatched.iter().position(|it| it == colour) {
            unmatched.remove(at);
            misplaced += 1;
        }
    }
    let exact = (secret.len() - others.len()) as u8;
    Pins { exact, misplaced }
}

#[test]
fn a_repeated_colour_counts_once_for_each_peg_of_the_secret() {
    let pins = after("1234", &["1122"]).rows[0].pins;
    assert_eq!((pins.exact, pins.misplaced), (1, 1));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn pins_are_as_a_person_counts_them(pairs in prop::collection::vec((1..=8_u8, 1..=8_u8), 4..=7)) {
        let (secret, guess): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        let by_hand = pins_by_hand(&secret, &guess);
        prop_assert_eq!(Pegs::from_iter(secret).pins(Pegs::from_iter(guess)), by_hand);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_hint_is_true(seed: u64, level in 0..2_usize, guesses in 0..5) {
        let (rng, cancel) = (&mut GameRng::seed_from_u64(seed), CancelToken::default());
        let mut game = Mastermind::deal(Level::GRADES[level], BREAK, rng, &cancel).unwrap();
        for _ in 0..guesses {
            game = game.play(game.size.random(rng)).unwrap();
        }
        let (hint, rows) = (game.hint(&cancel).unwrap(), &game.rows);
        let fits = |rows: &[Row], secret| rows.iter().all(|row| row.admits(secret));
        let fitting = game.legal_moves().into_iter().filter(|&it| fits(rows, it)).count();
        let text = hint.reason.to_string().replace(',', "");
        prop_assert!(text.trim_start_matches("Only ").starts_with(&format!("{fitting} secret")), "{}", text);
        let suggested = game.read_move(hint.mv.unwrap().as_str()).unwrap();
        let shown = hint.path.into_iter().zip(suggested.colours().map(scene::peg));
        prop_assert_eq!(hint.pieces, Vec::from_iter(shown));
        prop_assert_eq!(text.contains("not one of them"), !fits(rows, suggested));
        let wasted = (0..rows.len()).any(|at| !fits(&rows[..at], rows[at].guess));
        prop_assert_eq!(text.contains("rules out"), wasted);
    }

    #[test]
    fn a_secret_and_its_code_read_back_and_no_slip_does(seed: u64, level in 0..4_usize) {
        let rng = &mut GameRng::seed_from_u64(seed);
        let game = Mastermind::deal(Level::GRADES[level], BREAK, rng, &CancelToken::default()).unwrap();
        for text in [game.write_setup().unwrap(), game.code().unwrap().to_lowercase()] {
            let read = after(&text, &[]);
            prop_assert_eq!((read.size, read.secret), (game.size, game.secret));
        }
        for slip in crate::games::code::slips(&game.code().unwrap()) {
            prop_assert!(Mastermind::read_setup(&slip).unwrap().is_err(), "{}", slip);
        }
    }
}

#[test]
fn a_hint_names_the_row_that_ruled_a_guess_out() {
    let hint = after("3632", &["1122", "1344"])
        .hint(&CancelToken::default())
        .unwrap();
    assert!(!hint.reason.to_string().contains("rules out"));
    let hint = after("3632", &["1122", "1123"])
        .hint(&CancelToken::default())
        .unwrap();
    let flaw = "Row 1 rules out guess 2: if 1123 were the secret, that row would show \
                3 exact, 0 misplaced.";
    assert!(
        hint.reason.to_string().ends_with(flaw),
        "{}",
        hint.reason.to_string()
    );
    assert_eq!(hint.reason.spots.len(), 8);
}

#[test]
fn the_secret_stays_covered_until_the_last_guess_is_spent() {
    let wrong = ["1111"; 10];
    let scene = after("3632", &wrong[..9]).scene();
    assert_eq!(scene, after("2345", &wrong[..9]).scene());
    assert_eq!(scene.cell(Spot::new(10, 0)).ground, Ground::Covered);
    let lost = after("3632", &wrong);
    assert_eq!(lost.status(), Status::Over(Outcome::Lost));
    assert_eq!(
        lost.scene().cell(Spot::new(10, 1)).piece,
        Some(scene::peg(6))
    );
    let last_chance = after("3632", &wrong[..9]).play(pegs("3632")).unwrap();
    assert_eq!(last_chance.status(), Status::Over(Outcome::Solved));
}

#[test]
fn guesses_read_as_people_type_them() {
    let game = after("3632", &[]);
    for text in ["1122", "1 1 2 2", "1,1,2,2", "Red red 2 blue"] {
        assert_eq!(game.read_move(text), Ok(pegs("1122")));
    }
    for (text, cause) in [
        ("112", "a row has 4 pegs, and \"112\" has 3"),
        ("1127", "colour 7 is out of range (colours are 1 to 6)"),
        ("0123", "colour 0 is out of range"),
        ("11a2", "is not a row of pegs"),
    ] {
        assert!(
            game.read_move(text)
                .unwrap_err()
                .to_string()
                .contains(cause),
            "{text}"
        );
    }
}

#[test]
fn a_row_is_built_changed_and_confirmed_by_gestures() {
    use Gesture::{Confirm, Erase, Key, Mark, Press};
    let game = after("3632", &["1122"]);
    let hand = &mut Hand::default();
    let mut make = |gestures: &[Gesture]| {
        let made = gestures.iter().map(|&gesture| {
            if let Press(spot) | Mark(spot) = gesture {
                hand.cursor = Some(spot);
            }
            game.respond(hand, gesture)
        });
        made.collect::<Result<Vec<_>, _>>()
            .map(|moves| moves[moves.len() - 1])
    };
    assert!(make(&[Key('3'), Key('4'), Erase, Key('5'), Confirm]).is_err());
    assert!(make(&[Key('7')]).is_err());
    assert_eq!(
        make(&[Key('6'), Press(Spot::new(0, 3)), Confirm]),
        Ok(Some(pegs("3562")))
    );
    assert!(make(&[Key('1')]).is_err());
    assert_eq!(
        make(&[Press(Spot::new(1, 1)), Key('1'), Confirm]),
        Ok(Some(pegs("3162")))
    );
    assert_eq!(make(&[Mark(Spot::new(1, 2))]), Ok(None));

    let mut scene = game.scene();
    game.show_hand(hand, &mut scene);
    assert_eq!(scene.cell(Spot::new(1, 0)).piece, Some(scene::peg(3)));
    assert_eq!(scene.cell(Spot::new(1, 2)).accent, Some(Accent::Selected));
    let confirm = scene.tools.last().unwrap();
    assert_eq!(
        (scene.tools.len(), confirm.gesture, confirm.enabled),
        (8, Confirm, false)
    );
}

#[test]
fn the_computer_breaks_the_players_secret_at_every_level() {
    let (rng, cancel) = (&mut GameRng::seed_from_u64(1), CancelToken::default());
    for level in Level::GRADES {
        let blank = Mastermind::deal(level, SET, rng, &cancel).unwrap();
        assert_eq!(blank.status(), Status::ToMove(Side::First));
        let mut game = blank.play(blank.size.random(rng)).unwrap();
        while game.status() == Status::ToMove(Side::Second) {
            game = game.play(game.next_move(rng, &cancel).unwrap()).unwrap();
        }
        assert_eq!(game.status(), Status::Over(Outcome::Solved));
    }
}

#[test]
fn a_dropped_peg_lands_in_its_hole_and_swaps_within_the_row() {
    let (game, mut hand) = (after("3632", &["1122"]), Hand::default());
    let mut drop = |colour, from, column| {
        let (piece, on) = (scene::peg(colour), Spot::new(1, column));
        game.respond(&mut hand, Gesture::Drop { piece, from, on })
            .unwrap();
        hand.draft.clone()
    };
    assert_eq!(drop(5, None, 2), [None, None, Some(5), None]);
    assert_eq!(
        drop(1, Some(Spot::new(0, 0)), 3),
        [None, None, Some(5), Some(1)]
    );
    assert_eq!(
        drop(5, Some(Spot::new(1, 2)), 3),
        [None, None, Some(1), Some(5)]
    );
    assert_eq!(
        drop(5, Some(Spot::new(1, 3)), 4),
        [None, None, Some(1), None]
    );
}

#[test]
fn a_hint_keeps_clear_of_every_row_that_the_player_fills() {
    for guesses in [0, 3, usize::from(Size::STANDARD.guesses) - 1] {
        let game = after("3632", &vec!["1122"; guesses]);
        let hint = game.hint(&CancelToken::default()).unwrap();
        let rows: Vec<_> = hint.pieces.iter().map(|it| usize::from(it.0.row)).collect();
        assert_eq!(rows, [guesses + 1; 4]);
    }
}
