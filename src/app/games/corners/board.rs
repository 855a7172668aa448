//! Corners on the board: houses and chains of jumps.

use bevy::prelude::*;
use shashki_game::{Kind, Move, Position, Step, Turn};
use shashki_rules::board::{MoveError, Side, Square};
use shashki_rules::corners;
use shashki_words::say;

use super::countdown::{has_to_leave, moves_to_leave};
use super::marks::CornersMark;
use crate::app::input::{Choice, SquareGame};
use crate::app::scene::{Animation, Arrangement, Hop, Mark, Marks, Shown, space};
use crate::app::session::Session;

impl SquareGame for corners::Position {
    const KIND: Kind = Kind::Corners;

    fn of(position: &Position) -> Option<&Self> {
        match position {
            Position::Corners(position) => Some(position),
            _ => None,
        }
    }

    fn owner(&self, square: Square) -> Option<Side> {
        self.piece_on(square)
    }

    /// A chain may stop after any jump, so a click on any of its landings is a whole move.
    fn choose(&self, so_far: &[Square], square: Square) -> Result<Choice, MoveError> {
        if let [from] = so_far {
            return Ok(Choice::Complete(Move::Corners(self.move_between(*from, square)?)));
        }
        MoveError::check_start(square, self.piece_on(square), self.turn())?;
        if self.all_routes().iter().all(|route| route[0] != square) {
            return Err(MoveError::illegal(say!("refusal-blocked-piece", square = square)));
        }
        Ok(Choice::Partway(Vec::new()))
    }

    fn all_routes(&self) -> Vec<Vec<Square>> {
        let routes = self.moves().into_iter().map(|legal| self.route(legal));
        routes.filter(|route| !route.is_empty()).collect()
    }

    fn mark_destinations(&self, routes: &[Vec<Square>], _: usize, marks: &mut Marks) {
        for route in routes {
            let [.., before, to] = route[..] else { continue };
            // A finger cannot hover, so every chain is traced faintly from the start.
            if is_jump(before, to) {
                marks.push(Mark::of_game(CornersMark::Link(before, to)));
            }
            let loses = self.loses_by_going_home(corners::Move::Go { from: route[0], to });
            marks.push(if loses {
                Mark::of_game(CornersMark::Danger(to))
            } else {
                Mark::Landing(to)
            });
        }
    }
}

fn is_jump(from: Square, to: Square) -> bool {
    let (files, ranks) = from.way_to(to);
    files.abs().max(ranks.abs()) > 1
}

pub fn hops(route: &[Square]) -> impl Iterator<Item = Animation> {
    route.array_windows().map(|&[from, to]| {
        Animation::Hop(Hop { from, to, jumps: is_jump(from, to), victim: None, crowns: false })
    })
}

pub fn arrangement(position: &corners::Position) -> Arrangement {
    let pieces =
        |side| position.squares_of(side).map(move |at| (side, space::centre_of(at), false));
    Arrangement::new(Side::BOTH.into_iter().flat_map(pieces), 0)
}

pub fn has_full_sets(position: &corners::Position) -> bool {
    position.squares_of(Side::White).count() == position.rules().house.squares(Side::White).count()
}

pub fn mark_houses(shown: Shown, mut marks: ResMut<Marks>) {
    let Position::Corners(position) = shown.position() else { return };
    let house = position.rules().house;
    // A lesson with a few pieces is not about the houses.
    if has_full_sets(position) {
        for side in Side::BOTH {
            marks.push(Mark::Goal(side, house.squares(!side).collect()));
        }
    }
    if moves_to_leave(position).is_some() {
        for side in Side::BOTH.into_iter().filter(|&side| has_to_leave(position, side)) {
            let way_out = Vec2::ONE.normalize() * if side == Side::White { 1.0 } else { -1.0 };
            for square in
                house.squares(side).filter(|&square| position.piece_on(square) == Some(side))
            {
                marks.push(Mark::of_game(CornersMark::MustLeave(square, way_out)));
            }
        }
    }
}

/// After a pass, the move before it stays marked.
pub fn mark_last_move(session: Res<Session>, mut marks: ResMut<Marks>) {
    let route = |turn: Turn| match (turn.before, turn.step) {
        (Position::Corners(before), Step::Move(Move::Corners(played))) => before.route(*played),
        _ => Vec::new(),
    };
    if let Some(last) = session.shown_past().take(2).map(route).find(|route| !route.is_empty()) {
        marks.push(Mark::LastMove(last));
    }
}
