use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::{Kind, Line};
use crate::rules::notation::spaced;
use crate::rules::{CancelToken, GameRng, Gesture, Hand, Level};
use crate::search::{Effort, Engine, Value, Verdict, perft};
use crate::table::{Awaiting, Choices, Request, Seat, Table};

pub(super) fn position(fen: &str) -> Checkers {
    Checkers::read_setup(fen).unwrap().unwrap()
}

fn moves(fen: &str) -> String {
    spaced(position(fen).legal_moves())
}

fn read(fen: &str, text: &str) -> String {
    match position(fen).read_move(text) {
        Ok(mv) => mv.to_string(),
        Err(cause) => cause.to_string(),
    }
}

fn kind() -> Kind {
    "checkers".parse().unwrap()
}

fn line(fen: &str, moves: &str) -> Line {
    Line::replay(kind().into(), Some(fen), moves.split_whitespace()).unwrap()
}

fn table(line: Line) -> Table {
    let choices = Choices {
        seats: [Seat::Human; 2],
        ..Choices::usual(kind())
    };
    Table::from_line(choices, line, 1)
}

fn spot(number: u8) -> Spot {
    Square::numbered(number).unwrap().spot()
}

const START: &str = "B:W21-32:B1-12";
/// The man on 2 reaches 18 by way of 9 or of 11.
const TWO_ROUTES: &str = "B:W6,7,14,15:B2";
const TWO_KINGS: &str = "B:WK32:BK1";
const THERE_AND_BACK: &str = "1-5 32-28 5-1 28-32 ";

#[test]
fn move_counts_match_the_published_ones() {
    let counts: Vec<_> = (1..=8).map(|it| perft(&Checkers::START, it)).collect();
    assert_eq!(counts, [7, 49, 302, 1469, 7361, 36768, 179_740, 845_931]);
}

#[test]
fn crowning_ends_the_move() {
    assert_eq!(moves("B:W26,27:B22"), "22x31");
    assert_eq!(moves("W:W11:B6,7"), "11x2");
    assert_eq!(moves("B:W26,27:BK22"), "22x31x24");
}

#[test]
fn a_side_that_cannot_move_has_lost() {
    for fen in ["B:W32:B28", "B:W32:B"] {
        let won = Status::Over(Outcome::Won(Side::Second));
        assert_eq!((position(fen).status(), moves(fen)), (won, String::new()));
    }
}

#[test]
fn any_capture_may_be_chosen_and_must_be_finished() {
    assert_eq!(moves("B:W8,10,18:B4,K23"), "4x11 23x14x7");
}

#[test]
fn a_king_may_jump_round_a_ring_to_where_it_stood() {
    let ring = "B:W6,7,14,15:BK2";
    assert_eq!(moves(ring), "2x9x18x11x2 2x11x18x9x2");
    assert_eq!(line(ring, "2x2").last().write_setup().unwrap(), "W:W:BK2");
}

#[test]
fn a_move_is_read_however_it_is_joined_or_shortened() {
    for text in ["11-15", "11x15", "11 15", "11 – 15", "11-15!?", "011X15"] {
        assert_eq!(read(START, text), "11-15");
    }
    for text in ["23x7", "23-7", "23:14:7"] {
        assert_eq!(read("B:W8,10,18:B4,K23", text), "23x14x7");
    }
    assert!(read(TWO_ROUTES, "2x18").ends_with("give every square (moves: 2x9x18 2x11x18)"));
    let numbered = kind().read_position("1. 11-15 22-18 2.15x22").unwrap();
    assert_eq!(numbered.steps().len(), 3);
}

#[test]
fn a_refused_move_is_told_its_cause() {
    for (fen, text, cause) in [
        (START, "14-18", "Black has no piece on 14"),
        (START, "22-18", "the piece on 22 is White's"),
        (START, "1-5", "the piece on 1 is blocked"),
        (START, "11-12", "square 12 is taken"),
        (START, "11-14", "square 14 is not one diagonal step from 11"),
        (
            START,
            "11x18",
            "White has no piece to jump between 11 and 18",
        ),
        (START, "11-15-18", "the move ends on 15"),
        (
            START,
            "32-37",
            "square 37 belongs to another kind of draughts",
        ),
        (START, "0-999", "\"0\" is not a square"),
        (START, "11", "\"11\" is not a move"),
        ("B:W32:B15", "15-11", "only a king may go backwards"),
        (
            "B:W18:B1,15",
            "1-5",
            "Black must capture, with the piece on 15",
        ),
        ("B:W26,27:B22", "22x31x24", "crowning ends the move on 31"),
        (TWO_ROUTES, "2x9", "the capture must go on from 9"),
    ] {
        let said = read(fen, text);
        assert!(said.starts_with(cause), "{text}: {said}");
    }
}

#[test]
fn a_fen_is_read_as_people_write_it() {
    for text in [
        "B:W18,K24:B11,12",
        "b:b11-12:wk24,18.",
        " B : W 18, K24, : B 12, 11 ",
        "[FEN \"B:W18,K24:B11,12:H0:F1\"] *",
    ] {
        assert_eq!(position(text).write_setup().unwrap(), "B:W18,K24:B11,12");
    }
    assert_eq!(position(START), Checkers::START);
}

#[test]
fn an_impossible_fen_is_refused_with_its_cause() {
    for (text, cause) in [
        ("B:W18:B18", "square 18 is listed twice"),
        ("B:W2:B5", "White's man on 2 would have been crowned"),
        ("B:W32:B1-13", "Black has 13 pieces"),
        ("W:W31-50:B1-20", "square 50 belongs to another kind"),
        ("B:W18", "Black's pieces are not listed"),
        ("B:W18:W19", "White's pieces are listed twice"),
        ("R:W18:B1", "\"R\" is not a side"),
        ("B:W:B", "the board has no piece"),
    ] {
        let said = Checkers::read_setup(text).unwrap().unwrap_err().to_string();
        assert!(said.starts_with(cause), "{text}: {said}");
    }
}

#[test]
fn two_routes_to_one_square_are_told_apart_hop_by_hop() {
    let (line, mut hand) = (line(TWO_ROUTES, ""), Hand::default());
    let notice = line.last().scene(&hand).notice;
    assert_eq!(notice.unwrap(), "Black must capture");
    let mut press = |at| {
        let made = line.last().respond(&mut hand, Gesture::Press(spot(at)));
        made.map_err(|cause| cause.to_string())
    };
    assert_eq!(press(2), Ok(None));
    let cause = "more than one capture ends on 18, so go one jump at a time";
    assert_eq!(press(18), Err(cause.into()));
    assert_eq!(press(11), Ok(None));
    let cause = "the capture must go on from 11 to 18";
    assert_eq!(press(16), Err(cause.into()));
    assert_eq!(press(18), Ok(Some(MoveText::new("2x11x18"))));
}

#[test]
fn a_third_repetition_draws_a_live_game() {
    let mut table = table(line(TWO_KINGS, ""));
    for mv in THERE_AND_BACK.repeat(2).split_whitespace() {
        table.request(Request::Play(MoveText::new(mv))).unwrap();
    }
    assert_eq!(table.result_line().unwrap(), "Draw by repetition");
    assert!(table.request(Request::Play(MoveText::new("1-5"))).is_err());
    table.request(Request::Undo).unwrap();
    assert_eq!(table.awaiting(), Awaiting::Human(Side::Second));
}

/// Kings wander from `fen`, with no capture and no position twice.
fn wander(fen: &str, plies: usize) -> Line {
    let mut rng = GameRng::seed_from_u64(1);
    let attempt = || {
        let (mut seen, mut played) = (vec![position(fen)], Vec::new());
        while played.len() < plies {
            let at = seen[played.len()];
            let mut moves = at.legal_moves();
            moves.retain(|&mv| at.is_idle(mv) && !seen.contains(&at.after(mv)));
            moves.retain(|&mv| !at.after(mv).must_capture());
            let mv = *moves.choose(&mut rng)?;
            played.push(mv);
            seen.push(at.after(mv));
        }
        Some(line(fen, &spaced(played)))
    };
    std::iter::repeat_with(attempt)
        .take(100)
        .flatten()
        .next()
        .unwrap()
}

#[test]
fn forty_idle_moves_each_draw_unless_a_man_moves() {
    let fen = "B:W29,K31,K32:BK1,K2,4";
    let drawn = table(wander(fen, 80)).result_line();
    assert_eq!(drawn.unwrap(), "Draw by the 40-move rule");
    let mut line = wander(fen, 79);
    line.push("29-25").unwrap();
    assert_eq!(line.last().status(), Status::ToMove(Side::First));
}

#[test]
fn a_record_that_goes_on_past_a_draw_loads_and_can_be_stepped_through() {
    let moves = THERE_AND_BACK.repeat(30) + "1-6";
    let long = line("B:WK32:BK1,4", &(moves + " 32-27 4-8"));
    let mut table = Table::from_record(table(long).record().clone()).unwrap();
    assert_eq!(table.outcome(), None);
    table.request(Request::Seek(8)).unwrap();
    assert_eq!(table.awaiting(), Awaiting::Human(Side::First));
}

#[test]
fn the_losing_side_takes_a_draw_by_repetition() {
    let line = line("B:WK28:BK1,K2,K3,K4", "1-5 28-32 5-1 32-28 1-5 28-32 5-1");
    let (mut rng, cancel) = (GameRng::seed_from_u64(1), CancelToken::default());
    let chosen = line.last().choose(Level::Hard, &mut rng, &cancel).unwrap();
    assert_eq!(chosen.as_str(), "32-28");
}

#[test]
fn the_search_finds_a_two_for_one() {
    let at = position("B:W13,14,32:B1,2,5,6");
    let values = at
        .appraise(Effort::Review, &CancelToken::default())
        .unwrap();
    let (best, _) = values.into_iter().max_by(|a, b| a.1.compare(b.1)).unwrap();
    assert_eq!(best.to_string(), "6-9");
}

#[test]
fn a_win_that_comes_too_late_for_the_forty_move_rule_is_not_promised() {
    let best = |line: &Line| {
        let duel = line.last().duel().unwrap();
        duel.appraise(Effort::Review, &CancelToken::default())
            .unwrap()[0]
            .value
    };
    let late = wander("B:WK32:BK1,K2", 78);
    let fresh = line(&late.last().write_setup().unwrap(), "");
    assert!(matches!(
        best(&fresh),
        Value::Exact {
            verdict: Verdict::Win,
            ..
        }
    ));
    assert!(matches!(best(&late), Value::Estimate { .. }));
}
