//! A position on a board of one size, and its legal moves.

use serde::{Deserialize, Serialize};

use super::Rules;
use super::jumps::Terrain;
use super::squares::SquareSet;
use crate::board::{BySide, Side};
use crate::cpu_features::with_fast_instructions;

/// Copying White would force a draw in corners, so Black may do it only this often.
pub(super) const MOST_COPIES: u8 = 10;

/// A position on the board that the set type `S` covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board<S> {
    /// The options of the game.
    pub rules: Rules,
    /// Each side's pieces.
    pub pieces: BySide<S>,
    /// The side to move.
    pub turn: Side,
    /// The move being played, from 1.
    pub move_number: u32,
    /// How often Black has left the position symmetric about the centre.
    pub copies: u8,
}

/// A move, by the numbers of its squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ply {
    /// The square that the piece leaves.
    pub from: u8,
    /// The square on which it stops.
    pub to: u8,
}

impl Ply {
    /// The only move of a side that cannot move.
    pub const PASS: Self = Self { from: 0, to: 0 };

    /// The squares whose contents change.
    #[inline(always)]
    pub fn ends<S: SquareSet>(self) -> S {
        S::only(self.from) ^ S::only(self.to)
    }
}

impl<S: SquareSet> Board<S> {
    pub(super) fn start(rules: Rules) -> Self {
        let pieces = BySide::from_fn(|side| rules.house.set(side));
        Self { rules: rules.normalised(), pieces, turn: Side::White, move_number: 1, copies: 0 }
    }

    /// The house in which the side starts.
    #[inline(always)]
    pub fn home(&self, side: Side) -> S {
        self.rules.house.set(side)
    }

    /// The house that the side has to fill.
    #[inline(always)]
    pub fn target(&self, side: Side) -> S {
        self.home(!side)
    }

    /// The pieces of both sides.
    #[inline(always)]
    pub fn occupied(&self) -> S {
        self.pieces.white | self.pieces.black
    }

    /// The board as the piece on `from` finds it.
    #[inline(always)]
    pub fn terrain(&self, from: u8) -> Terrain<S> {
        Terrain::new(self.rules, self.occupied(), from)
    }

    /// Where the piece on `from` can go, whatever the rule against copying says.
    #[inline(never)]
    pub fn destinations(&self, from: u8) -> S {
        with_fast_instructions(
            #[inline(always)]
            || self.terrain(from).destinations(),
        )
    }

    /// The legal moves. There is always one, if only a pass.
    pub fn plies(&self) -> Vec<Ply> {
        let mut plies = Vec::with_capacity(64);
        self.list_plies(&mut plies);
        plies
    }

    /// Puts the legal moves in place of what `plies` holds.
    #[inline(always)]
    pub fn list_plies(&self, plies: &mut Vec<Ply>) {
        plies.clear();
        for from in self.pieces[self.turn].indices() {
            for to in self.destinations(from).indices() {
                plies.push(Ply { from, to });
            }
        }
        if self.is_out_of_copies() && plies.len() > 1 {
            plies.retain(|&ply| !self.copies_white(ply));
        }
        if plies.is_empty() {
            plies.push(Ply::PASS);
        }
    }

    /// The position after a legal move.
    #[inline(always)]
    pub fn after(&self, ply: Ply) -> Self {
        let mut next = *self;
        next.pieces[self.turn] = self.pieces[self.turn] ^ ply.ends();
        next.turn = !self.turn;
        next.move_number += u32::from(self.turn == Side::Black);
        next.copies = self.copies.saturating_add(self.copies_white(ply).into());
        next
    }

    pub(super) fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.plies().len() as u64,
            _ => self.plies().into_iter().map(|ply| self.after(ply).perft(depth - 1)).sum(),
        }
    }

    /// Whether Black may no longer copy White.
    #[inline(always)]
    pub fn is_out_of_copies(&self) -> bool {
        self.copies >= MOST_COPIES
    }

    /// Halma does not count copies.
    #[inline(always)]
    fn copies_white(&self, ply: Ply) -> bool {
        self.turn == Side::Black
            && !self.rules.is_halma()
            && self.pieces.black ^ ply.ends() == self.pieces.white.turned()
    }
}
