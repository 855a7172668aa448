//! The learned evaluation: material, corrected by a network with one hidden layer.
//!
//! Its inputs are the pieces as the side to move sees them. The hidden units are clipped to 0..1
//! and squared, and each stage of the game has output weights of its own.

use crate::board::Side;
use crate::board::bits::Bits;
use crate::checkers::generator::Board;
use crate::checkers::rules::ConstVariety;
use crate::search::network::{BIAS, INPUTS, OUTPUTS, SUM_ONE, output};
use crate::search::with_fast_instructions;

/// The hidden layer is a whole number of blocks. One block fits in the processor's registers.
pub const BLOCK: usize = 128;
/// Own men, own kings, enemy men and enemy kings.
pub const KINDS: usize = 4;

pub const MAN: i32 = 100;
const MATERIAL: [i32; KINDS] = [MAN, 2 * MAN, -MAN, -2 * MAN];
/// The score that makes a win e times as likely as a loss.
pub const LOGIT: f32 = 60.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([i16; BLOCK]);

/// The rows of a weights file. There is an input for each kind of piece on each bit of the board.
#[derive(Clone)]
pub struct Network {
    piece_values: [i32; KINDS],
    blocks_per_row: usize,
    blocks: Vec<Block>,
}

impl Network {
    pub const fn inputs<V: ConstVariety>() -> usize {
        KINDS * V::BITS
    }

    /// The hidden units in a weights file of this length, unless it is not for this board.
    pub fn hidden<V: ConstVariety>(length: usize) -> Option<usize> {
        let unit = 2 * (INPUTS + Self::inputs::<V>());
        length.is_multiple_of(BLOCK * unit).then_some(length / unit)
    }

    /// With no weights, the evaluation is material alone.
    pub fn from_bytes<V: ConstVariety>(bytes: &[u8]) -> Self {
        let block = |stored: &[[u8; 2]; BLOCK]| Block(stored.map(i16::from_le_bytes));
        let fewer_is_better = bytes.is_empty() && V::STUCK_WINS;
        Self {
            piece_values: if fewer_is_better {
                MATERIAL.map(|value| -value)
            } else {
                piece_values::<V>()
            },
            blocks_per_row: Self::hidden::<V>(bytes.len()).unwrap_or(0) / BLOCK,
            blocks: bytes.as_chunks().0.as_chunks().0.iter().map(block).collect(),
        }
    }

    #[inline(always)]
    fn row(&self, row: usize) -> &[Block] {
        &self.blocks[row * self.blocks_per_row..][..self.blocks_per_row]
    }
}

/// What the network corrects. In giveaway a piece is as often a help as a burden, so it is nothing.
pub const fn piece_values<V: ConstVariety>() -> [i32; KINDS] {
    if V::STUCK_WINS { [0; KINDS] } else { MATERIAL }
}

#[inline(always)]
pub fn kinds<V: ConstVariety>(board: &Board<V>) -> [V::Bits; KINDS] {
    let Board { own, enemy, kings, .. } = *board;
    [own & !kings, own & kings, enemy & !kings, enemy & kings]
}

/// Black sees the board turned round, which reverses the bits.
#[inline(always)]
pub fn input<V: ConstVariety>(turn: Side, kind: usize, piece: V::Bits) -> usize {
    let bit = piece.index() as usize;
    kind * V::BITS + if turn == Side::White { bit } else { V::BITS - 1 - bit }
}

/// By the number of pieces, and whether any is a king.
#[inline(always)]
pub fn stage<V: ConstVariety>(board: &Board<V>) -> usize {
    let quarter =
        ((board.own | board.enemy).count().saturating_sub(5) * 5 / V::PIECES_AT_START).min(3);
    2 * quarter as usize + usize::from(board.kings.any())
}

/// Positions that a search evaluates in turn differ in few pieces, so the hidden layer is kept
/// from one to the next and only the difference is applied.
pub struct Evaluator<'a, V: ConstVariety> {
    network: &'a Network,
    /// The accumulator of the last position evaluated, for each side to move.
    last: [Accumulator<V::Bits>; 2],
    /// Working space: each input's first block, and whether it came on (1) or went off (-1).
    changes: Vec<(u32, i16)>,
}

#[derive(Clone)]
struct Accumulator<B> {
    hidden: Vec<Block>,
    pieces: [B; KINDS],
    material: i32,
}

impl<'a, V: ConstVariety> Evaluator<'a, V> {
    pub fn new(network: &'a Network) -> Self {
        let hidden = network.row(BIAS).to_vec();
        let empty = Accumulator { hidden, pieces: [V::Bits::NONE; KINDS], material: 0 };
        Self { network, last: [empty.clone(), empty], changes: Vec::new() }
    }

    /// The score for the side to move, which has no capture to make.
    #[inline(never)]
    pub fn evaluate(&mut self, board: &Board<V>) -> i32 {
        with_fast_instructions(
            #[inline(always)]
            || self.evaluate_inner(board),
        )
    }

    /// The weights are bounded so that nothing overflows. Wrapping only spares the checks.
    #[inline(always)]
    fn evaluate_inner(&mut self, board: &Board<V>) -> i32 {
        let last = &mut self.last[board.turn as usize];
        let network = self.network;
        self.changes.clear();
        for (kind, now) in kinds(board).into_iter().enumerate() {
            let changed = now ^ std::mem::replace(&mut last.pieces[kind], now);
            for piece in changed.each() {
                let row = INPUTS + input::<V>(board.turn, kind, piece);
                let sign = if (piece & now).any() { 1 } else { -1 };
                last.material += i32::from(sign) * network.piece_values[kind];
                self.changes.push(((row * network.blocks_per_row) as u32, sign));
            }
        }
        let (outputs, mut sum) = (network.row(OUTPUTS + stage(board)), 0_i32);
        for (nth, (kept, outputs)) in last.hidden.iter_mut().zip(outputs).enumerate() {
            let mut hidden = kept.0;
            for &(first, sign) in &self.changes {
                for (unit, weight) in hidden.iter_mut().zip(&network.blocks[first as usize + nth].0)
                {
                    *unit = unit.wrapping_add(weight.wrapping_mul(sign));
                }
            }
            kept.0 = hidden;
            for (unit, weight) in hidden.iter().zip(&outputs.0) {
                sum = sum.wrapping_add(output(*unit, *weight));
            }
        }
        last.material + sum / (SUM_ONE / LOGIT as i32)
    }
}
