//! Rules, positions and moves of any of the three games.

use std::fmt;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use crate::board::{MoveError, PositionError, Side, Square};
use crate::{chapaev, checkers, corners};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Checkers,
    Chapaev,
    Corners,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Checkers, Self::Chapaev, Self::Corners];
}

/// A game with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Checkers(checkers::Variety),
    Chapaev(chapaev::Rules),
    Corners(corners::Rules),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    Checkers(checkers::Standing),
    Chapaev(chapaev::Position),
    Corners(corners::Position),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Checkers(checkers::Move),
    Chapaev(Box<chapaev::Shot>),
    Corners(corners::Move),
}

/// What a player decides on. A flick becomes a move only once its discs have stopped.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Move(Move),
    Flick(chapaev::Flick),
}

impl Rules {
    pub fn start(self) -> Position {
        match self {
            Self::Checkers(variety) => checkers::Position::start(variety).into(),
            Self::Chapaev(rules) => Position::Chapaev(chapaev::Position::start(rules)),
            Self::Corners(rules) => Position::Corners(corners::Position::start(rules)),
        }
    }

    pub fn read_position(self, text: &str) -> Result<Position, PositionError> {
        match self {
            Self::Checkers(variety) => checkers::Position::from_fen(variety, text).map(Into::into),
            Self::Chapaev(rules) => chapaev::Position::from_fen(rules, text).map(Position::Chapaev),
            Self::Corners(rules) => corners::Position::from_fen(rules, text).map(Position::Corners),
        }
    }
}

impl From<checkers::Position> for Position {
    fn from(position: checkers::Position) -> Self {
        Self::Checkers(checkers::Standing::new(position))
    }
}

impl Position {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Checkers(_) => Kind::Checkers,
            Self::Chapaev(_) => Kind::Chapaev,
            Self::Corners(_) => Kind::Corners,
        }
    }

    pub fn turn(&self) -> Side {
        match self {
            Self::Checkers(standing) => standing.position.turn(),
            Self::Chapaev(position) => position.turn,
            Self::Corners(position) => position.turn(),
        }
    }

    /// The legal moves. Flicks cannot be listed.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Checkers(standing) => {
                standing.position.moves().into_iter().map(Move::Checkers).collect()
            }
            Self::Chapaev(_) => Vec::new(),
            Self::Corners(position) => position.moves().into_iter().map(Move::Corners).collect(),
        }
    }

    /// Any legal move or flick, at random.
    pub fn random_intent(&self, rng: &mut impl Rng) -> Option<Intent> {
        let Self::Chapaev(position) = self else {
            return self.moves().into_iter().choose(rng).map(Intent::Move);
        };
        let (disc, _) = position.layout.discs_of(position.turn).choose(rng)?;
        let speed = rng.random_range(1.0..=chapaev::table::TOP_SPEED);
        Some(Intent::Flick(chapaev::Flick::new(disc, rng.random_range(0.0..360.0), speed)))
    }

    pub fn read_intent(&self, text: &str) -> Result<Intent, MoveError> {
        Ok(match self {
            Self::Checkers(standing) => {
                Intent::Move(Move::Checkers(standing.position.read_move(text)?))
            }
            Self::Chapaev(position) => Intent::Flick(position.read_flick(text)?),
            Self::Corners(position) => Intent::Move(Move::Corners(position.read_move(text)?)),
        })
    }

    /// The position after a move, or `None` if the move does not belong to this position.
    pub(super) fn after(&self, played: &Move) -> Option<Self> {
        match (self, played) {
            (Self::Checkers(standing), Move::Checkers(played)) => standing
                .position
                .routes()
                .contains(played)
                .then(|| Self::Checkers(standing.after(played))),
            (Self::Chapaev(position), Move::Chapaev(shot)) => {
                let on_board = |disc| position.layout[disc].is_some();
                let possible = shot.flick.disc.side == position.turn
                    && on_board(shot.flick.disc)
                    && shot.rest.discs().all(|(disc, _)| on_board(disc));
                possible.then(|| Self::Chapaev(position.after(&shot.rest).0))
            }
            (Self::Corners(position), Move::Corners(played)) => {
                position.moves().contains(played).then(|| Self::Corners(position.after(*played)))
            }
            _ => None,
        }
    }

    /// The move that is made without asking the player.
    pub(super) fn automatic_move(&self) -> Option<Move> {
        match self {
            Self::Corners(position) => position.automatic_move().map(Move::Corners),
            Self::Checkers(_) | Self::Chapaev(_) => None,
        }
    }
}

impl Move {
    /// The squares on which it starts and ends. A pass and a flick have none.
    pub fn ends(&self) -> Option<(Square, Square)> {
        match self {
            Self::Checkers(played) => Some((played.from(), played.to())),
            Self::Corners(corners::Move::Go { from, to }) => Some((*from, *to)),
            Self::Corners(corners::Move::Pass) | Self::Chapaev(_) => None,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Checkers(standing) => standing.position.fmt(f),
            Self::Chapaev(position) => position.fmt(f),
            Self::Corners(position) => position.fmt(f),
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
