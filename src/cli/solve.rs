//! `noughts solve`

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::{io, thread};

use super::failure::complain;
use super::positions::{Answers, Queries, Query};
use super::{Failure, VariantFlags, progress};
use crate::games::{Kind, Ruleset};
use crate::rules::CancelToken;
use crate::search::{SolveOptions, Unsolved};

/// Print the exact result of each position
#[derive(clap::Args)]
pub(super) struct Args {
    /// The game
    game: Kind,
    /// Positions, one a line [default: standard input]
    file: Option<PathBuf>,
    /// Threads, shared among the positions that are waiting
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Search even where the opening book has the answer
    #[arg(long)]
    no_book: bool,
    /// At the end, print the number of nodes searched on standard error
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    variant: VariantFlags,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let game = args.variant.checked(args.game)?;
    let mut queries = Queries::open(game, args.file.as_deref())?;
    let cancel = CancelToken::default();
    let mut answers = Answers::new(progress::searching(&cancel));
    if args.game.offers().deals {
        answers.gather();
    }
    loop {
        let batch = queries.next_batch()?;
        if batch.is_empty() {
            break;
        }
        solve_batch(args, game, &batch, &cancel, &mut answers)?;
        answers.flush()?;
    }
    let done = answers.finish();
    if args.stats {
        complain(format_args!("{} nodes", cancel.nodes()));
    }
    done
}

/// Many positions get a thread each; a single one gets them all. Answers are printed in order.
fn solve_batch(
    args: &Args,
    game: Ruleset,
    batch: &[Query],
    cancel: &CancelToken,
    answers: &mut Answers,
) -> io::Result<()> {
    let at_once = batch.len().min(args.threads.into());
    let options = SolveOptions {
        threads: usize::from(args.threads) / at_once,
        at_once,
        use_book: !args.no_book,
    };
    let solve = |query: &Query| -> Result<String, Unsolved> {
        game.solve(query.text.as_ref().map_err(Clone::clone)?, options, cancel)
    };
    if at_once == 1 {
        return batch
            .iter()
            .try_for_each(|query| answers.print(query, solve(query)));
    }

    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, solved) = channel();
        for _ in 0..at_once {
            let (sender, next) = (sender.clone(), &next);
            scope.spawn(move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                let mut work = indices.map_while(|index| Some((index, batch.get(index)?)));
                work.try_for_each(|(index, query)| sender.send((index, solve(query))).ok())
            });
        }
        drop(sender);
        let (mut early, mut printed) = (BTreeMap::new(), 0);
        for (index, answer) in solved {
            early.insert(index, answer);
            while let Some(answer) = early.remove(&printed) {
                answers
                    .print(&batch[printed], answer)
                    .inspect_err(|_| cancel.stop())?;
                printed += 1;
            }
        }
        Ok(())
    })
}
