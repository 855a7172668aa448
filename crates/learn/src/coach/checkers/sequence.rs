//! A line of checkers moves with its positions. "We" are the side that begins it.

use shashki_engines::checkers::tactics::Horizon;
use shashki_rules::board::{Side, Square};
use shashki_rules::checkers::{Move, Position};

/// A king counts either as one piece, or as so many that it is worth giving two men for.
pub const AS_A_PIECE: i32 = 1;
pub const AS_A_KING: i32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Sequence {
    moves: Vec<Move>,
    /// One more than there are moves.
    positions: Vec<Position>,
}

/// One move of a sequence.
#[derive(Clone, Copy)]
pub struct Ply<'a> {
    sequence: &'a Sequence,
    pub index: usize,
    pub before: &'a Position,
    pub played: &'a Move,
    pub after: &'a Position,
}

impl Sequence {
    /// The moves must be legal.
    pub fn new(start: Position, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut sequence = Self { moves: Vec::new(), positions: vec![start] };
        moves.into_iter().for_each(|played| sequence.push(played));
        sequence
    }

    /// Reads moves with spaces between them.
    pub fn read(start: Position, text: &str) -> Option<Self> {
        let mut sequence = Self::new(start, []);
        for word in text.split_whitespace() {
            sequence.push(sequence.end().read_move(word).ok()?);
        }
        Some(sequence)
    }

    pub fn push(&mut self, played: Move) {
        self.positions.push(self.end().after(&played));
        self.moves.push(played);
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The same line from its second move on, which is the other side's.
    pub fn rest(&self) -> Self {
        Self { moves: self.moves[1..].to_vec(), positions: self.positions[1..].to_vec() }
    }

    pub fn us(&self) -> Side {
        self.start().turn()
    }

    pub fn ply(&self, index: usize) -> Option<Ply<'_>> {
        let played = self.moves.get(index)?;
        let (before, after) = (&self.positions[index], &self.positions[index + 1]);
        Some(Ply { sequence: self, index, before, played, after })
    }

    pub fn plies(&self) -> impl Iterator<Item = Ply<'_>> {
        (0..self.moves.len()).filter_map(|index| self.ply(index))
    }

    pub fn ours(&self) -> impl Iterator<Item = Ply<'_>> {
        self.plies().step_by(2)
    }

    pub fn theirs(&self) -> impl Iterator<Item = Ply<'_>> {
        self.plies().skip(1).step_by(2)
    }

    /// Our last capture.
    pub fn strike(&self) -> Option<Ply<'_>> {
        self.ours().filter(|ply| ply.victims() > 0).last()
    }

    pub fn taken(&self) -> usize {
        self.ours().map(Ply::victims).sum()
    }

    pub fn given(&self) -> usize {
        self.theirs().map(Ply::victims).sum()
    }

    /// By how many pieces our lead grows. A king is one piece.
    pub fn gain(&self) -> i32 {
        self.taken() as i32 - self.given() as i32
    }

    /// Whether it ends with the enemy to move, and unable to.
    pub fn wins_the_game(&self) -> bool {
        self.end().turn() != self.us() && self.end().moves().is_empty()
    }

    /// Whether we end better off in pieces or in kings, or win.
    pub fn gains_something(&self) -> bool {
        self.gain() > 0 || self.gain_with_kings() > 0 || self.wins_the_game()
    }

    pub fn loses_something(&self) -> bool {
        self.gain_with_kings() < 0 || self.rest().wins_the_game()
    }

    fn gain_with_kings(&self) -> i32 {
        let lead = |position| Horizon { quiet_plies: 0, king: AS_A_KING }.lead(position, self.us());
        lead(self.end()) - lead(self.start())
    }

    /// The move by which a man of ours becomes a king that is still there at the end.
    pub fn lasting_coronation(&self) -> Option<Ply<'_>> {
        self.ours().find(|ply| ply.played.crowned_at().is_some() && ply.capturer().is_none())
    }
}

impl<'a> Ply<'a> {
    pub fn victims(self) -> usize {
        self.played.captures().len()
    }

    pub fn next(self) -> Option<Self> {
        self.sequence.ply(self.index + 1)
    }

    pub fn previous(self) -> Option<Self> {
        self.sequence.ply(self.index.checked_sub(1)?)
    }

    /// Whether the piece is a king when the move is over.
    pub fn is_by_king(self) -> bool {
        self.after.piece_on(self.played.to()).is_some_and(|piece| piece.king)
    }

    /// Whether it takes nothing and gives nothing to take.
    pub fn is_quiet(self) -> bool {
        self.victims() == 0 && !self.after.must_capture()
    }

    /// The later moves of the same piece.
    pub fn later_moves(self) -> impl Iterator<Item = Self> {
        self.follow().filter(move |(ply, square)| ply.played.from() == *square).map(|(ply, _)| ply)
    }

    /// The move that takes this move's piece, if any does.
    pub fn capturer(self) -> Option<Self> {
        self.follow()
            .find(|(ply, square)| ply.played.captures().contains(square))
            .map(|(ply, _)| ply)
    }

    /// Each later move while the piece lives, with the square on which the piece then stands.
    fn follow(self) -> impl Iterator<Item = (Self, Square)> {
        std::iter::successors(self.next().map(|next| (next, self.played.to())), |&(ply, square)| {
            let moved_to = if ply.played.from() == square { ply.played.to() } else { square };
            Some((ply.next()?, moved_to)).filter(|_| !ply.played.captures().contains(&square))
        })
    }
}
