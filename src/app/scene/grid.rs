//! The squares on the board. The board is always of one size, so a larger game has smaller squares.

use bevy::prelude::*;

use super::space::{self, BOARD_THICKNESS, DISC_HEIGHT, FRAME, HALF_BOARD};
use crate::app::Phase;
use crate::app::session::Session;
use crate::board::{Side, Square};
use crate::checkers::{Shading, Variety};
use crate::game::Rules;

pub(super) fn plugin(app: &mut App) {
    let field = app.world_mut().spawn((Transform::default(), Visibility::default())).id();
    app.init_resource::<Grid>()
        .insert_resource(Field(field))
        .add_systems(Update, follow_the_game.after(Phase::Apply).before(Phase::Show));
}

/// The parent of all that is measured in squares: the pieces and the marks.
#[derive(Resource)]
pub struct Field(pub Entity);

/// Corners and Chapaev are played on the board of Russian checkers.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Grid(Variety);

impl Grid {
    /// Squares along one side.
    pub fn size(self) -> u8 {
        self.0.board_size()
    }

    pub fn shading(self) -> Shading {
        self.0.shading()
    }

    /// The number that is written on the square, if any.
    pub fn number_of(self, square: Square) -> Option<u8> {
        self.0.number_of(square)
    }

    pub fn has_numbers(self) -> bool {
        Square::all(2).any(|square| self.number_of(square).is_some())
    }

    /// The side of a square, in the world.
    pub fn scale(self) -> f32 {
        f32::from(space::SIZE) / f32::from(self.size())
    }

    pub fn square_at(self, place: Vec2) -> Option<Square> {
        let is_inside = place.min_element() > 0.0 && place.max_element() < self.size().into();
        is_inside.then(|| Square::new(place.x as u8, place.y as u8))
    }

    /// The frame counts.
    pub fn is_over_board(self, place: Vec2) -> bool {
        (place * self.scale() - space::HALF_FIELD).abs().max_element() <= HALF_BOARD
    }

    /// Where the side's `nth` lost piece stands in the field: on the table, at its opponent's right.
    pub fn beside_board(self, side: Side, nth: usize) -> Vec3 {
        let (piles, half) = (usize::from(self.size()) * 3 / 4, f32::from(self.size()) / 2.0);
        let (pile, layer) = ((nth % piles) as f32, (nth / piles) as f32);
        // Piles made by hand are never quite straight.
        let untidy = 0.045 * (nth as f32 * 2.4).sin();
        let away = Vec2::new(
            half + FRAME / self.scale() + 0.6 + untidy,
            (pile - (piles - 1) as f32 / 2.0) * 0.82,
        );
        let hand = if side == Side::Black { 1.0 } else { -1.0 };
        space::world(half + hand * away, layer * DISC_HEIGHT - BOARD_THICKNESS / self.scale())
    }

    /// It shrinks the field towards the corner of a1.
    fn transform(self) -> Transform {
        let corner = space::world(Vec2::ZERO, 0.0);
        Transform::from_translation(corner * (1.0 - self.scale()))
            .with_scale(Vec3::splat(self.scale()))
    }
}

fn follow_the_game(
    mut commands: Commands,
    session: Res<Session>,
    mut grid: ResMut<Grid>,
    field: Res<Field>,
) {
    let variety =
        if let Rules::Checkers(variety) = session.start().rules() { variety } else { default() };
    if grid.set_if_neq(Grid(variety)) {
        commands.entity(field.0).insert(grid.transform());
    }
}
