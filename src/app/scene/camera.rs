//! The camera, which orbits and zooms within limits.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use shashki_game::Seating;
use shashki_rules::board::{Side, Square};

use super::projection::is_narrow;
use super::{Animator, BoardProjection, Grid, Shown};
use crate::app::base::settings::Settings;
use crate::app::base::{Action, AnimationTime, Phase, Redraw, Screen};
use crate::app::session::Change;

const USUAL_PITCH: f32 = 58.0_f32.to_radians();
const HIGH_PITCH: f32 = 76.0_f32.to_radians();
const LOWEST_PITCH: f32 = 28.0_f32.to_radians();
const TITLE_ANGLE: Angle = Angle { yaw: -0.42, pitch: 0.8, zoom: 1.0 };
/// A close-up from low down is a little to one side, so that one disc does not hide the next.
const LOW_ANGLE: Angle = Angle { yaw: 0.45, pitch: 19.0_f32.to_radians(), zoom: 1.0 };
const ZOOMS: (f32, f32) = (0.7, 1.6);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OrbitCamera>()
        .init_resource::<BoardArea>()
        .init_resource::<BoardProjection>()
        .add_systems(
            Update,
            (face_the_player, obey_actions, suit_the_board, move_camera)
                .chain()
                .in_set(Phase::Animate),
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

/// A view that a plugin wants for a moment. The player's own comes back afterwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CloseUp {
    pub place: Vec2,
    pub magnification: f32,
    /// With a direction on the board, the eye goes down low and looks that way.
    pub looking_along: Option<Vec2>,
}

#[derive(Resource)]
pub struct OrbitCamera {
    pub close_up: Option<CloseUp>,
    /// The place that is magnified now, and by how much.
    lens: (Vec2, f32),
    /// The side that a reset returns to.
    seat: Side,
    /// The pitch that a reset returns to.
    usual_pitch: f32,
    /// It stays at its usual angle, whatever a small hand does.
    is_locked: bool,
    wanted: Angle,
    current: Angle,
}

impl Default for OrbitCamera {
    fn default() -> Self {
        let usual = Angle { yaw: 0.0, pitch: USUAL_PITCH, zoom: 1.0 };
        Self {
            close_up: None,
            lens: (Vec2::ZERO, 1.0),
            seat: Side::White,
            usual_pitch: USUAL_PITCH,
            is_locked: false,
            wanted: usual,
            current: usual,
        }
    }
}

impl OrbitCamera {
    /// The side that is nearest to the viewer.
    pub fn seat(&self) -> Side {
        self.seat
    }

    pub fn is_from_above(&self) -> bool {
        self.wanted.pitch >= FRAC_PI_2
    }

    /// Follows a drag at once, by these radians of yaw and pitch.
    pub fn orbit(&mut self, by: Vec2) {
        if !self.is_locked {
            self.turn(by);
            self.current = self.wanted;
        }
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
        from.offset((way.x as i8, way.y as i8), grid.size).unwrap_or(from)
    }

    fn turn(&mut self, by: Vec2) {
        self.wanted.yaw += by.x;
        self.wanted.pitch = (self.wanted.pitch + by.y).clamp(LOWEST_PITCH, FRAC_PI_2);
    }

    fn reset(&mut self) {
        self.wanted.pitch = self.usual_pitch;
        self.wanted.zoom = 1.0;
        self.sit_at(self.seat);
    }

    fn sit_at(&mut self, seat: Side) {
        self.wanted.yaw = self.nearest_turn(if seat == Side::White { 0.0 } else { PI });
        self.seat = seat;
    }

    /// Covers this share of the way to the close-up, or back from it.
    fn move_lens(&mut self, share: f32) {
        let (place, magnification) = self.lens;
        let wanted = self.close_up.map_or((place, 1.0), |close| (close.place, close.magnification));
        // With no magnification the place makes no difference, so it need not be travelled to.
        let place = if magnification == 1.0 { wanted.0 } else { place };
        self.lens = if (magnification - wanted.1).abs() + place.distance(wanted.0) < 0.004 {
            wanted
        } else {
            (place.lerp(wanted.0, share), magnification.lerp(wanted.1, share))
        };
    }

    /// The same direction as `yaw`, by the shorter way round.
    fn nearest_turn(&self, yaw: f32) -> f32 {
        yaw + TAU * ((self.current.yaw - yaw) / TAU).round()
    }
}

fn face_the_player(
    mut changes: MessageReader<Change>,
    shown: Shown,
    settings: Res<Settings>,
    animator: Res<Animator>,
    mut orbit: ResMut<OrbitCamera>,
    mut turned_for: Local<Option<Side>>,
) {
    let is_another_game =
        changes.read().filter(|change| matches!(change, Change::Opened)).count() > 0;
    // A study that grows out of the game on the board is seen from the same side.
    let is_study = shown.session().is_some_and(|session| session.game().is_study());
    if (is_another_game && !is_study) || shown.backdrop.is_changed() {
        let own_side = shown.session().and_then(|session| session.seat());
        orbit.sit_at(own_side.unwrap_or(shown.position().first_side()));
        *turned_for = None;
    }
    // It follows the head, so that looking through the moves never spins the board.
    if let Some(session) = shown.session()
        && settings.turn_board
        && session.is_live()
        && session.game().seating() == Seating::BothSides
        && !animator.is_busy()
    {
        let turn = session.game().position().turn();
        if turned_for.replace(turn) != Some(turn) {
            orbit.sit_at(turn);
        }
    }
}

fn obey_actions(mut actions: MessageReader<Action>, mut orbit: ResMut<OrbitCamera>) {
    for action in actions.read() {
        let seat = orbit.seat;
        match *action {
            Action::Orbit(by) => orbit.turn(by),
            Action::Zoom(factor) => orbit.zoom(factor),
            Action::Flip if !orbit.is_locked => orbit.sit_at(!seat),
            Action::TopView => {
                orbit.wanted.pitch =
                    if orbit.is_from_above() { orbit.usual_pitch } else { FRAC_PI_2 };
                orbit.sit_at(seat);
            }
            Action::ResetView => orbit.reset(),
            _ => {}
        }
    }
}

/// Small squares, and a narrow area, are easier to pick in from higher up.
fn suit_the_board(
    shown: Shown,
    settings: Res<Settings>,
    grid: Res<Grid>,
    area: Res<BoardArea>,
    mut orbit: ResMut<OrbitCamera>,
) {
    let usual = match grid.size {
        _ if area.0.is_some_and(is_narrow) => HIGH_PITCH,
        ..=8 => USUAL_PITCH,
        9..=12 => USUAL_PITCH.midpoint(HIGH_PITCH),
        _ => HIGH_PITCH,
    };
    if std::mem::replace(&mut orbit.usual_pitch, usual) == orbit.wanted.pitch {
        orbit.wanted.pitch = usual;
    }
    orbit.is_locked = shown.session().is_some_and(|session| session.is_simple(&settings));
    if orbit.is_locked {
        orbit.reset();
    }
}

fn move_camera(
    mut orbit: ResMut<OrbitCamera>,
    mut projection: ResMut<BoardProjection>,
    mut redraw: ResMut<Redraw>,
    time: Res<AnimationTime>,
    area: Res<BoardArea>,
    grid: Res<Grid>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Camera, &mut Transform, &mut Projection)>,
) {
    let as_vector = |angle: Angle| Vec3::new(angle.yaw, angle.pitch, angle.zoom);
    let wanted = match screen.get() {
        Screen::Title => Angle { yaw: orbit.nearest_turn(TITLE_ANGLE.yaw), ..TITLE_ANGLE },
        _ if let Some(way) = orbit.close_up.and_then(|close| close.looking_along) => {
            Angle { yaw: orbit.nearest_turn(Vec2::Y.angle_to(way) + LOW_ANGLE.yaw), ..LOW_ANGLE }
        }
        _ => Angle { yaw: orbit.nearest_turn(orbit.wanted.yaw), ..orbit.wanted },
    };
    let (current, wanted) = (as_vector(orbit.current), as_vector(wanted));
    let is_first_frame = projection.window == Vec2::ZERO;
    let arrives = is_first_frame || settings.reduced_motion || current.distance(wanted) < 0.004;
    let [yaw, pitch, zoom] =
        if arrives { wanted } else { current.lerp(wanted, time.approach(9.0)) }.into();
    orbit.current = Angle { yaw, pitch, zoom };

    orbit.move_lens(if settings.reduced_motion { 1.0 } else { time.approach(6.0) });

    let size = window.size().max(Vec2::ONE);
    let area = area.0.unwrap_or(Rect::from_corners(Vec2::ZERO, size));
    let framing = BoardProjection::framing(size, area, *grid, yaw, pitch, zoom);
    if projection.set_if_neq(framing.magnified(orbit.lens.0, orbit.lens.1)) {
        let (mut camera, mut transform, mut perspective) = camera.into_inner();
        camera.sub_camera_view = Some(projection.shift());
        *transform = projection.eye;
        *perspective = Projection::Perspective(projection.projection());
        redraw.request();
    }
}
