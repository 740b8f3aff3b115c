//! The best play that follows a move.

use super::appraise;
use super::tactics::threats_against;
use crate::games::{Appraisal, Kind, Line, Position};
use crate::rules::{CancelToken, Hand, Stopped, Topic};
use crate::search::{Effort, Value, Verdict};

/// The plies of a line that is not proved to end in a win.
const OPEN: usize = 14;
/// The most plies of any line. A game of Connect Four fits.
pub(super) const LONGEST: usize = 42;
/// How many equal moves are compared for the plainest.
const MOST_EQUALS: usize = 9;

/// A move and up to `most` plies in all of what follows. `reply` is the best answer, if known.
///
/// Each move is found at a glance, unless that loses sight of a result that was proved.
pub(super) fn line_of(
    kind: Kind,
    position: &Position,
    first: &Appraisal,
    mut reply: Option<&Appraisal>,
    most: usize,
    cancel: &CancelToken,
) -> Result<Line, Stopped> {
    let is_decided = first.value.verdict().is_some_and(|it| it != Verdict::Draw);
    let most = most.min(if is_decided { LONGEST } else { OPEN });
    let mut line = Line::from_opening(position.clone());
    let (mut mv, mut proved) = (first.mv.clone(), first.value);
    while line.push(mv.as_str()).is_ok() && line.steps().len() < most {
        let position = line.last();
        proved = proved.one_ply_earlier();
        let is_sound = |option: &Appraisal| match proved.verdict() {
            None | Some(Verdict::Loss) => true,
            due => option.value.verdict() >= due,
        };
        mv = match (&position.legal_moves()[..], reply.take()) {
            ([], _) => break,
            ([only], _) => only.clone(),
            (_, Some(reply)) if is_sound(reply) => reply.mv.clone(),
            _ => {
                let mut options = appraise(position, Effort::Glance, cancel)?;
                if !is_sound(&options[0]) {
                    options = appraise(position, Effort::Review, cancel)?;
                }
                plainest(kind, position, &options).mv.clone()
            }
        };
    }
    Ok(line)
}

/// The move to teach: of the options that share the best value, the one with the plainest point.
pub(super) fn plainest<'a>(
    kind: Kind,
    position: &Position,
    options: &'a [Appraisal],
) -> &'a Appraisal {
    let top = &options[0];
    let is_equal = |option: &&Appraisal| option.value.compare(top.value).is_eq();
    let equals = || options.iter().take_while(is_equal);
    if !kind.topics().contains(&Topic::BLOCK) || equals().count() == 1 {
        return top;
    }
    let threats = threats_against(position);
    let blocks = |option: &&Appraisal| threats.iter().any(|win| win.step.path == option.path);
    let threatens = |option: &&Appraisal| {
        let played = position.play(option.mv.as_str());
        played.is_ok_and(|(_, next)| !threats_against(&next).is_empty())
    };
    let has_a_point = |option: &&Appraisal| {
        let played = position.duel().zip(position.play(option.mv.as_str()).ok());
        played.is_some_and(|(duel, (step, _))| !duel.merits(&[step]).is_empty())
    };
    let first = |test: &dyn Fn(&&Appraisal) -> bool| equals().take(MOST_EQUALS).find(test);
    let plainest = equals().find(blocks).or_else(|| match top.value {
        // Estimates that tie were not all searched as deeply as the first.
        Value::Estimate { .. } => None,
        // Where the length of a win is unknown, a threat may only put it off.
        Value::Exact {
            plies: None,
            verdict,
            ..
        } if verdict != Verdict::Draw => {
            first(&has_a_point).or_else(|| most_central(position, equals()))
        }
        Value::Exact { .. } => first(&threatens).or_else(|| first(&has_a_point)),
    });
    plainest.unwrap_or(top)
}

fn most_central<'a>(
    position: &Position,
    options: impl Iterator<Item = &'a Appraisal>,
) -> Option<&'a Appraisal> {
    let last = position.scene(&Hand::default()).columns - 1;
    options.min_by_key(|option| option.path.last().map(|at| last.abs_diff(2 * at.column)))
}
