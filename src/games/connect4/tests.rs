use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::book::Book;
use super::score::Bounds;
use super::solver::node::Node;
use super::solver::{Memory, Solver};
use super::*;
use crate::rules::{CancelToken, GameRng, Level, Stopped};
use crate::search::{Effort, Engine, SolveOptions, Value, Verdict};

pub(super) fn after(moves: &str) -> ConnectFour {
    let play = |board: ConnectFour, text| board.play(board.read_move(text).unwrap()).unwrap();
    single_digits(moves)
        .into_iter()
        .fold(ConnectFour::start(), play)
}

/// Seeded positions of `ply` discs, reached by moves that neither win nor lose at once.
pub(super) fn quiet_positions(ply: i32) -> impl Iterator<Item = ConnectFour> {
    let mut rng = GameRng::seed_from_u64(ply as u64);
    let attempt = move || {
        (0..ply).try_fold(ConnectFour::start(), |board, _| {
            let safe = Node::new(board)?.moves;
            let columns = Column::all().filter(|column| column.cells() & safe != 0);
            Some(board.after(columns.choose(&mut rng)?))
        })
    };
    std::iter::repeat_with(attempt).flatten()
}

/// Minimax with nothing but the rules and alpha-beta cuts.
pub(super) fn minimax(board: ConnectFour) -> i32 {
    fn within(board: ConnectFour, mut alpha: i32, beta: i32) -> i32 {
        match board.status() {
            Status::Over(Outcome::Drawn) => return 0,
            Status::Over(_) => return board.waiter.count_ones() as i32 - 22,
            Status::ToMove(_) => {}
        }
        for column in board.free_columns() {
            alpha = alpha.max(-within(board.after(column), -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
    within(board, -99, 99)
}

#[test]
fn a_diagonal_that_ends_in_the_last_column_wins() {
    let board = after("76654554144");
    assert_eq!(board.status(), Status::Over(Outcome::Won(Side::First)));
    let line = [(2, 3), (3, 4), (4, 5), (5, 6)].map(|(row, column)| Spot::new(row, column));
    assert_eq!(board.scene().winning_lines, [line]);
}

#[test]
fn exactly_the_69_lines_of_the_board_win() {
    let cells: Vec<u64> = (0..64)
        .map(|bit| 1 << bit)
        .filter(|cell| cell & bits::CELLS != 0)
        .collect();
    let mut lines = 0;
    for (i, a) in cells.iter().enumerate() {
        for (j, b) in cells[..i].iter().enumerate() {
            for (k, c) in cells[..j].iter().enumerate() {
                for d in &cells[..k] {
                    let wins = bits::any_line(a | b | c | d) != 0;
                    assert_eq!(bits::threats(b | c | d, b | c | d) & a != 0, wins);
                    lines += u32::from(wins);
                }
            }
        }
    }
    assert_eq!(lines, 69);
}

#[test]
fn five_in_a_row_is_shown_as_one_line() {
    let lines = after("112244553").scene().winning_lines;
    assert_eq!(
        lines,
        [(0..5)
            .map(|column| Spot::new(5, column))
            .collect::<Vec<_>>()]
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let board = after("111111");
    let refusal = |text| {
        board
            .read_move(text)
            .and_then(|mv| board.play(mv))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(refusal("1"), "column 1 is full (free columns: 2 3 4 5 6 7)");
    assert_eq!(
        refusal("0"),
        "column 0 is out of range (columns are 1 to 7)"
    );
    assert_eq!(
        refusal("8"),
        "column 8 is out of range (columns are 1 to 7)"
    );
    assert_eq!(
        refusal("left"),
        "\"left\" is not a move (type a column from 1 to 7)"
    );
    assert_eq!(
        board.why_not(&[], Spot::new(3, 0)).to_string(),
        refusal("1")
    );
}

#[test]
fn in_late_positions_expert_plays_a_best_move_and_values_are_exact() {
    let (mut rng, cancel) = (GameRng::seed_from_u64(1), CancelToken::default());
    for board in (30..42).flat_map(|ply| quiet_positions(ply).take(10)) {
        let chosen = board.choose(Level::Expert, &mut rng, &cancel).unwrap();
        assert_eq!(-minimax(board.after(chosen)), minimax(board), "{board:?}");
        for (column, value) in board.appraise(Effort::Review, &cancel).unwrap() {
            let verdict = Verdict::from_sign(-minimax(board.after(column)));
            let mut end = board.after(column);
            while !end.is_over() {
                end = end.after(end.choose(Level::Expert, &mut rng, &cancel).unwrap());
            }
            let plies = end.is_lost().then_some((end.ply() - board.ply()) as u16);
            assert_eq!(
                value,
                Value::Exact {
                    verdict,
                    plies,
                    margin: None
                },
                "{board:?}"
            );
        }
    }
}

#[test]
fn a_stopped_token_ends_every_kind_of_search() {
    let (board, cancel) = (quiet_positions(14).next().unwrap(), CancelToken::default());
    cancel.stop();
    assert_eq!(
        board.choose(Level::Expert, &mut GameRng::seed_from_u64(1), &cancel),
        Err(Stopped)
    );
    assert_eq!(board.appraise(Effort::Study, &cancel), Err(Stopped));
    assert_eq!(
        board.solve(SolveOptions::default(), &cancel),
        Err(Stopped.into())
    );
}

#[test]
fn a_book_reads_back_what_was_written_also_for_mirror_images() {
    let entries = [
        (after("12"), Bounds::exactly(-3)),
        (after("7777771"), Bounds::from_search(1, 2)),
    ];
    let bytes = Book::encode(entries.into_iter());
    let book = Book::new(&bytes);
    for (board, bounds) in entries {
        assert_eq!(
            (book.bounds(board), book.bounds(board.mirrored())),
            (bounds, bounds)
        );
    }
    assert_eq!(book.bounds(after("21")), Bounds::UNKNOWN);
    assert_eq!(Book::encode(book.entries()), bytes);
}

#[test]
fn a_sample_of_the_book_is_confirmed_by_search() {
    let (memory, cancel) = (Memory::new(), CancelToken::default());
    let mut solver = Solver::new(&memory, Book::EMPTY, &cancel);
    let entries: Vec<_> = Book::built_in()
        .entries()
        .filter(|(board, _)| board.ply() >= 9)
        .collect();
    let mut confirmed = 0;
    for &(board, bounds) in entries.sample(&mut GameRng::seed_from_u64(1), 30) {
        solver.nodes_left = 60_000;
        let found = solver.narrow(board, Bounds::UNKNOWN, Bounds::is_exact);
        assert!(
            found.low <= bounds.high && bounds.low <= found.high,
            "{board:?}"
        );
        confirmed += u32::from(found.and(bounds) == found);
    }
    assert!(confirmed >= 5, "{confirmed}");
}

#[test]
fn the_book_is_small_and_agrees_with_itself_from_move_to_move() {
    let book = Book::built_in();
    assert!(book.entries().count() * 8 <= 2_000_000);
    for (board, bounds) in book.entries() {
        let moves = board
            .free_columns()
            .map(|column| book.bounds(board.after(column)).flipped());
        let best = moves.reduce(|a, b| Bounds {
            low: a.low.max(b.low),
            high: a.high.max(b.high),
        });
        assert!(
            best.is_none_or(|best| best.low <= bounds.high && bounds.low <= best.high),
            "{board:?}"
        );
    }
}

#[test]
fn the_first_moves_have_their_published_scores() {
    let score = |board: ConnectFour| {
        board
            .solve(SolveOptions::default(), &CancelToken::default())
            .unwrap()
            .score
    };
    let start = ConnectFour::start();
    let scores: Vec<_> = Column::all()
        .map(|column| -score(start.after(column)))
        .collect();
    assert_eq!((score(start), scores), (1, vec![-2, -1, 0, 1, 0, -1, -2]));
}

#[test]
fn expert_needs_no_search_in_the_opening_whatever_the_other_side_plays() {
    fn walk(board: ConnectFour, book: Book, seen: &mut HashSet<u64>) {
        if board.ply() > 9 || Node::new(board).is_none() || !seen.insert(board.symmetric_code()) {
            return;
        }
        let score = book.bounds(board).exact().unwrap();
        let moves = expert::booked_moves(board, score, |child| book.bounds(child));
        assert!(!moves.is_empty(), "{board:?}");
        for played in moves.into_iter().map(|column| board.after(column)) {
            if score < expert::RUNAWAY_SCORE {
                played
                    .free_columns()
                    .for_each(|reply| walk(played.after(reply), book, seen));
            }
        }
    }
    let (start, mut seen) = (ConnectFour::start(), HashSet::new());
    for board in Column::all()
        .map(|column| start.after(column))
        .chain([start])
    {
        walk(board, Book::built_in(), &mut seen);
    }
    assert!(seen.len() > 1000);
}

#[test]
fn values_short_of_nodes_stay_true_and_in_order() {
    let (memory, cancel) = (Memory::new(), CancelToken::default());
    let mut solver = Solver::new(&memory, Book::EMPTY, &cancel);
    let (mut estimates, mut unknown_lengths) = (0, 0);
    for (board, verdicts) in quiet_positions(18).zip([10, 1500].repeat(8)) {
        let budget = values::NodeBudget {
            verdicts,
            distances: 500,
        };
        let values = values::of_moves(board, budget, &mut solver, &cancel).unwrap();
        solver.nodes_left = u64::MAX;
        let scored: Vec<_> = values
            .into_iter()
            .map(|(column, value)| (value, -solver.solve(board.after(column)).unwrap().0))
            .collect();
        for &(value, score) in &scored {
            let Value::Exact { verdict, plies, .. } = value else {
                assert!(value.chance() > 0.0 && value.chance() < 1.0);
                estimates += 1;
                continue;
            };
            assert_eq!(verdict, Verdict::from_sign(score));
            assert!(plies.is_none() || plies == score::plies_to_the_end(board, score));
            unknown_lengths += u32::from(plies.is_none() && score != 0);
            let exact = scored
                .iter()
                .filter(|(other, _)| matches!(other, Value::Exact { .. }));
            assert!(
                exact
                    .filter(|(other, _)| other.compare(value).is_gt())
                    .all(|&(_, better)| better >= score)
            );
        }
    }
    assert!(
        estimates > 0 && unknown_lengths > 0,
        "{estimates} {unknown_lengths}"
    );
}
