//! The protocol of the Othello program NBoard, version 2.

use super::{Player, Protocol};
use crate::coach::analyse;
use crate::games::{Kind, Line, Position};
use crate::rules::{CancelToken, MoveText, Refusal};
use crate::search::{Effort, SolveOptions, Value};
use crate::transcript;

/// How many times as many nodes one more ply takes.
const GROWTH: f64 = 1.9;
/// The depth at which the nodes stop growing.
const DEEPEST: i32 = 30;

pub(super) struct NBoard {
    kind: Kind,
    player: Player,
    line: Line,
    /// What the depth that was asked for comes to.
    nodes: Option<u64>,
    /// Stopped by a ping. What it cuts short gets no answer.
    cancel: CancelToken,
}

impl NBoard {
    pub(super) fn new(kind: Kind, player: Player) -> Self {
        let (line, nodes) = (Line::from_start(kind), None);
        Self {
            kind,
            player,
            line,
            nodes,
            cancel: CancelToken::default(),
        }
    }

    fn hints(&self, count: usize) -> impl Iterator<Item = String> {
        let options = analyse(self.line.last(), &self.cancel).unwrap_or_default();
        options.into_iter().take(count).map(|option| {
            let (mv, lead) = (written(&option.mv), option.value.lead().unwrap_or_default());
            let depth = match option.value {
                Value::Exact { .. } => "100%",
                Value::Estimate { .. } => "16",
            };
            format!("search {mv} {lead:.2} 0 {depth}")
        })
    }

    /// The lead of the side to move in every position of the game, from the last.
    fn analysis(&self) -> impl Iterator<Item = String> {
        let positions = self.line.positions().iter().enumerate().rev();
        positions.map_while(|(ply, at)| Some(format!("analysis {ply} {:.2}", self.lead(at)?)))
    }

    fn lead(&self, position: &Position) -> Option<f32> {
        let duel = position.duel()?;
        if position.status().is_over() {
            let end = duel.solve(SolveOptions::default(), &self.cancel).ok()?;
            return Some(end.score as f32);
        }
        let options = duel.appraise(Effort::Review, &self.cancel).ok()?;
        options.first()?.value.lead()
    }
}

pub(super) fn is_ping(line: &str) -> bool {
    line.split_whitespace().next() == Some("ping")
}

fn written(mv: &MoveText) -> String {
    mv.as_str()[..2].to_ascii_uppercase()
}

impl Protocol for NBoard {
    fn answer(&mut self, line: &str, replies: &mut Vec<String>) -> Result<bool, Refusal> {
        let mut words = line.splitn(3, ' ');
        match [(); 3].map(|()| words.next().unwrap_or_default().trim()) {
            ["nboard", ..] => replies.push("set myname Noughts".into()),
            ["set", "depth", depth] => {
                let nodes = |depth: i32| (200.0 * GROWTH.powi(depth.clamp(1, DEEPEST))) as u64;
                self.nodes = depth.parse().ok().map(nodes);
            }
            ["set", "game", record] => {
                let game = transcript::read_as(record.as_bytes(), self.kind)?
                    .games()
                    .next();
                let game = game.expect("an archive has a game");
                self.line = game.map_err(|bad| bad.cause)?.line;
            }
            ["move", mv, _] => self
                .line
                .push_written(mv.split('/').next().unwrap_or_default())?,
            ["go", ..] => {
                let mv = (self.player).choose_until(self.line.last(), self.nodes, &self.cancel)?;
                replies.extend(mv.map(|mv| format!("=== {}", written(&mv))));
            }
            ["hint", count, _] => {
                replies.extend(self.hints(count.parse().unwrap_or(1)));
                replies.push("status".into());
            }
            ["ping", number, _] => {
                replies.push(format!("pong {}", number.parse().unwrap_or(0_i64)))
            }
            ["analyze", ..] => replies.extend(self.analysis()),
            ["learn", ..] => replies.push("learned".into()),
            ["quit", ..] => return Ok(false),
            // The protocol asks that any other line be ignored.
            _ => {}
        }
        Ok(true)
    }

    fn error(&self, cause: &Refusal) -> String {
        format!("status {cause}")
    }

    fn heed(&mut self, cancel: CancelToken) {
        self.cancel = cancel;
    }
}
