//! Who is at the board. A link also runs while its player does something else, and the clocks run
//! only while both players are there.

use std::time::Duration;

use super::Peer;
use crate::presence::CLAIM_WAIT;

#[derive(Clone, Copy, Debug)]
pub(super) enum Seat {
    /// A computer never leaves the board.
    Always,
    /// At the game of this number, or away.
    At(Option<u32>),
}

impl Peer {
    pub(super) fn sit(&mut self, game: Option<u32>) {
        self.seat = Seat::At(game);
        self.is_status_due = true;
        self.note_seats();
    }

    pub(super) fn seated_at(&self) -> Option<u32> {
        match self.seat {
            Seat::Always => self.game_number(),
            Seat::At(game) => game,
        }
    }

    pub(super) fn is_friend_seated(&self) -> bool {
        self.game_number().is_some_and(|game| self.presence.is_seated_at(game))
    }

    pub fn do_clocks_run(&self) -> bool {
        self.together_at.is_some() && !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.series.current.as_ref().is_some_and(|current| current.is_over())
    }

    /// To be called whenever a seat, the connection or the game may have changed.
    pub(super) fn note_seats(&mut self) {
        let own = self.seated_at().filter(|&game| Some(game) == self.game_number());
        let together_at = own.filter(|_| self.is_friend_seated());
        let before = std::mem::replace(&mut self.together_at, together_at);
        self.is_view_stale |= together_at != before;
        let have_parted = together_at.is_none() && before.is_some() && before == self.game_number();
        if have_parted {
            self.timer.note_disconnection();
        }
        if own.is_none() || together_at.is_some() {
            self.presence.away = None;
        } else if have_parted {
            self.presence.away = Some(Duration::ZERO);
        }
        if own.is_some() && self.is_over() && self.journal.seen_ending != own {
            self.journal.seen_ending = own;
            self.is_unsaved = true;
            self.is_view_stale = true;
        }
    }

    pub(super) fn claim_in(&self) -> Option<Duration> {
        let current = self.series.current.as_ref()?;
        let away =
            self.presence.away.filter(|_| current.game.clock.is_some() && !current.is_over())?;
        Some(CLAIM_WAIT.saturating_sub(away))
    }

    pub(super) fn can_claim(&self) -> bool {
        self.claim_in() == Some(Duration::ZERO)
    }
}
