//! What is heard, seen and felt as discs collide and fall. None of it changes where they go.

use bevy::prelude::*;
use shashki_rules::chapaev::table::TOP_SPEED;

use super::PLAYING;
use super::flight::Flight;
use super::marks::ChapaevMark;
use super::physics::DiscEvent;
use super::sounds::{self, COLLISION, FALL, ON_BRASS};
use crate::app::base::settings::Settings;
use crate::app::base::{AnimationTime, Buzz, Phase, Redraw};
use crate::app::scene::sound::Sound;
use crate::app::scene::{Mark, Marks, Piece};

const FLASH_SECONDS: f32 = 0.3;
/// A softer hit than this is only heard.
const LEAST_FORCE_SHOWN: f32 = 0.08;
/// Two discs that meet each report the hit, at places no further apart than this.
const SAME_HIT: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Flashes>()
        .add_systems(Update, mark_flashes.run_if(in_state(PLAYING)).in_set(Phase::Animate))
        .add_systems(OnExit(PLAYING), |mut flashes: ResMut<Flashes>| flashes.0.clear());
}

#[derive(Resource, Default)]
pub(super) struct Flashes(Vec<Flash>);

#[derive(Clone, Copy)]
struct Flash {
    place: Vec2,
    /// From 0 to 1.
    force: f32,
    /// The share of its time that has passed.
    share: f32,
}

pub(super) fn show_disc_events(
    mut events: MessageReader<DiscEvent>,
    mut flight: ResMut<Flight>,
    settings: Res<Settings>,
    mut pieces: Query<&mut Piece>,
    mut flashes: ResMut<Flashes>,
    mut sounds: MessageWriter<Sound>,
    mut buzzes: MessageWriter<Buzz>,
) {
    let mut hits = Vec::<Flash>::new();
    let run_before = flight.run;
    for event in events.read() {
        match *event {
            DiscEvent::Knock { place, impulse } => {
                if hits.iter().all(|hit| hit.place.distance(place) > SAME_HIT) {
                    hits.push(Flash { place, force: (impulse / TOP_SPEED).min(1.0), share: 0.0 });
                }
            }
            DiscEvent::Fall { disc, place, velocity } => {
                flight.run += usize::from(disc.side != flight.from.turn);
                if let Some(mut piece) =
                    flight.piece(disc).and_then(|shown| pieces.get_mut(shown).ok())
                {
                    piece.tip_over_edge(place, velocity, flight.tempo(), FALL);
                }
            }
        }
    }
    if flight.run > run_before {
        sounds.write(sounds::note_of_run(flight.run));
    }
    let Some(&hardest) = hits.iter().max_by(|a, b| a.force.total_cmp(&b.force)) else { return };
    let is_on_brass = flight.from.equipment.clearance(hardest.place) < SAME_HIT / 2.0;
    sounds.write(if is_on_brass { ON_BRASS } else { COLLISION }.with_force(hardest.force));
    if !settings.reduced_motion && !flight.is_skipped && hardest.force > LEAST_FORCE_SHOWN {
        flashes.0.extend(hits.into_iter().filter(|hit| hit.force > LEAST_FORCE_SHOWN));
        buzzes.write_batch((!settings.muted).then(|| Buzz(8 + (22.0 * hardest.force) as u32)));
    }
}

fn mark_flashes(
    mut flashes: ResMut<Flashes>,
    flight: Option<Res<Flight>>,
    time: Res<AnimationTime>,
    mut marks: ResMut<Marks>,
    mut redraw: ResMut<Redraw>,
) {
    let tempo = flight.map_or(1.0, |flight| flight.tempo().sqrt());
    for Flash { place, force, share } in &mut flashes.0 {
        marks.push(Mark::of_game(ChapaevMark::Flash {
            place: *place,
            force: *force,
            share: *share,
        }));
        *share += time.seconds() * tempo / FLASH_SECONDS;
        redraw.request();
    }
    flashes.0.retain(|flash| flash.share < 1.0);
}
