//! Plays a flick with no window.
//!
//! Rapier runs each tick in which discs could touch. In between they only slide, which is worked
//! out directly, in the same steps, at a small part of the cost.

use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle};

use super::table::{self, DECELERATION, MASS, RADIUS, RESTITUTION, SUBSTEPS, TICK};
use super::{Disc, Flick, Layout, Shot, Vec2};

struct Slider {
    disc: Disc,
    place: Vec2,
    velocity: Vec2,
    /// A disc joins rapier's world only once something comes near it.
    body: Option<RigidBodyHandle>,
}

pub fn forecast(layout: &Layout, flick: Flick) -> Shot {
    let mut world = PhysicsWorld {
        gravity: Vec2::ZERO,
        integration_parameters: table::integration_parameters(),
        ..PhysicsWorld::default()
    };
    let slider = |(disc, place)| {
        let velocity = if disc == flick.disc { flick.velocity() } else { Vec2::ZERO };
        Slider { disc, place, velocity, body: None }
    };
    let mut sliders: Vec<_> = layout.discs().map(slider).collect();
    while sliders.iter().any(|slider| table::is_moving(slider.velocity)) {
        match clear_ticks(&sliders) {
            0 => collide(&mut world, &mut sliders),
            ticks => sliders.iter_mut().for_each(|slider| slider.slide(ticks)),
        }
        for fallen in sliders.extract_if(.., |slider| table::room_to_edge(slider.place) < 0.0) {
            fallen.body.and_then(|body| world.remove_body(body));
        }
    }
    Shot { flick, rest: sliders.into_iter().map(|slider| (slider.disc, slider.place)).collect() }
}

/// For how many ticks no two discs can meet.
fn clear_ticks(sliders: &[Slider]) -> u32 {
    const LONGEST: f32 = 24.0;
    let mut ticks = LONGEST;
    for mover in sliders.iter().filter(|slider| table::is_moving(slider.velocity)) {
        for other in sliders.iter().filter(|other| other.disc != mover.disc) {
            let (towards, distance) = (other.place - mover.place).normalize_and_length();
            // Each disc keeps its heading and only slows, so neither closes the gap faster than now.
            let closing =
                mover.velocity.dot(towards).max(0.0) - other.velocity.dot(towards).min(0.0);
            let gains = (mover.velocity - other.velocity).dot(towards) + 2.0 * DECELERATION * TICK;
            let gap = distance - 2.0 * RADIUS;
            if closing > 0.0 {
                // Within one tick, a disc that is being left behind cannot catch up.
                ticks = ticks.min((gap / (closing * TICK)).max(if gains < 0.0 && gap > 0.0 {
                    1.0
                } else {
                    0.0
                }));
            }
        }
    }
    ticks as u32
}

impl Slider {
    fn slide(&mut self, ticks: u32) {
        // Rapier changes the velocity and then the place, in each substep.
        const LAG: f32 = (SUBSTEPS + 1) as f32 / (2 * SUBSTEPS) as f32;
        for _ in 0..ticks {
            if !table::is_moving(self.velocity) {
                return;
            }
            let slowing = table::friction(self.velocity) / MASS * TICK;
            self.place += (self.velocity + slowing * LAG) * TICK;
            self.velocity += slowing;
        }
    }
}

/// One tick in rapier.
fn collide(world: &mut PhysicsWorld, sliders: &mut [Slider]) {
    // A disc that is struck early in the tick may pass the blow on before it is over.
    const REACH: f32 = 4.0 * RADIUS + 0.3;
    let movers: Vec<_> = sliders
        .iter()
        .filter(|slider| table::is_moving(slider.velocity))
        .map(|slider| slider.place)
        .collect();
    for slider in sliders.iter_mut() {
        if slider.body.is_none() && movers.iter().any(|mover| mover.distance(slider.place) < REACH)
        {
            let rim =
                ColliderBuilder::ball(RADIUS).mass(MASS).restitution(RESTITUTION).friction(0.0);
            slider.body = Some(
                world.insert(RigidBodyBuilder::dynamic().lock_rotations().can_sleep(false), rim).0,
            );
        }
        if let Some(body) = slider.body.map(|handle| &mut world.bodies[handle]) {
            body.set_translation(slider.place, false);
            body.set_linvel(slider.velocity, false);
            body.reset_forces(false);
            body.add_force(table::friction(slider.velocity), false);
        }
    }
    for _ in 0..SUBSTEPS {
        world.step();
    }
    for slider in sliders {
        if let Some(body) = slider.body.map(|handle| &world.bodies[handle]) {
            (slider.place, slider.velocity) = (body.translation(), body.linvel());
        }
    }
}
