//! A position as books list it: `White: K e1, c1; Black: h6`, or `Белые: д. e1, пр. c1; Чёрные: h6`.

use shashki_words::{Detail, say};
use winnow::Parser;
use winnow::ascii::digit1;
use winnow::combinator::{alt, opt, peek};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, take_while};

use super::{BySide, PositionError, Side, typed};

const WHITE: [&str; 3] = ["white", "белые", "белых"];
const BLACK: [&str; 6] = ["black", "red", "чёрные", "черные", "чёрных", "черных"];
const KINGS: [&str; 8] = ["k", "к", "d", "д", "king", "kings", "дамка", "дамки"];
const MEN: [&str; 9] = ["pr", "np", "пр", "п", "man", "men", "простая", "простые", "шашки"];
/// After a side's name, these say that it is to move. `ход` comes before the name.
const TO_MOVE: [&str; 7] = ["to", "moves", "plays", "begins", "starts", "начинают", "ходят"];
/// These may stand inside a list.
const FILLERS: [&str; 6] = ["and", "on", "pieces", "и", "на", "шашек"];

#[derive(Clone, Copy)]
enum Item<'a> {
    Square(&'a str),
    Word(&'a str),
    /// A full stop or a bracket.
    Break,
}

/// Whether the text is in this form, and not in FEN.
pub(super) fn is_book_form(text: &str) -> bool {
    let lower = text.to_lowercase();
    lower.split(|c: char| !c.is_alphabetic()).any(|word| side_named(word).is_some())
}

/// Whether the text opens as a position in this form does: with a side, or with whose move it is.
pub fn begins_lists(text: &str) -> bool {
    let first = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_lowercase();
    first == "ход" || side_named(&first).is_some()
}

/// Whether each side's name has a square after it, with only the kind of piece between them.
pub fn lists_both_sides(text: &str) -> bool {
    let lower = text.to_lowercase();
    let items = items(&lower);
    let has_list = |place: usize| {
        let is_kind = |word: &str| KINGS.contains(&word) || MEN.contains(&word) || word == "on";
        let is_between = |item: &&Item| match item {
            Item::Word(word) => is_kind(word),
            other => matches!(other, Item::Break),
        };
        let next = items[place + 1..].iter().find(|item| !is_between(item));
        matches!(next, Some(Item::Square(_)))
    };
    Side::BOTH.into_iter().all(|side| {
        let is_named = |place: &usize| matches!(items[*place], Item::Word(word) if side_named(word) == Some(side));
        (0..items.len()).filter(is_named).any(has_list)
    })
}

/// Whether the text says who is to move, and lists no piece.
pub fn gives_turn(text: &str) -> bool {
    let lower = text.to_lowercase();
    let items = items(&lower);
    (0..items.len()).any(|place| turn_at(&items, place).is_some())
        && !items.iter().any(|item| matches!(item, Item::Square(_)))
}

/// The side to move, and each side's pieces as FEN lists them. Other words, such as an author
/// or the task, may stand before the lists, or after them in a sentence of their own.
pub(super) fn read(text: &str) -> Result<(Side, BySide<Vec<String>>), PositionError> {
    let lower = text.to_lowercase();
    let items = items(&lower);
    let mut turn = Side::White;
    let mut lists = BySide::<Option<Vec<String>>>::default();
    // The list that is being read, and where in it the last word for a king stood.
    let mut owner = None;
    let mut kings_from = None;
    // A word that broke into a list. A square after it could be any piece.
    let mut intruder = None;
    for (place, &item) in items.iter().enumerate() {
        let list = owner.and_then(|side: Side| lists[side].as_mut());
        match (item, list) {
            _ if let Some(side) = turn_at(&items, place) => {
                turn = side;
                owner = None;
            }
            (Item::Word(word), _) if let Some(side) = side_named(word) => {
                lists[side].get_or_insert_default();
                owner = Some(side);
                kings_from = None;
                intruder = None;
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
            (Item::Word(word), Some(list)) if !FILLERS.contains(&word) => {
                let is_word = |item: &&Item| matches!(item, Item::Word(_));
                let before = items[..place].iter().rev().find(|item| !is_word(item));
                let follows_break = !list.is_empty() && matches!(before, Some(Item::Break));
                owner = None;
                intruder = (!follows_break).then_some(word);
            }
            (Item::Square(name), Some(list)) => {
                let crown = if kings_from == Some(list.len()) { "k" } else { "" };
                list.push(format!("{crown}{}", typed::tidy(name)));
            }
            (Item::Square(_), None) if let Some(word) = intruder => {
                return Err(say!("position-not-a-square", text = Detail::quoted(word)).into());
            }
            _ => {}
        }
    }
    let mut list = |side: Side| lists[side].take().ok_or_else(|| say!("book-no-list", side = side));
    Ok((turn, BySide { white: list(Side::White)?, black: list(Side::Black)? }))
}

/// The side that is named at this place as the one to move.
fn turn_at(items: &[Item], place: usize) -> Option<Side> {
    let is_among = |place: usize, words: &[&str]| matches!(items.get(place), Some(Item::Word(word)) if words.contains(word));
    let Item::Word(word) = items[place] else { return None };
    let side = side_named(word)?;
    (is_among(place + 1, &TO_MOVE) || is_among(place.wrapping_sub(1), &["ход"])).then_some(side)
}

fn items(mut lower: &str) -> Vec<Item<'_>> {
    std::iter::from_fn(|| item(&mut lower).ok()).flatten().collect()
}

/// `None` for a blank or a sign that means nothing here.
fn item<'a>(input: &mut &'a str) -> Result<Option<Item<'a>>, EmptyError> {
    let file = || one_of(|c| typed::plain(c).is_ascii_lowercase());
    let rank = || take_while(1.., |c| typed::plain(c).is_ascii_digit());
    // `K 12` is a numbered king, but `f 2` is a square.
    let spaced = (file().verify(|&c| typed::plain(c) != 'k'), ' ', rank());
    // Books end a list with its count, in brackets.
    let count = ('(', digit1, ')');
    let known = alt((
        count.value(Item::Break),
        (one_of(['k', 'к', 'd', 'д']).take(), peek((file(), rank())))
            .map(|(word, _)| Item::Word(word)),
        alt(((file(), rank()).take(), spaced.take())).map(Item::Square),
        (digit1, opt(('-', digit1))).take().map(Item::Square),
        take_while(1.., char::is_alphabetic).map(Item::Word),
        one_of(['.', '(']).value(Item::Break),
    ));
    alt((known.map(Some), any.value(None))).parse_next(input)
}

/// The side that an English or Russian word names. The word must be in lower case.
pub fn side_named(word: &str) -> Option<Side> {
    let names = BySide { white: &WHITE[..], black: &BLACK[..] };
    Side::BOTH.into_iter().find(|&side| names[side].contains(&word))
}
