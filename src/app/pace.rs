//! Draws frames only while something moves, and measures out animation time.

use std::thread;
use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use super::session::Session;
use super::settings::Settings;
use super::telling::Dialog;
use super::{Phase, Screen};

pub(super) fn plugin(app: &mut App) {
    let on_demand = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let something_changed = resource_changed::<Session>
        .or_eager(resource_changed::<Settings>)
        .or_eager(resource_changed::<Dialog>)
        .or_eager(resource_changed::<NextState<Screen>>);
    // Bevy would date each frame by the end of the last one, so a sleep would seem to fall
    // between the first frame after it and the second.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.insert_resource(WinitSettings { focused_mode: on_demand, unfocused_mode: on_demand })
        .init_resource::<Pace>()
        .add_systems(Update, measure_frame.before(Phase::Listen))
        .add_systems(Last, (wake.run_if(something_changed), request_frame).chain());
}

#[derive(Resource, Default)]
pub struct Pace {
    seconds: f32,
    frames_wanted: u8,
    was_asleep: bool,
}

impl Pace {
    /// How far animations advance in this frame.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// Asks for more frames. It takes two for a change to be acted on and then drawn.
    pub fn wake(&mut self) {
        self.frames_wanted = 2;
    }

    pub fn is_asleep(&self) -> bool {
        self.was_asleep
    }

    /// The share of the remaining way to cover in this frame, for a motion that eases out.
    pub fn approach(&self, rate: f32) -> f32 {
        1.0 - (-rate * self.seconds).exp()
    }
}

/// Wakes the window from another thread, or after a while.
#[derive(SystemParam)]
pub struct Alarm<'w, 's> {
    event_loop: Option<Res<'w, EventLoopProxyWrapper>>,
    set_for: Local<'s, Option<Instant>>,
}

impl Alarm<'_, '_> {
    pub fn bell(&self) -> impl Fn() + Send + Sync + use<> {
        let event_loop = self.event_loop.as_ref().map(|proxy| (***proxy).clone());
        // If the window has closed, there is nobody to wake.
        move || _ = event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))
    }

    pub fn ring_in(&mut self, delay: Duration) {
        const NEAR: Duration = Duration::from_millis(100);
        let (now, bell) = (Instant::now(), self.bell());
        let is_set = self.set_for.is_some_and(|due| now < due && due < now + delay + NEAR);
        if !is_set && self.event_loop.is_some() {
            *self.set_for = Some(now + delay);
            thread::spawn(move || {
                thread::sleep(delay);
                bell();
            });
        }
    }
}

fn measure_frame(mut pace: ResMut<Pace>, time: Res<Time>, settings: Res<Settings>) {
    // Time spent asleep must not count, or an animation would begin half done.
    let longest = if pace.was_asleep { 1.0 / 60.0 } else { f32::INFINITY };
    pace.seconds = time.delta_secs().min(longest) * settings.animation_speed.fraction();
}

fn wake(mut pace: ResMut<Pace>) {
    pace.wake();
}

fn request_frame(mut pace: ResMut<Pace>, mut redraw: MessageWriter<RequestRedraw>) {
    pace.was_asleep = pace.frames_wanted == 0;
    if !pace.was_asleep {
        pace.frames_wanted -= 1;
        redraw.write(RequestRedraw);
    }
}
