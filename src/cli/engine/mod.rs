//! `noughts engine`

mod gomocup;
mod nboard;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use rand::SeedableRng;

use super::{Failure, seed_or_any};
use crate::games::{Kind, Position};
use crate::lines::{Line, Lines};
use crate::rules::{CancelToken, GameRng, Level, MoveText, Refusal, Stopped, message};
use crate::search::Skill;

/// How many lines are read ahead of the one that is being answered.
const MOST_WAITING: usize = 256;

/// Play for another program, on standard input and output
///
/// Gomoku speaks the Gomocup protocol, and Othello speaks NBoard's.
#[derive(clap::Args)]
pub(super) struct Args {
    /// gomoku or othello
    game: Kind,
    /// How well to play
    #[arg(long, ignore_case = true, default_value = "expert")]
    level: Level,
    /// Search about this many positions a move, whatever time or depth the other program allows
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Make the choice among moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// One side of a conversation. Its words are the same in every language.
trait Protocol {
    /// Adds the lines that answer a line, and tells whether the conversation goes on.
    fn answer(&mut self, line: &str, replies: &mut Vec<String>) -> Result<bool, Refusal>;

    /// The line that reports an error.
    fn error(&self, cause: &Refusal) -> String;

    /// Takes the token by which a later line can cut the next answer short.
    fn heed(&mut self, _: CancelToken) {}
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let player = Player {
        skill: Skill {
            level: args.level,
            nodes: args.nodes,
        },
        rng: GameRng::seed_from_u64(seed_or_any(args.seed)),
        // Slow enough to be safe on an old computer. It is corrected after each move.
        nodes_a_second: 300_000.0,
    };
    let mut protocol: Box<dyn Protocol> = match args.game.info().id {
        "gomoku" => Box::new(gomocup::Gomocup::new(args.game, player)),
        "othello" => Box::new(nboard::NBoard::new(args.game, player)),
        _ => return Err(Failure::Usage(message!("cli-no-engine", game = args.game))),
    };
    for heard in listen()? {
        let (line, cancel) = heard?;
        protocol.heed(cancel);
        let mut replies = Vec::new();
        let answered = match line {
            Line::Text(text) | Line::Legacy(text) => protocol.answer(text.trim(), &mut replies),
            Line::TooLong => Err(Refusal::Particular {
                cause: Line::too_long_message(),
            }),
        };
        replies.extend(answered.as_ref().err().map(|cause| protocol.error(cause)));
        for reply in replies {
            writeln!(io::stdout(), "{reply}")?;
        }
        if answered == Ok(false) {
            break;
        }
    }
    Ok(())
}

/// Reads on a thread of its own, so that a ping stops the work on every line before it.
fn listen() -> io::Result<Receiver<io::Result<(Line, CancelToken)>>> {
    let (sender, receiver) = mpsc::sync_channel(MOST_WAITING);
    std::thread::Builder::new().spawn(move || {
        let (mut lines, mut cancel) = (Lines::new(io::stdin()), CancelToken::default());
        while let Some(line) = lines.next_line().transpose() {
            if matches!(&line, Ok(Line::Text(text)) if nboard::is_ping(text)) {
                std::mem::take(&mut cancel).stop();
            }
            let heard = line.map(|line| (line, cancel.clone()));
            if sender.send(heard).is_err() {
                break;
            }
        }
    })?;
    Ok(receiver)
}

/// Turns the time that is allowed into nodes, by the speed of its last searches.
struct Player {
    skill: Skill,
    rng: GameRng,
    nodes_a_second: f64,
}

impl Player {
    fn nodes_in(&self, time: Duration) -> u64 {
        (self.nodes_a_second * time.as_secs_f64()) as u64 + 100
    }

    /// `nodes` is what the other program allows, if it has said.
    fn choose(&mut self, position: &Position, nodes: Option<u64>) -> Result<MoveText, Refusal> {
        let (cancel, start) = (CancelToken::default(), Instant::now());
        let mv = self.choose_until(position, nodes, &cancel)?;
        if cancel.nodes() > 10_000 {
            let speed = cancel.nodes() as f64 / start.elapsed().as_secs_f64().max(1e-4);
            self.nodes_a_second = speed.min(self.nodes_a_second.midpoint(speed));
        }
        Ok(mv.expect("nobody stops the search"))
    }

    fn choose_until(
        &mut self,
        position: &Position,
        nodes: Option<u64>,
        cancel: &CancelToken,
    ) -> Result<Result<MoveText, Stopped>, Refusal> {
        let duel = position.duel().filter(|_| !position.status().is_over());
        let allowed = nodes.filter(|_| self.skill.level == Level::Expert);
        let skill = Skill {
            nodes: self.skill.nodes.or(allowed),
            ..self.skill
        };
        Ok((duel.ok_or(Refusal::GameOver)?).choose_with(skill, &mut self.rng, cancel))
    }
}
