//! Moves as the generator finds them, and what receives them.

use super::bits::Bits;

/// A move without its route. Routes that give equal plies are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply<B> {
    /// The square that the piece leaves.
    pub from: B,
    /// The square on which it stops.
    pub to: B,
    /// The squares of its victims.
    pub captured: B,
    /// Whether it is a king afterwards, be it an old one or a new.
    pub ends_as_king: bool,
}

/// Receives moves as they are found. A capture's jumps come first, for those that want the route.
pub trait Collector<B: Bits> {
    /// A capture goes on over one more piece.
    fn jump(&mut self, _victim: B, _landing: B) {}
    /// The generator turns back from the latest jump.
    fn take_back_jump(&mut self) {}
    /// A whole move, by the jumps that have not been taken back.
    fn found(&mut self, ply: Ply<B>);

    /// Every step that men can make in one direction.
    #[inline(always)]
    fn found_steps(&mut self, destinations: B, direction: i32, far_row: B) {
        for to in destinations.each() {
            let from = to.shift(-direction);
            let ends_as_king = (to & far_row).any();
            self.found(Ply { from, to, captured: B::NONE, ends_as_king });
        }
    }

    /// Every quiet move of one king.
    #[inline(always)]
    fn found_slides(&mut self, from: B, destinations: B) {
        for to in destinations.each() {
            self.found(Ply { from, to, captured: B::NONE, ends_as_king: true });
        }
    }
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

impl<B: Bits> Collector<B> for () {
    fn found(&mut self, _: Ply<B>) {}
}
