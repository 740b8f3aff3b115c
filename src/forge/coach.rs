//! Measures the coach: how often it finds an idea, and what accuracy it gives each level.

use std::collections::BTreeMap;

use rand::SeedableRng;

use super::Made;
use crate::coach::{Mark, Point, Review, point_of_best};
use crate::games::{Kind, Line};
use crate::rules::notation::spaced;
use crate::rules::{CancelToken, GameRng, Idea, Level, Side};
use crate::search::Unsolved;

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
    Accuracy(Args),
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

impl Measure {
    pub(super) fn run(&self) -> Made {
        Ok(match self {
            Self::Mistakes(args) => args.mistakes(),
            Self::Hints { args, every } => args.hints(usize::from(*every)),
            Self::Accuracy(args) => args.accuracy(),
        }?)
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

    fn accuracy(&self) -> Result<(), Unsolved> {
        for level in Level::ALL {
            let mut shares = Vec::new();
            for round in 0..self.games {
                let (line, side) = self.play(level, round)?;
                let review = self.review(&line)?;
                shares.extend(review.accuracy(side).map(f64::from));
                self.tell(&line, line.steps().len(), shares.last().map(f64::to_string));
            }
            let mean = shares.iter().sum::<f64>() / shares.len() as f64;
            println!("{:<7} {mean:.1}%", level.id());
        }
        Ok(())
    }

    fn tell(&self, line: &Line, plies: usize, text: Option<String>) {
        if self.verbose {
            let moves = spaced(line.steps()[..plies].iter().map(|step| &step.mv));
            println!("{moves}\n    {}", text.unwrap_or_default());
        }
    }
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
