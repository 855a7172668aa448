//! Whether the friend is connected and at the board, and whether their program keeps to the rate limits.

use std::time::Duration;

use crate::message::Violation;

/// A status is sent at least this often.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(1);
/// A connection on which nothing has arrived for this long counts as lost.
pub const IDLE_TIMEOUT: Duration = Duration::from_secs(4);
/// A player can claim a timed game once the friend has been gone for this long.
pub const CLAIM_WAIT: Duration = Duration::from_secs(60);
/// As a game begins, the friend's window opens it and the link may reconnect to go direct. For this
/// long the friend is shown as present all the same.
const SETTLING_TIME: Duration = Duration::from_secs(4);
const MESSAGES_PER_SECOND: f32 = 50.0;
const MAX_BURST: f32 = 200.0;
/// Computers play fast, so the messages that each action causes do not count against the limit.
const MESSAGES_PER_ACTION: f32 = 3.0;
const CHAT_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ConnectionState {
    #[default]
    Down,
    /// There is a connection, but the friend's first status has not arrived yet.
    Handshake,
    Up,
}

#[derive(Debug, Default)]
pub struct Presence {
    pub state: ConnectionState,
    /// The number of the game that the friend has on the board.
    pub seated_at: Option<u32>,
    /// How long it is since the friend left this side's player alone at the board.
    pub away: Option<Duration>,
    /// What is left of the settling time.
    pub settling: Duration,
    since_last_message: Duration,
    since_heartbeat: Duration,
    /// How long it is until the friend's next chat phrase may be shown.
    chat_cooldown: Duration,
    /// How many more messages the friend may send at once.
    message_budget: f32,
}

impl Presence {
    pub fn begin_handshake(&mut self) {
        *self = Self {
            state: ConnectionState::Handshake,
            away: self.away,
            settling: self.settling,
            message_budget: MAX_BURST,
            ..Self::default()
        };
    }

    pub fn begin_game(&mut self) {
        self.away = None;
        self.settling = SETTLING_TIME;
    }

    pub fn is_seated_at(&self, game: u32) -> bool {
        self.state == ConnectionState::Up && self.seated_at == Some(game)
    }

    pub fn advance_time(&mut self, time: Duration) {
        self.since_last_message += time;
        self.since_heartbeat += time;
        self.chat_cooldown = self.chat_cooldown.saturating_sub(time);
        self.settling = self.settling.saturating_sub(time);
        self.away = self.away.map(|away| away + time);
        self.add_to_budget(MESSAGES_PER_SECOND * time.as_secs_f32());
    }

    pub fn has_timed_out(&self) -> bool {
        self.state != ConnectionState::Down && self.since_last_message > IDLE_TIMEOUT
    }

    /// Whether a heartbeat is due. If so, the caller has to send one.
    pub fn take_heartbeat(&mut self) -> bool {
        let is_due = self.since_heartbeat >= HEARTBEAT_INTERVAL;
        if is_due {
            self.since_heartbeat = Duration::ZERO;
        }
        is_due
    }

    pub fn count_message(&mut self) -> Result<(), Violation> {
        self.since_last_message = Duration::ZERO;
        self.message_budget -= 1.0;
        if self.message_budget < 0.0 { Err(Violation::TooMany) } else { Ok(()) }
    }

    pub fn allow_for_action(&mut self) {
        self.add_to_budget(MESSAGES_PER_ACTION);
    }

    fn add_to_budget(&mut self, messages: f32) {
        self.message_budget = (self.message_budget + messages).min(MAX_BURST);
    }

    /// Whether a chat phrase may be shown now. If so, the next one has to wait.
    pub fn take_chat_turn(&mut self) -> bool {
        let is_allowed = self.chat_cooldown.is_zero();
        if is_allowed {
            self.chat_cooldown = CHAT_INTERVAL;
        }
        is_allowed
    }
}
