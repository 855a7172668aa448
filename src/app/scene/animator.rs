//! The queue of animations, which run one after another.
//!
//! The game never waits for it. Every change ends by arranging the pieces as the position has
//! them, so the scene cannot drift from the truth.

use std::collections::VecDeque;

use bevy::prelude::*;
use shashki_rules::board::{Side, Square};

use super::pieces::{Arrival, Motion, Style};
use super::sound::Sound;
use super::{Grid, Obstacles, Piece, Placement, space};
use crate::app::base::{AnimationTime, Redraw};

/// How much faster animations run once the player has moved on.
const HURRIED_TEMPO: f32 = 4.0;

#[derive(Clone, Debug)]
pub enum Animation {
    Hop(Hop),
    /// Every piece goes to its place by the shortest way, all at once.
    Arrange(Arrangement),
    /// For this many seconds.
    Pause(f32),
}

/// One step or jump.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub from: Square,
    pub to: Square,
    pub jumps: bool,
    pub victim: Option<Square>,
    pub crowns: bool,
}

/// Where every piece belongs and whether it is a king, and what else stands on the board.
#[derive(Clone, Debug, Default)]
pub struct Arrangement {
    pieces: Vec<(Side, Placement, bool)>,
    pub obstacles: Obstacles,
}

impl Arrangement {
    /// Whatever a side lacks of a `full_set` stands beside the board.
    pub fn new(on_board: impl IntoIterator<Item = (Side, Vec2, bool)>, full_set: usize) -> Self {
        let mut all: Vec<_> = on_board
            .into_iter()
            .map(|(side, at, king)| (side, Placement::Board(at), king))
            .collect();
        for side in Side::BOTH {
            let lost =
                full_set.saturating_sub(all.iter().filter(|(owner, ..)| *owner == side).count());
            all.extend((0..lost).map(|nth| (side, Placement::Beside(nth), false)));
        }
        Self { pieces: all, obstacles: default() }
    }

    pub fn with_obstacles(self, obstacles: Obstacles) -> Self {
        Self { obstacles, ..self }
    }

    /// How many of its pieces a side has lost.
    pub fn lost(&self, side: Side) -> usize {
        let beside = self.pieces.iter().filter(|(_, at, _)| matches!(at, Placement::Beside(_)));
        beside.filter(|(owner, ..)| *owner == side).count()
    }

    /// Each piece on the board, with its side, its place and whether it is a king.
    pub fn on_board(&self) -> impl Iterator<Item = (Side, Vec2, bool)> {
        self.pieces.iter().filter_map(|&(side, placement, king)| match placement {
            Placement::Board(at) => Some((side, at, king)),
            _ => None,
        })
    }
}

#[derive(Resource, Default)]
pub struct Animator {
    queue: VecDeque<Animation>,
    /// The position on the board once the queue has run out.
    resting: Arrangement,
    pause: f32,
    is_moving: bool,
    is_hurried: bool,
    is_reserved: bool,
    stops_at_pause: bool,
}

impl Animator {
    pub fn extend(&mut self, animations: impl IntoIterator<Item = Animation>) {
        self.queue.extend(animations);
    }

    /// Ends the queued animations on a new position.
    pub fn settle_on(&mut self, position: Arrangement) {
        self.resting = position;
        self.restore();
    }

    /// Drops the queue, and goes straight to a new position.
    pub fn cut_to(&mut self, position: Arrangement) {
        self.interrupt();
        self.stops_at_pause = false;
        self.settle_on(position);
    }

    /// Drops the queue, and leaves the pieces where they are. A tap that is awaited still is.
    pub fn interrupt(&mut self) {
        self.queue.clear();
        self.pause = default();
    }

    /// Puts back whatever was moved without the position changing.
    pub fn restore(&mut self) {
        self.queue.push_back(Animation::Arrange(self.resting.clone()));
    }

    /// Makes the next pause last until [`Self::resume`].
    pub fn stop_at_pause(&mut self) {
        self.stops_at_pause = true;
    }

    /// Whether it has stopped at a pause, or is on its way to one that it will stop at.
    pub fn waits_for_tap(&self) -> bool {
        self.stops_at_pause
    }

    pub fn is_stopped(&self) -> bool {
        self.stops_at_pause && self.pause > 0.0
    }

    pub fn resume(&mut self) {
        self.stops_at_pause = false;
        self.pause = default();
    }

    pub fn hurry(&mut self) {
        self.is_hurried = self.is_animating();
    }

    /// Says that a plugin is about to move the pieces itself.
    pub fn reserve(&mut self) {
        self.is_reserved = true;
    }

    pub fn release(&mut self) {
        self.is_reserved = false;
    }

    pub fn is_reserved(&self) -> bool {
        self.is_reserved
    }

    pub fn is_animating(&self) -> bool {
        self.is_moving || self.pause > 0.0 || !self.queue.is_empty()
    }

    pub fn is_busy(&self) -> bool {
        self.is_reserved || self.is_animating()
    }

    pub(super) fn tempo(&self) -> f32 {
        if self.is_hurried { HURRIED_TEMPO } else { 1.0 }
    }
}

type Pieces<'w, 's> = Query<'w, 's, (Entity, &'static mut Piece, &'static Transform)>;

pub(super) fn advance(
    mut commands: Commands,
    mut animator: ResMut<Animator>,
    mut pieces: Pieces,
    time: Res<AnimationTime>,
    mut redraw: ResMut<Redraw>,
    grid: Res<Grid>,
    mut obstacles: ResMut<Obstacles>,
) {
    if animator.is_stopped() {
        return;
    } else if animator.is_animating() {
        redraw.request();
    }
    animator.pause -= time.seconds() * animator.tempo();
    animator.is_moving = pieces.iter().any(|(_, piece, _)| piece.is_travelling());
    while !animator.is_moving && animator.pause <= 0.0 {
        match animator.queue.pop_front() {
            Some(Animation::Hop(hop)) => animator.is_moving = begin_hop(hop, &mut pieces).is_some(),
            Some(Animation::Arrange(wanted)) => {
                obstacles.set_if_neq(wanted.obstacles);
                animator.is_moving = arrange(wanted.pieces, *grid, &mut pieces, &mut commands)
            }
            Some(Animation::Pause(seconds)) => animator.pause = seconds,
            None => return (animator.pause, animator.is_hurried) = (0.0, false),
        }
    }
}

fn begin_hop(hop: Hop, pieces: &mut Pieces) -> Option<()> {
    let on = |square| {
        let place = Some(space::centre_of(square));
        pieces.iter().find(|(_, piece, _)| piece.place() == place).map(|(entity, ..)| entity)
    };
    let (mover, dims) = (on(hop.from)?, hop.victim.and_then(on));
    let sound = match hop {
        Hop { crowns: true, .. } => Sound::CROWNING,
        Hop { victim: Some(_), .. } => Sound::CAPTURE,
        _ => Sound::MOVE,
    };
    let (_, mut piece, transform) = pieces.get_mut(mover).ok()?;
    let (start, end) = (space::centre_of(hop.from), space::centre_of(hop.to));
    let (now, length) = (transform.translation, start.distance(end));
    let (from, height, seconds) = if space::place(now).distance(end) < 0.75 {
        // It was dragged there, and only has to be put down.
        (now, 0.0, 0.08)
    } else {
        let from = space::world(start, now.y);
        let (height, seconds) = if hop.jumps { (0.62, 0.22) } else { (0.06, 0.16) };
        (from, height, seconds + 0.045 * length)
    };
    let arrival = Arrival { sound: Some(sound), crowns: hop.crowns, dims };
    piece.travel(Placement::Board(end), from, Style::Arc(height), seconds, arrival);
    Some(())
}

/// Gives each placement the nearest piece of its side. Returns whether anything has to move.
fn arrange(
    wanted: Vec<(Side, Placement, bool)>,
    grid: Grid,
    pieces: &mut Pieces,
    commands: &mut Commands,
) -> bool {
    let mut pairs = Vec::new();
    for (entity, piece, transform) in pieces.iter() {
        for (index, (side, placement, _)) in
            wanted.iter().enumerate().filter(|(_, want)| want.0 == piece.side)
        {
            let way =
                placement.world(*side, grid).map_or(0.0, |at| at.distance(transform.translation));
            pairs.push((if *placement == piece.placement { -1.0 } else { way }, entity, index));
        }
    }
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut filled_by = vec![None; wanted.len()];
    for (_, entity, index) in pairs {
        if filled_by[index].is_none() && !filled_by.contains(&Some(entity)) {
            filled_by[index] = Some(entity);
        }
    }

    let mut any_moves = false;
    for (entity, mut piece, transform) in pieces.iter_mut() {
        let from = transform.translation;
        let assigned = filled_by.iter().position(|filler| *filler == Some(entity));
        let (_, placement, king) =
            assigned.map_or((piece.side, Placement::Leaving, false), |index| wanted[index]);
        piece.king = king;
        piece.dimmed = false;
        piece.motion = Motion::Still;
        match placement.world(piece.side, grid).map(|to| to.distance(from)) {
            _ if placement == piece.placement => {}
            Some(way) if way < 0.01 => piece.placement = placement,
            Some(way) => {
                let style = Style::Arc((0.25 + 0.14 * way).min(1.1));
                piece.travel(placement, from, style, 0.24 + 0.03 * way, Arrival::default());
            }
            None => piece.travel(placement, from, Style::Vanish, 0.25, Arrival::default()),
        }
        any_moves |= piece.is_travelling();
    }
    let is_first_sight = pieces.is_empty();
    for ((side, placement, king), _) in
        wanted.into_iter().zip(filled_by).filter(|(_, filler)| filler.is_none())
    {
        let (mut piece, at) =
            (Piece::new(side, placement, king), placement.world(side, grid).unwrap_or_default());
        if !is_first_sight {
            piece.travel(placement, at, Style::Appear, 0.4, Arrival::default());
        }
        commands.spawn((piece, Transform::from_translation(at)));
        any_moves = true;
    }
    any_moves
}
