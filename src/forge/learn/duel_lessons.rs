//! The positions for the lessons of a game for two: drills where there are any, or else positions
//! from self-play in which other moves may be good too.

use rand::SeedableRng;

use super::lessons::STEPS;
use super::signs::signs;
use crate::coach::{self, Mark};
use crate::games::{Kind, Line};
use crate::learn::mining::Miner;
use crate::learn::{Drill, Exercise, Tag};
use crate::rules::{CancelToken, GameRng, Topic};
use crate::search::{Effort, Unsolved};

/// The seeds of these games, which are not those of the drills.
const FIRST_SEED: u64 = 1 << 32;
/// What one more move on the board adds to how hard a position is, in points of rating.
const CLUTTER: usize = 8;

pub(super) fn find(
    game: Kind,
    topics: impl Iterator<Item = &'static Topic>,
    drills: &[Drill],
    rounds: u64,
) -> Result<Vec<(Topic, Vec<Exercise>)>, Unsolved> {
    let of_topic = |topic: &Topic| (topic.clone(), among_drills(drills, topic));
    let mut lessons: Vec<_> = topics.map(of_topic).collect();
    let mut miner = Miner::new(game.into(), false);
    for round in 0..rounds {
        if lessons.iter().all(|(_, steps)| steps.len() == STEPS) {
            break;
        }
        let line = miner.self_play(&mut GameRng::seed_from_u64(FIRST_SEED + round))?;
        // One game gives a lesson one position at most, so that they differ.
        let mut open = Vec::from_iter(lessons.iter_mut().filter(|it| it.1.len() < STEPS));
        for ply in 1..line.steps().len() {
            let is_wanted = |tag: &Tag| open.iter().any(|it| it.0 == tag.topic);
            if let Some(tag) = signs(game, &line, ply).into_iter().find(is_wanted)
                && miner.visit(&line, ply)
                && let Some(exercise) = confirmed(game, &miner, &line, ply, &tag)?
                && let Some(place) = open.iter().position(|it| it.0 == tag.topic)
            {
                open.remove(place).1.push(exercise);
            }
        }
    }
    Ok(lessons)
}

/// The easiest drill on a topic, and some a little harder. Those that show it come before those
/// that avoid it, and those in which it is told first before the rest.
fn among_drills(drills: &[Drill], topic: &Topic) -> Vec<Exercise> {
    let fitness = |drill: &Drill| {
        let place = drill.tags.iter().position(|tag| tag.topic == *topic)?;
        let effort = usize::from(drill.rating) + CLUTTER * drill.exercise.moves.len();
        Some(((drill.tags[place].is_avoided, place > 0), effort))
    };
    let mut fitting = Vec::from_iter(drills.iter().filter_map(|it| Some((fitness(it)?, it))));
    fitting.sort_by_key(|&(fitness, _)| fitness);
    let alike = (fitting.chunk_by(|a, b| a.0.0 == b.0.0).next()).map_or(0, <[_]>::len);
    let picked = fitting.iter().step_by((alike / 10).max(1)).take(STEPS);
    picked.map(|(_, drill)| drill.exercise.clone()).collect()
}

/// An exercise, if the engine finds the played move as good or bad as the tag says, and the idea
/// holds with best play.
fn confirmed(
    game: Kind,
    miner: &Miner,
    line: &Line,
    ply: usize,
    tag: &Tag,
) -> Result<Option<Exercise>, Unsolved> {
    let (position, cancel) = (&line.positions()[ply], CancelToken::default());
    let mut exercise = None;
    for effort in [Effort::Glance, Effort::Review] {
        let options = coach::appraise(position, effort, &cancel)?;
        let Some(played) = options.iter().find(|it| it.mv == line.steps()[ply].mv) else {
            return Ok(None);
        };
        let (best, worst) = (&options[0], &options[options.len() - 1]);
        let (good, bad) = match Mark::of(played.value, best.value) {
            Mark::Best if !tag.is_avoided => (played, worst),
            mark if mark.is_bad() && tag.is_avoided => (best, played),
            _ => return Ok(None),
        };
        if best.value.chance() < 0.3 || !Mark::of(bad.value, good.value).is_bad() {
            return Ok(None);
        }
        if effort == Effort::Review {
            exercise = Some(miner.exercise(line, ply, good, bad)?);
        }
    }
    let holds = |it: &Exercise| (it.ideas(game.into(), position).iter()).any(|it| it.0 == *tag);
    Ok(exercise.filter(holds))
}
