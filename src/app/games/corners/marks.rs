//! The marks that only corners has.

use bevy::prelude::*;
use shashki_rules::board::Square;

use crate::app::scene::shapes::{AMBER, GREEN, INK, RED, ShapeList, faint};
use crate::app::scene::space::centre_of;
use crate::app::scene::{GameMark, MarkLayer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CornersMark {
    /// One jump of some chain.
    Link(Square, Square),
    /// A destination that loses the game.
    Danger(Square),
    /// A piece that has to leave its house soon, and the way out.
    MustLeave(Square, Vec2),
}

impl GameMark for CornersMark {
    fn layer(&self) -> MarkLayer {
        match self {
            Self::Link(..) | Self::MustLeave(..) => MarkLayer::Possibilities,
            Self::Danger(_) => MarkLayer::Choices,
        }
    }

    fn draw(&self, shapes: &mut ShapeList) {
        match *self {
            Self::Link(from, to) => {
                shapes.line(&[from, to].map(centre_of), 0.025, faint(GREEN, 0.55))
            }
            Self::Danger(square) => shapes.cross(centre_of(square), 0.17, 0.08, RED),
            Self::MustLeave(square, way) => {
                let centre = centre_of(square);
                let (base, barb) = (centre + way * 0.46, way.perp() * 0.2);
                shapes.dot(centre, 0.5, faint(AMBER, 0.75));
                shapes.area(&[centre + way * 0.82, base + barb, base - barb], AMBER, INK);
            }
        }
    }
}
