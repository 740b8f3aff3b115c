use std::collections::HashMap;

use super::super::tests::{after, minimax, quiet_positions};
use super::follow_up::{self, FollowUp};
use super::kernel::{Kernel, Portable};
use super::table::TranspositionTable;
use super::*;

/// Minimax with alpha-beta cuts that skips only moves which lose at once, and remembers bounds by
/// whole position. It shares none of the solver's rules, and reaches further back than `minimax`.
fn reaches(board: Board, need: i32, known: &mut HashMap<(u64, i32), bool>) -> bool {
    let Some(node) = Node::new(board) else {
        return plain_answer(board).score >= need;
    };
    if let Some(&answer) = known.get(&(board.code(), need)) {
        return answer;
    }
    let mut safe = board
        .free_columns()
        .filter(|column| column.cells() & node.moves != 0);
    let answer = safe.any(|column| !reaches(board.after(column), 1 - need, known));
    known.insert((board.code(), need), answer);
    answer
}

#[test]
fn the_solver_agrees_with_plain_minimax_on_late_positions() {
    let (memory, cancel) = (Memory::new(), CancelToken::default());
    let mut solver = Solver::new(&memory, Book::EMPTY, &cancel);
    for board in (29..=42).flat_map(|ply| quiet_positions(ply).take(25)) {
        let (score, best) = solver.solve(board).unwrap();
        assert_eq!(score, minimax(board), "{board:?}");
        assert_eq!(best.is_none(), board.is_over());
        assert!(
            best.is_none_or(|best| -minimax(board.after(best)) == score),
            "{board:?}"
        );
    }
}

#[test]
fn the_solver_agrees_with_a_plain_search_in_the_middle_game() {
    let (memory, cancel) = (Memory::new(), CancelToken::default());
    let mut solver = Solver::new(&memory, Book::EMPTY, &cancel);
    for board in (22..26).flat_map(|ply| quiet_positions(ply).take(15)) {
        let (score, known) = (solver.solve(board).unwrap().0, &mut HashMap::new());
        assert!(
            reaches(board, score, known) && !reaches(board, score + 1, known),
            "{board:?}"
        );
    }
}

#[test]
fn following_up_never_promises_more_than_the_true_score() {
    let mut promises = [0, 0];
    for board in (22..30).flat_map(|ply| quiet_positions(ply).take(400)) {
        let (threats, is_red) = (board.waiter_threats(), board.ply() % 2 == 1);
        if Node::new(board).is_none()
            || is_red && follow_up::odd_threats(threats, board.filled()) == 0
        {
            continue;
        }
        if let Some(score) =
            FollowUp::new(board.waiter, threats, board.filled(), is_red).guarantee()
        {
            assert!(!reaches(board, 1 - score, &mut HashMap::new()), "{board:?}");
            promises[usize::from(is_red)] += 1;
        }
    }
    assert!(promises.iter().all(|&count| count > 30), "{promises:?}");
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_vector_kernel_visits_the_same_nodes_as_the_portable_one() {
    fn outcomes(kernel: impl Kernel) -> Vec<(Option<i32>, u64, u64)> {
        let (table, cancel) = (
            TranspositionTable::new(TranspositionTable::SMALLEST).unwrap(),
            CancelToken::default(),
        );
        let mut search = Search::new(Context {
            table: &table,
            guide: Guide::built_in(),
            book: Book::EMPTY,
            shared: None,
            cancel: &cancel,
            salt: 0,
            node_limit: u64::MAX,
        });
        let nodes = (16..24)
            .flat_map(|ply| quiet_positions(ply).take(4))
            .filter_map(Node::new);
        nodes
            .map(|node| {
                (
                    kernel.search(&mut search, &node, 1),
                    search.choice,
                    search.nodes,
                )
            })
            .collect()
    }
    if let Some(vectors) = avx2::Avx2::detect() {
        assert_eq!(outcomes(vectors), outcomes(Portable));
    }
}

#[test]
fn threads_find_the_same_scores_and_a_best_move() {
    let (memory, cancel) = (Memory::new(), CancelToken::default());
    let mut solver = Solver::new(&memory, Book::EMPTY, &cancel);
    for board in quiet_positions(14).take(8) {
        solver.threads = 3;
        let (score, best) = solver.solve(board).unwrap();
        solver.forget();
        solver.threads = 1;
        assert_eq!(solver.solve(board).unwrap().0, score);
        assert_eq!(solver.solve(board.after(best.unwrap())).unwrap().0, -score);
    }
    assert!(cancel.nodes() > 10 * SOLO_NODES);
}

#[test]
fn a_search_stops_when_its_nodes_are_spent() {
    let (memory, cancel) = (Memory::new(), CancelToken::default());
    let mut solver = Solver::new(&memory, Book::EMPTY, &cancel);
    solver.nodes_left = 5000;
    assert_eq!(solver.solve(after("44")), None);
    assert_eq!((solver.nodes_left, cancel.nodes()), (0, 5000));
}

#[test]
fn a_search_that_is_under_way_stops_with_its_token() {
    let (memory, cancel) = (Memory::new(), CancelToken::default());
    let mut solver = Solver::new(&memory, Book::EMPTY, &cancel);
    solver.threads = 2;
    thread::scope(|scope| {
        let solving = scope.spawn(|| solver.solve(Board::default()));
        while cancel.nodes() < 4 * SOLO_NODES {
            thread::yield_now();
        }
        cancel.stop();
        assert_eq!(solving.join().unwrap(), None);
    });
}

#[test]
fn the_table_grows_with_the_work_up_to_its_limit_and_forgets_nothing() {
    let (memory, limit) = (Memory::new(), 2 * TranspositionTable::SMALLEST);
    let keys = (1..1000u64).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let small = memory.table(limit).0;
    assert_eq!(small.bytes(), TranspositionTable::SMALLEST);
    for key in keys.clone() {
        small.put(key, Bounds::from_search(0, 2), 1);
        small.put(key, Bounds::from_search(6, 5), 1);
    }
    memory.count(1 << 40);
    let large = memory.table(limit).0;
    assert_eq!(large.bytes(), limit);
    for key in keys {
        assert_eq!(large.get(key), Bounds { low: 2, high: 5 });
        assert_eq!(large.get(key ^ 1), Bounds::UNKNOWN);
    }
}
