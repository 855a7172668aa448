//! One side's measure of the turn that is being played.
//!
//! A mover is charged the time that its own program measured, so lag costs nothing. The waiting
//! side measures the turn too, and charges whatever lag is beyond a quota.

use std::time::Duration;

use super::presence::SILENCE;

const QUOTA_A_MOVE: Duration = Duration::from_secs(1);
const MAX_QUOTA: Duration = Duration::from_secs(3);
/// With any more lag on the way there or back, the link would have counted as down.
pub const MAX_CHARGE: Duration = SILENCE.saturating_mul(2);
/// An honest friend never calls the flag on a side that has this much left by its own measure.
pub const FALSE_FLAG: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub struct TurnTimer {
    pub thinking: Duration,
    /// The lag that the friend gets back for this move.
    pub quota: Duration,
    /// The program has started again during this turn, and may have forgotten some of it.
    pub is_restored: bool,
    /// The link has dropped during this turn, so the two measures say nothing of lag.
    is_broken: bool,
}

impl TurnTimer {
    pub fn new(thinking: Duration, is_restored: bool) -> Self {
        Self { thinking, quota: QUOTA_A_MOVE, is_restored, is_broken: is_restored }
    }

    pub fn begin_turn(&mut self) {
        *self = Self { quota: self.quota, ..Self::new(Duration::ZERO, false) };
    }

    pub fn note_drop(&mut self) {
        self.is_broken = true;
    }

    /// After a drop, both sides go on from the greater of their measures. A mover takes no more
    /// of it on trust than the drop can explain.
    pub fn catch_up(&mut self, friends: Duration, is_own_turn: bool) {
        let most = if self.is_restored || !is_own_turn { friends } else { self.thinking + SILENCE };
        self.thinking = self.thinking.max(friends.min(most));
        self.is_restored = false;
    }

    /// The lag to charge for the friend's move, of which it says that it took `spent`.
    pub fn excess_lag(&mut self, spent: Duration) -> Duration {
        let lag = if self.is_broken { Duration::ZERO } else { self.thinking.saturating_sub(spent) };
        let excess = lag.saturating_sub(self.quota);
        self.quota = (self.quota.saturating_sub(lag) + QUOTA_A_MOVE).min(MAX_QUOTA);
        excess.min(MAX_CHARGE)
    }
}

pub fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
