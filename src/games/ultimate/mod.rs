//! Ultimate tic-tac-toe: nine small boards, where each move picks the board for the next.

mod board;
mod engine;
mod grid;
mod ideas;
pub(crate) mod judgement;
mod scene;
#[cfg(test)]
mod tests;

pub(crate) use board::Ultimate;

use super::Dialect;
use crate::rules::notation::{half_width, words};
use crate::rules::scene::{Ink, Piece, Shape};
use crate::rules::{
    Duel, Game, Info, Message, MoveText, Outcome, Refusal, Rule, Scene, Side, SideInfo, Spot,
    Status, Variant, Variants, message, refusals, text_args,
};
use board::Cell;
use grid::{has_line, places};

text_args!(Cell);

refusals! {
    enum Illegal in "ultimate" {
        OtherBoard { board: usize },
        BoardClosed { board: usize, open: Vec<usize> },
        CellTaken { cell: Cell, free: Vec<Cell> },
    }
}

pub(super) const DIALECT: Dialect = Dialect {
    is_move: |_, word| read_cell(word).is_some(),
    moves_are_digits: true,
    copies_moves: true,
    ..Dialect::USUAL
};

/// Two digits, which a player may have typed apart.
fn read_cell(text: &str) -> Option<Cell> {
    let digit = |letter| half_width(letter).to_digit(9).map(|it| it as usize);
    let mut digits = words(text).flat_map(str::chars).map(digit);
    let cell = Cell::new(digits.next()??, digits.next()??);
    digits.next().is_none().then_some(cell)
}

impl Game for Ultimate {
    type Move = Cell;

    const INFO: Info = Info {
        id: "ultimate",
        aliases: &["uttt", "ultimate-tic-tac-toe", "super-tic-tac-toe"],
        picture: (
            "",
            &[
                "40", "04", "44", "42", "24", "41", "14", "46", "64", "48", "84", "43", "38", "85",
                "52", "26",
            ],
        ),
    };

    const VARIANTS: Variants = Variants {
        boards: None,
        rule: Some(Rule::Tiebreak),
        presets: &[Variant::USUAL.with(Rule::Tiebreak)],
    };

    fn start() -> Self {
        Self::empty(false)
    }

    fn start_variant(variant: Variant) -> Self {
        Self::empty(variant.rule == Some(Rule::Tiebreak))
    }

    #[inline]
    fn status(&self) -> Status {
        self.outcome()
            .map_or(Status::ToMove(self.mover), Status::Over)
    }

    #[inline]
    fn push_moves(&self, moves: &mut Vec<Cell>) {
        if self.outcome().is_none() {
            for board in places(self.allowed()) {
                moves.extend(places(self.free(board)).map(|place| Cell::new(board, place)));
            }
        }
    }

    fn play(&self, cell: Cell) -> Result<Self, Refusal> {
        let (board, allowed) = (cell.board(), self.allowed());
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        if allowed >> board & 1 == 0 {
            let open: Vec<_> = places(allowed).collect();
            return Err(match open[..] {
                [board] => Illegal::OtherBoard { board },
                _ => Illegal::BoardClosed { board, open },
            })?;
        }
        if self.owner(cell).is_some() {
            let free = places(self.free(board)).map(|place| Cell::new(board, place));
            let free = free.collect();
            return Err(Illegal::CellTaken { cell, free }.into());
        }
        Ok(self.after(cell))
    }

    fn read_move(&self, text: &str) -> Result<Cell, Refusal> {
        read_cell(text).ok_or_else(|| Self::INFO.not_a_move(text))
    }

    fn write_move(&self, cell: Cell) -> MoveText {
        MoveText::new(cell.to_string())
    }

    fn split_word(_: Variant, word: &str) -> Vec<&str> {
        match word.len().is_multiple_of(2) && word.bytes().all(|it| it.is_ascii_digit()) {
            true => (0..word.len())
                .step_by(2)
                .map(|at| &word[at..at + 2])
                .collect(),
            false => vec![word],
        }
    }

    fn path(&self, cell: Cell) -> Vec<Spot> {
        vec![cell.spot()]
    }

    fn result_detail(&self) -> Option<Message> {
        let is_counted = matches!(self.outcome()?, Outcome::Won(side) if !has_line(self.won(side)));
        let [x, o] = Side::BOTH.map(|side| self.won(side).count_ones());
        is_counted.then(|| message!("ultimate-by-count", most = x.max(o), fewest = x.min(o)))
    }

    fn scene(&self) -> Scene {
        scene::of(self)
    }
}

impl Duel for Ultimate {
    const SIDES: [SideInfo; 2] = [
        SideInfo {
            name: "X",
            piece: Piece::new(Shape::Cross, Ink::Red),
        },
        SideInfo {
            name: "O",
            piece: Piece::new(Shape::Nought, Ink::Blue),
        },
    ];

    #[inline]
    fn turn(&self) -> Side {
        self.mover
    }

    #[inline]
    fn play_unchecked(&self, cell: Cell) -> Self {
        self.after(cell)
    }

    fn regions_opened_by(&self, cell: Cell) -> Vec<u8> {
        let next = self.after(cell);
        let allowed = places(next.allowed()).filter(|_| next.outcome().is_none());
        allowed.map(|board| board as u8).collect()
    }

    /// As a beginner judges: by small boards, and then by lines of two within them.
    fn evaluate(&self) -> i32 {
        let worth = |side| {
            let threatened = places(self.open()).filter(|&board| self.threats(side, board) != 0);
            let boards = self.won(side).count_ones() + self.deciding_boards(side).count_ones();
            100 * boards as i32 + 25 * threatened.count() as i32
        };
        worth(self.mover) - worth(!self.mover)
    }

    #[inline]
    fn key(&self) -> u64 {
        self.hash()
    }
}
