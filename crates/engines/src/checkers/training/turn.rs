//! A turn of a training game, as it is kept.

use shashki_rules::board::Side;
use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety};

#[derive(Clone, Copy)]
pub struct Turn<V: ConstVariety> {
    pub board: Board<V>,
    /// What the search found for the side to move, or the game's result.
    pub score: i16,
    /// Whether it is a position that the evaluation should learn.
    pub is_sample: bool,
    /// The next turn says nothing about this one: it follows a random move, or is another game's.
    pub is_last: bool,
}

impl<V: ConstVariety> Turn<V> {
    pub fn end(line: &mut [Self]) {
        if let Some(turn) = line.last_mut() {
            turn.is_last = true;
        }
    }

    /// Each turn is its three sets of squares, the score, the side to move and the two flags.
    pub fn to_bytes(turns: &[Self]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &Self { board, score, is_sample, is_last } in turns {
            for set in [board.own, board.enemy, board.kings] {
                bytes.extend(&set.widen().to_le_bytes()[..size_of::<V::Bits>()]);
            }
            bytes.extend(score.to_le_bytes());
            bytes.extend([board.turn as u8, is_sample.into(), is_last.into()]);
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Vec<Self> {
        let width = size_of::<V::Bits>();
        let read = |stored: &[u8]| {
            let (sets, &[low, high, turn, is_sample, is_last]) = stored.split_last_chunk()?;
            let [own, enemy, kings] = std::array::from_fn(|nth| {
                let set = sets[nth * width..][..width].iter().rev();
                V::Bits::narrow(set.fold(0, |high, &byte| high << 8 | u128::from(byte)))
            });
            Some(Self {
                board: Board { own, enemy, kings, turn: *Side::BOTH.get(usize::from(turn))? },
                score: i16::from_le_bytes([low, high]),
                is_sample: is_sample != 0,
                is_last: is_last != 0,
            })
        };
        bytes.chunks_exact(3 * width + 5).filter_map(read).collect()
    }
}
