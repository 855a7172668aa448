//! What a variety may choose.

use std::ops::Range;

use super::draw_rule::DrawRule;
use super::geometry::Geometry;
use crate::board::Side;

/// The rules of one variety.
pub struct Rules {
    /// As commands spell it, and then any other names.
    pub(super) names: &'static [&'static str],
    /// The value of PDN's `GameType` tag.
    pub(super) game_type: &'static str,
    pub(super) geometry: Geometry,
    pub(super) shading: Shading,
    pub(super) notation: Notation,
    /// The rows that a side's men fill at the start, counted from its own edge.
    pub(super) rows_of_men: Range<u8>,
    /// The side that moves first.
    pub first: Side,
    /// What each side plays for.
    pub goal: Goal,
    /// Whether men capture backwards as well as forwards.
    pub men_capture_backwards: bool,
    pub(super) men_capture_kings: bool,
    pub(super) kings_fly: bool,
    /// Of several captures, only the best by these may be played.
    pub(super) priorities: &'static [Priority],
    pub(super) on_far_row: OnFarRow,
    /// A king may then not turn straight back between two jumps.
    pub(super) victims_leave_at_once: bool,
    /// The counted draws. The third repetition is common to all varieties.
    pub draws: &'static [DrawRule],
}

/// What a side plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To leave the other side with no move.
    Capture,
    /// To be left with no move.
    GiveAway,
}

impl Goal {
    /// Who wins when this side has no move on its turn.
    #[inline(always)]
    pub fn winner(self, stuck: Side) -> Side {
        if self == Self::GiveAway { stuck } else { !stuck }
    }
}

/// The colours of the board's squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    /// a1 is dark.
    DarkCorner,
    /// a1 is light.
    LightCorner,
    /// All are of one colour.
    Plain,
}

/// How squares are written. Every variety reads both names and numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notation {
    /// `c3`, with this sign for a capture.
    Named(char),
    /// From 1 at this side's far left.
    NumberedFor(Side),
}

/// Which of several captures a variety insists on. Each settles only what those before it in the
/// variety's list have left level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Priority {
    MostPieces,
    /// A king's capture comes before a man's.
    ByKing,
    MostKings,
    /// Of captures of equal length, the one that takes a king soonest.
    KingEarliest,
}

/// What a man does on reaching the far row in mid-capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OnFarRow {
    GoesOnAsKing,
    /// It goes on as a man, and is crowned only if the move ends there.
    Passes,
    Stops,
}

impl Rules {
    /// The squares on which the side's men start.
    pub const fn men_at_start(&self, side: Side) -> u128 {
        self.geometry.rows(
            side,
            self.rows_of_men.start,
            self.rows_of_men.end - self.rows_of_men.start,
        )
    }
}
