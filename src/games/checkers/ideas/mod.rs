//! The ideas of checkers.

mod endings;
mod exchange;
mod kings;
mod material;
mod room;
mod shots;

use super::square::{Mask, Square};
use super::{Checkers, Move};
use crate::rules::annotation::Annotation;
use crate::rules::{Game, Idea, Side, Topic, When, messages};
use crate::search::Variation;
use exchange::{first_rest, last_rest, threat};

type Line = Variation<Checkers>;

const LOOSE_PIECE: Topic = Topic::new("loose_piece");
const DOUBLE_JUMP: Topic = Topic::new("double_jump");
const TWO_FOR_ONE: Topic = Topic::new("two_for_one");
const BREECHES: Topic = Topic::new("breeches");
const DOUBLE_ATTACK: Topic = Topic::new("double_attack");
const SQUEEZE: Topic = Topic::new("squeeze");
const NO_SAFE_MOVE: Topic = Topic::new("no_safe_move");
const OPPOSITION: Topic = Topic::new("opposition");
const RUNAWAY: Topic = Topic::new("runaway");
const BACK_RANK: Topic = Topic::new("back_rank");
const BRIDGE: Topic = Topic::new("bridge");
const TRADE: Topic = Topic::new("trade");
const ATTACK: Topic = Topic::new("attack");
const MOBILITY: Topic = Topic::new("mobility");
const RESCUE: Topic = Topic::new("rescue");

pub(super) const TOPICS: &[Topic] = &[
    LOOSE_PIECE,
    ATTACK,
    RESCUE,
    DOUBLE_JUMP,
    TWO_FOR_ONE,
    BREECHES,
    DOUBLE_ATTACK,
    SQUEEZE,
    NO_SAFE_MOVE,
    OPPOSITION,
    RUNAWAY,
    BACK_RANK,
    BRIDGE,
    TRADE,
    MOBILITY,
];

messages! {
    /// `side` is the one that gains: it takes `won` pieces and gives `lost`. Where `moves` is more
    /// than none, that side first makes so many other moves.
    enum Telling in "checkers-idea" {
        Loose { side: Side, at: Square, was_attacked: bool, capture: Move },
        DoubleJump { side: Side, won: u32, capture: Move },
        BestCapture { side: Side, won: u32, lost: u32 },
        Exchange { side: Side, won: u32, lost: u32, line: Vec<Move> },
        Shot { side: Side, moves: usize, won: u32, lost: u32, line: Vec<Move> },
        /// This and the next two come with `mv`, after those other moves.
        Breeches { side: Side, when: When, moves: usize, mv: Move },
        DoubleAttack { side: Side, when: When, moves: usize, mv: Move, victims: Vec<Square> },
        Squeeze { side: Side, when: When, moves: usize, mv: Move, at: Square },
        WinsPiece { side: Side, moves: usize, capture: Move },
        NoSafeMove { side: Side, moves: usize, has_opposition: bool },
        Blocked { side: Side, moves: usize },
        Crowns { side: Side, to: Square },
        Runaway { side: Side, from: Square, to: Square },
        Unguards { side: Side, guard: Square, is_bridge: bool, to: Square },
        Trade { side: Side, line: Vec<Move> },
        Rescue { side: Side, capture: Move },
        Attack { side: Side, capture: Move },
        StopsShot { side: Side, line: Vec<Move> },
        ThreatensShot { side: Side, line: Vec<Move> },
        SetsTrap { side: Side, reply: Move, line: Vec<Move> },
        ClosesIn { side: Side, at: Square },
        DoubleCorner { side: Side, is_there: bool, corner: Vec<Square> },
        Cramps { side: Side, count: usize },
        /// `count` is two or more.
        KeepsRoom { side: Side, count: usize },
        Cramped { side: Side, moves: usize, count: usize, instead: usize },
        Thins { side: Side, guard: Square },
    }
}

pub(super) fn merits(line: &Line) -> Vec<Idea> {
    let side = line.mover();
    // A capture that had to be made is no gain of the move's.
    let base = line.positions[first_rest(line)].lead(side);
    let base = match line.positions[0].must_capture() {
        true => base,
        false => line.positions[0].lead(side),
    };
    let mut ideas = nearest_first([
        material::best_capture(line),
        material::gain(line, side, base),
        material::block(line, side),
        kings::run(line),
        rescue(line),
        trade(line, side),
    ]);
    let quiet = [
        room::attack(line),
        shots::stopped(line),
        shots::threatened(line),
    ];
    ideas.extend(quiet.into_iter().flatten());
    if ideas.is_empty() {
        let ending = endings::closing_in(line).or_else(|| endings::double_corner(line));
        let slight = ending.or_else(|| shots::trap(line));
        let room = || room::cramp(line).or_else(|| room::kept(line));
        ideas.extend(slight.or_else(room).map(Idea::slight));
    }
    ideas
}

pub(super) fn faults(played: &Line, better: &Line) -> Vec<Idea> {
    let rival = !played.mover();
    let base = match played.positions[0].must_capture() {
        true => better.positions[first_rest(better)].lead(rival),
        false => played.positions[0].lead(rival),
    };
    let gain = material::gain(played, rival, base);
    // The lines are compared at one length, as one that is proved runs on for longer.
    let horizon = played.moves.len().min(better.moves.len());
    let horizon = horizon.max(gain.as_ref().map_or(0, |idea| idea.end));
    let lead = |line: &Line| line.positions[last_rest(line, horizon)].lead(rival);
    let is_avoided = lead(played) > lead(better) || material::gain(better, rival, base).is_none();
    let mut ideas = nearest_first([
        gain.filter(|_| is_avoided),
        material::block(played, rival).filter(|_| better.winner() != Some(rival)),
        kings::breakthrough(played, better),
        trade(played, rival).filter(|_| trade(better, rival).is_none()),
    ]);
    if ideas.is_empty() {
        let cramped = room::cramped(played, better);
        let slight = cramped.or_else(|| room::thinned_back_row(played, better));
        ideas.extend(slight.map(Idea::slight));
    }
    ideas
}

/// Otherwise they keep their order, in which pieces come before kings.
fn nearest_first(ideas: impl IntoIterator<Item = Option<Idea>>) -> Vec<Idea> {
    let mut ideas: Vec<_> = ideas.into_iter().flatten().collect();
    ideas.sort_by_key(|idea| !idea.is_near());
    ideas
}

/// The move meets a threat to win a piece.
fn rescue(line: &Line) -> Option<Idea> {
    let (side, start) = (line.mover(), &line.positions[0]);
    let capture = threat(start, !side).filter(|_| !start.must_capture())?;
    let idea = about(RESCUE, 0, capture.taken, Telling::Rescue { side, capture });
    (!exchange::loses_pieces(start, line.moves[0])).then(|| idea.drawn(arrows(start, capture)))
}

/// An even exchange that comes within three moves, while a side is ahead.
fn trade(line: &Line, side: Side) -> Option<Idea> {
    let is_capture = |ply: &usize| line.moves[*ply].taken != 0;
    let start = (0..line.moves.len().min(6)).find(is_capture)?;
    let end = (start..line.moves.len()).find(|ply| !is_capture(ply))?;
    let lead = line.positions[0].lead(side);
    let first = line.turns_of(side, usize::MAX).next()?.min(start);
    let text = Telling::Trade {
        side,
        line: line.moves[first..end].to_vec(),
    };
    (lead > 0 && line.positions[end].lead(side) == lead)
        .then(|| played_out(TRADE, line, first..end, text))
}

fn about(topic: Topic, ply: usize, squares: Mask, text: Telling) -> Idea {
    Idea::new(topic, ply, Square::all_in(squares).map(Square::spot), text)
}

/// An idea that lies in some moves of a line. Its cells are those of the pieces that are taken.
fn played_out(topic: Topic, line: &Line, plies: std::ops::Range<usize>, text: Telling) -> Idea {
    let moves = &line.moves[plies.clone()];
    let taken = moves.iter().fold(0, |mask, mv| mask | mv.taken);
    let routes = moves.iter().flat_map(|&mv| arrows(&line.positions[0], mv));
    about(topic, plies.start, taken, text)
        .drawn(routes)
        .until(plies.end)
}

fn arrows(position: &Checkers, mv: Move) -> Vec<Annotation> {
    Annotation::arrows(&position.path(mv)).collect()
}
