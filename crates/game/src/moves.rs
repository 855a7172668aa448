//! Moves of any of the three games.

use std::fmt;

use serde::{Deserialize, Serialize};
use shashki_rules::board::Square;
use shashki_rules::{chapaev, checkers, corners};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Checkers(checkers::Move),
    Chapaev(Box<chapaev::Shot>),
    Corners(corners::Move),
}

/// What a player decides on. A flick becomes a move only once its discs have stopped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Intent {
    Move(Move),
    Flick(chapaev::Flick),
}

impl Move {
    /// What its player decided on.
    pub fn intent(&self) -> Intent {
        match self {
            Self::Chapaev(shot) => Intent::Flick(shot.flick),
            chosen => Intent::Move(chosen.clone()),
        }
    }

    pub fn as_checkers(&self) -> Option<&checkers::Move> {
        if let Self::Checkers(played) = self { Some(played) } else { None }
    }

    pub fn as_corners(&self) -> Option<corners::Move> {
        if let Self::Corners(played) = self { Some(*played) } else { None }
    }

    /// Whether the two are one move, though a capture may take another route.
    pub fn is_same_move(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Checkers(one), Self::Checkers(other)) => one.is_same_move(other),
            _ => self == other,
        }
    }

    /// Its start, and as many of its landings as the move itself holds.
    pub fn squares(&self) -> Vec<Square> {
        match self {
            Self::Checkers(played) => played.route().to_vec(),
            _ => self.ends().map_or(Vec::new(), |(from, to)| vec![from, to]),
        }
    }

    /// The squares on which it starts and ends. A pass and a flick have none.
    pub fn ends(&self) -> Option<(Square, Square)> {
        match self {
            Self::Checkers(played) => Some((played.from(), played.to())),
            Self::Corners(corners::Move::Go { from, to }) => Some((*from, *to)),
            Self::Corners(corners::Move::Pass) | Self::Chapaev(_) => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Checkers(played) => played.fmt(f),
            Self::Chapaev(shot) => shot.flick.fmt(f),
            Self::Corners(played) => played.fmt(f),
        }
    }
}

impl fmt::Display for Intent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(chosen) => chosen.fmt(f),
            Self::Flick(flick) => flick.fmt(f),
        }
    }
}
