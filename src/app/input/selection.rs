//! The squares that have been chosen so far, the piece in hand, and the keyboard's cursor.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_rules::board::Square;
use shashki_words::say;

use super::{Input, Inputs, Point};
use crate::app::base::{Notice, Phase};
use crate::app::scene::{Backdrop, Grid, HeldPiece, Mark, Marks, OrbitCamera, space};
use crate::app::session::{Change, Session};

pub(super) fn plugin(app: &mut App) {
    let systems = (drop_selection, lift_chosen_piece, mark_cursor).chain();
    app.init_resource::<Selection>()
        .add_systems(Update, systems.after(Phase::Show).before(Phase::Animate));
}

#[derive(Resource, Default)]
pub struct Selection {
    /// The chosen piece's square, and then each landing entered so far.
    pub route: Vec<Square>,
    /// The keyboard's square, once an arrow key has been used.
    pub cursor: Option<Square>,
    pub(super) grab: Option<Grab>,
}

/// A press on the chosen piece that has not been released.
pub(super) struct Grab {
    pub pressed_at: Vec2,
    pub was_already_chosen: bool,
    pub dragged_to: Option<Vec2>,
}

/// The refusal for any move but one by the piece that was touched.
pub(super) fn touched_piece_notice(square: Square) -> Notice {
    Notice { pointing_at: vec![square], ..say!("touch-move-touched").into() }
}

fn drop_selection(
    mut changes: MessageReader<Change>,
    backdrop: Res<Backdrop>,
    session: Res<Session>,
    mut selection: ResMut<Selection>,
    mut touched: Local<Option<Square>>,
) {
    if backdrop.is_changed() {
        // Going to the menu and back does not free a piece that was touched.
        let left = std::mem::take(&mut *selection).route.first().copied();
        if backdrop.0.is_none() {
            selection.route.extend(touched.take());
        } else if session.touch_move_applies() {
            *touched = touched.or(left);
        }
    }
    for change in changes.read() {
        let cursor = if matches!(change, Change::Opened) { None } else { selection.cursor };
        *selection = Selection { cursor, ..default() };
        *touched = None;
    }
}

fn lift_chosen_piece(
    selection: Res<Selection>,
    session: Res<Session>,
    mut held: ResMut<HeldPiece>,
) {
    // A piece that was dropped on its square stays there until its move can be shown.
    if !session.is_saving() {
        held.holding = selection.route.last().copied().map(space::centre_of);
        held.dragged_to = selection.grab.as_ref().and_then(|grab| grab.dragged_to);
    }
}

fn mark_cursor(selection: Res<Selection>, mut marks: ResMut<Marks>) {
    if let Some(cursor) = selection.cursor {
        marks.push(Mark::Cursor(cursor));
    }
}

/// Single squares, chosen by the pointer or the keyboard where no move is being made.
#[derive(SystemParam)]
pub struct SquareClicks<'w> {
    pub inputs: ResMut<'w, Inputs>,
    selection: ResMut<'w, Selection>,
    camera: Res<'w, OrbitCamera>,
    grid: Res<'w, Grid>,
}

impl SquareClicks<'_> {
    pub fn next_square(&mut self) -> Option<Square> {
        let grid = *self.grid;
        std::iter::from_fn(|| self.next_place()).find_map(|place| grid.square_at(place))
    }

    /// The place that is clicked, or the centre of the piece that is seen there.
    pub fn next_place(&mut self) -> Option<Vec2> {
        loop {
            match (self.inputs.next_gesture()?, &mut self.selection.cursor) {
                (Input::Press(Point { piece, place, .. }), _) => return piece.or(Some(place)),
                (Input::Choose, &mut Some(square)) => return Some(space::centre_of(square)),
                (Input::Arrow { way, .. }, Some(cursor)) => {
                    *cursor = self.camera.step(*cursor, way, *self.grid)
                }
                (Input::Choose | Input::Arrow { .. }, cursor) => *cursor = Square::named("a1"),
                _ => {}
            }
        }
    }
}
