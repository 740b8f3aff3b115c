//! The protocol of Gomocup and Piskvork. A point is `x,y`, counted from 0 at the top left.

use std::time::Duration;

use super::{Player, Protocol};
use crate::games::{Kind, Line, Ruleset};
use crate::rules::notation::quoted;
use crate::rules::{Hand, Refusal, Rule, Spot, Variant, refusals};

refusals! {
    enum BadCommand in "gomocup" {
        OtherBoard { size: String },
        OtherRules,
        NotAPoint { text: String },
        Stones { own: usize, other: usize },
    }
}

/// The bits of `INFO rule`.
const EXACT: u64 = 1;
const RENJU_OR_CARO: u64 = 4 | 8;

pub(super) struct Gomocup {
    kind: Kind,
    player: Player,
    rule: u64,
    /// The name of each stone, and whether it is ours.
    stones: Vec<(String, bool)>,
    /// Whether the lines are those of a `BOARD` command.
    is_reading: bool,
    turn: Option<Duration>,
    /// What is left for the whole game.
    left: Option<Duration>,
}

impl Gomocup {
    pub(super) fn new(kind: Kind, player: Player) -> Self {
        Self {
            kind,
            player,
            rule: 0,
            stones: Vec::new(),
            is_reading: false,
            turn: None,
            left: None,
        }
    }

    /// The name of a point, and the rest of the text.
    fn point<'a>(&self, text: &'a str) -> Result<(String, &'a str), BadCommand> {
        let scene = Ruleset::from(self.kind).start().scene(&Hand::default());
        let mut fields = text.splitn(3, ',').map(str::trim);
        let mut number = || fields.next()?.parse().ok();
        let spot = number().zip(number()).map(|(x, y)| Spot::new(y, x));
        let spot = spot.filter(|&spot| scene.contains(spot));
        let spot = spot.ok_or_else(|| BadCommand::NotAPoint { text: quoted(text) })?;
        Ok((
            scene.cell(spot).name.to_string(),
            fields.next().unwrap_or_default(),
        ))
    }

    /// The stones as a game in which it is our turn.
    fn line(&self) -> Result<Line, Refusal> {
        if self.rule & RENJU_OR_CARO != 0 {
            return Err(BadCommand::OtherRules.into());
        }
        let of = |is_own| {
            Vec::from_iter(
                self.stones
                    .iter()
                    .filter(|it| it.1 == is_own)
                    .map(|it| it.0.as_str()),
            )
        };
        let (own, other) = (of(true), of(false));
        let (black, white) = match other.len().checked_sub(own.len()) {
            Some(0) => (own, other),
            Some(1) => (other, own),
            _ => Err(BadCommand::Stones {
                own: own.len(),
                other: other.len(),
            })?,
        };
        let moves = (0..black.len() + white.len()).map(|ply| [&black, &white][ply % 2][ply / 2]);
        let rule = (self.rule & EXACT != 0).then_some(Rule::Exact);
        Line::replay(
            Ruleset::new(
                self.kind,
                Variant {
                    rule,
                    ..Variant::USUAL
                },
            )?,
            None,
            moves,
        )
    }

    fn play(&mut self) -> Result<String, Refusal> {
        let line = self.line()?;
        let shares = [
            self.turn.map(|it| it.mul_f32(0.8)),
            self.left.map(|it| it / 15),
        ];
        let nodes = shares
            .into_iter()
            .flatten()
            .min()
            .map(|time| self.player.nodes_in(time));
        let mv = self.player.choose(line.last(), nodes)?;
        let Spot { row, column } = line.last().play(mv.as_str())?.0.path[0];
        self.stones.push((mv.to_string(), true));
        Ok(format!("{column},{row}"))
    }

    fn take_info(&mut self, text: &str) {
        let (key, value) = text.split_once(' ').unwrap_or_default();
        let Ok(value) = value.trim().parse::<i64>() else {
            return;
        };
        let time = Duration::from_millis(value.clamp(0, 1 << 31) as u64);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn = Some(time),
            "time_left" => self.left = Some(time).filter(|_| value < i32::MAX.into()),
            "rule" => self.rule = value as u64,
            _ => {}
        }
    }
}

impl Protocol for Gomocup {
    fn answer(&mut self, line: &str, replies: &mut Vec<String>) -> Result<bool, Refusal> {
        let (command, rest) = line.split_once(' ').unwrap_or((line, ""));
        let rest = rest.trim();
        let reply = match command.to_ascii_uppercase().as_str() {
            "" => return Ok(true),
            "END" => return Ok(false),
            "DONE" if self.is_reading => {
                self.is_reading = false;
                self.play()?
            }
            _ if self.is_reading => {
                let (name, owner) = self.point(line)?;
                // More stones than points are refused as soon as one is met twice.
                self.stones
                    .extend((self.stones.len() < 256).then_some((name, owner == "1")));
                return Ok(true);
            }
            "START" | "RECTSTART" if !["15", "15,15"].contains(&rest) => {
                return Err(BadCommand::OtherBoard { size: quoted(rest) }.into());
            }
            "START" | "RECTSTART" | "RESTART" => {
                self.stones.clear();
                "OK".into()
            }
            "BEGIN" => self.play()?,
            "TURN" => {
                self.stones.push((self.point(rest)?.0, false));
                self.play().inspect_err(|_| _ = self.stones.pop())?
            }
            "BOARD" => {
                (self.stones, self.is_reading) = (Vec::new(), true);
                return Ok(true);
            }
            "TAKEBACK" => {
                let (name, _) = self.point(rest)?;
                self.stones.retain(|stone| stone.0 != name);
                "OK".into()
            }
            "INFO" => {
                self.take_info(rest);
                return Ok(true);
            }
            "ABOUT" => format!(r#"name="Noughts", version="{}""#, env!("CARGO_PKG_VERSION")),
            _ => format!("UNKNOWN {}", quoted(command)),
        };
        replies.push(reply);
        Ok(true)
    }

    fn error(&self, cause: &Refusal) -> String {
        format!("ERROR {cause}")
    }
}
