//! The window's icon: a white disc on a corner of the board.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use super::palette;
use crate::app::base::settings::Set;

const SIZE: u32 = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// The marker keeps this on the main thread, which alone has the windows.
fn set_icon(_: NonSendMarker) {
    let pixels = (0..SIZE * SIZE).flat_map(|index| {
        let pixel = UVec2::new(index % SIZE, index / SIZE).as_vec2() + 0.5;
        colour_at(pixel - SIZE as f32 / 2.0).to_u8_array()
    });
    let icon = Icon::from_rgba(pixels.collect(), SIZE, SIZE).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.windows.values().for_each(|window| window.set_window_icon(icon.clone()));
    });
}

/// `at` is in pixels from the middle.
fn colour_at(at: Vec2) -> Srgba {
    let woods = palette(Set::Walnut);
    let inside = |distance: f32| (0.5 - distance).clamp(0.0, 1.0);
    let square = if at.x * at.y < 0.0 { woods.frame } else { woods.dark_square };
    let grooves = [9.0, 15.5].map(|ring: f32| inside((at.length() - ring).abs() - 1.0));
    let layers = [
        (Srgba::BLACK, 0.5 * inside((at - Vec2::new(1.5, 3.0)).length() - 23.0)),
        (woods.pieces.white.colour, inside(at.length() - 23.0)),
        (woods.dark_square.colour, 0.6 * (grooves[0] + grooves[1])),
    ];
    let colour =
        layers.iter().fold(square.colour, |below, (layer, cover)| below.mix(layer, *cover));
    colour.with_alpha(inside((at.abs() - 22.0).max(Vec2::ZERO).length() - 10.0))
}
