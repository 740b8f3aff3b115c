//! Checkers, or English draughts.

mod board;
mod endings;
mod engine;
pub(crate) mod evaluation;
mod fen;
mod notation;
mod reasons;
mod refusal;
mod scene;
mod square;
pub(crate) mod tactics;
#[cfg(test)]
mod tests;

pub(crate) use board::{Checkers, Move};
use square::Square;

use crate::rules::scene::{Emblem, Ink, Piece, Shape};
use crate::rules::{
    Duel, Game, Illegal, Info, MoveText, Outcome, Party, Scene, Side, Spot, Status,
};

impl Checkers {
    fn name(side: Side) -> &'static str {
        Self::SIDES[side].name
    }
}

impl Game for Checkers {
    type Move = Move;

    const INFO: Info = Info {
        id: "checkers",
        aliases: &[
            "draughts",
            "english-draughts",
            "american-checkers",
            "chequers",
        ],
        title: "Checkers",
        rules: "Black goes first. A man steps one square diagonally forwards, or captures by \
                jumping a piece to the empty square beyond. If you can capture you must, and you \
                must jump on while you can. A man that reaches the far row is crowned, which ends \
                the move; a king also goes backwards. A side with no move loses. The same position \
                three times is a draw, as are forty moves each with no capture and no man moved.",
        controls: "Click a piece and then each square that it lands on, or drag it. The arrows \
                   and Enter work too.",
        typing: "the squares of a move, such as 11-15, 15x24 or 9x18x27",
        picture: ("W:WK10,21,22,24,27,28,30:B1,3,5,8,12,15,K23", &[]),
    };

    fn start() -> Self {
        Self::START
    }

    #[inline(always)]
    fn status(&self) -> Status {
        match self.winner() {
            Some(side) => Status::Over(Outcome::Won(side)),
            None => Status::ToMove(self.mover),
        }
    }

    #[inline]
    fn push_moves(&self, moves: &mut Vec<Move>) {
        self.generate(moves);
    }

    fn play(&self, mv: Move) -> Result<Self, Illegal> {
        match self.legal_moves().contains(&mv) {
            true => Ok(self.after(mv)),
            false => Err(refusal::of_move(self, &mv.squares())),
        }
    }

    fn read_move(&self, text: &str) -> Result<Move, Illegal> {
        notation::read_move(self, text)
    }

    fn write_move(&self, mv: Move) -> MoveText {
        MoveText::new(mv.to_string())
    }

    fn split_word(word: &str) -> Vec<&str> {
        notation::split_word(word)
    }

    fn read_setup(text: &str) -> Option<Result<Self, Illegal>> {
        fen::read(text)
    }

    fn write_setup(&self) -> Option<String> {
        Some(fen::write(self))
    }

    fn path(&self, mv: Move) -> Vec<Spot> {
        mv.squares().into_iter().map(Square::spot).collect()
    }

    fn scene(&self) -> Scene {
        scene::of(self)
    }
}

impl Duel for Checkers {
    const SIDES: [Party; 2] = [
        Party {
            name: "Black",
            piece: Piece::new(Shape::Disc(Emblem::Blank), Ink::Black),
        },
        Party {
            name: "White",
            piece: Piece::new(Shape::Disc(Emblem::Ring), Ink::White),
        },
    ];

    const IDLE_LIMIT: usize = 80;

    #[inline(always)]
    fn turn(&self) -> Side {
        self.mover
    }

    #[inline(always)]
    fn play_unchecked(&self, mv: Move) -> Self {
        self.after(mv)
    }

    #[inline(always)]
    fn is_idle(&self, mv: Move) -> bool {
        mv.taken == 0 && self.is_king(mv.from)
    }

    fn evaluate(&self) -> i32 {
        evaluation::Weights::learned().evaluate(self)
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.hash()
    }

    fn why_not(&self, touched: &[Spot], spot: Spot) -> Illegal {
        refusal::of_touch(self, touched, spot)
    }
}
