//! A flick from its release until the discs stop, when it becomes a move.

use bevy::prelude::*;
use shashki_game::physics::TICK;
use shashki_game::{Intent, Move, Purpose, Step};
use shashki_rules::chapaev::{Disc, Flick, Layout, Position, Shot};

use super::climax::Climax;
use super::history::shots;
use super::marks::ChapaevMark;
use super::sounds::FLICK;
use super::{PLAYING, aim, effects, physics, position_in, replay};
use crate::app::base::settings::Settings;
use crate::app::base::{Action, AnimationTime, Phase, Redraw, was_asked};
use crate::app::input::Inputs;
use crate::app::scene::{Animator, CloseUp, Mark, Marks, OrbitCamera, Piece, Placement};
use crate::app::session::{Change, OpenGame, Proposal, Request, Session};

/// How long an aim that the player did not make is shown before its flick, in seconds.
const SHOW_AIM: f32 = 0.7;
/// How fast time runs for a flick that is watched from low down.
const LOW_DOWN_TEMPO: f32 = 0.35;
/// How fast the discs of a skipped flick fall to the table.
const SKIPPED_TEMPO: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    let flying = resource_exists::<Flight>;
    let in_flight = (fly, effects::show_disc_events, land).chain().run_if(flying);
    let systems = (
        (skip, begin, replay::begin, in_flight)
            .chain()
            .run_if(in_state(PLAYING))
            .in_set(Phase::Referee),
        abandon
            .run_if(on_message::<Change>.and_then(flying))
            .after(Phase::Switch)
            .before(Phase::Show),
        direct_camera.run_if(in_state(PLAYING)).in_set(Phase::Show),
        mark_aim.run_if(flying).in_set(Phase::Animate),
    );
    let restore_camera = |mut camera: ResMut<OrbitCamera>| camera.close_up = None;
    app.add_systems(Update, systems).add_systems(OnExit(PLAYING), (abandon, restore_camera));
}

#[derive(Resource)]
pub struct Flight {
    pub(super) from: Position,
    flick: Flick,
    /// A flick that is only being watched again changes nothing.
    pub(super) is_replay: bool,
    /// The camera for a replay from low down.
    low_view: Option<CloseUp>,
    /// The enemy discs that this turn has knocked off so far.
    pub(super) run: usize,
    pub(super) is_skipped: bool,
    progress: Progress,
    /// The seconds of physics since the release.
    elapsed: f32,
    climax: Option<Climax>,
    /// The piece that shows each disc.
    pieces: Vec<(Disc, Entity)>,
}

enum Progress {
    /// Seconds for which the aim is still to be shown, once the animator is still.
    Aiming(f32),
    /// Seconds that have passed and are not yet simulated.
    Sliding(f32),
    Stopped(Layout),
}

impl Flight {
    fn new(from: Position, flick: Flick, show_aim: f32) -> Self {
        Self {
            from,
            flick,
            is_replay: false,
            low_view: None,
            run: 0,
            is_skipped: false,
            progress: Progress::Aiming(show_aim),
            elapsed: 0.0,
            climax: None,
            pieces: Vec::new(),
        }
    }

    pub(super) fn watched_again(from: Position, flick: Flick, low_view: Option<CloseUp>) -> Self {
        Self { is_replay: true, low_view, ..Self::new(from, flick, SHOW_AIM) }
    }

    pub(super) fn piece(&self, disc: Disc) -> Option<Entity> {
        self.pieces.iter().find(|(shown, _)| *shown == disc).map(|(_, piece)| *piece)
    }

    /// How fast time runs for the discs. It is below 1 in slow motion.
    pub fn tempo(&self) -> f32 {
        match (self.low_view, self.climax) {
            _ if self.is_skipped => SKIPPED_TEMPO,
            (Some(_), _) => LOW_DOWN_TEMPO,
            (None, climax) => climax.map_or(1.0, |climax| climax.tempo(self.elapsed)),
        }
    }
}

fn begin(
    mut commands: Commands,
    mut proposals: MessageReader<Proposal>,
    session: Res<Session>,
    mut animator: ResMut<Animator>,
    mut requests: MessageWriter<Request>,
) {
    for Proposal { intent, by } in proposals.read() {
        let (Intent::Flick(aimed), Some(position)) =
            (intent, position_in(session.shown_position()))
        else {
            continue;
        };
        let (flick, show_aim) = if !by.is_local() {
            // The player's own flick comes back from the link with its stray settled.
            (*aimed, if session.is_online() && session.is_local_turn() { 0.0 } else { SHOW_AIM })
        } else if session.is_online() {
            requests.write(Request::Submit(intent.clone()));
            continue;
        } else {
            let mut hand = session.shown_game().rng(Purpose::AimError);
            (aimed.with_aim_error(position.rules.max_aim_error(*aimed), &mut hand), 0.0)
        };
        animator.reserve();
        let run = knocked_off_this_turn(&session, position);
        commands.insert_resource(Flight { run, ..Flight::new(*position, flick, show_aim) });
    }
}

fn knocked_off_this_turn(open: &OpenGame, now: &Position) -> usize {
    let this_turn =
        shots(open).take_while(|shot| shot.before.turn == now.turn && !shot.ends_round());
    this_turn.map(|shot| shot.taken()).sum()
}

/// A new press skips to the end: the same ticks run, all in this frame.
fn skip(
    mut actions: MessageReader<Action>,
    inputs: Res<Inputs>,
    flight: Option<ResMut<Flight>>,
    mut camera: ResMut<OrbitCamera>,
) {
    let is_pressed = was_asked(&mut actions, Action::Skip) || inputs.has_new_input();
    if let Some(mut flight) = flight.filter(|_| is_pressed) {
        flight.is_skipped = true;
        camera.close_up = None;
    }
}

fn fly(world: &mut World) {
    let frame = world.resource::<AnimationTime>().seconds();
    world.resource_mut::<Redraw>().request();
    world.resource_scope(|world, mut flight: Mut<Flight>| {
        let seconds = if flight.is_skipped { f32::INFINITY } else { frame };
        match flight.progress {
            Progress::Aiming(_) if world.resource::<Animator>().is_animating() => {}
            Progress::Aiming(left) if left > seconds => {
                flight.progress = Progress::Aiming(left - seconds)
            }
            Progress::Aiming(_) => release(world, &mut flight),
            Progress::Sliding(owed) => {
                let seconds = seconds * flight.tempo();
                flight.elapsed += seconds;
                slide(world, &mut flight, owed + seconds);
            }
            Progress::Stopped(_) => {}
        }
    });
}

fn release(world: &mut World, flight: &mut Flight) {
    let mut pieces = world.query::<(Entity, &Piece)>();
    let shown_by = |(disc, place)| {
        let (entity, _) = pieces.iter(world).find(|(_, piece)| piece.place() == Some(place))?;
        Some((disc, entity))
    };
    flight.pieces = flight.from.layout.discs().filter_map(shown_by).collect();
    flight.progress = Progress::Sliding(0.0);
    if !world.resource::<Settings>().reduced_motion {
        flight.climax = Climax::of(&flight.from, flight.flick);
    }
    physics::launch(world, &flight.from, flight.flick);
    world.write_message(FLICK.with_force(flight.flick.power()));
}

fn slide(world: &mut World, flight: &mut Flight, owed: f32) {
    let stopped = physics::advance(world, (owed / TICK) as u32);
    let places = physics::places(world, if stopped { 0.0 } else { 1.0 - (owed / TICK).fract() });
    let mut pieces = world.query::<&mut Piece>();
    for &(disc, place) in &places {
        if let Some(mut piece) =
            flight.piece(disc).and_then(|entity| pieces.get_mut(world, entity).ok())
        {
            piece.slide_to(place);
        }
    }
    flight.progress = if stopped {
        physics::clear(world);
        Progress::Stopped(places.into_iter().collect())
    } else {
        Progress::Sliding(owed % TICK)
    };
}

fn land(
    mut commands: Commands,
    flight: Res<Flight>,
    mut animator: ResMut<Animator>,
    mut requests: MessageWriter<Request>,
) {
    let Progress::Stopped(rest) = flight.progress else { return };
    commands.remove_resource::<Flight>();
    animator.release();
    if flight.is_replay {
        commands.run_system_cached(replay::end);
    } else {
        let shot = Box::new(Shot { flick: flight.flick, rest });
        requests.write(Request::Take(Step::Move(Move::Chapaev(shot))));
    }
}

/// Any change, or another screen, ends a flick that is still under way.
fn abandon(world: &mut World) {
    if world.remove_resource::<Flight>().is_some() {
        physics::clear(world);
        world.resource_mut::<Animator>().release();
    }
}

/// A close-up lasts beyond its flick, until the discs that fell have settled.
fn direct_camera(
    flight: Option<Res<Flight>>,
    pieces: Query<&Piece>,
    mut camera: ResMut<OrbitCamera>,
) {
    let is_falling =
        |piece: &Piece| matches!(piece.placement, Placement::Fallen(_)) && piece.is_travelling();
    let follow = |flight: &Flight, climax: Climax| {
        let piece = flight.piece(climax.0.disc).and_then(|shown| pieces.get(shown).ok());
        climax.close_up(flight.elapsed, piece.and_then(Piece::place))
    };
    camera.close_up = match flight {
        Some(flight) if flight.is_skipped => None,
        Some(flight) => flight.low_view.or_else(|| follow(&flight, flight.climax?)),
        None => camera.close_up.filter(|_| pieces.iter().any(is_falling)),
    };
}

fn mark_aim(flight: Res<Flight>, animator: Res<Animator>, mut marks: ResMut<Marks>) {
    if let Progress::Aiming(_) = flight.progress
        && let Some(guide) = aim::guide(&flight.from, flight.flick, 0.0)
        && !animator.is_animating()
    {
        marks.push(Mark::Chosen(guide.from));
        marks.push(Mark::of_game(ChapaevMark::Aim(guide)));
    }
}
