//! Positions and moves as text.

use std::fmt;

use super::geometry::Geometry;
use super::position::distinct;
use super::{Move, Piece, Position, Variety};
use crate::board::fen::{self, Fen};
use crate::board::{MoveError, PositionError, Side, Square, typed};
use crate::words::{Detail, say};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fen::write(f, self.turn(), |side| {
            let mut pieces: Vec<_> =
                self.pieces().filter(|(_, piece)| piece.side == side).collect();
            pieces.sort_by_key(|(_, piece)| piece.king);
            pieces
                .into_iter()
                .map(|(at, piece)| format!("{}{at}", if piece.king { "K" } else { "" }))
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let squares: Vec<_> = self.route().iter().map(Square::to_string).collect();
        f.write_str(&squares.join(if self.captures().is_empty() { "-" } else { ":" }))
    }
}

impl Position {
    /// Reads FEN, with squares named (`W:Wc3,Ke1:Bh8`) or numbered (`W:W21-32:B1-12`).
    pub fn from_fen(variety: Variety, text: &str) -> Result<Self, PositionError> {
        // Some programs append a half-move clock and a move number.
        let fen = Fen::split(text, &['h', 'f'])?;
        for counter in ['h', 'f'] {
            fen.number(counter, 0..=u16::MAX)?;
        }
        let mut pieces = Vec::new();
        for side in Side::BOTH {
            for item in &fen.lists[side] {
                let crowned = item.strip_prefix('k');
                let piece = Piece { side, king: crowned.is_some() };
                let squares = listed_squares(variety.rules().geometry, crowned.unwrap_or(item))?;
                pieces.extend(squares.into_iter().map(|square| (square, piece)));
            }
        }
        Self::new(variety, fen.turn, pieces)
    }

    /// Finds the legal move that `text` names: by every landing, by start and end, in short
    /// notation (`cd4`), or by its destination alone.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let hints = self.read_hints(text)?;
        let routes = self.routes();
        // A whole route means that move, even where a longer capture has the same ends.
        if let Some(squares) = Hint::squares(&hints)
            && let Some(whole) = routes.iter().find(|route| route.route() == squares)
        {
            return Ok(whole.clone());
        }
        let mut fitting = distinct(routes.into_iter().filter(|route| fits(&hints, route.route())));
        match (fitting.len(), Hint::squares(&hints)) {
            (1, _) => Ok(fitting.remove(0)),
            (0, Some(squares)) if squares.len() > 1 => Err(self.refusal(&squares)),
            (0, _) => Err(self.duty_to_capture().unwrap_or_else(|| {
                MoveError::illegal(say!("refusal-nothing-fits", text = Detail::quoted(text)))
            })),
            _ => Err(MoveError::Ambiguous(fitting.iter().map(Move::to_string).collect())),
        }
    }

    fn read_hints(&self, text: &str) -> Result<Vec<Hint>, MoveError> {
        let geometry = self.geometry();
        let unreadable =
            || MoveError::Unreadable(say!("checkers-unreadable", text = Detail::quoted(text)));
        let names = typed::square_names(text).ok_or_else(unreadable)?;
        // Only the start may be given by its file alone.
        let is_file = |name: &String| name.bytes().all(|byte| byte.is_ascii_alphabetic());
        if names.iter().skip(1).chain(names.last()).any(is_file) {
            return Err(unreadable());
        }
        let hint = |name: &String| {
            if is_file(name) {
                return Ok(Hint::File(name.as_bytes()[0] - b'a'));
            }
            square(geometry, name).map(Hint::Square).map_err(|e| MoveError::Unreadable(e.phrase()))
        };
        names.iter().map(hint).collect()
    }
}

/// What a written move says about one square of its route.
#[derive(Clone, Copy)]
enum Hint {
    Square(Square),
    File(u8),
}

impl Hint {
    fn allows(self, square: Square) -> bool {
        match self {
            Self::Square(named) => named == square,
            Self::File(file) => file == square.file(),
        }
    }

    /// The squares, if every hint names one in full.
    fn squares(hints: &[Self]) -> Option<Vec<Square>> {
        let whole = |hint: &Self| match hint {
            Self::Square(square) => Some(*square),
            Self::File(_) => None,
        };
        hints.iter().map(whole).collect()
    }
}

/// Whether the hints give the route's end, its start, and some of its landings in order.
fn fits(hints: &[Hint], route: &[Square]) -> bool {
    match (hints, route) {
        ([last], [.., to]) => last.allows(*to),
        ([first, between @ .., last], [from, landings @ .., to]) => {
            let mut landings = landings.iter();
            first.allows(*from)
                && last.allows(*to)
                && between.iter().all(|hint| landings.any(|landing| hint.allows(*landing)))
        }
        _ => false,
    }
}

fn square(geometry: Geometry, name: &str) -> Result<Square, PositionError> {
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_digit()) {
        return fen::square(name, geometry.size);
    }
    name.parse().ok().and_then(|n| geometry.numbered(n)).ok_or_else(|| fen::off_board(name))
}

/// One square, or a range of numbered ones.
fn listed_squares(geometry: Geometry, item: &str) -> Result<Vec<Square>, PositionError> {
    let ends = item.split_once('-').and_then(|(a, b)| a.parse::<u8>().ok().zip(b.parse().ok()));
    match ends {
        Some((first, last)) if first <= last => {
            (first..=last).map(|number| square(geometry, &number.to_string())).collect()
        }
        _ => Ok(vec![square(geometry, item)?]),
    }
}
