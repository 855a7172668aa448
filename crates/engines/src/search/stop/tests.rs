use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use web_time::Instant;

use super::{POLL_INTERVAL, Stop};

/// A stop whose answer is yes when it asks for the `nth` time, and how often it has asked.
fn stop_at(nth: u32) -> (Stop, Arc<AtomicU32>) {
    let asked = Arc::new(AtomicU32::new(0));
    let counter = asked.clone();
    (Stop::polling(move || counter.fetch_add(1, Relaxed) + 1 == nth), asked)
}

#[test]
fn one_yes_raises_every_clone_for_good() {
    let (stop, asked) = stop_at(1);
    let clone = stop.clone();
    assert!(stop.is_raised());
    std::thread::sleep(POLL_INTERVAL);
    assert!(clone.is_raised() && stop.is_raised());
    assert_eq!(asked.load(Relaxed), 1);
}

#[test]
fn it_asks_again_only_after_the_interval() {
    let began = Instant::now();
    let (stop, asked) = stop_at(3);
    while !stop.is_raised() {}
    assert_eq!(asked.load(Relaxed), 3);
    assert!(began.elapsed() >= 2 * POLL_INTERVAL);
}

#[test]
fn a_stop_that_polls_can_be_raised_like_any_other() {
    let stop = Stop::polling(|| false);
    assert!(!stop.is_raised());
    stop.raise();
    assert!(stop.is_raised());
}
