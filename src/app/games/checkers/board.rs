//! Checkers on the board: squares, routes, captures and crowning.

use bevy::prelude::*;
use shashki_game::{Kind, Move, Position, Step};
use shashki_rules::board::{MoveError, Side, Square};
use shashki_rules::checkers::{self, Entry, Piece, Variety};

use crate::app::input::{Choice, SquareGame};
use crate::app::scene::{
    Animation, Animator, Arrangement, Grid, Hop, Mark, Marks, SquareNumbers, space,
};
use crate::app::session::Session;

impl SquareGame for checkers::Position {
    const KIND: Kind = Kind::Checkers;

    fn of(position: &Position) -> Option<&Self> {
        match position {
            Position::Checkers(standing) => Some(&standing.position),
            _ => None,
        }
    }

    fn owner(&self, square: Square) -> Option<Side> {
        self.piece_on(square).map(|piece| piece.side)
    }

    fn choose(&self, so_far: &[Square], square: Square) -> Result<Choice, MoveError> {
        Ok(match self.enter(so_far, square)? {
            Entry::Partway(route) => Choice::Partway(
                so_far.len().checked_sub(1).map_or(Vec::new(), |leg| show_leg(self, &route, leg)),
            ),
            Entry::Complete(chosen) => Choice::Complete(Move::Checkers(chosen)),
        })
    }

    fn all_routes(&self) -> Vec<Vec<Square>> {
        self.routes().iter().map(|route| route.route().to_vec()).collect()
    }

    fn mark_destinations(&self, routes: &[Vec<Square>], chosen: usize, marks: &mut Marks) {
        for route in routes {
            marks.push(Mark::Landing(route[chosen]));
            if let [_, .., last] = route[chosen..] {
                marks.push(Mark::End(last));
            }
        }
    }
}

pub fn squares(variety: Variety) -> (Grid, SquareNumbers) {
    let size = variety.board_size();
    let numbers = Square::all(size).filter_map(|square| Some((square, variety.number_of(square)?)));
    (Grid { size, shading: variety.shading(), ..default() }, SquareNumbers(numbers.collect()))
}

pub fn animate(
    before: &checkers::Position,
    played: &checkers::Move,
    entered: &[Square],
    animator: &mut Animator,
) {
    // Jumps entered one by one have been shown already, unless another move was typed.
    let mut shown = entered.len().saturating_sub(1);
    if shown > 0 && !played.route().starts_with(entered) {
        animator.restore();
        shown = 0;
    }
    animator
        .extend((shown..played.route().len() - 1).flat_map(|leg| show_leg(before, played, leg)));
}

/// One step or jump of a move from the position.
fn show_leg(before: &checkers::Position, played: &checkers::Move, leg: usize) -> Vec<Animation> {
    let (victim, to) = (played.captures().get(leg).copied(), played.route()[leg + 1]);
    let crowns = played.crowned_at() == Some(leg + 1);
    let mut animations = vec![Animation::Hop(Hop {
        from: played.route()[leg],
        to,
        jumps: victim.is_some(),
        victim,
        crowns,
    })];
    if before.variety().victims_leave_at_once() && leg + 1 < played.captures().len() {
        let left = before.pieces().filter(|(at, _)| !played.captures()[..=leg].contains(at));
        let pieces = left.map(|(at, piece)| (if at == played.from() { to } else { at }, piece));
        animations.push(Animation::Arrange(arrangement(before.variety(), pieces)));
    }
    animations
}

pub fn arrangement(variety: Variety, pieces: impl Iterator<Item = (Square, Piece)>) -> Arrangement {
    let full_set = checkers::Position::start(variety).count(Side::White);
    Arrangement::new(
        pieces.map(|(at, piece)| (piece.side, space::centre_of(at), piece.king)),
        full_set as usize,
    )
}

pub fn mark_last_move(session: Res<Session>, mut marks: ResMut<Marks>) {
    if let Some(Step::Move(Move::Checkers(last))) =
        session.shown_past().map(|turn| turn.step).find(|step| step.ending().is_none())
    {
        marks.push(Mark::LastMove(last.route().to_vec()));
    }
}
