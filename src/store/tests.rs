use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use proptest::prelude::*;
use tempfile::TempDir;

use super::saved::{Folder, Saved};
use super::storage::{Memory, Survives};
use super::*;
use crate::games::tests::{random_line, seeded};
use crate::rules::notation::spaced;
use crate::rules::{Level, MoveText, Outcome, Side};
use crate::table::{Choices, Ending, Record, Request, Seat};

const SAMPLES: [&str; 4] = [
    "settings.json",
    "unfinished/00000000000000a1.json",
    "history/00000000000000b2.json",
    "history/00000000000000c3.json",
];

fn sample(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/home");
    fs::read(folder.join(name)).unwrap()
}

/// A storage that stores share. It refuses every change past the number that it is allowed, and
/// notes the folders that are listed and the files that are read.
#[derive(Clone)]
pub(crate) struct Shared(Arc<Memory>, Arc<AtomicUsize>, Arc<Mutex<Vec<String>>>);

impl Shared {
    pub(crate) fn new() -> Self {
        Self(Arc::default(), Arc::new(usize::MAX.into()), Arc::default())
    }

    fn holding(name: &str, bytes: &[u8]) -> Self {
        let storage = Self::new();
        storage.write(name, bytes, Survives::Kill).unwrap();
        storage
    }

    pub(crate) fn store(&self) -> Store {
        Store::on(self.clone())
    }

    pub(crate) fn take_reads(&self) -> Vec<String> {
        std::mem::take(&mut locked(&self.2))
    }

    pub(crate) fn allow(&self, changes: usize) {
        self.1.store(changes, Relaxed);
    }

    fn spend(&self) -> io::Result<()> {
        let left = self.1.load(Relaxed).checked_sub(1);
        self.allow(left.ok_or(io::ErrorKind::StorageFull)?);
        Ok(())
    }
}

impl Storage for Shared {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let found = self.0.read(name)?;
        Ok(found.inspect(|_| locked(&self.2).push(name.into())))
    }

    fn write(&self, name: &str, bytes: &[u8], survives: Survives) -> io::Result<()> {
        self.spend()
            .and_then(|()| self.0.write(name, bytes, survives))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        locked(&self.2).push(folder.into());
        self.0.list(folder)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.spend().and_then(|()| self.0.remove(name))
    }
}

fn on_disk(home: &TempDir) -> Store {
    Store::on(disk::Disk::new(folders::Folders::within(home.path())))
}

fn table(game: &str, seats: [Seat; 2], moves: &str) -> Table {
    let kind: Kind = game.parse().unwrap();
    let choices = Choices {
        seats,
        ..Choices::usual(kind)
    };
    Table::from_line(choices, kind.read_position(moves).unwrap(), 1)
}

fn noughts(moves: &str) -> Table {
    table("tictactoe", [Seat::Human; 2], moves)
}

fn play(store: &Store, table: &mut Table, moves: &str) {
    for mv in moves.split(' ') {
        table.request(Request::Play(MoveText::new(mv))).unwrap();
        store.keep(table);
    }
}

fn all_unfinished(store: &Store) -> Vec<String> {
    let games = store.unfinished().into_iter();
    games.map(|game| spaced(game.record.moves)).collect()
}

/// The moves of the games that start-up looks at, sorted.
fn unfinished(store: &Store) -> Vec<String> {
    let files = &store.0.files;
    let moves = |id| {
        let bytes = files.read(&Folder::Unfinished.file(id)).unwrap().unwrap();
        spaced(Saved::decode(&bytes, id).unwrap().record.moves)
    };
    let mut games: Vec<_> = Folder::Unfinished
        .ids(files)
        .into_iter()
        .map(moves)
        .collect();
    games.sort();
    games
}

#[test]
fn the_sample_files_are_read_and_written_alike() {
    let storage = Shared::new();
    for name in SAMPLES {
        storage.write(name, &sample(name), Survives::Kill).unwrap();
    }
    let store = storage.store();
    let settings = store.settings();
    assert_eq!(
        (settings.volume, settings.theme),
        (35, ThemeChoice::HighContrast)
    );
    assert_eq!(
        settings.choices_for(settings.last_game()).computer(),
        Some(Level::Hard.into())
    );
    let history = store.history();
    let listed: Vec<_> = history
        .iter()
        .map(|it| format!("{}: {}", it.players(), it.result))
        .collect();
    assert_eq!(
        listed,
        [
            "You against Guest: Black wins by resignation",
            "Hard against You: X wins"
        ]
    );

    let finished = |index: usize| store.finished_game(history[index].id);
    let tables = [store.latest_unfinished(None), finished(1), finished(0)];
    for (table, name) in tables.map(Option::unwrap).iter().zip(&SAMPLES[1..]) {
        let [written, pinned] =
            [Saved::encode(table, table.record().id), sample(name)].map(|bytes| {
                let mut fields: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
                fields["saved"].take();
                fields
            });
        assert_eq!(written, pinned);
    }
    assert_eq!(store.take_warnings(), [""; 0]);
}

/// Uses every part of a store that holds one bad file, and gives the warnings.
fn play_beside(name: &str, bytes: &[u8]) -> Vec<String> {
    let storage = Shared::holding(name, bytes);
    let store = storage.store();
    assert!(store.latest_unfinished(None).is_none());
    store.change_settings(|settings| settings.volume = 5);
    let mut game = noughts("start");
    play(&store, &mut game, "0 3 1 4 2");
    assert_eq!(store.history().len(), 1);
    assert_eq!(storage.store().settings().volume, 5);
    assert_eq!(storage.read(name).unwrap().unwrap(), bytes);
    store
        .take_warnings()
        .into_iter()
        .map(String::from)
        .collect()
}

#[test]
fn a_file_cut_short_anywhere_is_kept_and_reported_once() {
    for name in SAMPLES {
        let whole = sample(name);
        for length in 0..whole.trim_ascii_end().len() {
            let warnings = play_beside(name, &whole[..length]);
            assert_eq!(warnings.len(), 1, "{name} at {length}");
            assert!(
                warnings[0].starts_with(&format!("{name} is damaged")),
                "{warnings:?}"
            );
        }
    }
}

#[test]
fn a_file_from_a_newer_version_is_kept_and_reported() {
    for name in SAMPLES {
        let warning =
            format!("{name} is from a newer version of Noughts (format 2). It is kept as it is.");
        assert_eq!(
            play_beside(name, br#"{"version": 2, "moves": 7}"#),
            [warning]
        );
    }
}

#[test]
fn a_save_that_was_edited_into_nonsense_is_kept_and_reported() {
    let text = String::from_utf8(sample(SAMPLES[1])).unwrap();
    for (old, new, cause) in [
        ("\"8\"", "\"4\"", "move 3: cell 4 is taken"),
        (
            "\"cursor\":2",
            "\"cursor\":99",
            "the cursor is past the last move",
        ),
        ("tictactoe", "\\u001b[2J", "there is no game"),
        (
            "\"seed\"",
            "\"setup\":\"?\",\"seed\"",
            "the set-up is not one of",
        ),
    ] {
        let warnings = play_beside(SAMPLES[1], text.replace(old, new).as_bytes()).concat();
        assert!(
            warnings.contains(cause) && !warnings.contains('\x1b'),
            "{warnings}"
        );
    }
}

#[test]
fn unknown_games_and_bad_fields_leave_the_other_settings_and_survive_a_change() {
    let text = r#"{"version":1,"theme":"neon","muted":true,"volume":250,"later":[1],
        "choices":[{"game":"go","seats":["human","human"]},{"game":"othello","seats":["human","hard"]}]}"#;
    let storage = Shared::holding("settings.json", text.as_bytes());
    let settings = storage.store().settings();
    assert_eq!(
        (settings.muted, settings.volume, settings.theme),
        (true, 100, ThemeChoice::System)
    );
    assert_eq!(settings.last_game().info().id, "othello");
    storage
        .store()
        .change_settings(|it| it.remember(Choices::usual(Kind::default())));
    let stored = String::from_utf8(storage.read("settings.json").unwrap().unwrap()).unwrap();
    for kept in ["neon", "later", "\"go\"", "othello", "tictactoe"] {
        assert!(stored.contains(kept), "{kept} in {stored}");
    }
}

#[test]
fn copies_that_change_the_settings_at_once_lose_no_change() {
    let home = TempDir::new().unwrap();
    on_disk(&home).change_settings(|settings| settings.volume = 0);
    std::thread::scope(|scope| {
        for store in [on_disk(&home), on_disk(&home)] {
            scope.spawn(move || {
                (0..10).for_each(|_| drop(store.change_settings(|it| it.volume += 1)))
            });
        }
    });
    assert_eq!(on_disk(&home).settings().volume, 20);
}

#[test]
fn two_copies_that_resume_one_game_fork_it() {
    let (home, storage) = (TempDir::new().unwrap(), Shared::new());
    // A disk has claims; a browser's storage has only the comparison with what was last seen.
    let opens: [&dyn Fn() -> Store; 2] = [&|| on_disk(&home), &|| storage.store()];
    for open in opens {
        open().keep(&noughts("0 3"));
        let stores = [open(), open()];
        let [mut a, mut b] = [0, 1].map(|copy| stores[copy].latest_unfinished(None).unwrap());
        play(&stores[0], &mut a, "1");
        play(&stores[1], &mut b, "8 4");
        play(&stores[0], &mut a, "4");
        assert_eq!(all_unfinished(&open()), ["0 3 1 4", "0 3 8 4"]);
        play(&stores[0], &mut a, "2");
        assert_eq!(all_unfinished(&open()), ["0 3 8 4"]);
        play(&stores[1], &mut b, "7 5");
        let results: Vec<_> = open()
            .history()
            .iter()
            .map(|it| it.result.clone())
            .collect();
        assert_eq!(
            (results, all_unfinished(&open())),
            (vec!["O wins".into(), "X wins".into()], vec![])
        );
    }
}

#[test]
fn a_new_game_sets_aside_its_own_kind_but_not_one_in_play_elsewhere() {
    let home = TempDir::new().unwrap();
    on_disk(&home).keep(&noughts("0"));
    on_disk(&home).keep(&table("othello", [Seat::Human; 2], "f5"));
    let (running, store) = (on_disk(&home), on_disk(&home));
    running.keep(&noughts("1"));
    let mut game = noughts("start");
    store.keep(&game);
    assert_eq!(unfinished(&store), ["1", "f5"]);
    play(&store, &mut game, "2");
    assert_eq!(unfinished(&store), ["1", "2", "f5"]);
    assert_eq!(all_unfinished(&store), ["2", "1", "f5", "0"]);
    let latest = |kind| spaced(&store.latest_unfinished(kind).unwrap().record().moves);
    assert_eq!([latest(None), latest("othello".parse().ok())], ["2", "f5"]);
}

#[test]
fn a_game_is_in_one_place_wherever_its_filing_is_cut_off() {
    for changes in 0..=2 {
        let (storage, mut game) = (Shared::new(), noughts("0 3 1"));
        let store = storage.store();
        play(&store, &mut game, "4");
        storage.allow(changes);
        play(&store, &mut game, "2");
        storage.allow(usize::MAX);
        let resumed = storage.store().latest_unfinished(None);
        assert_eq!(
            storage.store().history().len() + usize::from(resumed.is_some()),
            1
        );
    }
}

#[test]
fn a_full_disk_gives_one_warning_and_saving_goes_on_once_there_is_room() {
    let (storage, mut game) = (Shared::new(), noughts("start"));
    let store = storage.store();
    storage.allow(0);
    store.change_settings(|settings| settings.muted = true);
    play(&store, &mut game, "0 3");
    assert_eq!(
        (store.take_warnings().len(), store.settings().muted),
        (1, true)
    );
    storage.allow(usize::MAX);
    play(&store, &mut game, "1");
    assert_eq!(
        (unfinished(&store), store.take_warnings()),
        (vec!["0 3 1".into()], vec![])
    );
}

#[test]
fn a_game_that_ends_when_the_disk_is_full_again_warns_again_and_is_saved_later() {
    let (storage, mut game) = (Shared::new(), noughts("start"));
    let store = storage.store();
    for (room, moves, warnings) in [(0, "0", 1), (usize::MAX, "3", 0), (0, "1 4 2", 1)] {
        storage.allow(room);
        play(&store, &mut game, moves);
        assert_eq!(store.take_warnings().len(), warnings);
    }
    storage.allow(usize::MAX);
    play(&store, &mut noughts("start"), "8");
    assert_eq!(
        (store.history().len(), unfinished(&store)),
        (1, vec!["8".into()])
    );
}

#[test]
fn a_game_that_another_tab_sets_aside_goes_on_as_one_game() {
    let storage = Shared::new();
    let [(a, mut first), (b, mut second)] = [0, 1].map(|_| (storage.store(), noughts("start")));
    play(&a, &mut first, "0");
    play(&b, &mut second, "8");
    play(&a, &mut first, "1");
    assert_eq!(all_unfinished(&b), ["0 1", "8"]);
}

#[test]
fn saving_leaves_no_stray_file() {
    let home = TempDir::new().unwrap();
    play(&on_disk(&home), &mut noughts("start"), "0 3 1 4 2");
    let files = |folder| -> Vec<PathBuf> {
        let entries = fs::read_dir(home.path().join(folder)).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    };
    assert_eq!((files("unfinished"), files("history").len()), (vec![], 1));
}

#[test]
fn a_network_game_is_filed_when_it_ends_and_never_resumed() {
    let store = Store::in_memory();
    let mut game = table("tictactoe", [Seat::Human, Seat::Remote], "4");
    store.keep(&game);
    assert!(store.latest_unfinished(None).is_none());
    game.request(Request::End(Ending::DrawAgreed)).unwrap();
    store.keep(&game);
    store.keep(&game);
    let outcomes: Vec<_> = store.history().iter().map(|it| it.outcome).collect();
    assert_eq!(outcomes, [Outcome::Drawn]);
}

#[test]
fn statistics_count_by_level_from_the_players_side() {
    let (x_wins, draw) = ("0 3 1 4 2", "0 4 8 1 7 6 2 5 3");
    let store = Store::in_memory();
    let easy = Seat::Computer(Level::Easy);
    let (as_x, as_o) = ([Seat::Human, easy], [easy, Seat::Human]);
    for (seats, moves) in [
        (as_x, x_wins),
        (as_x, x_wins),
        (as_o, x_wins),
        (as_o, draw),
        (as_x, x_wins),
        ([easy; 2], x_wins),
        ([Seat::Human; 2], x_wins),
    ] {
        store.keep(&table("tictactoe", seats, moves));
    }
    let expected = Standing {
        level: Some(Level::Easy.into()),
        wins: 3,
        draws: 1,
        losses: 1,
        streak: 1,
        best_streak: 2,
        ..Standing::default()
    };
    assert_eq!(statistics(&store.history()), [expected]);
}

#[test]
fn a_puzzle_solved_with_help_sets_no_best_time() {
    let store = Store::in_memory();
    let choices = Choices {
        seats: [Seat::Computer(Level::Expert); 2],
        ..Choices::usual("sudoku".parse().unwrap())
    };
    let mut solver = Table::new(choices, 1);
    while let Some(job) = solver.job() {
        solver.request(Request::Reply(job.finish())).unwrap();
    }
    for (clock_ms, helped) in [(200_000, false), (187_400, false), (9_000, true)] {
        let mut record = Record {
            id: GameId::new(),
            clock_ms,
            helped,
            practice: false,
            ..solver.record().clone()
        };
        record.choices.seats[Side::First] = Seat::Human;
        store.keep(&Table::from_record(record).unwrap());
    }
    let standing = &statistics(&store.history())[0];
    assert_eq!(
        (standing.wins, standing.best_time().unwrap().as_str()),
        (3, "3:07")
    );
}

#[test]
fn a_minefield_of_the_players_own_size_sets_no_best_time() {
    for (mode, best_time_ms) in [("classic", Some(900)), ("custom", None)] {
        let store = Store::in_memory();
        let choices = Choices {
            mode: Some(mode.into()),
            ..Choices::usual("mines".parse().unwrap())
        };
        let mut line = choices.game.read_position("o*.").unwrap();
        line.push("1 3").unwrap();
        let mut record = Record::new(choices, &line, 1);
        record.clock_ms = 900;
        store.keep(&Table::from_record(record).unwrap());
        assert_eq!(statistics(&store.history())[0].best_time_ms, best_time_ms);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn any_game_comes_back_as_it_was_after_undo_redo_and_new_moves(
        seed: u64,
        actions in prop::collection::vec((0..4, any::<prop::sample::Index>()), 1..12),
    ) {
        for kind in Kind::all() {
            let storage = Shared::new();
            let store = storage.store();
            let choices = Choices { seats: [Seat::Human; 2], ..Choices::usual(kind) };
            let mut game = Table::from_line(choices, random_line(kind, seed, 3), seed);
            for (action, pick) in &actions {
                let (before, moves) = (game.record().clone(), game.position().legal_moves());
                let request = match action {
                    0 => Request::Undo,
                    1 => Request::Redo,
                    _ if moves.is_empty() => Request::Undo,
                    _ => Request::Play(pick.get(&moves).clone()),
                };
                if game.request(request.clone()).is_ok() && request == Request::Undo {
                    let mut redone = game.clone();
                    redone.request(Request::Redo).unwrap();
                    prop_assert_eq!(redone.record(), &before);
                }
                store.keep(&game);
                let back = match game.outcome() {
                    None => storage.store().latest_unfinished(None).unwrap(),
                    Some(_) => storage.store().finished_game(game.record().id).unwrap(),
                };
                prop_assert_eq!(&back.record().moves, &game.record().moves);
                prop_assert!(game.outcome().is_some() || back.record() == game.record());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_edit_of_a_stored_file_stops_play_or_goes_unnoticed(
        name in prop::sample::select(&SAMPLES[1..]),
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut bytes = sample(name);
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        let store = Shared::holding(name, &bytes).store();
        let opened = store.history().first().and_then(|game| store.finished_game(game.id));
        let game = opened.or_else(|| store.latest_unfinished(None));
        prop_assert_eq!(store.take_warnings().len(), usize::from(game.is_none()));
    }
}
