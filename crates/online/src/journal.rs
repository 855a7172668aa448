//! The two logs, which are all that a side needs to go on with a series.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::message::Entry;
use crate::role::PeerRole;
use crate::secret::Secret;
use crate::series::{CurrentGame, GameStart, Series};
use crate::terms::Name;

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
    /// The number of the last game whose ending the player has seen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seen_ending: Option<u32>,
    /// The number of the last game that was begun in release 0.2.0, which was slower to draw against
    /// a lone king.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    longer_count_until: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checkpoint: Option<Checkpoint>,
    /// The entries since the checkpoint.
    logs: [Vec<Entry>; 2],
}

/// It stands in for the entries of earlier games, so that years of play do not fill the logs.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Checkpoint {
    /// How many entries of each log it replaces.
    dropped: [usize; 2],
    names: [Name; 2],
    start: GameStart,
    began: (u32, PeerRole),
}

impl Journal {
    /// The most entries that one side's log may hold.
    pub const MAX_ENTRIES: usize = 20_000;

    pub fn new(role: PeerRole, seed: Secret, token: Secret) -> Self {
        Self {
            role,
            seed,
            token,
            guest: None,
            thinking_ms: 0,
            seen_ending: None,
            longer_count_until: None,
            checkpoint: None,
            logs: Default::default(),
        }
    }

    /// The index of the first entry that the writer's log still holds.
    pub fn first_index(&self, writer: PeerRole) -> usize {
        self.checkpoint.as_ref().map_or(0, |checkpoint| checkpoint.dropped[writer as usize])
    }

    /// How many entries the writer has made in all.
    pub fn count(&self, writer: PeerRole) -> usize {
        self.first_index(writer) + self[writer].len()
    }

    /// Drops the entries of earlier games, once no entry that is still on its way could come before
    /// the current game's start, and the friend has `acknowledged` all that would go.
    pub fn drop_earlier_games(&mut self, series: &Series, acknowledged: usize) {
        let Some(CurrentGame { start, began, .. }) = series.current else { return };
        let roles = [PeerRole::Host, PeerRole::Guest];
        let earlier =
            roles.map(|role| self[role].partition_point(|entry| (entry.time, role) <= began));
        let dropped = roles.map(|role| self.first_index(role) + earlier[role as usize]);
        let is_final = roles.iter().all(|&role| earlier[role as usize] < self[role].len());
        if start.number > 0 && is_final && dropped[self.role as usize] <= acknowledged {
            for role in roles {
                self[role].drain(..earlier[role as usize]);
            }
            self.checkpoint =
                Some(Checkpoint { dropped, names: series.names.clone(), start, began });
        }
    }

    /// The name under which a side stores the series. It reveals nothing about the token.
    pub fn name_for(role: PeerRole, token: Secret) -> String {
        let role = if role == PeerRole::Host { "host" } else { "guest" };
        format!("{role}-{}", &String::from(token.derive(b"series"))[..16])
    }

    pub fn name(&self) -> String {
        Self::name_for(self.role, self.token)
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
        let mut series =
            Series { longer_count_until: self.longer_count_until, ..Series::default() };
        if let Some(Checkpoint { names, start, began, .. }) = &self.checkpoint {
            series.names = names.clone();
            series.current = Some(CurrentGame::new(*start, *began));
        }
        for (role, entry) in entries {
            // An illegal entry never enters a log, and would change nothing.
            let _ = series.apply(role, entry);
        }
        series
    }

    /// Fills in what a file of format 1 does not say.
    pub fn upgrade_from_format_1(&mut self) {
        self.longer_count_until = Some(u32::MAX);
        let current = self.replay_all().current;
        self.longer_count_until = current.as_ref().map(|last| last.start.number);
        // In that format a game could end only while it was on the board.
        self.seen_ending = current.filter(CurrentGame::is_over).map(|last| last.start.number);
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
