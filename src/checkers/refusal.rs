//! Names the rule that an illegal move breaks.

use super::{Move, Position};
use crate::board::{MoveError, Side, Square};
use crate::words::{Detail, Phrase, say};

impl Position {
    /// Why `attempt` is no legal move. It holds at least one square, and all are on the board.
    pub(crate) fn refusal(&self, attempt: &[Square]) -> MoveError {
        let from = attempt[0];
        let piece = self.piece_on(from);
        if let Err(error) = MoveError::check_start(from, piece.map(|p| p.side), self.turn()) {
            return error;
        }
        let routes = self.routes();
        let shared =
            |route: &&Move| route.route().iter().zip(attempt).take_while(|(a, b)| a == b).count();
        let nearest = routes.iter().max_by_key(shared);
        let legal_squares = nearest.as_ref().map_or(0, shared);
        let stuck = |why| MoveError::Illegal { why, must_move: vec![from] };
        match (nearest, attempt.get(legal_squares.max(1))) {
            (Some(route), _) if legal_squares == route.route().len() => {
                MoveError::illegal(say!("checkers-move-is-over", square = route.to()))
            }
            (Some(route), next) if legal_squares > 0 && !route.captures().is_empty() => {
                let so_far = &attempt[..legal_squares];
                match next {
                    Some(&to) if lands_behind_a_victim(&routes, so_far, to) => {
                        stuck(say!("checkers-land-to-go-on"))
                    }
                    _ if legal_squares > 1 => stuck(say!("checkers-capture-goes-on")),
                    _ => self.duty_to_capture().expect("a capture is among the routes"),
                }
            }
            (_, to) => self.duty_to_capture().unwrap_or_else(|| {
                MoveError::illegal(match to {
                    Some(&to) => self.fault_in_quiet_move(from, to),
                    None => say!("refusal-blocked-piece", square = from),
                })
            }),
        }
    }

    /// The refusal for any move but a capture, when there is one to make.
    pub(super) fn duty_to_capture(&self) -> Option<MoveError> {
        let captures: Vec<_> =
            self.routes().into_iter().filter(|m| !m.captures().is_empty()).collect();
        let mut must_move: Vec<_> = captures.iter().map(Move::from).collect();
        must_move.dedup();
        let by_a_man_backwards = |capture: &Move| {
            self.piece_on(capture.from()).is_some_and(|piece| !piece.king)
                && self.is_backwards(capture.from(), capture.route()[1])
        };
        let squares = Detail::list(&must_move);
        let why = if captures.iter().any(by_a_man_backwards) {
            say!("checkers-must-capture-backwards", squares = squares)
        } else {
            say!("checkers-must-capture", squares = squares)
        };
        (!captures.is_empty()).then_some(MoveError::Illegal { why, must_move })
    }

    fn fault_in_quiet_move(&self, from: Square, to: Square) -> Phrase {
        let (files, ranks) = from.way_to(to);
        if !self.geometry().is_played(to) {
            say!("light-square", square = to)
        } else if self.piece_on(to).is_some() {
            say!("refusal-occupied", square = to)
        } else if files.abs() != ranks.abs() {
            say!("checkers-diagonals-only")
        } else if self.piece_on(from).is_some_and(|piece| piece.king) {
            say!("checkers-way-blocked")
        } else if self.is_backwards(from, to) {
            say!("checkers-men-go-forward")
        } else {
            say!("checkers-one-step")
        }
    }

    fn is_backwards(&self, from: Square, to: Square) -> bool {
        (to.rank() < from.rank()) == (self.turn() == Side::White)
    }
}

/// Whether `to` lies behind a piece that may be jumped next, where a king could have gone on.
fn lands_behind_a_victim(routes: &[Move], so_far: &[Square], to: Square) -> bool {
    let heading = |from: Square, to: Square| {
        let (files, ranks) = from.way_to(to);
        (files.abs() == ranks.abs()).then_some((files.signum(), ranks.signum()))
    };
    let jumps = so_far.len() - 1;
    routes.iter().filter(|route| route.route().starts_with(so_far)).any(|route| {
        let (victim, landing) = (route.captures()[jumps], route.route()[jumps + 1]);
        let as_king = so_far[jumps].way_to(landing).0.abs() > 2;
        as_king && route.to() != landing && heading(victim, to) == heading(victim, landing)
    })
}
