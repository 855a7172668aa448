//! Rules and positions of any of the three games.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use shashki_rules::board::{MoveError, PositionError, Side};
use shashki_rules::{chapaev, checkers, corners};

use super::{Intent, Move};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Checkers,
    Chapaev,
    Corners,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Checkers, Self::Chapaev, Self::Corners];

    /// As commands and files spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Checkers => "checkers",
            Self::Chapaev => "chapaev",
            Self::Corners => "corners",
        }
    }
}

/// A game with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    Checkers(checkers::Variety),
    Chapaev(chapaev::Rules),
    Corners(corners::Rules),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Position {
    Checkers(checkers::Standing),
    Chapaev(chapaev::Position),
    Corners(corners::Position),
}

impl Default for Rules {
    fn default() -> Self {
        Self::Checkers(checkers::Variety::default())
    }
}

impl Rules {
    pub fn kind(self) -> Kind {
        match self {
            Self::Checkers(_) => Kind::Checkers,
            Self::Chapaev(_) => Kind::Chapaev,
            Self::Corners(_) => Kind::Corners,
        }
    }

    /// As commands spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Checkers(variety) => variety.name(),
            Self::Chapaev(_) => Kind::Chapaev.name(),
            Self::Corners(rules) if rules.is_halma() => "halma",
            Self::Corners(_) => Kind::Corners.name(),
        }
    }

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

impl Position {
    /// Reads a position of any game. `current` is tried first, unless its squares are written
    /// otherwise, and then the variety that they suggest. The error is that of the first.
    pub fn of_any_game(text: &str, current: Rules) -> Result<Self, PositionError> {
        let style = checkers::SquareStyle::of_position(text).unwrap_or_default();
        let suggested = Rules::Checkers(style.varieties()[0]);
        let is_current_likely = match current {
            Rules::Checkers(variety) if style.has_numbers() => {
                variety.writes_numbers()
                    && variety.board_size() >= style.varieties()[0].board_size()
            }
            _ => !style.has_numbers(),
        };
        let others = [
            Rules::Corners(Default::default()),
            Rules::Corners(corners::Rules::halma()),
            Rules::Chapaev(Default::default()),
            suggested,
        ];
        let first = if is_current_likely { current } else { suggested }.read_position(text);
        first.or_else(|why| {
            others.iter().find_map(|rules| rules.read_position(text).ok()).ok_or(why)
        })
    }

    pub fn kind(&self) -> Kind {
        self.rules().kind()
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Checkers(standing) => Rules::Checkers(standing.position.variety()),
            Self::Chapaev(position) => Rules::Chapaev(position.rules),
            Self::Corners(position) => Rules::Corners(position.rules()),
        }
    }

    /// Whether it is the usual start, or one with such odds as a new game offers.
    pub(crate) fn is_fair_start(&self) -> bool {
        match self {
            Self::Checkers(standing) => standing
                .position
                .odds()
                .is_some_and(|short| short.white.max(short.black) <= checkers::Position::MOST_ODDS),
            _ => *self == self.rules().start(),
        }
    }

    /// The side that begins the game, and each numbered move.
    pub fn first_side(&self) -> Side {
        match self {
            Self::Checkers(standing) => standing.position.variety().first_side(),
            Self::Chapaev(_) | Self::Corners(_) => Side::White,
        }
    }

    pub fn turn(&self) -> Side {
        match self {
            Self::Checkers(standing) => standing.position.turn(),
            Self::Chapaev(position) => position.turn,
            Self::Corners(position) => position.turn(),
        }
    }

    /// Whether the same pieces stand in the same places with the same side to move, whatever the
    /// move number and the counts towards a draw.
    pub fn is_same_placement(&self, other: &Self) -> bool {
        self.turn() == other.turn()
            && match (self, other) {
                (Self::Checkers(one), Self::Checkers(other)) => one.position == other.position,
                (Self::Chapaev(one), Self::Chapaev(other)) => one.layout == other.layout,
                (Self::Corners(one), Self::Corners(other)) => Side::BOTH
                    .into_iter()
                    .all(|side| one.squares_of(side).eq(other.squares_of(side))),
                _ => false,
            }
    }

    /// It is equal for positions of the same placement, within one run of the program.
    pub fn placement_hash(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        match self {
            Self::Checkers(standing) => standing.position.hash(&mut hasher),
            Self::Chapaev(position) => position.to_string().hash(&mut hasher),
            Self::Corners(position) => {
                position.turn().hash(&mut hasher);
                let pieces = Side::BOTH.into_iter().flat_map(|side| position.squares_of(side));
                pieces.for_each(|square| square.hash(&mut hasher));
            }
        }
        hasher.finish()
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

    /// Whether the move is one of this position's own.
    pub(super) fn allows(&self, played: &Move) -> bool {
        match (self, played) {
            (Self::Checkers(standing), Move::Checkers(played)) => {
                standing.position.routes().contains(played)
            }
            (Self::Chapaev(position), Move::Chapaev(shot)) => {
                let on_board = |disc| position.layout[disc].is_some();
                shot.flick.disc.side == position.turn
                    && on_board(shot.flick.disc)
                    && shot.rest.discs().all(|(disc, _)| on_board(disc))
            }
            (Self::Corners(position), Move::Corners(played)) => position.moves().contains(played),
            _ => false,
        }
    }

    /// The position after one of this position's own moves.
    pub fn after(&self, legal: &Move) -> Self {
        match (self, legal) {
            (Self::Checkers(standing), Move::Checkers(legal)) => {
                Self::Checkers(standing.after(legal))
            }
            (Self::Chapaev(position), Move::Chapaev(shot)) => {
                Self::Chapaev(position.after(&shot.rest).0)
            }
            (Self::Corners(position), Move::Corners(legal)) => {
                Self::Corners(position.after(*legal))
            }
            _ => unreachable!("a move of another game"),
        }
    }

    /// The move that is made without asking the player.
    pub fn automatic_move(&self) -> Option<Move> {
        match self {
            Self::Corners(position) => position.automatic_move().map(Move::Corners),
            Self::Checkers(_) | Self::Chapaev(_) => None,
        }
    }
}

impl From<checkers::Position> for Position {
    fn from(position: checkers::Position) -> Self {
        Self::Checkers(checkers::Standing::new(position))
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
