//! `noughts learn`

use std::io::{self, BufWriter, Write};

use super::failure::complain;
use super::{Failure, FrontEnd};
use crate::games::Kind;
use crate::learn::Lesson;
use crate::rules::message;
use crate::session::Plan;
use crate::store::Store;

/// Take a lesson: a few positions on one idea, played on the board
#[derive(clap::Args)]
pub(super) struct Args {
    /// A lesson such as connect4-fork, an idea, or a game [default: list the lessons]
    lesson: Option<String>,
    /// Use the terminal instead of a window
    #[arg(long)]
    terminal: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let lesson = args.lesson.as_deref().map(Lesson::named).transpose();
    let lesson = lesson.map_err(|cause| Failure::Usage(cause.into()))?;
    FrontEnd::open(args.terminal).train(lesson.map(Plan::Lesson), Store::open())
}

/// A line for each lesson, which starts with its name.
pub(super) fn list(store: &Store) -> io::Result<()> {
    let progress = store.progress();
    store.take_warnings().into_iter().for_each(complain);
    let width = Lesson::all().iter().map(|it| it.id().len()).max();
    let (width, mut out) = (width.unwrap_or(0), BufWriter::new(io::stdout()));
    for lesson in Kind::all().flat_map(Lesson::course) {
        let (game, title) = (lesson.game, lesson.topic.title());
        let is_done = progress.has_finished(lesson);
        let words = message!("cli-lesson", game, title, is_done);
        writeln!(out, "{:width$}  {words}", lesson.id())?;
    }
    out.flush()
}
