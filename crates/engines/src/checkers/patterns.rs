//! Patterns: a learned score for every way that men can stand in each 4×4 window of the board.
//!
//! A window has eight squares, so a pattern is a number of eight digits in base three. It is a
//! sum over the men, which lets a search keep it up to date as it does the network's hidden layer.

use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety};

use super::features::{ENEMY_MEN, OWN_MEN};

const SQUARES_IN_WINDOW: u32 = 8;
pub const PATTERNS: usize = 3_usize.pow(SQUARES_IN_WINDOW);
/// A stored score is in these parts of a point.
pub const FINENESS: i32 = 64;

/// The pattern in each window. No board has more than 25.
pub type Patterns = [i16; 32];

/// From one window to the next, in squares. A small board can afford a window in every place.
const fn stride<V: ConstVariety>() -> usize {
    if V::GEOMETRY.size > 8 { 2 } else { 1 }
}

pub const fn windows<V: ConstVariety>() -> usize {
    ((V::GEOMETRY.size as usize - 4) / stride::<V>() + 1).pow(2)
}

/// For each input of this many planes, what it adds to the patterns.
pub fn digits<V: ConstVariety>(planes: usize) -> Vec<Patterns> {
    let mut digits = vec![Patterns::default(); planes * V::BITS];
    let places = (0..windows::<V>()).flat_map(|window| {
        (0..).zip(squares::<V>(window)).map(move |(place, bit)| (window, place, bit))
    });
    for (window, place, bit) in places {
        for (plane, digit) in [(OWN_MEN, 1), (ENEMY_MEN, 2)] {
            digits[plane * V::BITS + bit.index() as usize][window] = digit * 3_i16.pow(place);
        }
    }
    digits
}

fn squares<V: ConstVariety>(window: usize) -> impl Iterator<Item = V::Bits> {
    let across = windows::<V>().isqrt();
    let spans = |nth: usize, line: u8| usize::from(line).wrapping_sub(nth * stride::<V>()) < 4;
    V::Bits::narrow(V::SQUARES).each().filter(move |&bit| {
        let square = V::GEOMETRY.square(bit);
        spans(window % across, square.file()) && spans(window / across, square.rank())
    })
}

/// Where each window's pattern stands in the table of scores.
#[inline(always)]
pub fn entries<V: ConstVariety>(patterns: &Patterns) -> impl Iterator<Item = usize> {
    let entry = |(window, &pattern): (usize, &i16)| window * PATTERNS + pattern as usize;
    patterns[..windows::<V>()].iter().enumerate().map(entry)
}

/// The entry of the same men, as the other side sees them.
pub fn turned_round<V: ConstVariety>(entry: usize) -> usize {
    let other_digit = |place| [0, 2, 1][entry / 3_usize.pow(place) % 3];
    let pattern = (0..SQUARES_IN_WINDOW).fold(0, |high, place| 3 * high + other_digit(place));
    (windows::<V>() - 1 - entry / PATTERNS) * PATTERNS + pattern
}

/// An entry is two scores: one that always counts, and one that counts by this share of
/// [`ConstVariety::PIECES_AT_START`]. It is nothing in the middle of the game.
#[inline(always)]
pub fn phase<V: ConstVariety>(board: &Board<V>) -> i32 {
    3 * (board.own | board.enemy).count() as i32 - 9 * V::PIECES_AT_START as i32 / 5
}
