//! What is marked on the board. Plugins list their marks afresh in every frame.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;
use shashki_game::{Figure, Intent, Position};
use shashki_rules::board::{Side, Square};

use super::shapes::ShapeList;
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
    LastMove(Vec<Square>),
    Movable(Vec2),
    Chosen(Vec2),
    Route(Vec<Square>),
    /// Where the chosen piece can go next.
    Landing(Square),
    /// Where a longer capture ends.
    End(Square),
    MustMove(Square),
    /// Where something was tried that cannot be done.
    Refused(Vec2),
    /// A square that a lesson names.
    Named(Square),
    /// The piece that a hint says to move.
    HintedPiece(Square),
    Figure(Figure),
    /// A suggested move or flick, as an arrow through these places.
    Hint(Vec<Vec2>),
    /// A bad move, or the reply that punishes it, as a thin arrow through these places.
    Mistake(Vec<Vec2>),
    /// A line that a lesson speaks of.
    Guide(Vec<Vec2>),
    Cursor(Square),
    OfGame(AnyGameMark),
}

/// A mark that only one game has. Its plugin says how it is drawn.
pub trait GameMark: Any + Debug + Send + Sync {
    fn layer(&self) -> MarkLayer;

    fn draw(&self, shapes: &mut ShapeList);
}

/// From the lowest to the highest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MarkLayer {
    Floor,
    LastMove,
    Possibilities,
    Arrows,
    Choices,
    Alerts,
}

/// A [`GameMark`] of any type.
#[derive(Clone, Debug)]
pub struct AnyGameMark {
    pub(super) mark: Arc<dyn GameMark>,
    is_equal: fn(&dyn Any, &dyn Any) -> bool,
}

impl PartialEq for AnyGameMark {
    fn eq(&self, other: &Self) -> bool {
        (self.is_equal)(&*self.mark, &*other.mark)
    }
}

impl Mark {
    pub fn of_game<M: GameMark + PartialEq>(mark: M) -> Self {
        let is_equal =
            |one: &dyn Any, other: &dyn Any| one.downcast_ref::<M>() == other.downcast_ref();
        Self::OfGame(AnyGameMark { mark: Arc::new(mark), is_equal })
    }

    /// The game's own mark, if it is of this type.
    pub fn as_game<M: GameMark>(&self) -> Option<&M> {
        let Self::OfGame(any) = self else { return None };
        (&*any.mark as &dyn Any).downcast_ref()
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
pub struct Suggestions {
    pub good: Vec<(Position, Intent)>,
    pub bad: Vec<(Position, Intent)>,
}

fn clear(mut marks: ResMut<Marks>, mut suggestions: ResMut<Suggestions>) {
    marks.0.clear();
    *suggestions = default();
}

fn point_at_pieces(notice: Res<Notice>, mut marks: ResMut<Marks>) {
    if let Some(place) = notice.refused_at {
        marks.push(Mark::Refused(place));
    }
    for &square in &notice.pointing_at {
        marks.push(Mark::MustMove(square));
    }
}
