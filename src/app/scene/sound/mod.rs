//! Plays the sounds, which are nearly all of wood on wood.

mod catalogue;
pub mod synthesis;

use bevy::audio::Volume;
use bevy::prelude::*;
pub use catalogue::Sound;

use crate::app::base::settings::Settings;
use crate::app::base::{Notice, Phase};

/// Each sound is made this many times over, a little differently.
const TAKES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .init_resource::<Recordings>()
        .add_systems(Update, (announce_refusal, drop_unheard, play).chain().in_set(Phase::Draw));
}

/// Each take is made when it is first needed, which keeps it out of start-up.
#[derive(Resource, Default)]
struct Recordings(bevy::platform::collections::HashMap<(&'static str, usize), Handle<AudioSource>>);

/// Keeps sounds that overlap from adding up to more than the speaker can play.
#[derive(Default)]
struct Headroom {
    /// When each sound that is playing will have faded, and its volume.
    playing: Vec<(f64, f32)>,
}

impl Headroom {
    /// Returns as much of the volume as there is room for.
    fn grant(&mut self, sound: &Sound, wanted: f32, now: f64) -> f32 {
        // The rest is for the tails of sounds that count as faded.
        const CEILING: f32 = 0.9 / synthesis::PEAK;
        self.playing.retain(|&(faded, _)| faded > now);
        let taken: f32 = self.playing.iter().map(|&(_, volume)| volume).sum();
        let volume = wanted.min(0.8 * (CEILING - taken));
        self.playing.push((now + f64::from(synthesis::audible_length(sound.strikes)), volume));
        volume
    }
}

fn announce_refusal(notice: Res<Notice>, mut sounds: MessageWriter<Sound>) {
    if notice.is_changed() && notice.is_on_board() {
        sounds.write(Sound::REFUSAL);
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
        let take = rand::random_range(0..TAKES);
        let record = || {
            sources.add(AudioSource { bytes: synthesis::wav(sound.strikes, take as u64).into() })
        };
        let recording = recordings.0.entry((sound.name, take)).or_insert_with(record).clone();
        // Squared, the setting follows how loud the ear finds it.
        let wanted = sound.loudness * settings.volume.fraction().powi(2);
        let volume = Volume::Linear(headroom.grant(sound, wanted, time.elapsed_secs_f64()));
        let playback = PlaybackSettings::DESPAWN
            .with_volume(volume)
            .with_speed(sound.pitch.unwrap_or_else(|| rand::random_range(0.96..1.04)));
        commands.spawn((AudioPlayer(recording), playback));
    }
}
