//! `noughts play`, and `noughts` alone.

use super::{Failure, seed_or_any};
use crate::games::Kind;
use crate::rules::Level;
use crate::store::Settings;
use crate::table::{Choices, Seat, Table};
use crate::terminal;

/// Start a new game
#[derive(clap::Args, Default)]
pub(super) struct Args {
    /// The game [default: tictactoe]
    game: Option<Kind>,
    /// Play in the terminal instead of a window
    #[arg(long)]
    terminal: bool,
    /// Who starts: human, or a level from random, easy, medium, hard and expert
    #[arg(long, value_name = "WHO")]
    first: Option<Seat>,
    /// Who plays the other side
    #[arg(long, value_name = "WHO")]
    second: Option<Seat>,
    /// Start from this position
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    moves: Option<String>,
    /// A puzzle's difficulty, or the computer's level
    #[arg(long, ignore_case = true)]
    level: Option<Level>,
    /// Make the computer's choices and the deal repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play no sound
    #[arg(long)]
    mute: bool,
}

pub(super) fn run_without_command() -> Result<(), Failure> {
    run(Args::default())
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let table = args.table(&Settings::default())?;
    Ok(terminal::play(table)?)
}

impl Args {
    fn table(&self, settings: &Settings) -> Result<Table, Failure> {
        let mut choices = self.choices(settings.choices_for(self.game.unwrap_or_default()));
        let seed = seed_or_any(self.seed);
        let Some(moves) = &self.moves else {
            return Ok(Table::new(choices, seed));
        };
        let line = choices
            .game
            .read_position(moves)
            .map_err(|cause| cause.at("--moves"))?;
        choices.level = None;
        Ok(Table::from_line(choices, line, seed))
    }

    /// The flags on top of the last choices. A seat that is not named faces the one that is.
    fn choices(&self, last: Choices) -> Choices {
        if last.game.is_puzzle() {
            return Choices {
                seats: [self.first.unwrap_or(Seat::Human), last.seats[1]],
                level: self.level.or(last.level),
                ..last
            };
        }
        let level = self.level.or(last.computer()).unwrap_or(Level::Medium);
        let facing = |seat| match seat {
            Seat::Human => Seat::Computer(level),
            _ => Seat::Human,
        };
        let seats = match (self.first, self.second) {
            (Some(first), Some(second)) => [first, second],
            (Some(first), None) => [first, facing(first)],
            (None, Some(second)) => [facing(second), second],
            (None, None) if self.level.is_none() => last.seats,
            (None, None) if last.seats[0] == Seat::Human => [Seat::Human, Seat::Computer(level)],
            (None, None) => [Seat::Computer(level), Seat::Human],
        };
        Choices { seats, ..last }
    }
}
