//! What a sound is, and those that all the games share.

use bevy::prelude::Message;

use super::synthesis::{BAR, BOARD, DISC, Strike, TABLE};

/// As a message, it is played.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// Its recordings are kept under this.
    pub(super) name: &'static str,
    pub(super) loudness: f32,
    pub strikes: &'static [Strike],
    /// A multiple of its own pitch. With none, it varies a little from one time to the next.
    pub pitch: Option<f32>,
}

impl Sound {
    pub const MOVE: Self =
        Self::new("move", 0.7, &[(0.0, &BOARD, 1.0, 1.0), (0.011, &BOARD, 0.3, 1.2)]);
    pub const CAPTURE: Self = Self::new(
        "capture",
        0.9,
        &[(0.0, &BOARD, 1.0, 1.12), (0.002, &DISC, 0.7, 0.9), (0.05, &DISC, 0.2, 1.0)],
    );
    pub const CROWNING: Self = Self::new(
        "crowning",
        0.9,
        &[
            (0.0, &BOARD, 1.0, 1.0),
            (0.08, &DISC, 0.8, 1.0),
            (0.08, &BAR, 0.5, 1.5),
            (0.19, &BAR, 0.6, 2.0),
        ],
    );
    /// The end of a line in a study.
    pub const ENDING: Self = Self::new(
        "ending",
        0.7,
        &[
            (0.0, &BAR, 0.8, 1.0),
            (0.14, &BAR, 0.8, 1.25),
            (0.28, &BAR, 0.8, 1.5),
            (0.46, &BAR, 1.0, 2.0),
        ],
    );
    pub const WIN: Self = Self::new(
        "win",
        0.9,
        &[
            (0.0, &BAR, 0.7, 1.0),
            (0.11, &BAR, 0.7, 1.25),
            (0.22, &BAR, 0.7, 1.5),
            (0.33, &BAR, 0.8, 2.0),
            (0.6, &BAR, 0.7, 1.5),
            (0.72, &BAR, 0.8, 2.0),
            (0.84, &BAR, 0.8, 2.5),
            (1.05, &BAR, 0.7, 3.0),
            (1.05, &BAR, 0.5, 2.0),
            (1.05, &BAR, 0.4, 1.25),
        ],
    );
    pub const LOSS: Self = Self::new(
        "loss",
        0.45,
        &[(0.0, &BAR, 1.0, 0.94), (0.34, &BAR, 0.8, 0.84), (0.72, &BAR, 0.8, 0.75)],
    );
    pub const DRAW: Self =
        Self::new("draw", 0.6, &[(0.0, &BAR, 1.0, 1.125), (0.32, &BAR, 1.0, 1.125)]);
    pub const REFUSAL: Self =
        Self::new("refusal", 0.55, &[(0.0, &TABLE, 1.0, 0.9), (0.12, &TABLE, 1.0, 0.72)]);
    pub const TIME_CALL: Self = Self::new(
        "time call",
        0.7,
        &[(0.0, &BAR, 1.0, 2.25), (0.18, &BAR, 1.0, 2.25), (0.36, &BAR, 1.0, 2.25)],
    );
    pub const SOLVED: Self = Self::new(
        "solved",
        0.7,
        &[(0.0, &BAR, 0.8, 1.5), (0.1, &BAR, 0.8, 1.875), (0.2, &BAR, 1.0, 2.25)],
    );

    pub const fn new(name: &'static str, loudness: f32, strikes: &'static [Strike]) -> Self {
        Self { name, loudness, strikes, pitch: None }
    }

    pub fn at_pitch(self, pitch: f32) -> Self {
        Self { pitch: Some(pitch), ..self }
    }

    /// Quieter for a force below 1.
    pub fn with_force(self, force: f32) -> Self {
        Self { loudness: self.loudness * (0.1 + 0.9 * force.clamp(0.0, 1.0).sqrt()), ..self }
    }
}
