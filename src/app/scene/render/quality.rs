//! Lowers the automatic picture quality on a machine whose frames come too slowly.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::base::Redraw;
use crate::app::base::settings::{Quality, Settings};

/// A phone that saves power draws 30 frames a second however little they cost.
const SLOW_FRAME: Duration = Duration::from_millis(45);
/// A few slow frames may only be compiling a shader or opening a file.
const SLOW_FRAMES_IN_A_ROW: u8 = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsTooSlow>().add_systems(First, measure.after(bevy::time::TimeSystems));
}

/// Once it is set it stays so, or the picture would flicker between the qualities.
#[derive(Resource, Default)]
pub(super) struct IsTooSlow(bool);

impl IsTooSlow {
    pub fn allows_full_quality(&self, settings: &Settings) -> bool {
        match settings.quality {
            Quality::Auto => !self.0,
            chosen => chosen == Quality::Full,
        }
    }
}

fn measure(
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut is_too_slow: ResMut<IsTooSlow>,
    mut slow_frames: Local<u8>,
) {
    // The time since a frame that asked for no other was spent waiting.
    if redraw.is_asleep() || is_too_slow.0 {
        return;
    }
    *slow_frames = if time.delta() > SLOW_FRAME { *slow_frames + 1 } else { 0 };
    if *slow_frames == SLOW_FRAMES_IN_A_ROW {
        is_too_slow.0 = true;
    }
}
