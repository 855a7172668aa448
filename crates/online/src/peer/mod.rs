//! One side of a series, as a state machine. Its inputs are messages, commands and time.

mod actions;
mod exchange;
mod seats;
mod view;

use std::time::Duration;

use seats::Seat;

use crate::journal::Journal;
use crate::message::{Action, Entry, Message, PositionId, Violation, Whereabouts};
use crate::presence::{ConnectionState, Presence};
use crate::role::PeerRole;
use crate::secret::Secret;
use crate::series::{CurrentGame, Effect, Series};
use crate::terms::{Name, Terms};
use crate::timing::{TurnTimer, millis};
use crate::view::Notification;

#[derive(Debug)]
pub struct Peer {
    journal: Journal,
    series: Series,
    presence: Presence,
    seat: Seat,
    /// The game at which both players are seated, if there is one.
    together_at: Option<u32>,
    timer: TurnTimer,
    /// The version of a friend who has been turned away because of it.
    pub other_version: Option<u32>,
    /// What the friend has said of theirs, until it is taken.
    pub whereabouts: Option<Whereabouts>,
    /// The public key at the other end of the connection.
    remote_key: Option<Secret>,
    /// How many of this side's entries the friend has saved.
    acknowledged: usize,
    /// How many of them have been sent.
    sent: usize,
    /// The two sides have compared their turn timers on this connection.
    has_caught_up: bool,
    outbox: Vec<Message>,
    notifications: Vec<Notification>,
    commands: u64,
    is_status_due: bool,
    is_unsaved: bool,
    is_view_stale: bool,
}

impl Peer {
    /// `seed` must be unknown to the friend.
    pub fn host(name: Name, terms: Terms, seed: Secret, token: Secret) -> Self {
        let mut peer = Self::new(Journal::new(PeerRole::Host, seed, token), false);
        peer.write(Action::Invite {
            name,
            terms: Box::new(terms),
            commitment: peer.next_secret().commitment(),
        });
        peer
    }

    pub fn guest(seed: Secret, token: Secret) -> Self {
        Self::new(Journal::new(PeerRole::Guest, seed, token), false)
    }

    pub fn restore(journal: Journal) -> Self {
        Self::new(journal, true)
    }

    fn new(journal: Journal, is_restored: bool) -> Self {
        Self {
            series: journal.replay_all(),
            presence: Presence::default(),
            seat: Seat::Always,
            together_at: None,
            other_version: None,
            whereabouts: None,
            timer: TurnTimer::new(Duration::from_millis(journal.thinking_ms.into()), is_restored),
            remote_key: None,
            acknowledged: 0,
            sent: 0,
            has_caught_up: false,
            outbox: Vec::new(),
            notifications: Vec::new(),
            commands: 0,
            is_status_due: false,
            is_unsaved: !is_restored,
            is_view_stale: true,
            journal,
        }
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn is_accepted(&self) -> bool {
        self.series.is_accepted()
    }

    pub fn has_game(&self) -> bool {
        self.series.current.is_some()
    }

    /// Whether the friend has saved all that this side has done.
    pub fn is_delivered(&self) -> bool {
        self.acknowledged == self.journal.count(self.journal.role)
    }

    pub fn is_connected(&self) -> bool {
        self.presence.state == ConnectionState::Up
    }

    pub fn advance_time(&mut self, time: Duration) {
        let shown = |peer: &Self| (peer.can_claim(), peer.presence.settling.is_zero());
        let before = shown(self);
        self.presence.advance_time(time);
        self.is_view_stale |= shown(self) != before;
        if self.presence.has_timed_out() {
            self.disconnect();
        } else if self.do_clocks_run() {
            self.timer.thinking += time;
            self.check_flag_fall();
        }
    }

    /// Hands the journal to `save` if it has changed, and only then gives out what is to be sent.
    pub fn flush<E>(
        &mut self,
        save: impl FnOnce(&Journal) -> Result<(), E>,
    ) -> Result<Vec<Message>, E> {
        if self.needs_saving() {
            self.journal.thinking_ms = millis(self.timer.thinking);
            save(&self.journal)?;
            self.is_unsaved = false;
        }
        Ok(self.outgoing())
    }

    /// Whether [`Peer::flush`] would save.
    pub fn needs_saving(&self) -> bool {
        self.is_unsaved
    }

    /// Has the next flush save, because something that is stored with the journal has changed.
    pub fn mark_unsaved(&mut self) {
        self.is_unsaved = true;
    }

    pub fn take_notifications(&mut self) -> Vec<Notification> {
        std::mem::take(&mut self.notifications)
    }

    /// Each of this side's entries has a secret of its own, which need not be saved.
    fn secret_at(&self, time: u32) -> Secret {
        self.journal.seed.derive(&time.to_le_bytes())
    }

    fn next_secret(&self) -> Secret {
        self.secret_at(self.journal.next_time())
    }

    /// Logs an action of this side, unless it would change nothing.
    fn write(&mut self, action: Action) {
        let role = self.journal.role;
        let entry = Entry { time: self.journal.next_time(), action };
        let position_before = self.position_id();
        if self.series.apply(role, &entry) == Ok(Effect::Applied) {
            self.journal[role].push(entry);
            self.presence.allow_for_action();
            self.note_change(position_before);
        }
    }

    /// Checks the friend's next entry at its place in the merged order, and logs it if it is legal.
    fn add_friends_entry(&mut self, entry: Entry) -> Result<Effect, Violation> {
        let friend = !self.journal.role;
        let position_before = self.position_id();
        let is_newest = self.journal.is_newest(friend, entry.time);
        let effect = if is_newest {
            self.series.apply(friend, &entry)?
        } else {
            self.journal.replay_before(entry.time, friend).apply(friend, &entry)?
        };
        self.journal[friend].push(entry);
        if !is_newest {
            self.series = self.journal.replay_all();
        }
        self.note_change(position_before);
        Ok(effect)
    }

    fn position_id(&self) -> Option<PositionId> {
        self.series.current.as_ref().map(CurrentGame::position_id)
    }

    fn game_number(&self) -> Option<u32> {
        self.series.current.as_ref().map(|current| current.start.number)
    }

    fn note_change(&mut self, position_before: Option<PositionId>) {
        self.is_unsaved = true;
        self.is_view_stale = true;
        if self.position_id() != position_before {
            self.timer.begin_turn();
        }
        if self.game_number() != position_before.map(|at| at.game) {
            self.presence.begin_game();
            self.is_status_due = true;
        }
        self.note_seats();
    }
}
