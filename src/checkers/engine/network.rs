//! The learned evaluation: material, corrected by a network with one hidden layer.
//!
//! Its inputs are the pieces as the side to move sees them. The hidden units are clipped to 0..1
//! and squared, and each stage of the game has output weights of its own.

use crate::board::Side;
use crate::board::bits::Bits;
use crate::checkers::generator::Board;
use crate::checkers::rules::ConstVariety;
use crate::search::network::{STAGES, SUM_ONE, output};
use crate::search::with_fast_instructions;

pub const HIDDEN: usize = 128;
/// Own men, own kings, enemy men and enemy kings.
pub const KINDS: usize = 4;

pub const MAN: i32 = 100;
pub const MATERIAL: [i32; KINDS] = [MAN, 2 * MAN, -MAN, -2 * MAN];
/// The score that makes a win e times as likely as a loss.
pub const LOGIT: f32 = 60.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Layer(pub [i16; HIDDEN]);

/// The file holds these layers in order, as little-endian 16-bit integers.
#[derive(Clone)]
pub struct Network {
    pub bias: Layer,
    pub outputs: [Layer; STAGES],
    /// The weights for each kind of piece, on each bit of the board as White sees it.
    pub inputs: Vec<Layer>,
}

impl Network {
    /// A network of zeros, with which the evaluation is material alone.
    pub fn untrained<V: ConstVariety>() -> Self {
        let zero = Layer([0; HIDDEN]);
        Self { bias: zero, outputs: [zero; STAGES], inputs: vec![zero; KINDS * V::BITS] }
    }

    pub fn from_bytes<V: ConstVariety>(bytes: &[u8]) -> Self {
        let mut network = Self::untrained::<V>();
        let Self { bias, outputs, inputs } = &mut network;
        let layers = [bias].into_iter().chain(outputs).chain(inputs);
        for (weight, stored) in layers.flat_map(|layer| &mut layer.0).zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(*stored);
        }
        network
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let layers = [&self.bias].into_iter().chain(&self.outputs).chain(&self.inputs);
        layers.flat_map(|layer| layer.0).flat_map(i16::to_le_bytes).collect()
    }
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
}

#[derive(Clone, Copy)]
struct Accumulator<B> {
    hidden: Layer,
    pieces: [B; KINDS],
    material: i32,
}

impl<'a, V: ConstVariety> Evaluator<'a, V> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            last: [Accumulator {
                hidden: network.bias,
                pieces: [V::Bits::NONE; KINDS],
                material: 0,
            }; 2],
        }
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
        let mut hidden = last.hidden.0;
        for (kind, now) in kinds(board).into_iter().enumerate() {
            let changed = now ^ std::mem::replace(&mut last.pieces[kind], now);
            for piece in changed.each() {
                let weights = &self.network.inputs[input::<V>(board.turn, kind, piece)].0;
                let sign = if (piece & now).any() { 1 } else { -1 };
                last.material += i32::from(sign) * MATERIAL[kind];
                for (unit, weight) in hidden.iter_mut().zip(weights) {
                    *unit = unit.wrapping_add(weight.wrapping_mul(sign));
                }
            }
        }
        last.hidden.0 = hidden;
        let mut sum = 0_i32;
        for (unit, weight) in hidden.iter().zip(&self.network.outputs[stage(board)].0) {
            sum = sum.wrapping_add(output(*unit, *weight));
        }
        last.material + sum / (SUM_ONE / LOGIT as i32)
    }
}
