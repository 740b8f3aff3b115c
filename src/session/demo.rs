//! A line of the review, played out on a board of its own, where the player can try other moves.

use super::{Denial, Session};
use crate::coach::{Commentary, ReviewedMove};
use crate::rules::{MoveText, Refusal};
use crate::table::{self, Choices, Event, Seat, Table};

/// Which of a reviewed move's lines to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Branch {
    /// What follows the move, or in a retry the latest try.
    Played,
    Better,
}

pub(crate) struct Demo {
    /// How many moves of the game came before the reviewed one.
    pub(crate) ply: usize,
    /// The move whose line is on the board. It is `None` while a try is being judged.
    pub(crate) subject: Option<ReviewedMove>,
    pub(crate) branch: Branch,
    /// Whether it goes on by itself, with [`Request::Advance`](super::Request::Advance).
    pub(crate) is_playing: bool,
}

impl Demo {
    pub(crate) fn commentary(&self) -> Option<&Commentary> {
        let subject = self.subject.as_ref()?;
        match self.branch {
            Branch::Played => subject.commentary.as_ref(),
            Branch::Better => subject.better.as_ref(),
        }
    }
}

impl Session {
    pub(crate) fn demo(&self) -> Option<&Demo> {
        self.study.as_ref()?.demo.as_ref()
    }

    fn demo_mut(&mut self) -> Result<&mut Demo, Refusal> {
        let demo = self.study.as_mut().and_then(|study| study.demo.as_mut());
        Ok(demo.ok_or(Denial::NothingToShow)?)
    }

    pub(super) fn show(&mut self, branch: Branch) -> Result<(), Refusal> {
        let judged = self.reviewed_move().ok_or(Denial::NothingToShow)?;
        let tried = self.retry().and_then(|retry| retry.tried.as_ref());
        let subject = tried.filter(|_| branch == Branch::Played).unwrap_or(judged);
        let demo = Demo {
            ply: judged.ply,
            subject: Some(subject.clone()),
            branch,
            is_playing: true,
        };
        let line = &demo.commentary().ok_or(Denial::NothingToShow)?.line;
        let table = branched(&self.game, demo.ply, line.iter().map(|step| &step.mv))?;
        if let Some(study) = &mut self.study {
            (study.demo, study.trial) = (Some(demo), None);
            if let Some(retry) = &mut study.retry {
                retry.is_revealed |= branch == Branch::Better;
            }
        }
        self.put_on_show(table, Event::Jumped);
        Ok(())
    }

    pub(super) fn advance(&mut self) -> Result<(), Refusal> {
        self.browse(self.table().cursor() + 1)?;
        let has_more = !self.table().is_at_end();
        self.demo_mut()?.is_playing = has_more;
        Ok(())
    }

    /// It goes no further back than to the reviewed move.
    pub(super) fn browse(&mut self, ply: usize) -> Result<(), Refusal> {
        let demo = self.demo_mut()?;
        demo.is_playing = false;
        let (first, mut table) = (demo.ply, self.table().clone());
        let ply = ply.clamp(first, table.line().steps().len());
        let event = match ply == table.cursor() + 1 {
            true => Event::Moved(table.line().steps()[ply - 1].clone()),
            false => Event::Jumped,
        };
        table.request(table::Request::Seek(ply))?;
        self.put_on_show(table, event);
        Ok(())
    }

    /// Plays the player's own move in place of the rest of the line, and has it judged.
    pub(super) fn explore(&mut self, mv: &MoveText) -> Result<(), Refusal> {
        self.attempt(mv)?;
        self.past = Some(branched(self.table(), self.table().cursor(), [mv])?);
        self.demo_mut()?.subject = None;
        self.advance()
    }

    /// Goes on from the player's move with the line that answers it.
    pub(super) fn answer_try(&mut self, tried: ReviewedMove) -> Result<(), Refusal> {
        let steps = tried
            .commentary
            .iter()
            .flat_map(|commentary| &commentary.line);
        let mut table = branched(self.table(), tried.ply, steps.map(|step| &step.mv))?;
        table.request(table::Request::Seek(self.table().cursor()))?;
        let demo = self.demo_mut()?;
        (demo.subject, demo.branch) = (Some(tried), Branch::Played);
        demo.is_playing = !table.is_at_end();
        self.past = Some(table);
        Ok(())
    }

    pub(super) fn end_demo(&mut self) -> Result<(), Refusal> {
        let ply = self.demo_mut()?.ply;
        match self.study.as_mut().and_then(|study| study.retry.take()) {
            Some(retry) => self.resume_retry(retry),
            None => self.look(ply + 1),
        }
    }

    fn put_on_show(&mut self, table: Table, event: Event) {
        (self.past, self.turn) = (Some(table), None);
        self.events.push(event);
        self.renew_advice();
    }
}

/// A table at `ply` of another, with these moves to come. The player moves for both sides.
fn branched<'a>(
    from: &Table,
    ply: usize,
    moves: impl IntoIterator<Item = &'a MoveText>,
) -> Result<Table, Refusal> {
    let mut line = from.line().clone();
    line.truncate(ply);
    for mv in moves {
        line.push(mv.as_str())?;
    }
    let choices = Choices {
        seats: [Seat::Human; 2],
        ..from.choices().clone()
    };
    let mut table = Table::from_line(choices, line, from.record().seed);
    table.request(table::Request::Seek(ply))?;
    Ok(table)
}
