//! Names the rule that an illegal move breaks.

use shashki_words::{Detail, Phrase, say};

use super::priority::CaptureStats;
use super::rules::Priority;
use super::{Move, Position};
use crate::board::{MoveError, Side, Square};

impl Position {
    /// Why `attempt` is no legal move. It holds at least one square, and all are on the board.
    pub(super) fn refusal(&self, attempt: &[Square]) -> MoveError {
        let from = attempt[0];
        let variety = self.variety();
        let owner = self.piece_on(from).map(|piece| piece.side);
        if let Err(error) = MoveError::check_start(variety.detail(from), owner, self.turn()) {
            return error;
        }
        let routes = self.routes();
        if let Some(outranked) = self.capture_priority_error(attempt, &routes) {
            return outranked;
        }
        let shared =
            |route: &&Move| route.route().iter().zip(attempt).take_while(|(a, b)| a == b).count();
        let nearest = routes.iter().max_by_key(shared);
        let legal_squares = nearest.as_ref().map_or(0, shared);
        let stuck = |why| MoveError::Illegal { why, must_move: vec![from] };
        match (nearest, attempt.get(legal_squares.max(1))) {
            (_, Some(&to))
                if let Some(why) = self.forbidden_jump(&attempt[..legal_squares.max(1)], to) =>
            {
                MoveError::illegal(why)
            }
            (Some(route), _) if legal_squares == route.route().len() => MoveError::illegal(say!(
                "checkers-move-is-over",
                square = variety.detail(route.to())
            )),
            (Some(route), next) if legal_squares > 0 && !route.captures().is_empty() => {
                let so_far = &attempt[..legal_squares];
                match next {
                    Some(&to) if lands_behind_a_victim(&routes, so_far, to) => {
                        stuck(say!("checkers-land-to-go-on"))
                    }
                    _ if legal_squares > 1 => stuck(say!("checkers-capture-goes-on")),
                    _ => self.mandatory_capture_error().expect("a capture is among the routes"),
                }
            }
            (_, to) => self.mandatory_capture_error().unwrap_or_else(|| {
                MoveError::illegal(match to {
                    Some(&to) => self.fault_in_quiet_move(from, to),
                    None => say!("refusal-blocked-piece", square = variety.detail(from)),
                })
            }),
        }
    }

    /// The refusal for any move but a capture, when there is one to make.
    pub(super) fn mandatory_capture_error(&self) -> Option<MoveError> {
        let captures: Vec<_> =
            self.routes().into_iter().filter(|m| !m.captures().is_empty()).collect();
        let (must_move, squares) = self.starts_of(&captures);
        let by_a_man_backwards = |capture: &Move| {
            !self.is_king(capture.from()) && self.is_backwards(capture.from(), capture.route()[1])
        };
        let why = if captures.iter().any(by_a_man_backwards) {
            say!("checkers-must-capture-backwards", squares = squares)
        } else {
            say!("checkers-must-capture", squares = squares)
        };
        (!captures.is_empty()).then_some(MoveError::Illegal { why, must_move })
    }

    /// The refusal for a capture that would be legal, but for a better one.
    fn capture_priority_error(&self, attempt: &[Square], legal: &[Move]) -> Option<MoveError> {
        let is_meant = |route: &Move| {
            route.route().starts_with(attempt) || attempt == [route.from(), route.to()]
        };
        if legal.iter().any(is_meant) {
            return None;
        }
        let best = legal.first()?;
        let meant = self.any_captures().into_iter().find(is_meant)?;
        let [best_stats, meant_stats] = [best, &meant].map(|capture| {
            CaptureStats::new(
                self.is_king(capture.from()),
                capture.captures().iter().map(|&victim| self.is_king(victim)),
            )
        });
        let mut priorities = self.variety().rules().priorities.iter().copied();
        let (must_move, squares) = self.starts_of(legal);
        let why = match priorities
            .find(|&priority| meant_stats.worth(priority) < best_stats.worth(priority))?
        {
            Priority::MostPieces => {
                say!("checkers-take-most", count = best.captures().len(), squares = squares)
            }
            Priority::ByKing => say!("checkers-take-with-king", squares = squares),
            Priority::MostKings => say!("checkers-take-most-kings", squares = squares),
            Priority::KingEarliest => say!("checkers-take-king-first", squares = squares),
        };
        Some(MoveError::Illegal { why, must_move })
    }

    /// A jump that other varieties allow, and this one does not.
    fn forbidden_jump(&self, so_far: &[Square], to: Square) -> Option<Phrase> {
        let rules = self.variety().rules();
        let at = *so_far.last()?;
        if let [.., before, _] = *so_far
            && rules.victims_leave_at_once
            && heading(at, to).is_some_and(|way| Some(way) == heading(at, before))
        {
            return Some(say!("checkers-no-turning-back"));
        }
        let over = at.offset(heading(at, to)?, rules.geometry.size)?;
        let is_jump = over.way_to(to) == at.way_to(over)
            && self.is_along_a_line(at, to)
            && self.piece_on(to).is_none();
        let victim = self.piece_on(over).filter(|victim| is_jump && victim.side != self.turn())?;
        if self.is_king(so_far[0]) {
            None
        } else if !rules.men_capture_backwards && self.is_backwards(at, to) {
            Some(say!("checkers-men-capture-forward"))
        } else {
            (victim.king && !rules.men_capture_kings).then(|| say!("checkers-men-spare-kings"))
        }
    }

    fn fault_in_quiet_move(&self, from: Square, to: Square) -> Phrase {
        let variety = self.variety();
        let rules = variety.rules();
        if !variety.is_played(to) {
            variety.unplayed(to)
        } else if self.piece_on(to).is_some() {
            say!("refusal-occupied", square = variety.detail(to))
        } else if !self.is_along_a_line(from, to) {
            if rules.geometry.is_orthogonal() {
                say!("checkers-straight-only")
            } else {
                say!("checkers-diagonals-only")
            }
        } else if self.is_king(from) {
            if rules.kings_fly { say!("checkers-way-blocked") } else { say!("checkers-king-steps") }
        } else if !self.is_backwards(from, to) {
            say!("checkers-one-step")
        } else if rules.men_capture_backwards {
            say!("checkers-men-go-forward")
        } else {
            say!("checkers-men-never-go-back")
        }
    }

    /// The squares on which the moves begin, and their names.
    fn starts_of(&self, moves: &[Move]) -> (Vec<Square>, Detail) {
        let mut starts: Vec<_> = moves.iter().map(Move::from).collect();
        starts.dedup();
        let names =
            Detail::alternatives(starts.iter().map(|&square| self.variety().name_of(square)));
        (starts, names)
    }

    fn is_king(&self, square: Square) -> bool {
        self.piece_on(square).is_some_and(|piece| piece.king)
    }

    fn is_along_a_line(&self, from: Square, to: Square) -> bool {
        heading(from, to)
            .is_some_and(|(files, ranks)| (files * ranks == 0) == self.geometry().is_orthogonal())
    }

    fn is_backwards(&self, from: Square, to: Square) -> bool {
        if self.turn() == Side::White { to.rank() < from.rank() } else { to.rank() > from.rank() }
    }
}

/// One step of the way, if that is along a rank, a file or a diagonal.
fn heading(from: Square, to: Square) -> Option<(i8, i8)> {
    let (files, ranks) = from.way_to(to);
    let is_straight = files.abs() == ranks.abs() || files == 0 || ranks == 0;
    (is_straight && from != to).then_some((files.signum(), ranks.signum()))
}

/// Whether `to` lies behind a piece that may be jumped next, where a king could have gone on.
fn lands_behind_a_victim(routes: &[Move], so_far: &[Square], to: Square) -> bool {
    let jumps = so_far.len() - 1;
    routes.iter().filter(|route| route.route().starts_with(so_far)).any(|route| {
        let victim = route.captures()[jumps];
        let landing = route.route()[jumps + 1];
        let (files, ranks) = so_far[jumps].way_to(landing);
        let as_king = files.abs().max(ranks.abs()) > 2;
        as_king && route.to() != landing && heading(victim, to) == heading(victim, landing)
    })
}
