//! Why a move was bad, and what would have been better.

use super::tactics::{self, Trap, Win};
use super::value::{measure, percent};
use super::{Analysis, Idea};
use crate::games::Appraisal;
use crate::rules::Reason;
use crate::search::Verdict;

/// How many other moves that were as good are named.
const MOST_ALTERNATIVES: usize = 3;

impl Analysis<'_> {
    /// What a move cost, and how it is punished by `reply`, the best move after it.
    pub(super) fn blame(&self, played: &Appraisal, reply: Option<&Appraisal>) -> Reason {
        if let Some(win) = tactics::wins_after(self.position, &played.mv).first() {
            return self.allowed_win(played, win);
        }
        let flaw = self.position.duel().and_then(|duel| duel.flaw(&played.mv));
        let punishment = reply.and_then(|reply| self.punishment(played, reply));
        let reasons = [
            Some(self.cost(played).into()),
            flaw,
            punishment.map(Reason::from),
        ];
        reasons.into_iter().flatten().collect()
    }

    /// What the best move would have done.
    pub(super) fn remedy(&self) -> Reason {
        let best = self.best();
        if let Some(win) = tactics::win_by(self.position, &best.mv) {
            let mv = self.named_win(&win);
            return Idea::WouldWinNow { mv }.into();
        }
        let (mv, value) = (self.named(best), best.value);
        let gain = match value.verdict() {
            Some(Verdict::Draw) => Idea::WouldDraw { mv },
            Some(Verdict::Loss) => Idea::WouldResist { mv, value },
            Some(Verdict::Win) | None => Idea::WouldKeep { mv, value },
        };
        let tactic = self.tactic(best, None).map(Reason::from);
        let point = tactic.or_else(|| self.merit(best));
        let equals = self.options.iter().filter(|other| {
            other.mv != best.mv && value.verdict().is_some() && other.value.compare(value).is_eq()
        });
        let moves: Vec<_> = equals.map(|other| self.named(other).name).collect();
        let are_few = (1..=MOST_ALTERNATIVES).contains(&moves.len());
        let others = are_few.then(|| Idea::AsGood { moves }.into());
        [Some(gain.into()), point, others]
            .into_iter()
            .flatten()
            .collect()
    }

    /// How a move lets the other side win at once.
    fn allowed_win(&self, played: &Appraisal, win: &Win) -> Reason {
        let threats = tactics::threats_against(self.position);
        let was_threatened = threats.iter().any(|it| it.step.path == win.step.path);
        let (mv, rival, win) = (self.named(played), self.rival(), self.named_win(win));
        if was_threatened {
            return Idea::MissesThreat { mv, rival, win }.into();
        }
        let particular = self
            .position
            .duel()
            .and_then(|it| it.fatal_flaw(&played.mv));
        // Collecting puts the cells of a game's own idea in the order of all the others.
        Reason::from_iter([particular.unwrap_or_else(|| Idea::AllowsWin { mv, rival, win }.into())])
    }

    /// The change in value.
    fn cost(&self, played: &Appraisal) -> Idea {
        use Verdict::{Draw, Loss, Win};
        let (mv, value, best) = (self.named(played), played.value, self.options[0].value);
        match (best.verdict(), value.verdict()) {
            (Some(Loss), _) => Idea::WorsensLoss { mv },
            (Some(had), Some(Loss)) => Idea::TurnsToLoss { mv, had },
            (None, Some(Loss)) => Idea::LosesByForce { mv },
            (Some(Win), Some(Draw)) => Idea::SlipsToDraw { mv },
            (Some(Win), Some(Win)) | (None, Some(Draw)) => Idea::Settles { mv, value },
            (Some(Win), None) => Idea::GivesUpWin { mv, value },
            _ => {
                let (side, from, to) = (self.side(), percent(best), percent(value));
                Idea::DropsChances { mv, side, from, to }
            }
        }
    }

    /// What the other side can do about a move.
    fn punishment(&self, played: &Appraisal, best: &Appraisal) -> Option<Idea> {
        if best.path.is_empty() || played.value.verdict() == Some(Verdict::Win) {
            return None;
        }
        let (_, after) = self.position.play(played.mv.as_str()).ok()?;
        let (rival, reply, (count, unit)) = (self.rival(), self.named(best), measure(best.value));
        Some(
            match (tactics::trap_by(&after, &best.mv), best.value.verdict()) {
                (Some(Trap::Fork(wins)), _) => {
                    let threats = wins.iter().map(|win| self.named_win(win)).collect();
                    Idea::ReplyForks {
                        rival,
                        reply,
                        threats,
                    }
                }
                (Some(Trap::Stacked { threat, opened }), _) => {
                    let (threat, opened) = (self.named_win(&threat), self.named_win(&opened));
                    Idea::ReplyStacks {
                        rival,
                        reply,
                        threat,
                        opened,
                    }
                }
                (_, Some(Verdict::Win)) => Idea::ReplyWins {
                    rival,
                    reply,
                    count,
                    unit,
                },
                (_, Some(Verdict::Draw)) => Idea::ReplyDraws { rival, reply },
                _ => Idea::ReplyLooksBest { rival, reply },
            },
        )
    }
}
