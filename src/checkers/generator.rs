//! The bitboard move generator, compiled once for each variety.

use super::variety::Compiled;
use crate::board::Side;
use crate::board::bits::Bits;

/// A position as the generator sees it: from the side to move.
#[derive(Clone, Copy, Debug)]
pub struct Board<V: Compiled> {
    pub own: V::Bits,
    pub enemy: V::Bits,
    pub kings: V::Bits,
    pub turn: Side,
}

/// A move without its route. Routes that give equal plies are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply<B> {
    pub from: B,
    pub to: B,
    pub captured: B,
    pub ends_as_king: bool,
}

/// Receives moves as they are found. A capture's jumps come first, for those that want the route.
pub trait Collector<B> {
    fn jump(&mut self, _victim: B, _landing: B) {}
    fn take_back_jump(&mut self) {}
    fn found(&mut self, ply: Ply<B>);
}

impl<B: Bits> Collector<B> for Vec<Ply<B>> {
    #[inline(always)]
    fn found(&mut self, ply: Ply<B>) {
        // Only a capture of several pieces can have a second route.
        if ply.captured == ply.captured.lowest() || !self.contains(&ply) {
            self.push(ply);
        }
    }
}

impl<V: Compiled> Board<V> {
    /// Gives `out` every route of every legal move.
    #[inline]
    pub fn generate(&self, out: &mut impl Collector<V::Bits>) {
        if !self.generate_captures(out) {
            self.generate_quiet_moves(out);
        }
    }

    #[inline(always)]
    pub fn after(&self, ply: &Ply<V::Bits>) -> Self {
        let crown = if ply.ends_as_king { ply.to } else { V::Bits::NONE };
        Self {
            own: self.enemy ^ ply.captured,
            enemy: (self.own ^ ply.from) | ply.to,
            kings: (self.kings & !(ply.from | ply.captured)) | crown,
            turn: !self.turn,
        }
    }

    /// Counts the leaves at a depth of `lists.len()`. Each depth reuses its own list of moves.
    pub fn perft(&self, lists: &mut [Vec<Ply<V::Bits>>]) -> u64 {
        let Some((plies, deeper)) = lists.split_first_mut() else { return 1 };
        plies.clear();
        self.generate(plies);
        if deeper.is_empty() {
            return plies.len() as u64;
        }
        plies.iter().map(|ply| self.after(ply).perft(deeper)).sum()
    }

    #[inline(always)]
    fn empty(&self) -> V::Bits {
        V::Bits::narrow(V::SQUARES) ^ (self.own | self.enemy)
    }

    #[inline(always)]
    fn far_row(&self) -> V::Bits {
        V::Bits::narrow(V::FAR_ROWS[self.turn as usize])
    }

    #[inline]
    fn generate_quiet_moves(&self, out: &mut impl Collector<V::Bits>) {
        let (empty, captured) = (self.empty(), V::Bits::NONE);
        for direction in V::GEOMETRY.forward(self.turn) {
            for to in ((self.own & !self.kings).shift(direction) & empty).each() {
                let ends_as_king = (to & self.far_row()).any();
                out.found(Ply { from: to.shift(-direction), to, captured, ends_as_king });
            }
        }
        for from in (self.own & self.kings).each() {
            for direction in V::GEOMETRY.directions(Side::White) {
                for to in king_reach::<V>(from, direction, empty).each() {
                    out.found(Ply { from, to, captured, ends_as_king: true });
                }
            }
        }
    }

    /// Returns whether there are any.
    #[inline]
    pub fn generate_captures(&self, out: &mut impl Collector<V::Bits>) -> bool {
        let empty = self.empty();
        let mut before_a_victim = V::Bits::NONE;
        for &direction in &V::GEOMETRY.directions(self.turn)[..man_directions::<V>()] {
            before_a_victim |= (empty.shift(-direction) & self.enemy).shift(-direction);
        }
        let mut any = false;
        for from in (self.own & (before_a_victim | self.kings)).each() {
            let mut capture = Capture { board: self, from, empty: empty | from, out };
            any |= if (from & self.kings).any() {
                capture.jump_as_king(from, V::Bits::NONE)
            } else {
                capture.jump_as_man(from, V::Bits::NONE)
            };
        }
        any
    }
}

/// How many of the directions, forward ones first, a man captures in.
const fn man_directions<V: Compiled>() -> usize {
    if V::RULES.men_capture_backwards { 4 } else { 2 }
}

/// The empty squares that a king can reach in one direction.
#[inline(always)]
fn king_reach<V: Compiled>(from: V::Bits, direction: i32, empty: V::Bits) -> V::Bits {
    let mut next = from.shift(direction) & empty;
    let mut reach = next;
    while V::RULES.kings_fly && next.any() {
        next = next.shift(direction) & empty;
        reach |= next;
    }
    reach
}

/// The search through one piece's captures. Victims stay on the board until the move ends, so
/// `empty` never changes.
struct Capture<'a, V: Compiled, C> {
    board: &'a Board<V>,
    from: V::Bits,
    empty: V::Bits,
    out: &'a mut C,
}

impl<V: Compiled, C: Collector<V::Bits>> Capture<'_, V, C> {
    /// Follows every jump from `at`, and returns whether there was one.
    fn jump_as_man(&mut self, at: V::Bits, captured: V::Bits) -> bool {
        let mut jumped = false;
        for &direction in &V::GEOMETRY.directions(self.board.turn)[..man_directions::<V>()] {
            let victim = at.shift(direction) & self.board.enemy & !captured;
            let to = victim.shift(direction) & self.empty;
            if !to.any() {
                continue;
            }
            jumped = true;
            let captured = captured | victim;
            let on_far_row = (to & self.board.far_row()).any();
            self.out.jump(victim, to);
            let went_on = if on_far_row && V::RULES.crowned_in_passing {
                self.jump_as_king(to, captured)
            } else {
                self.jump_as_man(to, captured)
            };
            if !went_on {
                self.out.found(Ply { from: self.from, to, captured, ends_as_king: on_far_row });
            }
            self.out.take_back_jump();
        }
        jumped
    }

    /// Follows every jump from `at`, and returns whether there was one.
    fn jump_as_king(&mut self, at: V::Bits, captured: V::Bits) -> bool {
        let mut jumped = false;
        for direction in V::GEOMETRY.directions(Side::White) {
            let mut run_up = at;
            if V::RULES.kings_fly {
                run_up |= king_reach::<V>(at, direction, self.empty);
            }
            let victim = run_up.shift(direction) & self.board.enemy & !captured;
            let landings = king_reach::<V>(victim, direction, self.empty);
            jumped |= landings.any();
            let captured = captured | victim;
            let mut went_on = false;
            for to in landings.each() {
                self.out.jump(victim, to);
                went_on |= self.jump_as_king(to, captured);
                self.out.take_back_jump();
            }
            // A king may stop only if no landing lets it capture again.
            if !went_on {
                for to in landings.each() {
                    self.out.jump(victim, to);
                    self.out.found(Ply { from: self.from, to, captured, ends_as_king: true });
                    self.out.take_back_jump();
                }
            }
        }
        jumped
    }
}
