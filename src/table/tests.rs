use super::*;
use crate::games::Kind;
use crate::rules::{Level, MoveText, Outcome, Side};

const EXPERT: Seat = Seat::Computer(Level::Expert);

fn table(seats: [Seat; 2], moves: &str) -> Table {
    let kind = Kind::default();
    let choices = Choices {
        seats,
        ..Choices::usual(kind)
    };
    Table::from_line(choices, kind.read_position(moves).unwrap(), 1)
}

fn play(text: &str) -> Request {
    Request::Play(MoveText::new(text))
}

fn reply(table: &Table) -> Request {
    Request::Reply(table.job().unwrap().finish())
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut table = table([EXPERT, Seat::Human], "start");
    assert_eq!(
        table.request(play("4")).unwrap_err().to_string(),
        "it is not your turn"
    );
    assert_eq!(table.awaiting(), Awaiting::Computer(Side::First));
}

#[test]
fn a_reply_that_comes_after_an_undo_or_a_restart_is_dropped() {
    let undo: fn(&mut Table) = |table| _ = table.request(Request::Undo).unwrap();
    for interrupt in [undo, |table| table.restart(2)] {
        let mut table = table([Seat::Human, EXPERT], "4");
        let late = reply(&table);
        interrupt(&mut table);
        table.request(play("0")).unwrap();
        assert_eq!(table.request(late), Ok(None));
        assert_eq!(table.record().moves, [MoveText::new("0")]);
    }
}

#[test]
fn undo_and_redo_against_the_computer_take_both_moves() {
    let mut table = table([Seat::Human, EXPERT], "4 0 8 2");
    table.request(Request::Undo).unwrap();
    assert_eq!(
        (table.cursor(), table.awaiting()),
        (2, Awaiting::Human(Side::First))
    );
    table.request(Request::Redo).unwrap();
    assert_eq!(table.cursor(), 4);
    assert!(table.request(Request::Redo).is_err());
}

#[test]
fn the_computer_does_not_move_while_the_past_is_on_show() {
    let mut table = table([Seat::Human, EXPERT], "4 0 8 2");
    table.request(Request::Seek(1)).unwrap();
    assert_eq!(
        (table.awaiting(), table.job()),
        (Awaiting::Paused(Side::Second), None)
    );
}

#[test]
fn a_refused_move_keeps_the_moves_that_can_be_redone() {
    let mut table = table([Seat::Human; 2], "4 0 8");
    table.request(Request::Undo).unwrap();
    let before = table.record().clone();
    assert!(table.request(play("4")).is_err());
    assert_eq!(table.record(), &before);
}

#[test]
fn playing_on_from_a_finished_game_makes_another_game() {
    let mut table = table([Seat::Human; 2], "0 3 1 4 2");
    assert_eq!(table.outcome(), Some(Outcome::Won(Side::First)));
    let finished = table.record().id;
    table.request(Request::Undo).unwrap();
    assert_eq!(table.record().id, finished);
    table.request(play("8")).unwrap();
    assert_ne!(table.record().id, finished);
    assert_eq!(table.outcome(), None);
}

#[test]
fn a_resignation_ends_the_game() {
    let mut table = table([Seat::Human; 2], "4");
    table
        .request(Request::End(Ending::Resigned(Side::First)))
        .unwrap();
    assert_eq!(table.result_line().unwrap(), "O wins by resignation");
    assert!(table.request(play("0")).is_err());
}

#[test]
fn a_minefield_starts_its_clock_at_the_first_cell_and_keeps_its_size_for_the_next_game() {
    let choices = Choices {
        mode: Some("custom".into()),
        ..Choices::usual("mines".parse().unwrap())
    };
    let mut table = Table::new(choices, 1);
    table.request(reply(&table)).unwrap();
    table.request(play("12x6:15")).unwrap();
    table.spend(500);
    assert_eq!(table.request(play("3 3")), Ok(None));
    table.request(reply(&table)).unwrap();
    table.spend(70);
    assert_eq!((table.cursor(), table.record().clock_ms), (1, 70));
    for _ in 0..2 {
        table.restart(2);
        assert_eq!(table.record().setup.as_deref(), Some("12x6:15 custom"));
    }
}
