//! Every idea that is claimed in many lines of play, for a test to check against the plain rules.

use std::collections::BTreeSet;

use rand::SeedableRng;

use crate::coach::analysis::Analysis;
use crate::games::{Appraisal, Kind, Line, Position};
use crate::rules::scene::{Emblem, Shape};
use crate::rules::{Arg, CancelToken, GameRng, Hand, Idea, Level, Outcome, Scene, Side, Spot};
use crate::search::Value;

pub(super) struct Claim<'a> {
    pub(super) kind: Kind,
    pub(super) idea: &'a Idea,
    pub(super) line: &'a Line,
    /// The line that must be free of a fault. A merit has none.
    pub(super) better: Option<&'a Line>,
}

impl Claim<'_> {
    pub(super) fn mover(&self) -> Side {
        self.line.steps()[0].side
    }

    /// The side that the idea is good for.
    pub(super) fn gainer(&self) -> Side {
        if self.better.is_some() {
            !self.mover()
        } else {
            self.mover()
        }
    }

    pub(super) fn at(&self, ply: usize) -> &Position {
        &self.line.positions()[ply]
    }

    pub(super) fn board(&self, ply: usize) -> Board {
        Board::of(self.kind, self.at(ply))
    }

    pub(super) fn cells(&self) -> BTreeSet<Spot> {
        self.idea.cells.iter().copied().collect()
    }

    /// Which of the game's sentences tells it.
    pub(super) fn telling(&self) -> &str {
        let id = &self.idea.text.id;
        id.split_once("-idea-").map_or(id, |(_, name)| name)
    }

    /// A number that the sentence gives.
    pub(super) fn number(&self, name: &str) -> usize {
        match self.arg(name) {
            Some(Arg::Number(number)) => *number as usize,
            _ => panic!("no {name} in {:?}", self.idea.text),
        }
    }

    /// A key by which the sentence picks its words, or some notation in it.
    pub(super) fn key(&self, name: &str) -> &str {
        match self.arg(name) {
            Some(Arg::Text(key)) => key,
            _ => panic!("no {name} in {:?}", self.idea.text),
        }
    }

    fn arg(&self, name: &str) -> Option<&Arg> {
        let mut args = self.idea.text.args.iter();
        args.find(|arg| arg.0 == name).map(|arg| &arg.1)
    }
}

/// A position as a player sees it.
pub(super) struct Board(Kind, pub(super) Scene);

impl Board {
    pub(super) fn of(kind: Kind, position: &Position) -> Self {
        Self(kind, position.scene(&Hand::default()))
    }

    pub(super) fn owner(&self, spot: Spot) -> Option<Side> {
        let (piece, sides) = (self.1.cell(spot).piece?, self.0.sides()?);
        Side::BOTH
            .into_iter()
            .find(|&side| sides[side].piece.ink == piece.ink)
    }

    pub(super) fn is_king(&self, spot: Spot) -> bool {
        self.1
            .cell(spot)
            .piece
            .is_some_and(|it| it.shape == Shape::Disc(Emblem::Crown))
    }

    pub(super) fn pieces(&self, side: Side) -> BTreeSet<Spot> {
        self.1
            .spots()
            .filter(|&it| self.owner(it) == Some(side))
            .collect()
    }

    /// Where the legal moves end.
    pub(super) fn moves(&self) -> BTreeSet<Spot> {
        self.1
            .choices
            .iter()
            .filter_map(|it| it.path.last().copied())
            .collect()
    }

    pub(super) fn step(&self, spot: Spot, down: i8, right: i8) -> Option<Spot> {
        let next = Spot::new(
            spot.row.checked_add_signed(down)?,
            spot.column.checked_add_signed(right)?,
        );
        self.1.contains(next).then_some(next)
    }
}

pub(super) fn successors(position: &Position) -> Vec<Position> {
    let moves = position.legal_moves().into_iter();
    moves
        .map(|mv| position.play(mv.as_str()).unwrap().1)
        .collect()
}

/// Where the side to move wins at once.
pub(super) fn winning_cells(position: &Position) -> BTreeSet<Spot> {
    let moves = position.legal_moves().into_iter();
    let played = moves.map(|mv| position.play(mv.as_str()).unwrap());
    let wins =
        played.filter(|(step, next)| next.status().outcome() == Some(Outcome::Won(step.side)));
    wins.flat_map(|(step, _)| step.path).collect()
}

fn play_on(
    position: &Position,
    first: Level,
    then: Level,
    plies: usize,
    rng: &mut GameRng,
) -> Line {
    let mut line = Line::from_opening(position.clone());
    while line.steps().len() < plies && !line.last().status().is_over() {
        let level = if line.steps().is_empty() { first } else { then };
        let mv = line
            .last()
            .choose(level, rng, &CancelToken::default())
            .unwrap();
        line.push(mv.as_str()).unwrap();
    }
    line
}

/// Checks each claim made in seeded games, and gives the names of the ideas that came up.
///
/// An idea must be true of any line, so quick and faulty ones serve.
pub(super) fn check_claims(
    kind: Kind,
    games: u64,
    plies: usize,
    check: impl Fn(&Claim) -> bool,
) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    for seed in 0..games {
        let rng = &mut GameRng::seed_from_u64(seed);
        let game = play_on(&kind.start(), Level::Random, Level::Easy, 120, rng);
        for ply in (seed as usize % 3..game.steps().len()).step_by(3) {
            let [played, better] = [Level::Random, Level::Medium]
                .map(|first| play_on(&game.positions()[ply], first, Level::Medium, plies, rng));
            seen.extend(check_lines(kind, &played, &better, &check));
        }
    }
    seen
}

/// The same for a written line after some written moves, for ideas that quick games seldom show.
pub(super) fn check_written(
    kind: Kind,
    before: &str,
    moves: &str,
    check: impl Fn(&Claim) -> bool,
) -> BTreeSet<String> {
    let play = |start: Position, moves: &str| {
        let mut line = Line::from_opening(start);
        moves.split(' ').for_each(|mv| line.push(mv).unwrap());
        line
    };
    let line = play(play(kind.start(), before).last().clone(), moves);
    check_lines(kind, &line, &line, check)
}

/// Checks the claims about two lines from one position.
fn check_lines(
    kind: Kind,
    played: &Line,
    better: &Line,
    check: impl Fn(&Claim) -> bool,
) -> BTreeSet<String> {
    let (position, step) = (&played.positions()[0], &played.steps()[0]);
    let options = [Appraisal {
        mv: step.mv.clone(),
        path: step.path.clone(),
        value: Value::DRAW,
    }];
    let cancel = CancelToken::default();
    let analysis = Analysis::new(kind, position, &options, &cancel).unwrap();
    let found = [
        (analysis.faults(played, better), played, Some(better)),
        (analysis.merits(played), played, None),
        (analysis.merits(better), better, None),
    ];
    let mut seen = BTreeSet::new();
    for (ideas, line, better) in found {
        for idea in &ideas {
            let claim = Claim {
                kind,
                idea,
                line,
                better,
            };
            let moves = Vec::from_iter(line.steps().iter().map(|it| it.mv.as_str()));
            let is_sound = kind.topics().contains(&idea.topic) && idea.ply <= moves.len();
            let setup = position.write_setup();
            assert!(
                is_sound && check(&claim),
                "{kind} {setup:?} {moves:?}: {}",
                idea.text
            );
            seen.insert(idea.topic.name().into());
        }
    }
    seen
}

/// Those of a game's ideas that never came up.
pub(super) fn unseen(kind: Kind, seen: &BTreeSet<String>) -> Vec<&'static str> {
    let names = kind.topics().iter().map(|topic| topic.name());
    names.filter(|name| !seen.contains(*name)).collect()
}
