//! Checkers, or English draughts.

mod board;
pub(crate) mod endings;
mod engine;
pub(crate) mod evaluation;
mod fen;
mod ideas;
mod notation;
mod pdn;
mod refusal;
mod scene;
mod square;
pub(crate) mod tactics;
#[cfg(test)]
mod tests;

pub(crate) use board::{Checkers, Move};
pub(super) use pdn::DIALECT;
use square::Square;

use crate::rules::scene::{Emblem, Ink, Piece, Shape};
use crate::rules::{
    Duel, Game, Info, MoveText, Outcome, Refusal, Scene, Side, SideInfo, Spot, Status, Variant,
    text_args,
};

text_args!(Move, Square);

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

    fn play(&self, mv: Move) -> Result<Self, Refusal> {
        match self.legal_moves().contains(&mv) {
            true => Ok(self.after(mv)),
            false => Err(refusal::of_move(self, &mv.squares())),
        }
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        notation::read_move(self, text)
    }

    fn write_move(&self, mv: Move) -> MoveText {
        MoveText::new(mv.to_string())
    }

    fn split_word(_: Variant, word: &str) -> Vec<&str> {
        notation::split_word(word)
    }

    fn read_setup(text: &str) -> Option<Result<Self, Refusal>> {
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
    const SIDES: [SideInfo; 2] = [
        SideInfo {
            name: "Black",
            piece: Piece::new(Shape::Disc(Emblem::Blank), Ink::Black),
        },
        SideInfo {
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
        100 * self.lead(self.mover)
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.hash()
    }

    fn why_not(&self, touched: &[Spot], spot: Spot) -> Refusal {
        refusal::of_touch(self, touched, spot)
    }
}
