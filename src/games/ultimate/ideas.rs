//! Ultimate's own ideas: what a move does in its small board, and where it sends the other side.

use super::grid::{LINES, Places, places};
use super::scene::middle;
use super::{Cell, Ultimate};
use crate::rules::annotation::Annotation;
use crate::rules::{Game, Idea, Side, Topic, messages};
use crate::search::Variation;

type Line = Variation<Ultimate>;

const SMALL_BOARD: Topic = Topic::new("small_board");
const BAD_SEND: Topic = Topic::new("bad_send");
const FREE_MOVE: Topic = Topic::new("free_move");
const SMALL_THREAT: Topic = Topic::new("small_threat");
const SMALL_BLOCK: Topic = Topic::new("small_block");
const SAFE_SEND: Topic = Topic::new("safe_send");
const LARGE_LINE: Topic = Topic::new("large_line");

pub(super) const TOPICS: &[Topic] = &[
    Topic::WIN,
    Topic::ALLOWED_WIN,
    SMALL_BOARD,
    BAD_SEND,
    FREE_MOVE,
    SMALL_THREAT,
    SMALL_BLOCK,
    SAFE_SEND,
    LARGE_LINE,
];

messages! {
    /// The idea is `side`'s. It comes about in `board`, after `moves` of that side's moves.
    enum Telling in "ultimate-idea" {
        WinsBoard { side: Side, board: usize, moves: usize },
        GivesBoard { side: Side, board: usize },
        FreeMove { side: Side, moves: usize },
        Threatens { side: Side, board: usize, moves: usize },
        Blocks { side: Side, board: usize },
        SafeSend { side: Side, board: usize },
        LargeLine { side: Side, moves: usize },
    }
}

pub(super) fn merits(line: &Line) -> Vec<Idea> {
    let side = line.mover();
    let mut ideas = gains(line, side);
    ideas.extend(block(line, 0).into_iter().chain(safe_send(line)));
    if ideas.is_empty() {
        // In the opening nothing is won yet, and the first threat is what there is to play for.
        let first = (0..line.moves.len()).find_map(|ply| threat(line, ply));
        ideas.extend(first.filter(|idea| idea.ply % 2 == 1).map(Idea::slight));
    }
    in_order(ideas)
}

pub(super) fn faults(played: &Line, better: &Line) -> Vec<Idea> {
    let rival = !played.mover();
    let gains_in = |line| gains(line, rival).into_iter().chain(block(line, 1));
    let anyway: Vec<_> = gains_in(better).collect();
    // A board or a threat is the same fault only in the same small board.
    let is_same = |a: &Idea, b: &Idea| match [&a.topic, &b.topic].map(is_in_one_board) {
        [Some(this), Some(that)] => this == that && board_of(a) == board_of(b),
        _ => a.topic == b.topic,
    };
    let is_avoided = |idea: &Idea| !anyway.iter().any(|other| is_same(idea, other));
    in_order(gains_in(played).filter(is_avoided).collect())
}

/// The kind of thing that an idea within one small board comes to.
fn is_in_one_board(topic: &Topic) -> Option<Topic> {
    match topic {
        _ if *topic == BAD_SEND => Some(SMALL_BOARD),
        _ if [FREE_MOVE, LARGE_LINE].contains(topic) => None,
        _ => Some(topic.clone()),
    }
}

fn board_of(idea: &Idea) -> usize {
    Cell::at(idea.cells[0]).board()
}

/// What can be seen soon comes first, and then what matters most.
fn in_order(mut ideas: Vec<Idea>) -> Vec<Idea> {
    let order = [
        LARGE_LINE,
        BAD_SEND,
        SMALL_BOARD,
        FREE_MOVE,
        SMALL_THREAT,
        SMALL_BLOCK,
    ];
    let weight = |idea: &Idea| {
        order
            .iter()
            .position(|it| *it == idea.topic)
            .unwrap_or(order.len())
    };
    ideas.sort_by_key(|idea| (idea.ply > 4, weight(idea)));
    ideas
}

/// What a side gets in a line: each small board, its first free move and threat, and the game.
fn gains(line: &Line, side: Side) -> Vec<Idea> {
    let turns = || line.turns_of(side, line.moves.len());
    let boards = turns().filter_map(|ply| won_board(line, ply));
    let free = turns().take(3).find_map(|ply| free_move(line, ply));
    let threat = turns().take(2).find_map(|ply| threat(line, ply));
    boards
        .chain(free)
        .chain(threat)
        .chain(large_line(line, side))
        .collect()
}

fn won_board(line: &Line, ply: usize) -> Option<Idea> {
    let (before, cell) = (&line.positions[ply], line.moves[ply]);
    let (side, board, moves) = (before.mover, cell.board(), ply / 2 + 1);
    let is_sent = ply == 1 && before.allowed() == 1 << board;
    let (topic, text) = match is_sent {
        true => (BAD_SEND, Telling::GivesBoard { side, board }),
        false => (SMALL_BOARD, Telling::WinsBoard { side, board, moves }),
    };
    let wins = before.threats(side, board) & 1 << cell.place();
    let sent = (ply == 1 && is_sent).then(|| Annotation::Arrow {
        from: line.moves[0].spot(),
        to: cell.spot(),
    });
    (wins != 0).then(|| {
        about(topic, ply, before, side, board, wins, text)
            .drawn(sent)
            .until(ply + 1)
    })
}

/// A side is sent to a closed board, with more than one to choose from.
fn free_move(line: &Line, ply: usize) -> Option<Idea> {
    let (at, sender) = (&line.positions[ply], line.moves[ply.checked_sub(1)?]);
    let text = Telling::FreeMove {
        side: at.mover,
        moves: ply.div_ceil(2) - ply % 2,
    };
    let (from, to) = (
        Cell::new(sender.place(), 0).spot(),
        Cell::new(sender.place(), 8).spot(),
    );
    let idea =
        || Idea::new(FREE_MOVE, ply, [sender.spot()], text).drawn([Annotation::Area { from, to }]);
    (at.allowed().count_ones() > 1).then(|| idea().until(ply + 1))
}

/// A move makes the first line of two in a board that stays open.
fn threat(line: &Line, ply: usize) -> Option<Idea> {
    let (before, after) = (&line.positions[ply], &line.positions[ply + 1]);
    let (side, board, moves) = (before.mover, line.moves[ply].board(), ply / 2 + 1);
    let (threats, text) = (
        after.threats(side, board),
        Telling::Threatens { side, board, moves },
    );
    (before.threats(side, board) == 0 && threats != 0 && after.open() >> board & 1 != 0)
        .then(|| about(SMALL_THREAT, ply + 1, after, side, board, threats, text).until(ply + 1))
}

fn block(line: &Line, ply: usize) -> Option<Idea> {
    let (cell, before) = (*line.moves.get(ply)?, &line.positions[ply]);
    let (side, board) = (before.mover, cell.board());
    let blocked = before.threats(!side, board) & 1 << cell.place();
    let text = Telling::Blocks { side, board };
    (blocked != 0)
        .then(|| about(SMALL_BLOCK, ply, before, !side, board, blocked, text).until(ply + 1))
}

/// The other side is sent where it can neither win the board nor make a first threat, as it could
/// after at least half of the moves.
fn safe_send(line: &Line) -> Option<Idea> {
    let is_harmless = |at: &Ultimate| {
        let harms = |&cell: &Cell| {
            let threats = |at: &Ultimate, side| at.threats(side, cell.board());
            let had = threats(at, at.mover);
            had != 0 || threats(&at.after(cell), at.mover) != 0
        };
        at.allowed().count_ones() == 1
            && at.outcome().is_none()
            && !at.legal_moves().iter().any(harms)
    };
    let (before, moves) = (&line.positions[0], line.positions[0].legal_moves());
    let harmless = moves.iter().filter(|&&it| is_harmless(&before.after(it)));
    let (side, board) = (line.mover(), line.moves[0].place());
    let (from, to) = (Cell::new(board, 0).spot(), Cell::new(board, 8).spot());
    let idea = Idea::new(
        SAFE_SEND,
        1,
        [line.moves[0].spot()],
        Telling::SafeSend { side, board },
    );
    (is_harmless(&line.positions[1]) && 2 * harmless.count() <= moves.len())
        .then(|| idea.drawn([Annotation::Area { from, to }]))
}

fn large_line(line: &Line, side: Side) -> Option<Idea> {
    let (plies, won) = (line.moves.len(), line.last().won(side));
    let boards = LINES.into_iter().find(|boards| won & boards == *boards)?;
    let (middles, moves) = (
        Vec::from_iter(places(boards).map(middle)),
        plies.div_ceil(2),
    );
    let last = line.moves[plies - 1].spot();
    let idea = Idea::new(
        LARGE_LINE,
        plies - 1,
        [last],
        Telling::LargeLine { side, moves },
    );
    (plies > 2).then(|| idea.drawn(Annotation::line(&middles)).until(plies))
}

/// An idea about cells that would win a small board for a side, with the line through each.
fn about(
    topic: Topic,
    ply: usize,
    at: &Ultimate,
    side: Side,
    board: usize,
    cells: Places,
    text: Telling,
) -> Idea {
    let spots = |set| Vec::from_iter(places(set).map(|place| Cell::new(board, place).spot()));
    let is_made = |&line: &Places| {
        let lacking = line & !at.marks(side, board);
        lacking.count_ones() == 1 && lacking & cells != 0
    };
    let lines = LINES.into_iter().filter(is_made);
    Idea::new(topic, ply, spots(cells), text)
        .drawn(lines.filter_map(|it| Annotation::line(&spots(it))))
}
