//! Hub's lines, positions and moves.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use shashki_rules::board::{Side, Square};
use shashki_rules::checkers::{Move, Piece, Position, Variety};

/// `command key=value flag`, where a value with a space in it is quoted.
pub struct Message {
    pub command: String,
    pairs: Vec<(String, String)>,
}

impl Message {
    pub fn read(line: &str) -> Self {
        let mut in_quotes = false;
        let words = line.trim_start_matches('\u{feff}').split(|c: char| {
            in_quotes ^= c == '"';
            c.is_whitespace() && !in_quotes
        });
        let mut words = words.filter(|word| !word.is_empty());
        let command = words.next().unwrap_or_default().to_owned();
        let pair = |word: &str| {
            let (key, value) = word.split_once('=').unwrap_or((word, ""));
            (key.to_owned(), value.trim_matches('"').to_owned())
        };
        Self { command, pairs: words.map(pair).collect() }
    }

    /// The value given for `key`, which is empty for a flag.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The error is for a value that is no number. A client may write its locale's decimal comma.
    pub fn number(&self, key: &str) -> Result<Option<f64>, String> {
        let read = |text: &str| {
            let number =
                text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
            number.ok_or_else(|| format!("{key} cannot be {text}"))
        };
        self.get(key).map(read).transpose()
    }
}

/// The varieties that pydraughts knows, by the names that Hub gives them.
pub const VARIANTS: [(&str, Variety); 8] = [
    ("russian", Variety::Russian),
    ("normal", Variety::International),
    ("standard", Variety::International),
    ("international", Variety::International),
    ("brazilian", Variety::Brazilian),
    ("english", Variety::English),
    ("italian", Variety::Italian),
    ("turkish", Variety::Turkish),
];

/// Every name of every variety: those above, and then our own for the others.
pub fn variants() -> impl Iterator<Item = (&'static str, Variety)> {
    let is_unlisted = |variety: &&Variety| VARIANTS.iter().all(|(_, listed)| listed != *variety);
    let others = Variety::ALL.iter().filter(is_unlisted).map(|&variety| (variety.name(), variety));
    VARIANTS.into_iter().chain(others)
}

/// Which square is number 1 in a move, in a variety that has no numbers of its own.
#[derive(Clone, Copy, Default)]
pub enum Numbering {
    #[default]
    A1,
    B8,
}

impl Numbering {
    fn number(self, square: Square, variety: Variety) -> u8 {
        let size = variety.board_size();
        let row = match self {
            Self::A1 => square.rank(),
            Self::B8 => size - 1 - square.rank(),
        };
        let played = |files| {
            (0..files).filter(|&file| variety.is_played(Square::new(file, square.rank()))).count()
                as u8
        };
        variety.number_of(square).unwrap_or_else(|| row * played(size) + played(square.file()) + 1)
    }

    /// `from-to`, or `from x to x victim x …`.
    pub fn write(self, legal: &Move) -> String {
        let squares =
            [legal.from(), legal.to()].into_iter().chain(legal.captures().iter().copied());
        let numbers: Vec<_> =
            squares.map(|square| self.number(square, legal.variety()).to_string()).collect();
        numbers.join(if legal.captures().is_empty() { "-" } else { "x" })
    }

    /// The victims may come in any order, or be left out where that is clear.
    pub fn read(self, text: &str, position: &Position) -> Option<Move> {
        let parts = |text: &str| {
            let numbers: Option<Vec<u8>> =
                text.split(['-', 'x']).map(|number| number.parse::<u8>().ok()).collect();
            let [from, to, ref victims @ ..] = numbers?[..] else { return None };
            Some(((from, to), BTreeSet::from_iter(victims.iter().copied())))
        };
        let (ends, victims) = parts(text)?;
        let mut moves = position.moves();
        moves.retain(|legal| {
            let written = parts(&self.write(legal));
            written.is_some_and(|written| {
                written.0 == ends && (victims.is_empty() || written.1 == victims)
            })
        });
        if victims.is_empty() && moves.len() > 1 {
            return None;
        }
        // Two routes can differ only in crowning, which Hub cannot say. The one that crowns is meant.
        moves.into_iter().max_by_key(|legal| legal.crowned_at().is_some())
    }
}

/// A position is seen from the seat of the side that moves first, from the far left.
pub fn squares_in_order(variety: Variety) -> Vec<Square> {
    let mut squares: Vec<_> =
        Square::all(variety.board_size()).filter(|&square| variety.is_played(square)).collect();
    squares.sort_by_key(|square| (Reverse(square.rank()), square.file()));
    if variety.first_side() == Side::Black {
        squares.reverse();
    }
    squares
}

/// Hub calls the side that moves first White.
fn side_letter(side: Side, variety: Variety) -> char {
    if side == variety.first_side() { 'W' } else { 'B' }
}

fn letter(piece: Option<Piece>, variety: Variety) -> char {
    match piece {
        Some(Piece { side, king: true }) => side_letter(side, variety),
        Some(Piece { side, king: false }) => side_letter(side, variety).to_ascii_lowercase(),
        None => 'e',
    }
}

pub fn write_position(position: &Position) -> String {
    let variety = position.variety();
    let letters = squares_in_order(variety)
        .into_iter()
        .map(|square| letter(position.piece_on(square), variety));
    [side_letter(position.turn(), variety)].into_iter().chain(letters).collect()
}

pub fn read_position(text: &str, variety: Variety) -> Result<Position, String> {
    let squares = squares_in_order(variety);
    let mut letters = text.chars();
    let first = letters.next();
    let turn = Side::BOTH.into_iter().find(|&side| Some(side_letter(side, variety)) == first);
    let kinds = Side::BOTH
        .into_iter()
        .flat_map(|side| [false, true].map(|king| Some(Piece { side, king })))
        .chain([None]);
    let pieces: Option<Vec<_>> =
        letters.map(|given| kinds.clone().find(|&kind| letter(kind, variety) == given)).collect();
    let Some((turn, pieces)) = turn.zip(pieces).filter(|(_, pieces)| pieces.len() == squares.len())
    else {
        return Err(format!(
            "a position is W or B, and then {} of the letters w b W B e",
            squares.len()
        ));
    };
    let placed =
        squares.into_iter().zip(pieces).filter_map(|(square, piece)| Some((square, piece?)));
    Position::new(variety, turn, placed).map_err(|error| error.to_string())
}
