//! A desktop's voice, through the program that its system has for speaking.
//!
//! The `tts` crate would need Speech Dispatcher's headers to build on Linux.

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(target_os = "windows", path = "windows.rs")]
#[cfg_attr(not(any(target_os = "macos", target_os = "windows")), path = "speech_dispatcher.rs")]
mod system;

use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, Once, OnceLock};

use bevy::prelude::*;
use shashki_words::Language;

use crate::app::base::{SystemVoice, Voice, Waker, lock, platform};

pub fn plugin(app: &mut App) {
    let voice = DesktopVoice {
        waker: app.world().resource::<Waker>().clone(),
        search: Once::new(),
        installed: default(),
        speaker: default(),
    };
    app.insert_resource(SystemVoice(Box::new(voice)));
}

/// One of the system's voices.
struct Installed {
    /// Such as `ru-RU`.
    locale: String,
    name: String,
}

struct DesktopVoice {
    waker: Waker,
    search: Once,
    installed: Arc<OnceLock<Vec<Installed>>>,
    speaker: Mutex<Option<Child>>,
}

impl DesktopVoice {
    /// Listing the voices may start a service, so it waits until one is first wanted.
    fn voice_for(&self, language: Language) -> Option<&Installed> {
        self.search.call_once(|| {
            let (installed, waker) = (Arc::clone(&self.installed), self.waker.clone());
            platform::spawn(async move || {
                let listed =
                    system::list().stdin(Stdio::null()).output().map(|output| output.stdout);
                let listed = String::from_utf8_lossy(&listed.unwrap_or_default()).into_owned();
                installed.get_or_init(|| listed.lines().filter_map(system::voice).collect());
                waker.wake();
            });
        });
        let tongue = |locale: &'_ str| locale.split(['-', '_']).next().map(str::to_owned);
        self.installed.get()?.iter().find(|voice| tongue(&voice.locale) == tongue(language.code()))
    }

    fn run(&self, command: Option<Command>) {
        let mut speaker = lock(&self.speaker);
        if let Some(mut last) = speaker.take() {
            // It fails only if the program has already ended.
            let _ = last.kill().and_then(|()| last.wait());
        }
        let silent =
            |mut command: Command| command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        *speaker = command.and_then(|command| silent(command).ok());
    }
}

impl Voice for DesktopVoice {
    fn speaks(&self, language: Language) -> bool {
        self.voice_for(language).is_some()
    }

    fn say(&self, text: &str, language: Language) {
        self.run(self.voice_for(language).map(|voice| system::say(voice, text)));
    }

    fn stop(&self) {
        self.run(system::hush());
    }
}

impl Drop for DesktopVoice {
    fn drop(&mut self) {
        if lock(&self.speaker).is_some() {
            self.stop();
        }
    }
}
