//! Random requests and restarts, checked against a model of what the session guarantees.

use proptest::prelude::{ProptestConfig, proptest};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::tests::seeded;

struct Model {
    storage: Shared,
    rng: GameRng,
    /// Each unfinished game that holds something of the player's, as it last stood.
    begun: Vec<Record>,
    discarded: Vec<GameId>,
    ended: Vec<GameId>,
    /// The games whose result would not be earned.
    unearned: Vec<GameId>,
    earned: u32,
}

/// A kill may lose the clock's last part of a second.
fn to_the_second(record: &Record) -> Record {
    let clock_ms = record.clock_ms / 1000;
    Record {
        clock_ms,
        ..record.clone()
    }
}

impl Model {
    fn any_kind(&mut self) -> Kind {
        // Only the first game is quick to review, so it comes up most.
        let kinds: Vec<_> = Kind::all().chain([Kind::default(); 4]).collect();
        *kinds.choose(&mut self.rng).unwrap()
    }

    fn any_choices(&mut self, kind: Kind) -> Choices {
        let mut choices = Choices::usual(kind);
        if kind.offers().opponents {
            let seats = [[HUMAN; 2], [HUMAN, RANDOM], [RANDOM, HUMAN]];
            choices.seats = *seats.choose(&mut self.rng).unwrap();
        }
        choices
    }

    fn any_move(&mut self, session: &Session) -> Request {
        Request::Play(match session.awaiting() {
            Awaiting::Human(_) => chosen_move(session, Level::Random, &mut self.rng),
            _ => MoveText::new("4"),
        })
    }

    fn any_request(&mut self, session: &Session) -> Request {
        let (game, kind) = (session.game(), self.any_kind());
        let can_review = game.kind() == Kind::default();
        let ply = self.rng.random_range(0..=game.line().steps().len() + 1);
        let known = self.begun.iter().map(|it| it.id).chain(self.ended.clone());
        let id = Vec::from_iter(known).choose(&mut self.rng).copied();
        match (self.rng.random_range(0..28), id) {
            (0 | 1, _) => Request::Undo,
            (2, _) => Request::Redo,
            (3, _) => Request::Resign,
            (4 | 5, _) => Request::Look(ply),
            (6, _) => Request::Return,
            (7, _) => Request::NewGame,
            (8, _) => Request::Choose(self.any_choices(kind)),
            (9, _) => Request::Visit(kind),
            (10, Some(id)) => Request::Open(id),
            (11, Some(id)) => Request::Discard(id),
            (12, _) => {
                let line = random_line(kind, self.rng.random(), 1 + ply % 7);
                let record = Record::new(self.any_choices(kind), &line, 1);
                self.unearned.push(record.id);
                Request::Bring(Table::brought(record, line).into())
            }
            (13, _) if can_review || !game.kind().offers().review => Request::Hint,
            (14..=18, _) if can_review => match session.mistakes().choose(&mut self.rng) {
                None => Request::Review,
                Some(_) if session.retry().is_some() && ply % 2 == 0 => Request::Reveal,
                Some(_) if session.demo().is_some() => {
                    [Request::Advance, Request::Browse(ply), Request::EndDemo][ply % 3].clone()
                }
                Some(_) if session.retry().is_some() => Request::Show(Branch::Better),
                Some(&ply) => Request::Retry(ply),
            },
            _ => self.any_move(session),
        }
    }

    fn request(&mut self, session: &mut Session, request: Request) {
        let (before, was_over) = (session.game().clone(), session.game().outcome().is_some());
        let (was_looking, was_trying) = (session.is_looking_back(), session.is_trying());
        let is_done = session.request(request.clone()).is_ok();
        session.poll_coach().unwrap();
        let (game, id) = (session.game(), session.game().record().id);
        let only_looks = match &request {
            Request::Look(_) | Request::Review | Request::Retry(_) | Request::Reveal => true,
            Request::Show(_) | Request::Advance | Request::Browse(_) | Request::EndDemo => true,
            Request::Return | Request::Undo => was_looking,
            Request::Play(_) => was_trying,
            Request::Choose(choices) => choices == before.choices(),
            _ => false,
        };
        if only_looks || !is_done {
            // A review before the end is help, which keeps the game from being rated.
            let mut expected = before.record().clone();
            expected.helped |=
                matches!(request, Request::Review) && !was_over && game.record().helped;
            assert_eq!(*game.record(), expected, "{request:?}");
            assert_eq!(write_game(game), write_game(&before));
            return;
        }
        let has_moved = game.record().moves != before.record().moves;
        let limits_tries = before
            .position()
            .puzzle()
            .is_some_and(|it| it.limits_tries());
        let takes_a_try_back = limits_tries && before.redo_target().is_some();
        if matches!(request, Request::Play(_)) && takes_a_try_back {
            self.unearned.push(id);
        }
        match request {
            Request::Play(_) if was_looking || was_over => {
                assert_ne!(id, before.record().id);
                let is_safe = was_over || before.record().practice;
                assert!(is_safe || before.kind().offers().opponents);
                self.unearned.push(id);
                self.begun.push(game.record().clone());
            }
            Request::Play(_) if !has_moved => {}
            Request::Hint if session.is_advising() => {}
            Request::Play(_) | Request::Bring(_) | Request::Hint => {
                let is_hint = matches!(request, Request::Hint);
                assert!(!is_hint || was_over || game.record().helped);
                self.begun.push(game.record().clone());
            }
            Request::Discard(id) if !self.ended.contains(&id) => {
                self.begun.retain(|game| game.id != id);
                self.discarded.push(id);
            }
            _ => {}
        }
        self.follow(session);
    }

    /// Takes in what has become of the game on show.
    fn follow(&mut self, session: &mut Session) {
        let (record, is_over) = (
            session.game().record().clone(),
            session.game().outcome().is_some(),
        );
        let is_begun = self.begun.iter().any(|game| game.id == record.id);
        self.begun.retain(|game| game.id != record.id);
        for event in session.take_events() {
            if matches!(event, Event::Ended(_)) {
                assert!(!self.ended.contains(&record.id));
                self.ended.push(record.id);
                let is_earned = !self.unearned.contains(&record.id);
                self.earned += u32::from(is_earned && record.choices.lone_human().is_some());
            }
        }
        self.begun.extend((is_begun && !is_over).then_some(record));
    }

    fn wait(&mut self, session: &mut Session) {
        wait(session);
        self.follow(session);
    }

    fn restart(&mut self, session: Session) -> Session {
        let (before, is_killed) = (session.game().clone(), self.rng.random());
        if before.is_begun() && before.kind().offers().opponents {
            assert_eq!(reimported(&before).choices(), before.choices());
        }
        match is_killed {
            true => std::mem::forget(session),
            false => drop(session),
        }
        self.storage.take_reads();
        let mut session = reopen(&self.storage);
        let reads = self.storage.take_reads();
        assert!(
            !reads.iter().any(|name| name.starts_with("earlier")),
            "{reads:?}"
        );
        let mut after = session.game().record().clone();
        if before.outcome().is_none() && before.awaiting() != Awaiting::Deal {
            if !before.is_begun() {
                after.id = before.record().id;
            }
            assert_eq!(to_the_second(&after), to_the_second(before.record()));
            assert!(is_killed || after.clock_ms == before.record().clock_ms);
        } else if !session.game().is_begun() {
            // The new game is left to chance, and this test is not.
            session.open(Table::new(after.choices, self.rng.random()));
        }
        session.seed = self.rng.random();
        session
    }

    /// What another copy of the program would find.
    fn check_store(&self) {
        let store = self.storage.store();
        let games = store.unfinished().into_iter();
        let listed: Vec<_> = games.map(|it| to_the_second(&it.record)).collect();
        for game in &self.begun {
            assert!(
                listed.contains(&to_the_second(game)),
                "{game:?} in {listed:?}"
            );
        }
        let is_gone = |id| self.discarded.contains(id) || self.ended.contains(id);
        assert!(!listed.iter().any(|game| is_gone(&game.id)));
        assert_eq!(store.history().len(), self.ended.len());
        let standings = statistics(&store.history());
        let counted = standings.iter().map(|it| it.wins + it.draws + it.losses);
        assert_eq!(
            (counted.sum::<u32>(), store.take_warnings()),
            (self.earned, vec![])
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(40) })]

    #[test]
    fn no_request_or_restart_loses_a_game_or_counts_one_twice(seed: u64) {
        let mut model = Model {
            storage: Shared::new(),
            rng: GameRng::seed_from_u64(seed),
            begun: vec![],
            discarded: vec![],
            ended: vec![],
            unearned: vec![],
            earned: 0,
        };
        for kind in Kind::all() {
            let choices = model.any_choices(kind);
            model.storage.store().change_settings(|it| it.remember(choices));
        }
        let choices = model.any_choices(Kind::default());
        let mut session = start(&model.storage, choices);
        for _ in 0..120 {
            match model.rng.random_range(0..30) {
                0..=2 => session = model.restart(session),
                3 | 4 => session.spend(model.rng.random_range(0..7000)),
                5 => {
                    if session.is_looking_back() {
                        model.request(&mut session, Request::Return);
                    }
                    while matches!(session.awaiting(), Awaiting::Human(_)) {
                        let request = model.any_move(&session);
                        model.request(&mut session, request);
                        model.wait(&mut session);
                    }
                }
                _ => {
                    let request = model.any_request(&session);
                    model.request(&mut session, request);
                }
            }
            model.follow(&mut session);
            // Now and then the next request comes while the computer is still to move.
            if model.rng.random_ratio(4, 5) {
                model.wait(&mut session);
            }
            model.check_store();
        }
    }
}
