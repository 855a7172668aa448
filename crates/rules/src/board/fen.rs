//! The shape that every game's position text shares: `turn:Wlist:Blist`, then further fields.

use std::fmt::{self, Display};
use std::str::FromStr;

use shashki_words::{Detail, say};

use super::{BySide, PositionError, Side, Square, book_notation, typed};

/// A position text, split up and in lower case. Each game gives the parts their meaning.
pub struct Fen {
    /// The side to move.
    pub turn: Side,
    /// Each side's pieces, as they were written.
    pub lists: BySide<Vec<String>>,
    further: Vec<(char, String)>,
}

impl Fen {
    /// Reads FEN, alone or in its tag, or the book form. `known` has the letters that may begin a
    /// further field.
    pub fn split(text: &str, known: &[char]) -> Result<Self, PositionError> {
        let text = &typed::composed(text);
        if book_notation::is_book_form(text) {
            let lists = book_notation::read_lists(text)?.pieces;
            let turn = book_notation::read_turn(text)?.unwrap_or(Side::White);
            return Ok(Self { turn, lists, further: Vec::new() });
        }
        let tidy = typed::tidy(text);
        let bare = tidy.strip_prefix("[fen").and_then(|tag| tag.strip_suffix(']')).unwrap_or(&tidy);
        let mut fields = bare.trim_matches('"').trim_end_matches('.').split(':');
        // `?` leaves it open, as a book's lists may.
        let turn = fields.next().map(|turn| if turn == "?" { "w" } else { turn });
        let turn = turn.and_then(side_named).ok_or_else(|| say!("position-no-turn"))?;
        let mut tagged: Vec<(char, String)> = Vec::new();
        for field in fields.filter(|field| !field.is_empty()) {
            let mut letters = field.chars();
            let tag = letters.next().filter(|tag| ['w', 'b'].contains(tag) || known.contains(tag));
            let tag = tag.ok_or_else(|| bad_field(field))?;
            if tagged.iter().any(|(seen, _)| *seen == tag) {
                let field = tag.to_uppercase().to_string();
                return Err(say!("position-field-twice", field = field).into());
            }
            tagged.push((tag, letters.collect()));
        }
        let list = |side: Side| {
            let field = tagged.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(&side.letter()));
            let (_, list) = field.ok_or_else(|| say!("position-no-list", side = side))?;
            let items = list.split(',').filter(|item| !item.is_empty());
            Ok::<_, PositionError>(items.map(str::to_owned).collect())
        };
        let lists = BySide { white: list(Side::White)?, black: list(Side::Black)? };
        Ok(Self { turn, lists, further: tagged })
    }

    /// The further field that begins with `tag`, if it is there, as `read` understands it.
    pub(crate) fn field<T>(
        &self,
        tag: char,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, PositionError> {
        let field = self.further.iter().find(|(seen, _)| *seen == tag);
        field
            .map(|(_, value)| read(value).ok_or_else(|| bad_field(&format!("{tag}{value}"))))
            .transpose()
    }

    /// A further field that holds a number within `range`.
    pub(crate) fn number<T: FromStr + PartialOrd>(
        &self,
        tag: char,
        range: std::ops::RangeInclusive<T>,
    ) -> Result<Option<T>, PositionError> {
        self.field(tag, |value| value.parse().ok().filter(|number| range.contains(number)))
    }
}

/// Whether the text, right or wrong, was meant as a position and not as a game.
pub fn looks_like_position(text: &str) -> bool {
    let tidy = typed::tidy(text);
    let composed = typed::composed(text);
    let first_word =
        composed.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let has_moves =
        text.contains('[') || text.split_whitespace().any(|word| word.starts_with("1."));
    tidy.starts_with("w:")
        || tidy.starts_with("b:")
        || (book_notation::is_book_form(first_word) && !has_moves)
}

/// Whether the text says whose turn it is.
pub fn gives_turn(text: &str) -> bool {
    match book_notation::is_book_form(text) {
        true => matches!(book_notation::read_turn(text), Ok(Some(_))),
        false => !text.contains('?'),
    }
}

pub(crate) fn side_named(letter: &str) -> Option<Side> {
    match letter {
        "w" => Some(Side::White),
        "b" => Some(Side::Black),
        _ => None,
    }
}

/// Reads a square of a board with `size` squares a side.
pub(crate) fn square(name: &str, size: u8) -> Result<Square, PositionError> {
    match Square::named(name) {
        Some(square) if square.fits(size) => Ok(square),
        Some(_) => Err(off_board(name)),
        None => Err(say!("position-not-a-square", text = Detail::quoted(name)).into()),
    }
}

pub(crate) fn off_board(name: &str) -> PositionError {
    say!("off-board", square = Detail::quoted(name)).into()
}

fn bad_field(field: &str) -> PositionError {
    say!("position-bad-field", field = Detail::quoted(&field.to_uppercase())).into()
}

/// Writes `turn:Wlist:Blist`.
pub fn write<List: IntoIterator<Item: Display>>(
    f: &mut fmt::Formatter,
    turn: Side,
    list: impl Fn(Side) -> List,
) -> fmt::Result {
    write!(f, "{}", turn.letter())?;
    for side in Side::BOTH {
        let items: Vec<_> = list(side).into_iter().map(|item| item.to_string()).collect();
        write!(f, ":{}{}", side.letter(), items.join(","))?;
    }
    Ok(())
}
