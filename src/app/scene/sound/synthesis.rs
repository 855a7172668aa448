//! Makes the sounds. Struck wood is a click of noise, and a few resonances that die away quickly.

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const RATE: u32 = 44_100;
/// The loudest sample of every sound.
pub const PEAK: f32 = 0.7;

/// Something that rings when struck.
#[derive(Debug, PartialEq)]
pub struct Body {
    /// The pitch in hertz, the loudness, and the seconds in which it fades by a factor of e.
    modes: &'static [(f32, f32, f32)],
    click: f32,
}

pub const BOARD: Body = Body {
    modes: &[
        (205.0, 0.7, 0.022),
        (430.0, 1.0, 0.017),
        (760.0, 0.7, 0.012),
        (1290.0, 0.5, 0.008),
        (2350.0, 0.3, 0.004),
    ],
    click: 0.5,
};
pub const DISC: Body = Body {
    modes: &[
        (1150.0, 0.5, 0.010),
        (2080.0, 1.0, 0.008),
        (3170.0, 0.7, 0.005),
        (4700.0, 0.4, 0.003),
    ],
    click: 0.9,
};
pub const TABLE: Body = Body {
    modes: &[(125.0, 0.9, 0.035), (290.0, 1.0, 0.020), (610.0, 0.6, 0.012), (1500.0, 0.4, 0.005)],
    click: 0.4,
};
pub const FINGERNAIL: Body =
    Body { modes: &[(520.0, 0.8, 0.007), (1400.0, 0.5, 0.004)], click: 1.0 };
/// A tuned wooden bar, as on a marimba.
pub const BAR: Body =
    Body { modes: &[(392.0, 1.0, 0.16), (1568.0, 0.25, 0.04), (3900.0, 0.06, 0.012)], click: 0.06 };

/// When in seconds, what, how hard, and at what multiple of its pitch.
pub type Strike = (f32, &'static Body, f32, f32);

/// The seconds until a sound has faded to a twentieth.
pub fn audible_length(strikes: &[Strike]) -> f32 {
    let fade = |body: &Body| body.modes.iter().fold(0.0, |longest, mode| mode.2.max(longest));
    strikes.iter().fold(0.0, |end, &(when, body, ..)| (when + 3.0 * fade(body)).max(end))
}

fn samples(strikes: &[Strike], take: u64) -> Vec<f32> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(take);
    let count = |seconds: f32| (seconds * RATE as f32) as usize;
    let mut mix = Vec::new();
    let mut add = |start: usize, length: usize, sample: &mut dyn FnMut() -> f32| {
        mix.resize(mix.len().max(start + length), 0.0);
        mix[start..start + length].iter_mut().for_each(|sum| *sum += sample());
    };
    for &(when, body, force, pitch) in strikes {
        let mut noise_level = force * body.click;
        add(count(when), count(0.01), &mut || {
            noise_level *= 0.98;
            noise_level * rng.random_range(-1.0..1.0)
        });
        for &(hertz, loudness, fade) in body.modes {
            // A damped sine wave, each sample of which follows from the two before it.
            let (turn, decay) =
                (TAU * hertz * pitch / RATE as f32, (-1.0 / (fade * RATE as f32)).exp());
            let level = force * loudness * rng.random_range(0.7..1.3);
            let (carry, mut now, mut next) = (2.0 * decay * turn.cos(), 0.0, level * turn.sin());
            add(count(when), count(7.0 * fade), &mut || {
                (now, next) = (next, carry * next - decay * decay * now);
                now
            });
        }
    }
    mix
}

/// One take of a sound, as a mono 16-bit WAV file.
pub fn wav(strikes: &[Strike], take: u64) -> Vec<u8> {
    let samples = samples(strikes, take);
    let loudest = samples.iter().fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
    let length = 2 * samples.len() as u32;
    let header: [&[u8]; 9] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        // A 16-byte description follows: plain samples, in one channel.
        b"WAVEfmt \x10\0\0\0\x01\0\x01\0",
        &RATE.to_le_bytes(),
        &(2 * RATE).to_le_bytes(),
        &2_u16.to_le_bytes(),
        &16_u16.to_le_bytes(),
        b"data",
        &length.to_le_bytes(),
    ];
    let scaled = |sample: f32| (sample / loudest * PEAK * f32::from(i16::MAX)) as i16;
    let mut file = header.concat();
    file.extend(samples.into_iter().flat_map(|sample| scaled(sample).to_le_bytes()));
    file
}
