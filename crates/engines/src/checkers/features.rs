//! What the evaluation is told of a position: sets of squares, as the side to move sees them.

use shashki_rules::board::Side;
use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety};

/// Own men, own kings, enemy men and enemy kings. They are the first planes.
pub const KINDS: usize = 4;
pub const OWN_MEN: usize = 0;
pub const ENEMY_MEN: usize = 2;
/// The kinds, and the [`counts`].
pub const PLANES: usize = KINDS + 1;

/// The position with the side to move as White. Turning the board round reverses its bits.
#[inline(always)]
pub fn as_white<V: ConstVariety>(board: &Board<V>) -> Board<V> {
    let see = |set: V::Bits| if board.turn == Side::White { set } else { set.reversed(V::BITS) };
    Board {
        own: see(board.own),
        enemy: see(board.enemy),
        kings: see(board.kings),
        turn: Side::White,
    }
}

#[inline(always)]
pub fn kinds<V: ConstVariety>(seen: &Board<V>) -> [V::Bits; KINDS] {
    let Board { own, enemy, kings, .. } = *seen;
    [own & !kings, own & kings, enemy & !kings, enemy & kings]
}

/// They are meant for a game on the diagonals.
#[inline(always)]
pub fn planes<V: ConstVariety>(seen: &Board<V>) -> [V::Bits; PLANES] {
    let [own_men, own_kings, enemy_men, enemy_kings] = kinds(seen);
    [own_men, own_kings, enemy_men, enemy_kings, counts(seen)]
}

/// To how many squares the men of the side to move can step without being taken.
#[inline(always)]
fn safe_steps<V: ConstVariety>(board: &Board<V>) -> u32 {
    let Board { own, enemy, kings, turn } = *board;
    let [left, right, ..] = V::GEOMETRY.directions(turn);
    let empty = board.empty();
    let from_behind = if V::RULES.men_capture_backwards { enemy } else { enemy & kings };
    let safe = |forward: i32, across: i32| {
        let attacked = enemy.shift(-forward)
            | (enemy.shift(-across) & empty.shift(across))
            | (from_behind.shift(across) & empty.shift(-across));
        (own & !kings).shift(forward) & empty & !attacked
    };
    (safe(left, right) | safe(right, left)).count()
}

/// What no sum over squares can tell, with a bit for each value: the lead in pieces, the kings,
/// who has the opposition, and how many safe steps each side has left.
#[inline(always)]
fn counts<V: ConstVariety>(seen: &Board<V>) -> V::Bits {
    let Board { own, enemy, kings, .. } = *seen;
    let on_odd_ranks = (own | enemy) & V::Bits::narrow(const { V::GEOMETRY.odd_ranks() });
    let values = [
        ((own.count() + 3).saturating_sub(enemy.count()), 7),
        (3 * (own & kings).count().min(2) + (enemy & kings).count().min(2), 9),
        (on_odd_ranks.count() % 2 + 2 * u32::from(own.count() == enemy.count()), 4),
        (safe_steps(seen), 8),
        (safe_steps(&seen.passed()), 8),
    ];
    let mut bits = V::Bits::NONE;
    let mut first = 0;
    for (value, range) in values {
        bits |= V::Bits::at(first + value.min(range - 1));
        first += range;
    }
    bits
}

/// By the number of pieces, and whether any is a king.
#[inline(always)]
pub fn stage<V: ConstVariety>(board: &Board<V>) -> usize {
    let quarter =
        ((board.own | board.enemy).count().saturating_sub(5) * 5 / V::PIECES_AT_START).min(3);
    2 * quarter as usize + usize::from(board.kings.any())
}
