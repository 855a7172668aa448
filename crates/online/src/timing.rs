//! Times the turn that is being played.
//!
//! A mover is charged the time that its own program measured, so lag costs nothing. The waiting
//! side times the turn too, and charges whatever lag is beyond an allowance.

use std::time::Duration;

use crate::presence::IDLE_TIMEOUT;

const LAG_ALLOWANCE_PER_MOVE: Duration = Duration::from_secs(1);
const MAX_LAG_ALLOWANCE: Duration = Duration::from_secs(3);
/// With any more lag in either direction, the connection would have timed out.
pub const MAX_LAG_CHARGE: Duration = IDLE_TIMEOUT.saturating_mul(2);
/// An honest friend never claims a win on time against a side whose own clock shows this much.
pub const FLAG_TOLERANCE: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub struct TurnTimer {
    pub thinking: Duration,
    /// The lag that the friend is not charged for in this move.
    pub lag_allowance: Duration,
    /// The program has started again during this turn, and may have forgotten some of it.
    pub is_restored: bool,
    /// The connection was lost during this turn, so comparing the two timers says nothing of lag.
    has_disconnected: bool,
}

impl TurnTimer {
    pub fn new(thinking: Duration, is_restored: bool) -> Self {
        Self {
            thinking,
            lag_allowance: LAG_ALLOWANCE_PER_MOVE,
            is_restored,
            has_disconnected: is_restored,
        }
    }

    pub fn begin_turn(&mut self) {
        *self = Self { lag_allowance: self.lag_allowance, ..Self::new(Duration::ZERO, false) };
    }

    pub fn note_disconnection(&mut self) {
        self.has_disconnected = true;
    }

    /// After reconnecting, both sides go on from the greater of their two times. The side to move
    /// accepts no more extra time than the lost connection can explain.
    pub fn catch_up(&mut self, friends_time: Duration, is_own_turn: bool) {
        let most = if self.is_restored || !is_own_turn {
            friends_time
        } else {
            self.thinking + IDLE_TIMEOUT
        };
        self.thinking = self.thinking.max(friends_time.min(most));
        self.is_restored = false;
    }

    /// The lag to charge for the friend's move. `spent` is the time that the friend reports.
    pub fn excess_lag(&mut self, spent: Duration) -> Duration {
        let lag = if self.has_disconnected {
            Duration::ZERO
        } else {
            self.thinking.saturating_sub(spent)
        };
        let excess = lag.saturating_sub(self.lag_allowance);
        self.lag_allowance = (self.lag_allowance.saturating_sub(lag) + LAG_ALLOWANCE_PER_MOVE)
            .min(MAX_LAG_ALLOWANCE);
        excess.min(MAX_LAG_CHARGE)
    }
}

pub fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
