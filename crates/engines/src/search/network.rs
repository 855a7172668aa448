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

/// What 1 is stored as, in the hidden layer, in the output weights and in a sum of [`output`]s.
pub const HIDDEN_ONE: i16 = 127;
pub const OUTPUT_ONE: i16 = 128;
pub const SUM_ONE: i32 = HIDDEN_ONE as i32 * HIDDEN_ONE as i32 * OUTPUT_ONE as i32;

/// What one hidden unit adds to the result. Training bounds the weights so that nothing overflows,
/// and wrapping only spares the checks.
#[inline(always)]
pub fn output(unit: i16, weight: i16) -> i32 {
    let active = unit.clamp(0, HIDDEN_ONE);
    i32::from(active.wrapping_mul(weight)).wrapping_mul(active.into())
}
