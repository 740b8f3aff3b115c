//! Connect Four's own ideas. A threat is an empty cell that would complete a line.
//!
//! A line that is played to its end shows how the game is won. The idea is named where the threat
//! that wins it first appears.

use super::bits::{self, ACROSS, DIRECTIONS, EVEN_ROWS, ODD_ROWS};
use super::scene::spots;
use super::{Column, ConnectFour};
use crate::rules::annotation::Annotation;
use crate::rules::{Arg, Duel, Idea, Side, Topic, When, messages};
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
/// A threat that is made within so many plies can be seen coming.
const SOON: usize = 4;

messages! {
    /// `side` has the threat, on `row` of `column`.
    enum Telling in "connect4-idea" {
        UnderThreat { side: Side, column: Column },
        WastedThreat { side: Side, column: Column },
        /// It comes with that side's move `mv`, the last of `moves`.
        Threat { side: Side, shape: Shape, row: u32, column: Column, is_favoured: bool, when: When, moves: usize, mv: Column },
    }
}

/// What a side's threats come to.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    /// One that closes its column to the other side.
    Lone,
    /// One that wins when a second joins it.
    Waiting,
    /// One that the other side must in the end play under.
    Zugzwang,
    Stacked,
    OpenThree,
}

impl From<Shape> for Arg {
    fn from(shape: Shape) -> Self {
        ["lone", "waiting", "zugzwang", "stacked", "open-three"][shape as usize].into()
    }
}

pub(super) fn merits(line: &Line) -> Vec<Idea> {
    let side = line.mover();
    let threat = match line.winner() {
        None => new_threats(line, side).find(|it| it.ply == 1),
        Some(_) => new_threats(line, side).find(Arrival::lasts),
    };
    nearest_first(win_of(line, side), threat)
}

pub(super) fn faults(played: &Line, better: &Line) -> Vec<Idea> {
    let rival = !played.mover();
    let is_lost_anyway = better.winner() == Some(rival);
    let mut ideas = Vec::from_iter(under_threat(played).filter(|_| better.moves.len() != 2));
    ideas.extend(wasted_threat(played).filter(|_| wasted_threat(better).is_none()));
    if played.moves.len() > 2 && (!is_lost_anyway || better.moves.len() > played.moves.len() + 2) {
        let anyway = win_of(better, rival);
        let is_avoided = |idea: &Idea| anyway.iter().all(|it| it.cells != idea.cells);
        let win = Vec::from_iter(win_of(played, rival).into_iter().filter(is_avoided));
        ideas.extend(nearest_first(win, allowed_threat(played, better)));
    }
    ideas
}

/// Where the win lies deep, an early threat is told before it.
fn nearest_first(mut win: Vec<Idea>, threat: Option<Arrival>) -> Vec<Idea> {
    if let Some(threat) = threat.filter(|_| !win.first().is_some_and(Idea::is_near)) {
        win.insert(0, threat.lone());
    }
    win
}

/// The other side soon gets a lasting threat. After the better move it gets none as soon, and that
/// one never.
fn allowed_threat<'a>(played: &'a Line, better: &Line) -> Option<Arrival<'a>> {
    let rival = !played.mover();
    let anyway = (better.positions.iter()).fold(0, |all, it| all | threats(it, rival));
    let threat = new_threats(played, rival).find(|it| it.lasts() && it.cells & anyway == 0);
    threat.filter(|_| !new_threats(better, rival).any(|it| it.lasts()))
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

/// The threats that a side soon makes and that cannot be blocked yet. Of those that one move makes,
/// any on a row that favours the side come first.
fn new_threats(line: &Line, side: Side) -> impl Iterator<Item = Arrival<'_>> {
    let made = line.turns_of(side, SOON).flat_map(move |ply| {
        let (before, after) = (&line.positions[ply], &line.positions[ply + 1]);
        let made = threats(after, side) & !threats(before, side) & !after.playable();
        singles(made & favoured_rows(side)).chain(singles(made & !favoured_rows(side)))
    });
    made.map(move |cell| Arrival::of(line, side, cell))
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
    let (whole, oldest) = (
        arrival(winning),
        singles(winning).map(arrival).min_by_key(|it| it.ply),
    );
    let mut ideas = Vec::new();
    if let Some(oldest) = oldest.filter(|it| it.ply + LASTING <= whole.ply && whole.ply > 6) {
        ideas.push(oldest.idea(WAITING_THREAT, Shape::Waiting));
    }
    match urgent.count_ones() {
        0 => ideas.extend(whole.zugzwang()),
        1 => ideas.push(whole.idea(STACKED_THREATS, Shape::Stacked)),
        _ if winning & winning >> (4 * ACROSS) != 0 => ideas.extend(whole.open_three()),
        _ => {}
    }
    ideas
}

/// The first point of a line at which a side has some threats.
struct Arrival<'a> {
    line: &'a Line,
    side: Side,
    cells: u64,
    ply: usize,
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
        }
    }

    fn is_favoured(&self) -> bool {
        self.cells & favoured_rows(self.side) != 0
    }

    /// Whether a threat weighs on the game: it stands to the last turn, or for a good while on a
    /// row that favours its side.
    fn lasts(&self) -> bool {
        let stands = |ply: usize| {
            let board = self.line.positions.get(ply);
            board.is_some_and(|it| it.filled() & self.cells == 0)
        };
        let last_turn = self.line.moves.len().saturating_sub(2);
        stands(self.ply + LASTING) && (self.is_favoured() || stands(last_turn))
    }

    /// Threats that were there all along show their worth only at the loser's last turn.
    fn idea(&self, topic: Topic, shape: Shape) -> Idea {
        let text = Telling::Threat {
            side: self.side,
            shape,
            row: row(self.cells),
            column: Column::of(self.cells),
            is_favoured: self.is_favoured(),
            when: When::after(self.ply),
            moves: self.ply.div_ceil(2),
            mv: self.line.moves[self.ply.saturating_sub(1)],
        };
        let end = self.line.moves.len();
        let ply = if self.ply == 0 { end - 2 } else { self.ply };
        drawn(topic, self.line, ply, self.side, self.cells, text).until(end)
    }

    fn lone(&self) -> Idea {
        let topic = self.parity().unwrap_or(WAITING_THREAT);
        self.idea(topic, Shape::Lone).until(self.ply + 2)
    }

    fn open_three(&self) -> Option<Idea> {
        let (board, cells) = (&self.line.positions[self.ply], self.cells);
        let left = cells & cells >> (4 * ACROSS);
        let between = left << ACROSS | left << (2 * ACROSS) | left << (3 * ACROSS);
        let is_open = cells.count_ones() == 2 && board.playable() & cells == cells;
        (is_open && discs(board, self.side) & between == between)
            .then(|| self.idea(OPEN_THREE, Shape::OpenThree))
    }

    /// On a row that favours its side, the threat is named for that row first.
    fn zugzwang(&self) -> impl Iterator<Item = Idea> {
        let topics = self.parity().into_iter().chain([ZUGZWANG]);
        topics.map(|topic| self.idea(topic, Shape::Zugzwang))
    }

    fn parity(&self) -> Option<Topic> {
        (self.is_favoured()).then(|| [ODD_THREAT, EVEN_THREAT][self.side].clone())
    }
}

/// An idea about a side's threats at one ply, with the line that each would complete.
fn drawn(topic: Topic, line: &Line, ply: usize, side: Side, cells: u64, text: Telling) -> Idea {
    let own = discs(&line.positions[ply], side);
    let lines = singles(cells).flat_map(|cell| {
        DIRECTIONS.map(|step| spots(bits::lines_from(bits::line_starts(own | cell, step), step)))
    });
    Idea::new(topic, ply, spots(cells), text).drawn(lines.filter_map(|it| Annotation::line(&it)))
}

fn singles(cells: u64) -> impl Iterator<Item = u64> {
    (0..64)
        .map(move |bit| cells & 1 << bit)
        .filter(|&it| it != 0)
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

/// Counted from 1 at the bottom.
fn row(cell: u64) -> u32 {
    cell.trailing_zeros() % ACROSS + 1
}
