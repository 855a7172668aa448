//! The sounds that only Chapaev has.

use crate::app::scene::sound::Sound;
use crate::app::scene::sound::synthesis::{BAR, BOARD, DISC, FINGERNAIL, TABLE};

pub const FLICK: Sound =
    Sound::new("flick", 0.7, &[(0.0, &FINGERNAIL, 1.0, 1.0), (0.003, &DISC, 0.25, 0.8)]);
pub const COLLISION: Sound =
    Sound::new("collision", 1.0, &[(0.0, &DISC, 1.0, 1.0), (0.0, &BOARD, 0.2, 1.3)]);
pub const ON_BRASS: Sound =
    Sound::new("on brass", 0.9, &[(0.0, &DISC, 1.0, 1.25), (0.0, &BAR, 0.25, 6.3)]);
pub const FALL: Sound = Sound::new(
    "fall",
    0.7,
    &[
        (0.0, &TABLE, 1.0, 1.0),
        (0.09, &TABLE, 0.5, 1.3),
        (0.15, &DISC, 0.2, 0.6),
        (0.19, &DISC, 0.12, 0.62),
        (0.22, &DISC, 0.07, 0.65),
    ],
);
pub const DOUBLE: Sound = Sound::new(
    "double",
    0.6,
    &[
        (0.0, &BAR, 0.7, 2.0),
        (0.06, &BAR, 0.8, 3.0),
        (0.2, &BAR, 0.8, 2.25),
        (0.26, &BAR, 1.0, 3.375),
    ],
);
pub const ROUND_OVER: Sound = Sound::new(
    "round over",
    0.7,
    &[(0.0, &BAR, 0.8, 0.75), (0.16, &BAR, 1.0, 1.0), (0.16, &BAR, 0.6, 1.5)],
);

/// The note for the nth disc that one turn has knocked off. Each is a step higher than the last.
pub fn note_of_run(nth: usize) -> Sound {
    const NOTE: Sound = Sound::new("run", 0.45, &[(0.0, &BAR, 1.0, 1.0)]);
    const PENTATONIC: [f32; 5] = [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0];
    let (octave, step) = ((nth - 1) / PENTATONIC.len(), (nth - 1) % PENTATONIC.len());
    NOTE.at_pitch(PENTATONIC[step] * 2.0_f32.powi(octave as i32))
}
