//! Whether the friend is there, and whether their program keeps to the limits of rate.

use std::time::Duration;

use super::Fault;

/// A status goes out at least this often.
const PULSE: Duration = Duration::from_secs(1);
/// With nothing heard for this long, the link is down.
pub const SILENCE: Duration = Duration::from_secs(4);
/// A player who has been left in a timed game can claim it after this long.
pub const CLAIM_WAIT: Duration = Duration::from_secs(60);
const MESSAGES_A_SECOND: f32 = 50.0;
const BURST: f32 = 200.0;
/// The messages that an act brings with it, which do not count, as computers play fast.
const MESSAGES_AN_ACT: f32 = 3.0;
const BETWEEN_SAYINGS: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LinkState {
    #[default]
    Down,
    /// There is a connection, but the friend's first status has yet to come.
    Greeting,
    Up,
}

#[derive(Debug, Default)]
pub struct Presence {
    pub link: LinkState,
    /// For how long a friend who was connected in this run has been gone.
    pub away: Option<Duration>,
    since_heard: Duration,
    since_pulse: Duration,
    /// Until the friend's next saying is let through.
    hush: Duration,
    allowance: f32,
}

impl Presence {
    pub fn connect(&mut self) {
        *self = Self {
            link: LinkState::Greeting,
            away: self.away,
            allowance: BURST,
            ..Self::default()
        };
    }

    pub fn greet(&mut self) {
        self.link = LinkState::Up;
        self.away = None;
    }

    pub fn disconnect(&mut self) {
        if self.link == LinkState::Up {
            self.away = Some(Duration::ZERO);
        }
        self.link = LinkState::Down;
    }

    pub fn pass(&mut self, time: Duration) {
        self.since_heard += time;
        self.since_pulse += time;
        self.hush = self.hush.saturating_sub(time);
        self.away = self.away.map(|away| away + time);
        self.allowance = (self.allowance + MESSAGES_A_SECOND * time.as_secs_f32()).min(BURST);
    }

    pub fn is_silent(&self) -> bool {
        self.link != LinkState::Down && self.since_heard > SILENCE
    }

    /// Whether it is time for a sign of life.
    pub fn take_pulse(&mut self) -> bool {
        let is_due = self.link != LinkState::Down && self.since_pulse >= PULSE;
        if is_due {
            self.since_pulse = Duration::ZERO;
        }
        is_due
    }

    pub fn hear(&mut self) -> Result<(), Fault> {
        self.since_heard = Duration::ZERO;
        self.allowance -= 1.0;
        if self.allowance < 0.0 { Err(Fault::TooMany) } else { Ok(()) }
    }

    pub fn allow_for_act(&mut self) {
        self.allowance = (self.allowance + MESSAGES_AN_ACT).min(BURST);
    }

    pub fn lets_saying_through(&mut self) -> bool {
        let is_time = self.hush.is_zero();
        if is_time {
            self.hush = BETWEEN_SAYINGS;
        }
        is_time
    }
}
