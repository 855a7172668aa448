//! The mouse and fingers. Whatever a press lands on, the board or the camera, owns the whole drag.

use arrayvec::ArrayVec;
use bevy::ecs::system::SystemParam;
use bevy::input::ButtonState;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::focus::BoardFocus;
use super::{Input, Inputs, Point};
use crate::app::base::Action;
use crate::app::scene::{BoardProjection, OrbitCamera, Piece, space};

const RADIANS_PER_PIXEL: f32 = 0.006;
const ZOOM_PER_NOTCH: f32 = 1.08;
const PIXELS_PER_NOTCH: f32 = 40.0;

#[derive(Default)]
pub(super) struct PointerState {
    at: Vec2,
    target: Option<DragTarget>,
    fingers: ArrayVec<(u64, Vec2), 10>,
}

#[derive(Clone, Copy, PartialEq)]
enum DragTarget {
    Board,
    Camera,
}

#[derive(SystemParam)]
pub(super) struct Pointer<'w, 's> {
    state: Local<'s, PointerState>,
    focus: BoardFocus<'w>,
    projection: Res<'w, BoardProjection>,
    camera: ResMut<'w, OrbitCamera>,
    inputs: ResMut<'w, Inputs>,
    pieces: Query<'w, 's, &'static Piece>,
    actions: MessageWriter<'w, Action>,
}

impl Pointer<'_, '_> {
    /// A dialog or another screen ends any drag.
    pub fn begin_frame(&mut self) {
        if !self.focus.is_on_board() {
            self.inputs.hover = None;
            self.cancel_drag();
        }
    }

    pub fn handle_event(&mut self, event: &WindowEvent) {
        use MouseButton::{Left, Middle, Right};
        match event {
            WindowEvent::CursorMoved(moved) => self.move_to(moved.position),
            WindowEvent::CursorLeft(_) => self.inputs.hover = None,
            WindowEvent::MouseButtonInput(click) => match (click.button, click.state) {
                (Left, ButtonState::Pressed) => self.press(),
                (Right | Middle, ButtonState::Pressed) => self.press_right_or_middle(),
                (Left | Right | Middle, ButtonState::Released) => self.release(),
                _ => {}
            },
            WindowEvent::MouseWheel(wheel) => self.zoom(ZOOM_PER_NOTCH.powf(match wheel.unit {
                MouseScrollUnit::Line => wheel.y,
                MouseScrollUnit::Pixel => wheel.y / PIXELS_PER_NOTCH,
            })),
            WindowEvent::PinchGesture(pinch) => self.zoom(1.0 + pinch.0),
            WindowEvent::TouchInput(touch) => self.touch(touch),
            WindowEvent::WindowFocused(window) if !window.focused => self.cancel_drag(),
            _ => {}
        }
    }

    fn is_over_scene(&self) -> bool {
        self.focus.is_on_board()
            && self.projection.area.contains(self.state.at)
            && !self.focus.is_on_control(self.state.at)
    }

    fn point(&self) -> Point {
        let screen = self.state.at;
        let is_seen = |piece: &&Piece| {
            let top = self.projection.place_at(screen, piece.height());
            piece.place().is_some_and(|place| place.distance(top) <= space::DISC_RADIUS)
        };
        let tallest = self.pieces.iter().filter(is_seen).max_by_key(|piece| piece.king);
        let place = self.projection.place_at(screen, 0.0);
        let piece = tallest.and_then(Piece::place);
        let square = self.projection.grid.square_at(piece.unwrap_or(place));
        Point { screen, place, piece, square }
    }

    fn move_to(&mut self, at: Vec2) {
        let moved = at - std::mem::replace(&mut self.state.at, at);
        let point = self.point();
        self.inputs.hover = self.is_over_scene().then_some(point);
        match self.state.target {
            Some(DragTarget::Board) => self.inputs.push(Input::Drag(point)),
            Some(DragTarget::Camera) => {
                self.camera.orbit(Vec2::new(-moved.x, moved.y) * RADIANS_PER_PIXEL)
            }
            None => {}
        }
    }

    fn press(&mut self) {
        if !self.is_over_scene() {
            return;
        }
        let point = self.point();
        if point.piece.is_some() || self.projection.grid.is_over_board(point.place) {
            self.state.target = Some(DragTarget::Board);
            self.inputs.push(Input::Press(point));
        } else {
            self.state.target = Some(DragTarget::Camera);
            // A tap beside the board also ends a banner or a celebration.
            self.actions.write(Action::Skip);
        }
    }

    /// The right button cancels. It also orbits, unless it has just broken off a drag.
    fn press_right_or_middle(&mut self) {
        if self.state.target == Some(DragTarget::Board) {
            self.cancel_drag();
        } else if self.is_over_scene() {
            self.inputs.push(Input::Cancel);
            self.state.target = Some(DragTarget::Camera);
        }
    }

    fn release(&mut self) {
        if self.state.target.take() == Some(DragTarget::Board) {
            let point = self.point();
            self.inputs.push(Input::Release(point));
        }
    }

    fn cancel_drag(&mut self) {
        if self.state.target.take() == Some(DragTarget::Board) {
            self.inputs.push(Input::Cancel);
        }
    }

    fn zoom(&mut self, factor: f32) {
        if self.is_over_scene() {
            self.camera.zoom(factor);
        }
    }

    /// One finger is the left button. A second one cancels it, and the two pinch to zoom.
    fn touch(&mut self, touch: &TouchInput) {
        let span = |fingers: &[(u64, Vec2)]| match fingers {
            [(_, a), (_, b)] => Some(a.distance(*b).max(1.0)),
            _ => None,
        };
        let span_before = span(&self.state.fingers);
        self.state.fingers.retain(|(id, _)| *id != touch.id);
        let is_alone = self.state.fingers.is_empty();
        if matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved) {
            // More fingers than two hands have are of no interest.
            let _ = self.state.fingers.try_push((touch.id, touch.position));
        }
        if !is_alone || touch.phase == TouchPhase::Canceled {
            self.cancel_drag();
            if let Some((before, now)) = span_before.zip(span(&self.state.fingers)) {
                self.zoom(now / before);
            }
            return;
        }
        self.move_to(touch.position);
        match touch.phase {
            TouchPhase::Started => self.press(),
            TouchPhase::Ended => {
                self.release();
                self.inputs.hover = None;
            }
            TouchPhase::Moved | TouchPhase::Canceled => {}
        }
    }
}
