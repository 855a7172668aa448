//! Sizes, and how places on the board map to the 3D world.
//!
//! A *place* is in squares from the corner of a1, as on the Chapaev table. In the world, the
//! middle of the board's surface is the origin, y is up, and White sits towards +z.

use bevy::prelude::*;

use crate::board::{Side, Square};
use crate::chapaev::table;
pub use crate::chapaev::table::{FRAME, RADIUS as DISC_RADIUS, SIZE, centre_of};

pub const HALF_FIELD: f32 = SIZE as f32 / 2.0;
pub const HALF_BOARD: f32 = HALF_FIELD + FRAME;
pub const BOARD_THICKNESS: f32 = 0.34;
pub const DISC_HEIGHT: f32 = 0.22;

/// Pieces that are out of play stand in this many piles.
const PILES: usize = 6;

pub fn world(place: Vec2, height: f32) -> Vec3 {
    Vec3::new(place.x - HALF_FIELD, height, HALF_FIELD - place.y)
}

pub fn place(world: Vec3) -> Vec2 {
    Vec2::new(world.x + HALF_FIELD, HALF_FIELD - world.z)
}

pub fn square_at(place: Vec2) -> Option<Square> {
    (table::room_to_edge(place) > FRAME).then(|| table::square_under(place))
}

pub fn is_over_board(place: Vec2) -> bool {
    table::room_to_edge(place) >= 0.0
}

/// Where the side's `nth` lost piece stands: on the table, at its opponent's right hand.
pub fn beside_board(side: Side, nth: usize) -> Vec3 {
    let (pile, layer) = ((nth % PILES) as f32, (nth / PILES) as f32);
    // Piles made by hand are never quite straight.
    let untidy = 0.045 * (nth as f32 * 2.4).sin();
    let along = ((PILES - 1) as f32 / 2.0 - pile) * 0.82;
    let hand = if side == Side::Black { 1.0 } else { -1.0 };
    let height = layer * DISC_HEIGHT - BOARD_THICKNESS;
    Vec3::new(hand * (HALF_BOARD + 0.6 + untidy), height, hand * along)
}

/// Points that enclose the board and everything that stands on or beside it.
pub fn extremes() -> impl Iterator<Item = Vec3> {
    let pile = beside_board(Side::Black, 0) + Vec3::new(DISC_RADIUS, DISC_HEIGHT, DISC_RADIUS);
    let quarter = [
        Vec3::new(HALF_BOARD, 0.0, HALF_BOARD),
        Vec3::new(HALF_BOARD, -BOARD_THICKNESS, HALF_BOARD),
        Vec3::new(HALF_FIELD, 2.0 * DISC_HEIGHT, HALF_FIELD),
        pile,
    ];
    let mirrors = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
    mirrors.into_iter().flat_map(move |(x, z)| quarter.map(|point| point * Vec3::new(x, 1.0, z)))
}
