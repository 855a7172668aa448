//! A checkers position of any variety, and its legal moves.

use serde::{Deserialize, Serialize};
use shashki_words::say;

use super::bits::Bits;
use super::collector::{Collector, Ply};
use super::generator::Board;
use super::geometry::Geometry;
use super::moves::{Move, distinct};
use super::rules::OnFarRow;
use super::table::{ConstVariety, Variety, dispatch};
use crate::board::{BySide, PositionError, Side, Square};

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whose piece it is.
    pub side: Side,
    /// Whether it has been crowned.
    pub king: bool,
}

/// The pieces and the side to move. It displays as FEN.
///
/// ```
/// use shashki_rules::checkers::{Position, Variety};
///
/// let start = Position::start(Variety::International);
/// assert_eq!(start.moves().len(), 9);
///
/// let position = Position::from_fen(Variety::Russian, "W:Wa3:Bb4,d6,h8")?;
/// let capture = position.read_move("a3:e7")?;
/// assert_eq!(capture.to_string(), "a3:c5:e7");
/// assert_eq!(position.after(&capture).to_string(), "B:We7:Bh8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    variety: Variety,
    pub(super) pieces: BySide<u128>,
    kings: u128,
    turn: Side,
}

impl Position {
    /// The position in which a game of the variety begins.
    pub fn start(variety: Variety) -> Self {
        let rules = variety.rules();
        let pieces = BySide::from_fn(|side| rules.men_at_start(side));
        Self { variety, pieces, kings: 0, turn: rules.first }
    }

    /// Sets up a position, if each piece may stand where it is put.
    pub fn new(
        variety: Variety,
        turn: Side,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Self, PositionError> {
        let geometry = variety.rules().geometry;
        let mut position = Self { variety, pieces: BySide::default(), kings: 0, turn };
        for (square, piece) in pieces {
            let bit = geometry.bit(square);
            if !square.fits(geometry.size) {
                return Err(say!("off-board", square = square).into());
            } else if bit == 0 {
                return Err(variety.unplayed(square).into());
            } else if position.piece_on(square).is_some() {
                return Err(say!("position-square-twice", square = variety.detail(square)).into());
            } else if !piece.king && bit & geometry.far_row(piece.side) != 0 {
                return Err(say!("position-uncrowned", square = variety.detail(square)).into());
            }
            position.pieces[piece.side] |= bit;
            position.kings |= if piece.king { bit } else { 0 };
        }
        Ok(position)
    }

    /// The variety whose rules it follows.
    #[inline]
    pub fn variety(&self) -> Variety {
        self.variety
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The piece on the square, if there is one.
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        let bit = self.geometry().bit(square);
        let side = Side::BOTH.into_iter().find(|&side| self.pieces[side] & bit != 0)?;
        Some(Piece { side, king: self.kings & bit != 0 })
    }

    /// Every piece, by file and then by rank.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all(self.geometry().size).filter_map(|at| Some((at, self.piece_on(at)?)))
    }

    /// How many men and kings the side has.
    #[inline]
    pub fn count(&self, side: Side) -> u32 {
        self.pieces[side].count()
    }

    /// How far the side is ahead in material, where a king counts as two men.
    pub fn material_balance(&self, side: Side) -> i32 {
        let worth = |side| (self.count(side) + (self.pieces[side] & self.kings).count()) as i32;
        worth(side) - worth(!side)
    }

    /// The same pieces, with the other side to move.
    pub fn passed(&self) -> Self {
        Self { turn: !self.turn, ..*self }
    }

    /// Whether the side to move has a capture, which it then has to play.
    pub fn must_capture(&self) -> bool {
        dispatch!(self.variety, V => self.board::<V>().capturers().any())
    }

    /// The legal moves, each by one of its routes.
    pub fn moves(&self) -> Vec<Move> {
        distinct(self.routes())
    }

    /// Every route of every legal move.
    pub fn routes(&self) -> Vec<Move> {
        self.routes_where(&|_, _| true)
    }

    /// The routes whose start and end are wanted. The others are never built.
    pub(super) fn routes_where(&self, is_wanted: &dyn Fn(Square, Square) -> bool) -> Vec<Move> {
        let mut routes = Routes::new(self, is_wanted);
        dispatch!(self.variety, V => self.board::<V>().generate(&mut routes));
        routes.found.sort_by(|a, b| a.route.cmp(&b.route));
        routes.found
    }

    /// The routes of every whole capture, those that the priorities forbid included.
    pub(super) fn any_captures(&self) -> Vec<Move> {
        let mut routes = Routes::new(self, &|_, _| true);
        dispatch!(self.variety, V => {
            let board = self.board::<V>();
            board.generate_any_captures(board.capturers(), &mut routes)
        });
        routes.found
    }

    /// The position after a move, which must be one of this position's own.
    pub fn after(&self, played: &Move) -> Self {
        let Ply { from, to, captured, ends_as_king } = self.ply::<u128>(played);
        let mut next = *self;
        next.pieces[self.turn] = (self.pieces[self.turn] & !from) | to;
        next.pieces[!self.turn] &= !captured;
        next.kings = (self.kings & !(from | captured)) | if ends_as_king { to } else { 0 };
        next.turn = !self.turn;
        next
    }

    /// The number of move sequences `depth` plies long, with no draw rules.
    pub fn perft(&self, depth: u8) -> u64 {
        dispatch!(self.variety, V => super::perft::leaves(&self.board::<V>(), depth))
    }

    pub(super) fn has_a_move(&self) -> bool {
        dispatch!(self.variety, V => self.board::<V>().can_step()) || self.must_capture()
    }

    /// Whether nothing was done on the way from here to `later` that cannot be undone.
    pub(super) fn could_recur_after(&self, later: &Self) -> bool {
        Side::BOTH.into_iter().all(|side| match self.geometry().is_orthogonal() {
            // Men can step sideways and back.
            true => self.count(side) == later.count(side),
            false => self.pieces[side] & !self.kings == later.pieces[side] & !later.kings,
        })
    }

    /// A legal move as the generator sees it.
    pub fn ply<B: Bits>(&self, legal: &Move) -> Ply<B> {
        let bit = |square| self.geometry().bit(square);
        let captured = legal.captures.iter().fold(0, |all, &victim| all | bit(victim));
        Ply {
            from: B::narrow(bit(legal.from())),
            to: B::narrow(bit(legal.to())),
            captured: B::narrow(captured),
            ends_as_king: self.kings & bit(legal.from()) != 0 || legal.crowned_at.is_some(),
        }
    }

    pub(super) fn geometry(&self) -> Geometry {
        self.variety.rules().geometry
    }

    /// The position as bitboards. `V` must be its own variety.
    pub fn board<V: ConstVariety>(&self) -> Board<V> {
        Board {
            own: V::Bits::narrow(self.pieces[self.turn]),
            enemy: V::Bits::narrow(self.pieces[!self.turn]),
            kings: V::Bits::narrow(self.kings),
            turn: self.turn,
        }
    }
}

/// Turns what the generator finds into moves with routes.
struct Routes<'a> {
    position: &'a Position,
    is_wanted: &'a dyn Fn(Square, Square) -> bool,
    /// The victim and the landing of each jump so far.
    jumps: Vec<(Square, Square)>,
    found: Vec<Move>,
}

impl<'a> Routes<'a> {
    fn new(position: &'a Position, is_wanted: &'a dyn Fn(Square, Square) -> bool) -> Self {
        Self { position, is_wanted, jumps: Vec::new(), found: Vec::new() }
    }
}

impl<B: Bits> Collector<B> for Routes<'_> {
    fn jump(&mut self, victim: B, landing: B) {
        let geometry = self.position.geometry();
        self.jumps.push((geometry.square(victim), geometry.square(landing)));
    }

    fn take_back_jump(&mut self) {
        self.jumps.pop();
    }

    fn found(&mut self, ply: Ply<B>) {
        let Position { variety, kings, turn, .. } = *self.position;
        let geometry = self.position.geometry();
        let from = geometry.square(ply.from);
        let to = geometry.square(ply.to);
        if !(self.is_wanted)(from, to) {
            return;
        }
        let captures: Vec<_> = self.jumps.iter().map(|&(victim, _)| victim).collect();
        let landings = self.jumps.iter().map(|&(_, landing)| landing);
        let route: Vec<_> =
            [from].into_iter().chain(landings).chain(captures.is_empty().then_some(to)).collect();
        let crowned_at = if !ply.ends_as_king || kings & ply.from.widen() != 0 {
            None
        } else if variety.rules().on_far_row == OnFarRow::GoesOnAsKing {
            route.iter().position(|&square| geometry.bit(square) & geometry.far_row(turn) != 0)
        } else {
            Some(route.len() - 1)
        };
        self.found.push(Move { variety, route, captures, crowned_at });
    }
}
