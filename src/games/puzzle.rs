//! Makes any puzzle into a [`Position`].

use super::input::InputFormat;
use super::kind::{Entry, Family};
use super::position::{AnyPosition, AnyPuzzle, play_text, written_moves};
use super::{Dialect, Position, Step};
use crate::rules::{
    CancelToken, GameRng, Gesture, Hand, Hint, Level, Message, MoveText, Puzzle, Refusal, Scene,
    Status, Stopped,
};
use crate::search::Unsolved;

pub(super) const fn entry<G: Puzzle>(input: InputFormat) -> Entry {
    Entry {
        info: G::INFO,
        variants: G::VARIANTS,
        dialect: Dialect {
            input,
            ..Dialect::USUAL
        },
        family: Family::Puzzle {
            modes: G::MODES,
            levels: G::LEVELS,
            describe_level: G::describe_level,
            explainer: G::EXPLAINER,
            prints: G::PRINTS,
            deal: |level, mode, rng, cancel| G::deal(level, mode, rng, cancel).map(erase),
            solve: G::solve,
        },
        start: |variant| erase(G::start_variant(variant)),
        read_setup: |variant, text| Some(G::read_variant_setup(variant, text)?.map(erase)),
        split_word: G::split_word,
    }
}

fn erase<G: Puzzle>(position: G) -> Position {
    Position::new(Erased(position))
}

#[derive(Debug)]
struct Erased<G>(G);

impl<G: Puzzle> AnyPosition for Erased<G> {
    fn status(&self) -> Status {
        self.0.status()
    }

    fn legal_moves(&self) -> Vec<MoveText> {
        written_moves(&self.0)
    }

    fn play(&self, text: &str) -> Result<(Step, Position), Refusal> {
        let (step, next) = play_text(&self.0, text)?;
        Ok((step, erase(next)))
    }

    fn forced_pass(&self) -> Option<MoveText> {
        None
    }

    fn write_setup(&self) -> Option<String> {
        self.0.write_setup()
    }

    fn result_detail(&self) -> Option<Message> {
        self.0.result_detail()
    }

    fn scene(&self, hand: &Hand) -> Scene {
        let mut scene = self.0.scene();
        self.0.show_hand(hand, &mut scene);
        scene
    }

    fn respond(&self, hand: &mut Hand, gesture: Gesture) -> Result<Option<MoveText>, Refusal> {
        if let Some(spot) = gesture.spot() {
            if !self.0.scene().contains(spot) {
                return Ok(None);
            }
            hand.cursor = Some(spot);
        }
        Ok(self
            .0
            .respond(hand, gesture)?
            .map(|mv| self.0.write_move(mv)))
    }

    fn choose(
        &self,
        _level: Level,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<MoveText, Stopped> {
        Ok(self.0.write_move(self.0.next_move(rng, cancel)?))
    }

    fn puzzle(&self) -> Option<&dyn AnyPuzzle> {
        Some(self)
    }
}

impl<G: Puzzle> AnyPuzzle for Erased<G> {
    fn is_laid_out(&self) -> bool {
        self.0.is_laid_out()
    }

    fn grade(&self) -> Option<Level> {
        self.0.grade()
    }

    fn par(&self) -> Option<usize> {
        self.0.par()
    }

    fn solved(&self) -> Option<Position> {
        self.0.solved().map(erase)
    }

    fn limits_tries(&self) -> bool {
        G::LIMITS_TRIES
    }

    fn is_a_test(&self, brought: bool) -> bool {
        self.0.is_a_test(brought)
    }

    fn waits_for(&self, text: &str) -> bool {
        self.0
            .read_move(text.trim())
            .is_ok_and(|mv| self.0.waits_for(mv))
    }

    fn settle(
        &self,
        text: &str,
        rng: &mut GameRng,
        cancel: &CancelToken,
    ) -> Result<Position, Unsolved> {
        Ok(erase(self.0.settle(
            self.0.read_move(text.trim())?,
            rng,
            cancel,
        )?))
    }

    fn code(&self) -> Option<String> {
        self.0.code()
    }

    fn hint(&self, cancel: &CancelToken) -> Result<Hint, Stopped> {
        self.0.hint(cancel)
    }
}
