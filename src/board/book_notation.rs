//! A position as books list it: `White: K e1, c1; Black: h6`, or `Белые: д. e1, пр. c1; Чёрные: h6`.

use winnow::Parser;
use winnow::ascii::digit1;
use winnow::combinator::{alt, opt, peek};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_while};

use super::{BySide, PositionError, Side, typed};
use crate::words::{Detail, say};

const WHITE: [&str; 3] = ["white", "белые", "белых"];
const BLACK: [&str; 5] = ["black", "чёрные", "черные", "чёрных", "черных"];
const KINGS: [&str; 8] = ["k", "к", "d", "д", "king", "kings", "дамка", "дамки"];
const MEN: [&str; 9] = ["pr", "np", "пр", "п", "man", "men", "простая", "простые", "шашки"];
/// After a side's name, these say that it is to move. `ход` comes before the name.
const TO_MOVE: [&str; 7] = ["to", "moves", "plays", "begins", "starts", "начинают", "ходят"];
const FILLERS: [&str; 15] = [
    "move",
    "play",
    "and",
    "win",
    "wins",
    "draw",
    "draws",
    "on",
    "ход",
    "и",
    "на",
    "выигрывают",
    "делают",
    "ничью",
    "шашек",
];

#[derive(Clone, Copy)]
enum Item<'a> {
    Square(&'a str),
    Word(&'a str),
    Punctuation,
}

/// Whether the text is in this form, and not in FEN.
pub fn is_book_form(text: &str) -> bool {
    let lower = text.to_lowercase();
    lower.split(|c: char| !c.is_alphabetic()).any(|word| side_named(word).is_some())
}

/// The side to move, and each side's pieces as FEN lists them.
pub fn read(text: &str) -> Result<(Side, BySide<Vec<String>>), PositionError> {
    let lower = text.to_lowercase();
    let (mut rest, mut items) = (lower.as_str(), Vec::new());
    while !rest.is_empty() {
        match item(&mut rest).map_err(|_| stray(rest))? {
            Item::Punctuation => {}
            other => items.push(other),
        }
    }
    let is_among = |place: usize, words: &[&str]| matches!(items.get(place), Some(Item::Word(word)) if words.contains(word));
    let (mut turn, mut lists) = (Side::White, BySide::<Option<Vec<String>>>::default());
    // The list that is being read, and where in it the last word for a king stood.
    let (mut owner, mut kings_from) = (None, None);
    for (place, &item) in items.iter().enumerate() {
        let list = owner.and_then(|side: Side| lists[side].as_mut());
        match (item, list) {
            (Item::Word(word), _) if let Some(side) = side_named(word) => {
                if is_among(place + 1, &TO_MOVE) || is_among(place.wrapping_sub(1), &["ход"]) {
                    turn = side;
                } else {
                    lists[side].get_or_insert_default();
                    (owner, kings_from) = (Some(side), None);
                }
            }
            (Item::Word(word), Some(list)) if KINGS.contains(&word) => {
                kings_from = Some(list.len())
            }
            (Item::Word(word), Some(list)) if MEN.contains(&word) => {
                for square in
                    list.iter_mut().skip(kings_from.take().map_or(usize::MAX, |at| at + 1))
                {
                    square.insert(0, 'k');
                }
            }
            (Item::Word(word), _) if TO_MOVE.contains(&word) || FILLERS.contains(&word) => {}
            (Item::Square(name), Some(list)) => {
                let crown = if kings_from == Some(list.len()) { "k" } else { "" };
                list.push(format!("{crown}{}", typed::tidy(name)));
            }
            (Item::Word(text) | Item::Square(text), _) => return Err(stray(text)),
            (Item::Punctuation, _) => {}
        }
    }
    let mut list = |side: Side| lists[side].take().ok_or_else(|| say!("book-no-list", side = side));
    Ok((turn, BySide { white: list(Side::White)?, black: list(Side::Black)? }))
}

fn item<'a>(input: &mut &'a str) -> Result<Item<'a>, EmptyError> {
    let file = || one_of(|c| typed::plain(c).is_ascii_lowercase());
    let rank = || take_while(1.., |c| typed::plain(c).is_ascii_digit());
    // `K 12` is a numbered king, but `f 2` is a square.
    let spaced = (file().verify(|&c| typed::plain(c) != 'k'), ' ', rank());
    // Books end a list with its count, in brackets.
    let count = ('(', digit1, ')');
    alt((
        count.value(Item::Punctuation),
        (one_of(['k', 'к', 'd', 'д']).take(), peek((file(), rank())))
            .map(|(word, _)| Item::Word(word)),
        alt(((file(), rank()).take(), spaced.take())).map(Item::Square),
        (digit1, opt(('-', digit1))).take().map(Item::Square),
        take_while(1.., char::is_alphabetic).map(Item::Word),
        one_of(|c| typed::is_blank(c) || ".,;:()\"-".contains(typed::plain(c)))
            .value(Item::Punctuation),
    ))
    .parse_next(input)
}

fn side_named(word: &str) -> Option<Side> {
    let names = |side| if side == Side::White { &WHITE[..] } else { &BLACK[..] };
    Side::BOTH.into_iter().find(|&side| names(side).contains(&word))
}

fn stray(text: &str) -> PositionError {
    let word = text.split_whitespace().next().unwrap_or(text);
    say!("position-not-a-square", text = Detail::quoted(word)).into()
}
