//! A set of squares as the bits of an integer, whatever its width.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

/// A set of squares, with a bit for each. It is `u64`, or `u128` for a board that needs more.
pub trait Bits:
    Copy
    + Debug
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitOrAssign
    + Hash
    + Send
    + Sync
{
    /// The empty set.
    const NONE: Self;

    /// The bit with this number.
    fn at(index: u32) -> Self;
    /// The low bits of the widest set.
    fn narrow(wide: u128) -> Self;
    /// The same set, at the widest size.
    fn widen(self) -> u128;
    /// Moves every bit up by `places`, or down if that is negative.
    fn shift(self, places: i32) -> Self;
    /// The lowest `width` bits, in the opposite order.
    fn reversed(self, width: usize) -> Self;
    /// How many bits are set.
    fn count(self) -> u32;
    /// The lowest bit alone.
    fn lowest(self) -> Self;
    /// The number of the lowest bit.
    fn index(self) -> u32;

    /// Whether any bit is set.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Each bit alone, from the lowest.
    #[inline(always)]
    fn each(self) -> BitIter<Self> {
        BitIter(self)
    }
}

/// What [`Bits::each`] returns.
pub struct BitIter<B>(B);

impl<B: Bits> Iterator for BitIter<B> {
    type Item = B;

    #[inline(always)]
    fn next(&mut self) -> Option<B> {
        let bit = self.0.lowest();
        self.0 = self.0 ^ bit;
        if bit.any() { Some(bit) } else { None }
    }
}

macro_rules! integers_are_bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const NONE: Self = 0;

            #[inline(always)]
            fn at(index: u32) -> Self {
                1 << index
            }

            #[inline(always)]
            fn narrow(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn widen(self) -> u128 {
                self as u128
            }

            #[inline(always)]
            fn shift(self, places: i32) -> Self {
                if places >= 0 { self << places } else { self >> -places }
            }

            #[inline(always)]
            fn reversed(self, width: usize) -> Self {
                self.reverse_bits() >> (Self::BITS as usize - width)
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline(always)]
            fn index(self) -> u32 {
                self.trailing_zeros()
            }
        }
    )*};
}
integers_are_bits!(u64, u128);
