//! What a quiet position is worth.

use crate::board::bits::Bits;
use crate::board::{BySide, Side, Square};
use crate::checkers::generator::Board;
use crate::checkers::variety::Compiled;

pub const MAN: i32 = 100;
const KING: i32 = 280;

/// The worth of each piece on each square, indexed by bit.
pub struct Evaluation {
    men: BySide<[i32; 128]>,
    kings: [i32; 128],
}

impl Evaluation {
    pub fn new<V: Compiled>() -> Self {
        let size = V::GEOMETRY.size;
        let mut tables = Self { men: BySide::from_fn(|_| [0; 128]), kings: [0; 128] };
        for bit in V::SQUARES.each() {
            let (square, index) = (V::GEOMETRY.square(bit), bit.index() as usize);
            let turned = Square::new(size - 1 - square.file(), size - 1 - square.rank());
            tables.men.white[index] = white_man(square, size);
            tables.men.black[index] = white_man(turned, size);
            tables.kings[index] = KING + if square.file() == square.rank() { 20 } else { 0 };
        }
        tables
    }

    /// For the side to move.
    pub fn of<V: Compiled>(&self, board: &Board<V>) -> i32 {
        let worth = |pieces: V::Bits, side: Side| -> i32 {
            let table = |bit: V::Bits| {
                if (bit & board.kings).any() { &self.kings } else { &self.men[side] }
            };
            pieces.each().map(|bit| table(bit)[bit.index() as usize]).sum()
        };
        let lead = worth(board.own, board.turn) - worth(board.enemy, !board.turn);
        // A lead counts for more on an emptier board, so the leader exchanges.
        let pieces = (board.own | board.enemy).count() as i32;
        lead + lead * 4 / (pieces + 4)
    }
}

/// Men are best in the centre, guarding their own king row, or about to be crowned.
fn white_man(square: Square, size: u8) -> i32 {
    let from_edge = i32::from(square.file().min(size - 1 - square.file()));
    let progress = match (square.rank(), size - 1 - square.rank()) {
        (0, _) if square.file() > 0 => 9,
        (_, 1) => 40,
        (_, 2) => 16,
        (rank, _) => i32::from(rank),
    };
    MAN + progress + 2 * from_edge
}
