//! Finds the exact distance of a position whose table holds only a rounded one.

use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety, Ply};

use super::lookup::EndgameTables;
use super::material::Material;
use super::result::TableResult;

impl EndgameTables {
    /// The position must be in the tables. A distance that is not sure stays as it is stored.
    pub fn exact_result<V: ConstVariety>(&self, board: &Board<V>) -> TableResult {
        let stored = self.result(board);
        let mut possible = self.least_plies(board, stored)..stored.plies();
        possible
            .find(|&plies| self.is_within(board, plies))
            .map_or(stored, |plies| stored.with_plies(plies))
    }

    /// Whether the move's distance is at most `plies`. It must not draw.
    pub(super) fn is_move_within<V: ConstVariety>(
        &self,
        board: &Board<V>,
        ply: &Ply<V::Bits>,
        plies: u8,
    ) -> bool {
        if board.converts(ply) {
            self.result_of(board, ply).plies() <= plies
        } else {
            plies > 0 && self.is_within(&board.after(ply), plies - 1)
        }
    }

    /// It searches only until the tables can tell, which is less than a band deep.
    fn is_within<V: ConstVariety>(&self, board: &Board<V>, plies: u8) -> bool {
        let stored = self.result(board);
        if !(self.least_plies(board, stored)..stored.plies()).contains(&plies) {
            return stored.plies() <= plies;
        }
        let mut moves = Vec::new();
        board.generate(&mut moves);
        let wins = |ply: &&Ply<V::Bits>| matches!(self.result_of(board, ply), TableResult::Win(_));
        let is_within = |ply: &Ply<V::Bits>| self.is_move_within(board, ply, plies);
        match stored {
            TableResult::Win(_) if !moves.is_empty() => moves.iter().filter(wins).any(is_within),
            _ => moves.iter().all(is_within),
        }
    }

    /// The shortest distance that would be stored as this one is.
    fn least_plies<V: ConstVariety>(&self, board: &Board<V>, stored: TableResult) -> u8 {
        // A position with a capture is not stored, but worked out from those that follow.
        if board.capturers().any() || !board.own.any() {
            return stored.plies();
        }
        self.slice(Material::of(board)).least_plies(stored.plies())
    }
}
