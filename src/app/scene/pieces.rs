//! A piece: where it belongs, and the way that it is taking there.

use bevy::prelude::*;
use shashki_rules::board::Side;

use super::Grid;
use super::sound::Sound;
use super::space::{self, BOARD_THICKNESS, DISC_HEIGHT, DISC_RADIUS, HALF_BOARD};

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Piece {
    pub side: Side,
    pub placement: Placement,
    pub king: bool,
    /// It has been jumped, and waits for the move to end.
    pub dimmed: bool,
    pub(super) motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    Board(Vec2),
    /// The nth of its side's lost pieces.
    Beside(usize),
    /// Wherever it came down, until it is tidied away.
    Fallen(Vec3),
    /// The game has no use for it.
    Leaving,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Motion {
    /// At its placement, or in the player's hand.
    Still,
    /// Physics sets its placement in every frame.
    Sliding,
    Travelling(Travel),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Travel {
    pub from: Vec3,
    pub style: Style,
    pub seconds: f32,
    pub elapsed: f32,
    pub arrival: Arrival,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Style {
    /// Along an arc of this height.
    Arc(f32),
    Appear,
    Vanish,
    /// It rocks on the board's edge, which faces this way, and then tips over and slips down.
    Teeter(Vec3),
    /// It flies off the board, and turns over once on the way down to the table.
    Somersault,
    /// It rattles to rest like a coin.
    Wobble,
}

/// What happens as the piece touches down.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Arrival {
    pub sound: Option<Sound>,
    pub crowns: bool,
    pub dims: Option<Entity>,
}

impl Placement {
    pub(super) fn world(self, side: Side, grid: Grid) -> Option<Vec3> {
        match self {
            Self::Board(place) => Some(space::world(place, 0.0)),
            Self::Beside(nth) => Some(space::beside_board(grid.size, side, nth)),
            Self::Fallen(point) => Some(point),
            Self::Leaving => None,
        }
    }
}

impl Piece {
    pub(super) fn new(side: Side, placement: Placement, king: bool) -> Self {
        Self { side, placement, king, dimmed: false, motion: Motion::Still }
    }

    pub fn place(&self) -> Option<Vec2> {
        match self.placement {
            Placement::Board(place) => Some(place),
            _ => None,
        }
    }

    pub fn height(&self) -> f32 {
        if self.king { 2.0 * DISC_HEIGHT } else { DISC_HEIGHT }
    }

    pub fn is_travelling(&self) -> bool {
        matches!(self.motion, Motion::Travelling(_))
    }

    pub fn slide_to(&mut self, place: Vec2) {
        self.placement = Placement::Board(place);
        self.motion = Motion::Sliding;
    }

    /// Sends the piece off the board from a `place` on the edge, which it reached at `velocity`.
    /// `tempo` is below 1 in slow motion.
    pub fn tip_over_edge(&mut self, place: Vec2, velocity: Vec2, tempo: f32, landing: Sound) {
        // In squares a second, as it appears to the eye.
        const FASTEST_TEETER: f32 = 3.0;
        let from = space::world(place, 0.0);
        let outward = if from.x.abs() > from.z.abs() { Vec3::X } else { Vec3::Z } * from.signum();
        let (heading, speed) = velocity.normalize_and_length();
        let (style, flight, seconds) = match speed * tempo < FASTEST_TEETER {
            true => (Style::Teeter(outward), 0.0, 0.85),
            false => (Style::Somersault, (0.12 * speed).clamp(0.9, 1.6), 0.42 / tempo.max(0.5)),
        };
        let mut to = space::world(place + heading * flight, -BOARD_THICKNESS);
        // However slowly it left, it comes down clear of the board.
        to += outward * (HALF_BOARD + DISC_RADIUS + 0.08 - to.dot(outward)).max(0.0);
        let arrival = Arrival { sound: Some(landing), ..default() };
        self.travel(Placement::Fallen(to), from, style, seconds, arrival);
    }

    pub(super) fn travel(
        &mut self,
        to: Placement,
        from: Vec3,
        style: Style,
        seconds: f32,
        arrival: Arrival,
    ) {
        self.placement = to;
        self.motion = Motion::Travelling(Travel { from, style, seconds, elapsed: 0.0, arrival });
    }
}
