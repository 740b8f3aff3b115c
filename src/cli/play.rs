//! `noughts play`, and `noughts` alone.

use super::failure::complain;
use super::mode::ModeFlags;
use super::{Failure, FrontEnd, VariantFlags, level, seed_or_any};
use crate::games::Kind;
use crate::rules::{Level, message};
use crate::session::{game_to_reopen, game_to_resume};
use crate::store::Store;
use crate::table::{Choices, Difficulty, Record, Seat, Table};

/// Start a new game, or go on with an unfinished one
#[derive(clap::Args)]
pub(super) struct Args {
    /// The game [default: tictactoe]
    game: Option<Kind>,
    /// Go on with the latest unfinished game, of GAME if that is given
    #[arg(long, conflicts_with_all = ["first", "second", "moves", "level", "mode", "classic", "seed", "variant"])]
    resume: bool,
    /// Play in the terminal instead of a window
    #[arg(long)]
    terminal: bool,
    /// Who starts: human, or a level from random, easy, medium, hard, expert and adaptive
    #[arg(long, value_name = "WHO")]
    first: Option<Seat>,
    /// Who plays the other side
    #[arg(long, value_name = "WHO")]
    second: Option<Seat>,
    /// Start from this position
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true, conflicts_with_all = ["mode", "classic"])]
    moves: Option<String>,
    /// A puzzle's difficulty, or the computer's level. Only Sudoku has master
    #[arg(long, ignore_case = true, value_parser = level::difficulty_parser())]
    level: Option<Difficulty>,
    #[command(flatten)]
    mode: ModeFlags,
    /// Make the computer's choices and the deal repeatable
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Play no sound
    #[arg(long)]
    mute: bool,
    #[command(flatten)]
    variant: VariantFlags,
}

pub(super) fn run_without_command() -> Result<(), Failure> {
    let store = Store::open();
    FrontEnd::open(false).play(game_to_reopen(&store), store, false)
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let store = Store::open();
    let table = if !args.resume {
        args.new_table(args.game.unwrap_or_default(), &store)?
    } else if let Some(table) = game_to_resume(&store, args.game) {
        table
    } else {
        let is_meant = |game| args.game.is_none_or(|meant| meant == game);
        let has_earlier = (store.unfinished().iter()).any(|it| is_meant(it.record.choices.game));
        store.take_warnings().into_iter().for_each(complain);
        complain(message!("cli-nothing-to-resume", has_earlier));
        args.new_table(args.game.unwrap_or(store.settings().last_game()), &store)?
    };
    FrontEnd::open(args.terminal).play(table, store, args.mute)
}

impl Args {
    /// A new game. Its choices are remembered.
    fn new_table(&self, game: Kind, store: &Store) -> Result<Table, Failure> {
        let seats = [self.first, self.second].map(|seat| seat?.difficulty());
        for difficulty in seats.into_iter().chain([self.level]) {
            level::check_difficulty(game, difficulty)?;
        }
        let rules = self.variant.checked(game)?;
        let mut choices = self.choices(store.settings().choices_for(game));
        choices.variant = rules.variant();
        if let Some(mode) = self.mode.checked(game)? {
            choices.mode = (mode != game.modes()[0].id).then(|| mode.into());
        }
        let seed = seed_or_any(self.seed);
        let table = match &self.moves {
            None => Table::new(choices.clone(), seed),
            Some(moves) => {
                let flag = message!("cli-flag", name = "moves");
                let line = rules.read_position(moves).map_err(|it| it.at(flag))?;
                let brought = Choices {
                    level: None,
                    mode: None,
                    ..choices.clone()
                };
                Table::brought(Record::new(brought, &line, seed), line)
            }
        };
        if choices.seats.contains(&Seat::Human) {
            store.change_settings(|settings| settings.remember(choices));
        }
        Ok(table)
    }

    /// The flags on top of the last choices. A seat that is not named faces the one that is.
    fn choices(&self, last: Choices) -> Choices {
        if !last.game.offers().opponents {
            return Choices {
                seats: [self.first.unwrap_or(Seat::Human), last.seats[1]],
                level: self.level.and_then(Difficulty::level).or(last.level),
                ..last
            };
        }
        let computer = Seat::from(
            self.level
                .or(last.computer())
                .unwrap_or(Level::Medium.into()),
        );
        let facing = |seat| match seat {
            Seat::Human => computer,
            _ => Seat::Human,
        };
        let seats = match (self.first, self.second) {
            (Some(first), Some(second)) => [first, second],
            (Some(first), None) => [first, facing(first)],
            (None, Some(second)) => [facing(second), second],
            (None, None) if self.level.is_none() => last.seats,
            (None, None) if last.seats[0] == Seat::Human => [Seat::Human, computer],
            (None, None) => [computer, Seat::Human],
        };
        Choices { seats, ..last }
    }
}
