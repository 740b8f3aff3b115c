use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::board::{Board, Squares};
use super::engine::eval::Evaluator;
use super::engine::{self, Searcher};
use super::kernel::{Kernel, Portable};
use super::{Move, Othello};
use crate::games::Kind;
use crate::rules::{CancelToken, Duel, Game, GameRng, Level, Stopped};
use crate::search::{Effort, Engine, SolveOptions, Unsolved, Value, perft};

fn after(moves: &str) -> Othello {
    let play = |position: Othello, mv: &str| position.play(mv.parse().unwrap()).unwrap();
    moves.split_whitespace().fold(Othello::start(), play)
}

/// The position of a random game when `empties` squares are left, or when it ends sooner.
fn random_position(empties: u32, rng: &mut GameRng) -> Othello {
    let mut position = Othello::start();
    while position.board.empties() > empties && !position.board.is_over() {
        position = position.play_unchecked(*position.legal_moves().choose(rng).unwrap());
    }
    position
}

/// Discs strewn at random, as no game would leave them.
fn strewn(empties: usize, rng: &mut GameRng) -> Board {
    let empty: u64 = (0..64)
        .sample(rng, empties)
        .into_iter()
        .map(|square| 1 << square)
        .sum();
    let mine = match rng.random_range(0..3) {
        0 => rng.random::<u64>() & rng.random::<u64>() & rng.random::<u64>(),
        1 => rng.random::<u64>() | rng.random::<u64>() | rng.random::<u64>(),
        _ => rng.random(),
    };
    Board {
        mine: mine & !empty,
        theirs: !mine & !empty,
    }
}

fn flips_by_walking(board: Board, square: u32) -> u64 {
    let mut flips = 0;
    for (across, along) in [
        (1, 0),
        (1, 1),
        (0, 1),
        (-1, 1),
        (-1, 0),
        (-1, -1),
        (0, -1),
        (1, -1),
    ] {
        let (mut column, mut row, mut run) =
            (square as i32 % 8 + across, square as i32 / 8 + along, 0);
        while (0..8).contains(&column) && (0..8).contains(&row) {
            let disc = 1 << (row * 8 + column);
            if board.theirs & disc == 0 {
                flips |= if board.mine & disc == 0 { 0 } else { run };
                break;
            }
            (column, row, run) = (column + across, row + along, run | disc);
        }
    }
    flips
}

fn minimax(board: Board) -> i32 {
    match Squares(board.moves())
        .map(|square| -minimax(board.play(square)))
        .max()
    {
        Some(score) => score,
        None if board.is_over() => board.final_score(),
        None => -minimax(board.pass()),
    }
}

/// Minimax with nothing added but the cut-off, for boards too open for minimax itself.
fn alpha_beta(board: Board, mut alpha: i32, beta: i32) -> i32 {
    if board.moves() == 0 {
        return if board.is_over() {
            board.final_score()
        } else {
            -alpha_beta(board.pass(), -beta, -alpha)
        };
    }
    let mut children: Vec<_> = Squares(board.moves())
        .map(|square| board.play(square))
        .collect();
    children.sort_by_cached_key(|child| child.moves().count_ones());
    for child in children {
        alpha = alpha.max(-alpha_beta(child, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn check_solution(board: Board, truth: impl Fn(Board) -> i32) {
    let (options, cancel) = (SolveOptions::default(), CancelToken::default());
    let solution = Searcher::with(|searcher| searcher.solve(board, options, &cancel)).unwrap();
    assert_eq!(solution.score, truth(board), "{board:x?}");
    assert_eq!(solution.best.is_some(), board.moves() != 0);
    if let Some(square) = solution.best {
        assert_eq!(-truth(board.play(square)), solution.score, "{board:x?}");
    }
    let portable = Searcher::with(|searcher| searcher.solve_on(Portable, board, options, &cancel));
    assert_eq!(portable.unwrap().score, solution.score);
}

#[test]
fn move_counts_match_the_published_ones() {
    let counts = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288];
    for (depth, count) in (1..).zip(counts) {
        assert_eq!(perft(&Othello::start(), depth), count);
    }
}

fn check_kernel(kernel: impl Kernel) {
    let mut rng = GameRng::seed_from_u64(1);
    for round in 0..3000 {
        let (board, mut moves) = (strewn(round % 50, &mut rng), 0);
        for square in Squares(board.empty()) {
            let flips = flips_by_walking(board, square);
            assert_eq!(kernel.flips(board, square), flips);
            moves |= u64::from(flips != 0) << square;
        }
        assert_eq!(kernel.moves(board), moves);
        assert_eq!(kernel.stable(board), Portable.stable(board));
        let estimate = Evaluator::trained().estimate(kernel, board, moves);
        assert_eq!(estimate, engine::estimate(board));
    }
}

#[test]
fn all_kernels_agree_with_each_other_and_with_walking_the_board() {
    check_kernel(Portable);
    #[cfg(target_arch = "x86_64")]
    {
        use super::kernel::{Avx2, Avx512};
        Avx2::detect().into_iter().for_each(check_kernel);
        Avx512::detect().into_iter().for_each(check_kernel);
    }
}

#[test]
fn a_stable_disc_is_never_turned_over_by_any_later_move() {
    let mut rng = GameRng::seed_from_u64(2);
    let mut seen = 0;
    for round in 0..2000 {
        let mut board = strewn(round % 24, &mut rng);
        let stable = Portable.stable(board) | Portable.stable(board.pass());
        seen += stable.count_ones();
        while let Some(square) = Squares(board.empty()).choose(&mut rng) {
            board = if rng.random() { board } else { board.pass() };
            let flips = Portable.flips(board, square);
            assert_eq!(flips & stable, 0);
            board = board.after(square, flips);
        }
    }
    assert!(seen > 10_000);
}

#[test]
fn the_solver_agrees_with_plain_minimax() {
    let mut rng = GameRng::seed_from_u64(3);
    for round in 0..180 {
        check_solution(random_position(round % 9, &mut rng).board, minimax);
        check_solution(strewn(round as usize % 9, &mut rng), minimax);
    }
}

#[test]
fn the_solver_agrees_with_plain_alpha_beta_further_from_the_end() {
    let mut rng = GameRng::seed_from_u64(4);
    for empties in [10, 11, 11, 12, 12, 13, 13, 14] {
        check_solution(random_position(empties, &mut rng).board, |board| {
            alpha_beta(board, -65, 65)
        });
    }
}

#[test]
fn threads_find_the_same_score_and_a_move_that_reaches_it() {
    let (mut rng, cancel) = (GameRng::seed_from_u64(5), CancelToken::default());
    for threads in [2, 3] {
        let position = random_position(17, &mut rng);
        let alone = |position: Othello| {
            position
                .solve(SolveOptions::default(), &cancel)
                .unwrap()
                .score
        };
        let together = position
            .solve(
                SolveOptions {
                    threads,
                    ..SolveOptions::default()
                },
                &cancel,
            )
            .unwrap();
        assert_eq!(together.score, alone(position));
        assert_eq!(
            together.score,
            -alone(position.play(together.best.unwrap()).unwrap())
        );
    }
}

#[test]
fn a_solve_that_would_never_end_stops_when_asked() {
    for threads in [1, 2] {
        let (position, cancel) = (
            random_position(40, &mut GameRng::seed_from_u64(6)),
            CancelToken::default(),
        );
        let options = SolveOptions {
            threads,
            at_once: 64,
            ..SolveOptions::default()
        };
        std::thread::scope(|scope| {
            let solving = scope.spawn(|| position.solve(options, &cancel));
            while cancel.nodes() < 100_000 && !solving.is_finished() {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            cancel.stop();
            assert_eq!(solving.join().unwrap(), Err(Unsolved::Stopped(Stopped)));
        });
    }
}

#[test]
fn late_values_are_exact_and_the_expert_plays_the_best_of_them() {
    let (mut rng, cancel) = (GameRng::seed_from_u64(7), CancelToken::default());
    for _ in 0..40 {
        let position = random_position(7, &mut rng);
        for (mv, value) in position.appraise(Effort::Review, &cancel).unwrap() {
            let truth = -minimax(position.play_unchecked(mv).board) as i16;
            assert!(matches!(value, Value::Exact { margin: Some(margin), .. } if margin == truth));
        }
        let mv = position.choose(Level::Expert, &mut rng, &cancel).unwrap();
        assert_eq!(
            -minimax(position.play_unchecked(mv).board),
            minimax(position.board)
        );
    }
}

#[test]
fn with_nodes_to_spare_the_search_for_a_move_ends_exact() {
    let (mut rng, cancel) = (GameRng::seed_from_u64(9), CancelToken::default());
    let boards = (9..17).map(|empties| random_position(empties, &mut rng).board);
    for board in boards.filter(|board| board.moves() != 0) {
        let mut searcher = Searcher::default();
        let square = searcher.best_square(board, 1 << 22, &cancel).unwrap();
        let scores = searcher.solve_moves(board, &cancel).unwrap();
        let best = scores.iter().map(|it| it.1).max().unwrap();
        assert!(scores.contains(&(square, best)), "{board:x?}");
    }
}

#[test]
fn an_early_pass_is_valued_for_the_side_that_passes() {
    let (passing, cancel) = (after("d3 c3 b3 b2 f5 a3 a1 c1"), CancelToken::default());
    let replies = passing
        .play_unchecked(Move::Pass)
        .appraise(Effort::Review, &cancel)
        .unwrap();
    let best = replies
        .iter()
        .map(|(_, value)| value.chance())
        .fold(0.0, f32::max);
    let values = passing.appraise(Effort::Review, &cancel).unwrap();
    assert!(
        matches!(values[..], [(Move::Pass, value @ Value::Estimate { .. })] if (value.chance() + best - 1.0).abs() < 1e-4)
    );
}

#[test]
fn the_evaluation_is_the_same_from_every_side_of_the_board() {
    let mut rng = GameRng::seed_from_u64(8);
    let transpose = |discs| {
        Squares(discs)
            .map(|square| 1 << (square % 8 * 8 + square / 8))
            .sum()
    };
    for empties in 4..60 {
        let board = random_position(empties, &mut rng).board;
        for turn in [u64::swap_bytes, u64::reverse_bits, transpose] {
            let turned = Board {
                mine: turn(board.mine),
                theirs: turn(board.theirs),
            };
            assert_eq!(engine::estimate(turned), engine::estimate(board));
        }
    }
}

#[test]
fn a_board_reads_back_however_it_is_spelled() {
    let position = after("f5 d6 c3");
    let text = position.write_setup().unwrap();
    let rows: Vec<_> = (0..8).map(|row| &text[row * 8..][..8]).collect();
    for spelling in [
        format!("{text}; G8:+18;"),
        text.to_lowercase().replace(' ', ""),
        text.replace('X', "*").replace('-', "."),
        rows.join("/") + " White",
        rows.join("\r\n") + "\r\nO",
    ] {
        assert_eq!(
            Othello::read_setup(&spelling),
            Some(Ok(position)),
            "{spelling}"
        );
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let kind: Kind = "othello".parse().unwrap();
    let board = Othello::start().write_setup().unwrap();
    for (text, cause) in [
        ("f5f5", "move 2: f5 is taken (White can play d6 f4 f6)"),
        (
            "a1",
            "move 1: a1 turns no disc over (Black can play c4 d3 e6 f5)",
        ),
        ("f5pass", "move 2: White has a move and may not pass"),
        ("f5d10", "move 2: \"d10\" is off the board"),
        ("f5é6", "move 2: \"é6\" is not a move"),
        ("d3c3b3d2e1d6d7e3f4a1", "move 10: the game is over"),
        (&board[..64], "but this has 64 letters"),
        (&board.replacen('-', "?", 1), "\"?\" on a1 is not X, O or -"),
        (
            &board.replace(" X", " Q"),
            "the side to move is X or O, not \"Q\"",
        ),
    ] {
        let refusal = kind.read_position(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
