//! Learns Othello's evaluation from nothing but its rules.
//!
//! Each round plays games with the weights so far and fits new ones to them. Knowledge starts in the
//! solved endgames and reaches further towards the opening with every round.

mod fit;
mod selfplay;

use rand::SeedableRng;

use super::Made;
use crate::games::othello::engine::eval::{DISC, Evaluator, INFINITY, Weights};
use crate::games::othello::engine::lookahead::Lookahead;
use crate::games::othello::kernel::with_kernel;
use crate::rules::GameRng;
use selfplay::Round;

const FILE: &str = "assets/weights/othello.bin";

const TRAINING_SEED: u64 = 1883;
const TEST_SEED: u64 = 1971;

const fn round(games: u32, depth: u32, solved: u32, hindsight: f32) -> Round {
    Round {
        games,
        depth,
        solved,
        hindsight,
    }
}

const ROUNDS: [Round; 7] = [
    round(5_000, 1, 8, 1.0),
    round(15_000, 1, 9, 0.95),
    round(15_000, 1, 9, 0.95),
    round(15_000, 1, 9, 0.95),
    round(40_000, 2, 10, 0.85),
    round(60_000, 2, 11, 0.75),
    round(360_000, 2, 12, 0.7),
];

/// The games that the error is measured on, which training never plays.
const TEST: Round = round(300, 4, 20, 0.0);

fn train(rounds: &[Round]) -> Box<Weights> {
    let mut rng = GameRng::seed_from_u64(TRAINING_SEED);
    let mut weights: Box<Weights> = vec![0; size_of::<Weights>()]
        .try_into()
        .expect("the size is right");
    for (number, round) in (1..).zip(rounds) {
        eprintln!("round {number} of {}: {} games", rounds.len(), round.games);
        weights = with_kernel!(kernel => {
            let samples = round.play(kernel, Evaluator::new(&weights), &mut rng);
            fit::fit(kernel, &samples, &mut rng)
        });
    }
    weights
}

pub(super) fn make() -> Made {
    // Asked first, so that the wrong folder does not cost a whole training.
    std::fs::metadata(FILE).map_err(|cause| format!("{FILE}: {cause}"))?;
    let weights = train(&ROUNDS);
    std::fs::write(FILE, &weights[..])?;
    report(Evaluator::new(&weights))
}

pub(super) fn measure() -> Made {
    report(Evaluator::trained())
}

/// Prints how far the estimates are from exact scores.
fn report(evaluator: Evaluator) -> Made {
    let mut rng = GameRng::seed_from_u64(TEST_SEED);
    println!("empty squares  positions  mean error  root mean square  with no evaluation");
    with_kernel!(kernel => {
        let samples = TEST.play(kernel, evaluator, &mut rng);
        let mut ahead = Lookahead::new(kernel, evaluator);
        for last in (8..=TEST.solved).step_by(4) {
            let (mut count, mut absolute, mut squared, mut blind) = (0.0, 0.0, 0.0, 0.0);
            for sample in samples.iter().filter(|sample| (last - 3..=last).contains(&sample.board.empties())) {
                let error = ahead.value(sample.board, 0, -INFINITY, INFINITY) as f32 / DISC as f32 - sample.label;
                count += 1.0;
                absolute += error.abs();
                squared += error * error;
                blind += sample.label.abs();
            }
            let (mean, root, blind) = (absolute / count, (squared / count).sqrt(), blind / count);
            println!("{:>10}-{last:<2}  {count:>9}  {mean:>10.1}  {root:>16.1}  {blind:>18.1}", last - 3);
        }
    });
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::kernel::Portable;

    #[test]
    fn a_little_training_explains_much_of_the_late_scores_in_other_games() {
        let round = Round {
            games: 500,
            ..ROUNDS[0]
        };
        let weights = train(&[round]);
        let evaluator = Evaluator::new(&weights);
        let unseen = Round { games: 50, ..round }.play(
            Portable,
            evaluator,
            &mut GameRng::seed_from_u64(TEST_SEED),
        );
        let (mut error, mut blind) = (0.0, 0.0);
        for sample in unseen
            .iter()
            .filter(|sample| sample.board.empties() <= round.solved)
        {
            let estimate = evaluator.estimate(Portable, sample.board, sample.board.moves());
            error += (estimate as f32 / DISC as f32 - sample.label).abs();
            blind += sample.label.abs();
        }
        assert!(error < 0.75 * blind, "{error} against {blind}");
    }
}
