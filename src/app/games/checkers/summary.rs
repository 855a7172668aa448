//! What the panel says about a game of checkers.

use shashki_rules::board::{BySide, Side};
use shashki_rules::checkers::{Position, Standing, Variety};
use shashki_words::{Phrase, say};

use crate::app::games::GameSummary;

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
        tallies: BySide::from_fn(|side| Some(tally(&standing.position, side))),
        warnings: remarks.clone(),
        remarks,
        rules: differences.into_iter().chain(variety.summary()).collect(),
        ..GameSummary::default()
    }
}

fn tally(position: &Position, side: Side) -> Phrase {
    let kings = position.pieces().filter(|(_, piece)| piece.side == side && piece.king).count();
    let men = position.count(side) as usize - kings;
    let (men_text, kings_text) =
        (say!("tally-pieces", count = men), say!("tally-kings", count = kings));
    match (men, kings) {
        (_, 0) => men_text,
        (0, _) => kings_text,
        _ => say!("listed", first = men_text, second = kings_text),
    }
}
