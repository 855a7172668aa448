//! Plays a flick in bare rapier, with no window.

use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder};

use super::table::{self, MASS, RADIUS, RESTITUTION, SUBSTEPS};
use super::{Flick, Layout, Shot, Vec2};

pub fn forecast(layout: &Layout, flick: Flick) -> Shot {
    let mut world = PhysicsWorld {
        gravity: Vec2::ZERO,
        integration_parameters: table::integration_parameters(),
        ..PhysicsWorld::default()
    };
    let mut discs = Vec::new();
    for (disc, place) in layout.discs() {
        let velocity = if disc == flick.disc { flick.velocity() } else { Vec2::ZERO };
        let body = RigidBodyBuilder::dynamic().translation(place).linvel(velocity);
        let rim = ColliderBuilder::ball(RADIUS).mass(MASS).restitution(RESTITUTION).friction(0.0);
        discs.push((disc, world.insert(body.lock_rotations().can_sleep(false), rim).0));
    }
    while discs.iter().any(|&(_, handle)| table::is_moving(world.bodies[handle].linvel())) {
        for &(_, handle) in &discs {
            let body = &mut world.bodies[handle];
            body.reset_forces(false);
            body.add_force(table::friction(body.linvel()), false);
        }
        for _ in 0..SUBSTEPS {
            world.step();
        }
        discs.retain(|&(_, handle)| {
            let stays = table::room_to_edge(world.bodies[handle].translation()) >= 0.0;
            if !stays {
                world.remove_body(handle);
            }
            stays
        });
    }
    let places = discs.into_iter().map(|(disc, handle)| (disc, world.bodies[handle].translation()));
    Shot { flick, rest: places.collect() }
}
