//! What the player sees.

use compact_str::ToCompactString;

use super::input::{digit_in_hand, selection};
use super::sets::{Cell, Cells, Digit};
use super::sheet::{Stage, Sudoku};
use crate::rules::scene::{self, Accent, Ink, Look, Piece, Shape};
use crate::rules::{Hand, Message, Scene, message};

impl Sudoku {
    pub(super) fn draw(&self) -> Scene {
        let (notes, clashes) = (self.notes(), self.grid.clashes());
        let mut scene = Scene::new(Look::Boxed, 9, 9, |spot| {
            let cell = Cell::new(spot.row, spot.column);
            let ink = match self.is_writing() || self.givens.contains(cell) {
                true => Ink::Plain,
                false => Ink::Blue,
            };
            scene::Cell {
                name: cell.to_compact_string(),
                piece: self.grid[cell].map(|digit| Piece::new(Shape::Digit(digit.value()), ink)),
                notes: notes.digits_in(cell).iter().map(Digit::value).collect(),
                accent: clashes.contains(cell).then_some(Accent::Wrong),
                ..scene::Cell::default()
            }
        });
        scene.behaviour.keeps_cursor = true;
        scene.behaviour.selects_many = true;
        scene.behaviour.heavy_every = Some(3);
        scene.row_labels = (1..=9).map(|number| number.to_string()).collect();
        scene.column_labels = scene.row_labels.clone();
        scene.notice = self.notice(clashes);
        scene
    }

    fn notice(&self, clashes: Cells) -> Option<Message> {
        let filled = self.grid.filled().len();
        Some(match self.is_writing() {
            _ if self.is_solved() => return None,
            _ if !clashes.is_empty() => message!("sudoku-notice-clashes", count = clashes.len()),
            true => message!("sudoku-notice-givens", count = filled),
            false => message!("sudoku-notice-left", count = 81 - filled),
        })
    }

    /// Marks the digits that differ from the solution.
    pub(super) fn show_wrong(&self, scene: &mut Scene) {
        let Stage::Solving { solution } = self.stage else {
            return;
        };
        for (cell, digit) in self.grid.digits() {
            if solution[cell] != Some(digit) {
                let shown = scene.cell_mut(cell.spot());
                shown.piece = Some(Piece::new(Shape::Digit(digit.value()), Ink::Red));
                let was_a_clash = shown.accent.replace(Accent::Wrong).is_some();
                scene.gives_away |= !was_a_clash;
            }
        }
    }

    pub(super) fn highlight(&self, hand: &Hand, scene: &mut Scene) {
        if self.is_solved() {
            return;
        }
        let selection = selection(hand);
        let digit = digit_in_hand(hand).or_else(|| self.grid[selection.only()?]);
        let layers = [
            (Some(selection), Accent::Selected),
            (digit.map(|digit| self.grid.holding(digit)), Accent::Same),
            (selection.only().map(Cell::peers), Accent::Related),
        ];
        // A clash is marked already, and stays in view even under the cursor.
        for (cells, accent) in layers {
            for cell in cells.into_iter().flat_map(Cells::iter) {
                scene.cell_mut(cell.spot()).accent.get_or_insert(accent);
            }
        }
        for cell in &mut scene.cells {
            cell.lit_note = digit.map(Digit::value).filter(|it| cell.notes.contains(it));
        }
    }
}
