//! Minesweeper.

mod board;
mod deal;
mod field;
mod frame;
mod grid;
mod hint;
mod idea;
mod input;
mod layout;
mod notation;
mod plan;
mod proof;
mod refusal;
mod scene;
mod solver;
mod sweep;
#[cfg(test)]
mod tests;

use board::{Board, Tag};
use grid::Grid;
use layout::Layout;
use plan::Plan;
use refusal::{BadField, Illegal};
use sweep::Sweep;

use crate::rules::notation::quoted;
use crate::rules::{
    CancelToken, Game, GameRng, Gesture, Hand, Hint, Info, Level, Message, Mode, MoveText, Puzzle,
    Refusal, Scene, Side, Spot, Status, Stopped,
};
pub(super) use frame::INPUT;

#[derive(Clone, Debug)]
pub(crate) enum Minesweeper {
    /// No cell has been chosen yet, so there are no mines.
    Blank(Plan),
    Laid(Board),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// Opens a covered cell, or the neighbours of a number that has its flags.
    Open(Spot),
    /// Puts a flag on, or takes it off.
    Flag(Spot),
    /// Puts a question mark on, or takes it off.
    Question(Spot),
    /// Changes a custom field before its first cell is opened.
    Replan(Plan),
}

impl Move {
    fn spot(self) -> Option<Spot> {
        match self {
            Self::Open(spot) | Self::Flag(spot) | Self::Question(spot) => Some(spot),
            Self::Replan(_) => None,
        }
    }
}

const NO_GUESSING: Mode = Mode {
    id: "logical",
    ranked: true,
    own: false,
};
const CLASSIC: Mode = Mode {
    id: "classic",
    ranked: true,
    own: false,
};
const CUSTOM: Mode = Mode {
    id: "custom",
    ranked: false,
    own: false,
};

impl Minesweeper {
    fn grid(&self) -> Grid {
        match self {
            Self::Blank(plan) => plan.grid,
            Self::Laid(board) => board.field.grid,
        }
    }

    fn board(&self) -> Option<&Board> {
        match self {
            Self::Blank(_) => None,
            Self::Laid(board) => Some(board),
        }
    }
}

impl Game for Minesweeper {
    type Move = Move;

    const INFO: Info = Info {
        id: "minesweeper",
        aliases: &["mines", "minefield"],
        picture: (
            "o..../...*./...../.*..*/...*.",
            &["flag 2 4", "flag 4 2", "3 4", "4 3"],
        ),
    };

    fn start() -> Self {
        Self::Blank(Plan::of(Level::Easy))
    }

    fn status(&self) -> Status {
        self.board()
            .map_or(Status::ToMove(Side::First), Board::status)
    }

    /// Question marks, and the many changes that a custom field allows, are left out.
    fn push_moves(&self, moves: &mut Vec<Move>) {
        let grid = self.grid();
        for cell in grid.cells().filter(|_| !self.status().is_over()) {
            if self.board().is_none_or(|board| board.targets(cell).is_ok()) {
                moves.push(Move::Open(grid.spot(cell)));
            }
            if self.board().is_some_and(|board| !board.seen.is_open(cell)) {
                moves.push(Move::Flag(grid.spot(cell)));
            }
        }
    }

    fn play(&self, mv: Move) -> Result<Self, Refusal> {
        let grid = self.grid();
        match (self, mv) {
            _ if self.status().is_over() => Err(Refusal::GameOver),
            _ if mv.spot().is_some_and(|spot| !grid.contains(spot)) => {
                Err(Illegal::NoSuchCell.into())
            }
            (Self::Laid(board), Move::Open(spot)) => board.open(grid.cell(spot)).map(Self::Laid),
            (Self::Laid(board), Move::Flag(spot)) => {
                board.toggle(grid.cell(spot), Tag::Flag).map(Self::Laid)
            }
            (Self::Laid(board), Move::Question(spot)) => {
                board.toggle(grid.cell(spot), Tag::Question).map(Self::Laid)
            }
            (Self::Blank(Plan { custom: true, .. }), Move::Replan(plan)) => Ok(Self::Blank(Plan {
                custom: true,
                ..plan
            })),
            (_, Move::Replan(_)) => Err(Illegal::FixedSize.into()),
            (Self::Blank(_), Move::Flag(_) | Move::Question(_)) => {
                Err(Illegal::FlagBeforeMines.into())
            }
            (Self::Blank(_), Move::Open(_)) => Err(Illegal::NotLaid.into()),
        }
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        notation::read_move(text, self.grid())
    }

    fn write_move(&self, mv: Move) -> MoveText {
        MoveText::new(mv.to_string())
    }

    fn read_setup(text: &str) -> Option<Result<Self, Refusal>> {
        if text.is_empty() || text.eq_ignore_ascii_case("start") {
            return None;
        }
        let blank = || Some(Plan::read(text)?.map(Self::Blank));
        let laid = || Some(layout::read(text)?.map(Board::new).map(Self::Laid));
        let neither = || Err(BadField::NotAField { text: quoted(text) }.into());
        Some(blank().or_else(laid).unwrap_or_else(neither))
    }

    fn write_setup(&self) -> Option<String> {
        Some(match self {
            Self::Blank(plan) => plan.to_string(),
            Self::Laid(board) => layout::write_rows(&board.field, board.way_in().is_none()),
        })
    }

    fn path(&self, mv: Move) -> Vec<Spot> {
        mv.spot().into_iter().collect()
    }

    fn scene(&self) -> Scene {
        match self {
            Self::Blank(plan) => scene::blank(*plan),
            Self::Laid(board) => scene::of(board),
        }
    }
}

impl Puzzle for Minesweeper {
    const MODES: &'static [Mode] = &[NO_GUESSING, CLASSIC, CUSTOM];

    fn deal(
        level: Level,
        mode: Mode,
        _rng: &mut GameRng,
        _cancel: &CancelToken,
    ) -> Result<Self, Stopped> {
        Ok(Self::Blank(Plan {
            classic: mode == CLASSIC,
            custom: mode == CUSTOM,
            ..Plan::of(level)
        }))
    }

    fn is_laid_out(&self) -> bool {
        self.board().is_some()
    }

    fn describe_level(level: Level) -> Option<Message> {
        Some(Plan::of(level).size())
    }

    fn par(&self) -> Option<usize> {
        self.board().map(Board::fewest_clicks)
    }

    fn waits_for(&self, mv: Move) -> bool {
        matches!((self, mv), (Self::Blank(_), Move::Open(_)))
    }

    fn settle(&self, mv: Move, rng: &mut GameRng, cancel: &CancelToken) -> Result<Self, Stopped> {
        let (
            &Self::Blank(Plan {
                grid,
                mines,
                classic,
                ..
            }),
            Move::Open(spot),
        ) = (self, mv)
        else {
            return Ok(self.clone());
        };
        let field = match classic {
            true => deal::classic(grid, mines, grid.cell(spot), rng),
            false => deal::logical(grid, mines, grid.cell(spot), rng, cancel)?,
        };
        Ok(Self::Laid(Board::new(Layout {
            field,
            begun: false,
        })))
    }

    fn code(&self) -> Option<String> {
        self.board().map(|board| layout::write_code(&board.field))
    }

    fn respond(&self, hand: &mut Hand, gesture: Gesture) -> Result<Option<Move>, Refusal> {
        input::respond(self, hand, gesture)
    }

    fn show_hand(&self, hand: &Hand, scene: &mut Scene) {
        scene.tools = input::tools(self, hand);
    }

    fn hint(&self, cancel: &CancelToken) -> Result<Hint, Stopped> {
        match self {
            _ if self.status().is_over() => Ok(Hint::default()),
            Self::Blank(plan) => Ok(hint::blank(*plan)),
            Self::Laid(board) => hint::of(board, cancel),
        }
    }

    fn next_move(&self, _rng: &mut GameRng, cancel: &CancelToken) -> Result<Move, Stopped> {
        Ok(match self {
            Self::Blank(plan) => Move::Open(plan.best_start()),
            Self::Laid(board) => board.move_to_open(match board.way_in() {
                Some(first) => first,
                None => solver::next_cell(&board.seen, cancel)?,
            }),
        })
    }

    fn solve(setup: &str, cancel: &CancelToken) -> Result<String, Refusal> {
        let game = Self::read_setup(setup.trim()).transpose()?;
        let field = game
            .as_ref()
            .and_then(Self::board)
            .map(|board| &board.field);
        let field = field.ok_or(BadField::NoFirstCell)?;
        let first = field.first.ok_or(BadField::NoFirstCell)?;
        match Sweep::new(field, first).by_any_logic(field, cancel) {
            Ok(true) => Ok("logical".into()),
            Ok(false) => Ok("guess".into()),
            Err(solver::Tangled) => Err(BadField::Tangled.into()),
        }
    }
}
