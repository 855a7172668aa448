//! What a level thinks of each move before it has searched any.

use rand::{Rng, RngExt};
use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety, Ply};

use super::limits::Limits;
use super::network::{MAN, material, piece_values};
use super::root::RootMove;
use super::style::gain;

/// A careful player gives a piece for nothing only if it sees more than this come of it. So when a
/// piece is lost whatever it does, it still makes the opponent find the way.
pub const CAREFUL: i32 = 4 * MAN;

/// The moves that the level will consider, each with its noise and its style as a bias.
pub fn preferences<V: ConstVariety>(
    board: &Board<V>,
    plies: &[Ply<V::Bits>],
    Limits { noise, style, reluctance, .. }: Limits,
    rng: &mut dyn Rng,
) -> Vec<RootMove<V::Bits>> {
    let hanging: Vec<_> =
        plies.iter().map(|ply| reluctance > 0 && hangs_piece(board, ply)).collect();
    // A side that is behind would throw pieces away only to put off the end.
    let keeps_pieces = reluctance >= CAREFUL
        && material(board, piece_values::<V>()) < 0
        && hanging.contains(&false);
    let root_move = |(&ply, hangs): (&Ply<V::Bits>, bool)| {
        let liking = style.map_or(0, |style| style.bonus(board, &ply));
        let bias = liking + rng.random_range(-noise..=noise);
        match hangs {
            false => Some(RootMove { ply, bias }),
            true if keeps_pieces => None,
            true => Some(RootMove { ply, bias: bias - reluctance - 2 * noise }),
        }
    };
    plies.iter().zip(hanging).filter_map(root_move).collect()
}

/// Whether the move leaves its side worse off once the captures that it allows have been made.
fn hangs_piece<V: ConstVariety>(board: &Board<V>, ply: &Ply<V::Bits>) -> bool {
    !V::STUCK_WINS && gain(&board.after(ply), 0) > ply.captured.count() as i32
}
