//! A game at the prompt.

use std::io;
use std::time::Instant;

use super::Console;
use crate::rules::{Hand, MoveText, Outcome, Side};
use crate::table::{Awaiting, Happened, Request, Seat, Table, Tally};

/// Plays games until the player leaves or the input ends.
pub(crate) fn play(table: Table) -> io::Result<()> {
    let mut sitting = Sitting {
        table,
        console: Console::new(),
        tally: Tally::default(),
    };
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
    console: Console,
    tally: Tally,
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
                .say(format_args!("Type {}, or help.", kind.info().typing))?;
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
        let Some(line) = line else {
            return Ok(Flow::Leave);
        };
        match line.to_lowercase().as_str() {
            "quit" | "q" | "exit" => return Ok(Flow::Leave),
            "undo" => return self.send(Request::Undo),
            "redo" => return self.send(Request::Redo),
            "help" | "?" => self.help()?,
            "" => self.console.say(format_args!(
                "The line is empty. Type {}.",
                kind.info().typing
            ))?,
            _ => return self.send(Request::Play(MoveText::new(line))),
        }
        Ok(Flow::GoOn)
    }

    fn help(&mut self) -> io::Result<()> {
        let info = self.table.kind().info();
        self.console.say(format_args!(
            "{}\nTo move, type {}.\nOther commands: undo, redo, help, quit.",
            info.rules, info.typing
        ))
    }

    fn send(&mut self, request: Request) -> io::Result<Flow> {
        let is_pass = request == Request::Pass;
        match self.table.request(request) {
            Err(cause) => self.console.say(cause.sentence())?,
            Ok(Happened::Nothing) => {}
            Ok(Happened::Jumped) => self.show()?,
            Ok(Happened::Moved(step)) => {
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
        self.console
            .say(self.table.result_line().unwrap_or_default())?;
        self.tally.add(outcome);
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
        match self.console.confirm("Play again?")? {
            true => self.send(Request::Restart),
            false => Ok(Flow::Leave),
        }
    }
}
