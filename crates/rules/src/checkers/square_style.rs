//! What the squares in a text suggest about its variety.

use super::Variety;
use crate::board::fen::Fen;
use crate::board::typed::{Name, square_names};

/// How squares are written, and the smallest board that has them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum SquareStyle {
    /// Names such as `c3`, on 8x8.
    #[default]
    Names,
    /// Names on 8x8, many of them of light squares.
    NamesOfBothColours,
    /// Names on 10x10.
    NamesTo10,
    /// Names on 12x12.
    NamesTo12,
    /// Numbers on 8x8.
    NumbersTo32,
    /// Numbers on 10x10.
    NumbersTo50,
    /// Numbers on 12x12.
    NumbersTo72,
}

impl SquareStyle {
    /// The style that most of the names have, unless there are none.
    pub fn of(names: impl IntoIterator<Item = Name>) -> Option<Self> {
        let mut squares = Vec::new();
        let mut numbers = Vec::new();
        for name in names {
            match name {
                Name::Square(square) => squares.push(square),
                Name::Number(number) => numbers.push(number),
                Name::File(_) => {}
            }
        }
        if numbers.len() > squares.len() {
            return Some(match numbers.into_iter().max()? {
                ..=32 => Self::NumbersTo32,
                33..=50 => Self::NumbersTo50,
                _ => Self::NumbersTo72,
            });
        }
        let light = squares.iter().filter(|square| !square.is_dark()).count();
        // One square beyond the board, or of the wrong colour, is more likely a slip.
        let beyond = |size| squares.iter().filter(|square| !square.fits(size)).count() > 1;
        (!squares.is_empty()).then(|| match () {
            () if beyond(10) => Self::NamesTo12,
            () if beyond(8) => Self::NamesTo10,
            () if light > 1 && 4 * light >= squares.len() => Self::NamesOfBothColours,
            () => Self::Names,
        })
    }

    /// The style of a position's text, if it lists any piece.
    pub fn of_position(text: &str) -> Option<Self> {
        let lists = Fen::split(text, &['h', 'f']).ok()?.lists;
        let items = lists.white.iter().chain(&lists.black);
        Self::of(items.filter_map(|item| square_names(item.trim_start_matches('k'))).flatten())
    }

    /// Whether squares are numbered, and not named.
    pub fn has_numbers(self) -> bool {
        self >= Self::NumbersTo32
    }

    /// Every variety that may be guessed, the likeliest first. No move tells giveaway from Russian.
    pub fn varieties(self) -> Vec<Variety> {
        let likeliest: &[Variety] = match self {
            Self::Names => &[Variety::Russian],
            Self::NamesOfBothColours => &[Variety::Turkish],
            Self::NumbersTo32 => &[Variety::English, Variety::Italian],
            Self::NamesTo10 | Self::NumbersTo50 => &[Variety::International],
            Self::NamesTo12 | Self::NumbersTo72 => &[Variety::Canadian],
        };
        let others = Variety::ALL
            .iter()
            .filter(|variety| !likeliest.contains(variety) && !variety.is_giveaway());
        likeliest.iter().chain(others).copied().collect()
    }
}
