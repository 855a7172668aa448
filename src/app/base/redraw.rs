//! Draws frames only while something moves.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use super::Action;

pub(super) fn plugin(app: &mut App) {
    let on_demand = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    // Bevy would date each frame by the end of the last one, so a sleep would seem to fall
    // between the first frame after it and the second.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.insert_resource(WinitSettings { focused_mode: on_demand, unfocused_mode: on_demand })
        .init_resource::<Redraw>()
        // An action may be read only in the next frame.
        .add_systems(Last, (request_redraw.run_if(on_message::<Action>), request_frame).chain());
}

#[derive(Resource, Default)]
pub struct Redraw {
    frames_wanted: u8,
    was_asleep: bool,
}

impl Redraw {
    /// Asks for more frames. It takes two for a change to be acted on and then drawn.
    pub fn request(&mut self) {
        self.frames_wanted = 2;
    }

    pub fn is_asleep(&self) -> bool {
        self.was_asleep
    }
}

/// A system, to be run under whatever condition should cause a frame.
pub fn request_redraw(mut redraw: ResMut<Redraw>) {
    redraw.request();
}

fn request_frame(mut redraw: ResMut<Redraw>, mut requests: MessageWriter<RequestRedraw>) {
    redraw.was_asleep = redraw.frames_wanted == 0;
    if !redraw.was_asleep {
        redraw.frames_wanted -= 1;
        requests.write(RequestRedraw);
    }
}
