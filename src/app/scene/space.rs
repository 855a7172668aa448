//! Sizes, and how places on the board map to the 3D world.
//!
//! A *place* is in squares from the corner of a1, as on the Chapaev table. In the world, the
//! middle of the board's surface is the origin, y is up, and White sits towards +z. Pieces and
//! marks are placed as if there were eight squares a side, and the `Grid` then scales them.

use bevy::prelude::*;
use shashki_rules::board::Side;
pub use shashki_rules::chapaev::table::{FRAME, RADIUS as DISC_RADIUS, SIZE, centre_of};

pub const HALF_FIELD: f32 = SIZE as f32 / 2.0;
pub const HALF_BOARD: f32 = HALF_FIELD + FRAME;
pub const BOARD_THICKNESS: f32 = 0.34;
pub const DISC_HEIGHT: f32 = 0.22;

pub fn world(place: Vec2, height: f32) -> Vec3 {
    Vec3::new(place.x - HALF_FIELD, height, HALF_FIELD - place.y)
}

pub fn place(world: Vec3) -> Vec2 {
    Vec2::new(world.x + HALF_FIELD, HALF_FIELD - world.z)
}

/// Where the side's `nth` lost piece stands, by a board of `size` squares a side: on the table, at
/// its opponent's right.
pub fn beside_board(size: u8, side: Side, nth: usize) -> Vec3 {
    let (piles, half) = (usize::from(size) * 3 / 4, f32::from(size) / 2.0);
    let scale = f32::from(SIZE) / f32::from(size);
    let (pile, layer) = ((nth % piles) as f32, (nth / piles) as f32);
    // Piles made by hand are never quite straight.
    let untidy = 0.045 * (nth as f32 * 2.4).sin();
    let away =
        Vec2::new(half + FRAME / scale + 0.6 + untidy, (pile - (piles - 1) as f32 / 2.0) * 0.82);
    let hand = if side == Side::Black { 1.0 } else { -1.0 };
    world(half + hand * away, layer * DISC_HEIGHT - BOARD_THICKNESS / scale)
}

/// Points that enclose the board and all that stands on it, and if asked the lost pieces beside it.
pub fn extremes(with_piles: bool) -> impl Iterator<Item = Vec3> {
    let pile =
        beside_board(SIZE, Side::Black, 0) + Vec3::new(DISC_RADIUS, DISC_HEIGHT, DISC_RADIUS);
    let quarter = [
        Vec3::new(HALF_BOARD, 0.0, HALF_BOARD),
        Vec3::new(HALF_BOARD, -BOARD_THICKNESS, HALF_BOARD),
        Vec3::new(HALF_FIELD, 2.0 * DISC_HEIGHT, HALF_FIELD),
        if with_piles { pile } else { Vec3::ZERO },
    ];
    let mirrors = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
    mirrors.into_iter().flat_map(move |(x, z)| quarter.map(|point| point * Vec3::new(x, 1.0, z)))
}
