//! Connections and messages: which guest is accepted, and how the two logs are kept the same.

use std::time::Duration;

use shashki_game::physics::forecast;
use shashki_game::{Move, Position, Step};

use super::Peer;
use crate::error::LinkError;
use crate::journal::Journal;
use crate::message::{Action, CloseReason, Entry, Message, VERSION, Violation};
use crate::presence::ConnectionState;
use crate::role::PeerRole;
use crate::secret::Secret;
use crate::series::Effect;
use crate::timing::{FLAG_TOLERANCE, millis};
use crate::view::Notification;

/// At most this many entries are sent and unacknowledged, which keeps within the rate limit.
const WINDOW: usize = 40;
/// A disc that rests this many squares from its forecast is not explained by rounding.
const FAR_FROM_FORECAST: f32 = 0.25;

impl Peer {
    /// A guest has reached the host, and introduces itself.
    pub fn connect(&mut self) {
        self.begin_handshake();
        self.outbox.push(Message::Connect { version: VERSION, token: self.journal.token });
    }

    /// A host checks the first message of a connection from this public key. If the connection is
    /// accepted, it replaces any other. So someone who only looks at an invitation, such as a
    /// messenger's own browser, cannot keep the friend out.
    pub fn accept(&mut self, remote_key: Secret, first_message: &[u8]) -> Result<(), CloseReason> {
        let message = Message::decode(first_message).map_err(CloseReason::Violation)?;
        let Message::Connect { version, token } = message else {
            return Err(CloseReason::Violation(Violation::Malformed));
        };
        // Hashes are compared, so that the time this takes reveals nothing about the token.
        if token.commitment() != self.journal.token.commitment() {
            return Err(CloseReason::WrongToken);
        } else if self.journal.guest.is_some_and(|guest| guest != remote_key) {
            return Err(CloseReason::Taken);
        }
        self.other_version = Some(version).filter(|&version| version != VERSION);
        if self.other_version.is_some() {
            return Err(CloseReason::Version(VERSION));
        }
        self.begin_handshake();
        self.remote_key = Some(remote_key);
        Ok(())
    }

    fn begin_handshake(&mut self) {
        self.disconnect();
        self.presence.begin_handshake();
        self.outbox.clear();
        self.is_status_due = true;
        self.has_caught_up = false;
    }

    pub fn disconnect(&mut self) {
        self.is_view_stale |= self.is_connected();
        self.presence.state = ConnectionState::Down;
        self.timer.note_disconnection();
        self.note_seats();
    }

    /// Once this is false, the connection is to be closed.
    pub fn has_connection(&self) -> bool {
        self.presence.state != ConnectionState::Down
    }

    pub fn close(&mut self, reason: CloseReason) {
        // This saves the thinking time so far.
        self.is_unsaved = true;
        if self.has_connection() {
            self.outbox.push(Message::Close(reason));
        }
        self.disconnect();
    }

    /// After an error there is no use in connecting again. The game so far is kept.
    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), LinkError> {
        if !self.has_connection() {
            return Ok(());
        }
        let message = self.presence.count_message().and_then(|()| Message::decode(bytes));
        match message.and_then(|message| self.handle(message)) {
            Ok(None) => Ok(()),
            Ok(Some(reason)) => self.receive_close(reason),
            Err(violation) => self.refuse(violation),
        }
    }

    /// Closes the connection. A host goes on waiting if the sender had not accepted the invitation.
    pub fn refuse(&mut self, violation: Violation) -> Result<(), LinkError> {
        self.close(CloseReason::Violation(violation));
        if self.is_open_invitation() { Ok(()) } else { Err(LinkError::Violation(violation)) }
    }

    fn is_open_invitation(&self) -> bool {
        self.journal.role == PeerRole::Host && !self.is_accepted()
    }

    fn receive_close(&mut self, reason: CloseReason) -> Result<(), LinkError> {
        self.disconnect();
        self.presence.settling = Duration::ZERO;
        match reason {
            CloseReason::Declined if self.is_open_invitation() => {
                self.notifications.push(Notification::DeclinedInvitation)
            }
            _ if self.is_open_invitation() => {}
            CloseReason::Closing => {}
            CloseReason::Removed if !self.has_game() => return Err(LinkError::Withdrawn),
            _ => return Err(LinkError::ClosedByFriend(reason)),
        }
        Ok(())
    }

    /// Returns the friend's reason for closing the connection, if the message gives one.
    fn handle(&mut self, message: Message) -> Result<Option<CloseReason>, Violation> {
        match message {
            Message::Close(reason) => return Ok(Some(reason)),
            Message::Connect { .. } => {}
            Message::Status { received, written, thinking_ms, seated_at } => {
                self.receive_status(received, written, thinking_ms)?;
                self.is_view_stale |= self.presence.seated_at != seated_at;
                self.presence.seated_at = seated_at;
                self.note_seats();
            }
            Message::Whereabouts(whereabouts) => {
                self.whereabouts = Some(whereabouts).filter(|_| self.has_game());
            }
            Message::Entry { index, entry } => self.receive_entry(index, entry)?,
            Message::Aiming(text) => self.receive_aim(text.as_deref()),
            Message::Say(phrase) if self.presence.take_chat_turn() => {
                self.notifications.push(Notification::Said(phrase));
            }
            Message::Say(_) => {}
        }
        self.continue_commit_reveal();
        self.journal.drop_earlier_games(&self.series, self.acknowledged);
        Ok(None)
    }

    fn receive_status(
        &mut self,
        received: usize,
        written: usize,
        thinking_ms: u32,
    ) -> Result<(), Violation> {
        let role = self.journal.role;
        let is_handshake = self.presence.state == ConnectionState::Handshake;
        let has_forgotten = is_handshake && received < self.journal.first_index(role);
        if has_forgotten || received > self.journal.count(role) {
            return Err(Violation::LogMismatch);
        }
        let is_own_turn =
            self.series.current.as_ref().is_some_and(|current| current.is_turn_of(role));
        if is_handshake {
            // The friend may not even have seen the move, and will report its own time.
            if received < self.journal.count(role) && !is_own_turn {
                self.timer.thinking = Duration::ZERO;
            }
            self.presence.state = ConnectionState::Up;
            self.acknowledged = received;
            self.sent = received;
            self.is_view_stale = true;
        } else if received > self.acknowledged {
            self.acknowledged = received;
            self.is_view_stale = true;
        }
        let has_same_logs =
            received == self.journal.count(role) && written == self.journal.count(!role);
        if has_same_logs && !self.has_caught_up {
            self.timer.catch_up(Duration::from_millis(thinking_ms.into()), is_own_turn);
            self.has_caught_up = true;
            self.is_view_stale = true;
        }
        Ok(())
    }

    fn receive_entry(&mut self, index: usize, entry: Entry) -> Result<(), Violation> {
        let friend = !self.journal.role;
        let log = &self.journal[friend];
        self.is_status_due = true;
        let Some(index) = index.checked_sub(self.journal.first_index(friend)) else {
            return Ok(());
        };
        if let Some(known) = log.get(index) {
            return if *known == entry { Ok(()) } else { Err(Violation::LogMismatch) };
        } else if index > log.len() {
            // An earlier entry was lost, and both will come again.
            return Ok(());
        } else if index >= Journal::MAX_ENTRIES {
            return Err(Violation::TooMany);
        } else if entry.time > self.journal.next_time()
            || log.last().is_some_and(|last| entry.time <= last.time)
        {
            return Err(Violation::LogMismatch);
        } else if self.is_false_flag_fall(&entry.action) {
            return Err(Violation::ClockMismatch);
        }

        let action = entry.action.clone();
        let excess = match action {
            Action::Move { spent_ms, .. } => {
                self.timer.excess_lag(Duration::from_millis(spent_ms.into()))
            }
            _ => Duration::ZERO,
        };
        let asked = self.series.current.as_ref().and_then(|current| current.offers.open);
        if self.add_friends_entry(entry)? == Effect::Stale {
            return Ok(());
        }
        self.presence.allow_for_action();
        match (action, &self.series.current) {
            (Action::Accept { .. }, _) => self.journal.guest = self.remote_key,
            (Action::Move { .. }, Some(current))
                if current.game.clock.is_some() && millis(excess) > 0 =>
            {
                self.write(Action::ChargeLag { at: current.position_id(), lag_ms: millis(excess) });
            }
            (Action::Shot { .. }, _) if self.is_last_shot_off_forecast() => {
                self.notifications.push(Notification::ShotMismatch)
            }
            (Action::Answer { accepts: false, .. }, _) => {
                self.notifications.extend(asked.map(|asked| Notification::Declined(asked.offer)));
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether the friend claims a win on time that this side's clock contradicts.
    fn is_false_flag_fall(&self, action: &Action) -> bool {
        let (Action::FlagFall { at }, Some(current)) = (action, &self.series.current) else {
            return false;
        };
        let role = self.journal.role;
        let side = current.side_of(role);
        let left = if current.late_side(*at) != Some(side) || self.timer.is_restored {
            None
        } else if current.is_turn_of(role) {
            current.game.time_left(side).map(|left| left.saturating_sub(self.timer.thinking))
        } else {
            current.time_left_at_last_move
        };
        left.is_some_and(|left| left > FLAG_TOLERANCE)
    }

    fn is_last_shot_off_forecast(&self) -> bool {
        let last = self.series.current.as_ref().and_then(|current| current.game.past().next());
        let Some((Position::Chapaev(before), Step::Move(Move::Chapaev(shot)))) =
            last.map(|turn| (turn.before, turn.step))
        else {
            return false;
        };
        !forecast(before, shot.flick).rest.is_within(FAR_FROM_FORECAST, &shot.rest)
    }

    fn receive_aim(&mut self, text: Option<&str>) {
        if let Some(current) = &self.series.current
            && let Position::Chapaev(position) = current.game.position()
            && current.is_turn_of(!self.journal.role)
        {
            self.notifications
                .push(Notification::Aiming(text.and_then(|text| position.read_flick(text).ok())));
        }
    }

    pub(super) fn outgoing(&mut self) -> Vec<Message> {
        let role = self.journal.role;
        let mut messages = std::mem::take(&mut self.outbox);
        if !self.has_connection() {
            messages.retain(|message| matches!(message, Message::Close(_)));
            return messages;
        }
        if self.presence.take_heartbeat() {
            // Whatever has not been acknowledged goes again.
            self.sent = self.acknowledged;
            self.is_status_due = true;
        }
        let written = self.journal.count(role);
        if self.is_connected() {
            let due = self.sent.max(self.acknowledged)..written.min(self.acknowledged + WINDOW);
            self.sent = self.sent.max(due.end);
            let first = self.journal.first_index(role);
            let entry = |index: usize| self.journal[role][index - first].clone();
            messages.extend(due.map(|index| Message::Entry { index, entry: entry(index) }));
        }
        if std::mem::take(&mut self.is_status_due) {
            messages.push(Message::Status {
                received: self.journal.count(!role),
                written,
                thinking_ms: millis(self.timer.thinking),
                seated_at: self.seated_at(),
            });
        }
        messages
    }
}
