//! Drawing arrows and rings in a study: a drag is an arrow, and a tap is a ring.

use bevy::prelude::*;
use shashki_game::{Edit, Figure, Pen};
use shashki_rules::board::Square;

use super::{Input, Inputs, Selection};
use crate::app::base::Redraw;
use crate::app::scene::{Grid, Mark, Marks, OrbitCamera};
use crate::app::session::{Request, Session};

/// While there is one, the board is drawn on and no piece can be moved. As a message, it asks for it.
#[derive(Resource, Message, Clone, Copy, Default, PartialEq)]
pub struct PenInHand(pub Option<Pen>);

/// The figure that has been begun.
#[derive(Resource, Default)]
pub(super) struct Stroke(Option<Figure>);

pub(super) fn take_up_pen(
    mut asked: MessageReader<PenInHand>,
    session: Res<Session>,
    mut pen: ResMut<PenInHand>,
    mut stroke: ResMut<Stroke>,
) {
    let wanted = asked.read().last().map_or(pen.0, |asked| asked.0).filter(|_| session.is_study());
    if pen.set_if_neq(PenInHand(wanted)) {
        stroke.0 = None;
    }
}

/// By the keyboard, Space begins a figure at the cursor and Space again ends it.
pub(super) fn draw(
    pen: Res<PenInHand>,
    session: Res<Session>,
    camera: Res<OrbitCamera>,
    grid: Res<Grid>,
    mut inputs: ResMut<Inputs>,
    mut selection: ResMut<Selection>,
    mut stroke: ResMut<Stroke>,
    mut redraw: ResMut<Redraw>,
    mut requests: MessageWriter<Request>,
) {
    let Some(pen) = pen.0 else { return };
    let begun = |square: Square| Figure { pen, from: square, to: square };
    while let Some(input) = inputs.next_gesture() {
        redraw.request();
        let mut finished = None;
        match (input, selection.cursor) {
            (Input::Press(point), _) => stroke.0 = point.square.map(begun),
            (Input::Drag(point), _) => stroke.extend_to(point.square),
            (Input::Release(point), _) => {
                stroke.extend_to(point.square);
                finished = stroke.0.take().filter(|_| point.square.is_some());
            }
            (Input::Arrow { way, .. }, Some(cursor)) => {
                selection.cursor = Some(camera.step(cursor, way, *grid));
                stroke.extend_to(selection.cursor);
            }
            (Input::Choose, Some(cursor)) => {
                finished = stroke.0.take();
                stroke.0 = finished.is_none().then(|| begun(cursor));
            }
            (Input::Arrow { .. } | Input::Choose, None) => {
                selection.cursor = Some(Square::new(0, 0))
            }
            (Input::Cancel | Input::Typed(_), _) => stroke.0 = None,
        }
        let edit = finished.map(|figure| Edit::Draw(session.annotated_node(), figure));
        requests.write_batch(edit.map(Request::Annotate));
    }
}

impl Stroke {
    fn extend_to(&mut self, square: Option<Square>) {
        if let Some((figure, square)) = self.0.as_mut().zip(square) {
            figure.to = square;
        }
    }
}

pub(super) fn mark_figures(session: Res<Session>, stroke: Res<Stroke>, mut marks: ResMut<Marks>) {
    let figures = session.shown_figures().iter().chain(&stroke.0);
    figures.for_each(|&figure| marks.push(Mark::Figure(figure)));
}
