//! What the player has learnt and done, as plain data.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::mistake::Mistake;
use super::{Drill, Exercise, Ladder, Lesson, Opponent, Rating};
use crate::coach::{Mark, Review};
use crate::games::{Kind, Line, Ruleset};
use crate::rules::{Side, Topic};
use crate::search::Verdict;

/// The most that is kept, for each game, of rated games, reviewed ones and drills that were seen.
const REMEMBERED: usize = 1000;
const MOST_MISTAKES: usize = 100;
const MISTAKES_OF_A_GAME: usize = 3;
const FIRST_DRILL_RATING: f64 = 1000.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The ids of those that were finished.
    lessons: BTreeSet<String>,
    /// The days on which the daily drill was solved, and the daily puzzle.
    pub(crate) daily_drills: BTreeSet<Date>,
    pub(crate) daily_puzzles: BTreeSet<Date>,
    /// By the game's id and its variant, as in `tictactoe board 4x4`.
    games: BTreeMap<String, GameProgress>,
    /// What a later version has added.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// The player's progress at one game in one variant.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameProgress {
    pub(crate) rating: Option<Rating>,
    /// The id of each rated game and the rating after it, the latest last.
    rated: Vec<(String, i32)>,
    pub(crate) drill_rating: Option<Rating>,
    /// The numbers of built-in drills, the latest last.
    pub(crate) seen: Vec<u16>,
    reviewed: Vec<String>,
    mistakes: Vec<Mistake>,
    /// How often each topic was missed, in games and in drills.
    missed: BTreeMap<String, u32>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

fn key(game: Ruleset) -> String {
    let key = format!("{} {}", game.info().id, game.variant());
    key.trim_end().into()
}

fn ruleset(key: &str) -> Option<Ruleset> {
    let (id, variant) = key.split_once(' ').unwrap_or((key, ""));
    Ruleset::new(id.parse().ok()?, variant.parse().ok()?).ok()
}

/// Adds an item to a list that forgets its oldest.
fn remember<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(most));
}

impl Progress {
    pub(crate) fn at(&self, game: Ruleset) -> GameProgress {
        self.games.get(&key(game)).cloned().unwrap_or_default()
    }

    pub(crate) fn at_mut(&mut self, game: Ruleset) -> &mut GameProgress {
        self.games.entry(key(game)).or_default()
    }

    /// The games at which there is any, in the order of the menu.
    pub(crate) fn games(&self) -> BTreeMap<Ruleset, &GameProgress> {
        let games = self.games.iter();
        let known = games.filter_map(|(key, progress)| Some((ruleset(key)?, progress)));
        known.collect()
    }

    pub(crate) fn has_finished(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.id())
    }

    pub(crate) fn finish(&mut self, lesson: &Lesson) {
        self.lessons.insert(lesson.id());
    }

    /// How many lessons of a game's course were finished.
    pub(crate) fn finished_lessons(&self, game: Kind) -> usize {
        let course = Lesson::course(game);
        course.filter(|lesson| self.has_finished(lesson)).count()
    }

    /// The player's own mistakes that are due, in any variant of a game.
    pub(crate) fn due(&self, game: Kind, today: Date) -> Vec<(Ruleset, &Mistake)> {
        let variants = self.games().into_iter().filter(|it| it.0.kind() == game);
        let mut due: Vec<_> = variants
            .flat_map(|(game, own)| own.mistakes.iter().map(move |mistake| (game, mistake)))
            .filter(|(game, it)| it.due <= today && it.exercise.opening(*game).is_ok())
            .collect();
        due.sort_by_key(|(_, mistake)| mistake.due);
        due
    }

    /// The days in a row with the daily drill or puzzle solved. Today cannot break it yet.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let is_done =
            |day: &Date| self.daily_drills.contains(day) || self.daily_puzzles.contains(day);
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days = days.skip(usize::from(!is_done(&today)));
        days.take_while(is_done).count()
    }
}

impl GameProgress {
    pub(crate) fn rating_or_first(&self, ladder: &Ladder) -> Rating {
        self.rating.unwrap_or(Rating::of_new_player(ladder))
    }

    pub(crate) fn drill_rating_or_first(&self) -> Rating {
        self.drill_rating.unwrap_or(Rating::new(FIRST_DRILL_RATING))
    }

    /// The rating after each of the latest rated games.
    pub(crate) fn ratings(&self) -> Vec<i32> {
        self.rated.iter().map(|&(_, rating)| rating).collect()
    }

    /// Counts a game against the computer, unless one with this id has counted.
    pub(crate) fn rate_game(
        &mut self,
        id: &str,
        ladder: &Ladder,
        opponent: Opponent,
        result: Verdict,
    ) {
        if self.rated.iter().all(|(rated, _)| rated != id) {
            let after = (self.rating_or_first(ladder)).after_game(ladder, opponent, result);
            self.rating = Some(after);
            remember(&mut self.rated, (id.into(), after.points()), REMEMBERED);
        }
    }

    /// Notes that the built-in drill with this number has been set.
    pub(crate) fn see(&mut self, number: u16) {
        self.seen.retain(|seen| *seen != number);
        remember(&mut self.seen, number, REMEMBERED);
    }

    /// Counts the first try at a drill.
    pub(crate) fn rate_drill(&mut self, drill: &Drill, is_solved: bool) {
        let result = [Verdict::Loss, Verdict::Win][usize::from(is_solved)];
        let rating = self.drill_rating_or_first();
        self.drill_rating = Some(rating.after(drill.rating.into(), result));
        if let Some(tag) = drill.tags.first().filter(|_| !is_solved) {
            self.miss(&tag.topic);
        }
    }

    fn miss(&mut self, topic: &Topic) {
        let count = self.missed.entry(topic.name().into()).or_default();
        *count = count.saturating_add(1);
    }

    /// As many of [`Self::missed`] as a player is shown.
    pub(crate) fn most_missed(&self, game: Ruleset) -> Vec<(&'static Topic, u32)> {
        self.missed(game).into_iter().take(3).collect()
    }

    /// The topics that were missed and how often, the most first.
    pub(crate) fn missed(&self, game: Ruleset) -> Vec<(&'static Topic, u32)> {
        let counted = |topic: &'static Topic| Some((topic, *self.missed.get(topic.name())?));
        let mut missed: Vec<_> = game.topics().iter().filter_map(counted).collect();
        missed.sort_by_key(|&(_, count)| Reverse(count));
        missed
    }

    /// Takes a side's mistakes from the whole review of a game, unless it has before.
    pub(crate) fn learn_from(
        &mut self,
        id: &str,
        (game, side): (&Line, Side),
        review: &Review,
        today: Date,
    ) {
        if self.reviewed.iter().any(|reviewed| reviewed == id) {
            return;
        }
        remember(&mut self.reviewed, id.into(), REMEMBERED);
        let moves = review.moves.iter().filter(|mv| mv.side == side);
        let mut bad = Vec::from_iter(moves.filter(|mv| mv.mark >= Mark::Mistake));
        // Those that could be seen come first, and the later before the earlier.
        bad.sort_by_key(|mv| Reverse((mv.is_visible(), mv.ply)));
        let mistakes = bad.iter().filter_map(|mv| Mistake::new(game, mv, today));
        for (rank, mistake) in mistakes.enumerate() {
            mistake.topic.iter().for_each(|topic| self.miss(topic));
            if rank < MISTAKES_OF_A_GAME {
                self.mistakes.retain(|it| !it.is_about(&mistake.exercise));
                remember(&mut self.mistakes, mistake, MOST_MISTAKES);
            }
        }
    }

    /// Counts the first try at a mistake that was due.
    pub(crate) fn repeat(&mut self, exercise: &Exercise, is_solved: bool, today: Date) {
        self.mistakes.retain_mut(|it| {
            !it.is_about(exercise) || it.due > today || it.reschedule(is_solved, today)
        });
    }
}
