//! The discs as bevy_rapier2d bodies.
//!
//! They exist only during a flick, in a rapier context of their own, so nothing carries over from
//! one flick to the next. They advance by whole runs of [`Tick`], so the frame rate has no say.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_rapier2d::plugin::{RapierContextInitialization, RapierTransformPropagateSet};
use bevy_rapier2d::prelude::*;
use shashki_game::physics::{SUBSTEPS, TICK, obstacles};
use shashki_rules::chapaev::table::{self, RADIUS, RESTITUTION};
use shashki_rules::chapaev::{Disc, Flick, Position};

/// A change of speed in one tick that friction cannot explain.
const LEAST_KNOCK: f32 = 4.0 * table::DECELERATION * TICK;

pub fn plugin(app: &mut App) {
    let rapier = RapierPhysicsPlugin::<NoUserData>::default()
        .with_custom_initialization(RapierContextInitialization::NoAutomaticRapierContext)
        .in_schedule(Tick);
    app.insert_resource(TimestepMode::Fixed { dt: TICK, substeps: SUBSTEPS })
        .add_plugins(rapier)
        .add_message::<DiscEvent>()
        // Bodies have no parents, so there is nothing to propagate between ticks.
        .configure_sets(Tick, RapierTransformPropagateSet.run_if(|| false))
        .add_systems(
            Tick,
            (
                apply_friction.before(PhysicsSet::SyncBackend),
                watch_discs.after(PhysicsSet::Writeback),
            ),
        );
}

/// One fixed step of [`TICK`] seconds.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

#[derive(Component)]
pub struct Body {
    pub disc: Disc,
    mass: f32,
    last_velocity: Vec2,
    /// Where it was before the last tick.
    earlier_place: Vec2,
}

#[derive(Message, Clone, Copy)]
pub enum DiscEvent {
    /// A disc was struck at this point of its rim, with this impulse.
    Knock {
        place: Vec2,
        impulse: f32,
    },
    Fall {
        disc: Disc,
        place: Vec2,
        velocity: Vec2,
    },
}

pub fn launch(world: &mut World, position: &Position, flick: Flick) {
    let mut simulation = RapierContextSimulation::default();
    simulation.integration_parameters = shashki_game::physics::integration_parameters();
    world.spawn((
        simulation,
        RapierConfiguration { gravity: Vec2::ZERO, ..RapierConfiguration::new(1.0) },
        DefaultRapierContext,
    ));
    let surface = (Restitution::coefficient(RESTITUTION), Friction::coefficient(0.0));
    let standing_at = |place: Vec2| {
        let transform = Transform::from_translation(place.extend(0.0));
        (transform, GlobalTransform::from(transform))
    };
    for (shape, centre) in obstacles(&position.equipment) {
        world.spawn((RigidBody::Fixed, Collider::from(shape), surface, standing_at(centre)));
    }
    for (disc, place) in position.layout.discs() {
        let velocity = if disc == flick.disc { flick.velocity() } else { Vec2::ZERO };
        let mass = position.equipment.mass(disc);
        world.spawn((
            Body { disc, mass, last_velocity: velocity, earlier_place: place },
            standing_at(place),
            (RigidBody::Dynamic, LockedAxes::ROTATION_LOCKED, Sleeping::disabled()),
            (Velocity::linear(velocity), ExternalForce::default()),
            (Collider::ball(RADIUS), ColliderMassProperties::Mass(mass)),
            surface,
        ));
    }
}

/// Runs up to `ticks` ticks, and returns whether every disc has stopped.
pub fn advance(world: &mut World, ticks: u32) -> bool {
    let mut bodies = world.query::<&Body>();
    let mut at_rest = |world: &World| {
        !bodies.iter(world).any(|body| shashki_game::physics::is_moving(body.last_velocity))
    };
    for _ in 0..ticks {
        if at_rest(world) {
            break;
        }
        world.run_schedule(Tick);
    }
    at_rest(world)
}

/// The discs still on the board, where they were this share of a tick ago. In slow motion a frame
/// is shorter than a tick.
pub fn places(world: &mut World, share_ago: f32) -> Vec<(Disc, Vec2)> {
    let mut bodies = world.query::<(&Body, &Transform)>();
    bodies
        .iter(world)
        .map(|(body, transform)| {
            (body.disc, transform.translation.truncate().lerp(body.earlier_place, share_ago))
        })
        .collect()
}

pub fn clear(world: &mut World) {
    let mut physical =
        world.query_filtered::<Entity, Or<(With<RigidBody>, With<DefaultRapierContext>)>>();
    for entity in physical.iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    // bevy_rapier2d writes one for each new body, and never drops them.
    world.resource_mut::<Messages<MassModifiedMessage>>().clear();
}

fn apply_friction(mut bodies: Query<(&mut Body, &Transform, &Velocity, &mut ExternalForce)>) {
    for (mut body, transform, velocity, mut force) in &mut bodies {
        body.earlier_place = transform.translation.truncate();
        force.set_if_neq(ExternalForce {
            force: body.mass * shashki_game::physics::friction(velocity.linear),
            torque: 0.0,
        });
    }
}

fn watch_discs(
    mut commands: Commands,
    mut bodies: Query<(Entity, &mut Body, &Transform, &Velocity)>,
    mut events: MessageWriter<DiscEvent>,
) {
    for (entity, mut body, transform, velocity) in &mut bodies {
        let (place, velocity) = (transform.translation.truncate(), velocity.linear);
        let change = velocity - std::mem::replace(&mut body.last_velocity, velocity);
        let (away, knock) = change.normalize_and_length();
        if knock > LEAST_KNOCK {
            events.write(DiscEvent::Knock {
                place: place - away * RADIUS,
                impulse: body.mass * knock,
            });
        }
        if table::room_to_edge(place) < 0.0 {
            events.write(DiscEvent::Fall { disc: body.disc, place, velocity });
            commands.entity(entity).despawn();
        }
    }
}
