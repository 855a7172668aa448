//! A flick from its release until the discs stop, when it becomes a move.

use bevy::prelude::*;
use shashki_game::physics::TICK;
use shashki_game::{Intent, Move, Purpose, Step};
use shashki_rules::chapaev::table::TOP_SPEED;
use shashki_rules::chapaev::{Disc, Flick, Layout, Shot};

use super::marks::ChapaevMark;
use super::physics::{self, DiscEvent};
use super::sounds::{COLLISION, FALL, FLICK};
use super::{PLAYING, aim, board, last_shot, position_in};
use crate::app::base::{Action, AnimationTime, Phase, Redraw, was_asked};
use crate::app::input::Inputs;
use crate::app::scene::sound::Sound;
use crate::app::scene::{Animation, Animator, Mark, Marks, Piece};
use crate::app::session::{Change, Proposal, Request, Session};

/// How long an aim that the player did not make is shown before its flick, in seconds.
const SHOW_AIM: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    let flying = resource_exists::<Flight>;
    let referee = (begin, watch_again, fly.run_if(flying), show_disc_events, land.run_if(flying));
    let systems = (
        referee.chain().run_if(in_state(PLAYING)).in_set(Phase::Referee),
        abandon
            .run_if(on_message::<Change>.and_then(flying))
            .after(Phase::Switch)
            .before(Phase::Show),
        mark_aim.run_if(flying).in_set(Phase::Animate),
    );
    app.add_systems(Update, systems).add_systems(OnExit(PLAYING), abandon);
}

#[derive(Resource)]
pub struct Flight {
    from: Layout,
    flick: Flick,
    /// A flick that is only being watched again changes nothing.
    is_replay: bool,
    progress: Progress,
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
    fn new(from: Layout, flick: Flick, show_aim: f32, is_replay: bool) -> Self {
        Self { from, flick, is_replay, progress: Progress::Aiming(show_aim), pieces: Vec::new() }
    }

    fn piece(&self, disc: Disc) -> Option<Entity> {
        self.pieces.iter().find(|(shown, _)| *shown == disc).map(|(_, piece)| *piece)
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
            (*aimed, if session.is_local_turn() { 0.0 } else { SHOW_AIM })
        } else if session.is_online() {
            requests.write(Request::Submit(intent.clone()));
            continue;
        } else {
            let mut hand = session.shown_game().rng(Purpose::AimError);
            (aimed.with_aim_error(position.rules.max_aim_error(*aimed), &mut hand), 0.0)
        };
        animator.reserve();
        commands.insert_resource(Flight::new(position.layout, flick, show_aim, false));
    }
}

fn watch_again(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    mut animator: ResMut<Animator>,
) {
    if was_asked(&mut actions, Action::GameButton)
        && !session.is_saving()
        && !animator.waits_for_tap()
        && !animator.is_reserved()
        && let Some((before, shot)) = last_shot(&session)
    {
        animator.extend([Animation::Arrange(board::arrangement(&before.layout))]);
        animator.reserve();
        commands.insert_resource(Flight::new(before.layout, shot.flick, SHOW_AIM, true));
    }
}

/// A new press skips to the end: the same ticks run, all in this frame.
fn fly(world: &mut World) {
    let skip = world.resource::<Inputs>().has_new_input();
    let seconds = if skip { f32::INFINITY } else { world.resource::<AnimationTime>().seconds() };
    world.resource_mut::<Redraw>().request();
    world.resource_scope(|world, mut flight: Mut<Flight>| match flight.progress {
        Progress::Aiming(_) if world.resource::<Animator>().is_animating() => {}
        Progress::Aiming(left) if left > seconds => {
            flight.progress = Progress::Aiming(left - seconds)
        }
        Progress::Aiming(_) => release(world, &mut flight),
        Progress::Sliding(owed) => slide(world, &mut flight, owed + seconds),
        Progress::Stopped(_) => {}
    });
}

fn release(world: &mut World, flight: &mut Flight) {
    let mut pieces = world.query::<(Entity, &Piece)>();
    let shown_by = |(disc, place)| {
        let (entity, _) = pieces.iter(world).find(|(_, piece)| piece.place() == Some(place))?;
        Some((disc, entity))
    };
    flight.pieces = flight.from.discs().filter_map(shown_by).collect();
    flight.progress = Progress::Sliding(0.0);
    physics::launch(world, &flight.from, flight.flick);
    world.write_message(FLICK.with_force(flight.flick.power()));
}

fn slide(world: &mut World, flight: &mut Flight, owed: f32) {
    let stopped = physics::advance(world, (owed / TICK) as u32);
    let places = physics::places(world);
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

fn show_disc_events(
    mut events: MessageReader<DiscEvent>,
    flight: Option<Res<Flight>>,
    mut pieces: Query<&mut Piece>,
    mut sounds: MessageWriter<Sound>,
) {
    let mut hardest = None::<f32>;
    for event in events.read() {
        match *event {
            DiscEvent::Knock(speed) => hardest = Some(speed.max(hardest.unwrap_or(0.0))),
            DiscEvent::Fall { disc, place, velocity } => {
                let entity = flight.as_ref().and_then(|flight| flight.piece(disc));
                if let Some(mut piece) = entity.and_then(|entity| pieces.get_mut(entity).ok()) {
                    piece.tip_over_edge(place, velocity, FALL);
                }
            }
        }
    }
    if let Some(speed) = hardest {
        sounds.write(COLLISION.with_force(speed / TOP_SPEED));
    }
}

fn land(
    mut commands: Commands,
    flight: Res<Flight>,
    session: Res<Session>,
    mut animator: ResMut<Animator>,
    mut requests: MessageWriter<Request>,
) {
    let Progress::Stopped(rest) = flight.progress else { return };
    commands.remove_resource::<Flight>();
    animator.release();
    if !flight.is_replay {
        let shot = Box::new(Shot { flick: flight.flick, rest });
        requests.write(Request::Take(Step::Move(Move::Chapaev(shot))));
    } else if let Some(((_, recorded), position)) =
        last_shot(&session).zip(position_in(session.shown_position()))
    {
        board::show_end_of_round(&mut animator, &recorded.rest, position);
        animator.restore();
    }
}

/// Any change, or another screen, ends a flick that is still under way.
fn abandon(world: &mut World) {
    if world.remove_resource::<Flight>().is_some() {
        physics::clear(world);
        world.resource_mut::<Animator>().release();
    }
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
