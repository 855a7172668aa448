//! The table that the three games share: board, pieces, camera, marks and animation.
//!
//! It is no referee. A game's plugin tells it what to show.

mod camera;
mod grid;
mod lens;
pub mod look;
mod marks;
mod pieces;
pub mod space;
mod stage;

use bevy::prelude::*;
pub use camera::{BoardArea, View};
pub use grid::Grid;
pub use lens::Lens;
pub use marks::{Mark, Marks};
pub use pieces::{Hand, Piece, Spot};
pub use stage::{Arrangement, Beat, Hop, Stage};

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<Hand>()
        .add_plugins((grid::plugin, camera::plugin, marks::plugin, look::plugin))
        .add_systems(Update, (stage::perform, pieces::pose).chain().in_set(Phase::Animate));
}
