//! What the player sees, and what the player's gestures mean.

use super::marks::Marks;
use super::moves::Move;
use super::refusal::Illegal;
use super::sets::{Cell, Cells, Digit};
use super::sheet::Sudoku;
use crate::rules::scene::{self, Accent, Ink, Look, Piece, Shape, Tool};
use crate::rules::{Gesture, Hand, Message, Refusal, Scene, message};

const PENCIL: char = 'p';
const FILL: char = 'f';
const ERASE: char = 'e';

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
                name: cell.to_string(),
                piece: self.grid[cell].map(|digit| Piece::new(Shape::Digit(digit.value()), ink)),
                notes: notes.digits_in(cell).iter().map(Digit::value).collect(),
                accent: clashes.contains(cell).then_some(Accent::Wrong),
                ..scene::Cell::default()
            }
        });
        scene.behaviour.keeps_cursor = true;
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

    pub(super) fn highlight(&self, hand: &Hand, scene: &mut Scene) {
        let Some(chosen) = hand.cursor.and_then(Cell::at).filter(|_| !self.is_solved()) else {
            return;
        };
        let same = self.grid[chosen].map_or(Cells::NONE, |digit| self.grid.holding(digit));
        let layers = [
            (chosen.into(), Accent::Selected),
            (same, Accent::Same),
            (chosen.peers(), Accent::Related),
        ];
        // A clash is marked already, and stays in view even under the cursor.
        for (cells, accent) in layers {
            for cell in Cells::iter(cells) {
                scene.cell_mut(cell.spot()).accent.get_or_insert(accent);
            }
        }
    }

    pub(super) fn tools(&self, hand: &Hand) -> Vec<Tool> {
        let sound = Cells::ALL - self.grid.clashes();
        let key = |digit: Digit| Tool {
            enabled: self.is_writing() || (self.grid.holding(digit) & sound).len() < 9,
            ..Tool::new(
                Gesture::Key(digit.to_char()),
                message!("sudoku-tool-digit", digit),
            )
        };
        let mut tools: Vec<_> = Digit::all().map(key).collect();
        tools.push(Tool::new(Gesture::Erase, message!("sudoku-tool-erase")));
        if self.is_writing() {
            tools.push(Tool::new(Gesture::Confirm, message!("sudoku-tool-start")));
        } else {
            tools.push(Tool {
                lit: hand.alternate,
                ..Tool::new(Gesture::Key(PENCIL), message!("sudoku-tool-pencil"))
            });
            tools.push(Tool::new(Gesture::Key(FILL), message!("sudoku-tool-fill")));
        }
        for tool in &mut tools {
            tool.enabled &= !self.is_solved();
        }
        tools
    }

    pub(super) fn move_for(
        &self,
        hand: &mut Hand,
        gesture: Gesture,
    ) -> Result<Option<Move>, Refusal> {
        let chosen = hand.cursor.and_then(Cell::at);
        let chosen = chosen.ok_or(Illegal::NoCellChosen);
        Ok(match gesture {
            _ if self.is_solved() => None,
            Gesture::Press(_) | Gesture::Mark(_) => None,
            Gesture::Confirm => self.is_writing().then_some(Move::Start),
            Gesture::Key(PENCIL) => {
                hand.alternate = !hand.alternate && !self.is_writing();
                None
            }
            Gesture::Key(FILL) => Some(Move::Fill),
            Gesture::Erase | Gesture::Key(ERASE | '0') => {
                let written = self.grid.filled() | self.notes().cells();
                let cell = Some(chosen?).filter(|&cell| written.contains(cell));
                cell.map(Move::Erase)
            }
            Gesture::Key(key) => match Digit::from_char(key) {
                Some(digit) => Some(self.entry(chosen?, digit, hand.alternate)),
                None => None,
            },
        })
    }

    /// The digit that a cell holds already takes itself away.
    fn entry(&self, cell: Cell, digit: Digit, pencil: bool) -> Move {
        if pencil && !self.is_writing() {
            Move::Note(Marks::of(cell, digit))
        } else if self.grid[cell] == Some(digit) {
            Move::Erase(cell)
        } else {
            Move::Place(cell, digit)
        }
    }
}
