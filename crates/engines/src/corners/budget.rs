//! What ends a search.

use web_time::Instant;

use crate::search::Stop;

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// No new depth is begun after this many moves have been scored.
    pub nodes: u64,
    pub deadline: Option<Instant>,
    pub stop: &'a Stop,
}

impl<'a> Budget<'a> {
    pub fn of_nodes(nodes: u64, stop: &'a Stop) -> Self {
        Self { nodes, deadline: None, stop }
    }

    pub fn is_due(&self) -> bool {
        self.stop.is_due(self.deadline)
    }
}
