//! A position of checkers or corners while it is being set up, when it may still be impossible.

use std::collections::BTreeMap;
use std::fmt;

use shashki_rules::board::{Side, Square, fen};
use shashki_rules::checkers::{self, Piece};
use shashki_words::{Phrase, say};

use super::{Game, Position, Rules};

/// It displays as position text.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub rules: Rules,
    pub turn: Side,
    pub pieces: BTreeMap<Square, Piece>,
    /// It counts towards the limit in corners.
    pub move_number: u32,
}

impl Sketch {
    /// `None` for Chapaev, whose discs do not stand on squares.
    pub fn of(position: &Position) -> Option<Self> {
        let (pieces, move_number) = match position {
            Position::Checkers(standing) => (standing.position.pieces().collect(), 1),
            Position::Corners(position) => {
                let men = |side| {
                    position.squares_of(side).map(move |at| (at, Piece { side, king: false }))
                };
                (Side::BOTH.into_iter().flat_map(men).collect(), position.move_number())
            }
            Position::Chapaev(_) => return None,
        };
        Some(Self { rules: position.rules(), turn: position.turn(), pieces, move_number })
    }

    /// The position, if a game can go on from it. The error says what is wrong.
    pub fn position(&self) -> Result<Position, Phrase> {
        let position = match self.rules {
            Rules::Checkers(variety) => {
                checkers::Position::new(variety, self.turn, self.pieces.clone()).map(Into::into)
            }
            _ => self.rules.read_position(&self.to_string()),
        };
        let position = position.map_err(|why| why.phrase())?;
        let full_set = Self::of(&self.rules.start());
        for side in Side::BOTH {
            let has = self.count(side);
            let most = full_set.as_ref().map_or(0, |set| set.count(side));
            if has == 0 {
                return Err(say!("editor-no-pieces", side = side));
            } else if has > most {
                return Err(say!("editor-too-many", side = side, has = has, most = most));
            }
        }
        match Game::new(position, Default::default(), 0).ending() {
            Some(ending) => Err(say!("editor-over", cause = ending.explanation())),
            None => Ok(position),
        }
    }

    /// The squares of the pieces that could not stand where they are, even alone on the board.
    pub fn misplaced(&self) -> Vec<Square> {
        let Rules::Checkers(variety) = self.rules else { return Vec::new() };
        let pieces = self.pieces.iter().map(|(&square, &piece)| (square, piece));
        pieces
            .filter(|&piece| checkers::Position::new(variety, Side::White, [piece]).is_err())
            .map(|(square, _)| square)
            .collect()
    }

    fn name_of(&self, square: Square) -> String {
        match self.rules {
            Rules::Checkers(variety) => variety.name_of(square).to_string(),
            _ => square.to_string(),
        }
    }

    fn count(&self, side: Side) -> usize {
        self.pieces.values().filter(|piece| piece.side == side).count()
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fen::write(f, self.turn, |side| {
            let own = self.pieces.iter().filter(move |(_, piece)| piece.side == side);
            own.map(|(&square, piece)| {
                format!("{}{}", if piece.king { "K" } else { "" }, self.name_of(square))
            })
        })?;
        match self.rules {
            Rules::Corners(_) => write!(f, ":F{}", self.move_number),
            _ => Ok(()),
        }
    }
}
