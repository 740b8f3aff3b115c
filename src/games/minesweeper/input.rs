//! Turns clicks and keys into moves, and offers the tools.

use super::board::{Board, Tag};
use super::plan::Plan;
use super::scene::FLAG;
use super::{Minesweeper, Move};
use crate::rules::scene::Tool;
use crate::rules::{Game, Gesture, Hand, Message, Refusal, message};

/// Flags the cell under the cursor.
const FLAG_KEY: Gesture = Gesture::Key('f');
/// Makes a press flag and a mark open, or the other way round again.
const FLAG_MODE: Gesture = Gesture::Key('p');
const NO_GUESSING: Gesture = Gesture::Key('9');

pub(super) fn respond(
    game: &Minesweeper,
    hand: &mut Hand,
    gesture: Gesture,
) -> Result<Option<Move>, Refusal> {
    if game.status().is_over() {
        return Ok(None);
    }
    hand.cursor.take_if(|spot| !game.grid().contains(*spot));
    let mv = match (game, gesture) {
        (Minesweeper::Blank(_), Gesture::Press(spot)) => return Ok(Some(Move::Open(spot))),
        (Minesweeper::Blank(_), Gesture::Mark(spot)) => Some(Move::Flag(spot)),
        (Minesweeper::Blank(_), FLAG_KEY) => hand.cursor.map(Move::Flag),
        (Minesweeper::Blank(plan), _) => {
            let mut changes = changes(*plan);
            let asked = changes.find(|&(key, ..)| key == gesture);
            asked.and_then(|(.., plan)| plan).map(Move::Replan)
        }
        (Minesweeper::Laid(board), _) => on_board(board, hand, gesture),
    };
    mv.map(|mv| game.play(mv).map(|_| mv)).transpose()
}

fn on_board(board: &Board, hand: &mut Hand, gesture: Gesture) -> Option<Move> {
    let tag_at = |spot| board.tags[board.field.grid.cell(spot)];
    let is_open = |spot| board.seen.is_open(board.field.grid.cell(spot));
    let (spot, flags) = match gesture {
        Gesture::Press(spot) => (spot, hand.alternate),
        Gesture::Mark(spot) => (spot, !hand.alternate),
        Gesture::Chord(spot) if is_open(spot) => (spot, false),
        FLAG_KEY => (hand.cursor?, true),
        FLAG_MODE => {
            hand.alternate ^= true;
            return None;
        }
        Gesture::Erase => {
            let spot = hand.cursor.filter(|&spot| !is_open(spot))?;
            return Some(match tag_at(spot)? {
                Tag::Flag => Move::Flag(spot),
                Tag::Question => Move::Question(spot),
            });
        }
        _ => return None,
    };
    if is_open(spot) {
        // A stray click on open ground is no fault, and a stray flag never risks a chord.
        let has_targets = !board
            .unflagged_around(board.field.grid.cell(spot))
            .is_empty();
        let is_chord = matches!(gesture, Gesture::Press(_) | Gesture::Chord(_)) && has_targets;
        return is_chord.then_some(Move::Open(spot));
    }
    Some(match tag_at(spot) {
        _ if !flags => Move::Open(spot),
        Some(Tag::Flag) if hand.aids.question_marks => Move::Question(spot),
        Some(Tag::Question) => Move::Question(spot),
        Some(Tag::Flag) | None => Move::Flag(spot),
    })
}

pub(super) fn tools(game: &Minesweeper, hand: &Hand) -> Vec<Tool> {
    match game {
        Minesweeper::Blank(plan) if plan.custom => {
            let tool = |(gesture, label, changed): (_, _, Option<Plan>)| Tool {
                lit: gesture == NO_GUESSING && !plan.classic,
                enabled: changed.is_some(),
                ..Tool::new(gesture, label)
            };
            changes(*plan).map(tool).collect()
        }
        _ => vec![Tool {
            piece: Some(FLAG),
            lit: hand.alternate,
            enabled: matches!(game, Minesweeper::Laid(_)) && !game.status().is_over(),
            ..Tool::new(FLAG_MODE, message!("minesweeper-tool-flag"))
        }],
    }
}

/// The gesture and label of each change to a custom plan, and its result if it has one.
fn changes(plan: Plan) -> impl Iterator<Item = (Gesture, Message, Option<Plan>)> {
    let with_mines = |key, change: i8| {
        let mines = plan.mines.saturating_add_signed(change.into());
        let changed = Some(Plan { mines, ..plan }.clamped()).filter(|&it| it != plan);
        let (count, more) = (change.abs(), change > 0);
        (
            Gesture::Key(key),
            message!("minesweeper-tool-mines", count, more),
            changed,
        )
    };
    let resized =
        |key, label, wider, taller| (Gesture::Key(key), label, plan.resized(wider, taller));
    let classic = !plan.classic;
    let switched = Some(Plan { classic, ..plan }.clamped());
    let changes = [
        resized('1', message!("minesweeper-tool-narrower"), -1, 0),
        resized('2', message!("minesweeper-tool-wider"), 1, 0),
        resized('3', message!("minesweeper-tool-shorter"), 0, -1),
        resized('4', message!("minesweeper-tool-taller"), 0, 1),
        with_mines('5', -1),
        with_mines('6', 1),
        with_mines('7', -10),
        with_mines('8', 10),
        (NO_GUESSING, message!("minesweeper-mode-logical"), switched),
    ];
    changes.into_iter().filter(move |_| plan.custom)
}
