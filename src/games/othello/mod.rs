//! Othello.

pub(crate) mod board;
pub(crate) mod engine;
mod ggf;
mod ideas;
pub(crate) mod kernel;
mod notation;
mod player;
mod scene;
#[cfg(test)]
mod tests;
mod wthor;

use board::{Board, Squares};
pub(super) use notation::DIALECT;
use notation::Move;

use crate::rules::scene::{Emblem, Ink, Piece, Shape};
use crate::rules::{
    Arg, Duel, Game, Info, Message, MoveText, Outcome, Refusal, Scene, Side, SideInfo, Spot,
    Status, Variant, message, refusals, text_args,
};

text_args!(Move);

/// In alphabetical order.
impl From<Squares> for Arg {
    fn from(squares: Squares) -> Self {
        let mut moves: Vec<_> = squares.map(Move::Place).collect();
        moves.sort_by_key(Move::to_string);
        moves.into()
    }
}

refusals! {
    enum Illegal in "othello" {
        NoPass { side: Side, legal: Squares },
        SquareTaken { square: Move, side: Side, legal: Squares },
        NoFlip { square: Move, side: Side, legal: Squares },
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Othello {
    board: Board,
    turn: Side,
}

impl Othello {
    fn discs(&self, side: Side) -> u64 {
        if side == self.turn {
            self.board.mine
        } else {
            self.board.theirs
        }
    }

    fn owner(&self, square: u32) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.discs(side) >> square & 1 != 0)
    }

    /// Black's lead if the game ends here, with the empty squares going to the winner.
    fn black_lead(&self) -> i32 {
        self.board.final_score() * [1, -1][self.turn]
    }
}

impl Game for Othello {
    type Move = Move;

    const INFO: Info = Info {
        id: "othello",
        aliases: &["reversi"],
        picture: (
            "",
            &["f5", "d6", "c3", "d3", "c4", "f4", "f6", "f3", "e6", "e7"],
        ),
    };

    fn start() -> Self {
        Self {
            board: Board::START,
            turn: Side::First,
        }
    }

    fn status(&self) -> Status {
        if !self.board.is_over() {
            return Status::ToMove(self.turn);
        }
        Status::Over(match self.black_lead() {
            0 => Outcome::Drawn,
            1.. => Outcome::Won(Side::First),
            _ => Outcome::Won(Side::Second),
        })
    }

    fn push_moves(&self, moves: &mut Vec<Move>) {
        match self.board.moves() {
            0 => moves.extend(self.forced_pass()),
            squares => moves.extend(Squares(squares).map(Move::Place)),
        }
    }

    fn play(&self, mv: Move) -> Result<Self, Refusal> {
        if self.board.is_over() {
            return Err(Refusal::GameOver);
        }
        let (moves, side, square) = (self.board.moves(), self.turn, mv);
        let legal = Squares(moves);
        let cause = match mv {
            Move::Pass if moves == 0 => return Ok(self.play_unchecked(mv)),
            Move::Place(at) if moves >> at & 1 != 0 => return Ok(self.play_unchecked(mv)),
            Move::Pass => Illegal::NoPass { side, legal },
            Move::Place(at) if self.owner(at).is_some() => Illegal::SquareTaken {
                square,
                side,
                legal,
            },
            Move::Place(_) => Illegal::NoFlip {
                square,
                side,
                legal,
            },
        };
        Err(cause.into())
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn write_move(&self, mv: Move) -> MoveText {
        MoveText::new(mv.to_string())
    }

    fn split_word(_: Variant, word: &str) -> Vec<&str> {
        notation::split_word(word)
    }

    fn read_setup(text: &str) -> Option<Result<Self, Refusal>> {
        notation::read_setup(text)
    }

    fn write_setup(&self) -> Option<String> {
        Some(notation::write_setup(self))
    }

    fn forced_pass(&self) -> Option<Move> {
        (self.board.moves() == 0 && self.board.pass().moves() != 0).then_some(Move::Pass)
    }

    fn path(&self, mv: Move) -> Vec<Spot> {
        mv.square().map(scene::spot).into_iter().collect()
    }

    fn result_detail(&self) -> Option<Message> {
        let [black, white] = self.score()?;
        Some(message!("othello-score", black, white))
    }

    fn scene(&self) -> Scene {
        scene::of(self)
    }
}

impl Duel for Othello {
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

    fn turn(&self) -> Side {
        self.turn
    }

    fn play_unchecked(&self, mv: Move) -> Self {
        let board = match mv {
            Move::Place(square) => self.board.play(square),
            Move::Pass => self.board.pass(),
        };
        Self {
            board,
            turn: !self.turn,
        }
    }

    fn score(&self) -> Option<[u8; 2]> {
        let black = (32 + self.black_lead() / 2) as u8;
        Some([black, 64 - black])
    }

    fn evaluate(&self) -> i32 {
        engine::estimate(self.board)
    }

    fn key(&self) -> u64 {
        engine::fingerprint(self.board) ^ self.turn as u64
    }
}
