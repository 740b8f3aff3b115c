//! The protocol of the Othello program NBoard, version 2.

use super::{Player, Protocol};
use crate::coach::analyse;
use crate::games::{Kind, Line};
use crate::rules::{CancelToken, MoveText, Refusal};
use crate::search::Value;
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
}

impl NBoard {
    pub(super) fn new(kind: Kind, player: Player) -> Self {
        let (line, nodes) = (Line::from_start(kind), None);
        Self {
            kind,
            player,
            line,
            nodes,
        }
    }

    fn hints(&self, count: usize) -> impl Iterator<Item = String> {
        let options = analyse(self.line.last(), &CancelToken::default()).unwrap_or_default();
        options.into_iter().take(count).map(|option| {
            let (mv, lead) = (written(&option.mv), option.value.lead().unwrap_or_default());
            let depth = match option.value {
                Value::Exact { .. } => "100%",
                Value::Estimate { .. } => "16",
            };
            format!("search {mv} {lead:.2} 0 {depth}")
        })
    }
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
                let mv = self.player.choose(self.line.last(), self.nodes)?;
                replies.push(format!("=== {}", written(&mv)));
            }
            ["hint", count, _] => {
                replies.extend(self.hints(count.parse().unwrap_or(1)));
                replies.push("status".into());
            }
            ["ping", number, _] => {
                replies.push(format!("pong {}", number.parse().unwrap_or(0_i64)))
            }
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
}
