//! Uses a modern processor's instructions where it has them, in a build that assumes none.
//!
//! The `multiversion` crate does the same, but its procedural macro would add 10 CPU seconds to this
//! crate's cold build.

/// Runs `work`, which should be marked to be inlined, so that it is compiled both ways.
#[inline(always)]
pub fn with_fast_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn fast<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has just been found to have these instructions.
            return unsafe { fast(work) };
        }
    }
    work()
}

/// Asks for the value to be brought into the processor's cache, where there is a way to ask.
#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_value).cast());
    }
}
