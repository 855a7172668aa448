//! Plays the sounds, which are all of wood on wood.

pub mod synthesis;

use bevy::audio::Volume;
use bevy::prelude::*;
use synthesis::Voice;

use super::Animator;
use crate::app::base::settings::Settings;
use crate::app::base::{Phase, Screen};
use crate::app::session::{Change, Session};

/// Each voice is made this many times over, a little differently.
const TAKES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().init_resource::<Recordings>().add_systems(
        Update,
        (announce_ending.run_if(in_state(Screen::Play)), drop_unheard, play)
            .chain()
            .in_set(Phase::Draw),
    );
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
    Ending,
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
        }
    }
}

/// Each take is made when it is first needed, which keeps it out of start-up.
#[derive(Resource, Default)]
struct Recordings(bevy::platform::collections::HashMap<(Voice, usize), Handle<AudioSource>>);

/// Waits until the last move has been shown.
fn announce_ending(
    mut changes: MessageReader<Change>,
    (session, animator): (Res<Session>, Res<Animator>),
    mut sounds: MessageWriter<Sound>,
    mut is_due: Local<bool>,
) {
    if let Some(change) = changes.read().last() {
        *is_due = matches!(change, Change::Played(_) | Change::Browsed(Some(_)))
            && session.shown_ending().is_some();
    }
    if !animator.is_busy() && std::mem::take(&mut *is_due) {
        sounds.write(Sound::Ending);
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
        let volume = Volume::Linear(loudness * settings.volume.fraction().powi(2));
        let playback = PlaybackSettings::DESPAWN
            .with_volume(volume)
            .with_speed(rand::random_range(0.96..1.04));
        commands.spawn((AudioPlayer(recording), playback));
    }
}
