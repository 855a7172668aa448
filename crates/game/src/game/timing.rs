//! A game's clocks. Each move notes what its player had left, so undo turns the clocks back too.

use std::time::Duration;

use shashki_rules::board::Side;

use super::Game;
use crate::clock::{AFTER_THE_CALL, TIME_FOR_A_MOVE};
use crate::{ClockReading, NodeId, Step, TimeControl};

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
        let control = self.clock?.control;
        if self.past().next().is_some_and(|turn| *turn.step == Step::OutOfTime(side)) {
            return Some(Duration::ZERO);
        }
        let allowed = match control {
            TimeControl::EachMove => TIME_FOR_A_MOVE + AFTER_THE_CALL,
            TimeControl::WholeGame { base, .. } => {
                self.last_noted_time(self.head(), side).unwrap_or(Duration::from_secs(base.into()))
            }
        };
        let is_thinking = side == self.position().turn();
        Some(if is_thinking { allowed.saturating_sub(self.time_spent()) } else { allowed })
    }

    /// What the side had left after its last move up to the node, if that was noted.
    pub fn last_noted_time(&self, node: NodeId, side: Side) -> Option<Duration> {
        let mut own = self.tree.past(node).filter(|turn| turn.before.turn() == side);
        own.find_map(|turn| self.tree.notes(turn.node).clock)
    }

    /// Charges the side to move with this much more time.
    pub fn spend(&mut self, time: Duration) {
        self.set_thinking(self.time_spent().saturating_add(time));
    }

    /// Says how long the side to move has thought, by another's measure.
    pub fn set_thinking(&mut self, time: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.thinking = (self.head, time);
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
        let spent = self.time_spent();
        let left = self.time_left(self.position().turn()).unwrap_or_default();
        longest.min((left + spent) / 4).saturating_sub(spent)
    }

    /// Ends the mover's thinking, and returns what it has for later moves, in whole milliseconds.
    pub(super) fn press_clock(&mut self) -> Option<Duration> {
        let left = self.time_left(self.position().turn())?.saturating_add(self.increment());
        self.clock = self.clock.map(|clock| clock.control.into());
        Some(Duration::from_millis(left.as_millis() as u64))
    }

    /// How long the side to move has thought.
    fn time_spent(&self) -> Duration {
        match self.clock.map(|clock| clock.thinking) {
            Some((node, spent)) if node == self.head => spent,
            _ => Duration::ZERO,
        }
    }

    fn increment(&self) -> Duration {
        match self.clock.map(|clock| clock.control) {
            Some(TimeControl::WholeGame { increment, .. }) => Duration::from_secs(increment.into()),
            Some(TimeControl::EachMove) | None => Duration::ZERO,
        }
    }
}
