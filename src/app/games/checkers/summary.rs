//! What the panel says about a game of checkers.

use shashki_rules::board::{BySide, Side};
use shashki_rules::checkers::{Position, Standing, Variety};
use shashki_words::{Phrase, say};

use crate::app::games::GameSummary;
use crate::app::input::SquareGame;
use crate::app::session::OpenGame;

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

/// The side that came out ahead from the captures of the last move or two, once they are over.
pub fn favoured(open: &OpenGame) -> Option<Side> {
    let now = Position::of(open.shown_position()).filter(|now| !now.must_capture())?;
    let mut earlier = open.shown_past().filter_map(|turn| Position::of(turn.before)).peekable();
    earlier.next_if(|before| !before.must_capture());
    let before = earlier.take_while(|before| before.must_capture()).last()?;
    let gains = |&side: &Side| now.material_balance(side) > before.material_balance(side);
    let gainer = Side::BOTH.into_iter().find(gains)?;
    Some(if now.variety().is_giveaway() { !gainer } else { gainer })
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
