mod model;

use super::*;
use crate::games::tests::random_line;
use crate::rules::notation::spaced;
use crate::rules::{CancelToken, GameRng, Level, Outcome, Side};
use crate::store::tests::Shared;
use crate::store::{Standing, statistics};
use crate::table::Record;
use crate::transcript::{self, write_game};
use rand::SeedableRng;

const HUMAN: Seat = Seat::Human;
const RANDOM: Seat = Seat::Computer(Level::Random);
const X_WINS: &str = "0 3 1 4 2";

fn choices(game: &str, seats: [Seat; 2]) -> Choices {
    let usual = Choices::usual(game.parse().unwrap());
    Choices { seats, ..usual }
}

fn start(storage: &Shared, choices: Choices) -> Session {
    let mut session = Session::new(storage.store(), Table::new(choices, 1), None);
    wait(&mut session);
    session
}

fn two_people(storage: &Shared, moves: &str) -> Session {
    let mut session = start(storage, choices("tictactoe", [HUMAN; 2]));
    play(&mut session, moves);
    session
}

fn puzzle(storage: &Shared, game: &str) -> Session {
    start(storage, Choices::usual(game.parse().unwrap()))
}

/// The next run of the program.
fn reopen(storage: &Shared) -> Session {
    let store = storage.store();
    Session::new(store.clone(), game_to_reopen(&store), None)
}

/// Ends a session as a kill or a reload does, and starts the next.
fn reload(storage: &Shared, session: Session) -> Session {
    std::mem::forget(session);
    reopen(storage)
}

/// Does all that the game does by itself.
fn wait(session: &mut Session) {
    loop {
        match session.awaiting() {
            Awaiting::Pass(_) => session.request(Request::Pass).unwrap(),
            Awaiting::Computer(_) | Awaiting::Deal => {
                session.think();
                session.take_turn().unwrap();
            }
            _ => return,
        }
    }
}

fn ask(session: &mut Session, request: Request) {
    session.request(request).unwrap();
    session.poll_coach().unwrap();
    wait(session);
}

fn play(session: &mut Session, moves: &str) {
    for mv in moves.split_whitespace() {
        ask(session, Request::Play(MoveText::new(mv)));
    }
}

fn chosen_move(session: &Session, level: Level, rng: &mut GameRng) -> MoveText {
    let position = session.table().position();
    (position.choose(level, rng, &CancelToken::default())).unwrap()
}

/// Plays the game to its end, as well as can be.
fn finish(session: &mut Session) -> Outcome {
    while session.game().outcome().is_none() {
        let mv = chosen_move(session, Level::Expert, &mut GameRng::seed_from_u64(1));
        ask(session, Request::Play(mv));
    }
    session.game().outcome().unwrap()
}

fn pasted(choices: Choices, position: &str) -> Request {
    let line = choices.game.read_position(position).unwrap();
    let choices = Choices {
        level: None,
        ..choices
    };
    Request::Bring(Table::brought(Record::new(choices, &line, 1), line).into())
}

fn reimported(game: &Table) -> Table {
    let archive = transcript::read(write_game(game).as_bytes(), None).unwrap();
    archive.games().next().unwrap().unwrap().into_table()
}

fn moves(session: &Session) -> String {
    spaced(&session.game().record().moves)
}

fn unfinished(storage: &Shared) -> Vec<String> {
    let games = storage.store().unfinished().into_iter();
    games.map(|game| spaced(game.record.moves)).collect()
}

fn standings(storage: &Shared) -> Vec<Standing> {
    statistics(&storage.store().history())
}

fn wins(storage: &Shared) -> u32 {
    standings(storage).iter().map(|it| it.wins).sum()
}

/// A game against the computer that the player wins with cell 2.
fn about_to_win(storage: &Shared) -> Session {
    let choices = choices("tictactoe", [HUMAN, RANDOM]);
    let line = choices.game.read_position("0 3 1 4").unwrap();
    Session::new(storage.store(), Table::from_line(choices, line, 1), None)
}

#[test]
fn playing_on_from_move_10_leaves_a_game_of_86_moves_whole() {
    let (storage, choices) = (Shared::new(), choices("checkers", [HUMAN; 2]));
    let mut lines = (0..).map(|seed| random_line(choices.game, seed, 86));
    let line = lines.find(|it| !it.last().status().is_over()).unwrap();
    let mut session = Session::new(storage.store(), Table::from_line(choices, line, 1), None);
    let (whole, exported) = (moves(&session), write_game(session.game()));
    ask(&mut session, Request::Look(10));
    assert_eq!(write_game(session.game()), exported);
    let mv = session.table().position().legal_moves().remove(0);
    ask(&mut session, Request::Play(mv));
    assert!(session.is_copy() && session.game().record().practice);
    assert_eq!(session.game().cursor(), 11);
    assert_eq!(unfinished(&storage), [moves(&session), whole]);
    ask(&mut session, Request::Return);
    assert_eq!(write_game(session.game()), exported);
    assert_eq!(reload(&storage, session).game().cursor(), 86);
}

#[test]
fn a_review_and_a_retry_in_mid_game_leave_the_game_as_it_stands() {
    let storage = Shared::new();
    let mut session = two_people(&storage, "0 4 8 2 6");
    let before = session.game().record().clone();
    ask(&mut session, Request::Review);
    assert_eq!(session.mistakes(), [3]);
    ask(&mut session, Request::Retry(3));
    for (mv, is_done) in [("6", false), ("1", true)] {
        play(&mut session, mv);
        assert_eq!(session.retry().unwrap().is_done(), is_done);
        assert_eq!(session.game().record(), &before);
    }
    assert_eq!(reload(&storage, session).game().record(), &before);
}

#[test]
fn a_demonstration_plays_both_lines_and_any_try_on_a_board_of_its_own() {
    let mut session = two_people(&Shared::new(), "0 4 8 2 6");
    let before = session.game().record().clone();
    let play_out = |session: &mut Session| {
        while session.demo().unwrap().is_playing {
            ask(session, Request::Advance);
        }
        crate::rules::notation::spaced(&session.table().record().moves)
    };
    ask(&mut session, Request::Review);
    ask(&mut session, Request::Look(4));
    ask(&mut session, Request::Show(Branch::Played));
    assert_eq!(play_out(&mut session), "0 4 8 2 6 3 7");
    ask(&mut session, Request::Show(Branch::Better));
    assert!(play_out(&mut session).starts_with("0 4 8 1 7"));
    ask(&mut session, Request::Browse(0));
    play(&mut session, "6");
    assert_eq!(play_out(&mut session), "0 4 8 6 2 1 5");
    ask(&mut session, Request::EndDemo);
    assert_eq!(
        (session.table().cursor(), session.game().record()),
        (4, &before)
    );
}

#[test]
fn each_request_for_a_hint_tells_more_until_it_names_the_move() {
    let mut session = two_people(&Shared::new(), "0 4 8 2");
    for is_named in [false, false, true, true] {
        ask(&mut session, Request::Hint);
        assert_eq!(session.hint().unwrap().mv.is_some(), is_named);
        assert_eq!(session.has_more_to_hint(), !is_named);
    }
}

#[test]
fn a_hint_on_the_computers_turn_comes_after_its_move_unless_that_is_undone() {
    for is_undone in [false, true] {
        let mut session = start(&Shared::new(), choices("tictactoe", [HUMAN, RANDOM]));
        session.request(Request::Play(MoveText::new("4"))).unwrap();
        session.request(Request::Hint).unwrap();
        assert!(session.is_advising() && session.hint().is_none());
        if is_undone {
            session.request(Request::Undo).unwrap();
        }
        wait(&mut session);
        session.poll_coach().unwrap();
        assert_eq!(session.hint().is_none(), is_undone);
    }
}

#[test]
fn a_win_that_is_undone_and_won_again_counts_once() {
    let storage = Shared::new();
    let mut session = about_to_win(&storage);
    for request in [Request::Undo, Request::Look(4)] {
        play(&mut session, "2");
        ask(&mut session, request);
    }
    play(&mut session, "2");
    ask(&mut session, Request::Undo);
    ask(&mut session, Request::Redo);
    assert_eq!((session.tally().wins, wins(&storage)), ([1, 0], 1));
}

#[test]
fn a_game_that_two_copies_both_win_counts_once() {
    for first_to_win in [0, 1] {
        let storage = Shared::new();
        let mut copies = [about_to_win(&storage), reopen(&storage)];
        // The second copy finds the file changed, and goes on under another id.
        for copy in &mut copies {
            copy.spend(1000);
        }
        drop(std::mem::replace(&mut copies[1], reopen(&storage)));
        play(&mut copies[first_to_win], "2");
        play(&mut copies[1 - first_to_win], "2");
        assert_eq!((storage.store().history().len(), wins(&storage)), (2, 1));
    }
}

#[test]
fn two_copies_that_start_on_one_empty_board_play_two_games() {
    let storage = Shared::new();
    let first = start(&storage, choices("tictactoe", [HUMAN, RANDOM]));
    for mut copy in [reopen(&storage), first] {
        finish(&mut copy);
    }
    let standing = &standings(&storage)[0];
    assert_eq!(standing.wins + standing.draws, 2);
}

#[test]
fn a_secret_that_was_shown_wins_nothing() {
    let storage = Shared::new();
    let mut session = puzzle(&storage, "mastermind");
    let (id, secret) = (session.game().record().id, session.game().line().setup());
    let secret = secret.unwrap().to_owned();
    assert_ne!(secret, "1111");
    play(&mut session, &"1111 ".repeat(10));
    let again = pasted(session.game().choices().clone(), &secret);
    for requests in [
        vec![Request::Undo],
        vec![Request::Open(id), Request::Look(0)],
        vec![again],
    ] {
        (requests.into_iter()).for_each(|request| ask(&mut session, request));
        play(&mut session, &secret);
        assert_eq!(session.game().outcome(), Some(Outcome::Solved));
    }
    assert_eq!((wins(&storage), standings(&storage)[0].losses), (0, 1));
}

#[test]
fn a_guess_that_was_undone_is_not_a_free_one() {
    let storage = Shared::new();
    let mut session = puzzle(&storage, "mastermind");
    let secret = session.game().line().setup().unwrap().to_owned();
    play(&mut session, "1111");
    ask(&mut session, Request::Undo);
    play(&mut session, &secret);
    assert_eq!(
        (session.game().outcome(), wins(&storage)),
        (Some(Outcome::Solved), 0)
    );
}

#[test]
fn no_copy_gives_away_a_secret_that_is_still_to_be_found() {
    let mut session = puzzle(&Shared::new(), "mastermind");
    play(&mut session, &"1111 ".repeat(9));
    ask(&mut session, Request::Look(8));
    let refused = session.request(Request::Play(MoveText::new("1111")));
    assert_eq!(refused, Err(Denial::PuzzleIsOn.into()));
    assert!(!session.is_copy());
}

#[test]
fn a_variant_that_the_game_lacks_is_refused_and_never_recorded() {
    let (storage, usual) = (Shared::new(), choices("othello", [HUMAN; 2]));
    let mut other = usual.clone();
    other.variant.line = Some(5);
    (storage.store()).change_settings(|it| it.remember(other.clone()));
    let mut session = reopen(&storage);
    assert!(session.request(Request::Choose(other)).is_err());
    ask(&mut session, Request::NewGame);
    play(&mut session, "f5");
    let session = reload(&storage, session);
    assert_eq!(
        (session.game().choices(), &*moves(&session)),
        (&usual, "f5")
    );
}

#[test]
fn a_new_game_after_an_old_one_is_not_the_deal_that_followed_it_before() {
    let storage = Shared::new();
    let mut session = puzzle(&storage, "mastermind");
    play(&mut session, "1111");
    let (old, mut seeds) = (session.game().record().id, Vec::new());
    for is_reloaded in [false, true, false] {
        ask(&mut session, Request::NewGame);
        assert!(!seeds.contains(&session.game().record().seed));
        seeds.push(session.game().record().seed);
        ask(&mut session, Request::Open(old));
        if is_reloaded {
            session = reload(&storage, session);
        }
    }
}

#[test]
fn the_computers_own_solves_are_not_the_players() {
    let storage = Shared::new();
    let set = Choices {
        mode: Some("set".into()),
        ..Choices::usual("mastermind".parse().unwrap())
    };
    let mut session = start(&storage, set);
    play(&mut session, "3632");
    let watched = start(
        &storage,
        choices("sudoku", [Seat::Computer(Level::Expert); 2]),
    );
    for session in [session, watched] {
        assert_eq!(session.game().outcome(), Some(Outcome::Solved));
        assert_eq!((session.tally(), session.new_best()), Default::default());
    }
    assert_eq!(
        (storage.store().history().len(), standings(&storage)),
        (2, vec![])
    );
}

#[test]
fn a_pasted_position_one_move_from_a_win_wins_nothing_and_hides_nothing() {
    let storage = Shared::new();
    let mut session = two_people(&storage, "8");
    ask(
        &mut session,
        pasted(choices("tictactoe", [HUMAN, RANDOM]), "0 3 1 4"),
    );
    session = reload(&storage, session);
    play(&mut session, "2");
    assert_eq!(session.game().outcome(), Some(Outcome::Won(Side::First)));
    assert_eq!((session.tally(), wins(&storage)), (Tally::default(), 0));
    assert_eq!(unfinished(&storage), ["8"]);
}

#[test]
fn a_pasted_game_is_kept_even_if_all_its_moves_are_the_computers() {
    let storage = Shared::new();
    let mut session = puzzle(&storage, "mines");
    ask(
        &mut session,
        pasted(choices("tictactoe", [RANDOM, HUMAN]), "4"),
    );
    ask(&mut session, Request::NewGame);
    assert_eq!(unfinished(&storage), ["4"]);
}

#[test]
fn choosing_what_is_chosen_does_nothing() {
    let mut session = two_people(&Shared::new(), "4");
    let before = session.game().record().clone();
    session.take_events();
    ask(&mut session, Request::Choose(before.choices.clone()));
    ask(&mut session, Request::Visit(before.choices.game));
    assert_eq!(
        (session.take_events(), session.game().record()),
        (vec![], &before)
    );
}

#[test]
fn a_hinted_sudoku_sets_no_best_time_after_a_reload() {
    for (is_hinted, best) in [(true, None), (false, Some(Best::Time(3000)))] {
        let storage = Shared::new();
        let mut session = puzzle(&storage, "sudoku");
        session.spend(3000);
        if is_hinted {
            ask(&mut session, Request::Hint);
        }
        session = reload(&storage, session);
        finish(&mut session);
        assert_eq!((session.new_best(), wins(&storage)), (best, 1));
    }
}

#[test]
fn a_hint_before_the_deal_is_refused_and_spoils_no_best_time() {
    let game = Table::new(Choices::usual("sudoku".parse().unwrap()), 1);
    let mut session = Session::new(Shared::new().store(), game, None);
    assert_eq!(session.request(Request::Hint), Err(Refusal::NotYourTurn));
    session.poll_coach().unwrap();
    assert!(!session.game().record().helped);
}

#[test]
fn time_spent_before_a_game_for_two_does_not_put_the_last_one_aside() {
    let storage = Shared::new();
    let mut session = two_people(&storage, "4");
    ask(&mut session, Request::NewGame);
    session.spend(60_000);
    assert_eq!(unfinished(&storage), ["4"]);
}

#[test]
fn two_people_take_turns_to_start_and_their_score_follows_them() {
    let storage = Shared::new();
    let name = |first: &str| {
        let players = [first, "Guest"].map(|name| Some(name.into()));
        (storage.store()).change_settings(|it| (it.players, it.take_turns) = (players, true));
    };
    let names = |session: &Session| spaced(session.game().record().names.iter().flatten());
    name("Host");
    let mut session = two_people(&storage, X_WINS);
    assert_eq!(
        (names(&session), session.tally().wins),
        ("Host Guest".into(), [1, 0])
    );
    // A double tap swaps them once.
    for _ in 0..2 {
        ask(&mut session, Request::NewGame);
        assert_eq!(
            (names(&session), session.tally().wins),
            ("Guest Host".into(), [0, 1])
        );
    }
    play(&mut session, "0 3 1 4 8 5");
    ask(&mut session, Request::NewGame);
    assert_eq!(
        (names(&session), session.tally().wins),
        ("Host Guest".into(), [2, 0])
    );
    play(&mut session, X_WINS);
    ask(&mut session, Request::NewGame);
    name("Owner");
    ask(&mut session, Request::Rename);
    assert_eq!(names(&session), "Guest Owner");
}

#[test]
fn undo_brings_back_a_finished_game_after_the_computer_has_opened_the_next() {
    let storage = Shared::new();
    let mut session = start(&storage, choices("tictactoe", [RANDOM, HUMAN]));
    finish(&mut session);
    let (finished, tally) = (session.game().record().clone(), session.tally());
    for _ in 0..2 {
        ask(&mut session, Request::NewGame);
    }
    assert_eq!((session.game().cursor(), session.can_undo()), (1, true));
    ask(&mut session, Request::Undo);
    assert_eq!(
        (session.game().record(), session.tally()),
        (&finished, tally)
    );
    assert_eq!(
        (storage.store().history().len(), unfinished(&storage)),
        (1, vec![])
    );
}

#[test]
fn an_exported_game_comes_back_with_its_players_in_their_seats() {
    let mut session = start(&Shared::new(), choices("connect4", [RANDOM, HUMAN]));
    play(&mut session, "4");
    let (before, game) = (session.game().record().clone(), reimported(session.game()));
    ask(&mut session, Request::Bring(game.into()));
    let back = session.game().record();
    assert_eq!(
        (&back.choices, &back.moves),
        (&before.choices, &before.moves)
    );
    assert!(back.practice);
}

#[test]
fn a_second_win_in_a_row_is_a_best_streak_and_earns_a_stronger_opponent() {
    let storage = Shared::new();
    let stronger = choices("tictactoe", [HUMAN, Seat::Computer(Level::Easy)]);
    for expected in [(None, None), (Some(Best::Streak(2)), Some(stronger))] {
        let mut session = about_to_win(&storage);
        assert_eq!(
            (session.new_best(), session.stronger_opponent()),
            (None, None)
        );
        play(&mut session, "2");
        assert_eq!((session.new_best(), session.stronger_opponent()), expected);
    }
    let mut session = about_to_win(&storage);
    ask(&mut session, Request::Resign);
    assert_eq!(
        (session.new_best(), session.stronger_opponent()),
        (None, None)
    );
    assert_eq!(
        (session.tally().wins, standings(&storage)[0].losses),
        ([0, 1], 1)
    );
}

#[test]
fn opening_a_game_that_another_copy_has_gone_on_with_writes_nothing_over_it() {
    let storage = Shared::new();
    let mut session = two_people(&storage, "4");
    play(&mut reopen(&storage), "0 8");
    let id = session.game().record().id;
    storage.allow(1);
    ask(&mut session, Request::Open(id));
    assert_eq!(
        (moves(&session), unfinished(&storage)),
        ("4 0 8".into(), vec!["4 0 8".into()])
    );
}

#[test]
fn moves_that_a_full_disk_holds_up_survive_a_visit_to_another_game() {
    let storage = Shared::new();
    let mut session = two_people(&storage, "4");
    storage.allow(0);
    play(&mut session, "0 8");
    for game in ["mines", "tictactoe"] {
        ask(&mut session, Request::Visit(game.parse().unwrap()));
    }
    assert_eq!(moves(&session), "4 0 8");
    storage.allow(usize::MAX);
    drop(session);
    assert_eq!(unfinished(&storage), ["4 0 8"]);
}

#[test]
fn a_half_filled_row_survives_a_restart_and_goes_with_the_guess() {
    let (storage, draft) = (Shared::new(), [Some(3), None, Some(1), None]);
    let mut session = puzzle(&storage, "mastermind");
    session.keep_draft(&draft);
    let mut session = reload(&storage, session);
    assert_eq!(session.game().record().draft, draft);
    play(&mut session, "3111");
    assert_eq!(reload(&storage, session).game().record().draft, []);
}

#[test]
fn a_typed_puzzle_is_graded_and_its_clock_waits_for_the_start() {
    let grid = ".7..8.31..6...1...8...36.2..38..2..5..2...9..4..3..78..2.19...3...8...6..85.2..7.";
    let own = Choices {
        mode: Some("own".into()),
        ..Choices::usual("sudoku".parse().unwrap())
    };
    let mut session = start(&Shared::new(), own);
    let state = |session: &mut Session| {
        session.spend(1000);
        (
            session.game().record().clock_ms,
            session.game().record().grade,
        )
    };
    assert_eq!(state(&mut session), (0, None));
    play(&mut session, grid);
    assert_eq!(state(&mut session), (1000, Some(Level::Hard)));
    ask(&mut session, Request::Undo);
    assert_eq!(state(&mut session), (1000, None));
    assert_eq!(puzzle(&Shared::new(), "sudoku").game().record().grade, None);
}
