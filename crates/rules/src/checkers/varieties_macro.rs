//! Turns the table of varieties into types, so that their rules are constants in compiled code.

/// Makes the enum `Variety`, a `ConstVariety` type for each row, and `dispatch!`, which
/// evaluates an expression with a variety's type. A macro can write another only if it is handed
/// a `$`.
macro_rules! define_varieties {
    ($dollar:tt $($(#[$attribute:meta])* $name:ident in $bits:ty = $rules:expr;)*) => {
        /// A variety of checkers.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Variety {
            $($(#[$attribute])* $name,)*
        }

        impl Variety {
            /// Every variety.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        /// A type for each variety. [`dispatch!`] picks one at run time.
        pub mod varieties {
            $(
                #[doc = concat!("The type of `Variety::", stringify!($name), "`.")]
                #[derive(Clone, Copy, Debug)]
                pub struct $name;
            )*
        }

        $(
            impl ConstVariety for varieties::$name {
                type Bits = $bits;
                const VARIETY: Variety = Variety::$name;
                const RULES: Rules = $rules;
            }
        )*

        /// Evaluates an expression with the `ConstVariety` type of a `Variety`.
        #[macro_export]
        macro_rules! dispatch {
            ($dollar variety:expr, $dollar V:ident => $dollar body:expr) => {
                match $dollar variety {
                    $($crate::checkers::Variety::$name => {
                        type $dollar V = $crate::checkers::bitboard::varieties::$name;
                        $dollar body
                    })*
                    // `Variety` is non-exhaustive in other crates, but this list is always whole.
                    #[allow(unreachable_patterns)]
                    _ => unreachable!(),
                }
            };
        }
        pub use dispatch;
    };
}
pub(super) use define_varieties;
