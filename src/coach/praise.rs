//! What speaks for the best move.

use super::tactics::{self, Trap};
use super::value::{measure, percent};
use super::{Analysis, Idea, Named};
use crate::games::Appraisal;
use crate::rules::Reason;
use crate::search::{Value, Verdict};

impl Analysis<'_> {
    /// The reason that a hint gives.
    pub(super) fn praise(&self, best: &Appraisal) -> Reason {
        if let Some(win) = tactics::win_by(self.position, &best.mv) {
            let mv = self.named_win(&win);
            return Idea::WinsNow { mv }.into();
        }
        let outlook = Some(self.outlook(best.value).into());
        let (claim, merit, outlook) = match self.tactic(best, Some(self.named(best))) {
            Some(tactic) => (tactic, None, outlook),
            None => match self.standing(best) {
                Some(standing) => (standing, self.merit(best), None),
                None => (self.rank(best), self.merit(best), outlook),
            },
        };
        [Some(claim.into()), merit, outlook]
            .into_iter()
            .flatten()
            .collect()
    }

    /// What a move does that a player can see for themselves. `mv` names it, if that is needed.
    pub(super) fn tactic(&self, option: &Appraisal, mv: Option<Named>) -> Option<Idea> {
        Some(match tactics::trap_by(self.position, &option.mv) {
            Some(Trap::Fork(wins)) => Idea::Fork {
                mv,
                threats: wins.iter().map(|win| self.named_win(win)).collect(),
            },
            Some(Trap::Stacked { threat, opened }) => {
                let (threat, opened) = (self.named_win(&threat), self.named_win(&opened));
                Idea::StackedThreats { mv, threat, opened }
            }
            None => {
                let wins = tactics::threats_against(self.position);
                let blocked = wins.iter().find(|win| win.step.path == option.path)?;
                let (rival, threat, threats) = (self.rival(), self.named_win(blocked), wins.len());
                Idea::Block {
                    mv,
                    rival,
                    threat,
                    threats,
                }
            }
        })
    }

    /// The verdicts of the other moves, where they are proved.
    fn other_verdicts(&self, best: &Appraisal) -> impl Iterator<Item = Option<Verdict>> {
        let others = self.options.iter().filter(|other| other.mv != best.mv);
        others.map(|other| other.value.verdict())
    }

    /// What has been proved about the best move, if there is a choice.
    fn standing(&self, top: &Appraisal) -> Option<Idea> {
        let verdict = top.value.verdict().filter(|_| self.options.len() > 1)?;
        let (mv, (count, unit)) = (self.named(top), measure(top.value));
        let alone = (self.other_verdicts(top)).all(|it| it.is_some_and(|other| other < verdict));
        Some(match verdict {
            Verdict::Win => Idea::Wins {
                mv,
                count,
                unit,
                alone,
            },
            Verdict::Draw => Idea::Draws { mv, alone },
            Verdict::Loss => {
                let (rival, best) = (
                    self.rival(),
                    self.other_verdicts(top).all(|it| it.is_some()),
                );
                Idea::Loses {
                    mv,
                    rival,
                    count,
                    unit,
                    best,
                }
            }
        })
    }

    /// Where a move stands among the others when nothing is proved of it.
    fn rank(&self, best: &Appraisal) -> Idea {
        let mv = self.named(best);
        if self.options.len() == 1 {
            Idea::OnlyMove { mv }
        } else if self
            .other_verdicts(best)
            .all(|it| it == Some(Verdict::Loss))
        {
            Idea::OnlyHope { mv }
        } else {
            Idea::LooksBest { mv }
        }
    }

    fn outlook(&self, value: Value) -> Idea {
        let (side, percent) = (self.side(), percent(value));
        match value.verdict() {
            Some(verdict) => Idea::Outlook {
                side,
                verdict,
                value,
            },
            None => Idea::Chances { side, percent },
        }
    }
}
