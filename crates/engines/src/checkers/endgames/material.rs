//! Slices the endings by their material, and numbers the positions of each slice.
//!
//! A position is numbered as the side to move sees it. The squares of each kind of piece are a
//! combination, whose rank is one digit of the number. A number that puts two pieces on one square
//! stands for no position.

use std::fmt;

use shashki_rules::board::Side;
use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety};

pub const PLAIN_PIECES: u32 = 4;
/// With more pieces than this, exact distances would take too much room, so they are rounded.
pub const PIECES_WITH_DISTANCES: u32 = 5;
pub const MAX_PIECES: u32 = 6;

const SQUARES: usize = 32;
/// A man never stands on the row where it would be crowned.
const ROW: usize = 4;
const COUNTS: usize = MAX_PIECES as usize;

/// The ways to choose `[k]` of `[n]`.
const CHOOSE: [[u32; SQUARES + 1]; COUNTS + 1] = {
    let mut ways = [[0; SQUARES + 1]; COUNTS + 1];
    let mut k = 1;
    ways[0] = [1; SQUARES + 1];
    while k <= COUNTS {
        let mut n = 1;
        while n <= SQUARES {
            ways[k][n] = ways[k][n - 1] + ways[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    ways
};

/// For own men, enemy men, own kings and enemy kings: the first square that they may stand on, and
/// how many there are.
const RANGES: [(usize, usize); 4] =
    [(0, SQUARES - ROW), (ROW, SQUARES - ROW), (0, SQUARES), (0, SQUARES)];

/// How many there are of own men, enemy men, own kings and enemy kings. Each side has a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Material([u8; 4]);

#[inline(always)]
fn kinds<V: ConstVariety>(board: &Board<V>) -> [V::Bits; 4] {
    let Board { own, enemy, kings, .. } = *board;
    [own & !kings, enemy & !kings, own & kings, enemy & kings]
}

/// Each bit's number among the squares that are played on.
const fn square_numbers<V: ConstVariety>() -> [u8; 128] {
    let mut numbers = [0; 128];
    let mut bit = 0;
    while bit < 128 {
        numbers[bit] = (V::SQUARES & ((1 << bit) - 1)).count_ones() as u8;
        bit += 1;
    }
    numbers
}

impl Material {
    /// One more than the highest [`Self::code`].
    pub const CODES: usize = COUNTS.pow(4);

    #[inline(always)]
    pub fn of<V: ConstVariety>(board: &Board<V>) -> Self {
        let [a, b, c, d] = kinds(board);
        Self([a.count() as u8, b.count() as u8, c.count() as u8, d.count() as u8])
    }

    /// All of this many pieces, with this many men among them.
    pub fn all(pieces: u8, men: u8) -> impl Iterator<Item = Self> {
        let kings = pieces - men;
        let splits =
            (0..=men).flat_map(move |a| (0..=kings).map(move |c| [a, men - a, c, kings - c]));
        splits.filter(|[a, b, c, d]| a + c > 0 && b + d > 0).map(Self)
    }

    /// The same with the other side to move.
    pub fn twin(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([b, a, d, c])
    }

    pub fn pieces(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    #[inline(always)]
    pub fn code(self) -> usize {
        let [a, b, c, d] = self.0;
        ((usize::from(a) * COUNTS + usize::from(b)) * COUNTS + usize::from(c)) * COUNTS
            + usize::from(d)
    }

    /// How many values a digit has.
    #[inline(always)]
    fn base(self, kind: usize) -> usize {
        CHOOSE[usize::from(self.0[kind])][RANGES[kind].1] as usize
    }

    /// One more than the highest index.
    pub fn size(self) -> usize {
        (0..4).map(|kind| self.base(kind)).product()
    }

    /// The board must have this material.
    #[inline(always)]
    pub fn index<V: ConstVariety>(self, board: &Board<V>) -> usize {
        let numbers = &const { square_numbers::<V>() };
        let kinds = kinds(board);
        let mut index = 0;
        for kind in 0..4 {
            let count = usize::from(self.0[kind]);
            let mut rank = 0;
            for (nth, piece) in kinds[kind].each().enumerate() {
                let number = usize::from(numbers[piece.index() as usize % 128]);
                // Black sees the board turned round, and so meets its pieces in the opposite order.
                rank += match board.turn {
                    Side::White => CHOOSE[nth + 1][number - RANGES[kind].0],
                    Side::Black => CHOOSE[count - nth][SQUARES - 1 - number - RANGES[kind].0],
                };
            }
            index = index * self.base(kind) + rank as usize;
        }
        index
    }
}

/// As in a file's name: `2m1k-0m2k`, with the side to move first.
impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [own_men, enemy_men, own_kings, enemy_kings] = self.0;
        write!(f, "{own_men}m{own_kings}k-{enemy_men}m{enemy_kings}k")
    }
}

/// One of each pair of twins, in stages that need only the earlier ones: a capture leads to fewer
/// pieces, and a crowning to fewer men. Within a stage the largest come first.
pub fn stages(pieces: u32) -> impl Iterator<Item = Vec<Material>> {
    (0..=pieces as u8).map(move |men| {
        let mut stage: Vec<_> =
            Material::all(pieces as u8, men).filter(|one| *one >= one.twin()).collect();
        stage.sort_by_key(|material| std::cmp::Reverse(material.size()));
        stage
    })
}

/// The way back from an index to its position: the squares of each value of each digit.
pub struct Placements<V: ConstVariety>([Vec<V::Bits>; 4]);

impl<V: ConstVariety> Placements<V> {
    pub fn new(material: Material) -> Self {
        let squares: Vec<_> = V::Bits::narrow(V::SQUARES).each().collect();
        Self(std::array::from_fn(|kind| {
            let (first, count) = RANGES[kind];
            combinations(&squares[first..first + count], material.0[kind])
        }))
    }

    /// With White to move. `None` if two pieces would share a square.
    #[inline(always)]
    pub fn board(&self, index: usize) -> Option<Board<V>> {
        let mut rest = index as u32;
        let mut sets = [V::Bits::NONE; 4];
        for kind in (0..4).rev() {
            let base = self.0[kind].len() as u32;
            sets[kind] = self.0[kind][(rest % base) as usize];
            rest /= base;
        }
        let [own_men, enemy_men, own_kings, enemy_kings] = sets;
        let own = own_men | own_kings;
        let enemy = enemy_men | enemy_kings;
        let kings = own_kings | enemy_kings;
        let is_shared = ((own & enemy) | ((own_men | enemy_men) & kings)).any();
        (!is_shared).then_some(Board { own, enemy, kings, turn: Side::White })
    }
}

/// In the order of their ranks.
fn combinations<B: Bits>(squares: &[B], count: u8) -> Vec<B> {
    if count == 0 {
        return vec![B::NONE];
    }
    let ending_at = |last: usize| {
        combinations(&squares[..last], count - 1)
            .into_iter()
            .map(move |lower| lower | squares[last])
    };
    (0..squares.len()).flat_map(ending_at).collect()
}
