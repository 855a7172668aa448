//! The camera, which orbits and zooms within limits.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Grid, Lens, Stage};
use crate::app::input::keys::Shortcut;
use crate::app::pace::Pace;
use crate::app::session::{Change, Session};
use crate::app::settings::Settings;
use crate::app::{Phase, Screen};
use crate::board::{Side, Square};

const USUAL_PITCH: f32 = 58.0_f32.to_radians();
const LOWEST_PITCH: f32 = 28.0_f32.to_radians();
const TITLE_ANGLE: Angle = Angle { yaw: -0.42, pitch: 0.8, zoom: 1.0 };
const ZOOMS: (f32, f32) = (0.7, 1.6);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>().init_resource::<BoardArea>().init_resource::<Lens>().add_systems(
        Update,
        (face_the_player, obey_shortcuts, follow_view).chain().in_set(Phase::Animate),
    );
}

/// The part of the window that the menu leaves to the board, once it has been laid out.
#[derive(Resource, Default, PartialEq)]
pub struct BoardArea(pub Option<Rect>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Angle {
    /// Zero is White's side.
    yaw: f32,
    pitch: f32,
    zoom: f32,
}

#[derive(Resource)]
pub struct View {
    /// The side that a reset returns to.
    seat: Side,
    wanted: Angle,
    current: Angle,
}

impl Default for View {
    fn default() -> Self {
        let usual = Angle { yaw: 0.0, pitch: USUAL_PITCH, zoom: 1.0 };
        Self { seat: Side::White, wanted: usual, current: usual }
    }
}

impl View {
    /// The side that is nearest to the viewer.
    pub fn seat(&self) -> Side {
        self.seat
    }

    pub fn is_from_above(&self) -> bool {
        self.wanted.pitch >= FRAC_PI_2
    }

    /// Follows a drag at once, by these radians of yaw and pitch.
    pub fn orbit(&mut self, by: Vec2) {
        self.turn(by);
        self.current = self.wanted;
    }

    pub fn zoom(&mut self, factor: f32) {
        self.wanted.zoom = (self.wanted.zoom * factor).clamp(ZOOMS.0, ZOOMS.1);
    }

    /// The step along files or ranks that looks most like `way` on the screen.
    pub fn way_on_board(&self, way: IVec2) -> IVec2 {
        let quarter_turns = (self.wanted.yaw / FRAC_PI_2).round();
        Vec2::from_angle(quarter_turns * FRAC_PI_2).rotate(way.as_vec2()).round().as_ivec2()
    }

    /// The next square that way on the screen, or the same one at the edge.
    pub fn step(&self, from: Square, way: IVec2, grid: Grid) -> Square {
        let way = self.way_on_board(way);
        from.offset((way.x as i8, way.y as i8), grid.size()).unwrap_or(from)
    }

    fn turn(&mut self, by: Vec2) {
        self.wanted.yaw += by.x;
        self.wanted.pitch = (self.wanted.pitch + by.y).clamp(LOWEST_PITCH, FRAC_PI_2);
    }

    fn sit_at(&mut self, seat: Side) {
        self.wanted.yaw = self.nearest_turn(if seat == Side::White { 0.0 } else { PI });
        self.seat = seat;
    }

    /// The same direction as `yaw`, by the shorter way round.
    fn nearest_turn(&self, yaw: f32) -> f32 {
        yaw + TAU * ((self.current.yaw - yaw) / TAU).round()
    }
}

fn face_the_player(
    mut changes: MessageReader<Change>,
    (session, settings, stage): (Res<Session>, Res<Settings>, Res<Stage>),
    mut view: ResMut<View>,
    mut turned_for: Local<Option<Side>>,
) {
    if changes.read().filter(|change| matches!(change, Change::Started)).count() > 0 {
        view.sit_at(session.only_person().unwrap_or(session.start().first_side()));
        *turned_for = None;
    }
    let (two_people, turn) =
        (session.has_a_person() && session.only_person().is_none(), session.position().turn());
    let may_turn = settings.turn_board
        && two_people
        && !session.is_lesson()
        && session.ending().is_none()
        && !stage.is_busy();
    if may_turn && turned_for.replace(turn) != Some(turn) {
        view.sit_at(turn);
    }
}

fn obey_shortcuts(mut shortcuts: MessageReader<Shortcut>, mut view: ResMut<View>) {
    for shortcut in shortcuts.read() {
        let seat = view.seat;
        match *shortcut {
            Shortcut::Orbit(by) => view.turn(by),
            Shortcut::Zoom(factor) => view.zoom(factor),
            Shortcut::Flip => view.sit_at(!seat),
            Shortcut::TopView => {
                view.wanted.pitch = if view.is_from_above() { USUAL_PITCH } else { FRAC_PI_2 };
                view.sit_at(seat);
            }
            Shortcut::ResetView => {
                view.wanted = View::default().wanted;
                view.sit_at(seat);
            }
            _ => {}
        }
    }
}

fn follow_view(
    (mut view, mut lens, mut pace): (ResMut<View>, ResMut<Lens>, ResMut<Pace>),
    (area, grid, settings, screen): (Res<BoardArea>, Res<Grid>, Res<Settings>, Res<State<Screen>>),
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Camera, &mut Transform, &mut Projection)>,
) {
    let as_vector = |angle: Angle| Vec3::new(angle.yaw, angle.pitch, angle.zoom);
    let wanted = match screen.get() {
        Screen::Title => Angle { yaw: view.nearest_turn(TITLE_ANGLE.yaw), ..TITLE_ANGLE },
        _ => view.wanted,
    };
    let (current, wanted) = (as_vector(view.current), as_vector(wanted));
    let is_first_frame = lens.window == Vec2::ZERO;
    let arrives = is_first_frame || settings.reduced_motion || current.distance(wanted) < 0.004;
    let [yaw, pitch, zoom] =
        if arrives { wanted } else { current.lerp(wanted, pace.approach(9.0)) }.into();
    view.current = Angle { yaw, pitch, zoom };

    let size = window.size().max(Vec2::ONE);
    let area = area.0.unwrap_or(Rect::from_corners(Vec2::ZERO, size));
    if lens.set_if_neq(Lens::framing(size, area, *grid, yaw, pitch, zoom)) {
        let (mut camera, mut transform, mut projection) = camera.into_inner();
        camera.sub_camera_view = Some(lens.shift());
        *transform = lens.eye;
        *projection = Projection::Perspective(lens.projection());
        pace.wake();
    }
}
