//! Settings on disk, and sound.

use std::fs;

use bevy::audio::{Decodable, Source};
use bevy::prelude::*;
use shashki::app::base::settings::{Set, Settings};
use shashki::app::games::chapaev::sounds::{COLLISION, DOUBLE, FALL, FLICK, ROUND_OVER};
use shashki::app::scene::sound::Sound;
use shashki::app::scene::sound::synthesis::wav;
use shashki_records::storage::{SETTINGS, TomlFile};
use tempfile::{TempDir, tempdir};

use crate::support::*;

const FORMAT_1: &str = include_str!("../data/settings-1.toml");

fn folder_with(contents: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), contents).unwrap();
    folder
}

fn read(contents: impl AsRef<[u8]>) -> Settings {
    let (file, complaint) = TomlFile::<Settings>::open(folder(folder_with(contents).path()));
    assert_eq!(complaint, None);
    file.contents
}

fn open(folder: &TempDir) -> Headless {
    Headless::new(bare_app(None, Some(folder.path())))
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn a_choice_is_there_in_the_next_run() {
    let folder = tempdir().unwrap();
    let mut table = open(&folder);
    for label in ["Settings", "High contrast", "Русский"] {
        table.click_label(label);
    }
    table.settle();
    let mut next_run = open(&folder);
    assert_eq!(next_run.settings().set, Set::Contrast);
    next_run.settle().assert_says("Уголки");
}

#[test]
fn format_1_opens_whole() {
    let saved = SETTINGS.text(&read(FORMAT_1)).unwrap();
    assert_eq!(FORMAT_1.lines().find(|line| !saved.contains(line)), None);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> =
        format!("\u{feff}{FORMAT_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for variant in [
        FORMAT_1.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}# mine\n\n{FORMAT_1}").into_bytes(),
        utf16,
    ] {
        assert_eq!(read(variant), read(FORMAT_1));
    }
    assert_eq!(read(""), Settings::default());
    assert_eq!(
        read("volume = 900\nanimation_speed = -1"),
        read("volume = 100\nanimation_speed = 25")
    );
}

#[test]
fn a_damaged_file_is_set_aside_with_a_notice() {
    let folder = folder_with("muted = true\nset = \"gold\"");
    open(&folder).settle().assert_says("damaged (settings.toml:2: unknown variant `gold`");
    fs::write(folder.path().join("settings.toml"), "[[[").unwrap();
    open(&folder).settle().assert_says("damaged");
    assert!(text(&folder, "settings.damaged-1.toml").contains("gold"));
    assert_eq!(text(&folder, "settings.damaged-2.toml"), "[[[");
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let folder = folder_with("version = 2\nset = 7");
    let mut table = open(&folder);
    table.settings().muted = true;
    table.settle().assert_says("newer version");
    assert_eq!(text(&folder, "settings.toml"), "version = 2\nset = 7");
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_play_goes_on() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("home");
    let mut table = Headless::new(bare_app(Some(game(CHECKERS, "")), Some(&folder)));
    fs::write(&folder, "a file in the way").unwrap();
    table.keys(&[KeyCode::KeyM]);
    table.settle().assert_says("could not be saved");
    assert_eq!(table.click("c3 d4").game.past().count(), 1);
}

#[test]
fn every_sound_decodes_dies_away_and_varies() {
    let pieces = [Sound::MOVE, Sound::CAPTURE, Sound::CROWNING, FLICK, COLLISION, FALL];
    let endings = [Sound::ENDING, Sound::WIN, Sound::LOSS, Sound::DRAW, ROUND_OVER];
    let events = [Sound::REFUSAL, Sound::TIME_CALL, Sound::SOLVED, DOUBLE];
    let mut heard = std::collections::HashSet::new();
    for voice in pieces.iter().chain(&endings).chain(&events).map(|sound| sound.strikes) {
        assert!(heard.insert(wav(voice, 0)), "{voice:?} sounds like another");
        let decoder = AudioSource { bytes: wav(voice, 0).into() }.decoder();
        assert_eq!(decoder.sample_rate().get(), 44_100);
        let samples: Vec<f32> = decoder.collect();
        let loudest =
            |part: &[f32]| part.iter().fold(0.0_f32, |most, sample| most.max(sample.abs()));
        assert!(
            (0.5..1.0).contains(&loudest(&samples))
                && loudest(&samples[samples.len() - 50..]) < 0.005,
            "{voice:?}"
        );
        assert_ne!(wav(voice, 0), wav(voice, 1));
    }
}

/// The volume of each sound that a flick makes.
fn volumes(flick: &str, muted: bool) -> Vec<f32> {
    let mut table = Headless::playing(game(chapaev(), "W:Wa4/1:Ba4/3,b7/7"));
    table.settings().muted = muted;
    table.enter(flick);
    let mut volumes = Vec::new();
    for _ in 0..60 {
        table.frame();
        let world = table.app.world_mut();
        volumes.extend(
            world
                .query::<&PlaybackSettings>()
                .iter(world)
                .map(|playback| playback.volume.to_linear()),
        );
    }
    volumes
}

#[test]
fn a_harder_hit_is_louder_and_mute_is_silent() {
    let (soft, hard) = (volumes("a 90 7", false), volumes("a 90 20", false));
    assert_eq!((soft.len(), hard.len()), (2, 4), "the flick, the hit, and then a note and a fall");
    assert!(hard[1] > 1.5 * soft[1]);
    assert!(volumes("a 90 20", true).is_empty());
}

#[test]
fn two_windows_keep_each_others_settings() {
    let folder = folder_with(FORMAT_1);
    let mut windows = [(); 2].map(|()| Headless::new(bare_app(None, Some(folder.path()))));
    windows[0].settings().new_game.by_lot ^= true;
    windows[0].settings().language = None;
    windows[0].settle();
    windows[1].settings().new_game.touch_move ^= true;
    windows[1].settle();
    let mut expected = windows[0].settings().clone();
    expected.new_game.touch_move ^= true;
    assert_eq!(read(text(&folder, "settings.toml")), expected);
}
