//! The physical table: its constants, and where the discs lie on it.
//!
//! One square is one unit. The corner of a1 is the origin, x runs along the ranks and y towards
//! Black. The visible flick and the forecast both take everything from here.

use std::ops::{Index, IndexMut};

pub use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{BySide, Side, Square};

/// Squares along a side of the board.
pub const SIZE: u8 = 8;
/// The most discs that a side can have.
pub const DISCS_A_SIDE: usize = SIZE as usize;
/// The width of the frame, which is level with the squares. The outer edge lies beyond it.
pub const FRAME: f32 = 0.5;

/// A 30 mm disc on a 40 mm square.
pub const RADIUS: f32 = 0.375;
/// The mass of a disc.
pub const MASS: f32 = 1.0;
/// A heavy disc is a stack of two.
pub const HEAVY_MASS: f32 = 2.0 * MASS;
/// A peg stands in the middle of a square. A disc cannot pass between two that are side by side.
pub const PEG_RADIUS: f32 = 0.16;
/// Lacquered wood. The rims have no friction, so discs never spin.
pub const RESTITUTION: f32 = 0.8;
/// Dry friction, in units a second squared, gentle enough for the eye to follow.
pub const DECELERATION: f32 = 10.0;
/// The speed of the hardest flick, in units a second.
pub const TOP_SPEED: f32 = 30.0;

/// How far a centre is from the board's outer edge. Below zero the disc is out.
#[inline]
pub fn room_to_edge(centre: Vec2) -> f32 {
    let half = f32::from(SIZE) / 2.0;
    half + FRAME - (centre - half).abs().max_element()
}

/// How far a centre can go that way before it is out.
pub fn distance_to_edge(from: Vec2, direction: Vec2) -> f32 {
    let half = f32::from(SIZE) / 2.0;
    let edges = half + direction.signum() * (half + FRAME);
    ((edges - from) / direction).abs().min_element()
}

/// The speed at which a disc slides this far, if it meets nothing.
#[inline]
pub fn speed_to_slide(distance: f32) -> f32 {
    (2.0 * DECELERATION * distance).sqrt()
}

/// How far a disc slides from this speed, if it meets nothing.
#[inline]
pub fn slide_length(speed: f32) -> f32 {
    speed * speed / (2.0 * DECELERATION)
}

/// The middle of a square.
pub fn centre_of(square: Square) -> Vec2 {
    Vec2::new(square.file().into(), square.rank().into()) + 0.5
}

/// The square under a place, or the nearest one for a place on the frame.
pub fn square_under(place: Vec2) -> Square {
    let inside = place.clamp(Vec2::ZERO, Vec2::splat(f32::from(SIZE - 1)));
    Square::new(inside.x as u8, inside.y as u8)
}

/// A disc, known by its place from the a-file as the round began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Disc {
    /// Whose disc it is.
    pub side: Side,
    pub(super) file: u8,
}

impl Disc {
    /// All sixteen, White's first.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> {
        Side::BOTH.into_iter().flat_map(|side| (0..SIZE).map(move |file| Self { side, file }))
    }

    /// The letter by which text names it.
    pub fn letter(self) -> char {
        Square::new(self.file, 0).file_letter()
    }
}

/// The centre of each disc, or `None` for one that has fallen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout(BySide<[Option<Vec2>; DISCS_A_SIDE]>);

impl Layout {
    /// The discs that are on the board.
    #[inline]
    pub fn discs(&self) -> impl Iterator<Item = (Disc, Vec2)> {
        Disc::all().filter_map(|disc| Some((disc, self[disc]?)))
    }

    /// The side's discs that are on the board.
    #[inline]
    pub fn discs_of(&self, side: Side) -> impl Iterator<Item = (Disc, Vec2)> {
        self.discs().filter(move |(disc, _)| disc.side == side)
    }

    /// Whether the other has the same discs, each no further than this from its place here.
    pub fn is_within(&self, distance: f32, other: &Self) -> bool {
        Disc::all().all(|disc| match (self[disc], other[disc]) {
            (Some(here), Some(there)) => here.distance(there) <= distance,
            (here, there) => here == there,
        })
    }

    /// How many discs each side has on the board.
    pub fn counts(&self) -> BySide<usize> {
        BySide::from_fn(|side| self.discs_of(side).count())
    }
}

impl FromIterator<(Disc, Vec2)> for Layout {
    /// Rounds each place to a thousandth of a square, which keeps position text short and exact.
    fn from_iter<I: IntoIterator<Item = (Disc, Vec2)>>(discs: I) -> Self {
        let mut layout = Self::default();
        for (disc, place) in discs {
            layout[disc] = Some((place * 1000.0).round() / 1000.0);
        }
        layout
    }
}

// Centres are written as arrays, so that glam need not be built with serde.
impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BySide::from_fn(|side| self.0[side].map(|centre| centre.map(<[f32; 2]>::from)))
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let centres = BySide::<[Option<[f32; 2]>; DISCS_A_SIDE]>::deserialize(deserializer)?;
        Ok(Self(BySide::from_fn(|side| centres[side].map(|centre| centre.map(Vec2::from)))))
    }
}

impl Index<Disc> for Layout {
    type Output = Option<Vec2>;

    #[inline]
    fn index(&self, disc: Disc) -> &Option<Vec2> {
        &self.0[disc.side][usize::from(disc.file)]
    }
}

impl IndexMut<Disc> for Layout {
    #[inline]
    fn index_mut(&mut self, disc: Disc) -> &mut Option<Vec2> {
        &mut self.0[disc.side][usize::from(disc.file)]
    }
}
