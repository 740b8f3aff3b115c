//! Mines `assets/drills.bin`. The games of self-play have the seeds 0, 1, 2 and so on.
//! It saves as it goes, and goes on from what the file holds.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;

use rand::SeedableRng;

use super::signs::signs;
use crate::forge::Made;
use crate::games::Kind;
use crate::learn::mining::Miner;
use crate::learn::{Drill, Tag, pack};
use crate::rules::GameRng;

const FILE: &str = "assets/drills.bin";
/// The games in which every value can be proved.
const SOLVED: [&str; 2] = ["tictactoe", "connect4"];
/// Below this rating a drill is easy. A third of them at most may be, but on the smallest board.
const EASY: u16 = 1100;
const SAVE_EVERY: usize = 200;
/// After so many games with no new drill, there are no more to find.
const PATIENCE: u64 = 300;
const ENOUGH_OF_AN_IDEA: usize = 40;
const FIRST_RARE_SEED: u64 = 1 << 31;

/// Each game's drills, and the number of games of self-play that gave them.
pub(super) type Mined = BTreeMap<Kind, (u64, Vec<Drill>)>;

pub(super) fn load() -> Result<Mined, Box<dyn Error>> {
    let bytes = fs::read(FILE)?;
    let unpack = |section: pack::Section| {
        let drills = section.drills.iter().map(|it| it.unpack(section.game));
        Some((
            section.game,
            (section.rounds, drills.collect::<Option<_>>()?),
        ))
    };
    let mined = pack::read(&bytes).and_then(|it| it.into_iter().map(unpack).collect());
    Ok(mined.ok_or("the file of drills is damaged")?)
}

fn write(game: Kind, rounds: u64, drills: &[Drill]) -> Result<Vec<u8>, Box<dyn Error>> {
    Ok(pack::write(game, rounds, drills).ok_or("a drill cannot be packed")?)
}

pub(in crate::forge) fn make(game: Kind, count: usize, rare_games: u64, anew: bool) -> Made {
    if !game.offers().review {
        return Err(format!("{game} has no drills").into());
    }
    let mut mined = load()?;
    let (mut rounds, mut drills) = mined.remove(&game).filter(|_| !anew).unwrap_or_default();
    let mut sections = BTreeMap::new();
    for (&other, (rounds, drills)) in &mined {
        sections.insert(other, write(other, *rounds, drills)?);
    }
    let mut save = |rounds, drills: &[Drill]| -> Made {
        println!("{game}: {} drills from {rounds} games", drills.len());
        sections.insert(game, write(game, rounds, drills)?);
        Ok(fs::write(
            FILE,
            Vec::from_iter(sections.values().flatten().copied()),
        )?)
    };

    let mut miner = Miner::new(game.into(), SOLVED.contains(&game.info().id));
    // The coach may have changed since they were tagged.
    for drill in &mut drills {
        let opening = drill.exercise.opening(game.into())?;
        miner.visit(&opening, opening.steps().len());
        let ideas = drill.exercise.plain_ideas(game.into(), opening.last());
        drill.tags = ideas.into_iter().map(|(tag, _)| tag).collect();
    }
    drills.retain(|drill| !drill.tags.is_empty());

    let mut last_find = rounds;
    while drills.len() < count && rounds < last_find + PATIENCE {
        let before = drills.len();
        let easy = drills.iter().filter(|it| it.rating < EASY).count();
        let has_room = 3 * easy <= before || game == Kind::default();
        let found = miner.mine(rounds, |rating| has_room || rating >= EASY)?;
        drills.extend(found.into_iter().filter(|drill| !drill.tags.is_empty()));
        rounds += 1;
        if drills.len() > before {
            last_find = rounds;
        }
        if drills.len() / SAVE_EVERY > before / SAVE_EVERY {
            save(rounds, &drills)?;
        }
    }
    add_rare_ideas(game, &mut miner, &mut drills, rare_games)?;
    save(rounds, &drills)?;
    describe(&drills);
    Ok(())
}

/// Looks through further games for just the ideas that few drills show.
fn add_rare_ideas(game: Kind, miner: &mut Miner, drills: &mut Vec<Drill>, games: u64) -> Made {
    for seed in (FIRST_RARE_SEED..).take(games as usize) {
        let shown = game.topics().iter().map(|topic| Tag {
            topic: topic.clone(),
            is_avoided: false,
        });
        let count = |tag: &Tag| drills.iter().filter(|it| it.tags.contains(tag)).count();
        let rare = Vec::from_iter(shown.filter(|tag| count(tag) < ENOUGH_OF_AN_IDEA));
        let has_a_rare = |tags: &[Tag]| tags.iter().any(|tag| rare.contains(tag));
        let rng = &mut GameRng::seed_from_u64(seed);
        let line = miner.self_play(rng)?;
        for ply in 1..line.steps().len() {
            if has_a_rare(&signs(game, &line, ply))
                && let Some(drill) = miner.mine_at(&line, ply, rng)?
                && has_a_rare(&drill.tags)
            {
                drills.push(drill);
                break;
            }
        }
    }
    Ok(())
}

fn describe(drills: &[Drill]) {
    let mut counts = BTreeMap::<_, usize>::new();
    for drill in drills {
        let rating = format!("rated from {:>4}", drill.rating / 200 * 200);
        let length = format!("solved in {}", drill.exercise.solution.len().div_ceil(2));
        for name in (drill.tags.iter().map(ToString::to_string)).chain([rating, length]) {
            *counts.entry(name).or_default() += 1;
        }
    }
    for (name, count) in counts {
        println!("{count:>5} {name}");
    }
}
