//! What a search gives back.

use serde::{Deserialize, Serialize};

/// The score of a game that is won already. A later win scores less.
pub const WIN: i32 = 30_000;
/// Scores beyond this are wins and losses, and not estimates.
pub const DECISIVE: i32 = 15_000;

/// A proved result, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

/// The move or flick that a search chose, and how far it looked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchResult<Choice> {
    pub choice: Choice,
    pub verdict: Option<Verdict>,
    pub depth: u8,
    pub nodes: u64,
}

impl<Choice> SearchResult<Choice> {
    #[doc(hidden)]
    pub fn map<Other>(self, convert: impl FnOnce(Choice) -> Other) -> SearchResult<Other> {
        let Self { choice, verdict, depth, nodes } = self;
        SearchResult { choice: convert(choice), verdict, depth, nodes }
    }
}
