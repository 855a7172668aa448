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
    /// Over the board's edge, and down to the table.
    Tumble,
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
    pub fn tip_over_edge(&mut self, place: Vec2, velocity: Vec2, landing: Sound) {
        let from = space::world(place, 0.0);
        let (heading, speed) = velocity.normalize_and_length();
        let mut to = space::world(place + heading * (0.12 * speed).min(1.6), -BOARD_THICKNESS);
        // However slowly it left, it comes down clear of the board.
        let edge = if from.x.abs() > from.z.abs() { &mut to.x } else { &mut to.z };
        *edge = edge.abs().max(HALF_BOARD + DISC_RADIUS + 0.08).copysign(*edge);
        let arrival = Arrival { sound: Some(landing), ..default() };
        self.travel(Placement::Fallen(to), from, Style::Tumble, 0.42, arrival);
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
