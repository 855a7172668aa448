//! The whole game in a real window, worked by `xdotool`.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use bevy::winit::{EventLoopProxyWrapper, WinitPlugin, WinitUserEvent};
use shashki::app::base::settings::{Settings, SystemLanguage};
use shashki::app::{ShashkiPlugin, engine_plugins};
use shashki_words::Language;

use super::{Person, Sight, Watcher};

pub struct AtTheWindow {
    watcher: Watcher,
    /// Set to have the graphics device taken away in the next frame.
    loses_device: Arc<AtomicBool>,
}

impl AtTheWindow {
    /// As happens when a driver is updated or hangs.
    pub fn lose_graphics_device(&self) {
        self.loses_device.store(true, Ordering::Relaxed);
    }
}

pub fn xdotool(arguments: &str) {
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
            if let Some(sight) = self.watcher.sight().filter(&holds) {
                return sight;
            }
            if began.elapsed() > Duration::from_secs(120) {
                let _ = photograph(&format!("no {what}"));
                panic!("waited in vain for {what}");
            }
            thread::sleep(Duration::from_millis(20));
        }
    }
}

/// The green of each pixel, from 0 to 1. With `SHASHKI_PHOTOS` set to a folder, the picture is kept there.
pub fn photograph(name: &str) -> impl Fn(Vec2) -> f32 + use<> {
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
    let ppm =
        Command::new("convert").arg(&file).args(["-depth", "8", "ppm:-"]).output().unwrap().stdout;
    let parts: Vec<_> = ppm.splitn(5, u8::is_ascii_whitespace).collect();
    let width: usize = str::from_utf8(parts[1]).unwrap().parse().unwrap();
    let pixels = parts[4].to_vec();
    move |at| f32::from(pixels[3 * (at.y as usize * width + at.x as usize) + 1]) / 255.0
}

/// The window is open for as long as `play` runs. A process can have only one.
pub fn in_a_window(game: ShashkiPlugin, play: impl FnOnce(AtTheWindow) + Send + 'static) {
    let watcher = Watcher::default();
    let mut app = App::new();
    app.add_plugins(engine_plugins().set(WinitPlugin { run_on_any_thread: true }))
        .add_plugins((game, watcher.clone()))
        .insert_resource(SystemLanguage(Language::English))
        .insert_resource(Settings { animation_speed: 400.into(), muted: true, ..default() });
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let loses_device = Arc::new(AtomicBool::new(false));
    let is_lost = Arc::clone(&loses_device);
    app.add_systems(Update, move |device: Res<RenderDevice>| {
        if is_lost.swap(false, Ordering::Relaxed) {
            device.wgpu_device().destroy();
            // The loss is reported only when the device is next polled.
            let _ = device.poll(PollType::wait_indefinitely());
        }
    });
    let is_done = Arc::new(AtomicBool::new(false));
    let done = Arc::clone(&is_done);
    let player = thread::spawn(move || {
        let played = thread::spawn(|| {
            xdotool("search --sync --onlyvisible --name Shashki windowfocus --sync");
            play(AtTheWindow { watcher, loses_device });
        })
        .join();
        done.store(true, Ordering::Relaxed);
        // The window may have seen the flag and closed already.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        played
    });
    app.add_systems(Update, move |mut exit: MessageWriter<AppExit>| {
        if is_done.load(Ordering::Relaxed) {
            exit.write(AppExit::Success);
        }
    });
    assert!(app.run().is_success());
    assert!(player.join().unwrap().is_ok());
}
