//! What speaks for the best move.

use super::Lesson;
use super::tactics::{self, Trap, Win};
use super::words::{moves, percent, prospect, winners_moves};
use crate::games::Appraisal;
use crate::rules::Reason;
use crate::search::{Value, Verdict};

impl Lesson<'_> {
    /// The reason that a hint gives.
    pub(super) fn praise(&self, best: &Appraisal) -> Reason {
        let subject = self.words.subject(&best.mv);
        let sentence = |rest: Reason| Reason::new(&subject, best.path.clone()).and(rest);
        if let Some(win) = tactics::win_by(self.position, &best.mv) {
            return sentence(Reason::new("wins now.", win.spots()));
        }
        let outlook = Reason::new(self.outlook(best.value), []);
        match self.tactic(best) {
            Some(tactic) => sentence(tactic).and(outlook),
            None => match self.standing(best) {
                Some(claim) => sentence(Reason::new(claim, [])).and(self.merit(best)),
                None => sentence(Reason::new(self.rank(best), []))
                    .and(self.merit(best))
                    .and(outlook),
            },
        }
    }

    /// What a move does that a player can see for themselves, as a sentence without its subject.
    pub(super) fn tactic(&self, option: &Appraisal) -> Option<Reason> {
        if let Some(trap) = tactics::trap_by(self.position, &option.mv) {
            return Some(self.trap(&trap));
        }
        let threats = tactics::threats_against(self.position);
        let blocked = threats.iter().find(|win| win.step.path == option.path)?;
        let text = match threats.len() {
            1 => format!("blocks {}, who would win there.", self.rival()),
            _ => format!("blocks one of {}'s threats.", self.rival()),
        };
        Some(Reason::new(text, blocked.spots()))
    }

    /// A trap as a sentence without its subject.
    pub(super) fn trap(&self, trap: &Trap) -> Reason {
        match trap {
            Trap::Double(wins) => {
                let count = if wins.len() == 2 { "two" } else { "several" };
                let places = self.words.list(wins.iter().map(|win| &win.step.mv), "and");
                let text =
                    format!("makes {count} threats, at {places}, and only one can be blocked.");
                Reason::new(text, wins.iter().flat_map(Win::spots))
            }
            Trap::Stacked { threat, opened } => {
                let place = self.words.name(&threat.step.mv);
                let text = format!("threatens to win at {place}, where a block opens another win.");
                Reason::new(text, threat.spots().chain(opened.spots()))
            }
        }
    }

    /// What has been proved about the best move, as a sentence without its subject.
    fn standing(&self, best: &Appraisal) -> Option<String> {
        let Value::Exact {
            verdict,
            plies,
            margin,
        } = best.value
        else {
            return None;
        };
        let others = || self.options.iter().filter(|other| other.mv != best.mv);
        others().next()?;
        let alone = others().all(|it| it.value.verdict().is_some_and(|other| other < verdict));
        let length = plies.map(|plies| format!(" in {}", moves(winners_moves(verdict, plies))));
        let how = match margin {
            Some(margin) => format!("by {} with best play", margin.unsigned_abs()),
            None => format!("by force{}", length.unwrap_or_default()),
        };
        Some(match verdict {
            Verdict::Win if alone => format!("wins {how}, and no other move wins."),
            Verdict::Win => format!("wins {how}."),
            Verdict::Draw if alone => "is the only move that holds the draw.".into(),
            Verdict::Draw => "holds the draw against best play.".into(),
            Verdict::Loss => {
                let all_known = others().all(|other| other.value.verdict().is_some());
                let role = match (margin, plies) {
                    (Some(_), _) if all_known => "loses by the least",
                    (None, Some(_)) if all_known => "holds out longest",
                    _ => "is a try",
                };
                format!("{role}: {} wins {how}.", self.rival())
            }
        })
    }

    /// Where a move stands among the others when nothing is proved of it.
    fn rank(&self, best: &Appraisal) -> &'static str {
        let mut others = self.options.iter().filter(|other| other.mv != best.mv);
        if self.options.len() == 1 {
            "is the only move."
        } else if others.all(|other| other.value.verdict() == Some(Verdict::Loss)) {
            "is the only move not known to lose."
        } else {
            "looks best."
        }
    }

    fn outlook(&self, value: Value) -> String {
        let side = self.words.side(self.mover);
        match value {
            Value::Estimate { chance, .. } => format!(
                "{side}'s chances are about {}%, which is an estimate.",
                percent(chance)
            ),
            Value::Exact { verdict, .. } => match verdict {
                Verdict::Win => format!("{side} then has {}.", prospect(value)),
                Verdict::Draw => "Best play then ends in a draw.".into(),
                Verdict::Loss => format!("{side} still faces {}.", prospect(value)),
            },
        }
    }
}
