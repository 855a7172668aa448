//! Brass pegs on the squares, and brass rails on the frame.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::prelude::*;
use shashki_rules::chapaev::table::PEG_RADIUS;

use super::PieceAssets;
use super::meshes::RAIL_WIDTH;
use crate::app::scene::Obstacles;
use crate::app::scene::space::{self, DISC_RADIUS};

#[derive(Component)]
pub struct Obstacle;

pub(super) fn respawn(
    mut commands: Commands,
    obstacles: Res<Obstacles>,
    assets: Res<PieceAssets>,
    old: Query<Entity, With<Obstacle>>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for &peg in &obstacles.pegs {
        let size = Transform::from_scale(Vec3::splat(PEG_RADIUS / DISC_RADIUS));
        commands.spawn((
            (Obstacle, assets.peg.clone(), Transform::from_translation(space::world(peg, 0.0))),
            NoFrustumCulling,
            children![(assets.shadow.clone(), size, NoFrustumCulling)],
        ));
    }
    for rail in &obstacles.rails {
        let middle = rail.middle() + rail.outward() * RAIL_WIDTH / 2.0;
        let placing = Transform::from_translation(space::world(middle, 0.0))
            .with_rotation(Quat::from_rotation_y(rail.outward().to_angle()));
        commands.spawn((Obstacle, assets.rail.clone(), placing, NoFrustumCulling));
    }
}
