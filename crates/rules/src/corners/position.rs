//! A position of corners or Halma and its moves, by the names of the squares.

use serde::{Deserialize, Serialize};

use super::Rules;
use super::board::{Board, Ply};
use super::squares::{SquareSet, Wide};
use crate::board::{Ending, Side, Square};

/// The pieces, the side to move and the counts. It displays as text like FEN.
///
/// ```
/// use shashki_rules::board::Side;
/// use shashki_rules::corners::{Position, Rules};
///
/// let start = Position::start(Rules::default());
/// let next = start.after(start.read_move("b3-d3")?);
/// assert_eq!((next.turn(), next.at_home(Side::White)), (Side::Black, 8));
/// assert_eq!(Position::start(Rules::halma()).moves().len(), 40);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position(pub(super) AnyBoard);

/// A board of either size. [`with_board!`] runs the same code on both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum AnyBoard {
    /// The 8x8 board.
    Corners(Board<u64>),
    /// The 16x16 board.
    Halma(Board<Wide>),
}

/// Evaluates `$body` with the position's board, whichever size it has.
#[macro_export]
macro_rules! with_board {
    ($position:expr, $board:pat => $body:expr) => {
        match $position.board() {
            $crate::corners::bitboard::AnyBoard::Corners($board) => $body,
            $crate::corners::bitboard::AnyBoard::Halma($board) => $body,
        }
    };
}
pub use with_board;

/// A move is its start and its end, whatever the route. It displays as `a1-e1` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// A step, or a chain of jumps.
    Go {
        /// The square that the piece leaves.
        from: Square,
        /// The square on which it stops.
        to: Square,
    },
    /// The only move of a side that cannot move.
    Pass,
}

impl Position {
    /// The position in which a game begins.
    pub fn start(rules: Rules) -> Self {
        Self(if rules.is_halma() {
            AnyBoard::Halma(Board::start(rules))
        } else {
            AnyBoard::Corners(Board::start(rules))
        })
    }

    /// The position as bitboards.
    pub fn board(&self) -> &AnyBoard {
        &self.0
    }

    /// The options of the game.
    pub fn rules(&self) -> Rules {
        with_board!(self, board => board.rules)
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        with_board!(self, board => board.turn)
    }

    /// The move being played, from 1. A move is one by each side.
    pub fn move_number(&self) -> u32 {
        with_board!(self, board => board.move_number)
    }

    /// Whose piece stands on the square, if any does.
    pub fn piece_on(&self, square: Square) -> Option<Side> {
        with_board!(self, board => board.piece_on(square))
    }

    /// The squares of the side's pieces, by rank and then by file.
    pub fn squares_of(&self, side: Side) -> impl Iterator<Item = Square> + use<> {
        with_board!(self, board => squares(board.pieces[side])).into_iter()
    }

    /// The legal moves. There is always one, if only a pass.
    pub fn moves(&self) -> Vec<Move> {
        with_board!(self, board => board.plies().into_iter().map(|ply| board.named(ply)).collect())
    }

    /// The start and every landing of a legal move, by its shortest route. Empty for a pass.
    pub fn route(&self, legal: Move) -> Vec<Square> {
        with_board!(self, board => board.route(board.numbered(legal)))
    }

    /// The position after a legal move.
    pub fn after(&self, played: Move) -> Self {
        Self(match &self.0 {
            AnyBoard::Corners(board) => AnyBoard::Corners(board.after(board.numbered(played))),
            AnyBoard::Halma(board) => AnyBoard::Halma(board.after(board.numbered(played))),
        })
    }

    /// The number of move sequences `depth` plies long, with no rules of ending.
    pub fn perft(&self, depth: u8) -> u64 {
        with_board!(self, board => board.perft(depth))
    }

    /// How the game ends if this legal move is played.
    pub fn ending_after(&self, played: Move) -> Option<Ending> {
        with_board!(self, board => board.ending_after(board.numbered(played)))
    }

    /// The ending that the position shows by itself, whichever move led to it.
    pub fn ending(&self) -> Option<Ending> {
        with_board!(self, board => board.ending())
    }

    /// The move that is made without asking: a pass, or Black's reply that draws.
    pub fn automatic_move(&self) -> Option<Move> {
        with_board!(self, board => board.automatic_ply().map(|ply| board.named(ply)))
    }

    /// Whether the move enters the mover's own house after the limit.
    pub fn loses_by_going_home(&self, candidate: Move) -> bool {
        with_board!(self, board => board.loses_by_going_home(board.numbered(candidate)))
    }

    /// How many of the side's pieces are in its own house.
    pub fn at_home(&self, side: Side) -> u32 {
        with_board!(self, board => board.at_home(side))
    }

    /// How many squares of the side's target count as filled, the opponent's parked pieces included
    /// once they no longer block.
    pub fn filled_squares(&self, side: Side) -> u32 {
        with_board!(self, board => board.filled(side).count())
    }

    /// How many of the side's pieces are in its target.
    pub fn arrived(&self, side: Side) -> u32 {
        with_board!(self, board => board.arrived(side).count())
    }
}

impl<S: SquareSet> Board<S> {
    /// The move, by the names of its squares.
    pub fn named(&self, ply: Ply) -> Move {
        if ply == Ply::PASS {
            Move::Pass
        } else {
            Move::Go { from: S::square(ply.from), to: S::square(ply.to) }
        }
    }

    /// A move that is not on the board is taken for a pass.
    pub(super) fn numbered(&self, played: Move) -> Ply {
        let Move::Go { from, to } = played else { return Ply::PASS };
        S::index(from).zip(S::index(to)).map_or(Ply::PASS, |(from, to)| Ply { from, to })
    }

    pub(super) fn piece_on(&self, square: Square) -> Option<Side> {
        let index = S::index(square)?;
        Side::BOTH.into_iter().find(|&side| self.pieces[side].has(index))
    }

    /// The squares on which the piece stands in turn, by its shortest way.
    pub fn route(&self, legal: Ply) -> Vec<Square> {
        if legal == Ply::PASS {
            return Vec::new();
        }
        self.terrain(legal.from).route(legal.to).into_iter().map(S::square).collect()
    }
}

fn squares<S: SquareSet>(set: S) -> Vec<Square> {
    set.indices().map(S::square).collect()
}
