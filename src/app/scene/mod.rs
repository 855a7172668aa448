//! The table that the three games share: board, pieces, camera, marks, animation and sound.
//!
//! It is no referee. A game's plugin tells it what to show.

mod animator;
mod backdrop;
mod camera;
mod grid;
mod marks;
mod obstacles;
mod pieces;
mod posing;
mod projection;
pub mod render;
pub mod shapes;
pub mod sound;
pub mod space;

pub use animator::{Animation, Animator, Arrangement, Hop};
pub use backdrop::{Backdrop, Shown};
use bevy::prelude::*;
pub use camera::{BoardArea, CloseUp, OrbitCamera};
pub use grid::{Grid, Shading, SquareNumbers};
pub use marks::{GameMark, Mark, MarkLayer, Marks, Suggestions};
pub use obstacles::Obstacles;
pub use pieces::{Piece, Placement};
pub use posing::{Dance, HeldPiece};
pub use projection::BoardProjection;

use crate::app::base::Phase;

pub fn plugin(app: &mut App) {
    app.init_resource::<Animator>()
        .init_resource::<HeldPiece>()
        .init_resource::<Dance>()
        .init_resource::<Obstacles>()
        .add_plugins((backdrop::plugin, grid::plugin, camera::plugin, marks::plugin))
        .add_plugins((render::plugin, sound::plugin))
        .add_systems(
            Update,
            (animator::advance, posing::pose, posing::hide_piles).chain().in_set(Phase::Animate),
        );
}
