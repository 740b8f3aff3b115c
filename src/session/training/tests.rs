use super::*;
use crate::games::Kind;
use crate::learn::Strength;
use crate::rules::notation::spaced;
use crate::rules::{Level, Side};
use crate::session::game_to_reopen;
use crate::store::tests::Shared;
use crate::table::{Choices, Difficulty};

fn start(storage: &Shared) -> Session {
    let choices = Choices {
        seats: [Seat::Human; 2],
        ..Choices::usual(Kind::default())
    };
    Session::new(storage.store(), Table::new(choices, 1), None)
}

/// Makes a request, and does all that the session then does by itself.
fn ask(session: &mut Session, request: Request) {
    session.request(request).unwrap();
    session.poll_coach().unwrap();
    while matches!(session.awaiting(), Awaiting::Computer(_) | Awaiting::Deal) {
        session.think();
        session.take_turn().unwrap();
    }
}

fn play(session: &mut Session, mv: &str) {
    ask(session, Request::Play(MoveText::new(mv)));
}

fn take(session: &mut Session, lesson: &str) {
    ask(
        session,
        Request::Train(Plan::Lesson(Lesson::named(lesson).unwrap())),
    );
}

fn drill(session: &mut Session, idea: &str) {
    let drills = Drills::on(Kind::default(), idea).unwrap();
    ask(session, Request::Train(Plan::Drills(drills)));
}

fn training(session: &Session) -> &Training {
    session.training().unwrap()
}

fn words(session: &Session) -> String {
    training(session).shown().reason.to_string()
}

fn moves(session: &Session) -> String {
    spaced(&session.game().record().moves)
}

fn solve(session: &mut Session) {
    while let Some(mv) = training(session).attempt.next().cloned() {
        play(session, mv.as_str());
    }
    assert!(training(session).is_solved());
}

/// Plays the game to its end at a level.
fn finish(session: &mut Session, level: Level) {
    while session.game().outcome().is_none() {
        let job = session.game().ask(Question::Move(level.into()));
        let Answer::Move(mv) = job.finish().answer else {
            panic!("there is a move");
        };
        play(session, mv.as_str());
    }
}

fn drill_rating(session: &Session) -> Option<i32> {
    let own = session.store().progress().at(Kind::default().into());
    own.drill_rating.map(|it| it.points())
}

#[test]
fn every_lesson_can_be_played_through_and_is_then_finished() {
    let mut session = start(&Shared::new());
    for game in Kind::all() {
        take(&mut session, game.info().id);
        for lesson in Lesson::course(game) {
            for _ in &lesson.steps {
                assert!(!session.store().progress().has_finished(lesson));
                assert_eq!(
                    training(&session).lesson().map(Lesson::id),
                    Some(lesson.id())
                );
                ask(&mut session, Request::Hint);
                assert_eq!(
                    training(&session).shown().mv.as_ref(),
                    training(&session).attempt.next()
                );
                solve(&mut session);
                let is_the_end = training(&session).is_finished() && lesson.next().is_none();
                assert_eq!(session.request(Request::NewGame).is_err(), is_the_end);
            }
            assert!(session.store().progress().has_finished(lesson));
        }
    }
    assert!(session.store().history().is_empty() && session.store().unfinished().is_empty());
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_another_good_one_is_taken() {
    let mut session = start(&Shared::new());
    take(&mut session, "fork");
    (0..3).for_each(|_| ask(&mut session, Request::NewGame));
    play(&mut session, "2");
    assert_eq!(moves(&session), "0 4 8 2 6");
    assert!(words(&session).starts_with("Not quite. X can play cell 6 and make a fork"));
    assert!(session.request(Request::Play(MoveText::new("3"))).is_err());
    ask(&mut session, Request::Undo);
    play(&mut session, "5");
    assert!(training(&session).is_finished() && moves(&session) == "0 4 8 5");
}

#[test]
fn a_step_on_the_rules_turns_another_move_down_and_a_puzzle_takes_its_moves_in_any_order() {
    let mut session = start(&Shared::new());
    take(&mut session, "tictactoe");
    let refusal = session.request(Request::Play(MoveText::new("0")));
    assert_eq!(
        (refusal, moves(&session)),
        (Err(Denial::NotThatMove.into()), String::new())
    );
    take(&mut session, "minesweeper-one-two-one");
    assert!(
        session
            .request(Request::Play(MoveText::new("4 4")))
            .is_err()
    );
    play(&mut session, "flag 4 6");
    play(&mut session, "flag 4 4");
    assert!(training(&session).is_solved());
}

#[test]
fn the_game_that_was_left_comes_back_as_it_was_even_after_a_kill() {
    let storage = Shared::new();
    let mut session = start(&storage);
    play(&mut session, "4");
    let before = session.game().record().clone();
    take(&mut session, "sudoku");
    solve(&mut session);
    assert_eq!(*game_to_reopen(&storage.store()).record(), before);
    assert!(session.request(Request::Analyse(true)).is_err());
    ask(&mut session, Request::Return);
    assert!(session.training().is_none() && *session.game().record() == before);
}

#[test]
fn only_the_first_unaided_try_at_a_drill_is_rated() {
    let mut session = start(&Shared::new());
    drill(&mut session, "fork");
    ask(&mut session, Request::Hint);
    assert!(training(&session).rule().is_some() && training(&session).shown().mv.is_none());
    solve(&mut session);
    assert_eq!(drill_rating(&session), None);

    ask(&mut session, Request::NewGame);
    solve(&mut session);
    let solved = drill_rating(&session).unwrap();
    assert!(solved > 1000);

    ask(&mut session, Request::NewGame);
    let trap = training(&session).attempt.problem.exercise.trap[0].clone();
    play(&mut session, trap.as_str());
    let failed = drill_rating(&session).unwrap();
    ask(&mut session, Request::Undo);
    solve(&mut session);
    assert!(failed < solved && drill_rating(&session) == Some(failed));
}

#[test]
fn a_mistake_from_a_review_is_the_next_drill() {
    let mut session = start(&Shared::new());
    let choices = Choices::usual(Kind::default()).against(Level::Expert.into());
    let line = Kind::default().read_position("0 4 8 2 6 7").unwrap();
    ask(
        &mut session,
        Request::Bring(Table::from_line(choices, line, 1).into()),
    );
    ask(&mut session, Request::Review);
    drill(&mut session, "fork");
    assert_eq!(training(&session).title(), "From your own game");
    assert!(words(&session).contains("you played cell 2") && moves(&session) == "0 4 8");
    play(&mut session, "7");
    assert!(training(&session).is_solved());
    drill(&mut session, "fork");
    assert_eq!(training(&session).title(), "Drill 1");
}

#[test]
fn the_tasks_of_the_day_are_the_same_for_everybody_and_start_a_streak() {
    let [mut one, mut other] = [0, 1].map(|_| start(&Shared::new()));
    for request in [Request::DailyPuzzle, Request::Train(Plan::Today)] {
        ask(&mut one, request.clone());
        ask(&mut other, request);
        let position = |it: &Session| (it.game().record().setup.clone(), moves(it));
        assert_eq!(position(&one), position(&other));
    }
    solve(&mut one);
    assert_eq!(training(&one).conclusion().unwrap(), "Streak: 1 day");
    ask(&mut other, Request::DailyPuzzle);
    finish(&mut other, Level::Expert);
    assert_eq!(other.store().progress().streak(today::date_now()), 1);
}

#[test]
fn an_even_game_is_rated_and_the_next_opponent_follows_the_rating() {
    let mut session = start(&Shared::new());
    ask(&mut session, Request::EvenGame(Kind::default()));
    assert_eq!(session.game().record().strength, Some(Strength::FIRST));
    ask(&mut session, Request::Resign);
    assert!(session.rating_line().unwrap().to_string().contains("(-"));
    ask(&mut session, Request::EvenGame(Kind::default()));
    assert!(session.game().record().strength.unwrap() < Strength::FIRST);
}

#[test]
fn a_game_with_any_help_or_a_move_taken_back_is_not_rated() {
    let helps = [
        vec![Request::Hint],
        vec![Request::Analyse(true), Request::Analyse(false)],
        vec![Request::Review],
        vec![Request::Undo],
    ];
    for help in helps {
        let mut session = start(&Shared::new());
        let mut choices = Choices::usual(Kind::default());
        choices.seats = [Seat::Human, Seat::Adaptive];
        ask(&mut session, Request::Choose(choices));
        play(&mut session, "4");
        help.into_iter().for_each(|it| ask(&mut session, it));
        finish(&mut session, Level::Expert);
        assert!(
            session
                .rating_line()
                .unwrap()
                .to_string()
                .starts_with("Not rated")
        );
        assert_eq!(
            session.store().progress().at(Kind::default().into()).rating,
            None
        );
    }
}

#[test]
fn an_adaptive_game_goes_on_alike_whatever_has_become_of_the_rating() {
    let storage = Shared::new();
    let choices = Choices::usual("connect4".parse().unwrap()).against(Difficulty::Adaptive);
    assert_eq!(choices.lone_human(), Some(Side::First));
    let new =
        |storage: &Shared| Session::new(storage.store(), Table::new(choices.clone(), 7), None);
    let (mut straight, mut interrupted) = (new(&Shared::new()), new(&storage));
    play(&mut straight, "4");
    play(&mut interrupted, "4");
    let id = interrupted.game().record().id;
    for _ in 0..3 {
        ask(&mut interrupted, Request::NewGame);
        ask(&mut interrupted, Request::Resign);
    }
    drop(interrupted);
    let mut resumed = start(&storage);
    ask(&mut resumed, Request::Open(id));
    finish(&mut straight, Level::Easy);
    finish(&mut resumed, Level::Easy);
    assert_eq!(moves(&resumed), moves(&straight));
}
