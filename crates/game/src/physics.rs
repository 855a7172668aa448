//! The physics of Chapaev, which the visible flick shares, and playing a flick with no window.
//!
//! Rapier runs each tick in which discs could touch. In between they only slide, which is worked
//! out directly, in the same steps, at a small part of the cost.

use rapier2d::prelude::{
    ColliderBuilder, IntegrationParameters, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle,
    SharedShape,
};
use shashki_rules::chapaev::table::{self, DECELERATION, PEG_RADIUS, RADIUS, RESTITUTION, SIZE};
use shashki_rules::chapaev::{Disc, Edge, Equipment, Flick, Position, Shot, Vec2};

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

/// The acceleration to hold for one tick. It brings a slow disc exactly to rest, never into reverse.
pub fn friction(velocity: Vec2) -> Vec2 {
    -(velocity / TICK).clamp_length_max(DECELERATION)
}

pub fn is_moving(velocity: Vec2) -> bool {
    velocity.length_squared() > 1e-6
}

/// The shape of each peg and rail, with its centre.
pub fn obstacles(equipment: &Equipment) -> impl Iterator<Item = (SharedShape, Vec2)> + use<> {
    // A rail reaches well past the board's corners, so that a disc only ever meets its face.
    const RAIL: f32 = SIZE as f32;
    let peg = |square| (SharedShape::ball(PEG_RADIUS), table::centre_of(square));
    let rail =
        |edge: Edge| (SharedShape::cuboid(RAIL, RAIL), edge.middle() + edge.outward() * RAIL);
    equipment.pegs().map(peg).chain(equipment.rails().map(rail))
}

/// A disc going over the edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fall {
    pub disc: Disc,
    pub place: Vec2,
    /// Since the flick.
    pub seconds: f32,
}

struct DiscState {
    disc: Disc,
    mass: f32,
    place: Vec2,
    velocity: Vec2,
    /// A disc joins rapier's world only once something comes near it.
    body: Option<RigidBodyHandle>,
}

/// Where the discs come to rest.
pub fn forecast(position: &Position, flick: Flick) -> Shot {
    const LONGEST_STRIDE: u32 = 24;
    simulate(position, flick, LONGEST_STRIDE, |_| {})
}

/// When and where each disc leaves the board, the earliest first.
pub fn forecast_falls(position: &Position, flick: Flick) -> Vec<Fall> {
    let mut falls = Vec::new();
    simulate(position, flick, 1, |fall| falls.push(fall));
    falls
}

/// It looks for fallen discs at least once in `stride` ticks.
fn simulate(position: &Position, flick: Flick, stride: u32, mut on_fall: impl FnMut(Fall)) -> Shot {
    let equipment = &position.equipment;
    let mut world = PhysicsWorld {
        gravity: Vec2::ZERO,
        integration_parameters: integration_parameters(),
        ..PhysicsWorld::default()
    };
    for (shape, centre) in obstacles(equipment) {
        let surface = ColliderBuilder::new(shape).restitution(RESTITUTION).friction(0.0);
        world.insert(RigidBodyBuilder::fixed().translation(centre), surface);
    }
    let pegs = Vec::from_iter(equipment.pegs().map(table::centre_of));
    let state = |(disc, place)| {
        let velocity = if disc == flick.disc { flick.velocity() } else { Vec2::ZERO };
        DiscState { disc, mass: equipment.mass(disc), place, velocity, body: None }
    };
    let mut states: Vec<_> = position.layout.discs().map(state).collect();
    let mut elapsed = 0;
    while states.iter().any(|state| is_moving(state.velocity)) {
        let free =
            ticks_before_contact(&states).min(ticks_before_obstacle(&states, &pegs, equipment));
        match free.min(stride) {
            0 => step_physics(&mut world, &mut states),
            ticks => states.iter_mut().for_each(|state| state.slide(ticks)),
        }
        elapsed += free.clamp(1, stride);
        for fallen in states.extract_if(.., |state| table::room_to_edge(state.place) < 0.0) {
            on_fall(Fall {
                disc: fallen.disc,
                place: fallen.place,
                seconds: elapsed as f32 * TICK,
            });
            if let Some(body) = fallen.body {
                world.remove_body(body);
            }
        }
    }
    Shot { flick, rest: states.into_iter().map(|state| (state.disc, state.place)).collect() }
}

/// For how many ticks no disc can meet a peg or a rail.
fn ticks_before_obstacle(states: &[DiscState], pegs: &[Vec2], equipment: &Equipment) -> u32 {
    let mut ticks = f32::INFINITY;
    for mover in states.iter().filter(|state| is_moving(state.velocity)) {
        let pegs = pegs.iter().map(|peg| (peg - mover.place).normalize_and_length());
        let pegs = pegs.map(|(towards, distance)| (towards, distance - PEG_RADIUS));
        let rails = equipment.rails().map(|rail| (rail.outward(), rail.distance(mover.place)));
        for (towards, distance) in pegs.chain(rails) {
            let closing = mover.velocity.dot(towards);
            if closing > 0.0 {
                ticks = ticks.min((distance - RADIUS) / (closing * TICK));
            }
        }
    }
    ticks as u32
}

/// For how many ticks no two discs can meet.
fn ticks_before_contact(states: &[DiscState]) -> u32 {
    let mut ticks = f32::INFINITY;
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
            let slowing = friction(self.velocity) * TICK;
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
            let rim = ColliderBuilder::ball(RADIUS)
                .mass(state.mass)
                .restitution(RESTITUTION)
                .friction(0.0);
            state.body = Some(
                world.insert(RigidBodyBuilder::dynamic().lock_rotations().can_sleep(false), rim).0,
            );
        }
        if let Some(body) = state.body.map(|handle| &mut world.bodies[handle]) {
            body.set_translation(state.place, false);
            body.set_linvel(state.velocity, false);
            body.reset_forces(false);
            body.add_force(state.mass * friction(state.velocity), false);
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
