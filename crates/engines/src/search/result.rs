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

impl Verdict {
    /// The win or loss that a decisive score stands for.
    pub(crate) fn of_score(score: i32) -> Option<Self> {
        (score.abs() >= DECISIVE).then_some(if score > 0 { Self::Win } else { Self::Loss })
    }
}

/// The best play that a search has found. It is never empty.
#[derive(Clone, Debug)]
pub struct PrincipalVariation<Move> {
    pub moves: Vec<Move>,
    /// For the side to move. A man at checkers, or a lead of one move at corners, is 100.
    pub score: i32,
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
    /// The same result, with its choice in another form.
    pub fn map<Other>(self, convert: impl FnOnce(Choice) -> Other) -> SearchResult<Other> {
        let Self { choice, verdict, depth, nodes } = self;
        SearchResult { choice: convert(choice), verdict, depth, nodes }
    }
}
