//! Measures `assets/ratings.txt`: each strength plays the one below it, from both seats, with the
//! seed 1.

use std::fs;

use rand::SeedableRng;

use crate::forge::Made;
use crate::games::{Kind, Ruleset};
use crate::learn::Strength;
use crate::rules::notation::spaced;
use crate::rules::{CancelToken, GameRng, Level, Outcome, Side, Status};
use crate::search::Unsolved;

const FILE: &str = "assets/ratings.txt";
/// The rating of Easy in every game, from which the others are counted.
const ANCHOR: f64 = 1200.0;

/// Each strength above 0, and what its number of games is divided by, as the strong think long.
#[rustfmt::skip]
const MATCHES: [(u16, u64); 13] = [
    (50, 1), (100, 1), (125, 1), (150, 1), (200, 1), (250, 1), (300, 1),
    (350, 3), (400, 4), (450, 8), (500, 10), (600, 20), (700, 40),
];

pub(in crate::forge) fn make(game: Kind, games: u64) -> Made {
    if !game.offers().opponents {
        return Err(format!("{game} has no opponents").into());
    }
    let rng = &mut GameRng::seed_from_u64(1);
    let mut ladder = vec![(Strength(0), 0.0)];
    for (strength, share) in MATCHES {
        let ((below, rating), above) = (ladder[ladder.len() - 1], Strength(strength));
        let (count, mut points) = ((games / share).div_ceil(2) * 2, 0.0);
        for side in Side::BOTH.into_iter().cycle().take(count as usize) {
            let mut players = [below; 2];
            players[side] = above;
            points += match play(game, players, rng)? {
                Outcome::Won(winner) => f64::from(winner == side),
                _ => 0.5,
            };
        }
        println!(
            "{game}: {strength} takes {points} of {count} from {}",
            below.0
        );
        // One drawn game is added, so that a clean sweep gives a finite lead.
        let odds = (points + 0.5) / (count as f64 - points + 0.5);
        ladder.push((above, rating + (400.0 * odds.log10()).max(0.0)));
    }
    let easy = ladder.iter().find(|it| it.0 == Strength::of(Level::Easy));
    let shift = ANCHOR - easy.map_or(0.0, |it| it.1);
    let points =
        (ladder.iter()).map(|(strength, rating)| format!("{}:{:.0}", strength.0, rating + shift));

    let (id, text) = (game.info().id, fs::read_to_string(FILE)?);
    let others = text
        .lines()
        .filter(|line| line.split(' ').next() != Some(id));
    let mut lines: Vec<_> = others.map(String::from).collect();
    lines.push(format!("{id} {}", spaced(points)));
    lines.sort();
    Ok(fs::write(FILE, lines.join("\n") + "\n")?)
}

fn play(game: Kind, players: [Strength; 2], rng: &mut GameRng) -> Result<Outcome, Unsolved> {
    let mut position = Ruleset::from(game).start();
    loop {
        let mv = match position.status() {
            Status::ToMove(side) => {
                players[side].choose(&position, rng, &CancelToken::default())?
            }
            Status::Over(outcome) => return Ok(outcome),
        };
        position = position.play(mv.as_str())?.1;
    }
}
