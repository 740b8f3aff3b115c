//! Plans, deals, layouts and codes.

use proptest::prelude::*;

use super::*;
use crate::games::tests::seeded;
use crate::rules::Outcome;

fn refusal(setup: &str) -> String {
    Minesweeper::read_setup(setup)
        .unwrap()
        .unwrap_err()
        .to_string()
}

/// Plays the solver's moves to the end, checking that each is safe beyond doubt.
fn clear_without_a_guess(mut game: Minesweeper) {
    let rng = &mut GameRng::seed_from_u64(0);
    while !game.status().is_over() {
        assert!(
            !solver::safe_cells(&game.board().unwrap().seen)
                .unwrap()
                .is_empty()
        );
        game = game
            .play(game.next_move(rng, &CancelToken::default()).unwrap())
            .unwrap();
    }
    assert_eq!(game.status(), Status::Over(Outcome::Solved));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_dealt_field_opens_an_area_and_needs_no_guess(seed: u64, level in 0..4_usize, row: u8, column: u8) {
        let plan = Plan::of(Level::GRADES[level]);
        let first = Spot::new(row % plan.grid.height, column % plan.grid.width);
        let game = begun(&plan.to_string(), first, seed);
        let field = &game.board().unwrap().field;
        prop_assert_eq!(field.mines().count(), plan.mines);
        prop_assert_eq!(field.number(plan.grid.cell(first)), 0);
        prop_assert!(!game.status().is_over());
        clear_without_a_guess(game);
    }

    #[test]
    fn the_fullest_custom_field_needs_no_guess(seed: u64, width in 5..14_u8, height in 5..14_u8, row: u8, column: u8) {
        let mines = usize::from(width * height) * 2 / 5;
        let game = begun(&format!("{width}x{height}:{mines}"), Spot::new(row % height, column % width), seed);
        prop_assert_eq!(game.board().unwrap().field.mines().count(), mines);
        clear_without_a_guess(game);
    }

    #[test]
    fn rows_and_codes_give_the_same_field_back(seed: u64, width in 5..=50_u8, height in 5..=50_u8, mines: usize) {
        let mines = 1 + mines % (usize::from(width) * usize::from(height) - 9);
        let game = begun(&format!("{width}x{height}:{mines} classic"), at(2, 3), seed);
        for text in [game.write_setup().unwrap(), game.code().unwrap()] {
            prop_assert_eq!(&read(&text).board().unwrap().field.clone(), &game.board().unwrap().field);
            prop_assert_eq!(read(&text).scene(), game.scene());
        }
    }
}

#[test]
fn a_classic_field_spares_the_first_cell_and_no_other() {
    let mut ever_mined = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let game = begun("5x5:16 classic", at(3, 3), seed);
        let field = &game.board().unwrap().field;
        ever_mined.extend(field.mines().map(|cell| field.grid.spot(cell)));
    }
    assert!(ever_mined.len() == 24 && !ever_mined.contains(&at(3, 3)));
}

#[test]
fn a_size_beyond_the_limits_is_refused_with_the_limits() {
    let too_many = "too many mines: a field of 5x5 takes 10 at most, or 16 if it is classic";
    for plan in [
        "5x5:17",
        "5x5:17 classic",
        "5x5:11",
        "5x5:99999999999999999999999",
    ] {
        assert_eq!(refusal(plan), too_many);
    }
    assert_eq!(refusal("51x9:10"), "the width must be from 5 to 50");
    assert_eq!(refusal("9x4:1"), "the height must be from 5 to 50");
    assert_eq!(refusal("9x9:0"), "a field needs at least one mine");
    assert!(refusal("9x9").contains("such as 30x16:99"));
}

#[test]
fn a_size_reads_as_people_write_it() {
    for plan in [
        "30X16:99",
        "30×16 with 99 mines",
        "30 x 16, 99",
        "30x16x99",
        "30x16/99",
    ] {
        assert_eq!(read(plan).write_setup().unwrap(), "30x16:99");
    }
}

#[test]
fn a_bad_layout_is_refused_by_place() {
    assert_eq!(read(" O . .\r\n. . *\n").write_setup().unwrap(), "o../..*");
    for (layout, cause) in [
        ("o../..", "row 1 has 3 cells, and row 2 has 2"),
        ("o../.x.", "row 2, column 2: \"x\" is not a cell"),
        ("o../..o", "row 2, column 3: only one cell"),
        ("**/**", "no safe cell"),
        ("/", "0x0"),
        (&".".repeat(300), "each side must be from 1 to 50"),
        ("MS1234567890", "mistyped"),
    ] {
        assert!(refusal(layout).contains(cause), "{}", refusal(layout));
    }
}

#[test]
fn an_old_code_still_reads_and_no_slip_of_a_new_one_does() {
    let game = read("MSAH1FNK3XRV5Y4G9C5");
    assert_eq!(
        game.write_setup().unwrap(),
        "........./....*..../......*../........./....o..../.......**/........*/*.*....**/.....*..."
    );
    for slip in crate::games::code::slips(&game.code().unwrap()) {
        assert!(Minesweeper::read_setup(&slip).unwrap().is_err(), "{slip}");
    }
}

#[test]
fn a_stopped_deal_gives_up() {
    let cancel = CancelToken::default();
    cancel.stop();
    let settled = read("50x50:1000").settle(
        Move::Open(at(1, 1)),
        &mut GameRng::seed_from_u64(0),
        &cancel,
    );
    assert!(settled.is_err());
}
