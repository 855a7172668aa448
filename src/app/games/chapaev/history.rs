//! The flicks that led to the view.

use shashki_game::{Move, Position, Step};
use shashki_rules::chapaev::{self, Report, Shot};

use crate::app::session::OpenGame;

#[derive(Clone, Copy)]
pub struct PastShot<'a> {
    /// The position that it was made in.
    pub before: &'a chapaev::Position,
    pub shot: &'a Shot,
    pub report: Report,
}

impl<'a> PastShot<'a> {
    /// `None` for any step but a flick.
    pub fn of(before: &'a Position, step: &'a Step) -> Option<Self> {
        let Step::Move(played) = step else { return None };
        Self::of_move(before, played)
    }

    pub fn of_move(before: &'a Position, played: &'a Move) -> Option<Self> {
        let (Position::Chapaev(before), Move::Chapaev(shot)) = (before, played) else {
            return None;
        };
        Some(Self { before, shot, report: before.after(&shot.rest).1 })
    }

    pub fn ends_round(&self) -> bool {
        self.report.verdict.round_result().is_some()
    }

    /// How many enemy discs it knocked off.
    pub fn taken(&self) -> usize {
        self.report.fell[!self.before.turn]
    }

    /// How many of the side's own it lost.
    pub fn lost(&self) -> usize {
        self.report.fell[self.before.turn]
    }
}

/// The latest first.
pub fn shots(open: &OpenGame) -> impl Iterator<Item = PastShot<'_>> {
    open.shown_past().filter_map(|turn| PastShot::of(turn.before, turn.step))
}

/// `None` if the last step was something else, such as a resignation.
pub fn last_shot(open: &OpenGame) -> Option<PastShot<'_>> {
    let turn = open.shown_past().next()?;
    PastShot::of(turn.before, turn.step)
}

/// If a round has just ended, its flick that gained the most discs. Of equal ones it is that of a
/// player at this screen, and then the one from furthest away.
pub fn best_of_round(open: &OpenGame) -> Option<PastShot<'_>> {
    let last = last_shot(open).filter(PastShot::ends_round)?;
    let earlier = shots(open).skip(1).take_while(|shot| !shot.ends_round());
    let merit = |past: &PastShot| {
        let flick = past.shot.flick;
        let range = past.before.first_contact(flick.disc, flick.direction()).unwrap_or_default();
        let is_local = open.game().players[past.before.turn].is_local();
        (past.taken() as isize - past.lost() as isize, is_local, (1000.0 * range) as u32)
    };
    earlier.chain([last]).filter(|past| past.taken() > 0).max_by_key(merit)
}
