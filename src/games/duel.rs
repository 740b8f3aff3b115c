//! Makes any game for two into a [`Position`].

use super::kind::{Entry, Family};
use super::position::{AnyDuel, AnyPosition, play_text, written_moves};
use super::{Appraisal, Position, Step};
use crate::rules::scene::Choice;
use crate::rules::{
    Dice, Gesture, Hand, Illegal, Level, MoveText, Reason, Scene, Spot, Status, Stopped, Watch,
};
use crate::search::{Effort, Engine, Solution, SolveOptions, Unsolved, perft};

pub(super) const fn entry<G: Engine>() -> Entry {
    Entry {
        info: G::INFO,
        family: Family::Duel { sides: G::SIDES },
        start: || erase(G::start()),
        read_setup: |text| Some(G::read_setup(text)?.map(erase)),
        split_word: G::split_word,
    }
}

fn erase<G: Engine>(position: G) -> Position {
    Position::new(Erased(position))
}

#[derive(Debug)]
struct Erased<G>(G);

impl<G: Engine> Erased<G> {
    fn legal(&self, text: &MoveText) -> Option<G::Move> {
        let mv = self.0.read_move(text.as_str()).ok()?;
        self.0.play(mv).is_ok().then_some(mv)
    }

    fn press(
        &self,
        hand: &mut Hand,
        scene: &Scene,
        spot: Spot,
    ) -> Result<Option<MoveText>, Illegal> {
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
            None => Err(self.0.why_not(&hand.touched, spot)),
        }
    }
}

impl<G: Engine> AnyPosition for Erased<G> {
    fn status(&self) -> Status {
        self.0.status()
    }

    fn legal_moves(&self) -> Vec<MoveText> {
        written_moves(&self.0)
    }

    fn play(&self, text: &str) -> Result<(Step, Position), Illegal> {
        let (step, next) = play_text(&self.0, text)?;
        Ok((step, erase(next)))
    }

    fn forced_pass(&self) -> Option<MoveText> {
        self.0.forced_pass().map(|mv| self.0.write_move(mv))
    }

    fn write_setup(&self) -> Option<String> {
        self.0.write_setup()
    }

    fn result_detail(&self) -> Option<String> {
        self.0.result_detail()
    }

    fn scene(&self, _hand: &Hand) -> Scene {
        let choice = |mv| Choice {
            mv: self.0.write_move(mv),
            path: self.0.path(mv),
        };
        Scene {
            choices: self.0.legal_moves().into_iter().map(choice).collect(),
            ..self.0.scene()
        }
    }

    fn respond(&self, hand: &mut Hand, gesture: Gesture) -> Result<Option<MoveText>, Illegal> {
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
            Gesture::Press(_) | Gesture::Confirm => Ok(None),
        }
    }

    fn choose(&self, level: Level, dice: &mut Dice, watch: &Watch) -> Result<MoveText, Stopped> {
        Ok(self.0.write_move(self.0.choose(level, dice, watch)?))
    }

    fn duel(&self) -> Option<&dyn AnyDuel> {
        Some(self)
    }
}

impl<G: Engine> AnyDuel for Erased<G> {
    fn perft(&self, depth: u8) -> u64 {
        perft(&self.0, depth)
    }

    fn solve(&self, options: SolveOptions, watch: &Watch) -> Result<Solution<MoveText>, Unsolved> {
        let Solution { score, best } = self.0.solve(options, watch)?;
        let best = best.map(|mv| self.0.write_move(mv));
        Ok(Solution { score, best })
    }

    fn appraise(&self, effort: Effort, watch: &Watch) -> Result<Vec<Appraisal>, Stopped> {
        if self.0.status().is_over() {
            return Ok(Vec::new());
        }
        let mut values = self.0.appraise(effort, watch)?;
        values.sort_by(|(_, a), (_, b)| b.compare(*a));
        let appraisal = |(mv, value)| Appraisal {
            mv: self.0.write_move(mv),
            path: self.0.path(mv),
            value,
        };
        Ok(values.into_iter().map(appraisal).collect())
    }

    fn merit(&self, mv: &MoveText) -> Option<Reason> {
        self.0.merit(self.legal(mv)?)
    }

    fn flaw(&self, mv: &MoveText) -> Option<Reason> {
        self.0.flaw(self.legal(mv)?)
    }
}
