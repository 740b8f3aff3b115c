//! The solver and the hints, against a listing of every layout.

use proptest::prelude::*;
use rand::RngExt;

use super::*;
use crate::games::minesweeper::grid::Cell;
use crate::games::minesweeper::solver::{Fact, Knowledge, Odds};
use crate::games::tests::seeded;
use crate::rules::Outcome;

/// The covered cells, and every way to mine them that some numbers allow, a bit for each cell.
struct Listing {
    cells: Vec<Cell>,
    layouts: Vec<u32>,
}

impl Listing {
    fn new(seen: &Knowledge, numbers: impl Fn(Spot) -> bool, counts_mines: bool) -> Self {
        let (grid, cells) = (seen.grid(), seen.cells(Fact::Unknown).collect::<Vec<_>>());
        let mut sums = Vec::from_iter(counts_mines.then_some((u32::MAX, seen.mines_left() as u32)));
        for open in grid.cells().filter(|&cell| numbers(grid.spot(cell))) {
            if let Fact::Open(number) = seen.fact(open) {
                let near = (0..cells.len()).filter(|&at| grid.distance(cells[at], open) == 1);
                sums.push((near.map(|at| 1 << at).sum(), number.into()));
            }
        }
        let fits = |layout: &u32| {
            sums.iter()
                .all(|(set, sum)| (layout & set).count_ones() == *sum)
        };
        let layouts = (0..1 << cells.len()).filter(fits).collect();
        Self { cells, layouts }
    }

    fn chance(&self, cell: Cell) -> f64 {
        let at = self.cells.binary_search(&cell).unwrap();
        let mined = self.layouts.iter().filter(|&layout| layout >> at & 1 == 1);
        mined.count() as f64 / self.layouts.len() as f64
    }
}

/// A small field with some safe cells opened by luck, and flags put on at random.
fn small_game(seed: u64) -> Minesweeper {
    let rng = &mut GameRng::seed_from_u64(seed);
    let mut game = begun(
        &format!("5x5:{} classic", rng.random_range(4..9)),
        at(1, 1),
        seed,
    );
    let grid = game.grid();
    while game.board().unwrap().seen.unknown() > 16 {
        let spot = Spot::new(rng.random_range(0..5), rng.random_range(0..5));
        let next = game.play(Move::Open(spot)).ok();
        game = next
            .filter(|it| it.board().unwrap().loss.is_none())
            .unwrap_or(game);
    }
    for cell in grid.cells().filter(|_| rng.random_ratio(1, 8)) {
        game = game.play(Move::Flag(grid.spot(cell))).unwrap_or(game);
    }
    game
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_odds_are_those_of_a_listing(seed: u64) {
        let game = small_game(seed);
        let seen = &game.board().unwrap().seen;
        let (listing, odds) = (Listing::new(seen, |_| true, true), Odds::of(seen).unwrap());
        prop_assert_eq!(odds.all(seen).count(), listing.cells.len());
        for (cell, chance) in odds.all(seen) {
            let listed = listing.chance(cell);
            prop_assert!((chance - listed).abs() < 1e-12);
            prop_assert_eq!((chance == 0.0, chance == 1.0), (listed == 0.0, listed == 1.0));
        }
    }

    #[test]
    fn every_hint_is_true_whatever_the_flags(seed: u64) {
        let mut game = small_game(seed);
        while !game.status().is_over() {
            let (hint, grid, seen) = (hint(&game), game.grid(), &game.board().unwrap().seen);
            let (text, cell) = (&hint.reason.to_string(), grid.cell(hint.path[0]));
            let everything = Listing::new(seen, |_| true, true);
            if text.starts_with("No cell is provably safe") {
                prop_assert!(everything.cells.iter().all(|&cell| everything.chance(cell) > 0.0));
            } else if text.contains("The numbers") {
                prop_assert_eq!(everything.chance(cell), 0.0);
            } else {
                let marked = Listing::new(seen, |spot| hint.reason.spots.contains(&spot), false);
                prop_assert_eq!(marked.chance(cell), 0.0, "{}", text);
            }
            for (spot, figure) in &hint.figures {
                let figure = figure.to_string().replace("mine", "100");
                let percent: f64 = figure.trim_matches(['<', '>', '%']).parse().unwrap();
                let slack = if figure.starts_with(['<', '>']) { 1.0 } else { 0.501 };
                prop_assert!((percent - 100.0 * everything.chance(grid.cell(*spot))).abs() < slack);
            }
            game = game.play(game.read_move(hint.mv.unwrap().as_str()).unwrap()).unwrap();
        }
    }
}

#[test]
fn where_only_two_overlapping_numbers_help_the_hint_marks_those_two() {
    let hint = hint(&read("o.../..../*..*"));
    assert_eq!(
        (hint.path, hint.reason.spots.clone()),
        (vec![at(3, 3)], vec![at(2, 1), at(2, 2)])
    );
    assert_eq!(
        hint.reason.to_string(),
        "The cell at row 3, column 3 is safe. The 1 at row 2, column 1 needs 1 mine among the \
         cells that it shares with the 1 at row 2, column 2, which then has room for no more."
    );
}

#[test]
fn a_hint_takes_a_wrong_flag_off() {
    let hint = hint(&after("o.../..../*..*", &["flag 3 3"]));
    assert!(
        hint.reason
            .to_string()
            .starts_with("The flag at row 3, column 3 is wrong.")
    );
    assert_eq!(hint.mv.unwrap().as_str(), "flag 3 3");
}

#[test]
fn a_hint_with_no_safe_cell_gives_the_chances() {
    let figures = hint(&read("o./../*.")).figures.into_iter();
    assert_eq!(
        Vec::from_iter(figures.map(|(spot, figure)| (spot, figure.to_string()))),
        [(at(3, 1), "50%".into()), (at(3, 2), "50%".into())]
    );
}

#[test]
fn solving_uses_every_kind_of_logic_and_no_luck() {
    for (layout, verdict) in [
        ("o./../*.", "guess"),
        ("o.../..../*..*", "logical"),
        // Only the number of mines clears the cells that touch no number.
        ("o../.*./...", "logical"),
        ("o../.*./..*", "guess"),
        ("o", "logical"),
    ] {
        assert_eq!(
            Minesweeper::solve(layout, &CancelToken::default()).unwrap(),
            verdict,
            "{layout}"
        );
    }
}

#[test]
fn a_field_of_scattered_numbers_is_still_played_and_hinted() {
    let mut game = begun("50x50:900 classic", at(1, 1), 1);
    let grid = game.grid();
    let Minesweeper::Laid(board) = &mut game else {
        unreachable!()
    };
    for cell in grid.cells() {
        let Spot { row, column } = grid.spot(cell);
        let number = board.field.number(cell);
        let is_scattered = row % 2 == 1 && column % 2 == 1 && row.max(column) < 49;
        if is_scattered && !board.field.is_mined(cell) && (2..6).contains(&number) {
            board.seen.learn(cell, Fact::Open(number));
        }
    }
    assert_eq!(Odds::of(&board.seen).err(), Some(solver::Tangled));
    let hint = hint(&game);
    assert!(
        game.play(game.read_move(hint.mv.unwrap().as_str()).unwrap())
            .is_ok()
    );
}

#[test]
fn the_solver_wins_nearly_all_classic_beginner_fields() {
    let wins = |&seed: &u64| {
        let (mut game, rng) = (
            begun("9x9:10 classic", at(1, 1), seed),
            &mut GameRng::seed_from_u64(0),
        );
        while !game.status().is_over() {
            game = game
                .play(game.next_move(rng, &CancelToken::default()).unwrap())
                .unwrap();
        }
        game.status() == Status::Over(Outcome::Solved)
    };
    assert!((0..200).filter(wins).count() >= 174);
}
