//! Lists of opening positions. None holds both a position and its mirror image.

use std::collections::BTreeMap;

use crate::games::connect4::board::{Board, Column};
use crate::games::connect4::solver::node::Node;

/// How much people like a column, by its distance from the centre.
const APPEAL: [f64; 4] = [6.0, 3.0, 1.5, 1.0];

/// Those of `boards` that need a search, once each, in an order that keeps like ones together.
pub(super) fn distinct(boards: impl IntoIterator<Item = Board>) -> Vec<Board> {
    let open = boards
        .into_iter()
        .filter(|&board| Node::new(board).is_some());
    let by_code: BTreeMap<_, _> = open.map(|board| (board.symmetric_code(), board)).collect();
    by_code.into_values().collect()
}

pub(super) fn children(boards: &[Board]) -> Vec<Board> {
    distinct(
        boards
            .iter()
            .flat_map(|&board| board.free_columns().map(move |column| board.after(column))),
    )
}

/// Every position of `ply` discs in which nobody has missed a win.
pub(super) fn all(ply: i32) -> Vec<Board> {
    (0..ply).fold(vec![Board::default()], |boards, _| children(&boards))
}

/// The `count` positions of up to `last_ply` discs that are likeliest in a game between people who
/// favour the centre and never lose at once.
pub(super) fn likeliest(count: usize, last_ply: i32) -> Vec<Board> {
    let mut found = vec![(Board::default(), 1.0)];
    let mut level = found.clone();
    for _ in 0..last_ply {
        let mut next = BTreeMap::new();
        for (board, chance) in level {
            let safe = Node::new(board).map_or(0, |node| node.moves);
            let columns = || Column::all().filter(|column| column.cells() & safe != 0);
            let appeal = |column: Column| APPEAL[usize::from(column.distance_from_centre())];
            let total: f64 = columns().map(appeal).sum();
            for column in columns() {
                let child = board.after(column);
                next.entry(child.symmetric_code()).or_insert((child, 0.0)).1 +=
                    chance * appeal(column) / total;
            }
        }
        level = next.into_values().collect();
        found.extend(&level);
    }
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    found
        .into_iter()
        .take(count)
        .map(|(board, _)| board)
        .collect()
}
