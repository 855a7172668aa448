//! The shape of the learned evaluations: one hidden layer, whose units are clipped to 0..1 and
//! squared, and a row of output weights for each stage of the game.
//!
//! A weights file is rows of little-endian 16-bit integers, one for each hidden unit: the bias,
//! the outputs of each stage, and then each input.

pub const STAGES: usize = 8;

/// Where each part begins in a weights file, in rows.
pub const BIAS: usize = 0;
pub const OUTPUTS: usize = 1;
pub const INPUTS: usize = OUTPUTS + STAGES;

/// What 1 is stored as, in the hidden layer, in the output weights and in an [`output`].
pub const HIDDEN_ONE: i16 = 127;
pub const OUTPUT_ONE: i16 = 128;
pub const SUM_ONE: i32 = HIDDEN_ONE as i32 * HIDDEN_ONE as i32 * OUTPUT_ONE as i32;

/// Part of a row of weights, or of the hidden layer, that fits in the processor's registers.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block<const N: usize>(pub [i16; N]);

/// The rows of a weights file.
pub struct Rows<const N: usize> {
    blocks_per_row: usize,
    blocks: Vec<Block<N>>,
}

impl<const N: usize> Rows<N> {
    /// With no bytes there are no hidden units, and the output is always zero.
    pub fn from_bytes(bytes: &[u8], inputs: usize) -> Self {
        let block = |stored: &[[u8; 2]; N]| Block(stored.map(i16::from_le_bytes));
        let blocks: Vec<_> = bytes.as_chunks().0.as_chunks().0.iter().map(block).collect();
        Self { blocks_per_row: blocks.len() / (INPUTS + inputs), blocks }
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Block<N>] {
        &self.blocks[row * self.blocks_per_row..][..self.blocks_per_row]
    }

    #[inline(always)]
    pub fn block(&self, row: usize, nth: usize) -> &Block<N> {
        &self.blocks[row * self.blocks_per_row + nth]
    }
}

/// Adds the terms if `sign` is 1, and takes them away if it is -1. Training bounds the weights so
/// that nothing overflows. Here and in [`output`], wrapping only spares the checks.
#[inline(always)]
pub fn add<const N: usize>(sums: &mut [i16; N], terms: &[i16; N], sign: i16) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum = sum.wrapping_add(term.wrapping_mul(sign));
    }
}

/// The network's output. `hidden` makes each block of the hidden layer from one of `parts`. It is
/// fast only inside `with_fast_instructions`.
#[inline(always)]
pub fn output<const N: usize, Part>(
    weights: &[Block<N>],
    parts: impl Iterator<Item = Part>,
    hidden: impl Fn(Part) -> [i16; N],
) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has just been found to have these instructions.
        return unsafe { avx2_output(weights, parts, hidden) };
    }
    portable_output(weights, parts, hidden)
}

#[inline(always)]
fn portable_output<const N: usize, Part>(
    weights: &[Block<N>],
    parts: impl Iterator<Item = Part>,
    hidden: impl Fn(Part) -> [i16; N],
) -> i32 {
    let mut sum = 0_i32;
    for (part, weights) in parts.zip(weights) {
        for (unit, weight) in hidden(part).iter().zip(&weights.0) {
            let active = (*unit).clamp(0, HIDDEN_ONE);
            let term = i32::from(active.wrapping_mul(*weight)).wrapping_mul(active.into());
            sum = sum.wrapping_add(term);
        }
    }
    sum
}

/// Left to itself, the compiler fills only half of each register. So does the `wide` crate, which
/// picks its instructions at compile time, and takes 1.6 times as long as this.
///
/// # Safety
///
/// The processor must have AVX2. A `target_feature` attribute would keep this from being inlined.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn avx2_output<const N: usize, Part>(
    weights: &[Block<N>],
    parts: impl Iterator<Item = Part>,
    hidden: impl Fn(Part) -> [i16; N],
) -> i32 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    // SAFETY: the caller vouches for the instructions. A vector has the size of the arrays that it
    // is converted from and to, and any bits are valid in each.
    unsafe {
        let vector = |lanes: &[i16; 16]| transmute::<[i16; 16], __m256i>(*lanes);
        let zero = _mm256_setzero_si256();
        let one = _mm256_set1_epi16(HIDDEN_ONE);
        let mut sum = zero;
        for (part, weights) in parts.zip(weights) {
            for (units, weights) in hidden(part).as_chunks().0.iter().zip(weights.0.as_chunks().0) {
                let active = _mm256_min_epi16(_mm256_max_epi16(vector(units), zero), one);
                let weighted = _mm256_mullo_epi16(active, vector(weights));
                sum = _mm256_add_epi32(sum, _mm256_madd_epi16(weighted, active));
            }
        }
        transmute::<__m256i, [i32; 8]>(sum).into_iter().fold(0, i32::wrapping_add)
    }
}

#[cfg(test)]
mod tests;
