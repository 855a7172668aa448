//! Measures out the time by which animations advance.

use bevy::prelude::*;

use super::settings::Settings;
use super::{Phase, Redraw};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AnimationTime>().add_systems(Update, measure_frame.before(Phase::Listen));
}

/// How far animations advance in this frame.
#[derive(Resource, Default)]
pub struct AnimationTime(f32);

impl AnimationTime {
    pub fn seconds(&self) -> f32 {
        self.0
    }

    /// The share of the remaining way to cover in this frame, for a motion that eases out.
    pub fn approach(&self, rate: f32) -> f32 {
        1.0 - (-rate * self.0).exp()
    }
}

fn measure_frame(
    mut animation: ResMut<AnimationTime>,
    redraw: Res<Redraw>,
    time: Res<Time>,
    settings: Res<Settings>,
) {
    // Time spent asleep must not count, or an animation would begin half done.
    let longest = if redraw.is_asleep() { 1.0 / 60.0 } else { f32::INFINITY };
    animation.0 = time.delta_secs().min(longest) * settings.animation_speed.fraction();
}
