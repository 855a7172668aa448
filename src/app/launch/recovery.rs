//! Starts the renderer afresh when the graphics driver is lost or reports an error.

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::{RenderApp, RenderStartup};
use bevy_egui::render::EguiPipeline;
use bevy_egui::render::systems::{EguiRenderData, EguiTransforms};
use web_time::{Duration, Instant};

use crate::app::base::{Redraw, Waker};

/// An error that comes back this soon will keep coming, and the window would flash.
const TOO_SOON: Duration = Duration::from_secs(10);
/// The new renderer takes a few frames to start, and to be sent the meshes and textures.
const FRAMES_TO_RECOVER: u8 = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Recovery>()
        .insert_resource(RenderErrorHandler(|_, world, _| recover(world)))
        .add_systems(Update, keep_drawing);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(RenderStartup, forget_menu_buffers);
    }
}

/// bevy_egui would go on using what it made on the old device.
fn forget_menu_buffers(world: &mut World) {
    if world.contains_resource::<EguiTransforms>() {
        world.insert_resource(EguiTransforms::default());
        world.insert_resource(EguiRenderData::default());
        world.insert_resource(SpecializedRenderPipelines::<EguiPipeline>::default());
    }
}

#[derive(Resource, Default)]
struct Recovery {
    last: Option<Instant>,
    frames_left: u8,
}

fn recover(world: &mut World) -> RenderErrorPolicy {
    world.resource::<Waker>().wake();
    let mut recovery = world.resource_mut::<Recovery>();
    if recovery.last.is_some_and(|last| last.elapsed() < TOO_SOON) {
        world.write_message(AppExit::error());
        return RenderErrorPolicy::StopRendering;
    }
    *recovery = Recovery { last: Some(Instant::now()), frames_left: FRAMES_TO_RECOVER };
    RenderErrorPolicy::Recover(default())
}

fn keep_drawing(mut recovery: ResMut<Recovery>, mut redraw: ResMut<Redraw>) {
    if recovery.frames_left > 0 {
        recovery.frames_left -= 1;
        redraw.request();
    }
}
