//! The file that holds the player's progress, and what a game adds to it.
//!
//! A change is applied to the file as it is now, under a claim, so two copies lose nothing.

use serde::{Deserialize, Serialize};

use super::files::Files;
use super::storage::Survives;
use super::{Store, locked};
use crate::coach::Review;
use crate::learn::{Ladder, Opponent, Progress, RatingChange, today};
use crate::search::Verdict;
use crate::table::{Difficulty, Table};

const VERSION: u32 = 1;

/// The first of these that is readable or absent is the one in use. The others stay as they are.
const NAMES: [&str; 3] = [
    "learning/progress.json",
    "learning/progress-2.json",
    "learning/progress-3.json",
];

#[derive(Serialize, Deserialize)]
struct Versioned {
    version: u32,
    #[serde(flatten)]
    progress: Progress,
}

/// Changes that the disk has refused. They hold for this run, and are tried again with the next.
#[derive(Default)]
pub(super) struct Unsaved(Vec<Change>);

type Change = Box<dyn Fn(&mut Progress) + Send>;

impl Unsaved {
    /// The file in use, if any can be, and the progress.
    fn read(&self, files: &Files) -> (Option<&'static str>, Progress) {
        let (name, found) = files.first_usable::<Versioned>(&NAMES, VERSION);
        let mut progress = found.map(|it| it.progress).unwrap_or_default();
        self.0.iter().for_each(|change| change(&mut progress));
        (name, progress)
    }

    pub(super) fn flush(&mut self, files: &Files) {
        if self.0.is_empty() {
            return;
        }
        let _claim = files.wait_for_claim(NAMES[0]);
        let ((name, progress), version) = (self.read(files), VERSION);
        let text = serde_json::to_string(&Versioned { version, progress });
        let text = text.expect("progress is plain data") + "\n";
        if name.is_some_and(|name| files.write(name, text.as_bytes(), Survives::PowerCut)) {
            self.0.clear();
        }
    }
}

/// The same for a game and its forks.
fn origin(game: &Table) -> String {
    let record = game.record();
    record.fork_of.unwrap_or(record.id).to_string()
}

impl Store {
    /// Reads the progress afresh.
    pub(crate) fn progress(&self) -> Progress {
        locked(&self.0.progress).read(&self.0.files).1
    }

    pub(crate) fn change_progress(&self, change: impl Fn(&mut Progress) + Send + 'static) {
        let mut unsaved = locked(&self.0.progress);
        unsaved.0.push(Box::new(change));
        unsaved.flush(&self.0.files);
    }

    /// Counts a game that has just ended towards the rating, if it is one that is rated.
    pub(crate) fn rate(&self, game: &Table) -> Option<RatingChange> {
        let (record, rules, id) = (game.record(), game.ruleset(), origin(game));
        let is_unaided = !record.helped && !record.practice;
        let side = record.choices.lone_human().filter(|_| is_unaided)?;
        let (ladder, result) = (Ladder::of(game.kind())?, Verdict::of(game.outcome()?, side));
        let opponent = match record.choices.computer()? {
            Difficulty::Adaptive => Opponent::Adaptive(record.strength?),
            Difficulty::Fixed(level) => Opponent::Fixed(level),
        };
        let mut own = self.progress().at(rules);
        let before = own.rating_or_first(&ladder).points();
        own.rate_game(&id, &ladder, opponent, result);
        let after = own.rating_or_first(&ladder).points();
        self.change_progress(move |it| it.at_mut(rules).rate_game(&id, &ladder, opponent, result));
        Some(RatingChange { before, after })
    }

    /// Adds the player's mistakes in a finished game to their drills.
    pub(crate) fn learn_from(&self, game: &Table, review: &Review) {
        if let Some(side) = game.choices().lone_human()
            && game.outcome().is_some()
        {
            let (rules, id, today) = (game.ruleset(), origin(game), today::date_now());
            let (line, review) = (game.line().clone(), review.clone());
            self.change_progress(move |progress| {
                (progress.at_mut(rules)).learn_from(&id, (&line, side), &review, today);
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Kind;
    use crate::learn::{Lesson, Rating};
    use crate::store::tests::Shared;
    use crate::store::{Folders, Storage};

    fn finish(store: &Store, place: usize) {
        store.change_progress(move |it| it.finish(&Lesson::all()[place]));
    }

    fn finished(store: &Store) -> usize {
        let progress = store.progress();
        Kind::all()
            .map(|game| progress.finished_lessons(game))
            .sum()
    }

    #[test]
    fn two_copies_at_once_lose_nothing() {
        let home = tempfile::tempdir().unwrap();
        let open = || Store::in_folders(Folders::within(home.path()));
        std::thread::scope(|scope| {
            for first in [0, 6] {
                scope.spawn(move || (first..first + 6).for_each(|place| finish(&open(), place)));
            }
        });
        assert_eq!(finished(&open()), 12);
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_and_kept_and_progress_goes_on_beside_it() {
        for bytes in [&b"{\"version\":1,\"lessons\":[\"ti"[..], b"{\"version\":2}"] {
            let storage = Shared::new();
            storage.write(NAMES[0], bytes, Survives::Kill).unwrap();
            let store = storage.store();
            finish(&store, 0);
            assert!(store.take_warnings()[0].to_string().starts_with(NAMES[0]));
            assert_eq!(storage.read(NAMES[0]).unwrap().unwrap(), bytes);
            assert_eq!(finished(&storage.store()), 1);
        }
    }

    #[test]
    fn progress_that_a_full_disk_refused_holds_and_is_saved_once_there_is_room() {
        let storage = Shared::new();
        let store = storage.store();
        storage.allow(0);
        finish(&store, 0);
        assert_eq!((finished(&store), finished(&storage.store())), (1, 0));
        assert_eq!(store.take_warnings().len(), 1);
        storage.allow(1);
        store.flush();
        assert_eq!(finished(&storage.store()), 1);
    }

    #[test]
    fn the_sample_file_is_written_back_whole_with_what_this_version_does_not_know() {
        let sample = include_bytes!("../../tests/samples/progress.json");
        let storage = Shared::new();
        storage.write(NAMES[0], sample, Survives::Kill).unwrap();
        storage.store().change_progress(|_| {});
        let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
        assert_eq!(
            json(&storage.read(NAMES[0]).unwrap().unwrap()),
            json(sample)
        );
        let own = storage.store().progress().at(Kind::default().into());
        assert_eq!(own.rating.map(Rating::points), Some(1420));
    }
}
