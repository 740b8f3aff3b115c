//! The ideas of every game that is won by a line. A game's own are in its folder.

use super::tactics::{Win, fork_against, threats_against, wins};
use crate::games::{Kind, Line, Step};
use crate::rules::{Idea, Message, Side, Topic, messages};

messages! {
    /// `side` is the one whose idea it is. A move is given by its name, such as `cell 4`.
    enum Telling in "lines" {
        Win { side: Message },
        IgnoredThreat { side: Message, wins: Vec<Message> },
        AllowedWin { side: Message, wins: Vec<Message> },
        Block { rival: Message, threats: usize },
        Forces { side: Message, rival: Message, block: Message },
        ForkNow { side: Message, threats: Vec<Message> },
        ForkNext { side: Message, mv: Message, threats: Vec<Message> },
        ForkAfterThreat { side: Message, rival: Message, first: Message, block: Message, mv: Message, threats: Vec<Message> },
        ForkAfterThreats { side: Message, rival: Message, forcing: Vec<Message>, mv: Message },
        ForkLater { side: Message, moves: usize, threats: Vec<Message> },
    }
}

/// Looks for ideas in one line of play, which starts with the move that they explain.
pub(super) struct Finder<'a> {
    pub(super) kind: Kind,
    pub(super) line: &'a Line,
}

impl Finder<'_> {
    /// What the move does for its side, the plainest first.
    pub(super) fn merits(&self) -> Vec<Idea> {
        if let Some(win) = self.win() {
            return vec![win];
        }
        let mut ideas = self.attack(self.step(0).side);
        let is_fork_now = ideas.first().is_some_and(|fork| fork.ply == 1);
        if let Some(block) = self.block() {
            ideas.insert(usize::from(is_fork_now), block);
        }
        ideas
    }

    /// How the other side punishes the move.
    pub(super) fn faults(&self) -> Vec<Idea> {
        match self.allowed_win() {
            Some(idea) => vec![idea],
            None => self.attack(!self.step(0).side),
        }
    }

    /// The move at `ply`, if it makes one threat and the next move blocks that.
    pub(super) fn forcing_move(&self, ply: usize) -> Option<Idea> {
        let (step, block) = (self.step(ply), self.line.steps().get(ply + 1)?);
        let threats = threats_against(&self.line.positions()[ply + 1]);
        let text = Telling::Forces {
            side: self.kind.side_name(step.side),
            rival: self.kind.side_name(block.side),
            block: self.name(block),
        };
        matches!(&threats[..], [only] if only.step.path == block.path)
            .then(|| of_wins(Topic::FORCING_MOVE, ply + 1, &threats, text))
    }

    fn win(&self) -> Option<Idea> {
        let (step, wins) = (self.step(0), wins(&self.line.positions()[0]));
        let side = self.kind.side_name(step.side);
        (wins.iter().any(|win| win.step.mv == step.mv))
            .then(|| of_wins(Topic::WIN, 0, &wins, Telling::Win { side }))
    }

    fn block(&self) -> Option<Idea> {
        let (step, mut threats) = (self.step(0), threats_against(&self.line.positions()[0]));
        let text = Telling::Block {
            rival: self.kind.side_name(!step.side),
            threats: threats.len(),
        };
        threats.retain(|win| win.step.path == step.path);
        (!threats.is_empty()).then(|| of_wins(Topic::BLOCK, 0, &threats, text).until(1))
    }

    fn allowed_win(&self) -> Option<Idea> {
        let allowed = wins(&self.line.positions()[1]);
        let first = allowed.first()?;
        let threats = threats_against(&self.line.positions()[0]);
        let (side, wins) = (self.kind.side_name(first.step.side), self.names(&allowed));
        let text = match threats.iter().any(|it| it.step.path == first.step.path) {
            true => Telling::IgnoredThreat { side, wins },
            false => Telling::AllowedWin { side, wins },
        };
        Some(of_wins(Topic::ALLOWED_WIN, 1, &allowed, text).until(2))
    }

    /// A side's first fork, and then the first of any forcing moves that lead straight to it.
    fn attack(&self, attacker: Side) -> Vec<Idea> {
        let start = usize::from(attacker != self.step(0).side);
        let turns = (start..self.line.steps().len()).step_by(2);
        let mut forks = turns.filter_map(|ply| {
            let threats = fork_against(&self.line.positions()[ply + 1])?;
            Some((ply, threats))
        });
        let Some((ply, wins)) = forks.next() else {
            return Vec::new();
        };
        let before = (start..ply).step_by(2);
        let forcing: Option<Vec<_>> = before.clone().map(|it| self.forcing_move(it)).collect();
        let [side, rival] = [attacker, !attacker].map(|side| self.kind.side_name(side));
        let (mv, threats) = (self.name(self.step(ply)), self.names(&wins));
        let text = match forcing.as_deref() {
            _ if ply == 0 => Telling::ForkNow { side, threats },
            Some([]) => Telling::ForkNext { side, mv, threats },
            Some([_]) => Telling::ForkAfterThreat {
                side,
                rival,
                first: self.name(self.step(start)),
                block: self.name(self.step(start + 1)),
                mv,
                threats,
            },
            Some(_) => Telling::ForkAfterThreats {
                side,
                rival,
                forcing: before.map(|it| self.name(self.step(it))).collect(),
                mv,
            },
            None => Telling::ForkLater {
                side,
                moves: ply / 2 + 1,
                threats,
            },
        };
        let fork = of_wins(Topic::FORK, ply + 1, &wins, text);
        let first_threat = forcing.into_iter().flatten().next();
        [fork].into_iter().chain(first_threat).collect()
    }

    fn step(&self, ply: usize) -> &Step {
        &self.line.steps()[ply]
    }

    fn name(&self, step: &Step) -> Message {
        self.kind.info().move_name(&step.mv)
    }

    fn names(&self, wins: &[Win]) -> Vec<Message> {
        wins.iter().map(|win| self.name(&win.step)).collect()
    }
}

fn of_wins(topic: Topic, ply: usize, wins: &[Win], text: Telling) -> Idea {
    let cells = wins.iter().flat_map(|win| win.step.path.clone());
    Idea::new(topic, ply, cells, text).drawn(wins.iter().flat_map(Win::marks))
}
