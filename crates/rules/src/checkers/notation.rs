//! Positions and moves as text.

use std::fmt::{self, Write};

use arrayvec::ArrayVec;
use shashki_words::{Detail, say};

use super::moves::distinct;
use super::{Move, Piece, Position, Variety};
use crate::board::fen::{self, Fen};
use crate::board::typed::{MAX_SQUARES, Name};
use crate::board::{MoveError, PositionError, Side, Square, typed};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fen::write(f, self.turn(), |side| {
            let mut pieces: Vec<_> =
                self.pieces().filter(|(_, piece)| piece.side == side).collect();
            let variety = self.variety();
            pieces.sort_by_key(|&(at, piece)| (piece.king, variety.number_of(at)));
            let written = move |(at, piece): (_, Piece)| {
                format!("{}{}", if piece.king { "K" } else { "" }, variety.name_of(at))
            };
            pieces.into_iter().map(written)
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written_by(self.route()))
    }
}

impl Move {
    /// The route as PDN names it: where a king goes straight on, it lands just behind its victim.
    fn standard_route(&self) -> Vec<Square> {
        let direction = |from: Square, to| {
            let (files, ranks) = from.way_to(to);
            (files.signum(), ranks.signum())
        };
        let mut route = self.route().to_vec();
        for (index, &[from, landing, next]) in self.route().array_windows().enumerate() {
            let way = direction(from, landing);
            if way == direction(landing, next) {
                let behind = self.captures()[index].offset(way, self.variety().board_size());
                route[index + 1] = behind.unwrap_or(landing);
            }
        }
        route
    }

    /// The move's text, with these squares of its route.
    fn written_by(&self, squares: &[Square]) -> String {
        let sign = if self.captures().is_empty() { '-' } else { self.variety().capture_sign() };
        let mut text = String::new();
        for &square in squares {
            text.extend((!text.is_empty()).then_some(sign));
            write!(text, "{}", self.variety().name_of(square)).expect("a string");
        }
        text
    }
}

impl Position {
    /// Reads FEN, with squares named (`W:Wc3,Ke1:Bh8`) or numbered (`W:W21-32:B1-12`), or lists as
    /// books print them (`White: K e1, c3; Black: h8`).
    pub fn from_fen(variety: Variety, text: &str) -> Result<Self, PositionError> {
        // Some programs append a half-move clock and a move number.
        let fen = Fen::split(text, &['h', 'f'])?;
        for counter in ['h', 'f'] {
            fen.number(counter, 0..=u16::MAX)?;
        }
        let has_file_k = names_file_k(variety, text, &fen);
        let mut pieces = Vec::new();
        for side in Side::BOTH {
            for item in &fen.lists[side] {
                let is_square =
                    |rest: &&str| has_file_k && rest.starts_with(|c: char| c.is_ascii_digit());
                let crowned = item.strip_prefix('k').filter(|rest| !is_square(rest));
                let piece = Piece { side, king: crowned.is_some() };
                let squares = listed_squares(variety, crowned.unwrap_or(item))?;
                pieces.extend(squares.into_iter().map(|square| (square, piece)));
            }
        }
        Self::new(variety, fen.turn, pieces)
    }

    /// Finds the legal move that `text` names: by every landing, by start and end, in short
    /// notation (`cd4`), or by its destination alone.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let patterns = self.read_patterns(text)?;
        let mut fitting = self.moves_fitting(&patterns);
        if fitting.len() == 1 {
            return Ok(fitting.remove(0));
        }
        Err(match SquarePattern::squares(&patterns) {
            _ if !fitting.is_empty() => {
                MoveError::Ambiguous(fitting.iter().map(Move::to_string).collect())
            }
            Some(squares) if squares.len() > 1 => self.refusal(&squares),
            _ if let Some(begun) = self.capture_begun_by(&patterns) => self.refusal(&begun),
            _ => self.mandatory_capture_error().unwrap_or_else(|| {
                MoveError::illegal(say!("refusal-nothing-fits", text = Detail::quoted(text)))
            }),
        })
    }

    /// The first landings of a capture that goes on, if short notation names them.
    fn capture_begun_by(&self, patterns: &[SquarePattern]) -> Option<Vec<Square>> {
        let is_named = |begun: &&[Square]| {
            let (first, last) = (patterns[0], patterns[patterns.len() - 1]);
            (patterns.len() == 1 || first.allows(begun[0]))
                && last.allows(begun[begun.len() - 1])
                && passes_through(patterns, begun)
        };
        self.routes().iter().find_map(|capture| {
            let route = capture.route();
            (2..route.len()).map(|length| &route[..length]).find(is_named).map(<[_]>::to_vec)
        })
    }

    /// Every move that `text` could name.
    pub fn matching_moves(&self, text: &str) -> Vec<Move> {
        self.read_patterns(text).map(|patterns| self.moves_fitting(&patterns)).unwrap_or_default()
    }

    /// Whether `text` is just one square, with a piece of the side to move on it.
    pub fn names_own_piece(&self, text: &str) -> bool {
        let is_own = |square| self.piece_on(square).is_some_and(|piece| piece.side == self.turn());
        let patterns = self.read_patterns(text);
        matches!(patterns.as_deref(), Ok(&[SquarePattern::Square(square)]) if is_own(square))
    }

    /// A legal move as PDN has it: by its start and end, unless another capture shares them.
    pub fn pdn_text(&self, legal: &Move) -> String {
        let ends = [legal.from(), legal.to()];
        let is_shared = || distinct(self.routes_where(&|from, to| [from, to] == ends)).len() > 1;
        if legal.route().len() > 2 && is_shared() {
            legal.written_by(&legal.standard_route())
        } else {
            legal.written_by(&ends)
        }
    }

    /// A legal move in short notation, such as `cd4` or `a:e7`, where that is clear.
    pub fn short_text(&self, legal: &Move) -> String {
        if self.variety().number_of(legal.to()).is_some() {
            return self.pdn_text(legal);
        }
        let sign =
            String::from_iter(legal.captures().first().map(|_| self.variety().capture_sign()));
        let short = format!("{}{sign}{}", legal.from().file_letter(), legal.to());
        if self.matching_moves(&short).len() == 1 { short } else { self.pdn_text(legal) }
    }

    fn moves_fitting(&self, patterns: &[SquarePattern]) -> Vec<Move> {
        let mut routes = self.routes_where(&|from, to| match patterns {
            [first, .., last] => last.allows(to) && first.allows(from),
            _ => patterns.iter().all(|only| only.allows(to)),
        });
        routes.retain(|route| passes_through(patterns, route.route()));
        // A whole route means that move, even where a longer capture has the same ends.
        let is_whole = |route: &Move| route.route().len() == patterns.len();
        if matches!(patterns[0], SquarePattern::Square(_)) && routes.iter().any(is_whole) {
            routes.retain(is_whole);
        }
        distinct(routes)
    }

    /// What the text says of each square that it names. The list is never empty.
    fn read_patterns(&self, text: &str) -> Result<ArrayVec<SquarePattern, MAX_SQUARES>, MoveError> {
        let geometry = self.geometry();
        let unreadable =
            || MoveError::Unreadable(say!("checkers-unreadable", text = Detail::quoted(text)));
        let names = typed::square_names(text).ok_or_else(unreadable)?;
        let mut patterns = ArrayVec::new();
        for (index, &name) in names.iter().enumerate() {
            // A capture that is written hop by hop has each landing twice.
            if (2..names.len() - 1).contains(&index) && names[index - 1] == name {
                continue;
            }
            let square = match name {
                // Only the start may be given by its file alone.
                Name::File(file) if patterns.is_empty() && names.len() > 1 => {
                    patterns.push(SquarePattern::File(file));
                    continue;
                }
                Name::File(_) => return Err(unreadable()),
                Name::Square(square) => Some(square).filter(|square| square.fits(geometry.size)),
                Name::Number(number) => self.variety().numbered(number),
            };
            let off_board = || MoveError::Unreadable(fen::off_board(&name.to_string()).phrase());
            patterns.push(SquarePattern::Square(square.ok_or_else(off_board)?));
        }
        Ok(patterns)
    }
}

/// What a written move says about one square of its route.
#[derive(Clone, Copy)]
enum SquarePattern {
    Square(Square),
    File(u8),
}

impl SquarePattern {
    fn allows(self, square: Square) -> bool {
        match self {
            Self::Square(named) => named == square,
            Self::File(file) => file == square.file(),
        }
    }

    /// The squares, if every pattern names one in full.
    fn squares(patterns: &[Self]) -> Option<Vec<Square>> {
        let whole = |pattern: &Self| match pattern {
            Self::Square(square) => Some(*square),
            Self::File(_) => None,
        };
        patterns.iter().map(whole).collect()
    }
}

/// Whether the patterns between the first and the last are landings of the route, in order.
fn passes_through(patterns: &[SquarePattern], route: &[Square]) -> bool {
    let [_, between @ .., _] = patterns else { return true };
    let [_, landings @ .., _] = route else { return true };
    let mut landings = landings.iter();
    between.iter().all(|pattern| landings.any(|landing| pattern.allows(*landing)))
}

/// Whether `k3` is a square of a large board, and not a king on square 3.
fn names_file_k(variety: Variety, text: &str, fen: &Fen) -> bool {
    let is_named =
        |item: &String| item.trim_start_matches('k').starts_with(|c: char| c.is_ascii_lowercase());
    variety.board_size() > b'k' - b'a'
        && (fen.lists.white.iter().chain(&fen.lists.black).any(is_named)
            || (text.contains('k') && text.contains('W')))
}

fn square(variety: Variety, name: &str) -> Result<Square, PositionError> {
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_digit()) {
        return fen::square(name, variety.board_size());
    }
    name.parse().ok().and_then(|n| variety.numbered(n)).ok_or_else(|| fen::off_board(name))
}

/// One square, or a range of numbered ones.
fn listed_squares(variety: Variety, item: &str) -> Result<Vec<Square>, PositionError> {
    let ends = item.split_once('-').and_then(|(a, b)| a.parse::<u8>().ok().zip(b.parse().ok()));
    match ends {
        Some((first, last)) if first <= last => {
            (first..=last).map(|number| square(variety, &number.to_string())).collect()
        }
        _ => Ok(vec![square(variety, item)?]),
    }
}
