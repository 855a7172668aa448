//! What the tests of several games share.

use crate::board::{Ending, Outcome, Reason, Side};

pub const WHITE: Outcome = Outcome::Win(Side::White);
pub const BLACK: Outcome = Outcome::Win(Side::Black);

/// The rows of a table, without its header.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

pub fn result(ending: Option<Ending>) -> Option<(Outcome, Reason)> {
    ending.map(|ending| (ending.outcome, ending.reason))
}
