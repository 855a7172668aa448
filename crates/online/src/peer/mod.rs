//! One side of a series, as a state machine. Its inputs are messages, commands and time.

mod actions;
mod exchange;

use std::time::Duration;

use shashki_game::{Game, Player, Remote};
use shashki_rules::board::Side;

use crate::journal::Journal;
use crate::message::{Action, Entry, Message, PositionId, Violation};
use crate::presence::{CLAIM_WAIT, ConnectionState, Presence};
use crate::role::PeerRole;
use crate::secret::Secret;
use crate::series::{CurrentGame, Effect, Series};
use crate::terms::{Name, Terms};
use crate::timing::{TurnTimer, millis};
use crate::view::{Notification, View};

#[derive(Debug)]
pub struct Peer {
    journal: Journal,
    series: Series,
    presence: Presence,
    timer: TurnTimer,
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
            timer: TurnTimer::new(Duration::from_millis(journal.thinking_ms.into()), is_restored),
            remote_key: None,
            acknowledged: 0,
            sent: 0,
            has_caught_up: false,
            outbox: Vec::new(),
            notifications: Vec::new(),
            commands: 0,
            is_status_due: false,
            is_unsaved: false,
            is_view_stale: true,
            journal,
        }
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn is_accepted(&self) -> bool {
        self.series.acceptance.is_some()
    }

    /// The clocks run only while the friend is connected.
    pub fn advance_time(&mut self, time: Duration) {
        let could_claim = self.can_claim();
        self.presence.advance_time(time);
        self.is_view_stale |= self.can_claim() != could_claim;
        if self.presence.has_timed_out() {
            self.disconnect();
        } else if self.presence.state == ConnectionState::Up {
            self.timer.thinking += time;
            self.check_flag_fall();
        }
    }

    /// Hands the journal to `save` if it has changed, and only then gives out what is to be sent.
    /// Nothing is saved of an invitation that has not been accepted.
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
        self.is_unsaved && self.is_accepted()
    }

    pub fn take_notifications(&mut self) -> Vec<Notification> {
        std::mem::take(&mut self.notifications)
    }

    /// The view, unless only the clocks have run since it was last taken.
    pub fn take_view(&mut self) -> Option<View> {
        std::mem::take(&mut self.is_view_stale).then(|| self.view())
    }

    pub fn view(&self) -> View {
        let role = self.journal.role;
        let current = self.series.current.as_ref();
        let offer_by = |role| {
            let open = current?.offers.open?;
            (open.side == current?.side_of(role)).then_some(open.offer)
        };
        View {
            terms: self.series.invite.as_ref().map(|invite| invite.terms),
            friend: self.series.name_of(!role),
            is_connected: self.presence.state == ConnectionState::Up,
            is_guest: role == PeerRole::Guest,
            is_accepted: self.is_accepted(),
            game: current.map(|current| self.game_from_this_side(current)),
            thinking: self.timer.thinking,
            score: current.map(|current| current.score_of(role)).unwrap_or_default(),
            own_offer: offer_by(role),
            friends_offer: offer_by(!role),
            is_flick_pending: current.is_some_and(|current| current.flick.is_some()),
            claim_in: self.claim_in(),
            is_claimed: current.is_some_and(|current| current.claimant.is_some()),
            commands: self.commands,
        }
    }

    fn game_from_this_side(&self, current: &CurrentGame) -> Game {
        let role = self.journal.role;
        let mut game = current.game.clone();
        game.players[current.side_of(!role)] = Player::Remote;
        game.role = shashki_game::Role::Friend(Remote {
            series: self.journal.name(),
            number: current.position_id().game,
            allows_hints: self.series.acceptance.as_ref().is_some_and(|guest| guest.allows_hints),
            is_delivered: self.acknowledged == self.journal[role].len(),
        });
        for role in [PeerRole::Host, PeerRole::Guest] {
            let tag = if current.side_of(role) == Side::White { "White" } else { "Black" };
            if let Some(name) = self.series.name_of(role).text() {
                game.tags.set(tag, name);
            }
        }
        game
    }

    fn claim_in(&self) -> Option<Duration> {
        let current = self.series.current.as_ref()?;
        let away =
            self.presence.away.filter(|_| current.game.clock.is_some() && !current.is_over())?;
        Some(CLAIM_WAIT.saturating_sub(away))
    }

    fn can_claim(&self) -> bool {
        self.claim_in() == Some(Duration::ZERO)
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

    fn note_change(&mut self, position_before: Option<PositionId>) {
        self.is_unsaved = true;
        self.is_view_stale = true;
        if self.position_id() != position_before {
            self.timer.begin_turn();
        }
    }
}
