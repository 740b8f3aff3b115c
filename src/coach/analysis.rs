//! One position with the worth of every move, and what can be said of each.

use super::commentary::{Commentary, PLAIN};
use super::follow::{LONGEST, line_of, plainest};
use super::lines::Finder;
use crate::games::{Appraisal, Kind, Line, Position};
use crate::rules::{CancelToken, Idea, Message, MoveText, Side, Stopped, Topic, message};
use crate::search::Verdict;

/// An unfinished position of a game for two.
pub(super) struct Analysis<'a> {
    pub(super) kind: Kind,
    pub(super) position: &'a Position,
    pub(super) mover: Side,
    /// Never empty, and the best first.
    pub(super) options: &'a [Appraisal],
    cancel: &'a CancelToken,
}

impl<'a> Analysis<'a> {
    /// `None` if the game is over.
    pub(super) fn new(
        kind: Kind,
        position: &'a Position,
        options: &'a [Appraisal],
        cancel: &'a CancelToken,
    ) -> Option<Self> {
        options.first()?;
        Some(Self {
            kind,
            position,
            mover: position.status().to_move()?,
            options,
            cancel,
        })
    }

    pub(super) fn best(&self) -> &'a Appraisal {
        plainest(self.kind, self.position, self.options)
    }

    pub(super) fn name(&self, mv: &MoveText) -> Message {
        self.kind.info().move_name(mv)
    }

    /// A move, and best play after it for at most `most` plies in all.
    pub(super) fn line(
        &self,
        option: &Appraisal,
        reply: Option<&Appraisal>,
        most: usize,
    ) -> Result<Line, Stopped> {
        line_of(self.kind, self.position, option, reply, most, self.cancel)
    }

    /// The ideas that the first move of a line shows, the one to tell first.
    pub(super) fn merits(&self, line: &Line) -> Vec<Idea> {
        // A move that draws by repetition or idling threatens nothing, whatever the board shows.
        if (line.positions().get(1)).is_some_and(|after| after.reopened().is_some()) {
            return Vec::new();
        }
        let own = self.position.duel().map(|duel| duel.merits(line.steps()));
        let shared = self.shared(line, Finder::merits);
        let is_at_once = |idea: &Idea| idea.ply == 0;
        let (mut ideas, later): (Vec<_>, _) = shared.into_iter().partition(is_at_once);
        let (now, soon): (Vec<_>, _) = own.into_iter().flatten().partition(|it| it.end <= 3);
        // Only an idea that decides the game says more than a block does.
        match later.iter().any(|idea| idea.ply == 1) {
            true => ideas = [now, soon, later, ideas].concat(),
            false => ideas.extend([now, soon, later].concat()),
        }
        ideas
    }

    /// The ideas that punish the first move of `played`, and that `better` avoids.
    pub(super) fn faults(&self, played: &Line, better: &Line) -> Vec<Idea> {
        let duel = self.position.duel();
        let own = duel.map(|duel| duel.faults(played.steps(), better.steps()));
        let (mut ideas, mut shared) =
            (own.unwrap_or_default(), self.shared(played, Finder::faults));
        let is_fatal = |ideas: &[Idea]| ideas.iter().any(|it| it.topic == Topic::ALLOWED_WIN);
        let anyway = self.shared(better, Finder::faults);
        if is_fatal(&shared) {
            ideas.retain(Idea::is_immediate);
        }
        if is_fatal(&anyway) || !anyway.is_empty() && !is_fatal(&shared) {
            shared.clear();
        }
        ideas.extend(shared);
        ideas
    }

    /// The ideas that all games of lines share, as far as this game has them.
    pub(super) fn shared<'b>(
        &self,
        line: &'b Line,
        find: impl Fn(&Finder<'b>) -> Vec<Idea>,
    ) -> Vec<Idea> {
        let (kind, topics) = (self.kind, self.kind.topics());
        if !Topic::OF_LINES.iter().any(|topic| topics.contains(topic)) {
            return Vec::new();
        }
        let mut ideas = find(&Finder { kind, line });
        ideas.retain(|idea| topics.contains(&idea.topic));
        ideas
    }

    /// How a bad move is punished, and what the best one does that it does not. `reply` is the
    /// best answer to it, if that is known.
    pub(super) fn critique(
        &self,
        played: &Appraisal,
        reply: Option<&Appraisal>,
    ) -> Result<(Commentary, Commentary), Stopped> {
        let best = self.best();
        let line = self.line(played, reply, LONGEST)?;
        let better = self.line(best, None, LONGEST)?;
        let (faults, kept) = (self.faults(&line, &better), self.merits(&line));
        let mut missed = self.merits(&better);
        missed.retain(|idea| kept.iter().all(|it| it.topic != idea.topic));

        let why = match (faults.first(), missed.first()) {
            (Some(fault), _) => fault.text.clone(),
            (None, Some(_)) => self.cost(played),
            (None, None) => message!(
                "coach-unexplained",
                cost = self.cost(played),
                line = moves(&line)
            ),
        };
        let mv = self.name(&best.mv);
        let instead = match missed.first() {
            Some(idea) if idea.topic == Topic::WIN => message!("coach-would-win", mv),
            Some(idea) if faults.is_empty() || idea.is_plain() && idea.topic != Topic::BLOCK => {
                message!("coach-better-for", mv, idea = idea.text.clone())
            }
            _ => message!("coach-better", mv),
        };
        Ok((
            Commentary::new(&line, faults, why),
            Commentary::new(&better, missed, instead),
        ))
    }

    /// What a move gives away, with no number in it.
    fn cost(&self, played: &Appraisal) -> Message {
        use Verdict::{Draw, Loss, Win};
        let mv = self.name(&played.mv);
        match (self.options[0].value.verdict(), played.value.verdict()) {
            (Some(Loss), _) => message!("coach-worsens-loss", mv),
            (Some(had), Some(Loss)) => message!("coach-turns-to-loss", mv, had),
            (None, Some(Loss)) => message!("coach-loses-by-force", mv),
            (Some(Win), Some(Draw)) => message!("coach-slips-to-draw", mv),
            (Some(Win), None) => message!("coach-gives-up-win", mv),
            _ => message!("coach-misses-chance", mv),
        }
    }
}

/// The start of a line, as it is written.
pub(super) fn moves(line: &Line) -> Vec<&MoveText> {
    line.steps().iter().take(PLAIN).map(|it| &it.mv).collect()
}
