//! Diagonals, and the board as each side sees it.

use shashki_rules::board::{Side, Square};
use shashki_rules::checkers::Position;

/// The two ways in which diagonals run.
#[derive(Clone, Copy)]
pub enum Slant {
    Rising,
    Falling,
}

impl Slant {
    pub const BOTH: [Self; 2] = [Self::Rising, Self::Falling];

    /// A number that the squares of one diagonal share, and that grows from each to the next.
    pub fn diagonal(self, square: Square) -> i32 {
        let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
        match self {
            Self::Rising => file - rank,
            Self::Falling => file + rank,
        }
    }
}

pub fn are_in_line(one: Square, other: Square) -> bool {
    Slant::BOTH.into_iter().any(|slant| slant.diagonal(one) == slant.diagonal(other))
}

/// The square's name for a side that sits where White does.
pub fn as_seen_by(position: &Position, side: Side, square: Square) -> Square {
    let last = position.variety().board_size() - 1;
    match side {
        Side::White => square,
        Side::Black => Square::new(last - square.file(), last - square.rank()),
    }
}

pub fn men(position: &Position, side: Side) -> Vec<Square> {
    squares_of(position, side, false)
}

pub fn kings(position: &Position, side: Side) -> Vec<Square> {
    squares_of(position, side, true)
}

fn squares_of(position: &Position, side: Side, king: bool) -> Vec<Square> {
    let own = position.pieces().filter(|(_, piece)| piece.side == side && piece.king == king);
    own.map(|(square, _)| square).collect()
}
