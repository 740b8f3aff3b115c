//! One move of a reviewed game.

use serde::{Deserialize, Serialize};

use super::Mark;
use crate::coach::analysis::Analysis;
use crate::coach::hint::Point;
use crate::coach::{Commentary, appraise};
use crate::games::{Appraisal, Kind, Position};
use crate::rules::{CancelToken, Idea, Message, MoveText, Refusal, Side, Topic, message};
use crate::search::{Effort, Unsolved};

/// How far ahead the point of a good move is looked for, in plies.
const PRAISE: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReviewedMove {
    /// How many moves came before it.
    pub(crate) ply: usize,
    pub(crate) side: Side,
    pub(crate) mark: Mark,
    pub(crate) played: Appraisal,
    /// The played move itself, if none was better.
    pub(crate) best: Appraisal,
    /// Every move that was legal, the best first.
    pub(crate) options: Vec<Appraisal>,
    /// The first side's chances after it, from 0 to 1.
    pub(crate) chance: f32,
    /// Whether it is a good move where most were mistakes, and neither obvious nor a repeat.
    pub(crate) is_find: bool,
    /// How a bad move is punished, or what a find achieves. It never names the better move.
    pub(crate) commentary: Option<Commentary>,
    /// For a bad move, the best one, with the ideas that the bad one passed up.
    pub(crate) better: Option<Commentary>,
}

impl ReviewedMove {
    /// Judges any legal move, and always gives it a commentary. `options` saves a search, and keeps the
    /// verdict in step with an earlier one.
    pub(crate) fn of_try(
        kind: Kind,
        position: &Position,
        ply: usize,
        mv: &MoveText,
        options: Option<&[Appraisal]>,
        cancel: &CancelToken,
    ) -> Result<Self, Unsolved> {
        let options = match options {
            Some(options) => options.to_vec(),
            None => appraise(position, Effort::Review, cancel)?,
        };
        let analysis = Analysis::new(kind, position, &options, cancel).ok_or(Refusal::GameOver)?;
        let mut tried = Self::new(&analysis, ply, mv, None)?;
        if tried.commentary.is_none() {
            tried.commentary = Some(answered(&analysis, &tried.played, None)?);
        }
        Ok(tried)
    }

    /// `reply` is the best answer to `mv`, if that is known.
    pub(super) fn new(
        analysis: &Analysis,
        ply: usize,
        mv: &MoveText,
        reply: Option<&Appraisal>,
    ) -> Result<Self, Unsolved> {
        let (options, side) = (analysis.options, analysis.mover);
        let played = options.iter().find(|option| option.mv == *mv);
        let played = played.ok_or_else(|| Refusal::NoSuchMove.in_move(ply + 1))?;
        let mark_of = |option: &Appraisal| Mark::of(option.value, options[0].value);
        let mark = mark_of(played);
        let sound = options.iter().filter(|it| mark_of(it) < Mark::Mistake);
        let is_rare = 3 * sound.count() <= options.len();
        let (commentary, better) = if mark.is_bad() {
            Some(analysis.critique(played, reply)?).unzip()
        } else if is_rare {
            (praise(analysis, played, reply)?, None)
        } else {
            (None, None)
        };
        let own_chance = reply.map_or(played.value.chance(), |it| 1.0 - it.value.chance());
        Ok(Self {
            ply,
            side,
            mark,
            played: played.clone(),
            best: match mark {
                Mark::Best => played.clone(),
                _ => analysis.best().clone(),
            },
            options: options.to_vec(),
            chance: [own_chance, 1.0 - own_chance][side],
            is_find: !mark.is_bad() && commentary.is_some(),
            commentary,
            better,
        })
    }

    /// Whether there was no other move.
    pub(crate) fn is_forced(&self) -> bool {
        self.options.len() == 1
    }

    /// The ideas that punish a bad move.
    pub(crate) fn faults(&self) -> &[Idea] {
        let commentary = self.commentary.as_ref().filter(|_| self.mark.is_bad());
        commentary.map_or(&[], |commentary| &commentary.ideas)
    }

    /// The chance that a bad move passed up. A block is none: that is told as the win allowed.
    pub(crate) fn missed(&self) -> Option<&Idea> {
        let mut ideas = self.better.as_ref()?.ideas.iter();
        ideas.find(|idea| idea.topic != Topic::BLOCK)
    }

    /// Whether a person could have seen what was wrong with it.
    pub(crate) fn is_visible(&self) -> bool {
        let mut told = self.faults().first().into_iter().chain(self.missed());
        told.any(Idea::is_near)
    }

    /// Whether it missed a win in one move, or allowed one that could be avoided.
    pub(crate) fn ignores_a_win(&self) -> bool {
        let mut ideas = self.faults().iter().chain(self.missed());
        ideas.any(|idea| [Topic::WIN, Topic::ALLOWED_WIN].contains(&idea.topic))
    }

    /// All that is said of it: why it was bad and what was better, or why it was a find.
    pub(crate) fn explanation(&self) -> Option<Message> {
        let why = self.commentary.as_ref()?.text.clone();
        Some(match &self.better {
            Some(better) => message!("sentences", sentences = vec![why, better.text.clone()]),
            None if self.is_find => message!("review-find", why),
            None => why,
        })
    }

    /// What is said of `tried`, another move in the same position. It gives no better one away.
    pub(crate) fn answer_to(&self, tried: &Self) -> Message {
        let why = tried
            .commentary
            .as_ref()
            .map(|commentary| commentary.text.clone());
        match tried.mark {
            Mark::Best => message!("review-try-best", why),
            Mark::Good => message!("review-try-good", why),
            _ if tried.played.mv == self.played.mv => message!("review-try-same"),
            mark if mark < self.mark => message!("review-try-better", why),
            _ => message!("review-try-wrong", why),
        }
    }

    /// The share of a win that the move gave away.
    pub(super) fn cost(&self) -> f32 {
        self.best.value.chance() - self.played.value.chance()
    }

    /// Whether its side stood no worse before it, and worse after it.
    pub(super) fn falls_behind(&self) -> bool {
        self.mark >= Mark::Mistake
            && self.best.value.chance() >= 0.5
            && self.played.value.chance() < 0.5
    }
}

/// The commentary of a good move that few others matched, unless anyone would have played it.
fn praise(
    analysis: &Analysis,
    good: &Appraisal,
    reply: Option<&Appraisal>,
) -> Result<Option<Commentary>, Unsolved> {
    let commentary = match analysis.point(good, reply, PRAISE)? {
        Point::Shows(commentary) => commentary,
        Point::Avoids(trap) if trap.idea().is_some_and(Idea::is_immediate) => return Ok(None),
        Point::Avoids(Commentary { text, .. }) => Commentary {
            text,
            ..Commentary::new(
                &analysis.line(good, reply, 2)?,
                Vec::new(),
                message!("review-rare"),
            )
        },
        Point::Plain(commentary) => Commentary {
            text: message!("review-rare"),
            ..commentary
        },
    };
    let is_obvious = |idea: &Idea| [Topic::WIN, Topic::BLOCK].contains(&idea.topic);
    Ok(Some(commentary).filter(|commentary| !commentary.idea().is_some_and(is_obvious)))
}

/// The commentary of any good move: its idea if it has one, or else the answer to it.
fn answered(
    analysis: &Analysis,
    good: &Appraisal,
    reply: Option<&Appraisal>,
) -> Result<Commentary, Unsolved> {
    let line = analysis.line(good, reply, PRAISE)?;
    let ideas = analysis.merits(&line);
    let value = || message!("review-leads-to", value = good.value);
    let text = ideas.first().map_or_else(value, |idea| idea.text.clone());
    let mut commentary = Commentary::new(&line, ideas, text);
    // The other side answers, and answers again if the mover must pass.
    let mut turns = (2..line.steps().len()).step_by(2);
    let own_turn = turns.find(|&ply| !line.steps()[ply].path.is_empty());
    commentary.line = line.steps()[..own_turn.unwrap_or(line.steps().len())].to_vec();
    Ok(commentary)
}
