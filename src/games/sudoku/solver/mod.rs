//! The exact solver: it finds a solution, and proves whether there is another.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod lanes;
mod search;

use super::grid::Grid;
use lanes::Portable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Solutions {
    None,
    One(Grid),
    /// Two of them. There may be more.
    Several(Grid, Grid),
}

/// Solves with the best instructions that this processor has. A grid with a clash has no solution.
pub(super) fn solve(grid: &Grid) -> Solutions {
    #[cfg(target_arch = "x86_64")]
    if let Some(solutions) = avx2::solve(grid) {
        return solutions;
    }
    solve_portably(grid)
}

/// The same search, step for step, without instructions that some processors lack.
pub(super) fn solve_portably(grid: &Grid) -> Solutions {
    search::solve::<Portable>(grid)
}
