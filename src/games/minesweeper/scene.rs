//! How a field looks.

use compact_str::ToCompactString;

use super::Move;
use super::board::{Board, Tag, WayOut};
use super::grid::{Cell, Grid};
use super::plan::Plan;
use super::solver::Fact;
use crate::rules::scene::{self, Accent, Behaviour, Ground, Ink, Piece, Shape};
use crate::rules::{Message, Outcome, Scene, Spot, message};

pub(super) const FLAG: Piece = Piece::new(Shape::Flag, Ink::Red);
const QUESTION: Piece = Piece::new(Shape::Question, Ink::Plain);
const MINE: Piece = Piece::new(Shape::Mine, Ink::Plain);
/// The inks of the numbers from 1 to 8.
const INKS: [Ink; 8] = [
    Ink::Blue,
    Ink::Green,
    Ink::Red,
    Ink::Purple,
    Ink::Orange,
    Ink::Teal,
    Ink::Pink,
    Ink::Plain,
];

pub(super) fn blank(plan: Plan) -> Scene {
    let notice = match plan.custom {
        true => plan.size(),
        false => message!("minesweeper-notice-left", mines = plan.mines),
    };
    covered(plan.grid, notice)
}

pub(super) fn of(board: &Board) -> Scene {
    let grid = board.field.grid;
    let mut scene = covered(grid, notice(board));
    for cell in grid.cells() {
        let shown = scene.cell_mut(grid.spot(cell));
        (shown.ground, shown.piece, shown.accent) = look(board, cell);
    }
    scene
}

fn covered(grid: Grid, notice: Message) -> Scene {
    let labels = |count: u8| (1..=count).map(|number| number.to_string()).collect();
    let cell = |spot: Spot| scene::Cell {
        name: Move::Open(spot).to_compact_string(),
        ground: Ground::Covered,
        ..scene::Cell::default()
    };
    Scene {
        behaviour: Behaviour {
            hold_marks: true,
            turns_to_fit: true,
            ..Behaviour::default()
        },
        row_labels: labels(grid.height),
        column_labels: labels(grid.width),
        notice: Some(notice),
        ..Scene::new(scene::Look::Tiles, grid.height, grid.width, cell)
    }
}

fn look(board: &Board, cell: Cell) -> (Ground, Option<Piece>, Option<Accent>) {
    if let Fact::Open(number) = board.seen.fact(cell) {
        let ink = number.checked_sub(1).map(|at| INKS[usize::from(at)]);
        let digit = ink.map(|ink| Piece::new(Shape::Digit(number), ink));
        return (Ground::Plain, digit, None);
    }
    let flagged = board.has_flag(cell) || board.status().outcome() == Some(Outcome::Solved);
    let Some(loss) = board.loss else {
        let accent = (board.way_in() == Some(cell)).then_some(Accent::Safe);
        let doubt = (board.tags[cell] == Some(Tag::Question)).then_some(QUESTION);
        return (Ground::Covered, flagged.then_some(FLAG).or(doubt), accent);
    };
    match (flagged, board.field.is_mined(cell)) {
        (true, true) => (Ground::Covered, Some(FLAG), None),
        (true, false) => (Ground::Covered, Some(FLAG), Some(Accent::Wrong)),
        (false, true) => {
            let accent = loss.blasts.contains(&cell).then_some(Accent::Wrong);
            (Ground::Plain, Some(MINE), accent)
        }
        (false, false) => {
            let accent = (loss.way_out == WayOut::Safe(cell)).then_some(Accent::Safe);
            (Ground::Covered, None, accent)
        }
    }
}

fn notice(board: &Board) -> Message {
    let mines = board.seen.mines_left() - board.flags() as i32;
    match board.loss.map(|loss| loss.way_out) {
        Some(WayOut::Safe(cell)) => message!(
            "minesweeper-notice-safe",
            cell = board.field.grid.place(cell)
        ),
        Some(WayOut::OnlyGuesses) => message!("minesweeper-notice-none-safe"),
        Some(WayOut::Unknown) => message!("minesweeper-notice-lost"),
        None if board.status().is_over() => message!("minesweeper-notice-left", mines = 0),
        None if board.way_in().is_some() => message!("minesweeper-notice-way-in"),
        None if mines < 0 => message!("minesweeper-notice-excess", flags = -mines),
        None => message!("minesweeper-notice-left", mines),
    }
}
