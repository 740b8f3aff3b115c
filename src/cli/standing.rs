//! `noughts progress`

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Failure, with_store};
use crate::games::{Kind, Ruleset};
use crate::learn::{Lesson, Progress, Rating, today};
use crate::rules::{Message, message};

/// Show your ratings, your lessons, and the ideas that you miss most
#[derive(clap::Args)]
pub(super) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    with_store(|store| {
        let progress = store.progress();
        let text = match args.json {
            true => to_json(&progress).to_string(),
            false => to_text(&progress),
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    })
}

/// The games and variants at which the player has done anything.
fn games(progress: &Progress) -> Vec<Ruleset> {
    let studied = Kind::all().filter(|&game| progress.finished_lessons(game) > 0);
    let mut games: Vec<_> = (progress.games().into_keys())
        .chain(studied.map(Into::into))
        .collect();
    games.sort_unstable();
    games.dedup();
    games
}

fn due(progress: &Progress, game: Ruleset) -> usize {
    let due = progress.due(game.kind(), today::date_now());
    due.iter().filter(|(variant, _)| *variant == game).count()
}

fn to_text(progress: &Progress) -> String {
    let mut lines = Vec::new();
    for game in games(progress) {
        let (own, kind) = (progress.at(game), game.kind());
        let (done, count) = (
            progress.finished_lessons(kind),
            Lesson::course(kind).count(),
        );
        let rated = |it: Rating| {
            message!(
                "cli-progress-rating",
                rating = it.points(),
                games = own.ratings().len()
            )
        };
        let missed = own.most_missed(game).into_iter();
        let missed = missed.map(|(topic, count)| {
            let (title, game, idea) = (topic.title(), kind.info().id, topic.name());
            message!("cli-progress-missed", title, count, game, idea)
        });
        let due = Some(due(progress, game)).filter(|count| *count > 0);
        let facts: [Option<Message>; 4] = [
            own.rating.map(rated),
            (own.drill_rating).map(|it| message!("learn-drill-rating", rating = it.points())),
            (game.variant().is_usual()).then(|| message!("learn-lessons-done", done, count)),
            due.map(|count| message!("learn-mistakes-due", count)),
        ];
        lines.push(game.to_string());
        lines.extend(
            facts
                .into_iter()
                .flatten()
                .chain(missed)
                .map(|it| format!("  {it}")),
        );
    }
    lines.push(
        match (lines.is_empty(), progress.streak(today::date_now())) {
            (true, 0) => message!("cli-progress-none").into(),
            (_, days) => message!("learn-streak", days).into(),
        },
    );
    lines.join("\n")
}

fn to_json(progress: &Progress) -> Value {
    let of_game = |game: Ruleset| {
        let own = progress.at(game);
        let missed = own.missed(game).into_iter();
        let missed = missed.map(|(topic, count)| json!({ "name": topic.name(), "count": count }));
        let mut fields = json!({
            "game": game.kind(),
            "rating": own.rating.map(Rating::points),
            "ratings": own.ratings(),
            "drill_rating": own.drill_rating.map(Rating::points),
            "mistakes_due": due(progress, game),
            "missed": Value::from_iter(missed),
        });
        if !game.variant().is_usual() {
            fields["variant"] = json!(game.variant());
        }
        fields
    };
    let finished = Lesson::all().iter().filter(|it| progress.has_finished(it));
    json!({
        "games": Value::from_iter(games(progress).into_iter().map(of_game)),
        "lessons": Value::from_iter(finished.map(Lesson::id)),
        "streak": progress.streak(today::date_now()),
    })
}
