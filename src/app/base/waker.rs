//! Lets work on another thread cause a frame.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::lock;

pub(super) fn plugin(app: &mut App) {
    let event_loop = app.world().get_resource::<EventLoopProxyWrapper>();
    app.insert_resource(Waker {
        event_loop: event_loop.map(|proxy| (**proxy).clone()),
        ..default()
    });
}

/// The default one has no window to wake.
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
        lock(&self.panics).push(message);
        self.wake();
    }

    pub(super) fn take_panics(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.panics))
    }
}
