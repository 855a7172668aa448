//! The squares on the board. The board is always of one size, so a larger game has smaller squares.

use bevy::prelude::*;
use shashki_rules::board::Square;
pub use shashki_rules::checkers::Shading;

use super::space::{self, HALF_BOARD};
use crate::app::base::Phase;

pub(super) fn plugin(app: &mut App) {
    let root = app.world_mut().spawn((Transform::default(), Visibility::default())).id();
    app.init_resource::<Grid>()
        .init_resource::<SquareNumbers>()
        .insert_resource(BoardRoot(root))
        .add_systems(Update, scale_root.run_if(resource_changed::<Grid>).in_set(Phase::Draw));
}

/// The parent of all that is measured in squares: the pieces and the marks.
#[derive(Resource)]
pub struct BoardRoot(pub Entity);

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// Squares along one side.
    pub size: u8,
    pub shading: Shading,
    /// Room is left before and behind the board, to pull a disc back in.
    pub has_margins: bool,
}

/// The numbers that are written on the squares. With none, the frame has coordinates instead.
#[derive(Resource, Default, PartialEq)]
pub struct SquareNumbers(pub Vec<(Square, u8)>);

impl SquareNumbers {
    /// As it is written on the board.
    pub fn name_of(&self, square: Square) -> String {
        let number = self.0.iter().find(|(numbered, _)| *numbered == square);
        number.map_or_else(|| square.to_string(), |(_, number)| number.to_string())
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self { size: space::SIZE, shading: Shading::DarkCorner, has_margins: false }
    }
}

impl Grid {
    /// The side of a square, in the world.
    pub fn scale(self) -> f32 {
        f32::from(space::SIZE) / f32::from(self.size)
    }

    pub fn is_dark(self, square: Square) -> bool {
        square.is_dark() != (self.shading == Shading::LightCorner)
    }

    pub fn square_at(self, place: Vec2) -> Option<Square> {
        let is_inside = place.min_element() > 0.0 && place.max_element() < self.size.into();
        is_inside.then(|| Square::new(place.x as u8, place.y as u8))
    }

    /// Whether the place is on the squares or on the frame round them.
    pub fn is_over_board(self, place: Vec2) -> bool {
        (place * self.scale() - space::HALF_FIELD).abs().max_element() <= HALF_BOARD
    }

    /// Shrinks the squares towards the corner of a1.
    fn transform(self) -> Transform {
        let corner = space::world(Vec2::ZERO, 0.0);
        Transform::from_translation(corner * (1.0 - self.scale()))
            .with_scale(Vec3::splat(self.scale()))
    }
}

fn scale_root(mut commands: Commands, grid: Res<Grid>, root: Res<BoardRoot>) {
    commands.entity(root.0).insert(grid.transform());
}
