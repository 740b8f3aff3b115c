//! A game at the prompt.

use std::io::{self, Write};
use std::time::Instant;

use super::{Console, coach};
use crate::coach::Review;
use crate::rules::{Hand, MoveText, Outcome, Side};
use crate::session::Tally;
use crate::store::Store;
use crate::table::{Answer, Awaiting, Event, GameId, Question, Request, Revision, Seat, Table};
use crate::transcript::{write_game, write_position};

const DUEL_COMMANDS: &str = "\
hint      the best move, and why
analyse   the worth of every move
review    a mark for every move so far
retry     find better moves than your mistakes
goto N    the position after N moves";

const PUZZLE_COMMANDS: &str = "\
hint      what can be worked out next
code      a code that gives a friend this puzzle";

const COMMON_COMMANDS: &str = "\
undo      take a move back; redo plays it again
export    the game as text
quit      leave; `noughts play --resume` comes back";

/// Plays games until the player leaves or the input ends. Every change is saved at once.
pub(crate) fn play(table: Table, store: Store) -> io::Result<()> {
    let mut sitting = Sitting {
        concluded: table.outcome().map(|_| table.record().id),
        table,
        store,
        console: Console::new(),
        tally: Tally::default(),
        review: None,
    };
    sitting.keep();
    sitting.introduce()?;
    while sitting.step()? == Flow::GoOn {}
    Ok(())
}

#[derive(PartialEq, Eq)]
enum Flow {
    GoOn,
    Leave,
}

struct Sitting {
    table: Table,
    store: Store,
    console: Console,
    tally: Tally,
    /// The finished game that has been counted and filed, or that was over when it was brought.
    concluded: Option<GameId>,
    review: Option<(Revision, Review)>,
}

impl Sitting {
    fn introduce(&mut self) -> io::Result<()> {
        let (kind, choices) = (self.table.kind(), self.table.choices());
        let [first, second] = Side::BOTH.map(|side| match choices.seats[side] {
            Seat::Computer(level) => format!("{} (computer, {level})", kind.side_name(side)),
            _ if choices.lone_human().is_some() => format!("{} (you)", kind.side_name(side)),
            _ => kind.side_name(side).into(),
        });
        self.console.say(match choices.level {
            _ if !kind.is_puzzle() => format!("{kind}: {first} against {second}"),
            Some(level) => format!("{kind}: {level}"),
            None => kind.to_string(),
        })?;
        if choices.seats.contains(&Seat::Human) {
            self.console
                .say(format_args!("Type {}, or help.", kind.info().typing()))?;
        }
        self.show()
    }

    fn step(&mut self) -> io::Result<Flow> {
        let request = match self.table.awaiting() {
            Awaiting::Human(side) => return self.prompt(side),
            Awaiting::Over(outcome) => return self.conclude(outcome),
            Awaiting::Pass(_) => Request::Pass,
            Awaiting::Paused(_) => Request::Redo,
            Awaiting::Computer(_) | Awaiting::Deal | Awaiting::Remote(_) => {
                match self.table.job() {
                    Some(job) => Request::Reply(job.finish()),
                    None => return Ok(Flow::Leave),
                }
            }
        };
        self.send(request)
    }

    fn prompt(&mut self, side: Side) -> io::Result<Flow> {
        let kind = self.table.kind();
        let prompt = match kind.is_puzzle() {
            true => "Your move:".into(),
            false => format!("{} to move:", kind.side_name(side)),
        };
        let asked = Instant::now();
        let line = self.console.ask(&prompt)?;
        self.table.spend(asked.elapsed().as_millis() as u64);
        let flow = match line.as_deref() {
            None => Flow::Leave,
            Some("") => {
                let typing = kind.info().typing();
                self.console
                    .say(format_args!("The line is empty. Type {typing}."))?;
                Flow::GoOn
            }
            Some(line) => match self.obey(&line.to_lowercase())? {
                Some(flow) => flow,
                None => self.send(Request::Play(MoveText::new(line)))?,
            },
        };
        // The clock has run, and a hint may have been taken.
        self.keep();
        Ok(flow)
    }

    /// Carries out a line in lower case. `None` if it is not a command.
    fn obey(&mut self, line: &str) -> io::Result<Option<Flow>> {
        let is_puzzle = self.table.kind().is_puzzle();
        let words: Vec<_> = line.split_whitespace().collect();
        match words[..] {
            ["quit" | "q" | "exit"] => return Ok(Some(Flow::Leave)),
            ["undo"] => return self.send(Request::Undo).map(Some),
            ["redo"] => return self.send(Request::Redo).map(Some),
            ["goto", ply] if let Ok(ply) = ply.parse() => {
                return self.send(Request::Seek(ply)).map(Some);
            }
            ["goto", ..] => self
                .console
                .say("Type goto and a number of moves, such as goto 4.")?,
            ["help" | "?"] => self.help()?,
            ["hint"] => self.consult(Question::Hint)?,
            ["analyse" | "analyze" | "review" | "retry"] if is_puzzle => {
                self.console
                    .say("That is for games for two. Type hint for help here.")?;
            }
            ["analyse" | "analyze"] => self.consult(Question::Analyse)?,
            ["review"] => self.show_review()?,
            ["retry"] => {
                if let Some(review) = self.review()? {
                    coach::try_again(&mut self.console, &self.table, &review)?;
                }
            }
            ["export"] => self.console.say(write_game(&self.table))?,
            ["code"] => self.console.say(write_position(&self.table))?,
            _ => return Ok(None),
        }
        Ok(Some(Flow::GoOn))
    }

    fn help(&mut self) -> io::Result<()> {
        let kind = self.table.kind();
        let (rules, typing) = (kind.info().rules(), kind.info().typing());
        let own = if kind.is_puzzle() {
            PUZZLE_COMMANDS
        } else {
            DUEL_COMMANDS
        };
        self.console.say(format_args!(
            "{rules}\nTo move, type {typing}. Other commands:\n{own}\n{COMMON_COMMANDS}"
        ))
    }

    fn consult(&mut self, question: Question) -> io::Result<()> {
        match self.table.ask(question).finish().answer {
            Answer::Hint(hint) => {
                self.table.mark_helped();
                coach::show_hint(&mut self.console, &self.table, &hint)
            }
            Answer::Analysis(options) if options.is_empty() => {
                self.console.say("The game is over.")
            }
            Answer::Analysis(options) => self.console.say(coach::analysis_text(&options)),
            Answer::Review(review) => {
                self.review = Some((self.table.revision(), review));
                Ok(())
            }
            Answer::Refused(cause) => self.console.say(cause.sentence()),
            Answer::Move(_) | Answer::Dealt(..) | Answer::Progress(_) => Ok(()),
        }
    }

    /// The review of the game as it stands, which is worked out once.
    fn review(&mut self) -> io::Result<Option<Review>> {
        self.review
            .take_if(|(made_at, _)| *made_at != self.table.revision());
        if self.review.is_none() {
            self.console.say("Going through the game...")?;
            self.consult(Question::Review)?;
        }
        Ok(self.review.clone().map(|(_, review)| review))
    }

    fn show_review(&mut self) -> io::Result<()> {
        let Some(review) = self.review()? else {
            return Ok(());
        };
        self.console.say(coach::review_text(&review))?;
        let mistakes = coach::own_mistakes(&self.table, &review);
        let turning_point = review.turning_point().filter(|ply| mistakes.contains(ply));
        match turning_point.as_ref().or(mistakes.last()) {
            Some(ply) => self.console.say(format_args!(
                "Type retry to look for better moves, or goto {ply} to play move {} again.",
                ply + 1
            )),
            None => Ok(()),
        }
    }

    fn keep(&mut self) {
        if self.concluded != Some(self.table.record().id) {
            self.store.keep(&self.table);
        }
        for warning in self.store.take_warnings() {
            let _ = writeln!(io::stderr(), "noughts: {warning}");
        }
    }

    fn send(&mut self, request: Request) -> io::Result<Flow> {
        let is_pass = request == Request::Pass;
        let happened = self.table.request(request);
        self.keep();
        match happened {
            Err(cause) => self.console.say(cause.sentence())?,
            Ok(None) => {}

            Ok(Some(Event::Moved(step))) => {
                let name = self.table.kind().side_name(step.side);
                if is_pass {
                    self.console
                        .say(format_args!("{name} has no move and must pass."))?;
                    return Ok(Flow::GoOn);
                }
                if self.table.choices().seats[step.side] != Seat::Human {
                    self.console
                        .say(format_args!("{name} plays {}.", step.mv))?;
                }
                self.show()?;
            }
            Ok(Some(_)) => self.show()?,
        }
        Ok(Flow::GoOn)
    }

    fn show(&mut self) -> io::Result<()> {
        if self.table.awaiting() == Awaiting::Deal {
            return Ok(());
        }
        let scene = self.table.scene(&Hand::default());
        self.console.show(&scene, self.table.choices().lone_human())
    }

    fn conclude(&mut self, outcome: Outcome) -> io::Result<Flow> {
        self.console.say(
            self.table
                .result_line()
                .map(String::from)
                .unwrap_or_default(),
        )?;
        let id = self.table.record().id;
        if self.concluded.replace(id) != Some(id) {
            self.tally.add(outcome);
        }
        if let Some([first, second]) = self.table.kind().sides() {
            let Tally {
                wins: [a, b],
                draws,
            } = self.tally;
            let (first, second) = (first.name, second.name);
            self.console.say(format_args!(
                "Score: {first} {a}, {second} {b}, drawn {draws}"
            ))?;
        }
        if !self.table.kind().is_puzzle() && self.table.choices().seats.contains(&Seat::Human) {
            self.console
                .say("Type review to see where the game turned.")?;
        }
        self.ask_for_another()
    }

    /// Commands work here too, and one that goes back into the game withdraws the question.
    fn ask_for_another(&mut self) -> io::Result<Flow> {
        let ended = self.table.revision();
        while self.table.revision() == ended {
            let line = self.console.ask("Play again? (y/n)")?;
            match line.unwrap_or("n".into()).to_lowercase().as_str() {
                "y" | "yes" => return self.send(Request::Restart),
                "n" | "no" => return Ok(Flow::Leave),
                line => match self.obey(line)? {
                    Some(Flow::Leave) => return Ok(Flow::Leave),
                    Some(Flow::GoOn) => {}
                    None => self.console.say("Please type y or n.")?,
                },
            }
        }
        Ok(Flow::GoOn)
    }
}
