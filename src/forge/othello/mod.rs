//! Learns Othello's evaluation from nothing but its rules.
//!
//! Each round plays games with the weights so far and fits them to those games. Knowledge starts in
//! the solved endgames and reaches further towards the opening with every round.

mod fit;
mod polish;
mod selfplay;
mod train;

use rand::SeedableRng;

use super::Made;
use crate::games::othello::engine::eval::{DISC, Evaluator, INFINITY, Weights};
use crate::games::othello::engine::lookahead::Lookahead;
use crate::games::othello::kernel::with_kernel;
use crate::rules::GameRng;
use selfplay::Round;

const FILE: &str = "assets/weights/othello.bin";

/// The games that the error is measured on, which training never plays.
const TEST: Round = Round {
    games: 3_000,
    depth: 4,
    solved: 20,
    hindsight: 0.0,
    blunders: 0.08,
};
const TEST_SEED: u64 = 1971;

fn train(course: &[(usize, Round)], last_rounds: &[Round]) -> Box<Weights> {
    let (mut weights, mut fits) = (Box::new(Weights([0; _])), 0);
    let mut note = |error: f64| {
        fits += 1;
        eprintln!("fit {fits}: a mean error of {error:.2} discs");
    };
    with_kernel!(kernel => {
        train::train(kernel, course, &mut weights, &mut note);
        polish::polish(kernel, last_rounds, &mut weights, &mut note);
    });
    weights
}

pub(super) fn make() -> Made {
    // Asked first, so that the wrong folder does not cost a whole training.
    std::fs::metadata(FILE).map_err(|cause| format!("{FILE}: {cause}"))?;
    let weights = train(&train::COURSE, &polish::ROUNDS);
    std::fs::write(FILE, weights.0.as_slice())?;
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
            games: 300,
            ..train::COURSE[0].1
        };
        let weights = train(&[(2, round)], &[round]);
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
