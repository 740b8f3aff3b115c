//! Which cell to risk when none is safe.
//!
//! The safest cell is often not the best. A guess is scored by the chance of living through both
//! it and the next move, and is not charged for a coin toss that would have to be taken anyway.

use super::{Fact, Knowledge, Odds, endgame};
use crate::games::minesweeper::grid::{Cell, Few, Map};
use crate::rules::{CancelToken, Stopped};

/// The most cells that are looked into: of those beside a number, and of the others.
const MOST_ON_FRONTIER: usize = 24;
const MOST_ELSEWHERE: usize = 12;
/// How much a certain safe cell after the guess adds to its score.
const PROGRESS_BONUS: f64 = 0.03;
/// The weight of the second safest next move beside the safest: a lone way on is less sure.
const RUNNER_UP: f64 = 0.2;
/// The share of a likely coin toss that is counted as lost in any case.
const TOSS_CREDIT: f64 = 0.9;
/// A coin toss is looked for where no more unknown cells than this could still settle it.
const MOST_WITNESSES: usize = 2;
/// Differences smaller than this come from rounding.
const ROUNDING: f64 = 1e-9;

/// The guess with the best prospects. `odds` are those of `known`, and show no safe cell.
pub(crate) fn best_guess(
    known: &Knowledge,
    odds: &Odds,
    cancel: &CancelToken,
) -> Result<Cell, Stopped> {
    let mut sure = known.clone();
    for (cell, _) in odds.all(known).filter(|&(_, chance)| chance == 1.0) {
        sure.learn(cell, Fact::Mine);
    }
    let (known, mut odds) = (&sure, odds.clone());
    odds.frontier.retain(|&(_, chance)| chance < 1.0);
    odds.elsewhere.take_if(|chance| *chance == 1.0);
    if let Some(cell) = endgame::best_guess(known, &odds) {
        return Ok(cell);
    }

    let tosses = coin_tosses(known, &odds, cancel)?;
    let is_free = |&(cell, chance): &(Cell, f64)| tosses[cell] > chance * (1.0 - ROUNDING);
    if let Some((cell, _)) = odds.all(known).find(is_free) {
        return Ok(cell);
    }

    let candidates = candidates(known, &odds, &tosses);
    let mut best = (0.0, candidates[0].0);
    for (cell, safety) in candidates {
        cancel.check()?;
        let credit = safety / (1.0 - odds.at(cell));
        let score = credit * prospects(known, &odds, cell, best.0 / credit);
        if score > best.0 + ROUNDING {
            best = (score, cell);
        }
    }
    Ok(best.1)
}

/// The cell whose neediest number needs it least, for a position that cannot be counted.
pub(super) fn rough_guess(known: &Knowledge) -> Cell {
    let risk = |cell: Cell| {
        let clues = known.grid().around(cell).map(|near| known.clue(near));
        let shares = (clues.into_iter().flatten())
            .map(|clue| 1_000 * i32::from(clue.mines) / clue.cells.len() as i32);
        (shares.max()).unwrap_or(1_000 * known.mines_left() / known.unknown())
    };
    let safest = known.cells(Fact::Unknown).min_by_key(|&cell| risk(cell));
    safest.expect("an unfinished game has a cell that may be safe")
}

/// The cells worth looking into and their safety, with credit for coin tosses, the safest first.
fn candidates(known: &Knowledge, odds: &Odds, tosses: &Map<f64>) -> Vec<(Cell, f64)> {
    let safety = |(cell, chance): (Cell, f64)| (cell, 1.0 - chance + TOSS_CREDIT * tosses[cell]);
    let mut cells: Vec<_> = odds.all(known).map(safety).collect();
    let mut elsewhere = cells.split_off(odds.frontier.len());
    cells.sort_by(|a, b| b.1.total_cmp(&a.1));
    cells.truncate(MOST_ON_FRONTIER);
    // A number says most where few of its neighbours are new ground, as in a corner.
    elsewhere.sort_by_cached_key(|&(cell, _)| {
        let around = known.around(cell, Fact::Unknown);
        let new = around.iter().filter(|&&at| !known.touches_a_number(at));
        (new.count(), around.len())
    });
    cells.extend(elsewhere.into_iter().take(MOST_ELSEWHERE));
    cells.sort_by(|a, b| b.1.total_cmp(&a.1));
    cells
}

/// The chance of living through a guess and the move after it, with the bonus for progress.
/// It is 0 where the guess would tell nothing, or cannot beat `rival`.
fn prospects(known: &Knowledge, odds: &Odds, cell: Cell, rival: f64) -> f64 {
    const BEST: f64 = 1.0 + PROGRESS_BONUS;
    let safety = 1.0 - odds.at(cell);
    let least = known.around(cell, Fact::Mine).len() as u8;
    let most = least + known.around(cell, Fact::Unknown).len() as u8;
    let (mut score, mut unseen) = (0.0, safety);
    let mut after = known.clone();
    for number in least..=most {
        if score + unseen * BEST <= rival {
            return 0.0;
        }
        if unseen < ROUNDING {
            break;
        }
        after.learn(cell, Fact::Open(number));
        let Some(then) = Odds::of(&after).ok().filter(|it| !it.layouts.is_zero()) else {
            continue;
        };
        let share = then.layouts.share_of(odds.layouts);
        if share > safety - ROUNDING {
            return 0.0;
        }
        unseen -= share;
        let (mut lowest, mut second) = (1.0_f64, 1.0_f64);
        let elsewhere = [then.elsewhere; 2].into_iter().flatten();
        for chance in then.frontier.iter().map(|it| it.1).chain(elsewhere) {
            (lowest, second) = (lowest.min(chance), second.min(lowest.max(chance)));
        }
        score += share
            * match lowest {
                0.0 | 1.0 => BEST,
                _ => 1.0 - (1.0 - RUNNER_UP) * lowest - RUNNER_UP * second,
            };
    }
    score
}

/// For each cell, the chance that it is a mine which no number could ever have given away,
/// because the mines in its pair or square could be swapped round unseen.
fn coin_tosses(known: &Knowledge, odds: &Odds, cancel: &CancelToken) -> Result<Map<f64>, Stopped> {
    let grid = known.grid();
    let mut tosses = grid.map(0.0_f64);
    let mut consider = |mined: &[Cell], safe: &[Cell]| {
        let chance = chance_of_toss(known, odds, mined, safe);
        for &cell in mined.iter().chain(safe) {
            tosses[cell] = tosses[cell].max(chance);
        }
    };
    for cell in known.cells(Fact::Unknown) {
        cancel.check()?;
        let [right, below, diagonal] = grid.onward(cell);
        consider(&[cell], &[right]);
        consider(&[cell], &[below]);
        consider(&[cell, diagonal], &[right, below]);
    }
    Ok(tosses)
}

/// The chance of mines on `mined` and not on `safe`, with a mine on every cell whose number
/// would tell that from the reverse.
fn chance_of_toss(known: &Knowledge, odds: &Odds, mined: &[Cell], safe: &[Cell]) -> f64 {
    let all = || mined.iter().chain(safe).copied();
    if !all().all(|cell| known.fact(cell) == Fact::Unknown) {
        return 0.0;
    }
    let grid = known.grid();
    let mut witnesses = Few::default();
    for near in all().flat_map(|cell| grid.around(cell)) {
        if matches!(known.fact(near), Fact::Outside | Fact::Mine) || all().any(|it| it == near) {
            continue;
        }
        let around = grid.around(near);
        let touched = |cells: &[Cell]| cells.iter().filter(|it| around.contains(it)).count();
        if touched(mined) != touched(safe) {
            if known.is_open(near) || witnesses.len() == MOST_WITNESSES {
                return 0.0;
            }
            witnesses.push(near);
        }
    }
    let mut assumed = known.clone();
    for &cell in mined.iter().chain(witnesses.iter()) {
        assumed.learn(cell, Fact::Mine);
    }
    for &cell in safe {
        assumed.learn(cell, Fact::Safe);
    }
    Odds::of(&assumed).map_or(0.0, |then| then.layouts.share_of(odds.layouts))
}
