mod dealing;
mod playing;
mod reasoning;

use rand::SeedableRng;

use super::*;

fn read(setup: &str) -> Minesweeper {
    Minesweeper::read_setup(setup).unwrap().unwrap()
}

fn after(setup: &str, moves: &[&str]) -> Minesweeper {
    let play = |game: Minesweeper, text: &&str| game.play(game.read_move(text).unwrap()).unwrap();
    moves.iter().fold(read(setup), play)
}

/// A planned field, laid out around a cell and opened there.
fn begun(plan: &str, first: Spot, seed: u64) -> Minesweeper {
    let (mv, rng) = (Move::Open(first), &mut GameRng::seed_from_u64(seed));
    let settled = read(plan).settle(mv, rng, &CancelToken::default());
    settled.unwrap().play(mv).unwrap()
}

fn hint(game: &Minesweeper) -> Hint {
    game.hint(&CancelToken::default()).unwrap()
}

/// A cell by the row and column that a player would type.
fn at(row: u8, column: u8) -> Spot {
    Spot::new(row - 1, column - 1)
}
