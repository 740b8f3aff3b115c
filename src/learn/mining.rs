//! Finds drills in the games that the computer plays against itself.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{Drill, Exercise};
use crate::coach;
use crate::games::{Appraisal, Line, Position, Ruleset, Step};
use crate::rules::{CancelToken, GameRng, Level, MoveText, Outcome, Side};
use crate::search::{Effort, Unsolved};

/// The good move leads every other by this share of a win, and leaves its side at least even.
const MARGIN: f32 = 0.4;
const EVEN: std::ops::RangeInclusive<f32> = 0.45..=0.55;

/// Levels that err, since a drill needs something to punish.
const PLAYERS: [Level; 4] = [Level::Easy, Level::Medium, Level::Medium, Level::Hard];
/// The levels that rate a drill, and how often each tries it.
const TRIALS: [(Level, u8); 3] = [(Level::Easy, 6), (Level::Medium, 6), (Level::Hard, 3)];
/// The rating of a drill that even a random move would solve. Each level that always fails adds
/// `LEVEL`, and each further move to find adds `MOVE`.
const LOWEST: f32 = 500.0;
const LEVEL: f32 = 400.0;
const MOVE: u16 = 100;

/// The plies that are passed over before a position in which one side is far ahead.
const DECIDED_FOR: usize = 4;
const LATEST_PLY: usize = 120;
const LONGEST_SOLUTION: usize = 7;

pub(crate) struct Miner {
    game: Ruleset,
    /// Whether the value of every move must be proved.
    needs_proof: bool,
    /// The positions that have been looked at.
    known: HashSet<String>,
    cancel: CancelToken,
}

impl Miner {
    pub(crate) fn new(game: Ruleset, needs_proof: bool) -> Self {
        Self {
            game,
            needs_proof,
            known: HashSet::new(),
            cancel: CancelToken::default(),
        }
    }

    /// Notes the position after some moves of a line, and tells whether it is new.
    pub(crate) fn visit(&mut self, line: &Line, ply: usize) -> bool {
        let key = line.positions()[ply].write_setup().unwrap_or_else(|| {
            let step = |step: &Step| format!("{}{}", step.mv, step.side as u8);
            let mut steps: Vec<_> = line.steps()[..ply].iter().map(step).collect();
            steps.sort_unstable();
            steps.join(" ")
        });
        self.known.insert(key)
    }

    pub(crate) fn self_play(&self, rng: &mut GameRng) -> Result<Line, Unsolved> {
        let levels = Side::BOTH.map(|_| *PLAYERS.choose(rng).unwrap_or(&Level::Medium));
        let mut line = Line::from_start(self.game);
        while let Some(side) = line.last().status().to_move()
            && line.steps().len() < LATEST_PLY
        {
            let mv = line.last().choose(levels[side], rng, &self.cancel)?;
            line.push(mv.as_str())?;
        }
        Ok(line)
    }

    /// The drills of the game that a seed gives. `is_wanted` can turn one down by the rating of its
    /// first move, before the long search.
    pub(crate) fn mine(
        &mut self,
        seed: u64,
        is_wanted: impl Fn(u16) -> bool,
    ) -> Result<Vec<Drill>, Unsolved> {
        let rng = &mut GameRng::seed_from_u64(seed);
        let (game, mut drills) = (self.self_play(rng)?, Vec::new());
        let mut next = 0;
        for (ply, glance) in self.candidates(&game)? {
            if ply >= next
                && self.visit(&game, ply)
                && let Some(drill) = self.drill(&game, ply, glance, &is_wanted, rng)?
            {
                // The next few positions are likely to be about the same thing.
                next = ply + drill.exercise.solution.len() + 1;
                drills.push(drill);
            }
        }
        Ok(drills)
    }

    /// The drill after some moves of a game, if that position is one and is new.
    #[cfg(feature = "forge")]
    pub(crate) fn mine_at(
        &mut self,
        game: &Line,
        ply: usize,
        rng: &mut GameRng,
    ) -> Result<Option<Drill>, Unsolved> {
        if !self.visit(game, ply) {
            return Ok(None);
        }
        match self.options(&game.positions()[ply], Effort::Glance)? {
            glance if has_one_good_move(&glance) => self.drill(game, ply, glance, |_| true, rng),
            _ => Ok(None),
        }
    }

    /// The positions of a game that seem at a glance to have one good move, with their moves.
    fn candidates(&self, game: &Line) -> Result<Vec<(usize, Vec<Appraisal>)>, Unsolved> {
        let mut found = Vec::new();
        // From the end, so that each search finds what the one before has stored.
        let mut plies = (1..game.steps().len()).rev();
        while let Some(ply) = plies.next() {
            let options = self.options(&game.positions()[ply], Effort::Glance)?;
            match () {
                () if self.needs_proof && !is_proved(&options) => break,
                () if has_one_good_move(&options) => found.push((ply, options)),
                () if is_decided(&options) && !self.needs_proof => _ = plies.nth(DECIDED_FOR - 1),
                () => {}
            }
        }
        found.reverse();
        Ok(found)
    }

    fn drill(
        &self,
        game: &Line,
        ply: usize,
        glance: Vec<Appraisal>,
        is_wanted: impl Fn(u16) -> bool,
        rng: &mut GameRng,
    ) -> Result<Option<Drill>, Unsolved> {
        // The player sees only the board.
        if game.past_matters(ply) {
            return Ok(None);
        }
        let position = &game.positions()[ply];
        let (mut rating, tempting) = self.rate(position, &glance, rng)?;
        if !is_wanted(rating) {
            return Ok(None);
        }
        let Some(options) = self.confirmed(position, glance)? else {
            return Ok(None);
        };
        let bad = options.iter().find(|option| option.mv == tempting);
        let mut exercise = self.exercise(game, ply, &options[0], bad.unwrap_or(&options[1]))?;
        rating += MOVE * self.lengthen(&mut exercise, position)?;
        let ideas = exercise.plain_ideas(self.game, position);
        Ok(Some(Drill {
            exercise,
            tags: ideas.into_iter().map(|(tag, _)| tag).collect(),
            rating,
        }))
    }

    /// An exercise whose solution is one move.
    pub(crate) fn exercise(
        &self,
        game: &Line,
        ply: usize,
        good: &Appraisal,
        bad: &Appraisal,
    ) -> Result<Exercise, Unsolved> {
        let (kind, position) = (self.game.kind(), &game.positions()[ply]);
        let line = |first: &Appraisal| {
            // A proved line costs little to follow, and its point may come late.
            let most = first.value.verdict().map_or(8, |_| 24);
            let line = coach::best_play(kind, position, first, most, &self.cancel)?;
            Ok::<Vec<_>, Unsolved>(line.steps().iter().map(|it| it.mv.clone()).collect())
        };
        Ok(Exercise {
            solution: vec![good.mv.clone()],
            sequel: line(good)?.split_off(1),
            trap: line(bad)?,
            ..Exercise::at(game, ply)
        })
    }

    /// Every move, the best first. With no choice there are none.
    fn options(&self, position: &Position, effort: Effort) -> Result<Vec<Appraisal>, Unsolved> {
        Ok(match position.legal_moves().len() {
            0 | 1 => Vec::new(),
            _ => coach::appraise(position, effort, &self.cancel)?,
        })
    }

    /// The moves again, if a proof or a deep search bears out that only the first is good.
    fn confirmed(
        &self,
        position: &Position,
        glance: Vec<Appraisal>,
    ) -> Result<Option<Vec<Appraisal>>, Unsolved> {
        if is_proved(&glance) || !has_one_good_move(&glance) {
            return Ok(Some(glance).filter(|it| has_one_good_move(it)));
        }
        let options = self.options(position, Effort::Review)?;
        let is_sure = is_proved(&options) || !self.needs_proof;
        let holds = is_sure && has_one_good_move(&options) && options[0].mv == glance[0].mv;
        Ok(holds.then_some(options))
    }

    /// A rating from how often each level finds the best move, and the strongest's wrong choice.
    fn rate(
        &self,
        position: &Position,
        options: &[Appraisal],
        rng: &mut GameRng,
    ) -> Result<(u16, MoveText), Unsolved> {
        let mut failures = 1.0 - 1.0 / options.len() as f32;
        let mut tempting = options[1].mv.clone();
        for (level, tries) in TRIALS {
            for _ in 0..tries {
                let mv = position.choose(level, rng, &self.cancel)?;
                if mv != options[0].mv {
                    (failures, tempting) = (failures + 1.0 / f32::from(tries), mv);
                }
            }
        }
        Ok((((LOWEST + LEVEL * failures) / 10.0) as u16 * 10, tempting))
    }

    /// Moves the sequel into the solution until the idea has had its effect, for as long as the
    /// player has one good move or a win at once. It tells how many of those had to be found.
    fn lengthen(&self, exercise: &mut Exercise, position: &Position) -> Result<u16, Unsolved> {
        let ideas = exercise.ideas(self.game, position);
        let merits = ideas.iter().filter(|(tag, _)| !tag.is_avoided);
        let ends = merits.filter_map(|(_, commentary)| Some(commentary.idea()?.end));
        let end = ends.max().unwrap_or(0).min(LONGEST_SOLUTION);
        let (mut position, mut found) = (position.play(exercise.solution[0].as_str())?.1, 0);
        while exercise.solution.len() + 2 <= end
            && let [reply, next, ..] = &exercise.sequel[..]
        {
            let asked = position.play(reply.as_str())?.1;
            let (step, after) = asked.play(next.as_str())?;
            let is_plain = after.status().outcome() == Some(Outcome::Won(step.side))
                || asked.legal_moves().len() == 1 && !step.path.is_empty();
            if !is_plain {
                let options = self.confirmed(&asked, self.options(&asked, Effort::Glance)?)?;
                if options.is_none_or(|options| options[0].mv != *next) {
                    break;
                }
                found += 1;
            }
            exercise.solution.extend(exercise.sequel.drain(..2));
            position = after;
        }
        Ok(found)
    }
}

fn is_proved(options: &[Appraisal]) -> bool {
    options.iter().all(|it| it.value.verdict().is_some())
}

/// The chances of the best move and of the next.
fn top_two(options: &[Appraisal]) -> Option<[f32; 2]> {
    Some(
        options
            .first_chunk::<2>()?
            .each_ref()
            .map(|it| it.value.chance()),
    )
}

fn has_one_good_move(options: &[Appraisal]) -> bool {
    top_two(options).is_some_and(|[best, second]| {
        best - second >= MARGIN && best >= *EVEN.start() && second <= *EVEN.end()
    })
}

fn is_decided(options: &[Appraisal]) -> bool {
    top_two(options).is_some_and(|[best, second]| best < 0.1 || second > 0.9)
}
