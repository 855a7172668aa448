//! The physics of Chapaev, which the visible flick shares, and playing a flick with no window.
//!
//! Rapier runs each tick in which discs could touch. In between they only slide, which is worked
//! out directly, in the same steps, at a small part of the cost.

use rapier2d::prelude::{
    ColliderBuilder, IntegrationParameters, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle,
};
use shashki_rules::chapaev::table::{self, DECELERATION, MASS, RADIUS, RESTITUTION};
use shashki_rules::chapaev::{Disc, Flick, Layout, Shot, Vec2};

/// Friction and the edge are applied once a tick, in seconds.
pub const TICK: f32 = 1.0 / 240.0;
/// Rapier's steps in a tick. Discs overlap by a step's travel before they bounce, so fewer
/// steps would send the struck disc off at the wrong angle.
pub const SUBSTEPS: usize = 10;

pub fn integration_parameters() -> IntegrationParameters {
    IntegrationParameters {
        dt: TICK / SUBSTEPS as f32,
        // A recycled contact keeps an old normal, which bends a glancing hit.
        contact_recycling: false,
        num_solver_iterations: 1,
        ..IntegrationParameters::default()
    }
}

/// The force to hold for one tick. It brings a slow disc exactly to rest, never into reverse.
pub fn friction(velocity: Vec2) -> Vec2 {
    -MASS * (velocity / TICK).clamp_length_max(DECELERATION)
}

pub fn is_moving(velocity: Vec2) -> bool {
    velocity.length_squared() > 1e-6
}

struct DiscState {
    disc: Disc,
    place: Vec2,
    velocity: Vec2,
    /// A disc joins rapier's world only once something comes near it.
    body: Option<RigidBodyHandle>,
}

pub fn forecast(layout: &Layout, flick: Flick) -> Shot {
    let mut world = PhysicsWorld {
        gravity: Vec2::ZERO,
        integration_parameters: integration_parameters(),
        ..PhysicsWorld::default()
    };
    let state = |(disc, place)| {
        let velocity = if disc == flick.disc { flick.velocity() } else { Vec2::ZERO };
        DiscState { disc, place, velocity, body: None }
    };
    let mut states: Vec<_> = layout.discs().map(state).collect();
    while states.iter().any(|state| is_moving(state.velocity)) {
        match ticks_before_contact(&states) {
            0 => step_physics(&mut world, &mut states),
            ticks => states.iter_mut().for_each(|state| state.slide(ticks)),
        }
        for fallen in states.extract_if(.., |state| table::room_to_edge(state.place) < 0.0) {
            if let Some(body) = fallen.body {
                world.remove_body(body);
            }
        }
    }
    Shot { flick, rest: states.into_iter().map(|state| (state.disc, state.place)).collect() }
}

/// For how many ticks no two discs can meet.
fn ticks_before_contact(states: &[DiscState]) -> u32 {
    const MAX_TICKS: f32 = 24.0;
    let mut ticks = MAX_TICKS;
    for mover in states.iter().filter(|state| is_moving(state.velocity)) {
        for other in states.iter().filter(|other| other.disc != mover.disc) {
            let (towards, distance) = (other.place - mover.place).normalize_and_length();
            // Each disc keeps its heading and only slows, so neither closes the gap faster than now.
            let closing =
                mover.velocity.dot(towards).max(0.0) - other.velocity.dot(towards).min(0.0);
            let gains = (mover.velocity - other.velocity).dot(towards) + 2.0 * DECELERATION * TICK;
            let gap = distance - 2.0 * RADIUS;
            if closing > 0.0 {
                // Within one tick, a disc that is being left behind cannot catch up.
                let least = if gains < 0.0 && gap > 0.0 { 1.0 } else { 0.0 };
                ticks = ticks.min((gap / (closing * TICK)).max(least));
            }
        }
    }
    ticks as u32
}

impl DiscState {
    fn slide(&mut self, ticks: u32) {
        // Rapier changes the velocity and then the place, in each substep.
        const LAG: f32 = (SUBSTEPS + 1) as f32 / (2 * SUBSTEPS) as f32;
        for _ in 0..ticks {
            if !is_moving(self.velocity) {
                return;
            }
            let slowing = friction(self.velocity) / MASS * TICK;
            self.place += (self.velocity + slowing * LAG) * TICK;
            self.velocity += slowing;
        }
    }
}

/// One tick in rapier.
fn step_physics(world: &mut PhysicsWorld, states: &mut [DiscState]) {
    // A disc that is struck early in the tick may pass the blow on before it is over.
    const REACH: f32 = 4.0 * RADIUS + 0.3;
    let movers: Vec<_> =
        states.iter().filter(|state| is_moving(state.velocity)).map(|state| state.place).collect();
    for state in states.iter_mut() {
        if state.body.is_none() && movers.iter().any(|mover| mover.distance(state.place) < REACH) {
            let rim =
                ColliderBuilder::ball(RADIUS).mass(MASS).restitution(RESTITUTION).friction(0.0);
            state.body = Some(
                world.insert(RigidBodyBuilder::dynamic().lock_rotations().can_sleep(false), rim).0,
            );
        }
        if let Some(body) = state.body.map(|handle| &mut world.bodies[handle]) {
            body.set_translation(state.place, false);
            body.set_linvel(state.velocity, false);
            body.reset_forces(false);
            body.add_force(friction(state.velocity), false);
        }
    }
    for _ in 0..SUBSTEPS {
        world.step();
    }
    for state in states {
        if let Some(body) = state.body.map(|handle| &world.bodies[handle]) {
            state.place = body.translation();
            state.velocity = body.linvel();
        }
    }
}
