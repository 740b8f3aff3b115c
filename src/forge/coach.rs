//! Measures the coach: how often it finds an idea, what accuracy it gives each level, and its speed.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use rand::SeedableRng;

use super::Made;
use crate::coach::{Mark, Point, Review, accuracy, point_of_best};
use crate::games::{Kind, Line};
use crate::rules::notation::spaced;
use crate::rules::{CancelToken, GameRng, Idea, Level, Side};
use crate::search::{Effort, Unsolved};

#[derive(clap::Subcommand)]
pub(super) enum Measure {
    /// The share of mistakes and blunders that get an idea, in games between Easy and Medium
    Mistakes(Args),
    /// The share of hints that give an idea, in the same games, wherever there is a choice
    Hints {
        #[command(flatten)]
        args: Args,
        /// Ask at one move in so many
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
        every: u8,
    },
    /// The mean accuracy of each level against Medium
    Accuracy {
        #[command(flatten)]
        args: Args,
        /// A level to measure
        #[arg(long, default_values = Level::ALL.map(Level::id), value_parser = level)]
        level: Vec<Level>,
    },
    /// The CPU time that a review takes to give its first verdict. It needs Linux
    Speed(Args),
}

#[derive(clap::Args)]
pub(super) struct Args {
    game: Kind,
    /// How many games to play. The players take turns to start
    #[arg(long, value_name = "N", default_value_t = 20)]
    games: u64,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print every case
    #[arg(long)]
    verbose: bool,
}

fn level(id: &str) -> Result<Level, String> {
    let found = Level::ALL.into_iter().find(|level| level.id() == id);
    found.ok_or_else(|| format!("the levels are {}", Level::ALL.map(Level::id).join(", ")))
}

impl Measure {
    pub(super) fn run(&self) -> Made {
        match self {
            Self::Mistakes(args) => Ok(args.mistakes()?),
            Self::Hints { args, every } => Ok(args.hints(usize::from(*every))?),
            Self::Accuracy { args, level } => Ok(args.accuracy(level)?),
            Self::Speed(args) => args.speed(),
        }
    }
}

impl Args {
    /// A game of a level against Medium, and the side that the level played.
    fn play(&self, level: Level, round: u64) -> Result<(Line, Side), Unsolved> {
        let side = Side::BOTH[round as usize % 2];
        let mut rng = GameRng::seed_from_u64(self.seed << 32 | round);
        let mut line = Line::from_start(self.game);
        while let Some(mover) = line.last().status().to_move() {
            let level = if mover == side { level } else { Level::Medium };
            let mv = (line.last()).choose(level, &mut rng, &CancelToken::default())?;
            line.push(mv.as_str())?;
        }
        Ok((line, side))
    }

    fn review(&self, line: &Line) -> Result<Review, Unsolved> {
        let (outcome, cancel) = (line.last().status().outcome(), CancelToken::default());
        Review::of(self.game, line, outcome, &cancel, &mut |_| {})
    }

    fn mistakes(&self) -> Result<(), Unsolved> {
        let mut tally = Tally::default();
        for round in 0..self.games {
            let (line, _) = self.play(Level::Easy, round)?;
            let review = self.review(&line)?;
            for mv in review.moves.iter().filter(|mv| mv.mark >= Mark::Mistake) {
                match mv.faults().first() {
                    Some(fault) => tally.add("", Some(fault)),
                    None => tally.add("missed_", mv.missed()),
                }
                self.tell(&line, mv.ply + 1, mv.explanation().map(String::from));
            }
        }
        tally.print();
        Ok(())
    }

    fn hints(&self, every: usize) -> Result<(), Unsolved> {
        let mut tally = Tally::default();
        for round in 0..self.games {
            let (line, _) = self.play(Level::Easy, round)?;
            let positions = line.positions().iter().enumerate();
            for (ply, position) in positions.skip(round as usize % every).step_by(every) {
                if position.legal_moves().len() < 2 {
                    continue;
                }
                let (prefix, commentary) =
                    match point_of_best(self.game, position, &CancelToken::default())? {
                        Some((_, Point::Avoids(commentary))) => ("avoids ", commentary),
                        Some((_, Point::Shows(commentary) | Point::Plain(commentary))) => {
                            ("", commentary)
                        }
                        None => continue,
                    };
                tally.add(prefix, commentary.idea());
                self.tell(&line, ply, Some(commentary.text.into()));
            }
        }
        tally.print();
        Ok(())
    }

    fn accuracy(&self, levels: &[Level]) -> Result<(), Unsolved> {
        for &level in levels {
            let mut shares = Vec::new();
            for round in 0..self.games {
                let (line, side) = self.play(level, round)?;
                let share = accuracy_in(&line, side)?;
                shares.extend(share.map(f64::from));
                self.tell(&line, line.steps().len(), share.map(|it| it.to_string()));
            }
            let (mean, error) = mean_and_error(&shares);
            println!("{:<7} {mean:.1}% ± {error:.1}", level.id());
        }
        Ok(())
    }

    /// Each game is reviewed whole, and then as if it had been given up halfway.
    fn speed(&self) -> Made {
        let mut waits = [Vec::new(), Vec::new()];
        for round in 0..self.games {
            let (mut line, _) = self.play(Level::Easy, round)?;
            for waits in &mut waits {
                waits.extend(self.first_verdict(&line)?);
                line.truncate(line.steps().len() / 2);
            }
        }
        for (name, mut waits) in ["finished", "halfway"].into_iter().zip(waits) {
            waits.sort();
            if let Some((median, longest)) = waits.get(waits.len() / 2).zip(waits.last()) {
                println!("{name:<8} median {median:.1?}, longest {longest:.1?}");
            }
        }
        Ok(())
    }

    fn first_verdict(&self, line: &Line) -> io::Result<Option<Duration>> {
        let (start, cancel, mut end) = (cpu_time()?, CancelToken::default(), None);
        // The rest of the review is not wanted, so it ends as stopped.
        _ = Review::of(self.game, line, None, &cancel, &mut |_| {
            end.get_or_insert_with(cpu_time);
            cancel.stop();
        });
        Ok(end.transpose()?.map(|end| end - start))
    }

    fn tell(&self, line: &Line, plies: usize, text: Option<String>) {
        if self.verbose {
            let moves = spaced(line.steps()[..plies].iter().map(|step| &step.mv));
            println!("{moves}\n    {}", text.unwrap_or_default());
        }
    }
}

/// What a review gives one side, without the time that the other side and the ideas take.
fn accuracy_in(line: &Line, side: Side) -> Result<Option<u8>, Unsolved> {
    let mut moves = Vec::new();
    for (position, step) in line.positions().iter().zip(line.steps()).rev() {
        let is_chosen = step.side == side && position.legal_moves().len() > 1;
        if let Some(duel) = position.duel().filter(|_| is_chosen) {
            let options = duel.appraise(Effort::Review, &CancelToken::default())?;
            let played = options.iter().find(|it| it.mv == step.mv);
            moves.extend(played.map(|it| it.value).map(|value| (value, options)));
        }
    }
    Ok(accuracy(moves.iter().map(|it| (it.0, &it.1[..]))))
}

/// How long this thread has run.
fn cpu_time() -> io::Result<Duration> {
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat")?;
    let nanoseconds = figures.split(' ').next().unwrap_or_default().parse();
    Ok(Duration::from_nanos(nanoseconds.map_err(io::Error::other)?))
}

/// The mean of some samples, and its standard error.
fn mean_and_error(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares = samples.iter().map(|it| (it - mean).powi(2)).sum::<f64>();
    (mean, squares.sqrt() / count)
}

/// The cases, by the idea that is told first.
#[derive(Default)]
struct Tally {
    cases: usize,
    near: usize,
    names: BTreeMap<String, usize>,
}

impl Tally {
    fn add(&mut self, prefix: &str, idea: Option<&Idea>) {
        self.cases += 1;
        if let Some(idea) = idea {
            self.near += usize::from(idea.is_near());
            let name = format!("{prefix}{}", idea.topic.name());
            *self.names.entry(name).or_default() += 1;
        }
    }

    fn print(&self) {
        for (name, count) in &self.names {
            println!("{count:>5} {name}");
        }
        let share = |count: usize| 100.0 * count as f64 / self.cases as f64;
        let (found, near) = (share(self.names.values().sum()), share(self.near));
        println!(
            "{} cases: {found:.0}% with an idea, {near:.0}% with a near one",
            self.cases
        );
    }
}
