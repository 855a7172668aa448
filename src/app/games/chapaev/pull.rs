//! How a pull on the screen becomes a flick, and the pull that gives a flick.
//!
//! It is measured in pixels, so that it is the same for the near side and the far one.

use bevy::prelude::*;
use shashki_rules::chapaev::table::{TOP_SPEED, slide_length, speed_to_slide};
use shashki_rules::chapaev::{Disc, Flick};

use crate::app::scene::BoardProjection;
use crate::app::scene::space::DISC_HEIGHT;

/// A full pull, as a share of the height of the board's part of the window.
const FULL: f32 = 0.18;
/// The share of a full pull within which letting go fires nothing.
const DEAD_ZONE: f32 = 0.12;
/// Over this share of the rest, the disc slides evenly further, up to [`BOARD_LENGTH`].
const GENTLE: f32 = 0.72;
const BOARD_LENGTH: f32 = 9.0;

/// The flick of the disc at `from`, with the pointer at this pixel.
pub fn flick_for(
    projection: &BoardProjection,
    disc: Disc,
    from: Vec2,
    pointer: Vec2,
) -> Option<Flick> {
    let centre = projection.screen_at(from, DISC_HEIGHT);
    let pulled = centre.distance(pointer) / full_length(projection, centre, pointer);
    let share = (pulled - DEAD_ZONE) / (1.0 - DEAD_ZONE);
    let speed = if share < GENTLE {
        speed_to_slide(BOARD_LENGTH * share / GENTLE)
    } else {
        speed_to_slide(BOARD_LENGTH).lerp(TOP_SPEED, (share - GENTLE) / (1.0 - GENTLE))
    };
    let direction = from - projection.place_at(pointer, DISC_HEIGHT);
    (share > 0.0).then(|| Flick::along(disc, direction, speed))
}

/// The pixel to which the disc at `from` is pulled for this flick.
pub fn pixel_for(projection: &BoardProjection, from: Vec2, flick: Flick) -> Vec2 {
    let [centre, behind] =
        [from, from - flick.direction()].map(|at| projection.screen_at(at, DISC_HEIGHT));
    let gentlest_hit = speed_to_slide(BOARD_LENGTH);
    let share = if flick.speed < gentlest_hit {
        GENTLE * slide_length(flick.speed) / BOARD_LENGTH
    } else {
        GENTLE.lerp(1.0, f32::inverse_lerp(gentlest_hit, TOP_SPEED, flick.speed))
    };
    let length = DEAD_ZONE.lerp(1.0, share) * full_length(projection, centre, behind);
    centre + (behind - centre).normalize_or_zero() * length
}

/// Near the window's edge a shorter pull gives full power, so that it is always in reach.
fn full_length(projection: &BoardProjection, centre: Vec2, towards: Vec2) -> f32 {
    let room = projection.window_edge(centre, towards).distance(centre);
    (FULL * projection.area.height()).min(0.95 * room).max(1.0)
}
