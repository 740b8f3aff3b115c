//! The sounds: a few struck notes each, like a small marimba and a wood block.

use std::f32::consts::TAU;
use std::fs;

use super::Made;

const RATE: u32 = 44_100;
/// Every note fades in and out over these times, so that neither end clicks.
const ATTACK: f32 = 0.004;
const RELEASE: f32 = 0.03;

/// The overtones of an instrument: each a multiple of the pitch, and a loudness.
type Timbre = &'static [(f32, f32)];
const BAR: Timbre = &[(1.0, 1.0), (2.0, 0.12), (4.0, 0.16)];
const BLOCK: Timbre = &[(1.0, 1.0), (1.58, 0.45), (2.76, 0.3), (4.1, 0.1)];

#[derive(Clone, Copy)]
struct Note {
    timbre: Timbre,
    hertz: f32,
    start: f32,
    length: f32,
    gain: f32,
}

fn bar(hertz: f32, start: f32, length: f32) -> Note {
    Note {
        timbre: BAR,
        hertz,
        start,
        length,
        gain: 0.26,
    }
}

fn block(hertz: f32, start: f32, gain: f32) -> Note {
    Note {
        timbre: BLOCK,
        hertz,
        start,
        length: 0.13,
        gain,
    }
}

pub(super) fn make() -> Made {
    let ripple = |n: u8| block(820.0 + 70.0 * f32::from(n), 0.045 * f32::from(n), 0.11);
    let sounds = [
        ("move", vec![block(520.0, 0.0, 0.34)]),
        (
            "land",
            vec![block(330.0, 0.0, 0.36), block(370.0, 0.085, 0.13)],
        ),
        ("flip", (0..4).map(ripple).collect()),
        (
            "refuse",
            vec![block(196.0, 0.0, 0.2), block(175.0, 0.08, 0.17)],
        ),
        (
            "win",
            vec![
                bar(523.3, 0.0, 0.4),
                bar(659.3, 0.1, 0.4),
                bar(784.0, 0.2, 0.4),
                bar(1046.5, 0.3, 0.6),
            ],
        ),
        ("draw", vec![bar(440.0, 0.0, 0.35), bar(440.0, 0.18, 0.5)]),
        (
            "lose",
            vec![
                bar(392.0, 0.0, 0.4),
                bar(311.1, 0.16, 0.4),
                bar(261.6, 0.32, 0.58),
            ],
        ),
    ];
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    fs::create_dir_all("assets/sounds")?;
    for (name, notes) in sounds {
        let mut file = hound::WavWriter::create(format!("assets/sounds/{name}.wav"), format)?;
        let end = notes
            .iter()
            .map(|note| note.start + note.length)
            .fold(0.0, f32::max);
        for sample in 0..=(end * RATE as f32).ceil() as u32 {
            let level: f32 = notes
                .iter()
                .map(|note| note.at(sample as f32 / RATE as f32))
                .sum();
            file.write_sample((level * f32::from(i16::MAX)) as i16)?;
        }
        file.finalize()?;
    }
    Ok(())
}

impl Note {
    fn at(&self, time: f32) -> f32 {
        let age = time - self.start;
        let fade = (age / ATTACK)
            .min((self.length - age) / RELEASE)
            .clamp(0.0, 1.0);
        // Higher overtones die away sooner, as they do in wood.
        let overtone = |&(ratio, gain): &(f32, f32)| {
            let decay = (-5.0 * ratio.sqrt() * age.max(0.0) / self.length).exp();
            gain * decay * (TAU * self.hertz * ratio * age).sin()
        };
        self.gain * fade * self.timbre.iter().map(overtone).sum::<f32>()
    }
}
