//! The arithmetic of the hidden layer, on which the search spends most of its time.

use crate::search::network::output;
use crate::search::training::BLOCK;

/// Some of a row of weights, or of the hidden layer, on whole cache lines.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Block(pub [i16; BLOCK]);

/// Adds the row to the hidden layer if `sign` is 1, and takes it away if it is -1.
#[inline(always)]
pub fn add(hidden: &mut [Block], row: &[Block], sign: i16) {
    for (units, weights) in hidden.iter_mut().zip(row) {
        for (unit, weight) in units.0.iter_mut().zip(weights.0) {
            *unit = unit.wrapping_add(weight.wrapping_mul(sign));
        }
    }
}

/// The network's output if a piece left one input for another. The hidden layer is not changed.
#[inline(always)]
pub fn output_after(hidden: &[Block], left: &[Block], entered: &[Block], outputs: &[Block]) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has just been found to have these instructions.
        return unsafe { with_avx2(hidden, left, entered, outputs) };
    }
    let mut sum = 0_i32;
    for ((units, weights), (left, entered)) in
        hidden.iter().zip(outputs).zip(left.iter().zip(entered))
    {
        for nth in 0..BLOCK {
            let unit = units.0[nth].wrapping_sub(left.0[nth]).wrapping_add(entered.0[nth]);
            sum = sum.wrapping_add(output(unit, weights.0[nth]));
        }
    }
    sum
}

/// The same sum. Left to itself, the compiler fills only half of each register.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn with_avx2(hidden: &[Block], left: &[Block], entered: &[Block], outputs: &[Block]) -> i32 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use crate::search::network::HIDDEN_ONE;

    // SAFETY: the two types have one size, and any bits are valid in both.
    let vectors = |block: &Block| unsafe { transmute::<Block, [__m256i; BLOCK / 16]>(*block) };
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(HIDDEN_ONE));
    let mut sum = zero;
    for ((units, weights), (left, entered)) in
        hidden.iter().zip(outputs).zip(left.iter().zip(entered))
    {
        let (units, weights, left, entered) =
            (vectors(units), vectors(weights), vectors(left), vectors(entered));
        for nth in 0..BLOCK / 16 {
            let unit = _mm256_add_epi16(_mm256_sub_epi16(units[nth], left[nth]), entered[nth]);
            let active = _mm256_min_epi16(_mm256_max_epi16(unit, zero), one);
            let weighted = _mm256_mullo_epi16(active, weights[nth]);
            sum = _mm256_add_epi32(sum, _mm256_madd_epi16(weighted, active));
        }
    }
    // SAFETY: as above.
    let lanes = unsafe { transmute::<__m256i, [i32; 8]>(sum) };
    lanes.into_iter().fold(0, i32::wrapping_add)
}
