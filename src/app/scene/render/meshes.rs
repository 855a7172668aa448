//! The board, the discs and the obstacles. Most are turned from a profile as on a lathe.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, SQRT_2};

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use shashki_rules::chapaev::table::PEG_RADIUS;

use crate::app::scene::space::{BOARD_THICKNESS, DISC_HEIGHT, DISC_RADIUS, HALF_BOARD, HALF_FIELD};

pub const RAIL_WIDTH: f32 = 0.24;

/// A point of a profile, as distance out and height, with its normal.
type ProfilePoint = (Vec2, Vec2);

/// The rings on its face are cut by the shader.
pub fn disc() -> Mesh {
    let foot = [
        // The underside shows as the disc tumbles.
        (Vec2::ZERO, Vec2::NEG_Y),
        (Vec2::new(DISC_RADIUS - 0.02, 0.0), Vec2::new(0.6, -0.8)),
        (Vec2::new(DISC_RADIUS, 0.035), Vec2::X),
    ];
    turned(0.0, 10, foot.into_iter().chain(bevel(Vec2::new(DISC_RADIUS, DISC_HEIGHT), 0.06)))
}

pub fn peg() -> Mesh {
    let foot = (Vec2::new(PEG_RADIUS, 0.0), Vec2::X);
    turned(0.0, 6, [foot].into_iter().chain(bevel(Vec2::new(PEG_RADIUS, 0.46), 0.12)))
}

/// It runs along z.
pub fn rail() -> Mesh {
    let size = Vec3::new(RAIL_WIDTH, 0.26, 2.0 * (HALF_FIELD + RAIL_WIDTH));
    Mesh::from(Cuboid::from_size(size)).translated_by(Vec3::Y * size.y / 2.0)
}

pub fn board() -> Mesh {
    const CORNER: f32 = 0.12;
    let foot = (Vec2::new(CORNER, -BOARD_THICKNESS), Vec2::X);
    turned(HALF_BOARD - CORNER, 4, [foot].into_iter().chain(bevel(Vec2::new(CORNER, 0.0), 0.06)))
}

/// It has a hole under the board, which a software renderer would otherwise shade for nothing.
pub fn table() -> Mesh {
    let ring = |half_width| (Vec2::new(half_width, -BOARD_THICKNESS), Vec2::Y);
    let (positions, normals, indices) =
        swept(0.0, &corners(), &[ring(400.0), ring(HALF_BOARD - 0.2)]);
    assemble(positions, indices).with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
}

/// The shader lays it on the ground under its disc, and stretches it away from the lamp.
pub fn shadow() -> Mesh {
    Plane3d::new(Vec3::Y, Vec2::ONE).into()
}

pub fn assemble(positions: Vec<Vec3>, indices: Vec<u32>) -> Mesh {
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_indices(Indices::U32(indices))
}

/// Rounds the corner between an upright side and a level top.
fn bevel(corner: Vec2, radius: f32) -> impl Iterator<Item = ProfilePoint> {
    (0..=3).map(move |step| {
        let normal = Vec2::from_angle(step as f32 / 3.0 * FRAC_PI_2);
        (corner - radius + normal * radius, normal)
    })
}

fn corners() -> Vec<Vec2> {
    (0..4).map(|corner| Vec2::from_angle(FRAC_PI_4 + corner as f32 * FRAC_PI_2) * SQRT_2).collect()
}

/// Sweeps a profile round a square of this half width, which for a disc is zero, and caps it.
fn turned(
    half_width: f32,
    steps_a_corner: u32,
    profile: impl Iterator<Item = ProfilePoint>,
) -> Mesh {
    // The ends of each quarter lie just inside it, so that their signs say which quarter it is.
    let angles = (0..4).flat_map(|quarter| {
        let share = move |step| (step as f32 / steps_a_corner as f32).clamp(1e-4, 1.0 - 1e-4);
        (0..=steps_a_corner).map(move |step| (quarter as f32 + share(step)) * FRAC_PI_2)
    });
    let outwards: Vec<_> = angles.map(Vec2::from_angle).collect();
    let profile: Vec<_> = profile.collect();
    let (mut positions, mut normals, mut indices) = swept(half_width, &outwards, &profile);
    let (count, middle) = (outwards.len() as u32, positions.len() as u32);
    let rim = middle - count;
    indices.extend((0..count).flat_map(|at| [rim + at, middle, rim + (at + 1) % count]));
    positions.push(Vec3::Y * positions[rim as usize].y);
    normals.push(Vec3::Y);
    assemble(positions, indices).with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
}

/// Positions, normals and triangles for one ring of `outwards` at each point of the profile.
fn swept(
    half_width: f32,
    outwards: &[Vec2],
    profile: &[ProfilePoint],
) -> (Vec<Vec3>, Vec<Vec3>, Vec<u32>) {
    let upright = |level: Vec2, height| Vec3::new(level.x, height, level.y);
    let vertices = profile.iter().flat_map(|&(point, normal)| {
        outwards.iter().map(move |&out| {
            (
                upright(out.signum() * half_width + out * point.x, point.y),
                upright(out * normal.x, normal.y),
            )
        })
    });
    let (positions, normals) = vertices.unzip();
    let count = outwards.len() as u32;
    let quads = (0..profile.len() as u32 - 1).flat_map(|ring| {
        (0..count).flat_map(move |at| {
            let (here, next) = (ring * count + at, ring * count + (at + 1) % count);
            [here, here + count, next, next, here + count, next + count]
        })
    });
    (positions, normals, quads.collect())
}
