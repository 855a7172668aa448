//! Starts the game, in a window of its own or in a web page.

#[cfg(not(target_family = "wasm"))]
mod alert;
#[cfg(target_os = "linux")]
mod at_spi;
#[cfg(not(target_family = "wasm"))]
mod attention;
#[cfg(not(target_family = "wasm"))]
mod recovery;
#[cfg(not(target_family = "wasm"))]
mod screen_reader;
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "page/mod.rs")]
mod system;
#[cfg(not(target_family = "wasm"))]
mod voice;

use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder};
use bevy::log::{Level, LogPlugin};
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport};
use bevy::render::{RenderApp, RenderPlugin, RenderStartup, init_gpu_resource};
pub use system::*;

fn plugins_for(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // Frames are drawn only on demand, so none may lack a pipeline that is still compiling.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // A few dozen meshes do not repay the compute shaders that these would compile.
        .set(PbrPlugin {
            use_gpu_instance_buffer_builder: false,
            add_default_deferred_lighting_plugin: false,
            ..default()
        })
        .add(batch_on_the_cpu)
        .disable::<PanicHandlerPlugin>()
}

/// The cameras must be told too, or they would still expect those compute shaders.
fn batch_on_the_cpu(app: &mut App) {
    let deny = |mut support: ResMut<GpuPreprocessingSupport>| {
        support.max_supported_mode = GpuPreprocessingMode::None;
    };
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .add_systems(RenderStartup, deny.after(init_gpu_resource::<GpuPreprocessingSupport>));
    }
}
