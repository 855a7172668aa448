//! One side of a series, as a state machine. It is told of messages, commands and passing time.

mod acts;
mod exchange;

use std::time::Duration;

use shashki_game::{Game, Player, Remote};
use shashki_rules::board::Side;

use super::presence::{CLAIM_WAIT, LinkState, Presence};
use super::series::{Effect, Series, Table};
use super::timing::{TurnTimer, millis};
use super::{Act, Entry, Fault, Journal, Message, Name, News, Role, Secret, Terms, View};

#[derive(Debug)]
pub struct Peer {
    journal: Journal,
    series: Series,
    presence: Presence,
    timer: TurnTimer,
    /// The public key at the other end of the connection.
    caller: Option<Secret>,
    /// How many of this side's entries the friend has saved, and how many it has been sent.
    acknowledged: usize,
    sent: usize,
    /// The two measures of the turn have been compared on this connection.
    has_caught_up: bool,
    outbox: Vec<Message>,
    news: Vec<News>,
    commands: u64,
    owes_status: bool,
    is_unsaved: bool,
    is_view_stale: bool,
}

impl Peer {
    /// `seed` must be unknown to the friend.
    pub fn host(name: Name, terms: Terms, seed: Secret, token: Secret) -> Self {
        let mut peer = Self::new(Journal::new(Role::Host, seed, token), false);
        peer.write(Act::Invite { name, terms: Box::new(terms), seal: peer.next_secret().seal() });
        peer
    }

    pub fn guest(seed: Secret, token: Secret) -> Self {
        Self::new(Journal::new(Role::Guest, seed, token), false)
    }

    pub fn restore(journal: Journal) -> Self {
        Self::new(journal, true)
    }

    fn new(journal: Journal, is_restored: bool) -> Self {
        Self {
            series: journal.replay_all(),
            presence: Presence::default(),
            timer: TurnTimer::new(Duration::from_millis(journal.thinking_ms.into()), is_restored),
            caller: None,
            acknowledged: 0,
            sent: 0,
            has_caught_up: false,
            outbox: Vec::new(),
            news: Vec::new(),
            commands: 0,
            owes_status: false,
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

    /// Lets time pass. The clocks run only while the friend is connected.
    pub fn pass(&mut self, time: Duration) {
        let could_claim = self.can_claim();
        self.presence.pass(time);
        self.is_view_stale |= self.can_claim() != could_claim;
        if self.presence.is_silent() {
            self.disconnect();
        } else if self.presence.link == LinkState::Up {
            self.timer.thinking += time;
            self.call_flag();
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

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// The view, unless only the clocks have run since it was last taken.
    pub fn take_view(&mut self) -> Option<View> {
        std::mem::take(&mut self.is_view_stale).then(|| self.view())
    }

    pub fn view(&self) -> View {
        let (role, table) = (self.journal.role, self.series.table.as_ref());
        let offer_by = |role| {
            let open = table?.offers.open?;
            (open.side == table?.side_of(role)).then_some(open.offer)
        };
        View {
            terms: self.series.invite.as_ref().map(|invite| invite.terms),
            friend: self.series.name_of(!role),
            is_connected: self.presence.link == LinkState::Up,
            is_guest: role == Role::Guest,
            is_accepted: self.is_accepted(),
            game: table.map(|table| self.seated(table)),
            thinking: self.timer.thinking,
            score: table.map(|table| table.score_of(role)).unwrap_or_default(),
            own_offer: offer_by(role),
            friends_offer: offer_by(!role),
            is_flick_pending: table.is_some_and(|table| table.flick.is_some()),
            claim_in: self.claim_in(),
            is_claimed: table.is_some_and(|table| table.claimant.is_some()),
            commands: self.commands,
        }
    }

    fn seated(&self, table: &Table) -> Game {
        let (role, mut game) = (self.journal.role, table.game.clone());
        game.players[table.side_of(!role)] = Player::Remote;
        game.role = shashki_game::Role::Friend(Remote {
            series: self.journal.name(),
            number: table.spot().game,
            allows_hints: self.series.acceptance.as_ref().is_some_and(|guest| guest.allows_hints),
            is_delivered: self.acknowledged == self.journal[role].len(),
        });
        for role in [Role::Host, Role::Guest] {
            let tag = if table.side_of(role) == Side::White { "White" } else { "Black" };
            if let Some(name) = self.series.name_of(role).text() {
                game.tags.set(tag, name);
            }
        }
        game
    }

    fn claim_in(&self) -> Option<Duration> {
        let table = self.series.table.as_ref()?;
        let away =
            if table.game.clock.is_some() && !table.is_over() { self.presence.away } else { None };
        Some(CLAIM_WAIT.saturating_sub(away?))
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

    /// Logs an act of this side, unless it would change nothing.
    fn write(&mut self, act: Act) {
        let (role, entry) = (self.journal.role, Entry { time: self.journal.next_time(), act });
        let spot = self.series.table.as_ref().map(Table::spot);
        if self.series.apply(role, &entry) == Ok(Effect::Done) {
            self.journal[role].push(entry);
            self.presence.allow_for_act();
            self.note_change(spot);
        }
    }

    /// Referees the friend's next entry where it falls among this side's, and logs it if it is legal.
    fn admit_entry(&mut self, entry: Entry) -> Result<Effect, Fault> {
        let (friend, spot) = (!self.journal.role, self.series.table.as_ref().map(Table::spot));
        let is_newest = self.journal.is_newest(friend, entry.time);
        let effect = if is_newest {
            self.series.apply(friend, &entry)?
        } else {
            self.journal.replay((entry.time, friend)).apply(friend, &entry)?
        };
        self.journal[friend].push(entry);
        if !is_newest {
            self.series = self.journal.replay_all();
        }
        self.note_change(spot);
        Ok(effect)
    }

    fn note_change(&mut self, spot_before: Option<super::Spot>) {
        self.is_unsaved = true;
        self.is_view_stale = true;
        if self.series.table.as_ref().map(Table::spot) != spot_before {
            self.timer.begin_turn();
        }
    }
}
