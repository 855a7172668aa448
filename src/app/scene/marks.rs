//! What is marked on the board. Plugins list their marks afresh in every frame.

use bevy::prelude::*;
use shashki_game::{Intent, Position};
use shashki_rules::board::{Side, Square};

use super::space;
use crate::app::base::{Notice, Phase, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>()
        .init_resource::<Suggestions>()
        .add_systems(First, clear)
        .add_systems(Update, point_at_pieces.run_if(in_state(Screen::Play)).in_set(Phase::Animate));
}

/// Each has a shape of its own, so that none depends on colour.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// The squares that a side has to reach.
    Goal(Side, Vec<Square>),
    /// The rank on which a side began the round.
    Rank(Side, u8),
    LastMove(Vec<Square>),
    /// One jump of some chain.
    Link(Square, Square),
    Movable(Vec2),
    Chosen(Vec2),
    Route(Vec<Square>),
    /// Where the chosen piece can go next.
    Landing(Square),
    /// Where a longer capture ends.
    End(Square),
    /// A destination that loses the game.
    Danger(Square),
    MustMove(Square),
    /// A piece that has to leave its house soon, and the way out.
    MustLeave(Square, Vec2),
    /// Where something was tried that cannot be done.
    Refused(Vec2),
    /// A square that a lesson names.
    Named(Square),
    /// A suggested move or flick, as an arrow through these places.
    Hint(Vec<Vec2>),
    /// A bad move, or the reply that punishes it, as a thin arrow through these places.
    Mistake(Vec<Vec2>),
    /// A line that a lesson speaks of.
    Guide(Vec<Vec2>),
    Cursor(Square),
    Pull {
        from: Vec2,
        to: Vec2,
    },
    Aim(AimGuide),
}

/// Where a flick is aimed. Lengths are in squares along its direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimGuide {
    pub from: Vec2,
    pub direction: Vec2,
    /// From 0 to 1.
    pub power: f32,
    /// In radians either way.
    pub spread: f32,
    /// To the first disc in the way, or else to the board's edge.
    pub reach: f32,
    pub meets_disc: bool,
    /// How far the disc would slide with nothing in its way.
    pub slide: f32,
}

impl Mark {
    pub fn arrow_through(route: &[Square]) -> Self {
        Self::Hint(route.iter().copied().map(space::centre_of).collect())
    }
}

#[derive(Resource, Default, Deref)]
pub struct Marks(Vec<Mark>);

impl Marks {
    pub fn push(&mut self, mark: Mark) {
        if !self.0.contains(&mark) {
            self.0.push(mark);
        }
    }
}

/// The moves or flicks to point out, each with its position. The game's plugin draws them.
#[derive(Resource, Default)]
pub struct Suggestions(pub Vec<(Position, Intent)>);

fn clear(mut marks: ResMut<Marks>, mut suggestions: ResMut<Suggestions>) {
    marks.0.clear();
    suggestions.0.clear();
}

fn point_at_pieces(notice: Res<Notice>, mut marks: ResMut<Marks>) {
    if let Some(place) = notice.refused_at {
        marks.push(Mark::Refused(place));
    }
    for &square in &notice.pointing_at {
        marks.push(Mark::MustMove(square));
    }
}
