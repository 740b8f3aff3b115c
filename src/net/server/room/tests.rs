use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::net::Permit;
use crate::net::protocol::to_json;
use crate::rules::GameRng;

fn visitor(letter: char) -> Visitor {
    Visitor {
        token: letter.to_string().repeat(32).parse().unwrap(),
        name: None,
        side: None,
        claim: None,
    }
}

/// A room in which `a` and `b` are connected, driven as a server drives it.
struct Timed(Room);

impl Timed {
    fn new(game: &str, clock: &str) -> Self {
        let clock = Some(clock.parse().unwrap());
        let room = Room::new(game.parse().unwrap(), Variant::default(), clock).unwrap();
        let seat = |room: Room, letter| room.after_arrival(&visitor(letter)).unwrap();
        Self(['a', 'b'].into_iter().fold(room, seat))
    }

    fn ask(&mut self, letter: char, action: Action, ms: u64) -> Result<(), Refused> {
        let request = Request { id: 1, action };
        (self.0, _) = self.0.after_request(&visitor(letter), request, at(ms))?;
        self.0.run_clock([true; 2], at(ms));
        Ok(())
    }

    fn play(&mut self, letter: char, mv: &str, ms: u64) {
        let (mv, at) = (MoveText::new(mv), self.0.step);
        self.ask(letter, Action::Move { mv, at }, ms).unwrap();
    }

    fn left(&self, ms: u64) -> [u64; 2] {
        self.0.report([true; 2], at(ms)).clock.unwrap().left_ms
    }
}

fn at(ms: u64) -> Uptime {
    Uptime::default().after(ms)
}

#[test]
fn the_sample_room_is_read_and_written_alike() {
    let sample = include_str!("../../../../tests/samples/room.json").trim_end();
    let room = Room::decode(sample).unwrap();
    assert_eq!(to_json(&room), sample);
    assert_eq!(room.turn(), Some(Side::Second));
    assert_eq!(room.side_of(&visitor('1').token), Some(Side::Second));
}

#[test]
fn the_first_move_is_free_and_each_later_one_is_charged_and_earns_the_increment() {
    let mut room = Timed::new("tictactoe", "1+2");
    room.play('a', "4", 90_000);
    assert_eq!(room.left(95_000), [60_000, 55_000]);
    room.play('b', "0", 100_000);
    assert_eq!(room.left(101_000), [59_000, 52_000]);
    assert!(room.0.after_flag_fall(at(159_999)).is_none());
    let ended = room.0.after_flag_fall(at(160_000)).unwrap();
    assert_eq!(ended.table.result_line().unwrap(), "O wins on time");
    assert_eq!((ended.deadline(), ended.finished_games()), (None, 1));
}

#[test]
fn a_take_back_gives_no_time_back_and_a_rematch_gives_all() {
    let (mut room, offer) = (Timed::new("tictactoe", "1+0"), Offer::TakeBack);
    room.play('a', "4", 0);
    room.ask('a', Action::Offer { offer }, 1000).unwrap();
    room.ask('b', Action::Accept { offer }, 7000).unwrap();
    assert_eq!(room.left(8000), [59_000, 53_000]);
    room.ask('a', Action::Resign, 9000).unwrap();
    assert_eq!(room.left(99_000), [58_000, 53_000]);
    for letter in ['a', 'b'] {
        let offer = Offer::Rematch;
        room.ask(letter, Action::Offer { offer }, 99_000).unwrap();
    }
    assert_eq!(room.left(999_000), [60_000; 2]);
}

#[test]
fn a_clock_starts_once_both_are_there_and_after_a_restart_once_either_is() {
    let mut room = Timed::new("tictactoe", "1+0").0;
    room.play(Side::First, MoveText::new("4"), 0).unwrap();
    assert!(!room.is_clock_due([true, false]) && room.is_clock_due([true; 2]));
    room.run_clock([true; 2], at(0));
    room.stop_clock(at(10_000));
    assert!(!room.is_clock_due([false; 2]));
    room.run_clock([true, false], at(500_000));
    assert_eq!(room.deadline(), Some(at(550_000)));
}

#[test]
fn whatever_is_permitted_is_carried_out_and_the_rest_is_refused_or_changes_nothing() {
    let rng = &mut GameRng::seed_from_u64(1);
    let mut done = Vec::new();
    for _ in 0..150 {
        let mut room = Timed::new("tictactoe", "5+3");
        for _ in 0..40 {
            let letter = *['a', 'b', 'c'].choose(rng).unwrap();
            let viewer = room.0.viewer(&visitor(letter).token);
            let (side, at) = (viewer.you.unwrap_or(Side::First), room.0.step);
            let offer = room.0.offer.map_or(Offer::Draw, |it| it.offer);
            let moves = room.0.table.position().legal_moves();
            let mv = moves.choose(rng).cloned().unwrap_or(MoveText::new("0"));
            let new = [Offer::Draw, Offer::TakeBack, Offer::Rematch][rng.random_range(0..3)];
            let (permit, action) = match rng.random_range(0..14) {
                0 => (Permit::Resign, Action::Resign),
                1 | 2 => (new.into(), Action::Offer { offer: new }),
                3 => (Permit::Answer, Action::Accept { offer }),
                4 => (Permit::Answer, Action::Decline { offer }),
                5 => (Permit::Withdraw, Action::Withdraw { offer }),
                6 => (Permit::FreeOwnSeat, Action::Free { side }),
                7 => (Permit::FreeOtherSeat, Action::Free { side: !side }),
                8 => (Permit::Sit, Action::Sit),
                9 => (Permit::SetClock, Action::SetClock { clock: None }),
                10 => (Permit::Leave, Action::Leave),
                _ => (Permit::Move, Action::Move { mv, at }),
            };
            let repeats = room.0.offer
                == Some(Offered {
                    offer: new,
                    by: side,
                })
                && matches!(action, Action::Offer { .. });
            let is_done = room.ask(letter, action, 0).is_ok() && !repeats;
            assert_eq!(is_done, viewer.may.unwrap().contains(&permit), "{permit:?}");
            if is_done && !done.contains(&permit) {
                done.push(permit);
            }
        }
    }
    assert_eq!(done.len(), 12);
}
