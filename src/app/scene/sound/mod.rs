//! Plays the sounds, which are all of wood on wood.

pub mod synthesis;

use bevy::audio::Volume;
use bevy::prelude::*;
use synthesis::Voice;

use crate::app::base::settings::Settings;
use crate::app::base::{Notice, Phase};

/// Each voice is made this many times over, a little differently.
const TAKES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .init_resource::<Recordings>()
        .add_systems(Update, (announce_refusal, drop_unheard, play).chain().in_set(Phase::Draw));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Move,
    Capture,
    Crowning,
    /// With its force, from 0 to 1.
    Flick(f32),
    Collision(f32),
    Fall,
    /// The end of a line in a study.
    Ending,
    Win,
    Loss,
    Draw,
    Refusal,
    Double,
    RoundOver,
    TimeCall,
    Solved,
}

impl Sound {
    fn voice_and_loudness(self) -> (Voice, f32) {
        let by_force = |force: f32| 0.1 + 0.9 * force.clamp(0.0, 1.0).sqrt();
        match self {
            Self::Move => (Voice::Move, 0.7),
            Self::Capture => (Voice::Capture, 0.9),
            Self::Crowning => (Voice::Crowning, 0.9),
            Self::Flick(force) => (Voice::Flick, 0.7 * by_force(force)),
            Self::Collision(force) => (Voice::Collision, by_force(force)),
            Self::Fall => (Voice::Fall, 0.7),
            Self::Ending => (Voice::Ending, 0.7),
            Self::Win => (Voice::Win, 0.9),
            Self::Loss => (Voice::Loss, 0.45),
            Self::Draw => (Voice::Draw, 0.6),
            Self::Refusal => (Voice::Refusal, 0.55),
            Self::Double => (Voice::Double, 0.6),
            Self::RoundOver => (Voice::RoundOver, 0.7),
            Self::TimeCall => (Voice::TimeCall, 0.7),
            Self::Solved => (Voice::Solved, 0.7),
        }
    }
}

/// Each take is made when it is first needed, which keeps it out of start-up.
#[derive(Resource, Default)]
struct Recordings(bevy::platform::collections::HashMap<(Voice, usize), Handle<AudioSource>>);

/// Keeps sounds that overlap from adding up to more than the speaker can play.
#[derive(Default)]
struct Headroom {
    /// When each sound that is playing will have faded, and its volume.
    playing: Vec<(f64, f32)>,
}

impl Headroom {
    /// Returns as much of the volume as there is room for.
    fn grant(&mut self, voice: Voice, wanted: f32, now: f64) -> f32 {
        // The rest is for the tails of sounds that count as faded.
        const CEILING: f32 = 0.9 / synthesis::PEAK;
        self.playing.retain(|&(faded, _)| faded > now);
        let taken: f32 = self.playing.iter().map(|&(_, volume)| volume).sum();
        let volume = wanted.min(0.8 * (CEILING - taken));
        self.playing.push((now + f64::from(synthesis::audible_length(voice)), volume));
        volume
    }
}

fn announce_refusal(notice: Res<Notice>, mut sounds: MessageWriter<Sound>) {
    if notice.is_changed() && notice.is_on_board() {
        sounds.write(Sound::Refusal);
    }
}

/// With no audio device a sound never starts, and Bevy would keep its entity for ever.
fn drop_unheard(
    mut commands: Commands,
    unheard: Query<Entity, (With<AudioPlayer>, Without<AudioSink>)>,
) {
    for entity in &unheard {
        commands.entity(entity).despawn();
    }
}

fn play(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut headroom: Local<Headroom>,
    mut recordings: ResMut<Recordings>,
    mut sources: ResMut<Assets<AudioSource>>,
) {
    if settings.muted {
        return sounds.clear();
    }
    for sound in sounds.read() {
        let ((voice, loudness), take) = (sound.voice_and_loudness(), rand::random_range(0..TAKES));
        let record =
            || sources.add(AudioSource { bytes: synthesis::wav(voice, take as u64).into() });
        let recording = recordings.0.entry((voice, take)).or_insert_with(record).clone();
        // Squared, the setting follows how loud the ear finds it.
        let wanted = loudness * settings.volume.fraction().powi(2);
        let volume = Volume::Linear(headroom.grant(voice, wanted, time.elapsed_secs_f64()));
        let playback = PlaybackSettings::DESPAWN
            .with_volume(volume)
            .with_speed(rand::random_range(0.96..1.04));
        commands.spawn((AudioPlayer(recording), playback));
    }
}
