//! The two logs, which are all that a side needs to go on with a series.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

use super::series::Series;
use super::{Entry, Secret};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Host,
    Guest,
}

impl Not for Role {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Journal {
    pub role: Role,
    /// Every secret of this side comes from it.
    pub(super) seed: Secret,
    /// The invitation's. It proves that a guest has been given one.
    pub(super) token: Secret,
    /// For a host, the public key of the guest who has accepted.
    pub(super) guest: Option<Secret>,
    /// How long the side to move has thought.
    pub(super) thinking_ms: u32,
    logs: [Vec<Entry>; 2],
}

impl Journal {
    /// In either side's log.
    pub const MAX_ENTRIES: usize = 20_000;

    pub(super) fn new(role: Role, seed: Secret, token: Secret) -> Self {
        Self { role, seed, token, guest: None, thinking_ms: 0, logs: Default::default() }
    }

    /// It is the same on both sides, and tells nothing of the token.
    fn series_id(&self) -> String {
        String::from(self.token.derive(b"series"))[..16].to_owned()
    }

    /// The name under which this side keeps the series.
    pub fn name(&self) -> String {
        let role = if self.role == Role::Host { "host" } else { "guest" };
        format!("{role}-{}", self.series_id())
    }

    /// The secret key by which the network knows this side.
    pub fn endpoint_key(&self) -> Secret {
        self.seed.derive(b"endpoint")
    }

    pub(super) fn next_time(&self) -> u32 {
        let last = self.logs.iter().filter_map(|log| log.last()).map(|entry| entry.time).max();
        last.unwrap_or(0).saturating_add(1)
    }

    /// Whether the writer's next entry, at this time, comes after all the others.
    pub(super) fn is_newest(&self, writer: Role, time: u32) -> bool {
        self[!writer].last().is_none_or(|other| (other.time, !writer) < (time, writer))
    }

    /// The series after every entry up to the time. Of two at one time, the host's is first.
    pub(super) fn replay(&self, before: (u32, Role)) -> Series {
        let of = |role| self[role].iter().map(move |entry| (role, entry));
        let mut entries: Vec<_> = of(Role::Host).chain(of(Role::Guest)).collect();
        entries.retain(|&(role, entry)| (entry.time, role) < before);
        entries.sort_by_key(|&(role, entry)| (entry.time, role));
        let mut series = Series::default();
        for (role, entry) in entries {
            // An illegal entry never enters a log, and would change nothing.
            let _ = series.apply(role, entry);
        }
        series
    }

    pub(super) fn replay_all(&self) -> Series {
        self.replay((u32::MAX, Role::Guest))
    }
}

impl Index<Role> for Journal {
    type Output = Vec<Entry>;

    fn index(&self, role: Role) -> &Vec<Entry> {
        &self.logs[role as usize]
    }
}

impl IndexMut<Role> for Journal {
    fn index_mut(&mut self, role: Role) -> &mut Vec<Entry> {
        &mut self.logs[role as usize]
    }
}
