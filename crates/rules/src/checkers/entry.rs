//! Entering a move one square at a time, as with a pointer.

use shashki_words::say;

use super::moves::distinct;
use super::{Move, Position};
use crate::board::{MoveError, Square};

/// What choosing one more square leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The square begins or continues this move, and perhaps others.
    Partway(Move),
    /// The square completes this move.
    Complete(Move),
}

impl Position {
    /// Chooses `square` after the squares in `so_far`. A legal next landing always means that
    /// landing. Any other square means the one move that ends there.
    pub fn enter(&self, so_far: &[Square], square: Square) -> Result<Entry, MoveError> {
        let attempt = [so_far, &[square]].concat();
        if let Some(&outside) = attempt.iter().find(|at| !at.fits(self.geometry().size)) {
            return Err(MoveError::illegal(say!("off-board", square = outside)));
        }
        let mut routes = self.routes();
        routes.retain(|route| route.route().starts_with(so_far));
        if let Some(route) = routes.iter().find(|route| route.route().starts_with(&attempt)) {
            let entry = if route.route() == attempt { Entry::Complete } else { Entry::Partway };
            return Ok(entry(route.clone()));
        }
        routes.retain(|route| !so_far.is_empty() && route.to() == square);
        match distinct(routes).as_slice() {
            [] => Err(self.refusal(&attempt)),
            [only] => Ok(Entry::Complete(only.clone())),
            several => Err(MoveError::Ambiguous(several.iter().map(Move::to_string).collect())),
        }
    }
}
