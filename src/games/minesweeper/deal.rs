//! Lays the mines around the first cell.

use rand::seq::{IndexedRandom, SliceRandom};

use super::field::Field;
use super::grid::{Cell, Grid};
use super::solver::{Clue, Fact, Knowledge};
use super::sweep::Sweep;
use crate::rules::{CancelToken, GameRng, Stopped};

/// How many cells of random fields are tried before one is mended: 400 fields at Expert, where
/// about one in twenty needs no guess.
const CELLS_TO_TRY: usize = 192_000;
/// How often a field is gone over before it is given up for a fresh one.
const MOST_PASSES: usize = 40;

/// Any layout that spares the first cell, each as likely as another.
pub(super) fn classic(grid: Grid, mines: usize, first: Cell, rng: &mut GameRng) -> Field {
    let mut cells: Vec<_> = grid.cells().filter(|&cell| cell != first).collect();
    Field::new(grid, Some(first), cells.partial_shuffle(rng, mines).0)
}

/// A layout on which the first cell opens an area, and the simple rules do the rest.
pub(super) fn logical(
    grid: Grid,
    mines: usize,
    first: Cell,
    rng: &mut GameRng,
    cancel: &CancelToken,
) -> Result<Field, Stopped> {
    let is_free = |&cell: &Cell| grid.distance(cell, first) > 1;
    let free: Vec<_> = grid.cells().filter(is_free).collect();
    let mut shuffled = free.clone();
    let mut scatter =
        |rng: &mut GameRng| Field::new(grid, Some(first), shuffled.partial_shuffle(rng, mines).0);
    for _ in 0..CELLS_TO_TRY / grid.area() {
        cancel.check()?;
        let field = scatter(rng);
        if Sweep::new(&field, first).by_simple_rules(&field) && !opens_at_once(&field, first) {
            return Ok(field);
        }
    }
    loop {
        let mut field = scatter(rng);
        for _ in 0..MOST_PASSES {
            let mut mender = Mender {
                sweep: Sweep::new(&field, first),
                field: &mut field,
                free: &free,
                mines,
            };
            if mender.sweep.by_simple_rules(mender.field) {
                return Ok(field);
            }
            mender.finish_pass(rng, cancel)?;
        }
    }
}

/// Whether the first click would leave nothing to do.
fn opens_at_once(field: &Field, first: Cell) -> bool {
    let mut seen = Knowledge::new(field.grid, field.mines().count());
    field.uncover(first, &mut seen);
    seen.unknown() == seen.mines_left()
}

/// Moves mines wherever a sweep sticks. That can spoil an earlier deduction, so a field is good
/// only once a whole pass has needed no mending.
struct Mender<'a> {
    field: &'a mut Field,
    sweep: Sweep,
    /// The cells that may hold a mine.
    free: &'a [Cell],
    mines: usize,
}

impl Mender<'_> {
    fn finish_pass(&mut self, rng: &mut GameRng, cancel: &CancelToken) -> Result<(), Stopped> {
        for _ in 0..self.free.len() {
            cancel.check()?;
            match self.sweep.known.clues().choose(rng) {
                Some(clue) => self.make_plain(clue, rng),
                None => self.breach_wall(rng),
            }
            if self.sweep.by_simple_rules(self.field) {
                break;
            }
        }
        Ok(())
    }

    /// Makes a number's unknown cells all mines or all safe, whichever keeps the rest of the
    /// field nearer to its share of mines.
    fn make_plain(&mut self, clue: &Clue, rng: &mut GameRng) {
        let known = &self.sweep.known;
        let fill =
            known.mines_left() as usize * self.free.len() > self.mines * known.unknown() as usize;
        let mut wrong = clue.cells.to_vec();
        wrong.retain(|&cell| self.field.is_mined(cell) != fill);
        self.exchange(&wrong, &clue.cells, rng);
    }

    /// Takes a mine out of a wall that shuts off unknown cells.
    fn breach_wall(&mut self, rng: &mut GameRng) {
        let known = &self.sweep.known;
        let mut wall: Vec<_> = known.cells(Fact::Mine).collect();
        wall.retain(|&cell| !known.around(cell, Fact::Unknown).is_empty());
        if let Some(&cell) = wall.choose(rng) {
            self.exchange(&[cell], &[], rng);
        }
    }

    /// Swaps cells that are all mined or all safe with others, as far out of sight as can be.
    fn exchange(&mut self, cells: &[Cell], spared: &[Cell], rng: &mut GameRng) {
        let (field, known) = (&self.field, &self.sweep.known);
        let differs = |cell: Cell| field.is_mined(cell) != field.is_mined(cells[0]);
        let mut ranks: [Vec<Cell>; 3] = Default::default();
        for &cell in self.free {
            if differs(cell) && !spared.contains(&cell) {
                let rank = match known.fact(cell) {
                    Fact::Unknown => usize::from(known.touches_a_number(cell)),
                    _ => 2,
                };
                ranks[rank].push(cell);
            }
        }
        let mut others = Vec::new();
        for rank in &mut ranks {
            others.extend_from_slice(rank.partial_shuffle(rng, cells.len() - others.len()).0);
        }
        for (&cell, other) in cells.iter().zip(others) {
            self.toggle(cell);
            self.toggle(other);
        }
    }

    fn toggle(&mut self, cell: Cell) {
        self.field.toggle(cell);
        self.sweep.learn(cell, Fact::Unknown);
        for near in self.field.grid.around(cell) {
            if self.sweep.known.is_open(near) {
                self.sweep.open(self.field, near);
            }
        }
    }
}
