//! What a position is worth, and what a flick is.

use shashki_game::physics::forecast;
use shashki_rules::board::{Outcome, Side};
use shashki_rules::chapaev::table::{self, Vec2};
use shashki_rules::chapaev::{Flick, Layout, Position, Verdict};

/// How far ahead the side to move is, in discs. A rank gained counts as a whole side.
pub fn lead(position: &Position) -> f32 {
    let gained =
        f32::from(position.ranks.white + position.ranks.black) - f32::from(table::SIZE - 1);
    let gained = if position.turn == Side::White { gained } else { -gained };
    let left = position.layout.counts();
    left[position.turn] as f32 - left[!position.turn] as f32 + gained * f32::from(table::SIZE)
}

/// Forecasts the flick, and says what it is worth to the side that makes it, in discs.
pub fn evaluate(position: &Position, flick: Flick) -> f32 {
    const ROUND_VALUE: f32 = 6.0;
    const TURN_VALUE: f32 = 2.0;
    let side = position.turn;
    let rest = &forecast(position, flick).rest;
    let (_, report) = position.after(rest);
    let taken = report.fell[!side] as f32 - report.fell[side] as f32;
    match report.verdict {
        Verdict::Cleared(outcome) | Verdict::Counted(outcome) => match outcome {
            Outcome::Win(winner) if winner == side => ROUND_VALUE,
            Outcome::Win(_) => -ROUND_VALUE,
            Outcome::Draw => 0.0,
        },
        Verdict::FlicksAgain => taken + TURN_VALUE + exposure(rest, !side),
        _ => taken - exposure(rest, side),
    }
}

/// How easily the side's discs could be knocked off, from 0 to 1.
fn exposure(layout: &Layout, side: Side) -> f32 {
    let danger = |(_, place): (_, Vec2)| {
        let nearest =
            layout.discs_of(!side).map(|(_, enemy)| enemy.distance(place)).fold(f32::MAX, f32::min);
        2.0 / (1.25 + nearest + table::room_to_edge(place) / 2.0)
    };
    layout.discs_of(side).map(danger).sum::<f32>() / layout.counts()[side].max(1) as f32
}
