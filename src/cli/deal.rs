//! `noughts deal`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;
use indicatif::ProgressBar;
use rand::SeedableRng;

use super::mode::ModeFlags;
use super::{Failure, level, progress, seed_or_any};
use crate::games::{Kind, Position};
use crate::printing::{self, MOST_PUZZLES, Printout};
use crate::rules::{CancelToken, GameRng, Level, message};

/// Print new puzzles, one a line
#[derive(clap::Args)]
pub(super) struct Args {
    /// The puzzle
    game: Kind,
    /// Its difficulty. Only Sudoku has master
    #[arg(long, ignore_case = true, default_value = "easy", value_parser = level::parser())]
    level: Level,
    /// How many to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    mode: ModeFlags,
    /// Print each puzzle's short code instead
    #[arg(long)]
    code: bool,
    /// Also write them to a PDF to print, with the solutions on later pages. Only for Sudoku
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    /// Make the deal repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let game = args.game;
    if !game.offers().deals {
        return Err(Failure::Usage(message!("cli-not-dealt", game)));
    }
    level::check(game, Some(args.level))?;
    let mode = args.mode.checked(game)?;
    let mut sheet = args
        .sheet
        .clone()
        .map(|path| Sheet::open(args, path))
        .transpose()?;
    let mut rng = GameRng::seed_from_u64(seed_or_any(args.seed));
    // On a terminal the puzzles themselves show the progress.
    let bar = match io::stdout().is_terminal() {
        true => ProgressBar::hidden(),
        false => progress::counted(args.count),
    };
    for _ in 0..args.count {
        let position = laid_out(args, mode, &mut rng)?;
        let line = match args.code {
            true => position.puzzle().and_then(|puzzle| puzzle.code()),
            false => position.write_setup(),
        };
        let line = line.ok_or_else(nothing_to_deal)?;
        writeln!(io::stdout(), "{line}")?;
        if let Some(sheet) = &mut sheet {
            sheet
                .puzzles
                .push(Printout::of(&position).ok_or_else(nothing_to_deal)?);
        }
        bar.inc(1);
    }
    sheet.map_or(Ok(()), |sheet| sheet.write(game))
}

fn nothing_to_deal() -> Failure {
    Failure::Usage(message!("cli-nothing-to-deal"))
}

/// The PDF of `--sheet`. A file of that name is replaced only when the new one is whole.
struct Sheet {
    path: PathBuf,
    file: AtomicWriteFile,
    puzzles: Vec<Printout>,
}

impl Sheet {
    fn open(args: &Args, path: PathBuf) -> Result<Self, Failure> {
        if !args.game.offers().sheets {
            return Err(Failure::Usage(message!(
                "cli-not-printed",
                game = args.game
            )));
        }
        if !(1..=MOST_PUZZLES).contains(&args.count) {
            return Err(Failure::Usage(message!(
                "cli-sheet-count",
                most = MOST_PUZZLES
            )));
        }
        match AtomicWriteFile::open(&path) {
            Ok(file) => Ok(Self {
                path,
                file,
                puzzles: Vec::new(),
            }),
            Err(cause) => Err(Failure::Unwritable { path, cause }),
        }
    }

    fn write(self, game: Kind) -> Result<(), Failure> {
        let Self {
            path,
            mut file,
            puzzles,
        } = self;
        let written = file.write_all(&printing::pdf(game, &puzzles));
        (written.and_then(|()| file.commit())).map_err(|cause| Failure::Unwritable { path, cause })
    }
}

/// A new puzzle. One that waits for its first move is laid out around the solver's, and begun.
fn laid_out(args: &Args, mode: Option<&str>, rng: &mut GameRng) -> Result<Position, Failure> {
    let cancel = CancelToken::default();
    let position = args.game.deal(args.level, mode, rng, &cancel)?;
    let first = position.choose(args.level, rng, &cancel)?;
    match position
        .puzzle()
        .is_some_and(|it| it.waits_for(first.as_str()))
    {
        true => Ok(position.settle_and_play(first.as_str(), rng, &cancel)?),
        false => Ok(position),
    }
}
