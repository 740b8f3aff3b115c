//! Why a move was bad, and what would have been better.

use super::Lesson;
use super::tactics::{self, Win};
use super::words::{moves, percent, prospect, winners_moves};
use crate::games::Appraisal;
use crate::rules::Reason;
use crate::search::{Value, Verdict};

/// How many other moves that were as good are named.
const MOST_ALTERNATIVES: usize = 3;

impl Lesson<'_> {
    /// What a move cost, and how it is punished by `reply`, the best move after it.
    pub(super) fn blame(&self, played: &Appraisal, reply: Option<&Appraisal>) -> Reason {
        let subject = Reason::new(self.words.subject(&played.mv), played.path.clone());
        let wins = tactics::wins_after(self.position, &played.mv);
        if let Some(win) = wins.first() {
            return subject.and(self.gift(played, win));
        }
        subject
            .and(Reason::new(self.cost(played), []))
            .and(self.flaw(played))
            .and(reply.and_then(|reply| self.punishment(played, reply)))
    }

    /// What the best move would have done.
    pub(super) fn remedy(&self) -> Reason {
        let best = self.best();
        let subject = Reason::new(self.words.subject(&best.mv), best.path.clone());
        if let Some(win) = tactics::win_by(self.position, &best.mv) {
            return subject.and(Reason::new("would have won at once.", win.spots()));
        }
        let verdict = best.value.verdict();
        let gain = match verdict {
            Some(Verdict::Draw) => "would have held the draw".into(),
            Some(Verdict::Loss) => format!("would have made it {}", prospect(best.value)),
            Some(Verdict::Win) | None => format!("would have kept {}", prospect(best.value)),
        };
        let equals = self.options.iter().filter(|other| {
            other.mv != best.mv && verdict.is_some() && other.value.compare(best.value).is_eq()
        });
        let equals: Vec<_> = equals.map(|other| &other.mv).collect();
        let point = match self.tactic(best) {
            Some(tactic) => Some(Reason::new("It", []).and(tactic)),
            None => self.merit(best),
        };
        let also = (1..=MOST_ALTERNATIVES).contains(&equals.len()).then(|| {
            let text = format!("Just as good was {}.", self.words.list(equals, "or"));
            Reason::new(text, [])
        });
        let gain = Reason::new(format!("{gain}."), []);
        subject.and(gain).and(point).and(also)
    }

    /// How a move lets the other side win at once, as a sentence without its subject.
    fn gift(&self, played: &Appraisal, win: &Win) -> Reason {
        let (rival, place) = (self.rival(), self.words.name(&win.step.mv));
        let threats = tactics::threats_against(self.position);
        let text = if threats.iter().any(|it| it.step.path == win.step.path) {
            format!("overlooks {rival}'s threat: {rival} can now win at {place}.")
        } else if win.step.mv == played.mv {
            format!("opens the cell above it, where {rival} wins at once.")
        } else {
            format!("lets {rival} win at once with {place}.")
        };
        Reason::new(text, win.spots())
    }

    /// The change in value, as a sentence without its subject.
    fn cost(&self, played: &Appraisal) -> String {
        let (best, side) = (self.options[0].value, self.words.side(self.mover));
        match (best.verdict(), played.value.verdict()) {
            (Some(Verdict::Win), Some(Verdict::Loss)) => "turns a win into a loss.".into(),
            (Some(Verdict::Draw), Some(Verdict::Loss)) => "turns a draw into a loss.".into(),
            (Some(Verdict::Win), Some(Verdict::Draw)) => "lets a win slip to a draw.".into(),
            (Some(Verdict::Win), Some(Verdict::Win)) => {
                format!("settles for {}.", prospect(played.value))
            }
            (Some(Verdict::Loss), _) => "makes a lost game worse.".into(),
            (None, Some(Verdict::Loss)) => "loses by force.".into(),
            (None, Some(Verdict::Draw)) => "settles for a draw.".into(),
            (Some(Verdict::Win), None) => {
                format!("gives up a sure win for {}.", prospect(played.value))
            }
            _ => format!(
                "drops {side}'s estimated chances from {}% to {}%.",
                percent(best.chance()),
                percent(played.value.chance())
            ),
        }
    }

    /// What the other side can do about a move.
    fn punishment(&self, played: &Appraisal, reply: &Appraisal) -> Option<Reason> {
        let (_, after) = self.position.play(played.mv.as_str()).ok()?;
        let (rival, answer) = (self.rival(), self.words.name(&reply.mv));
        let say = |text: String| Reason::new(text, reply.path.clone());
        if reply.path.is_empty() || played.value.verdict() == Some(Verdict::Win) {
            return None;
        }
        if let Some(trap) = tactics::trap_by(&after, &reply.mv) {
            return Some(
                say(format!("{rival} can answer with {answer}, which")).and(self.trap(&trap)),
            );
        }
        Some(say(match reply.value {
            Value::Exact {
                verdict: Verdict::Win,
                plies,
                margin,
            } => {
                let how = match (margin, plies) {
                    (Some(margin), _) => format!("by {margin}"),
                    (None, None) => "by force".into(),
                    (None, Some(plies)) => {
                        format!("by force in {}", moves(winners_moves(Verdict::Win, plies)))
                    }
                };
                format!("{rival} can answer with {answer} and win {how}.")
            }
            Value::Exact {
                verdict: Verdict::Draw,
                ..
            } => format!("{rival} can hold the draw with {answer}."),
            _ => format!("{rival}'s best answer looks to be {answer}."),
        }))
    }
}
