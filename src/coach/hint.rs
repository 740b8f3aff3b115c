//! Hints, in steps: where to look, the idea, and then the move.

use std::f32::consts::LN_2;

use super::analysis::{Analysis, moves};
use super::follow::LONGEST;
use super::value::log_odds;
use super::{Commentary, Mark, analyse};
use crate::games::{Appraisal, Kind, Line, Position};
use crate::rules::annotation::Annotation;
use crate::rules::{CancelToken, Hand, Hint, Idea, Message, Reason, Scene, Spot, Stopped, message};
use crate::search::{Value, Verdict};

/// In a lost position, a move is clearly worse if it loses within so many plies, or that much sooner.
const SOON: u16 = 6;

/// What speaks for a good move.
pub(crate) enum Point {
    /// It has an idea of its own.
    Shows(Commentary),
    /// It avoids what other moves allow. The commentary is about one of those.
    Avoids(Commentary),
    /// No idea was found.
    Plain(Commentary),
}

/// What to do in a position, and why.
pub(crate) fn hint(kind: Kind, position: &Position, cancel: &CancelToken) -> Result<Hint, Stopped> {
    if let Some(puzzle) = position.puzzle() {
        // A puzzle may have something to say about how it ended.
        let hint = puzzle.hint(cancel)?;
        if !hint.reason.ideas.is_empty() {
            return Ok(hint);
        }
    }
    let Some((best, point)) = point_of_best(kind, position, cancel)? else {
        return Ok(Hint {
            reason: Reason::of(message!("coach-game-over"), []),
            ..Hint::default()
        });
    };
    let (Point::Shows(commentary) | Point::Avoids(commentary) | Point::Plain(commentary)) = &point;
    let (scene, mv) = (
        position.scene(&Hand::default()),
        kind.info().move_name(&best.mv),
    );
    let text = match best.value.verdict() {
        _ if scene.choices.len() == 1 => message!("coach-only-move", mv),
        Some(Verdict::Loss) => message!("coach-try", mv, why = commentary.text.clone()),
        _ => message!("coach-play", mv, why = commentary.text.clone()),
    };
    let mut marks = commentary
        .idea()
        .map_or_else(Vec::new, |_| commentary.drawing(0, scene.behaviour));
    if let (Point::Avoids(_), Some(&at)) = (&point, commentary.line[0].path.last()) {
        marks.push(Annotation::Cross { at });
    }
    let cells = commentary
        .idea()
        .filter(|idea| idea.ply <= 1)
        .map(|it| it.cells.clone());
    Ok(Hint {
        reason: Reason::of(text, cells.unwrap_or_default()),
        clues: clues(&scene, &best, &point),
        mv: Some(best.mv),
        path: best.path,
        marks,
        ..Hint::default()
    })
}

/// The best move of a game for two and what speaks for it, unless the game is over.
pub(crate) fn point_of_best(
    kind: Kind,
    position: &Position,
    cancel: &CancelToken,
) -> Result<Option<(Appraisal, Point)>, Stopped> {
    let options = analyse(position, cancel)?;
    let Some(analysis) = Analysis::new(kind, position, &options, cancel) else {
        return Ok(None);
    };
    let best = analysis.best();
    Ok(Some((best.clone(), analysis.point(best, None, LONGEST)?)))
}

impl Analysis<'_> {
    /// What speaks for a good move within `most` plies. A plain idea comes before a deep or slight one,
    /// and otherwise the move's own before one that it avoids.
    pub(super) fn point(
        &self,
        good: &Appraisal,
        reply: Option<&Appraisal>,
        most: usize,
    ) -> Result<Point, Stopped> {
        let line = self.line(good, reply, most)?;
        let shows = |ideas: Vec<Idea>| {
            let text = ideas.first()?.text.clone();
            Some(Commentary::new(&line, ideas, text))
        };
        let is_plain = |commentary: &Commentary| commentary.idea().is_some_and(Idea::is_plain);
        let own = shows(self.merits(&line));
        let threat = match own {
            Some(_) => None,
            None => shows(self.shared(&line, |it| Vec::from_iter(it.forcing_move(0)))),
        };
        // With nothing else to say, even a trap that few moves fall into is worth knowing.
        let is_bare = own.is_none() && threat.is_none();
        let avoided = match &own {
            Some(commentary) if is_plain(commentary) => None,
            _ if is_bare || self.is_easy_to_go_wrong(good) => self.avoided(good, &line, most)?,
            _ => None,
        };
        Ok(match (own, avoided) {
            (own, Some(commentary)) if own.is_none() || is_plain(&commentary) => {
                Point::Avoids(commentary)
            }
            (own, _) => own.or(threat).map_or_else(
                || {
                    Point::Plain(Commentary::new(
                        &line,
                        Vec::new(),
                        self.standing(good, &line),
                    ))
                },
                Point::Shows,
            ),
        })
    }

    fn bad_moves(&self, good: &Appraisal) -> Vec<&Appraisal> {
        let is_bad = |other: &&Appraisal| goes_wrong(other.value, good.value);
        self.options.iter().filter(is_bad).collect()
    }

    /// Whether a third or more of the other moves are bad.
    fn is_easy_to_go_wrong(&self, good: &Appraisal) -> bool {
        3 * self.bad_moves(good).len() >= self.options.len() - 1
    }

    /// How a typical bad move is punished. Where that one shows no idea, the worst and the mildest
    /// are tried.
    fn avoided(
        &self,
        good: &Appraisal,
        line: &Line,
        most: usize,
    ) -> Result<Option<Commentary>, Stopped> {
        let bad = self.bad_moves(good);
        if bad.is_empty() {
            return Ok(None);
        }
        let mut places = vec![bad.len() / 2, bad.len() - 1, 0];
        places.dedup();
        for other in places.into_iter().map(|it| bad[it]) {
            let punished = self.line(other, None, most)?;
            let faults = self.faults(&punished, line);
            if let Some(fault) = faults.first().map(|idea| idea.text.clone()) {
                let text = message!("coach-avoids", other = self.name(&other.mv), fault);
                return Ok(Some(Commentary::new(&punished, faults, text)));
            }
        }
        Ok(None)
    }

    /// What can be said of a move that shows no idea.
    fn standing(&self, good: &Appraisal, line: &Line) -> Message {
        match good.value.verdict() {
            Some(verdict) => message!("coach-stands", verdict, line = moves(line)),
            None => message!("coach-looks-best", line = moves(line)),
        }
    }
}

/// Whether a move is clearly worse than a good one, though the game may be decided after both.
fn goes_wrong(other: Value, good: Value) -> bool {
    let lasts = |value| match value {
        Value::Exact {
            verdict: Verdict::Loss,
            plies: Some(plies),
            ..
        } => plies,
        _ => u16::MAX,
    };
    let (other_lasts, good_lasts) = (lasts(other), lasts(good));
    Mark::of(other, good).is_bad()
        || log_odds(good) - log_odds(other) >= LN_2
        || other_lasts <= SOON && good_lasts > SOON
        || good_lasts.saturating_sub(other_lasts) >= SOON
}

/// The steps before the move is told. With no choice there is nothing to find.
fn clues(scene: &Scene, best: &Appraisal, point: &Point) -> Vec<Hint> {
    let Some(&spot) = best.path.first().filter(|_| scene.choices.len() > 1) else {
        return Vec::new();
    };
    let about = |commentary: &Commentary, is_danger: bool| {
        let topic = &commentary.idea()?.topic;
        Some(message!(
            "coach-clue-idea",
            is_danger,
            title = topic.title(),
            rule = topic.rule()
        ))
    };
    let idea = match point {
        Point::Shows(commentary) => about(commentary, false),
        Point::Avoids(commentary) => about(commentary, true),
        Point::Plain(_) => None,
    };
    let (from, to) = surroundings(scene, spot);
    let texts = [message!("coach-clue-area")].into_iter().chain(idea);
    texts.map(|text| Hint::clue(text, from, to)).collect()
}

/// The corners of a part of the board that holds a cell. It is not centred on that cell.
fn surroundings(scene: &Scene, spot: Spot) -> (Spot, Spot) {
    // Where play is held to one region, that alone would say nothing.
    let mut open = scene.regions.iter().filter(|region| region.is_open);
    if let (Some(only), None) = (open.next(), open.next()) {
        let start = |at: u8, last: u8| at.min(last - 1);
        let from = Spot::new(
            start(spot.row, only.to.row),
            start(spot.column, only.to.column),
        );
        return (from, Spot::new(from.row + 1, from.column + 1));
    }
    let span = |at: u8, count: u8| {
        let size = scene
            .behaviour
            .heavy_every
            .unwrap_or((count / 2).clamp(2, 5));
        let start = (at / size * size).min(count - size);
        (start, start + size - 1)
    };
    let (rows, columns) = (span(spot.row, scene.rows), span(spot.column, scene.columns));
    (Spot::new(rows.0, columns.0), Spot::new(rows.1, columns.1))
}
