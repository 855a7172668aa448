//! What a table has besides the places of its discs: which of them are heavy, and any pegs and rails.

use serde::{Deserialize, Serialize};

use super::table::{self, HEAVY_MASS, MASS, PEG_RADIUS, SIZE};
use super::{Disc, Vec2};
use crate::board::{BySide, Square};

/// The heavy discs, the pegs and the rails. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Equipment {
    /// A bit for each disc.
    heavy: BySide<u8>,
    /// A bit for each square.
    pegs: u64,
    /// A bit for each edge.
    rails: u8,
}

/// An edge of the squares, as White sees it. A rail stands on the frame along one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    /// Beside the a-file.
    Left,
    /// Beside the h-file.
    Right,
    /// Behind the first rank.
    Near,
    /// Behind the last rank.
    Far,
}

impl Equipment {
    /// Whether the disc is a stack of two, which moves as one.
    #[inline]
    pub fn is_heavy(&self, disc: Disc) -> bool {
        self.heavy[disc.side] >> disc.file & 1 == 1
    }

    /// Makes the disc heavy or light.
    pub fn set_heavy(&mut self, disc: Disc, is_heavy: bool) {
        let bits = &mut self.heavy[disc.side];
        *bits = *bits & !(1 << disc.file) | u8::from(is_heavy) << disc.file;
    }

    /// The disc's mass.
    #[inline]
    pub fn mass(&self, disc: Disc) -> f32 {
        if self.is_heavy(disc) { HEAVY_MASS } else { MASS }
    }

    /// The squares that have a peg in the middle.
    pub fn pegs(&self) -> impl Iterator<Item = Square> + use<> {
        let pegs = self.pegs;
        Square::all(SIZE).filter(move |&square| pegs & bit_of(square) != 0)
    }

    /// Puts a peg in the middle of a square of the board, or takes it away.
    pub fn set_peg(&mut self, square: Square, has_peg: bool) {
        self.pegs = if has_peg { self.pegs | bit_of(square) } else { self.pegs & !bit_of(square) };
    }

    /// The edges that have a rail.
    pub fn rails(&self) -> impl Iterator<Item = Edge> + use<> {
        let rails = self.rails;
        Edge::ALL.into_iter().filter(move |&edge| rails >> edge as u8 & 1 == 1)
    }

    /// Puts a rail along the edge, or takes it away.
    pub fn set_rail(&mut self, edge: Edge, has_rail: bool) {
        self.rails = self.rails & !(1 << edge as u8) | u8::from(has_rail) << edge as u8;
    }

    /// How far the place is from the nearest peg or rail.
    pub fn clearance(&self, place: Vec2) -> f32 {
        let pegs = self.pegs().map(|peg| table::centre_of(peg).distance(place) - PEG_RADIUS);
        pegs.chain(self.rails().map(|rail| rail.distance(place))).fold(f32::INFINITY, f32::min)
    }
}

fn bit_of(square: Square) -> u64 {
    1 << (square.rank() * SIZE + square.file())
}

impl Edge {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Near, Self::Far];

    /// As position text spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Near => "near",
            Self::Far => "far",
        }
    }

    /// The direction in which a disc would cross it to leave the board.
    #[inline]
    pub fn outward(self) -> Vec2 {
        match self {
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
            Self::Near => Vec2::NEG_Y,
            Self::Far => Vec2::Y,
        }
    }

    /// The place half way along it.
    #[inline]
    pub fn middle(self) -> Vec2 {
        (Vec2::ONE + self.outward()) * f32::from(SIZE) / 2.0
    }

    /// How far inside it the place is.
    #[inline]
    pub fn distance(self, place: Vec2) -> f32 {
        (self.middle() - place).dot(self.outward())
    }
}
