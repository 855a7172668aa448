//! Opens the window, or says why it cannot.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowResizeConstraints;
use shashki_records::storage::{Folder, Storage};
use shashki_words::say;
use thiserror::Error;

use super::alert::alert_unless_read;
use crate::app::ShashkiPlugin;
use crate::app::base::{Waker, lock, platform};
use crate::app::scene::render::prepare_textures;

#[derive(Debug, Error)]
pub enum LaunchError {
    #[error(
        "there is no display to open a window on ({0}). Start the game from a desktop; on Linux, \
         set DISPLAY or WAYLAND_DISPLAY. Commands such as 'moves' and 'best' need no window"
    )]
    NoDisplay(String),
    #[error(
        "there is no usable graphics driver. Install or update one with Vulkan, Metal or DirectX \
         12; on Debian and Ubuntu, the package mesa-vulkan-drivers works even without a GPU"
    )]
    NoGraphics,
    #[error("the window closed after an error")]
    Stopped,
}

pub fn run(plugin: ShashkiPlugin) -> Result<(), LaunchError> {
    open(plugin).inspect_err(|error| match error {
        LaunchError::NoDisplay(_) => {}
        LaunchError::NoGraphics => alert_unless_read(&say!("launch-no-graphics")),
        LaunchError::Stopped => alert_unless_read(&say!("launch-stopped")),
    })
}

fn open(plugin: ShashkiPlugin) -> Result<(), LaunchError> {
    platform::spawn(async || prepare_textures());
    let shared = |folder| Arc::new(folder) as Arc<dyn Storage>;
    let mut app = start_engine()?;
    app.add_plugins(ShashkiPlugin {
        settings: Folder::for_settings().map(shared),
        data: Folder::for_data().map(shared),
        cache: Folder::for_cache().map(shared),
        ..plugin
    });
    app.add_plugins((super::attention::plugin, super::screen_reader::plugin, super::voice::plugin));
    #[cfg(target_os = "linux")]
    app.add_plugins(super::at_spi::plugin);
    exit_on_signals(&mut app);
    if app.run().is_success() { Ok(()) } else { Err(LaunchError::Stopped) }
}

/// Ctrl+C, a logout or a plain `kill` ends the game as Quit does, with everything written. Bevy's
/// own handler would not wake a window that is drawing no frames.
fn exit_on_signals(app: &mut App) {
    static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);
    let waker = app.world().resource::<Waker>().clone();
    // Without a handler a signal still ends the game, with every move that was shown stored.
    let _ = ctrlc::set_handler(move || {
        // A second signal is for a game that hangs.
        if IS_SIGNALLED.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
        waker.wake();
    });
    let exit = |mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    app.add_systems(Update, exit.run_if(|| IS_SIGNALLED.load(Ordering::Relaxed)));
}

/// Bevy's plugins, as the game needs them.
pub fn engine_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: "Shashki".to_owned(),
        name: Some("shashki".to_owned()),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    };
    // Frames are drawn only on demand, so rendering may not lag a frame behind.
    super::plugins_for(window)
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .add(super::recovery::plugin)
}

/// Bevy reports a missing display or driver only by panicking, so the panic is caught here.
fn start_engine() -> Result<App, LaunchError> {
    let first_panic = Arc::new(Mutex::new(None));
    let usual_hook = panic::take_hook();
    let seen = Arc::clone(&first_panic);
    panic::set_hook(Box::new(move |panic| {
        let in_renderer = panic.location().is_some_and(|location| {
            ["bevy_render", "wgpu"].iter().any(|name| location.file().contains(name))
        });
        let error = if in_renderer {
            LaunchError::NoGraphics
        } else {
            LaunchError::NoDisplay(cause_in(panic.payload_as_str().unwrap_or_default()))
        };
        lock(&seen).get_or_insert(error);
    }));
    let app = panic::catch_unwind(|| {
        let mut app = App::new();
        app.add_plugins(engine_plugins());
        app
    });
    panic::set_hook(usual_hook);
    let error = lock(&first_panic).take();
    app.map_err(|_| error.unwrap_or(LaunchError::Stopped))
}

/// The readable part of a panic's message, without the source paths that winit puts in it.
fn cause_in(message: &str) -> String {
    let cause = message.rsplit_once("error: ").map_or(message, |(_, cause)| cause);
    let cause = cause.split('"').nth(1).unwrap_or(cause).lines().next().unwrap_or_default();
    let words = cause.split(|c| "(){}".contains(c)).map(str::trim).filter(|part| !part.is_empty());
    words.collect::<Vec<_>>().join(": ").trim_end_matches('.').to_owned()
}
