//! Makes any game for two into a [`Position`].

use super::kind::{Entry, Family};
use super::position::{AnyDuel, AnyPosition, play_text, written_moves};
use super::{Appraisal, Dialect, Position, Step};
use crate::rules::scene::Choice;
use crate::rules::{
    CancelToken, GameRng, Gesture, Hand, Idea, Level, Message, MoveText, Outcome, Refusal, Scene,
    Spot, Status, Stopped,
};
use crate::search::{
    DrawRule, Effort, Engine, Past, Skill, Solution, SolveOptions, Unsolved, Variation, perft,
};

pub(super) const fn entry<G: Engine>(dialect: Dialect) -> Entry {
    Entry {
        dialect,
        info: G::INFO,
        variants: G::VARIANTS,
        family: Family::Duel {
            sides: G::SIDES,
            topics: G::TOPICS,
        },
        start: |variant| erase(G::start_variant(variant)),
        read_setup: |variant, text| Some(G::read_variant_setup(variant, text)?.map(erase)),
        split_word: G::split_word,
    }
}

fn erase<G: Engine>(position: G) -> Position {
    erase_after(position, Past::default())
}

fn erase_after<G: Engine>(position: G, past: Past) -> Position {
    let draw_rule = past.draw(&position);
    Position::new(Erased {
        position,
        past,
        draw_rule,
    })
}

#[derive(Debug)]
struct Erased<G> {
    position: G,
    past: Past,
    /// The draw that the past brings about, unless the players have gone on from it.
    draw_rule: Option<DrawRule>,
}

impl<G: Engine> Erased<G> {
    fn variation(&self, steps: &[Step]) -> Option<Variation<G>> {
        Variation::read(self.position, steps.iter().map(|step| step.mv.as_str()))
    }

    fn press(
        &self,
        hand: &mut Hand,
        scene: &Scene,
        spot: Spot,
    ) -> Result<Option<MoveText>, Refusal> {
        let spot = scene.target(spot);
        hand.cursor = Some(spot);
        if hand.touched.last() == Some(&spot) {
            hand.touched.pop();
            return Ok(None);
        }
        match scene.follow(&hand.touched, spot) {
            Some(path) => {
                let made = scene.choices.iter().find(|choice| choice.path == path);
                hand.touched = if made.is_some() { Vec::new() } else { path };
                Ok(made.map(|choice| choice.mv.clone()))
            }
            None if self.draw_rule.is_some() => Err(Refusal::GameOver),
            None => Err(self.position.why_not(&hand.touched, spot)),
        }
    }
}

impl<G: Engine> AnyPosition for Erased<G> {
    fn status(&self) -> Status {
        match self.draw_rule {
            Some(_) => Status::Over(Outcome::Drawn),
            None => self.position.status(),
        }
    }

    fn legal_moves(&self) -> Vec<MoveText> {
        match self.draw_rule {
            Some(_) => Vec::new(),
            None => written_moves(&self.position),
        }
    }

    fn play(&self, text: &str) -> Result<(Step, Position), Refusal> {
        if self.draw_rule.is_some() {
            return Err(Refusal::GameOver);
        }
        let (step, next) = play_text(&self.position, text)?;
        let mv = self.position.read_move(step.mv.as_str())?;
        Ok((step, erase_after(next, self.past.after(&self.position, mv))))
    }

    fn forced_pass(&self) -> Option<MoveText> {
        self.position
            .forced_pass()
            .map(|mv| self.position.write_move(mv))
    }

    fn write_setup(&self) -> Option<String> {
        self.position.write_setup()
    }

    fn result_detail(&self) -> Option<Message> {
        let rule = self.draw_rule.map(Message::from);
        rule.or_else(|| self.position.result_detail())
    }

    fn scene(&self, _hand: &Hand) -> Scene {
        if self.draw_rule.is_some() {
            return self.position.scene();
        }
        let choice = |mv| Choice {
            mv: self.position.write_move(mv),
            path: self.position.path(mv),
            opens: self.position.regions_opened_by(mv),
        };
        Scene {
            choices: self
                .position
                .legal_moves()
                .into_iter()
                .map(choice)
                .collect(),
            ..self.position.scene()
        }
    }

    fn respond(&self, hand: &mut Hand, gesture: Gesture) -> Result<Option<MoveText>, Refusal> {
        let scene = self.scene(hand);
        match gesture {
            Gesture::Press(spot) if scene.contains(spot) => self.press(hand, &scene, spot),
            Gesture::Key(key) => match scene.spot_of_key(key) {
                Some(spot) => self.press(hand, &scene, spot),
                None => Ok(None),
            },
            Gesture::Mark(_) | Gesture::Erase => {
                hand.let_go();
                Ok(None)
            }
            _ => Ok(None),
        }
    }

    fn choose(
        &self,
        level: Level,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<MoveText, Stopped> {
        self.choose_with(level.into(), rng, cancel)
    }

    fn reopened(&self) -> Option<Position> {
        self.draw_rule.map(|_| {
            Position::new(Self {
                position: self.position,
                past: self.past.clone(),
                draw_rule: None,
            })
        })
    }

    fn duel(&self) -> Option<&dyn AnyDuel> {
        Some(self)
    }
}

impl<G: Engine> AnyDuel for Erased<G> {
    fn score(&self) -> Option<[u8; 2]> {
        self.position.score()
    }

    fn choose_with(
        &self,
        skill: Skill,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<MoveText, Stopped> {
        let mv = self.position.choose_after(&self.past, skill, rng, cancel)?;
        Ok(self.position.write_move(mv))
    }

    fn perft(&self, depth: u8) -> u64 {
        perft(&self.position, depth)
    }

    fn solve(
        &self,
        options: SolveOptions,
        cancel: &CancelToken,
    ) -> Result<Solution<MoveText>, Unsolved> {
        if self.draw_rule.is_some() {
            return Ok(Solution {
                score: 0,
                best: None,
            });
        }
        let Solution { score, best } = self.position.solve(options, cancel)?;
        let best = best.map(|mv| self.position.write_move(mv));
        Ok(Solution { score, best })
    }

    fn appraise(&self, effort: Effort, cancel: &CancelToken) -> Result<Vec<Appraisal>, Stopped> {
        if self.status().is_over() {
            return Ok(Vec::new());
        }
        let mut values = self.position.appraise_after(&self.past, effort, cancel)?;
        values.sort_by(|(_, a), (_, b)| b.compare(*a));
        let appraisal = |(mv, value)| Appraisal {
            mv: self.position.write_move(mv),
            path: self.position.path(mv),
            value,
        };
        Ok(values.into_iter().map(appraisal).collect())
    }

    fn merits(&self, line: &[Step]) -> Vec<Idea> {
        let line = self.variation(line);
        line.map(|line| G::merits(&line)).unwrap_or_default()
    }

    fn faults(&self, played: &[Step], better: &[Step]) -> Vec<Idea> {
        let lines = self.variation(played).zip(self.variation(better));
        let faults = lines.map(|(played, better)| G::faults(&played, &better));
        faults.unwrap_or_default()
    }
}
