//! Sudoku.

mod deal;
mod explain;
mod grid;
mod hint;
mod idea;
mod input;
mod logic;
mod marks;
mod moves;
mod refusal;
mod scene;
mod sets;
mod sheet;
mod solver;
#[cfg(test)]
mod tests;
mod text;

use crate::rules::{
    CancelToken, Explainer, Game, GameRng, Gesture, Hand, Hint, Info, Level, Mode, MoveText,
    Outcome, Puzzle, Reason, Refusal, Scene, Side, Spot, Status, Stopped,
};
use grid::Grid;
use idea::Idea;
use moves::Move;
use sets::Cell;
use sheet::Stage;
pub(crate) use sheet::Sudoku;
use solver::Solutions;
pub(super) use text::INPUT;

const DEALT: Mode = Mode {
    id: "dealt",
    ranked: true,
    own: false,
};

const OWN: Mode = Mode {
    id: "own",
    ranked: false,
    own: true,
};

impl Game for Sudoku {
    type Move = Move;

    const INFO: Info = Info {
        id: "sudoku",
        aliases: &["number place"],
        picture: (PICTURE, &[]),
    };

    fn start() -> Self {
        Self::blank()
    }

    fn status(&self) -> Status {
        match self.is_solved() {
            true => Status::Over(Outcome::Solved),
            false => Status::ToMove(Side::First),
        }
    }

    fn push_moves(&self, moves: &mut Vec<Move>) {
        if !self.is_solved() {
            self.push_single_moves(moves);
        }
    }

    fn play(&self, mv: Move) -> Result<Self, Refusal> {
        if self.is_solved() {
            return Err(Refusal::GameOver);
        }
        let mut next = self.clone();
        next.make(mv)?;
        Ok(next)
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        let next_row = match self.stage {
            Stage::Writing { next_row } => Some(next_row),
            Stage::Solving { .. } => None,
        };
        Move::read(text, next_row)
    }

    fn write_move(&self, mv: Move) -> MoveText {
        MoveText::new(mv.to_string())
    }

    /// An empty grid is the sheet on which a player types in a puzzle.
    fn read_setup(text: &str) -> Option<Result<Self, Refusal>> {
        if text.trim().eq_ignore_ascii_case("start") {
            return None;
        }
        Some(text::read_grid(text).and_then(|grid| match grid {
            Grid::EMPTY => Ok(Self::blank()),
            _ => Self::new(grid),
        }))
    }

    fn write_setup(&self) -> Option<String> {
        Some(self.puzzle().to_string())
    }

    fn path(&self, mv: Move) -> Vec<Spot> {
        match mv {
            Move::Place(cell, _) | Move::Erase(cell) => vec![cell.spot()],
            Move::Note(marks) | Move::Strike(marks) => {
                marks.cells().iter().map(Cell::spot).collect()
            }
            Move::Fill | Move::Row(..) | Move::Load(_) | Move::Start => Vec::new(),
        }
    }

    fn scene(&self) -> Scene {
        self.draw()
    }
}

/// A puzzle as a command takes it, where `start` is the empty grid.
fn read_givens(setup: &str) -> Result<Grid, Refusal> {
    match setup.trim().eq_ignore_ascii_case("start") {
        true => Ok(Grid::EMPTY),
        false => text::read_grid(setup),
    }
}

const PICTURE: &str =
    "5..6.........589.648.3.95128.79....53.......16....58.39281.6.571.483.........2..8";

impl Puzzle for Sudoku {
    const MODES: &'static [Mode] = &[DEALT, OWN];

    const LEVELS: &'static [Level] = &[
        Level::Easy,
        Level::Medium,
        Level::Hard,
        Level::Expert,
        Level::Master,
    ];

    const EXPLAINER: Option<Explainer> = Some(explain::explain);

    const PRINTS: bool = true;

    fn deal(
        level: Level,
        mode: Mode,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Self, Stopped> {
        if mode == OWN {
            return Ok(Self::blank());
        }
        let grid = deal::deal(level, rng, cancel)?;
        Ok(Self::new(grid).expect("a dealt puzzle has one solution"))
    }

    fn is_laid_out(&self) -> bool {
        !self.is_writing()
    }

    /// All that is beyond `Expert` is `Master`, which spares the search for chains.
    fn grade(&self) -> Option<Level> {
        let grade = || logic::grade(&self.puzzle(), Level::Expert).unwrap_or(Level::Master);
        self.is_laid_out().then(grade)
    }

    fn solved(&self) -> Option<Self> {
        let Stage::Solving { solution } = self.stage else {
            return None;
        };
        let mut solved = self.clone();
        solved.grid = solution;
        Some(solved)
    }

    /// Givens do not show the answer, whoever brings them, unless they leave little to do.
    fn is_a_test(&self, _brought: bool) -> bool {
        const MOST_GIVENS: usize = 54;
        self.is_writing() || self.givens.iter().count() <= MOST_GIVENS
    }

    fn code(&self) -> Option<String> {
        (!self.is_writing()).then(|| text::write_code(&self.puzzle()))
    }

    fn respond(&self, hand: &mut Hand, gesture: Gesture) -> Result<Option<Move>, Refusal> {
        self.move_for(hand, gesture)
    }

    fn show_hand(&self, hand: &Hand, scene: &mut Scene) {
        if hand.aids.show_wrong {
            self.show_wrong(scene);
        }
        self.highlight(hand, scene);
        scene.tools = self.tools(hand);
    }

    fn hint(&self, _cancel: &CancelToken) -> Result<Hint, Stopped> {
        let Some(advice) = self.advice() else {
            let reason = Reason::of(Idea::Solved, []);
            return Ok(Hint {
                reason,
                ..Hint::default()
            });
        };
        let clue = |(idea, house): (Idea, sets::House)| {
            let (from, to) = (house.cells().first()?, house.cells().iter().last()?);
            Some(Hint::clue(idea, from.spot(), to.spot()))
        };
        Ok(Hint {
            clues: advice.clues.into_iter().filter_map(clue).collect(),
            mv: Some(self.write_move(advice.mv)),
            // A hint's path is drawn as good, which a wrong digit must never seem.
            path: match advice.mv {
                Move::Erase(_) => Vec::new(),
                mv => self.path(mv),
            },
            reason: Reason {
                ideas: advice.ideas.into_iter().map(Into::into).collect(),
                spots: advice.cells.iter().map(Cell::spot).collect(),
            },
            marks: advice.marks,
            ..Hint::default()
        })
    }

    fn next_move(&self, _rng: &mut GameRng, _cancel: &CancelToken) -> Result<Move, Stopped> {
        Ok(self.best_move().expect("an unfinished puzzle has a move"))
    }

    fn solve(setup: &str, _cancel: &CancelToken) -> Result<String, Refusal> {
        let grid = read_givens(setup)?;
        Ok(match solver::solve(&grid) {
            Solutions::None => grid.check_clashes().map(|()| "none".into())?,
            Solutions::One(solution) => solution.to_string(),
            Solutions::Several(..) => "multiple".into(),
        })
    }
}
