//! A corners position and its moves.

use super::jumps::Terrain;
use super::{Rules, bit, square};
use crate::board::bits::Bits;
use crate::board::{BySide, Side, Square};

/// Copying White would force a draw, so Black may do it only this often.
pub(super) const MOST_COPIES: u8 = 10;

/// The pieces, the side to move and the counts. It displays as text like FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) pieces: BySide<u64>,
    pub(super) turn: Side,
    pub(super) move_number: u32,
    /// How often Black has left the position symmetric about the centre.
    pub(super) copies: u8,
}

/// A move is its start and its end, whatever the route. It displays as `a1-e1` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Go {
        from: Square,
        to: Square,
    },
    /// The only move of a side that cannot move.
    Pass,
}

impl Position {
    pub fn start(rules: Rules) -> Self {
        let pieces = BySide::from_fn(|side| rules.house.bits(side));
        Self { rules, pieces, turn: Side::White, move_number: 1, copies: 0 }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The move being played, from 1. A move is one by each side.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    pub fn piece_on(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces[side] & bit(square) != 0)
    }

    pub fn squares_of(&self, side: Side) -> impl Iterator<Item = Square> + use<> {
        self.pieces[side].each().map(square)
    }

    /// The legal moves. There is always one, if only a pass.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        for from in self.pieces[self.turn].each() {
            let destinations = self.terrain(from).destinations().each();
            moves.extend(destinations.map(|to| Move::Go { from: square(from), to: square(to) }));
        }
        if self.copies >= MOST_COPIES && moves.len() > 1 {
            moves.retain(|&candidate| !self.copies_white(candidate));
        }
        if moves.is_empty() {
            moves.push(Move::Pass);
        }
        moves
    }

    /// The start and every landing of a legal move, by its shortest route. Empty for a pass.
    pub fn route(&self, legal: Move) -> Vec<Square> {
        let Move::Go { from, to } = legal else { return Vec::new() };
        self.terrain(bit(from)).route(bit(to)).into_iter().map(square).collect()
    }

    /// The position after a legal move.
    pub fn after(&self, played: Move) -> Self {
        Self {
            rules: self.rules,
            pieces: self.pieces_after(played),
            turn: !self.turn,
            move_number: self.move_number + u32::from(self.turn == Side::Black),
            copies: self.copies.saturating_add(self.copies_white(played).into()),
        }
    }

    /// The number of move sequences `depth` plies long, with no rules of ending.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.moves().len() as u64,
            _ => self.moves().into_iter().map(|next| self.after(next).perft(depth - 1)).sum(),
        }
    }

    pub(super) fn terrain(&self, from: u64) -> Terrain {
        Terrain::new(self.rules, self.pieces.white | self.pieces.black, from)
    }

    fn pieces_after(&self, played: Move) -> BySide<u64> {
        let mut pieces = self.pieces;
        if let Move::Go { from, to } = played {
            pieces[self.turn] ^= bit(from) | bit(to);
        }
        pieces
    }

    fn copies_white(&self, played: Move) -> bool {
        let pieces = self.pieces_after(played);
        self.turn == Side::Black && pieces.black == pieces.white.reverse_bits()
    }
}
