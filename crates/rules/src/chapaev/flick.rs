//! A flick, the hand's error, and what came of it.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::table::TOP_SPEED;
use super::{Disc, Layout, Vec2};

/// A push given to one disc. It displays as `d@90/20`: the disc, the angle and the speed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flick {
    /// The disc that is flicked.
    pub disc: Disc,
    /// Degrees anticlockwise from the direction a1-h1, so 90 is straight at Black.
    pub angle: f32,
    /// Squares a second.
    pub speed: f32,
}

/// A flick as it is recorded. Physics differs a little between machines, so the record holds
/// where the discs came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// The flick as it was made, with any aiming error.
    pub flick: Flick,
    /// Where the discs came to rest.
    pub rest: Layout,
}

impl Flick {
    /// Rounds to hundredths, so that the flick's text is exact.
    pub fn new(disc: Disc, angle: f32, speed: f32) -> Self {
        let angle = (angle * 100.0).round().rem_euclid(36_000.0).abs() / 100.0;
        Self { disc, angle, speed: (speed.clamp(0.01, TOP_SPEED) * 100.0).round() / 100.0 }
    }

    /// A flick in the direction of a vector.
    pub fn along(disc: Disc, direction: Vec2, speed: f32) -> Self {
        Self::new(disc, direction.to_angle().to_degrees(), speed)
    }

    /// The direction, as a vector of length 1.
    #[inline]
    pub fn direction(self) -> Vec2 {
        Vec2::from_angle(self.angle.to_radians())
    }

    /// The disc's velocity as it sets off.
    #[inline]
    pub fn velocity(self) -> Vec2 {
        self.direction() * self.speed
    }

    /// The speed as a share of the top speed, from 0 to 1.
    pub fn power(self) -> f32 {
        self.speed / TOP_SPEED
    }

    /// The most, in degrees, by which a person's flick misses its aim. A perfect hand would clear
    /// the board.
    pub fn max_aim_error(self) -> f32 {
        0.75 + 3.25 * self.power()
    }

    /// The flick turned by up to `spread` degrees either way, and most often by little.
    pub fn with_aim_error(self, spread: f32, rng: &mut impl Rng) -> Self {
        let error = rng.random::<f32>() - rng.random::<f32>();
        self.turned(spread * error)
    }

    /// The flick turned anticlockwise.
    pub fn turned(self, degrees: f32) -> Self {
        Self::new(self.disc, self.angle + degrees, self.speed)
    }
}
