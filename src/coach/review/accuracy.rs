//! How much of what was at stake a side has kept.
//!
//! A move counts for as much as could go wrong with it, so a game that was decided early earns
//! nothing for its easy remainder.

use super::mark::is_careless;
use crate::games::Appraisal;
use crate::search::Value;

/// The drop in chances that may be the error of an estimate.
const DOUBT: f32 = 0.03;
/// The same for an estimated lead, in pieces.
const DOUBT_OF_LEAD: f32 = 2.0;
/// What a piece of the final lead is worth, as a share of a win.
const PIECE: f32 = 0.005;
/// What it costs to overlook a win in one move, where the result stays the same.
const CARELESS: f32 = 0.3;

/// A percentage, unless there was no move to choose. Each of `moves` is the value of the one
/// played, and all that were legal, the best first.
pub(crate) fn accuracy<'a>(moves: impl Iterator<Item = (Value, &'a [Appraisal])>) -> Option<u8> {
    let chosen = moves.filter(|(_, options)| options.len() > 1);
    let weighed = chosen.map(|(played, options)| {
        let cost_of = |value| cost(value, options[0].value);
        let blind = options.iter().map(|it| cost_of(it.value)).sum::<f32>();
        let lost = cost_of(played);
        (lost, lost.max(STAKE * blind / options.len() as f32))
    });
    let (lost, stake) = weighed.reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
    Some((100.0 * (1.0 - lost / stake.max(f32::MIN_POSITIVE))).round() as u8)
}

/// What is at stake in a move, as a multiple of what a blind choice loses.
const STAKE: f32 = 1.5;

fn cost(played: Value, best: Value) -> f32 {
    let is_proved = played.verdict().and(best.verdict()).is_some();
    let beyond = |gap: f32, doubt| (gap - if is_proved { 0.0 } else { doubt }).max(0.0);
    let chances = beyond(best.chance() - played.chance(), DOUBT);
    let pieces = (best.lead().zip(played.lead())).map_or(0.0, |(had, kept)| had - kept);
    let cost = chances + PIECE * beyond(pieces, DOUBT_OF_LEAD);
    match played.lead().is_none() && is_careless(played, best) {
        true => cost.max(CARELESS),
        false => cost,
    }
}
