//! What the player's gestures mean, and the tools that make some of them.

use super::marks::Marks;
use super::moves::Move;
use super::refusal::Illegal;
use super::sets::{Cell, Cells, Digit, Digits};
use super::sheet::Sudoku;
use crate::rules::scene::Tool;
use crate::rules::{Gesture, Hand, Refusal, Spot, message};

const PENCIL: Gesture = Gesture::Key('p');
const FILL: Gesture = Gesture::Key('f');
const DIGIT_FIRST: Gesture = Gesture::Key('d');

/// The cursor's cell, and those chosen with it.
pub(super) fn selection(hand: &Hand) -> Cells {
    let spots = hand.selected.iter().chain(&hand.cursor);
    spots.copied().filter_map(Cell::at).collect()
}

/// The digit that a press would write.
pub(super) fn digit_in_hand(hand: &Hand) -> Option<Digit> {
    Digit::new(hand.digit.filter(|_| hand.aids.digit_first)?)
}

fn select(hand: &mut Hand, spot: Spot, adds: bool) {
    match adds {
        true => hand.selected.extend(hand.cursor),
        false => hand.selected.clear(),
    }
    hand.selected.sort_unstable();
    hand.selected.dedup();
    hand.cursor = Some(spot);
}

impl Sudoku {
    pub(super) fn tools(&self, hand: &Hand) -> Vec<Tool> {
        let sound = Cells::ALL - self.grid.clashes();
        let key = |digit: Digit| {
            let left = 9 - (self.grid.holding(digit) & sound).len() as u8;
            let label = message!("sudoku-tool-digit", digit);
            Tool {
                left: (!self.is_writing()).then_some(left),
                lit: digit_in_hand(hand) == Some(digit),
                enabled: self.is_writing() || left > 0,
                ..Tool::new(Gesture::Key(digit.to_char()), label)
            }
        };
        let switch = |gesture, label, lit| Tool {
            lit,
            ..Tool::new(gesture, label)
        };
        let mut tools: Vec<_> = Digit::all().map(key).collect();
        tools.push(Tool::new(Gesture::Erase, message!("sudoku-tool-erase")));
        if self.is_writing() {
            tools.push(Tool::new(Gesture::Confirm, message!("sudoku-tool-start")));
        } else {
            tools.push(switch(
                PENCIL,
                message!("sudoku-tool-pencil"),
                hand.alternate,
            ));
            tools.push(Tool::new(FILL, message!("sudoku-tool-fill")));
        }
        let label = message!("sudoku-tool-digit-first");
        tools.push(switch(DIGIT_FIRST, label, hand.aids.digit_first));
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
        match gesture {
            _ if self.is_solved() => {}
            Gesture::Press(spot) => return Ok(self.press(hand, spot, hand.alternate)),
            Gesture::Mark(spot) => return Ok(self.press(hand, spot, !hand.alternate)),
            Gesture::Select { spot, adds } => select(hand, spot, adds),
            Gesture::Confirm => return Ok(self.is_writing().then_some(Move::Start)),
            PENCIL => hand.alternate = !hand.alternate && !self.is_writing(),
            DIGIT_FIRST => (hand.aids.digit_first, hand.digit) = (!hand.aids.digit_first, None),
            FILL => return Ok(Some(Move::Fill)),
            Gesture::Erase | Gesture::Key('e' | '0') => return self.erasure(hand),
            Gesture::Key(key) | Gesture::Shifted(key) => {
                let is_shifted = gesture == Gesture::Shifted(key);
                let digit = Digit::from_char(key);
                return digit.map_or(Ok(None), |digit| self.type_in(hand, digit, is_shifted));
            }
            Gesture::Chord(_) | Gesture::Drop { .. } => {}
        }
        Ok(None)
    }

    /// With a digit in hand, a press writes it. A press on another digit picks that up instead.
    fn press(&self, hand: &mut Hand, spot: Spot, pencil: bool) -> Option<Move> {
        hand.selected.clear();
        let cell = Cell::at(spot).filter(|_| hand.aids.digit_first)?;
        let in_hand = digit_in_hand(hand);
        match self.grid[cell] {
            Some(digit) if in_hand != Some(digit) || pencil || self.givens.contains(cell) => {
                hand.digit = Some(digit.value());
                None
            }
            _ => Some(self.entry(cell, in_hand?, pencil)),
        }
    }

    fn type_in(
        &self,
        hand: &mut Hand,
        digit: Digit,
        is_shifted: bool,
    ) -> Result<Option<Move>, Refusal> {
        let (cells, pencil) = (selection(hand), hand.alternate != is_shifted);
        if cells.len() > 1 && !self.is_writing() {
            return self.notes_in(cells, digit).map(Some);
        }
        if hand.aids.digit_first && !is_shifted {
            hand.digit = Some(digit.value()).filter(|&it| hand.digit != Some(it));
            return Ok(None);
        }
        let cell = hand
            .cursor
            .and_then(Cell::at)
            .ok_or(Illegal::NoCellChosen)?;
        Ok(Some(self.entry(cell, digit, pencil)))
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

    /// Notes a digit in all the cells where it fits, or takes it away if they all have it.
    fn notes_in(&self, cells: Cells, digit: Digit) -> Result<Move, Refusal> {
        let fitting = Marks::candidates(&self.grid).within(cells, digit);
        match fitting - self.notes() {
            _ if fitting.is_empty() => Err(Illegal::FitsNone { digit }.into()),
            missing if missing.is_empty() => Ok(Move::Note(fitting)),
            missing => Ok(Move::Note(missing)),
        }
    }

    /// Of several cells, only the notes are erased.
    fn erasure(&self, hand: &Hand) -> Result<Option<Move>, Refusal> {
        let cell = hand
            .cursor
            .and_then(Cell::at)
            .ok_or(Illegal::NoCellChosen)?;
        let notes = self.notes().within(selection(hand), Digits::ALL);
        Ok(match selection(hand).len() {
            1 => (self.grid[cell].is_some() || !notes.is_empty()).then_some(Move::Erase(cell)),
            _ => (!notes.is_empty()).then_some(Move::Note(notes)),
        })
    }
}
