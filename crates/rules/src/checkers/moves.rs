//! A checkers move, with its route.

use serde::{Deserialize, Serialize};

use super::Variety;
use crate::board::Square;

/// A legal move by one of its routes. It displays with every landing, in its variety's own
/// notation: `c3-d4`, `a3:c5:e7`, `28x19x10`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub(super) variety: Variety,
    pub(super) route: Vec<Square>,
    pub(super) captures: Vec<Square>,
    pub(super) crowned_at: Option<usize>,
}

impl Move {
    /// The variety in whose notation it displays.
    pub fn variety(&self) -> Variety {
        self.variety
    }

    /// The square that the piece leaves.
    pub fn from(&self) -> Square {
        self.route[0]
    }

    /// The square on which it stops.
    pub fn to(&self) -> Square {
        self.route[self.route.len() - 1]
    }

    /// The starting square, then every landing.
    pub fn route(&self) -> &[Square] {
        &self.route
    }

    /// The victims, in the order in which they are jumped.
    pub fn captures(&self) -> &[Square] {
        &self.captures
    }

    /// The index into the route at which a man becomes a king.
    pub fn crowned_at(&self) -> Option<usize> {
        self.crowned_at
    }

    /// Whether the two are one move, perhaps by different routes.
    pub fn is_same_move(&self, other: &Self) -> bool {
        (self.from(), self.to()) == (other.from(), other.to())
            && self.crowned_at.is_some() == other.crowned_at.is_some()
            && self.captures.len() == other.captures.len()
            && self.captures.iter().all(|victim| other.captures.contains(victim))
    }
}

/// Keeps the first route of each move.
pub(super) fn distinct(routes: Vec<Move>) -> Vec<Move> {
    if routes.len() < 2 {
        return routes;
    }
    let mut moves: Vec<Move> = Vec::new();
    for route in routes {
        if !moves.iter().any(|kept| kept.is_same_move(&route)) {
            moves.push(route);
        }
    }
    moves
}
