//! Wakes the window for a screen reader.
//!
//! Frames are drawn only on demand, and Bevy asks for none when a screen reader arrives or presses
//! a button. It only queues the request for the next frame, so a thread polls that queue.

use std::sync::{Arc, Weak};
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::app::base::{Waker, lock, platform};

const POLL_WITH_READER: Duration = Duration::from_millis(30);
const POLL_WITHOUT_READER: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, watch.run_if(resource_exists::<WinitActionRequestHandlers>));
}

fn watch(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    waker: Res<Waker>,
    mut is_watching: Local<bool>,
) {
    let Some(queue) = handlers.values().next().filter(|_| !*is_watching) else { return };
    *is_watching = true;
    let (queue, requested, waker) = (Arc::downgrade(queue), requested.clone(), waker.clone());
    platform::spawn(async move || {
        let mut had_reader = false;
        while let Some(is_asked) = Weak::upgrade(&queue).map(|queue| !lock(&queue).is_empty()) {
            let has_reader = requested.get();
            if is_asked || has_reader != had_reader {
                waker.wake();
            }
            had_reader = has_reader;
            platform::sleep(if has_reader { POLL_WITH_READER } else { POLL_WITHOUT_READER }).await;
        }
    });
}
