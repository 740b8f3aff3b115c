use std::collections::{HashMap, HashSet};
use std::time::Duration;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::tests::seeded;
use crate::rules::{CancelToken, GameRng, Level};
use crate::search::{Effort, Engine, Value, Verdict};

fn after(moves: &str) -> TicTacToe {
    let play =
        |position: TicTacToe, text| position.play(position.read_move(text).unwrap()).unwrap();
    moves.split_whitespace().fold(TicTacToe::start(), play)
}

fn expert_moves(position: TicTacToe, seeds: u64) -> Vec<String> {
    let choose = |seed| {
        position.choose(
            Level::Expert,
            &mut GameRng::seed_from_u64(seed),
            &CancelToken::default(),
        )
    };
    (0..seeds)
        .map(|seed| choose(seed).unwrap().to_string())
        .collect()
}

/// Plain minimax: 10 less the plies to a win, the negative of that for a loss, and 0 for a draw.
fn minimax(position: TicTacToe, known: &mut HashMap<TicTacToe, i32>) -> i32 {
    if let Some(&score) = known.get(&position) {
        return score;
    }
    let score = match position.status() {
        Status::Over(Outcome::Drawn) => 0,
        Status::Over(_) => -10,
        Status::ToMove(_) => {
            let moves = position.legal_moves().into_iter();
            let best = moves
                .map(|mv| -minimax(position.play_unchecked(mv), known))
                .max()
                .unwrap();
            best - best.signum()
        }
    };
    known.insert(position, score);
    score
}

#[test]
fn the_rules_give_the_published_counts() {
    fn walk(at: TicTacToe, seen: &mut HashSet<TicTacToe>, games: &mut HashMap<Outcome, u32>) {
        seen.insert(at);
        if let Some(outcome) = at.status().outcome() {
            *games.entry(outcome).or_default() += 1;
        }
        for mv in at.legal_moves() {
            walk(at.play(mv).unwrap(), seen, games);
        }
    }
    let (mut seen, mut games) = (HashSet::new(), HashMap::new());
    walk(TicTacToe::start(), &mut seen, &mut games);
    assert_eq!(seen.len(), 5_478);
    assert_eq!(games.values().sum::<u32>(), 255_168);
    assert_eq!(games[&Outcome::Won(Side::First)], 131_184);
    assert_eq!(games[&Outcome::Won(Side::Second)], 77_904);
    assert_eq!(games[&Outcome::Drawn], 46_080);

    let finals: Vec<_> = seen.iter().filter_map(|at| at.status().outcome()).collect();
    assert_eq!(finals.len(), 958);
    assert_eq!(
        finals
            .iter()
            .filter(|&&it| it == Outcome::Won(Side::First))
            .count(),
        626
    );
}

#[test]
fn a_win_on_the_last_cell_is_not_a_draw() {
    assert_eq!(
        after("0 1 3 2 5 4 7 8 6").status(),
        Status::Over(Outcome::Won(Side::First))
    );
}

#[test]
fn a_move_that_completes_two_lines_shows_both() {
    assert_eq!(after("1 4 2 5 3 7 6 8 0").scene().winning_lines.len(), 2);
}

#[test]
fn in_every_position_expert_plays_a_best_move_and_values_are_exact() {
    let mut known = HashMap::new();
    minimax(TicTacToe::start(), &mut known);
    // Not even a lack of time may spoil them.
    let cancel = CancelToken::allowing(Duration::ZERO);
    let mut rng = GameRng::seed_from_u64(1);
    for (position, &best) in known.iter().filter(|(at, _)| !at.status().is_over()) {
        let worth = |mv| -known[&position.play_unchecked(mv)];
        let chosen = worth(position.choose(Level::Expert, &mut rng, &cancel).unwrap());
        assert_eq!(chosen - chosen.signum(), best, "{position:?}");
        for (mv, value) in position.appraise(Effort::Study, &cancel).unwrap() {
            let exact = Value::Exact {
                verdict: Verdict::from_sign(worth(mv)),
                plies: (worth(mv) != 0).then(|| 11 - worth(mv).unsigned_abs() as u16),
                margin: None,
            };
            assert_eq!(value, exact, "{position:?} {mv}");
        }
    }
}

#[test]
fn expert_answers_opposite_corners_with_any_edge() {
    let moves: HashSet<_> = expert_moves(after("8 4 0"), 40).into_iter().collect();
    assert_eq!(moves, ["1", "3", "5", "7"].map(String::from).into());
}

#[test]
fn expert_mostly_opens_in_a_corner_where_seven_replies_lose() {
    let moves = expert_moves(TicTacToe::start(), 40);
    let corners = moves
        .iter()
        .filter(|mv| "0268".contains(mv.as_str()))
        .count();
    assert!((26..40).contains(&corners), "{corners}");
}

#[test]
fn a_cell_is_read_by_number_or_by_row_and_column() {
    for text in ["5", "2 3", "2,3", "2, 3", "(2, 3)", "2\t3", "05", "5."] {
        assert_eq!(
            TicTacToe::start().read_move(text).unwrap().to_string(),
            "5",
            "{text}"
        );
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let refusal = |text| {
        let position = after("4");
        position
            .read_move(text)
            .and_then(|mv| position.play(mv))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        refusal("4"),
        "cell 4 is taken by X (free cells: 0 1 2 3 5 6 7 8)"
    );
    assert_eq!(refusal("9"), "cell 9 is out of range (cells are 0 to 8)");
    assert_eq!(refusal("-1"), "cell -1 is out of range (cells are 0 to 8)");
    assert_eq!(refusal("0 1"), "row 0 is out of range (rows are 1 to 3)");
    assert_eq!(
        refusal("1 4"),
        "column 4 is out of range (columns are 1 to 3)"
    );
    assert!(refusal("centre").starts_with("\"centre\" is not a move"));
}

#[test]
fn in_misere_only_the_centre_draws() {
    let start = TicTacToe::empty(Variant::USUAL.with(Rule::Misere));
    for (cell, value) in start
        .appraise(Effort::Study, &CancelToken::default())
        .unwrap()
    {
        let verdict = if cell == Cell(4) {
            Verdict::Draw
        } else {
            Verdict::Loss
        };
        assert_eq!(value.verdict(), Some(verdict), "{cell}");
    }
}

/// Whether a side has enough marks in a row, by walking from every cell in every direction.
fn has_a_line(at: &TicTacToe, side: Side) -> bool {
    let [width, height, line] = [at.shape.width, at.shape.height, at.shape.line].map(i32::from);
    let holds = |x, y| {
        let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
        is_inside && at.owner(Cell((y * width + x) as u8)) == Some(side)
    };
    (0..width * height).any(|start| {
        let (x, y) = (start % width, start / width);
        let runs = |(dx, dy)| (0..line).all(|step| holds(x + dx * step, y + dy * step));
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(runs)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_ends_just_when_a_plain_scan_finds_a_line(
        width in 3..=10_u8, height in 3..=10_u8, line in 3..=10_u8, is_misere: bool, seed: u64,
    ) {
        let sized = Variant::sized(width, height, line.min(width.max(height)));
        let variant = Variant { rule: is_misere.then_some(Rule::Misere), ..sized };
        let (mut at, mut rng) = (TicTacToe::empty(variant), GameRng::seed_from_u64(seed));
        while let Status::ToMove(side) = at.status() {
            at = at.play(*at.legal_moves().choose(&mut rng).unwrap()).unwrap();
            let winner = has_a_line(&at, side).then_some(if is_misere { !side } else { side });
            let outcome = winner.map(Outcome::Won).or((at.free() == 0).then_some(Outcome::Drawn));
            prop_assert_eq!(at.status().outcome(), outcome);
            let drawn = at.write_setup().unwrap();
            prop_assert_eq!(TicTacToe::read_variant_setup(variant, &drawn), Some(Ok(at)));
        }
    }
}
