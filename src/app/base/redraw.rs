//! Draws frames only while something moves, and measures out animation time.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
};

use super::settings::Settings;
use super::{Action, Phase};

pub(super) fn plugin(app: &mut App) {
    let on_demand = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let event_loop = app.world().get_resource::<EventLoopProxyWrapper>();
    let waker = Waker { event_loop: event_loop.map(|proxy| (**proxy).clone()), ..default() };
    // Bevy would date each frame by the end of the last one, so a sleep would seem to fall
    // between the first frame after it and the second.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.insert_resource(WinitSettings { focused_mode: on_demand, unfocused_mode: on_demand })
        .insert_resource(waker)
        .init_resource::<Redraw>()
        .init_resource::<AnimationTime>()
        .add_systems(Update, measure_frame.before(Phase::Listen))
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

/// Causes a frame, from any thread. The default one has no window to wake.
#[derive(Resource, Clone, Default)]
pub struct Waker {
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
    /// The messages of jobs that have panicked, until the player has been told.
    panics: Arc<Mutex<Vec<String>>>,
}

impl Waker {
    pub fn wake(&self) {
        if let Some(event_loop) = &self.event_loop {
            // If the window has closed, there is nobody to wake.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }

    pub(super) fn report_panic(&self, message: String) {
        self.panics.lock().unwrap_or_else(PoisonError::into_inner).push(message);
        self.wake();
    }

    pub(super) fn take_panics(&self) -> Vec<String> {
        std::mem::take(&mut self.panics.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn measure_frame(
    mut animation: ResMut<AnimationTime>,
    redraw: Res<Redraw>,
    time: Res<Time>,
    settings: Res<Settings>,
) {
    // Time spent asleep must not count, or an animation would begin half done.
    let longest = if redraw.was_asleep { 1.0 / 60.0 } else { f32::INFINITY };
    animation.0 = time.delta_secs().min(longest) * settings.animation_speed.fraction();
}

fn request_frame(mut redraw: ResMut<Redraw>, mut requests: MessageWriter<RequestRedraw>) {
    redraw.was_asleep = redraw.frames_wanted == 0;
    if !redraw.was_asleep {
        redraw.frames_wanted -= 1;
        requests.write(RequestRedraw);
    }
}
