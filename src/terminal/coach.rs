//! Hints, analysis and review as text.

use std::io;

use super::Terminal;
use super::command::{Command, Typed};
use crate::coach::{Review, ReviewedMove};
use crate::learn::Lesson;
use crate::rules::{Arg, Hand, Hint, Message, Refusal, Side, message};
use crate::session::{Denial, Request};
use crate::table::Table;

/// The first side's chances, from none to certain.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The columns that explanations and the graph are wrapped to.
const WIDTH: usize = 72;

impl Terminal {
    /// Asks the coach and waits, and tells whether there is an answer.
    pub(super) fn consult(&mut self, request: Request) -> io::Result<bool> {
        let asked = self.session.request(request);
        let done = asked.and_then(|()| self.session.poll_coach().map(drop));
        let is_answered = done.is_ok();
        self.refuse(done).map(|()| is_answered)
    }

    /// A person gets the next step. A script gets the last, which names the move.
    pub(super) fn hint(&mut self) -> io::Result<()> {
        while self.consult(Request::Hint)?
            && self.session.has_more_to_hint()
            && !self.console.is_interactive()
        {}
        let Some(hint) = self.session.hint().cloned() else {
            return Ok(());
        };
        let is_beside_move = |spot| !hint.path.contains(spot);
        if hint.reason.spots.iter().any(is_beside_move) {
            self.show_marked(Some(hint.reason.spots.clone()))?;
        }
        let reason = Message::from(hint.reason.clone());
        self.console.say(message!("terminal-hint", reason))?;
        if hint.figures.iter().any(|(spot, _)| is_beside_move(spot)) {
            (self.console).say(figures_text(self.session.table(), &hint))?;
        }
        match &hint.mv {
            Some(mv) => self.console.say(message!("terminal-hint-move", mv)),
            None if self.session.has_more_to_hint() => {
                self.console.say(message!("terminal-hint-more"))
            }
            None => Ok(()),
        }
    }

    pub(super) fn analyse(&mut self) -> io::Result<()> {
        if !self.consult(Request::Analyse(true))? {
            return Ok(());
        }
        let options = self.session.analysis().unwrap_or_default();
        let width = options.iter().map(|it| it.mv.as_str().len()).max();
        self.console.say(match width {
            Some(_) => message!("terminal-analysis"),
            None => Refusal::GameOver.sentence(),
        })?;
        for option in options {
            let (mv, worth, width) = (&option.mv, option.in_words(), width.unwrap_or(0));
            self.console.say(format_args!("  {mv:<width$}  {worth}"))?;
        }
        self.send(Request::Analyse(false))
    }

    fn reviewed(&mut self) -> io::Result<Option<Review>> {
        if self.session.allows_help() && !std::mem::replace(&mut self.is_reviewed, true) {
            self.console.say(message!("terminal-reviewing"))?;
        }
        self.consult(Request::Review)?;
        Ok(self.session.review().cloned())
    }

    pub(super) fn review(&mut self) -> io::Result<()> {
        let Some(review) = self.reviewed()? else {
            return Ok(());
        };
        self.console
            .say(review_text(&review, &self.session.players()))?;
        let mistakes = self.session.mistakes();
        let key_moment = review.key_moment().filter(|ply| mistakes.contains(ply));
        match key_moment.or(mistakes.last().copied()) {
            Some(ply) if !self.session.is_shared() => {
                (self.console).say(message!("terminal-offer-retry", ply, number = ply + 1))
            }
            _ => Ok(()),
        }
    }

    /// Puts the player before each of their mistakes, and then back where they were.
    pub(super) fn retry(&mut self) -> io::Result<()> {
        let Some(review) = self.reviewed()? else {
            return Ok(());
        };
        let (mistakes, cursor) = (self.session.mistakes(), self.session.table().cursor());
        if mistakes.is_empty() {
            return self.refuse(Err(Denial::NoMistake.into()));
        }
        for ply in mistakes {
            let judged = &review.moves[ply];
            self.send(Request::Retry(ply))?;
            self.show_marked(None)?;
            let (side, mv) = (
                self.session.players()[judged.side].clone(),
                &judged.played.mv,
            );
            (self.console).say(message!(
                "terminal-retry-played",
                number = ply + 1,
                side,
                mv
            ))?;
            if !self.quiz(judged)? {
                break;
            }
            self.console.say(message!("terminal-retry-play-on", ply))?;
        }
        self.send(Request::Look(cursor))?;
        self.session.take_events();
        Ok(())
    }

    /// Whether the player wants the next mistake.
    fn quiz(&mut self, judged: &ReviewedMove) -> io::Result<bool> {
        while self.session.retry().is_some_and(|retry| !retry.is_done()) {
            let typed = self.console.ask(message!("terminal-retry-prompt"))?;
            let Some(Typed { command, mv }) = typed else {
                return Ok(false);
            };
            match command {
                Command::Stop | Command::Quit => return Ok(false),
                Command::Skip | Command::Hint => {
                    self.send(Request::Reveal)?;
                    if let Some(better) = &judged.better {
                        self.console.say(&better.text)?;
                    }
                }
                _ => {
                    let is_legal = self.consult(Request::Play(mv))?;
                    let tried = self.session.retry().and_then(|it| it.tried.as_ref());
                    if let Some(tried) = tried.filter(|_| is_legal) {
                        self.console.say(judged.answer_to(tried))?;
                    }
                }
            }
        }
        Ok(true)
    }
}

/// A cell has no room for a figure, so each figure is listed with the names of its cells.
pub(super) fn figures_text(table: &Table, hint: &Hint) -> String {
    let scene = table.scene(&Hand::default());
    let mut lines = Vec::new();
    for alike in hint.figures.chunk_by(|a, b| a.1 == b.1) {
        let mut label = format!("{}:", alike[0].1);
        for cells in alike.chunks(WIDTH / 8) {
            let names: Vec<_> = cells.iter().map(|it| &*scene.cell(it.0).name).collect();
            lines.push(format!(
                "{:>7} {}",
                std::mem::take(&mut label),
                names.join(", ")
            ));
        }
    }
    lines.join("\n")
}

/// Each move with its mark and value, the ideas of the bad ones and the finds, and the game in sum.
pub(crate) fn review_text(review: &Review, players: &[Arg; 2]) -> String {
    let name = |side| review.game.side_name(side);
    let lengths = review.moves.iter().map(|mv| mv.played.mv.as_str().len());
    let move_width = lengths.max().unwrap_or(0) + 2;
    let [first, second] =
        Side::BOTH.map(|side| crate::text::Columns(&name(side).to_string()).count());
    let side_width = first.max(second);
    let (mut lines, mut lessons) = (Vec::new(), Vec::new());
    for (number, mv) in (1..).zip(&review.moves) {
        let written = format!("{}{}", mv.played.mv, mv.mark.symbol());
        let (side, mark, value) = (name(mv.side), mv.mark, mv.played.label());
        lines.push(format!(
            "{number:>3}. {side:<side_width$} {written:<move_width$} {mark:<10} {value}"
        ));
        // A lesson is named once, at the first bad move that it would have helped with.
        let lesson = Lesson::for_move(review.game, mv);
        let lesson = lesson.filter(|it| mv.mark.is_bad() && !lessons.contains(it));
        lessons.extend(lesson);
        let lesson = lesson.map(|it| message!("terminal-lesson", name = it.id()));
        let told = mv
            .explanation()
            .into_iter()
            .chain(punishment(mv))
            .chain(lesson);
        let told = told.flat_map(|text| wrapped(&text.to_string()));
        lines.extend(told.map(|line| format!("       {line}")));
    }
    lines.push(message!("terminal-chances", side = name(Side::First)).into());
    for chances in review.graph().chunks(WIDTH) {
        let bar = |chance: &f32| BARS[((chance * 7.0).round() as usize).min(7)];
        lines.push(format!("  {}", String::from_iter(chances.iter().map(bar))));
    }
    lines.push(review.summary(players).into());
    let accuracy = |side| {
        let percent = review.accuracy(side)?;
        Some(message!("terminal-accuracy", side = name(side), percent))
    };
    let accuracies: Vec<_> = Side::BOTH.into_iter().filter_map(accuracy).collect();
    if !accuracies.is_empty() {
        lines.push(message!("terminal-accuracies", accuracies).into());
    }
    lines.join("\n")
}

/// The moves in which an idea comes about, if there are more than its sentence has told.
fn punishment(mv: &ReviewedMove) -> Option<Message> {
    let idea = mv
        .faults()
        .first()
        .or(mv.missed())
        .filter(|it| it.ply > 2)?;
    let commentary = if mv.faults().is_empty() {
        &mv.better
    } else {
        &mv.commentary
    };
    let line = commentary.as_ref()?.line.iter().take(idea.end);
    Some(message!(
        "terminal-line",
        line = Vec::from_iter(line.map(|it| &it.mv))
    ))
}

pub(super) fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}
