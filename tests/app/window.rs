//! A real window, with real pointer events. Run it under `xvfb-run`, with `xdotool` installed.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitPlugin, WinitUserEvent};
use shashki::app::settings::{Settings, SystemLanguage};
use shashki::app::{ShashkiPlugin, engine_plugins};
use shashki::words::Language;

use crate::support::*;

struct AtTheWindow(Watcher);

fn xdotool(arguments: &str) {
    assert!(
        Command::new("xdotool").args(arguments.split(' ')).status().expect("xdotool").success()
    );
}

impl Person for AtTheWindow {
    /// With no window manager, the window lies at the corner of the screen.
    fn point_at(&mut self, pixel: Vec2) {
        xdotool(&format!("mousemove {:.0} {:.0}", pixel.x, pixel.y));
    }

    fn press(&mut self) {
        xdotool("mousedown 1");
    }

    fn release(&mut self) {
        xdotool("mouseup 1");
    }

    fn wait_until(&mut self, what: &str, holds: impl Fn(&Sight) -> bool) -> Sight {
        let began = Instant::now();
        loop {
            if let Some(sight) = self.0.sight().filter(&holds) {
                return sight;
            }
            assert!(began.elapsed() < Duration::from_secs(120), "waited in vain for {what}");
            thread::sleep(Duration::from_millis(20));
        }
    }
}

/// Checks that the board was really drawn: a light square is much lighter than a dark one.
/// With `SHASHKI_PHOTOS` set to a folder, the picture is kept there.
fn photograph(sight: &Sight, name: &str) {
    let folder = tempfile::tempdir().unwrap();
    let kept = std::env::var_os("SHASHKI_PHOTOS").map(std::path::PathBuf::from);
    let file = kept.as_deref().unwrap_or(folder.path()).join(format!("{name}.png"));
    assert!(
        Command::new("import")
            .args(["-window", "root"])
            .arg(&file)
            .status()
            .expect("import")
            .success()
    );
    let brightness = |place| {
        let pixel = sight.lens.screen_at(place, 0.0);
        let format = format!("%[fx:p{{{:.0},{:.0}}}.g]", pixel.x, pixel.y);
        let output = Command::new("convert")
            .arg(&file)
            .args(["-format", &format, "info:"])
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap().parse::<f32>().unwrap()
    };
    if sight.game.past().count() == 0 {
        assert!(brightness(Vec2::new(4.5, 3.5)) > brightness(Vec2::new(3.5, 3.5)) + 0.2, "{name}");
    }
}

fn play_all_three(mut person: AtTheWindow) {
    for name in ["Checkers", "Chapaev", "Corners"] {
        person.click_label(name);
        person.click_label("★ Play an easy game now");
        let start = person
            .wait_until("the game", |sight| sight.is_settled && sight.label("Your move").is_some());
        photograph(&start, &format!("{name}-start"));
        let end = person.play_to_the_end();
        photograph(&end, &format!("{name}-end"));
        end.assert_says("Rematch");
        person.click_label("Menu");
        person.wait_until("the title", |sight| sight.label("Quit").is_some());
    }
}

#[test]
#[ignore = "needs a display"]
fn each_game_is_started_from_the_menu_and_played_to_its_end() {
    let watcher = Watcher::default();
    let mut app = App::new();
    app.add_plugins(engine_plugins().set(WinitPlugin { run_on_any_thread: true }))
        .add_plugins((ShashkiPlugin::default(), watcher.clone()))
        .insert_resource(SystemLanguage(Language::English))
        .insert_resource(Settings { animation_speed: 400.into(), muted: true, ..default() });
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let is_done = Arc::new(AtomicBool::new(false));
    let done = Arc::clone(&is_done);
    let player = thread::spawn(move || {
        let played = thread::spawn(|| play_all_three(AtTheWindow(watcher))).join();
        done.store(true, Ordering::Relaxed);
        // The window may have seen the flag and closed already.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        played
    });
    app.add_systems(Update, move |mut exit: MessageWriter<AppExit>| {
        exit.write_batch(is_done.load(Ordering::Relaxed).then_some(AppExit::Success));
    });
    assert!(app.run().is_success());
    assert!(player.join().unwrap().is_ok());
}
