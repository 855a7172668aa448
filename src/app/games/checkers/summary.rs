//! What the panel says about a game of checkers.

use crate::app::games::GameSummary;
use crate::board::BySide;
use crate::checkers::{Standing, Variety};
use crate::words::say;

/// The panel warns of a draw once it is this many plies away.
const DRAW_WARNING: u8 = 20;

pub fn of(standing: &Standing, is_over: bool) -> GameSummary {
    let (variety, plies) = (standing.position.variety(), standing.plies_until_draw());
    let mut remarks = Vec::new();
    if plies <= DRAW_WARNING && !is_over {
        remarks.push(say!("checkers-draw-near", moves = plies.div_ceil(2)));
    }
    let differences = (variety != Variety::default()).then(|| variety.differences());
    GameSummary {
        tallies: BySide::from_fn(|side| {
            Some(say!("tally-pieces", count = standing.position.count(side)))
        }),
        remarks,
        rules: differences.into_iter().chain(variety.summary()).collect(),
        button: None,
    }
}
