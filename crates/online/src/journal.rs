//! The two logs, which are all that a side needs to go on with a series.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::message::Entry;
use crate::role::PeerRole;
use crate::secret::Secret;
use crate::series::Series;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Journal {
    pub role: PeerRole,
    /// Every secret of this side is derived from it.
    pub seed: Secret,
    /// It comes from the invitation, and proves that a guest has been given that.
    pub token: Secret,
    /// For a host, the public key of the guest who has accepted.
    pub guest: Option<Secret>,
    /// How long the side to move has thought.
    pub thinking_ms: u32,
    logs: [Vec<Entry>; 2],
}

impl Journal {
    /// The most entries that one side's log may hold.
    pub const MAX_ENTRIES: usize = 20_000;

    pub fn new(role: PeerRole, seed: Secret, token: Secret) -> Self {
        Self { role, seed, token, guest: None, thinking_ms: 0, logs: Default::default() }
    }

    /// The id is the same on both sides, and reveals nothing about the token.
    fn series_id(&self) -> String {
        String::from(self.token.derive(b"series"))[..16].to_owned()
    }

    /// The name under which this side stores the series.
    pub fn name(&self) -> String {
        let role = if self.role == PeerRole::Host { "host" } else { "guest" };
        format!("{role}-{}", self.series_id())
    }

    /// The secret key by which the network knows this side.
    pub fn endpoint_key(&self) -> Secret {
        self.seed.derive(b"endpoint")
    }

    pub fn next_time(&self) -> u32 {
        let last = self.logs.iter().filter_map(|log| log.last()).map(|entry| entry.time).max();
        last.unwrap_or(0).saturating_add(1)
    }

    /// Whether the writer's next entry, at this time, comes after all the others.
    pub fn is_newest(&self, writer: PeerRole, time: u32) -> bool {
        self[!writer].last().is_none_or(|other| (other.time, !writer) < (time, writer))
    }

    /// The series as it stands just before the writer's entry at this time. Of two entries with the
    /// same time, the host's comes first.
    pub fn replay_before(&self, time: u32, writer: PeerRole) -> Series {
        let of = |role| self[role].iter().map(move |entry| (role, entry));
        let mut entries: Vec<_> = of(PeerRole::Host).chain(of(PeerRole::Guest)).collect();
        entries.retain(|&(role, entry)| (entry.time, role) < (time, writer));
        entries.sort_by_key(|&(role, entry)| (entry.time, role));
        let mut series = Series::default();
        for (role, entry) in entries {
            // An illegal entry never enters a log, and would change nothing.
            let _ = series.apply(role, entry);
        }
        series
    }

    pub fn replay_all(&self) -> Series {
        self.replay_before(u32::MAX, PeerRole::Guest)
    }
}

impl Index<PeerRole> for Journal {
    type Output = Vec<Entry>;

    fn index(&self, role: PeerRole) -> &Vec<Entry> {
        &self.logs[role as usize]
    }
}

impl IndexMut<PeerRole> for Journal {
    fn index_mut(&mut self, role: PeerRole) -> &mut Vec<Entry> {
        &mut self.logs[role as usize]
    }
}
