//! Tic-tac-toe, on 3×3 or any board up to 10×10.

mod board;
mod engine;
mod larger;
mod notation;
mod scene;
mod shape;
#[cfg(test)]
mod tests;

pub(crate) use board::TicTacToe;
pub(super) use notation::DIALECT;
use shape::{BOARDS, Cell, Cells, Shape};

use crate::rules::notation::single_digits;
use crate::rules::scene::{self as look, Ink, Piece};
use crate::rules::{
    Duel, Game, Info, MoveText, Outcome, Refusal, Rule, Scene, Side, SideInfo, Spot, Status,
    Variant, Variants, refusals, text_args,
};

text_args!(Cell);

refusals! {
    enum Illegal in "tictactoe" {
        CellTaken { cell: Cell, side: Side, free: Vec<Cell> },
    }
}

impl Game for TicTacToe {
    type Move = Cell;

    const INFO: Info = Info {
        id: "tictactoe",
        aliases: &["noughts", "noughts-and-crosses", "ttt", "oxo"],
        picture: ("", &["4", "0", "2", "6", "3"]),
    };

    const VARIANTS: Variants = Variants {
        boards: Some(BOARDS),
        rule: Some(Rule::Misere),
        presets: &[
            Variant::sized(4, 4, 4),
            Variant::sized(5, 5, 4),
            Variant::sized(6, 5, 4),
            Variant::sized(10, 10, 5),
            Variant::USUAL.with(Rule::Misere),
            Variant::sized(4, 4, 3).with(Rule::Misere),
        ],
    };

    fn start() -> Self {
        Self::empty(Variant::USUAL)
    }

    fn start_variant(variant: Variant) -> Self {
        Self::empty(variant)
    }

    fn status(&self) -> Status {
        let last = !self.turn();
        if self.lines_of(last).next().is_some() {
            Status::Over(Outcome::Won(self.winner_by_line_of(last)))
        } else if self.free() == 0 {
            Status::Over(Outcome::Drawn)
        } else {
            Status::ToMove(self.turn())
        }
    }

    fn push_moves(&self, moves: &mut Vec<Cell>) {
        if !self.status().is_over() {
            moves.extend(Cell::all_in(self.free()));
        }
    }

    fn play(&self, cell: Cell) -> Result<Self, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        match self.owner(cell) {
            None => Ok(self.play_unchecked(cell)),
            Some(side) => {
                let free = Cell::all_in(self.free()).collect();
                Err(Illegal::CellTaken { cell, side, free }.into())
            }
        }
    }

    fn read_move(&self, text: &str) -> Result<Cell, Refusal> {
        notation::read_cell(self.shape, text)
    }

    fn write_move(&self, cell: Cell) -> MoveText {
        MoveText::new(cell.to_string())
    }

    fn split_word(variant: Variant, word: &str) -> Vec<&str> {
        match Shape::of(variant).is_usual() {
            true => single_digits(word),
            false => vec![word],
        }
    }

    fn read_variant_setup(variant: Variant, text: &str) -> Option<Result<Self, Refusal>> {
        notation::read_setup(variant, text)
    }

    fn write_setup(&self) -> Option<String> {
        Some(notation::write_setup(self))
    }

    fn path(&self, cell: Cell) -> Vec<Spot> {
        vec![self.shape.spot(cell)]
    }

    fn scene(&self) -> Scene {
        scene::of(self)
    }
}

impl Duel for TicTacToe {
    const SIDES: [SideInfo; 2] = [
        SideInfo {
            name: "X",
            piece: Piece::new(look::Shape::Cross, Ink::Red),
        },
        SideInfo {
            name: "O",
            piece: Piece::new(look::Shape::Nought, Ink::Blue),
        },
    ];

    fn turn(&self) -> Side {
        Side::BOTH[self.filled().count_ones() as usize % 2]
    }

    fn play_unchecked(&self, cell: Cell) -> Self {
        self.with_mark(self.turn(), cell)
    }

    fn evaluate(&self) -> i32 {
        let helpful = self.winner_by_line_of(self.turn());
        self.open_lines(helpful).count() as i32 - self.open_lines(!helpful).count() as i32
    }

    fn key(&self) -> u64 {
        Self::mix(Self::mix(self.marks(Side::First)) ^ self.marks(Side::Second)) as u64
    }
}

impl TicTacToe {
    /// Spreads each bit of a set of cells over all 128, and loses nothing.
    fn mix(cells: Cells) -> Cells {
        const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let product = (cells ^ cells >> 64).wrapping_mul(ODD);
        product ^ product >> 64
    }
}
