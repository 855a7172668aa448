//! Connections and messages: who is let in, and how the two logs are kept the same.

use std::time::Duration;

use shashki_game::physics::forecast;
use shashki_game::{Move, Position, Step};
use shashki_rules::chapaev::Disc;

use super::Peer;
use crate::presence::LinkState;
use crate::series::Effect;
use crate::timing::{FALSE_FLAG, millis};
use crate::{
    Act, Entry, Farewell, Fault, Journal, LinkError, Message, News, Role, Secret, VERSION,
};

/// Entries are sent no further ahead of the acknowledged ones, which keeps within the rate.
const WINDOW: usize = 40;
/// A disc that rests this many squares from its forecast is not explained by rounding.
const FAR_FROM_FORECAST: f32 = 0.25;

impl Peer {
    /// A guest has reached the host.
    pub fn knock(&mut self) {
        self.connect();
        self.outbox.push(Message::Knock { version: VERSION, token: self.journal.token });
    }

    /// A host judges the first message of a connection from this public key. If it is admitted,
    /// that connection takes the place of any other.
    pub fn answer_door(&mut self, caller: Secret, knock: &[u8]) -> Result<(), Farewell> {
        let Message::Knock { version, token } = Message::decode(knock).map_err(Farewell::Fault)?
        else {
            return Err(Farewell::Fault(Fault::Damaged));
        };
        let holder = self.journal.guest.or(if self.has_connection() { self.caller } else { None });
        if version != VERSION {
            return Err(Farewell::Version(VERSION));
        // Comparing the seals takes a time that tells nothing of the token.
        } else if token.seal() != self.journal.token.seal() {
            return Err(Farewell::WrongToken);
        } else if holder.is_some_and(|holder| holder != caller) {
            return Err(Farewell::Taken);
        }
        self.connect();
        self.caller = Some(caller);
        Ok(())
    }

    fn connect(&mut self) {
        self.disconnect();
        self.presence.connect();
        self.outbox.clear();
        self.owes_status = true;
        self.has_caught_up = false;
    }

    pub fn disconnect(&mut self) {
        self.is_view_stale |= self.presence.link == LinkState::Up;
        self.presence.disconnect();
        self.timer.note_drop();
    }

    /// Once this is false, the connection is to be closed.
    pub fn has_connection(&self) -> bool {
        self.presence.link != LinkState::Down
    }

    pub fn hang_up(&mut self, why: Farewell) {
        // The time that has been thought is saved too.
        self.is_unsaved = true;
        if self.has_connection() {
            self.outbox.push(Message::Goodbye(why));
        }
        self.disconnect();
    }

    /// After an error there is no use in connecting again. The game so far is kept.
    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), LinkError> {
        if !self.has_connection() {
            return Ok(());
        }
        match self
            .presence
            .hear()
            .and_then(|()| Message::decode(bytes))
            .and_then(|message| self.obey(message))
        {
            Ok(None) => Ok(()),
            Ok(Some(why)) => self.hear_goodbye(why),
            Err(fault) => self.refuse(fault),
        }
    }

    /// Hangs up on a fault. A host goes on waiting if it came from someone who had not accepted.
    pub fn refuse(&mut self, fault: Fault) -> Result<(), LinkError> {
        self.hang_up(Farewell::Fault(fault));
        if self.is_open_invitation() { Ok(()) } else { Err(LinkError::Fault(fault)) }
    }

    fn is_open_invitation(&self) -> bool {
        self.journal.role == Role::Host && !self.is_accepted()
    }

    fn hear_goodbye(&mut self, why: Farewell) -> Result<(), LinkError> {
        self.disconnect();
        match why {
            Farewell::Declined if self.is_open_invitation() => {
                self.news.push(News::DeclinedInvitation)
            }
            _ if self.is_open_invitation() => {}
            Farewell::Closing if self.is_accepted() => {}
            _ => return Err(LinkError::TurnedAway(why)),
        }
        Ok(())
    }

    /// Returns the friend's reason for hanging up, if it has.
    fn obey(&mut self, message: Message) -> Result<Option<Farewell>, Fault> {
        match message {
            Message::Goodbye(why) => return Ok(Some(why)),
            Message::Knock { .. } => {}
            Message::Status { have, wrote, thinking_ms } => {
                self.hear_status(have, wrote, thinking_ms)?
            }
            Message::Entry { index, entry } => self.hear_entry(index, entry)?,
            Message::Aiming(text) => self.hear_aim(text.as_deref()),
            Message::Say(saying) if self.presence.lets_saying_through() => {
                self.news.push(News::Said(saying));
            }
            Message::Say(_) => {}
        }
        self.settle_chance();
        Ok(None)
    }

    fn hear_status(&mut self, have: usize, wrote: usize, thinking_ms: u32) -> Result<(), Fault> {
        let role = self.journal.role;
        if have > self.journal[role].len() {
            return Err(Fault::OutOfStep);
        }
        let is_own_turn = self.series.table.as_ref().is_some_and(|table| table.is_turn_of(role));
        if self.presence.link == LinkState::Greeting {
            // The friend may not even have seen the move, and its own measure will follow.
            if have < self.journal[role].len() && !is_own_turn {
                self.timer.thinking = Duration::ZERO;
            }
            self.presence.greet();
            self.acknowledged = have;
            self.sent = have;
            self.is_view_stale = true;
        } else if have > self.acknowledged {
            self.acknowledged = have;
            self.is_view_stale = true;
        }
        let is_same_turn = (have, wrote) == (self.journal[role].len(), self.journal[!role].len());
        if is_same_turn && !self.has_caught_up {
            self.timer.catch_up(Duration::from_millis(thinking_ms.into()), is_own_turn);
            self.has_caught_up = true;
            self.is_view_stale = true;
        }
        Ok(())
    }

    fn hear_entry(&mut self, index: usize, entry: Entry) -> Result<(), Fault> {
        let friend = !self.journal.role;
        let log = &self.journal[friend];
        self.owes_status = true;
        if let Some(known) = log.get(index) {
            return if *known == entry { Ok(()) } else { Err(Fault::OutOfStep) };
        } else if index > log.len() {
            // One before it was lost, and both will come again.
            return Ok(());
        } else if index >= Journal::MAX_ENTRIES {
            return Err(Fault::TooMany);
        } else if entry.time > self.journal.next_time()
            || log.last().is_some_and(|last| entry.time <= last.time)
        {
            return Err(Fault::OutOfStep);
        } else if self.is_false_flag(&entry.act) {
            return Err(Fault::FalseClock);
        }

        let act = entry.act.clone();
        let excess = match act {
            Act::Move { spent_ms, .. } => {
                self.timer.excess_lag(Duration::from_millis(spent_ms.into()))
            }
            _ => Duration::ZERO,
        };
        let asked = self.series.table.as_ref().and_then(|table| table.offers.open);
        if self.admit_entry(entry)? == Effect::Stale {
            return Ok(());
        }
        self.presence.allow_for_act();
        match (act, &self.series.table) {
            (Act::Accept { .. }, _) => self.journal.guest = self.caller,
            (Act::Move { .. }, Some(table)) if table.game.clock.is_some() && millis(excess) > 0 => {
                self.write(Act::Charge { at: table.spot(), lag_ms: millis(excess) });
            }
            (Act::Shot { .. }, _) if self.is_last_rest_strange() => {
                self.news.push(News::StrangeRest)
            }
            (Act::Answer { accepts: false, .. }, _) => {
                self.news.extend(asked.map(|asked| News::Declined(asked.offer)));
            }
            _ => {}
        }
        Ok(())
    }

    fn is_false_flag(&self, act: &Act) -> bool {
        let (Act::Flag { at }, Some(table)) = (act, &self.series.table) else { return false };
        let (role, side) = (self.journal.role, table.side_of(self.journal.role));
        let left = if table.late_side(*at) != Some(side) || self.timer.is_restored {
            None
        } else if table.is_turn_of(role) {
            table.game.time_left(side).map(|left| left.saturating_sub(self.timer.thinking))
        } else {
            table.left_at_last_move
        };
        left.is_some_and(|left| left > FALSE_FLAG)
    }

    fn is_last_rest_strange(&self) -> bool {
        let last = self.series.table.as_ref().and_then(|table| table.game.past().next());
        let Some((Position::Chapaev(before), Step::Move(Move::Chapaev(shot)))) =
            last.map(|turn| (turn.before, turn.step))
        else {
            return false;
        };
        let expected = forecast(&before.layout, shot.flick).rest;
        Disc::all().any(|disc| match (expected[disc], shot.rest[disc]) {
            (Some(expected), Some(place)) => expected.distance(place) > FAR_FROM_FORECAST,
            (expected, place) => expected.is_some() != place.is_some(),
        })
    }

    fn hear_aim(&mut self, text: Option<&str>) {
        if let Some(table) = &self.series.table
            && let Position::Chapaev(position) = table.game.position()
            && table.is_turn_of(!self.journal.role)
        {
            self.news.push(News::Aiming(text.and_then(|text| position.read_flick(text).ok())));
        }
    }

    pub(super) fn outgoing(&mut self) -> Vec<Message> {
        let (role, mut messages) = (self.journal.role, std::mem::take(&mut self.outbox));
        if !self.has_connection() {
            messages.retain(|message| matches!(message, Message::Goodbye(_)));
            return messages;
        }
        if self.presence.take_pulse() {
            // Whatever has not been acknowledged goes again.
            self.sent = self.acknowledged;
            self.owes_status = true;
        }
        let own = &self.journal[role];
        if self.presence.link == LinkState::Up {
            let due = self.sent.max(self.acknowledged)..own.len().min(self.acknowledged + WINDOW);
            self.sent = self.sent.max(due.end);
            messages.extend(due.map(|index| Message::Entry { index, entry: own[index].clone() }));
        }
        if std::mem::take(&mut self.owes_status) {
            let (have, thinking_ms) = (self.journal[!role].len(), millis(self.timer.thinking));
            messages.push(Message::Status { have, wrote: own.len(), thinking_ms });
        }
        messages
    }
}
