//! How a game of corners ends.

use super::{Move, Position, bit};
use crate::board::bits::Bits;
use crate::board::{BySide, Ending, Outcome, Reason, Side};

impl Position {
    /// How the game ends if this legal move is played.
    pub fn ending_after(&self, played: Move) -> Option<Ending> {
        if self.loses_by_going_home(played) {
            Some(Ending::win(!self.turn, Reason::WentHome))
        } else if self.is_drawing_reply(played) {
            Some(Ending::new(Outcome::Draw, Reason::FullHouse))
        } else {
            self.after(played).ending()
        }
    }

    /// The ending that the position shows by itself, whichever move led to it.
    pub fn ending(&self) -> Option<Ending> {
        if self.turn == Side::Black {
            let wins = self.has_finished(Side::White) && self.drawing_reply().is_none();
            return wins.then(|| Ending::win(Side::White, Reason::FullHouse));
        }
        let finished = BySide::from_fn(|side| self.has_finished(side));
        if finished.white || finished.black {
            return Some(Ending::new(Outcome::by_score(finished), Reason::FullHouse));
        }
        let limit = self.rules.limit.moves().filter(|&limit| self.move_number > limit)?;
        let left = BySide::from_fn(|side| self.at_home(side) <= self.may_stay_home());
        if !(left.white && left.black) {
            return Some(Ending::new(Outcome::by_score(left), Reason::StayedHome));
        }
        let filled = BySide::from_fn(|side| self.filled(side).count());
        (self.move_number > 2 * limit)
            .then(|| Ending::new(Outcome::by_score(filled), Reason::LastMove))
    }

    /// The move that is made without asking: a pass, or Black's reply that draws.
    pub fn automatic_move(&self) -> Option<Move> {
        self.drawing_reply().or_else(|| (self.moves() == [Move::Pass]).then_some(Move::Pass))
    }

    /// Whether the move enters the mover's own house after the limit.
    pub fn loses_by_going_home(&self, candidate: Move) -> bool {
        let Move::Go { from, to } = candidate else { return false };
        let home = self.rules.house.bits(self.turn);
        self.rules.limit.moves().is_some_and(|limit| self.move_number > limit)
            && bit(from) & home == 0
            && bit(to) & home != 0
    }

    /// How many of the side's pieces are in its own house.
    pub fn at_home(&self, side: Side) -> u32 {
        (self.pieces[side] & self.rules.house.bits(side)).count()
    }

    pub(crate) fn may_stay_home(&self) -> u32 {
        u32::from(!self.rules.strict)
    }

    /// The target squares that count for the side.
    pub(crate) fn filled(&self, side: Side) -> u64 {
        let parking_is_over = self.move_number > self.rules.limit.end_of_parking();
        let parked = if parking_is_over { self.pieces[!side] } else { 0 };
        (self.pieces[side] | parked) & self.rules.house.bits(!side)
    }

    fn has_finished(&self, side: Side) -> bool {
        self.filled(side) == self.rules.house.bits(!side)
    }

    fn may_reply(&self) -> bool {
        self.turn == Side::Black && self.has_finished(Side::White)
    }

    fn drawing_reply(&self) -> Option<Move> {
        let replies = self.may_reply().then(|| self.moves())?;
        replies.into_iter().find(|&reply| self.is_drawing_reply(reply))
    }

    /// The reply draws even if it lifts a parked piece on which White's finish relied.
    fn is_drawing_reply(&self, reply: Move) -> bool {
        self.may_reply()
            && !self.loses_by_going_home(reply)
            && self.after(reply).has_finished(Side::Black)
    }
}
