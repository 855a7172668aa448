//! What is marked on the board. Plugins list their marks afresh in every frame.

use bevy::prelude::*;

use super::space;
use crate::app::Phase;
use crate::app::telling::Notice;
use crate::board::{Side, Square};
use crate::game::{Intent, Move, Position};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>()
        .add_systems(First, |mut marks: ResMut<Marks>| marks.0.clear())
        .add_systems(Update, point_at_pieces.in_set(Phase::Animate));
}

/// Each has a shape of its own, so that none depends on colour.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// The squares of a side's house.
    House(Side, Vec<Square>),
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
    /// A suggested move or flick, as an arrow through these places.
    Hint(Vec<Vec2>),
    /// A line that a lesson speaks of.
    Guide(Vec<Vec2>),
    Cursor(Square),
    Pull {
        from: Vec2,
        to: Vec2,
    },
    /// `spread` is in radians either way, and `power` from 0 to 1.
    Cone {
        from: Vec2,
        direction: Vec2,
        power: f32,
        spread: f32,
    },
}

impl Mark {
    /// An arrow for a move of the position. A flick's is as long as its cone, so that the player
    /// can lay one over the other.
    pub fn suggesting(position: &Position, intent: &Intent) -> Self {
        let through = |route: &[Square]| route.iter().copied().map(space::centre_of).collect();
        Self::Hint(match (position, intent) {
            (_, Intent::Move(Move::Checkers(best))) => through(best.route()),
            (Position::Corners(position), Intent::Move(Move::Corners(best))) => {
                through(&position.route(*best))
            }
            (Position::Chapaev(position), Intent::Flick(best))
                if let Some(from) = position.layout[best.disc] =>
            {
                vec![from, from + best.direction() * Self::cone_length(best.power())]
            }
            _ => Vec::new(),
        })
    }

    /// In squares.
    pub fn cone_length(power: f32) -> f32 {
        1.0 + 5.0 * power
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

fn point_at_pieces(notice: Res<Notice>, mut marks: ResMut<Marks>) {
    for &square in &notice.pointing_at {
        marks.push(Mark::MustMove(square));
    }
}
