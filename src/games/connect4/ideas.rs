//! Connect Four's own ideas. A threat is an empty cell that would complete a line.
//!
//! A line that is played to its end shows how the game is won. The idea is named where the threat
//! that wins it first appears.

use super::bits::{self, ACROSS, DIRECTIONS, EVEN_ROWS, ODD_ROWS};
use super::scene::spots;
use super::{Column, ConnectFour};
use crate::rules::annotation::Annotation;
use crate::rules::{Duel, Idea, Side, Topic, messages};
use crate::search::Variation;

type Line = Variation<ConnectFour>;

const OPEN_THREE: Topic = Topic::new("open_three");
const UNDER_THREAT: Topic = Topic::new("under_threat");
const WASTED_THREAT: Topic = Topic::new("wasted_threat");
const STACKED_THREATS: Topic = Topic::new("stacked_threats");
const WAITING_THREAT: Topic = Topic::new("waiting_threat");
const ODD_THREAT: Topic = Topic::new("odd_threat");
const EVEN_THREAT: Topic = Topic::new("even_threat");
const ZUGZWANG: Topic = Topic::new("zugzwang");

pub(super) const TOPICS: &[Topic] = &[
    Topic::WIN,
    Topic::ALLOWED_WIN,
    Topic::BLOCK,
    Topic::FORK,
    Topic::FORCING_MOVE,
    OPEN_THREE,
    UNDER_THREAT,
    WASTED_THREAT,
    STACKED_THREATS,
    WAITING_THREAT,
    ODD_THREAT,
    EVEN_THREAT,
    ZUGZWANG,
];

/// A threat that stands for so many plies before it is used is the cause of the win.
const LASTING: usize = 4;

messages! {
    /// `side` has the threat, on `row` of `column`. It comes with that side's move `mv`, after
    /// `moves` of its moves in all: none if it is there already, and one for the move explained.
    enum Telling in "connect4-idea" {
        UnderThreat { side: Side, column: Column },
        WastedThreat { side: Side, column: Column },
        NewThreat { side: Side, row: u32, column: Column, is_favoured: bool },
        OpenThree { side: Side, when: When, moves: usize, mv: Column },
        Stacked { side: Side, when: When, moves: usize, mv: Column, column: Column },
        Waiting { side: Side, when: When, moves: usize, mv: Column, row: u32, column: Column },
        Zugzwang { side: Side, when: When, moves: usize, mv: Column, row: u32, column: Column, is_favoured: bool },
    }
}

/// When a threat appears in a line.
#[derive(Clone, Copy, Debug, PartialEq)]
enum When {
    Already,
    Now,
    Next,
    Later,
}

impl From<When> for crate::rules::Arg {
    fn from(when: When) -> Self {
        ["already", "now", "next", "later"][when as usize].into()
    }
}

pub(super) fn merits(line: &Line) -> Vec<Idea> {
    let mut ideas = win_of(line, line.mover());
    if !ideas.first().is_some_and(Idea::is_near) && line.winner() != Some(!line.mover()) {
        ideas.extend(new_threat(line).filter(|_| line.winner().is_none()));
    }
    ideas
}

pub(super) fn faults(played: &Line, better: &Line) -> Vec<Idea> {
    let rival = !played.mover();
    let is_lost_anyway = better.winner() == Some(rival);
    let mut ideas = Vec::from_iter(under_threat(played).filter(|_| better.moves.len() != 2));
    ideas.extend(wasted_threat(played).filter(|_| wasted_threat(better).is_none()));
    if played.moves.len() > 2 && (!is_lost_anyway || better.moves.len() > played.moves.len() + 2) {
        let anyway = win_of(better, rival);
        let is_avoided = |idea: &Idea| anyway.iter().all(|it| it.cells != idea.cells);
        ideas.extend(win_of(played, rival).into_iter().filter(is_avoided));
    }
    ideas
}

/// The move makes room for a disc that wins.
fn under_threat(line: &Line) -> Option<Idea> {
    let (side, column) = (!line.mover(), line.moves[0]);
    let above = line.positions[1].landing(column) & threats(&line.positions[1], side);
    let text = Telling::UnderThreat { side, column };
    (above != 0 && !line.positions[1].is_over())
        .then(|| drawn(UNDER_THREAT, line, 1, side, above, text).until(2))
}

/// The move makes room for a disc that blocks the mover's own threat.
fn wasted_threat(line: &Line) -> Option<Idea> {
    let (side, column) = (line.mover(), line.moves[0]);
    let above = line.positions[1].landing(column) & threats(&line.positions[0], side);
    let is_blocked = above != 0 && line.moves.get(1) == Some(&column);
    let text = Telling::WastedThreat { side, column };
    (is_blocked && line.winner() != Some(side) && line.positions[2].winning_moves() == 0)
        .then(|| drawn(WASTED_THREAT, line, 1, side, above, text))
}

/// The move makes a threat that cannot be blocked yet.
fn new_threat(line: &Line) -> Option<Idea> {
    let (side, after) = (line.mover(), line.positions[1]);
    let made = threats(&after, side) & !threats(&line.positions[0], side) & !after.playable();
    let cell = [made & favoured_rows(side), made]
        .into_iter()
        .find(|&it| it != 0)?;
    let cell = bits::first(cell);
    let text = Telling::NewThreat {
        side,
        row: row(cell),
        column: Column::of(cell),
        is_favoured: cell & favoured_rows(side) != 0,
    };
    Some(drawn(
        topic_of_threat(side, cell),
        line,
        1,
        side,
        cell,
        text,
    ))
}

/// How a side wins the line, if it does so by one of this game's own ideas.
fn win_of(line: &Line, side: Side) -> Vec<Idea> {
    let plies = line.moves.len();
    if line.winner() != Some(side) || plies < 3 {
        return Vec::new();
    }
    // The loser's last turn.
    let end = line.positions[plies - 2];
    let all = threats(&end, side);
    let urgent = all & end.playable();
    if bits::safe_moves(end.filled(), all) != 0 {
        return Vec::new();
    }
    let winning = match urgent.count_ones() {
        0 => line.positions[plies - 1].landing(line.moves[plies - 1]),
        1 => urgent | urgent << 1,
        _ => urgent,
    };
    let arrival = |cells| Arrival::of(line, side, cells);
    let singles = (0..64).map(|bit| winning & 1 << bit).filter(|&it| it != 0);
    let (whole, oldest) = (
        arrival(winning),
        singles.map(arrival).min_by_key(|it| it.ply),
    );
    let mut ideas = Vec::new();
    if let Some(oldest) = oldest.filter(|it| it.ply + LASTING <= whole.ply && whole.ply > 6) {
        ideas.push(oldest.waiting());
    }
    match urgent.count_ones() {
        0 => ideas.extend(whole.zugzwang()),
        1 => ideas.push(whole.stacked()),
        _ if winning & winning >> (4 * ACROSS) != 0 => ideas.extend(whole.open_three()),
        _ => {}
    }
    ideas
}

/// The first point of a won line at which the winner has some threats.
struct Arrival<'a> {
    line: &'a Line,
    side: Side,
    cells: u64,
    ply: usize,
    when: When,
    /// How many moves the winner has made by then, and the last of them.
    moves: usize,
    mv: Column,
}

impl<'a> Arrival<'a> {
    fn of(line: &'a Line, side: Side, cells: u64) -> Self {
        let has_them = |board| threats(board, side) & cells == cells;
        let ply = line.positions.iter().position(has_them).unwrap_or(0);
        Self {
            line,
            side,
            cells,
            ply,
            when: [When::Already, When::Now, When::Next, When::Later][ply.min(3)],
            moves: ply.div_ceil(2),
            mv: line.moves[ply.saturating_sub(1)],
        }
    }

    /// Threats that were there all along show their worth only at the loser's last turn.
    fn idea(&self, topic: Topic, text: Telling) -> Idea {
        let end = self.line.moves.len();
        let ply = if self.ply == 0 { end - 2 } else { self.ply };
        drawn(topic, self.line, ply, self.side, self.cells, text).until(end)
    }

    fn stacked(&self) -> Idea {
        let Self {
            side,
            when,
            moves,
            mv,
            ..
        } = *self;
        let column = Column::of(self.cells);
        self.idea(
            STACKED_THREATS,
            Telling::Stacked {
                side,
                when,
                moves,
                mv,
                column,
            },
        )
    }

    fn open_three(&self) -> Option<Idea> {
        let Self {
            side,
            when,
            moves,
            mv,
            cells,
            ..
        } = *self;
        let left = cells & cells >> (4 * ACROSS);
        let between = left << ACROSS | left << (2 * ACROSS) | left << (3 * ACROSS);
        let board = &self.line.positions[self.ply];
        let is_open = cells.count_ones() == 2 && board.playable() & cells == cells;
        (is_open && discs(board, side) & between == between).then(|| {
            self.idea(
                OPEN_THREE,
                Telling::OpenThree {
                    side,
                    when,
                    moves,
                    mv,
                },
            )
        })
    }

    fn waiting(&self) -> Idea {
        let Self {
            side,
            when,
            moves,
            mv,
            ..
        } = *self;
        let (row, column) = (row(self.cells), Column::of(self.cells));
        self.idea(
            WAITING_THREAT,
            Telling::Waiting {
                side,
                when,
                moves,
                mv,
                row,
                column,
            },
        )
    }

    /// On a row that favours its side, the threat is named for that row first.
    fn zugzwang(&self) -> Vec<Idea> {
        let Self {
            side,
            when,
            moves,
            mv,
            cells,
            ..
        } = *self;
        let is_favoured = cells & favoured_rows(side) != 0;
        let (row, column) = (row(cells), Column::of(cells));
        let text = Telling::Zugzwang {
            side,
            when,
            moves,
            mv,
            row,
            column,
            is_favoured,
        };
        let parity = is_favoured.then(|| self.idea(topic_of_threat(side, cells), text.clone()));
        parity
            .into_iter()
            .chain([self.idea(ZUGZWANG, text)])
            .collect()
    }
}

/// An idea about a side's threats at one ply, with the line that each would complete.
fn drawn(topic: Topic, line: &Line, ply: usize, side: Side, cells: u64, text: Telling) -> Idea {
    let own = discs(&line.positions[ply], side);
    let singles = (0..64).map(|bit| cells & 1 << bit).filter(|&it| it != 0);
    let lines = singles.flat_map(|cell| {
        DIRECTIONS.map(|step| spots(bits::lines_from(bits::line_starts(own | cell, step), step)))
    });
    Idea::new(topic, ply, spots(cells), text).drawn(lines.filter_map(|it| Annotation::line(&it)))
}

fn discs(board: &ConnectFour, side: Side) -> u64 {
    match board.turn() == side {
        true => board.mover,
        false => board.waiter,
    }
}

fn threats(board: &ConnectFour, side: Side) -> u64 {
    bits::threats(discs(board, side), board.filled())
}

/// The rows whose cells tend to fall to a side as the board fills.
fn favoured_rows(side: Side) -> u64 {
    [ODD_ROWS, EVEN_ROWS][side]
}

fn topic_of_threat(side: Side, cell: u64) -> Topic {
    match cell & favoured_rows(side) {
        0 => WAITING_THREAT,
        _ => [ODD_THREAT, EVEN_THREAT][side].clone(),
    }
}

/// Counted from 1 at the bottom.
fn row(cell: u64) -> u32 {
    cell.trailing_zeros() % ACROSS + 1
}
