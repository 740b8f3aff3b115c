//! Writes `assets/lessons/found.jsonl`: for each topic, positions that show it plainly.

use std::fs;

use super::{drills, duel_lessons, sudoku_lessons};
use crate::forge::Made;
use crate::games::Kind;
use crate::learn::{Lesson, LessonStep};
use crate::rules::Topic;

const FILE: &str = "assets/lessons/found.jsonl";

/// The positions of one lesson: a worked example, and then two to find.
pub(super) const STEPS: usize = 3;

/// Replaces one game's lessons. A topic that is rare is looked for in at most `rounds` games.
pub(in crate::forge) fn make(game: Kind, rounds: u64) -> Made {
    let found = match game.offers().opponents {
        true => {
            let (_, drills) = drills::load()?.remove(&game).unwrap_or_default();
            let topics = game.topics().iter().filter(|it| !is_written(game, it));
            duel_lessons::find(game, topics, &drills, rounds)?
        }
        false => sudoku_lessons::find(game, rounds)?,
    };
    let text = fs::read_to_string(FILE)?;
    let steps = text.lines().map(serde_json::from_str::<LessonStep>);
    let mut steps = steps.collect::<Result<Vec<_>, _>>()?;
    steps.retain(|step| step.game != game);
    for (topic, exercises) in found {
        println!("{game}: {} positions on {}", exercises.len(), topic.name());
        steps.extend(exercises.into_iter().map(|exercise| LessonStep {
            game,
            topic: topic.clone(),
            says: None,
            marked: Vec::new(),
            exercise,
        }));
    }
    steps.sort_by_key(|step| step.game);
    let lines = steps.iter().map(serde_json::to_string);
    let lines = lines.collect::<Result<Vec<_>, _>>()?;
    Ok(fs::write(FILE, lines.join("\n") + "\n")?)
}

fn is_written(game: Kind, topic: &Topic) -> bool {
    Lesson::on(game, topic).is_some_and(|lesson| lesson.steps[0].says.is_some())
}
