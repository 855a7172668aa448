//! Ranks the moves of an ending, even those that the tables call equal and a person does not.

use std::cmp::Reverse;

use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety, Ply};

use super::lookup::EndgameTables;
use super::material::PIECES_WITH_DISTANCES;
use super::result::TableResult;
use crate::checkers::tactics;

/// Material is counted after this many plies of drawing moves, and any captures that follow.
const PLIES_AHEAD: u8 = 2;
const KING_IN_MEN: i32 = 3;

/// No ending is followed for more plies than this.
const LONGEST_PLAY_OUT: usize = 200;

/// What a move leads to. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospects {
    /// How long the loser holds out.
    Loss(usize),
    Draw(Chances),
    /// The plies to the next capture or crowning.
    Win(Reverse<u8>),
}

/// What a drawing move leaves to play for. Earlier fields count for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chances {
    /// The mover's lead in men, if both sides keep the draw and what they can of their pieces.
    material: i32,
    /// How many of a thousand random replies would lose.
    losing_replies: usize,
}

impl EndgameTables {
    /// The moves with their prospects, the best first. The position must be in the tables.
    pub fn ranked<V: ConstVariety>(
        &self,
        board: &Board<V>,
        plies: &[Ply<V::Bits>],
    ) -> Vec<(Ply<V::Bits>, Prospects)> {
        let known = self.exact_result(board);
        let nearest = known.plies();
        let has_distances = (board.own | board.enemy).count() <= PIECES_WITH_DISTANCES;
        let is_within = |ply, plies| self.is_move_within(board, ply, plies);
        let prospects = |ply| match (self.result_of(board, ply), known) {
            (TableResult::Win(_), _) if is_within(ply, nearest) => Prospects::Win(Reverse(nearest)),
            (TableResult::Win(plies), _) => Prospects::Win(Reverse(plies)),
            (TableResult::Draw, _) => Prospects::Draw(self.chances(board, ply)),
            (_, TableResult::Loss(_)) if has_distances => {
                Prospects::Loss(self.plies_to_the_end(board.after(ply)))
            }
            (_, TableResult::Loss(_)) => {
                Prospects::Loss(usize::from(!is_within(ply, nearest.saturating_sub(1))))
            }
            _ => Prospects::Loss(0),
        };
        let mut ranked: Vec<_> = plies.iter().map(|ply| (*ply, prospects(ply))).collect();
        ranked.sort_by_key(|&(_, prospects)| Reverse(prospects));
        ranked
    }

    /// A distance counts only to the next capture or crowning. A loser who went by it would never
    /// crown or take a piece, though the game may last longest that way. So the game is played out.
    fn plies_to_the_end<V: ConstVariety>(&self, start: Board<V>) -> usize {
        let after_best = |board: &Board<V>| {
            let mut plies = Vec::new();
            board.generate(&mut plies);
            let best = plies.iter().min_by_key(|ply| -self.result_of(board, ply).merit())?;
            Some(board.after(best))
        };
        std::iter::successors(Some(start), after_best).take(LONGEST_PLAY_OUT).count()
    }

    fn chances<V: ConstVariety>(&self, board: &Board<V>, ply: &Ply<V::Bits>) -> Chances {
        let after = board.after(ply);
        let mut replies = Vec::new();
        after.generate(&mut replies);
        let loses = |reply: &&Ply<V::Bits>| self.result_of(&after, reply) != TableResult::Draw;
        Chances {
            // In giveaway, pieces are no asset.
            material: if V::STUCK_WINS { 0 } else { -self.material_kept(&after, PLIES_AHEAD) },
            losing_replies: 1_000 * replies.iter().filter(loses).count() / replies.len().max(1),
        }
    }

    /// The lead of the side to move in a drawn position.
    fn material_kept<V: ConstVariety>(&self, board: &Board<V>, plies_ahead: u8) -> i32 {
        let mut plies = Vec::new();
        if plies_ahead > 0 || board.capturers().any() {
            board.generate(&mut plies);
        }
        let drawing = plies.iter().filter(|ply| self.result_of(board, ply) == TableResult::Draw);
        let leads = drawing
            .map(|ply| -self.material_kept(&board.after(ply), plies_ahead.saturating_sub(1)));
        leads.max().unwrap_or(tactics::lead(board, KING_IN_MEN))
    }
}
