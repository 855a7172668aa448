//! Numbers the positions with few pieces, as the side to move sees them.
//!
//! A piece's code is its square's number doubled, plus one for a king. A side's codes are a
//! combination, which has a rank among all combinations of that size.

use super::MAX_PIECES;
use crate::board::Side;
use crate::board::bits::Bits;
use crate::checkers::generator::Board;
use crate::checkers::rules::ConstVariety;

const SIZES: usize = MAX_PIECES as usize;

pub struct Index {
    /// Each bit's number among the squares that are played on.
    numbers: [u8; 128],
    codes: usize,
    /// How many sides there are with each number of pieces.
    sides: [usize; SIZES],
    /// Where the positions begin, by the number of own pieces and of enemy ones.
    starts: [[usize; SIZES]; SIZES],
    pub len: usize,
}

/// The number of ways to choose `chosen` of `from`, for `chosen` from 1 to 3.
#[inline(always)]
fn combinations(from: usize, chosen: usize) -> usize {
    let pairs = from * from.saturating_sub(1) / 2;
    [1, from, pairs, pairs * from.saturating_sub(2) / 3][chosen]
}

impl Index {
    pub fn new<V: ConstVariety>() -> Self {
        let mut numbers = [0; 128];
        for (number, bit) in (0..).zip(V::SQUARES.each()) {
            numbers[bit.index() as usize] = number;
        }
        let codes = 2 * V::SQUARES.count() as usize;
        let sides = std::array::from_fn(|pieces| combinations(codes, pieces));
        let (mut starts, mut len) = ([[0; SIZES]; SIZES], 0);
        for own in 1..SIZES {
            for enemy in 1..=SIZES - own {
                starts[own][enemy] = len;
                len += sides[own] * sides[enemy];
            }
        }
        Self { numbers, codes, sides, starts, len }
    }

    /// The position's index. Each side must have a piece, and both at most `MAX_PIECES` together.
    #[inline(always)]
    pub fn of<V: ConstVariety>(&self, board: &Board<V>) -> usize {
        let (own, own_rank) = self.rank(board, board.own);
        let (enemy, enemy_rank) = self.rank(board, board.enemy);
        self.starts[own][enemy] + own_rank * self.sides[enemy] + enemy_rank
    }

    /// The number of pieces, and their rank.
    #[inline(always)]
    fn rank<V: ConstVariety>(&self, board: &Board<V>, pieces: V::Bits) -> (usize, usize) {
        let (mut codes, mut count) = ([0; SIZES - 1], 0);
        for piece in pieces.each() {
            let square = 2 * usize::from(self.numbers[piece.index() as usize]);
            let seen = if board.turn == Side::White { square } else { self.codes - 2 - square };
            codes[count] = seen + usize::from((piece & board.kings).any());
            count += 1;
        }
        // Black meets its pieces in the opposite order.
        if board.turn == Side::Black {
            codes.swap(0, count - 1);
        }
        (count, (0..count).map(|nth| combinations(codes[nth], nth + 1)).sum())
    }
}
