//! How a game of checkers ends by itself: no move, a repetition, or a count that runs out.

use serde::{Deserialize, Serialize};

use super::draw_counts::DrawCounts;
use super::draw_rule::DrawRule;
use super::table::dispatch;
use super::{Move, Position};
use crate::board::{Ending, Outcome, Reason};

/// A position with the draw counts that are running in it. [`Game`](super::Game) is simpler, where
/// there is only one line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// The pieces and the side to move.
    pub position: Position,
    /// How far each counted draw has come.
    pub counts: DrawCounts,
}

impl Standing {
    /// With every count starting here.
    pub fn new(position: Position) -> Self {
        Self {
            position,
            counts: dispatch!(position.variety(), V => DrawCounts::new(&position.board::<V>())),
        }
    }

    /// After a move, which must be one of the position's own.
    pub fn after(&self, played: &Move) -> Self {
        let before = &self.position;
        let position = before.after(played);
        let counts = dispatch!(position.variety(), V => {
            self.counts.after::<V>(&before.board(), &before.ply(played), &position.board())
        });
        Self { position, counts }
    }

    /// The result, if the game is over. `earlier` has the positions that led here, the latest
    /// first. A win outranks a draw on the same ply.
    pub fn ending(&self, earlier: impl Iterator<Item = Position>) -> Option<Ending> {
        let turn = self.position.turn();
        if !self.position.has_a_move() {
            let wiped_out = self.position.count(turn) == 0;
            let reason = if wiped_out { Reason::NoPieces } else { Reason::NoMoves };
            return Some(Ending::stuck(
                turn,
                self.position.variety().rules().goal.winner(turn),
                reason,
            ));
        }
        let recent = earlier.take_while(|seen| seen.could_recur_after(&self.position));
        if recent.filter(|seen| *seen == self.position).nth(1).is_some() {
            return Some(Ending::new(Outcome::Draw, Reason::Repetition));
        }
        self.claimable_draw()?;
        dispatch!(self.position.variety(), V => self.counts.drawing_rule(&self.position.board::<V>()))
            .map(DrawRule::ending)
    }

    /// The draw by a count that has run out, even if the stronger side is about to win.
    pub fn claimable_draw(&self) -> Option<Ending> {
        self.counts.run_out(self.rules()).next().map(|(rule, _)| rule.ending())
    }

    /// How many more plies the nearest count allows, if nothing restarts it.
    pub fn plies_until_draw(&self) -> u8 {
        self.counts.plies_left(self.rules())
    }

    fn rules(&self) -> &'static [DrawRule] {
        self.position.variety().rules().draws
    }
}
