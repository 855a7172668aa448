//! Has the desktop signal a window that is out of sight when a friend is waiting for its player.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use winit::window::UserAttentionType;

use crate::app::play::friend::PlayerWanted;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, ask_for_attention.run_if(on_message::<PlayerWanted>));
}

/// The marker keeps this on the main thread, which alone has the windows.
fn ask_for_attention(_: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values().filter(|window| !window.has_focus()) {
            window.request_user_attention(Some(UserAttentionType::Informational));
        }
    });
}
