//! Clocks. Each move notes what its player had left, so undo turns the clocks back too.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use shashki_rules::board::Side;

use super::{Game, NodeId, Step};

const TIME_FOR_A_MOVE: Duration = Duration::from_secs(5 * 60);
const AFTER_THE_CALL: Duration = Duration::from_secs(60);

/// It is written as in PDN's `TimeControl` tag: `300+3`, in seconds, or `1/300`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum TimeControl {
    /// In seconds. The increment is added after each move.
    WholeGame { base: u32, increment: u32 },
    /// Five minutes, a call of "Time", and one more minute.
    EachMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// Where a player was last thinking, and for how long.
    pub thinking: (NodeId, Duration),
}

/// What a side's clock shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockReading {
    pub left: Duration,
    /// "Time" has been called, and the last minute is running.
    pub is_called: bool,
}

impl From<TimeControl> for Clock {
    fn from(control: TimeControl) -> Self {
        Self { control, thinking: (NodeId::START, Duration::ZERO) }
    }
}

impl Game {
    pub fn clock_reading(&self, side: Side) -> Option<ClockReading> {
        let left = self.time_left(side)?;
        Some(match self.clock?.control {
            TimeControl::EachMove if left > AFTER_THE_CALL => {
                ClockReading { left: left - AFTER_THE_CALL, is_called: false }
            }
            control => ClockReading { left, is_called: control == TimeControl::EachMove },
        })
    }

    /// How long it is until the side loses on time.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        let Clock { control, thinking: (node, spent) } = self.clock?;
        if self.past().next().is_some_and(|turn| *turn.step == Step::OutOfTime(side)) {
            return Some(Duration::ZERO);
        }
        let allowed = match control {
            TimeControl::EachMove => TIME_FOR_A_MOVE + AFTER_THE_CALL,
            TimeControl::WholeGame { base, .. } => {
                self.last_noted_time(self.head(), side).unwrap_or(Duration::from_secs(base.into()))
            }
        };
        let is_thinking = node == self.head() && side == self.position().turn();
        Some(allowed.saturating_sub(if is_thinking { spent } else { Duration::ZERO }))
    }

    /// What the side had left after its last move up to the node, if that was noted.
    pub fn last_noted_time(&self, node: NodeId, side: Side) -> Option<Duration> {
        let mut own = self.tree.past(node).filter(|turn| turn.before.turn() == side);
        own.find_map(|turn| self.tree.notes(turn.node).clock)
    }

    /// Charges the side to move with this much more time.
    pub fn spend(&mut self, time: Duration) {
        let head = self.head();
        if let Some(Clock { thinking: (node, spent), .. }) = &mut self.clock {
            let before = if *node == head { *spent } else { Duration::ZERO };
            *node = head;
            *spent = before.saturating_add(time);
        }
    }

    /// Says how long the side to move has thought, by another's measure.
    pub fn set_thinking(&mut self, time: Duration) {
        let head = self.head();
        if let Some(clock) = &mut self.clock {
            clock.thinking = (head, time);
        }
    }

    /// How long the side to move should think, so as never to run out.
    pub fn time_to_think(&self) -> Option<Duration> {
        const MOVES_TO_COME: u32 = 40;
        let left = self.time_left(self.position().turn())?;
        Some((left / MOVES_TO_COME + self.increment() / 2).min(left / 4))
    }

    /// What may be added to so much time for a move that is in doubt. It keeps the whole to a
    /// quarter of what is left.
    pub fn time_for_doubt(&self, usual: Duration) -> Duration {
        let left = self.time_left(self.position().turn()).unwrap_or_default();
        (2 * usual).min((left / 4).saturating_sub(usual))
    }

    /// How much more a computer can be charged for this move. It never means to think for longer
    /// than `longest` or a quarter of its time, so anything beyond that was not its doing.
    pub fn chargeable_time(&self, longest: Duration) -> Duration {
        let spent = match self.clock {
            Some(Clock { thinking: (node, spent), .. }) if node == self.head() => spent,
            _ => Duration::ZERO,
        };
        let left = self.time_left(self.position().turn()).unwrap_or_default();
        longest.min((left + spent) / 4).saturating_sub(spent)
    }

    /// Ends the mover's thinking, and returns what it has for later moves, in whole milliseconds.
    pub(super) fn press_clock(&mut self) -> Option<Duration> {
        let left = self.time_left(self.position().turn())?.saturating_add(self.increment());
        self.clock = self.clock.map(|clock| clock.control.into());
        Some(Duration::from_millis(left.as_millis() as u64))
    }

    fn increment(&self) -> Duration {
        match self.clock.map(|clock| clock.control) {
            Some(TimeControl::WholeGame { increment, .. }) => Duration::from_secs(increment.into()),
            Some(TimeControl::EachMove) | None => Duration::ZERO,
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WholeGame { base, increment } => write!(f, "{base}+{increment}"),
            Self::EachMove => write!(f, "1/{}", TIME_FOR_A_MOVE.as_secs()),
        }
    }
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == Self::EachMove.to_string() {
            return Ok(Self::EachMove);
        }
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (base.trim().parse(), increment.trim().parse()) {
            (Ok(base @ 1..), Ok(increment)) => Ok(Self::WholeGame { base, increment }),
            _ => Err("a clock is seconds with an increment, such as 300+3, or else 1/300"),
        }
    }
}

impl TryFrom<String> for TimeControl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}
