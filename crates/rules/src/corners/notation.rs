//! Positions and moves as text, and why a named move is refused.

use std::fmt;

use shashki_words::{Detail, say};

use super::board::{Board, MOST_COPIES, Ply};
use super::position::{AnyBoard, with_board};
use super::squares::SquareSet;
use super::{Jumps, Move, Position, Rules};
use crate::board::fen::{self, Fen};
use crate::board::typed::Name;
use crate::board::{BySide, MoveError, PositionError, Side, Square, typed};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fen::write(f, self.turn(), |side| {
            Square::all(self.rules().size())
                .filter(move |&square| self.piece_on(square) == Some(side))
        })?;
        write!(f, ":F{}", self.move_number())?;
        let copies = with_board!(self, board => board.copies);
        if copies > 0 {
            write!(f, ":S{copies}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Go { from, to } => write!(f, "{from}-{to}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl Position {
    /// Reads `W:Wa1,…:Bf6,…:F1:S3`. The move number and the count of copies may be left out.
    pub fn from_fen(rules: Rules, text: &str) -> Result<Self, PositionError> {
        let position = Self::with_any_pieces(rules, text)?;
        for side in Side::BOTH {
            let has = position.squares_of(side).count();
            let needs = rules.house.squares(side).count();
            if has != needs {
                return Err(
                    say!("corners-piece-count", side = side, has = has, needs = needs).into()
                );
            }
        }
        Ok(position)
    }

    /// Reads a position however many pieces a side has. A side with none passes.
    pub fn with_any_pieces(rules: Rules, text: &str) -> Result<Self, PositionError> {
        Ok(Self(if rules.is_halma() {
            AnyBoard::Halma(Board::read(rules, &Fen::split(text, &['f'])?)?)
        } else {
            AnyBoard::Corners(Board::read(rules, &Fen::split(text, &['f', 's'])?)?)
        }))
    }

    /// Finds the legal move that `text` names: `a1-e1`, a whole route such as `a1-c1-e1`, or `pass`.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        if [typed::tidy("pass"), typed::tidy("пас")].contains(&typed::tidy(text)) {
            let refusal = || MoveError::illegal(say!("corners-no-pass"));
            return self.moves().into_iter().find(|&only| only == Move::Pass).ok_or_else(refusal);
        }
        let names = typed::square_names(text).unwrap_or_default();
        let whole = |name| if let Name::Square(square) = name { Some(square) } else { None };
        let route: Option<Vec<_>> = names.into_iter().map(whole).collect();
        let Some([from, between @ .., to]) = route.as_deref() else {
            let why = say!("corners-unreadable", text = Detail::quoted(text));
            return Err(MoveError::Unreadable(why));
        };
        let named = self.move_between(*from, *to)?;
        let is_jump =
            |leg: &[Square]| with_board!(self, board => board.is_jump(*from, leg[0], leg[1]));
        if !between.is_empty() && !route.iter().flat_map(|route| route.windows(2)).all(is_jump) {
            return Err(MoveError::illegal(say!("corners-not-a-chain")));
        }
        Ok(named)
    }

    /// The legal move from one square to another.
    pub fn move_between(&self, from: Square, to: Square) -> Result<Move, MoveError> {
        let wanted = Move::Go { from, to };
        if self.moves().contains(&wanted) {
            return Ok(wanted);
        }
        let rules = self.rules();
        if let Some(outside) = [from, to].into_iter().find(|square| !square.fits(rules.size())) {
            return Err(MoveError::illegal(say!("off-board", square = outside)));
        }
        MoveError::check_start(from, self.piece_on(from), self.turn())?;
        let (files, ranks) = from.way_to(to);
        Err(MoveError::illegal(if from == to {
            say!("corners-back-to-start")
        } else if self.piece_on(to).is_some() {
            say!("refusal-occupied", square = to)
        } else if with_board!(self, board => board.reaches(board.numbered(wanted))) {
            say!("corners-no-more-copies", count = MOST_COPIES)
        } else if (files.abs(), ranks.abs()) == (1, 1) {
            say!("corners-no-diagonals")
        } else if rules.jumps == Jumps::Symmetric {
            say!("corners-no-symmetric-way", from = from, to = to)
        } else {
            say!("corners-no-short-way", from = from, to = to)
        }))
    }
}

impl<S: SquareSet> Board<S> {
    fn read(rules: Rules, fen: &Fen) -> Result<Self, PositionError> {
        let mut board = Self {
            rules: rules.normalised(),
            pieces: BySide::from_fn(|_| S::EMPTY),
            turn: fen.turn,
            move_number: fen.number('f', 1..=1_000_000)?.unwrap_or(1),
            copies: fen.number('s', 0..=u8::MAX)?.unwrap_or(0),
        };
        for side in Side::BOTH {
            for name in &fen.lists[side] {
                let square = fen::square(name, S::SIZE)?;
                if board.piece_on(square).is_some() {
                    return Err(say!("position-square-twice", square = square).into());
                }
                board.pieces[side] =
                    board.pieces[side] | S::index(square).map_or(S::EMPTY, S::only);
            }
        }
        Ok(board)
    }

    /// Whether the piece that began on `start` can go on from `from` to `to` in one jump.
    fn is_jump(&self, start: Square, from: Square, to: Square) -> bool {
        let [Some(start), Some(from), Some(to)] = [start, from, to].map(S::index) else {
            return false;
        };
        self.terrain(start).jumps(S::only(from)).has(to)
    }

    fn reaches(&self, ply: Ply) -> bool {
        self.destinations(ply.from).has(ply.to)
    }
}
