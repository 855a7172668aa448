//! How a game of corners or Halma ends.

use super::board::{Board, Ply};
use super::squares::SquareSet;
use crate::board::{BySide, Ending, Outcome, Reason, Side};

impl<S: SquareSet> Board<S> {
    /// How the game ends if this legal move is played.
    pub fn ending_after(&self, ply: Ply) -> Option<Ending> {
        if self.loses_by_going_home(ply) {
            Some(Ending::win(!self.turn, Reason::WentHome))
        } else if self.is_drawing_reply(ply) {
            Some(Ending::new(Outcome::Draw, Reason::FullHouse))
        } else {
            self.after(ply).ending()
        }
    }

    /// The result if this legal move is played, with Black's drawing reply taken as made.
    #[inline(always)]
    pub fn outcome_after(&self, ply: Ply) -> Option<Outcome> {
        let next = self.after(ply);
        if !next.is_near_a_limit() && next.fewest_holes() > 0 && self.fewest_holes() > 0 {
            return None;
        }
        match self.ending_after(ply) {
            Some(ending) => Some(ending.outcome),
            None => next.drawing_reply().map(|_| Outcome::Draw),
        }
    }

    /// A quick test that spares a search the full one: if it is false, no move ends the game.
    #[inline(always)]
    pub fn may_end(&self) -> bool {
        self.is_near_a_limit() || self.fewest_holes() <= 1
    }

    #[inline(always)]
    fn is_near_a_limit(&self) -> bool {
        let limit = self.rules.limit.moves().or(self.rules.last_move());
        limit.is_some_and(|limit| self.move_number >= limit)
    }

    /// The unfilled squares of the fuller target, as they will count when this move is complete.
    #[inline(always)]
    fn fewest_holes(&self) -> u32 {
        let parking_ends = self.move_number >= self.rules.end_of_parking();
        let parked = if parking_ends { self.occupied() } else { S::EMPTY };
        let holes = |side: Side| (self.target(side) & !(self.pieces[side] | parked)).count();
        holes(Side::White).min(holes(Side::Black))
    }

    /// The ending that the position shows by itself, whichever move led to it.
    pub fn ending(&self) -> Option<Ending> {
        if self.rules.is_halma() { self.halma_ending() } else { self.corners_ending() }
    }

    fn corners_ending(&self) -> Option<Ending> {
        if self.turn == Side::Black {
            let wins = self.has_finished(Side::White) && self.drawing_reply().is_none();
            return wins.then(|| Ending::win(Side::White, Reason::FullHouse));
        }
        let finished = BySide::from_fn(|side| self.has_finished(side));
        if finished.white || finished.black {
            return Some(Ending::new(Outcome::by_score(finished), Reason::FullHouse));
        }
        if self.move_number <= self.rules.limit.moves()? {
            return None;
        }
        let left = BySide::from_fn(|side| self.at_home(side) <= self.rules.may_stay_home());
        if !(left.white && left.black) {
            return Some(Ending::new(Outcome::by_score(left), Reason::StayedHome));
        }
        self.count_after_last_move(Reason::LastMove, |side| self.filled(side))
    }

    fn halma_ending(&self) -> Option<Ending> {
        let mover_first = [!self.turn, self.turn];
        match mover_first.into_iter().find(|&side| self.has_finished(side)) {
            Some(winner) => Some(Ending::win(winner, Reason::FullHouse)),
            None => self.count_after_last_move(Reason::MostMenArrived, |side| self.arrived(side)),
        }
    }

    fn count_after_last_move(&self, reason: Reason, counted: impl Fn(Side) -> S) -> Option<Ending> {
        let counts = || BySide::from_fn(|side| counted(side).count());
        (self.move_number > self.rules.last_move()?)
            .then(|| Ending::new(Outcome::by_score(counts()), reason))
    }

    /// The move that is made without asking: a pass, or Black's reply that draws.
    pub(super) fn automatic_ply(&self) -> Option<Ply> {
        self.drawing_reply().or_else(|| (self.plies() == [Ply::PASS]).then_some(Ply::PASS))
    }

    /// Whether the move enters the mover's own house after the limit.
    #[inline(always)]
    pub fn loses_by_going_home(&self, ply: Ply) -> bool {
        let home = self.home(self.turn);
        self.rules.limit.moves().is_some_and(|limit| self.move_number > limit)
            && !home.has(ply.from)
            && home.has(ply.to)
    }

    /// How many of the side's pieces are in its own house.
    #[inline(always)]
    pub fn at_home(&self, side: Side) -> u32 {
        (self.pieces[side] & self.home(side)).count()
    }

    /// The side's own pieces in its target.
    #[inline(always)]
    pub fn arrived(&self, side: Side) -> S {
        self.pieces[side] & self.target(side)
    }

    /// The target squares that count for the side.
    pub fn filled(&self, side: Side) -> S {
        let parking_is_over = self.move_number > self.rules.end_of_parking();
        if parking_is_over { self.occupied() & self.target(side) } else { self.arrived(side) }
    }

    fn has_finished(&self, side: Side) -> bool {
        self.filled(side) == self.target(side)
            && (!self.rules.is_halma() || self.arrived(side).any())
    }

    fn may_reply(&self) -> bool {
        self.turn == Side::Black && !self.rules.is_halma() && self.has_finished(Side::White)
    }

    fn drawing_reply(&self) -> Option<Ply> {
        let replies = self.may_reply().then(|| self.plies())?;
        replies.into_iter().find(|&reply| self.is_drawing_reply(reply))
    }

    /// The reply draws even if it lifts a parked piece on which White's finish relied.
    fn is_drawing_reply(&self, reply: Ply) -> bool {
        self.may_reply()
            && !self.loses_by_going_home(reply)
            && self.after(reply).has_finished(Side::Black)
    }
}
