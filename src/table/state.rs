//! The table itself.

use super::{Answer, Choices, Ending, GameId, Job, Question, Record, Reply, Revision, Seat};
use crate::games::{Kind, Line, Position, Ruleset, Step};
use crate::learn::Strength;
use crate::rules::{
    Hand, Level, Message, MoveText, Outcome, Refusal, Scene, Side, Status, message,
};

/// After this long at a puzzle, a player has worked on it, even with nothing written down.
const THOUGHT_MS: u64 = 10_000;

/// Something that is asked of a table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    /// A move by the person who is to move. Any moves past the cursor give way to it.
    Play(MoveText),
    /// The pass of a side that has nothing else.
    Pass,
    /// The result of [`Table::job`].
    Reply(Reply),
    /// Back to the previous turn of a person.
    Undo,
    /// On to the next turn of a person.
    Redo,
    /// To the position after this many moves.
    Seek(usize),
    /// Removes a side's last move and all after it, so that they cannot be redone.
    TakeBack(Side),
    End(Ending),
}

/// A change to the game on show, for a front end to animate, sound or say.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// Another game has taken the place of the last.
    Opened,
    /// A move by either side. The path of a pass is empty.
    Moved(Step),
    /// The board changed by something other than one move.
    Jumped,
    /// The game came to its end just now, as opposed to being shown again.
    Ended(Outcome),
}

/// What a table needs in order to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaiting {
    Human(Side),
    Computer(Side),
    Remote(Side),
    /// A [`Request::Pass`], once the front end has announced it.
    Pass(Side),
    Deal,
    /// Nothing: the cursor stands in the past, where no person here is to move.
    Paused(Side),
    Over(Outcome),
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    record: Record,
    /// Always the replay of `record`.
    line: Line,
    revision: Revision,
    /// The deal that must come before any move.
    dealing: Option<Question>,
    /// The puzzle as it was before it was laid out, with any size that the player gave it.
    blank: Option<Position>,
}

impl Table {
    /// A new game. A puzzle then awaits its deal. A variant or level that the game does not have,
    /// which a newer version may have left in the settings, gives way to the usual one.
    pub(crate) fn new(mut choices: Choices, seed: u64) -> Self {
        if (choices.level).is_some_and(|level| choices.game.check_level(level).is_err()) {
            choices.level = Choices::usual(choices.game).level;
        }
        choices.variant = choices.ruleset().variant();
        let line = Line::from_start(choices.ruleset());
        Self {
            dealing: choices.game.offers().deals.then_some(Question::Deal),
            ..Self::from_line(choices, line, seed)
        }
    }

    /// A game that goes on from the end of a line.
    pub(crate) fn from_line(choices: Choices, line: Line, seed: u64) -> Self {
        Self::assemble(Record::new(choices, &line, seed), line)
    }

    pub(crate) fn from_record(record: Record) -> Result<Self, Refusal> {
        let line = record.line()?;
        Ok(Self::assemble(record, line))
    }

    /// A game that the player brought, with its replay. Unless all is still to do, it is practice.
    pub(crate) fn brought(mut record: Record, line: Line) -> Self {
        record.practice = !line.steps().is_empty()
            || match line.last().puzzle() {
                Some(puzzle) => !puzzle.is_a_test(puzzle.is_laid_out()),
                None => line.setup().is_some(),
            };
        Self::assemble(record, line)
    }

    pub(crate) fn assemble(record: Record, line: Line) -> Self {
        Self {
            record,
            line,
            revision: Revision::next(),
            dealing: None,
            blank: None,
        }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn choices(&self) -> &Choices {
        &self.record.choices
    }

    pub(crate) fn kind(&self) -> Kind {
        self.record.choices.game
    }

    pub(crate) fn ruleset(&self) -> Ruleset {
        self.record.choices.ruleset()
    }

    pub(crate) fn line(&self) -> &Line {
        &self.line
    }

    pub(crate) fn cursor(&self) -> usize {
        self.record.cursor
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    /// The position at the cursor.
    pub(crate) fn position(&self) -> &Position {
        &self.line.positions()[self.cursor()]
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.cursor() == self.line.steps().len()
    }

    /// How the game ended, wherever the cursor stands.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.status_at(self.line.steps().len()).outcome()
    }

    /// `X wins`, `White wins 30-34` and the like, once the game has ended.
    pub(crate) fn result_line(&self) -> Option<Message> {
        let outcome = self.kind().outcome_name(self.outcome()?);
        let detail = match self.record.ending {
            Some(Ending::Resigned(_)) => Some(message!("result-by-resignation")),
            Some(Ending::DrawAgreed) => Some(message!("result-by-agreement")),
            Some(Ending::OutOfTime(_)) => Some(message!("result-on-time")),
            Some(Ending::Recorded(_)) => Some(message!("result-as-recorded")),
            None => self.line.last().result_detail(),
        };
        Some(match detail {
            Some(detail) => message!("result-with-detail", outcome, detail),
            None => outcome,
        })
    }

    pub(crate) fn scene(&self, hand: &Hand) -> Scene {
        let mut played = self.line.steps()[..self.cursor()].iter().rev();
        let last = played.find(|step| !step.path.is_empty());
        let mut scene = self.position().scene(hand);
        scene.last_move = last.map(|step| step.path.clone()).unwrap_or_default();
        if self.status_at(self.cursor()).is_over() {
            scene.choices.clear();
        }
        scene
    }

    pub(crate) fn awaiting(&self) -> Awaiting {
        let side = match self.status_at(self.cursor()) {
            _ if self.dealing.is_some() => return Awaiting::Deal,
            Status::Over(outcome) => return Awaiting::Over(outcome),
            Status::ToMove(side) => side,
        };
        match self.choices().seats[side] {
            _ if self.is_human_turn(self.cursor()) => Awaiting::Human(side),
            _ if !self.is_at_end() => Awaiting::Paused(side),
            _ if self.position().forced_pass().is_some() => Awaiting::Pass(side),
            Seat::Computer(_) | Seat::Adaptive => Awaiting::Computer(side),
            Seat::Human | Seat::Remote => Awaiting::Remote(side),
        }
    }

    /// The work that the table waits for, if any. Its reply comes back as a [`Request::Reply`].
    pub(crate) fn job(&self) -> Option<Job> {
        let question = match self.awaiting() {
            Awaiting::Deal => self.dealing.clone()?,
            Awaiting::Computer(side) => Question::Move(self.choices().seats[side].difficulty()?),
            _ => return None,
        };
        Some(self.ask(question))
    }

    /// A question about the table as it stands.
    pub(crate) fn ask(&self, question: Question) -> Job {
        Job {
            revision: self.revision,
            record: self.record.clone(),
            question,
        }
    }

    /// Where an undo would put the cursor.
    pub(crate) fn undo_target(&self) -> Option<usize> {
        (0..self.cursor()).rev().find(|&ply| self.is_stop(ply))
    }

    /// Where a redo would put the cursor.
    pub(crate) fn redo_target(&self) -> Option<usize> {
        let end = self.line.steps().len();
        (self.cursor() + 1..=end).find(|&ply| ply == end || self.is_stop(ply))
    }

    /// How many moves came before a side's last one that was not a pass.
    pub(crate) fn last_move_of(&self, side: Side) -> Option<usize> {
        let mut steps = self.line.steps().iter();
        steps.rposition(|step| step.side == side && !step.path.is_empty())
    }

    /// Whether the game holds anything of the player's: a move, a hint, thought, or its start.
    pub(crate) fn is_begun(&self) -> bool {
        let (record, seats) = (&self.record, self.choices().seats);
        let is_theirs =
            |step: &Step| seats[step.side] == Seat::Human || !seats.contains(&Seat::Human);
        let is_brought = record.setup.is_some() && record.choices.level.is_none();
        self.line.steps().iter().any(is_theirs)
            || record.ending.is_some()
            || !record.draft.is_empty()
            || record.helped
            || record.practice
            || record.clock_ms >= THOUGHT_MS && self.kind().offers().timer
            || is_brought && self.is_laid_out()
    }

    fn is_laid_out(&self) -> bool {
        self.position().puzzle().is_none_or(|it| it.is_laid_out())
    }

    /// The game up to the cursor, to be played on as practice. The computer takes a friend's seat.
    pub(crate) fn copy_for_practice(&self) -> Self {
        let (mut choices, mut line) = (self.choices().clone(), self.line.clone());
        let mut names = self.record.names.clone();
        for side in Side::BOTH {
            if choices.seats[side] == Seat::Remote {
                (choices.seats[side], names[side]) = (Seat::Computer(Level::Hard), None);
            }
        }
        line.truncate(self.cursor());
        let record = Record {
            names,
            strength: self.record.strength,
            clock_ms: self.record.clock_ms,
            helped: true,
            practice: true,
            ..Record::new(choices, &line, self.record.seed)
        };
        Self::assemble(record, line)
    }

    /// Becomes a new game with the same choices.
    pub(crate) fn restart(&mut self, seed: u64) {
        let choices = self.choices().clone();
        *self = match self.blank.take() {
            Some(blank) if choices.level != Some(Level::Random) => Self {
                blank: Some(blank.clone()),
                ..Self::from_line(choices, Line::from_setup(blank), seed)
            },
            _ => Self::new(choices, seed),
        };
    }

    pub(crate) fn set_names(&mut self, names: [Option<String>; 2]) {
        self.record.names = names;
    }

    pub(crate) fn set_strength(&mut self, strength: Strength) {
        self.record.strength = Some(strength);
    }

    /// Whether there is a puzzle to work on, and the player is to move.
    pub(crate) fn is_clock_running(&self) -> bool {
        self.is_laid_out()
            && matches!(self.awaiting(), Awaiting::Human(_))
            && self.outcome().is_none()
    }

    pub(crate) fn spend(&mut self, milliseconds: u64) {
        if self.is_clock_running() {
            self.record.clock_ms = self.record.clock_ms.saturating_add(milliseconds);
        }
    }

    /// Keeps the values of a move in the making, until the position changes.
    pub(crate) fn set_draft(&mut self, draft: &[Option<u8>]) {
        let is_blank = draft.iter().all(Option::is_none);
        self.record.draft = if is_blank { Vec::new() } else { draft.into() };
    }

    /// Grades a puzzle that the player typed in or brought, once it is whole.
    pub(crate) fn grade_if_own(&mut self) {
        let first = self.line.positions()[0].puzzle();
        let is_own = self.choices().level.is_none() || first.is_some_and(|it| !it.is_laid_out());
        let puzzle = (self.position().puzzle()).filter(|it| is_own && it.is_laid_out());
        self.record.grade = puzzle.and_then(|it| self.record.grade.or_else(|| it.grade()));
    }

    /// Notes that the player has seen a hint.
    pub(crate) fn mark_helped(&mut self) {
        self.record.helped |= self.outcome().is_none();
    }

    pub(crate) fn mark_practice(&mut self) {
        self.record.practice = true;
    }

    /// Carries a request out. A refusal leaves the table as it was, and so does a reply that came
    /// too late or is only advice.
    pub(crate) fn request(&mut self, request: Request) -> Result<Option<Event>, Refusal> {
        let event = match request {
            Request::Reply(reply) if reply.revision != self.revision => {
                return Ok(None);
            }
            Request::Reply(reply) if reply.answer.is_advice() => {
                if matches!(reply.answer, Answer::Hint(_)) {
                    self.mark_helped();
                }
                return Ok(None);
            }
            Request::Reply(reply) => self.take(reply.answer)?,
            Request::Play(mv) => self.play_by_hand(mv)?,
            Request::Pass => {
                let pass = self.position().forced_pass();
                self.play(&pass.ok_or(Refusal::NoPass)?)?
            }
            Request::Undo => self.seek(self.undo_target(), Refusal::NothingToUndo)?,
            Request::Redo => self.seek(self.redo_target(), Refusal::NothingToRedo)?,
            Request::Seek(ply) => {
                let within = Some(ply).filter(|&ply| ply <= self.line.steps().len());
                self.seek(within, Refusal::NoSuchMove)?
            }
            Request::TakeBack(side) => {
                let event = self.seek(self.last_move_of(side), Refusal::NothingToUndo)?;
                self.line.truncate(self.cursor());
                self.record.moves.truncate(self.cursor());
                self.record.ending = None;
                event
            }
            Request::End(_) if self.outcome().is_some() => return Err(Refusal::GameOver),
            Request::End(ending) => {
                self.record.cursor = self.line.steps().len();
                self.record.ending = Some(ending);
                Some(Event::Jumped)
            }
        };
        self.record.draft.clear();
        self.revision = Revision::next();
        Ok(event)
    }

    fn status_at(&self, ply: usize) -> Status {
        match self.record.ending {
            Some(ending) if ply == self.line.steps().len() => Status::Over(ending.outcome()),
            _ => self.line.positions()[ply].status(),
        }
    }

    fn is_human_turn(&self, ply: usize) -> bool {
        let seat = self
            .status_at(ply)
            .to_move()
            .map(|side| self.choices().seats[side]);
        seat == Some(Seat::Human) && self.line.positions()[ply].forced_pass().is_none()
    }

    /// Whether undo and redo stop here. With nobody to wait for, they stop everywhere.
    fn is_stop(&self, ply: usize) -> bool {
        self.is_human_turn(ply) || !self.choices().seats.contains(&Seat::Human)
    }

    fn seek(&mut self, ply: Option<usize>, refusal: Refusal) -> Result<Option<Event>, Refusal> {
        self.record.cursor = ply.ok_or(refusal)?;
        self.dealing.take_if(|question| *question != Question::Deal);
        Ok(Some(Event::Jumped))
    }

    fn play_by_hand(&mut self, mv: MoveText) -> Result<Option<Event>, Refusal> {
        match self.awaiting() {
            Awaiting::Human(_) => {}
            Awaiting::Over(_) => return Err(Refusal::GameOver),
            _ => return Err(Refusal::NotYourTurn),
        }
        if self
            .position()
            .puzzle()
            .is_some_and(|puzzle| puzzle.waits_for(mv.as_str()))
        {
            self.dealing = Some(Question::Settle(mv));
            return Ok(None);
        }
        self.play(&mv)
    }

    fn play(&mut self, mv: &MoveText) -> Result<Option<Event>, Refusal> {
        let ply = self.cursor();
        if self.status_at(ply).is_over() {
            return Err(Refusal::GameOver);
        }
        let (was_finished, replaces_a_try) = (self.outcome().is_some(), !self.is_at_end());
        self.line.branch(ply, mv.as_str())?;
        if was_finished {
            // The finished game keeps its place in the history, and this becomes another one.
            self.record.id = GameId::new();
            self.record.ending = None;
            self.record.helped = true;
        }
        let is_given_away = self.line.last().puzzle().is_some_and(|puzzle| {
            !puzzle.is_a_test(false)
                || replaces_a_try && puzzle.limits_tries()
                || self.choices().seats[Side::First] != Seat::Human
        });
        self.record.practice |= was_finished || is_given_away;
        self.record.helped |= replaces_a_try
            && self.choices().lone_human().is_some()
            && self.kind().offers().opponents;
        let step = self.line.steps()[ply].clone();
        self.record.moves.truncate(ply);
        self.record.moves.push(step.mv.clone());
        self.record.cursor = ply + 1;
        Ok(Some(Event::Moved(step)))
    }

    fn take(&mut self, answer: Answer) -> Result<Option<Event>, Refusal> {
        match answer {
            Answer::Move(mv) => self.play(&mv),
            Answer::Dealt(setup, first) => {
                self.dealing = None;
                self.blank = first.is_some().then(|| self.position().clone());
                self.line = Line::replay(self.ruleset(), setup.as_deref(), [])?;
                self.record.setup = setup;
                self.record.moves.clear();
                self.record.cursor = 0;
                first.map_or(Ok(Some(Event::Jumped)), |mv| self.play(&mv))
            }
            Answer::Refused(cause) => {
                self.dealing = None;
                Err(cause)
            }
            _ => Ok(None),
        }
    }
}
