//! Whether a checkers move loses a piece for nothing, as a beginner could be shown on the board.

use shashki_rules::checkers::{Move, Position};

/// No exchange on any board is followed further.
const MAX_EXCHANGE_PLIES: u8 = 12;

/// Whether the captures that follow leave the mover worse off, where another move would not.
/// In giveaway that is no loss.
pub fn gives_a_piece_away(position: &Position, chosen: &Move) -> bool {
    let outcome = |legal: &Move| -quiescence(&position.after(legal), MAX_EXCHANGE_PLIES);
    let now = position.material_balance(position.turn());
    let then = outcome(chosen);
    !position.variety().is_giveaway()
        && then < now
        && position.moves().iter().any(|other| outcome(other) > then)
}

/// The surplus of the side to move, once each side has made its best captures.
fn quiescence(position: &Position, plies: u8) -> i32 {
    const LOST: i32 = -100;
    let moves = position.moves();
    let surplus = position.material_balance(position.turn());
    if !moves.is_empty() && (plies == 0 || !position.must_capture()) {
        return surplus;
    }
    moves
        .iter()
        .map(|capture| -quiescence(&position.after(capture), plies - 1))
        .max()
        .unwrap_or(LOST)
}
