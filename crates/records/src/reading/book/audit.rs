//! Checks that text which is kept as a comment hides no part of a game.
//!
//! It reads the text afresh, and knows nothing of why it was set aside. So a form that the other
//! stages have never met ends here, as a fault that names the word.

use std::ops::Range;

use shashki_rules::board::Square;
use shashki_rules::board::typed::{plain, tidy};
use shashki_rules::board::vocabulary::{Meaning, Meanings};

use super::footnote::is_footnote;
use super::{Fault, unaccounted};
use crate::reading::lexer::{self, Token, is_whole_move};
use crate::reading::raw::RawGame;

/// A list of pieces or a mistyped move is part of a remark after this many words of prose. A move
/// that is well formed needs only one word in its sentence.
const WORDS_OF_A_REMARK: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Title,
    /// The game's own moves go on after the text.
    BeforeMoves,
    AfterMoves,
}

/// What a word looks like.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Prose,
    /// A word for a side or for a kind of piece.
    ListWord,
    MoveOrResult,
    Square,
    /// It may be a square.
    Number,
    /// Nearly a move, a result or a position.
    Mistyped,
    Other,
}

/// What has been seen of a sentence.
#[derive(Default)]
struct Sentence<'a> {
    words: usize,
    /// A line may also be a new start after a remark with no full stop.
    words_on_line: usize,
    /// A move or a square that has no word of prose beside it yet.
    bare: Option<&'a str>,
    previous: Option<Look>,
    is_footnote: bool,
}

pub(super) fn check(raw: &RawGame, place: Range<usize>, setting: Setting) -> Result<(), Fault> {
    let source = &raw.source.text;
    let fault = |word| Err(Fault::new(raw, lexer::place_of(word, source), unaccounted));
    let mut sentence = Sentence::default();
    let mut depth = 0_usize;
    let mut end = source[..place.start].trim_end().len();
    for (token, word) in lexer::tokens(&source[place.clone()]) {
        let start = lexer::place_of(word, source).start;
        if source[end..start].contains('\n') {
            sentence.words_on_line = 0;
            sentence.is_footnote |=
                setting != Setting::Title && is_footnote(&source[start..], &source[..start]);
        }
        end = start + word.len();
        match token {
            Token::OpenVariation(_) => depth += 1,
            Token::CloseVariation => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > 0 || sentence.is_footnote || token == Token::MissingMove {
            continue;
        }
        let follows_move = setting != Setting::Title && start == place.start && raw.has_moves;
        let look = match look_of(token, word) {
            _ if follows_move
                && token == Token::Word
                && is_remnant(word, &source[end..place.end]) =>
            {
                Look::Mistyped
            }
            look => look,
        };
        // A line that the game then takes back is a note, even with no words.
        if setting == Setting::BeforeMoves && matches!(token, Token::MoveNumber(_)) {
            sentence.words = sentence.words.max(1);
        }
        // A title's last word may have run into the first move.
        let touches_moves = setting == Setting::Title
            && source[end..place.end].trim().is_empty()
            && !source[end..].lines().next().unwrap_or_default().trim().is_empty();
        let is_in_remark = sentence.words_on_line >= WORDS_OF_A_REMARK && !touches_moves;
        let previous = sentence.previous;
        match look {
            Look::Mistyped if !is_in_remark && setting != Setting::Title && raw.has_moves => {
                return Err(Fault { place: start..end, cause: None });
            }
            Look::Mistyped if !is_in_remark => return fault(word),
            Look::Square | Look::Number
                if sentence.words < WORDS_OF_A_REMARK
                    && (previous == Some(Look::ListWord)
                        || previous == Some(look) && look == Look::Square) =>
            {
                return fault(word);
            }
            Look::MoveOrResult | Look::Square if sentence.words == 0 => {
                sentence.bare = sentence.bare.or(Some(word))
            }
            // A capital begins the next sentence.
            Look::Prose
                if let Some(bare) = sentence.bare
                    && setting != Setting::Title
                    && word.starts_with(char::is_uppercase) =>
            {
                return fault(bare);
            }
            Look::Prose => {
                sentence.words += 1;
                sentence.words_on_line += 1;
                sentence.bare = None;
            }
            _ => {}
        }
        if token != Token::Punctuation {
            sentence.previous = Some(look);
        }
        let is_stop =
            matches!(token, Token::Word | Token::Punctuation) && word.ends_with(['.', '!', '?']);
        if is_stop && !Meanings::of(word).has(Meaning::Short) {
            if let Some(word) = sentence.bare {
                return fault(word);
            }
            sentence = Sentence::default();
        }
    }
    sentence.bare.map_or(Ok(()), fault)
}

/// Whether the text names squares, and so is not a person's name.
pub fn has_squares(text: &str) -> bool {
    let is_square =
        |(token, word)| !matches!(look_of(token, word), Look::Prose | Look::ListWord | Look::Other);
    lexer::tokens(text).take(2).any(is_square)
}

fn look_of(token: Token, word: &str) -> Look {
    let meanings = Meanings::of(word);
    match token {
        Token::End(Some(_)) => Look::MoveOrResult,
        Token::Move if is_whole_move(word) => Look::MoveOrResult,
        Token::Move if word.starts_with(char::is_numeric) => Look::Number,
        Token::Move if Square::named(&tidy(word)).is_some() && !word.contains(' ') => Look::Square,
        Token::Word if is_mistyped(word) => Look::Mistyped,
        Token::Word if meanings.names_side_in_full() && !word.ends_with(':') => Look::Prose,
        Token::Word if meanings.has_any(&Meaning::SIDES) && word.ends_with(':') => Look::ListWord,
        Token::Word if meanings.has_any(&Meaning::PIECES) && !meanings.has(Meaning::Short) => {
            Look::ListWord
        }
        Token::Word
            if word.matches(char::is_alphabetic).count()
                > word.matches(char::is_numeric).count() =>
        {
            Look::Prose
        }
        _ => Look::Other,
    }
}

/// Whether a word has the signs and the figures of a move, or squares in a list, as `d6-c?`,
/// `f2-g3a7-b6` and `W:Wc3,e3` have. A date, a time, a range of years and `5-й` have not.
fn is_mistyped(word: &str) -> bool {
    let word = word.trim_matches(|letter: char| ".,;!\"[]*".contains(letter));
    if word.rsplit_once('-').is_some_and(|(number, ending)| {
        number.parse::<u32>().is_ok()
            && ending.chars().all(char::is_alphabetic)
            && !ending.is_empty()
            && (!ending.is_ascii() || ending.len() > 1)
    }) {
        return false;
    }
    let letters: String = without_joined_word(word).chars().map(plain).collect();
    let parts: Vec<_> = letters.split(['-', ':', 'x', ',', ';', '"']).collect();

    let is_dated = [parts[0], parts[parts.len() - 1]].into_iter().any(is_year);
    let is_square = |part: &&str| {
        let name = part.trim_start_matches(['w', 'b', 'k']);
        let is_number = !name.starts_with('0') && name.parse().is_ok_and(|number: u8| number <= 72);
        is_number || Square::named(name).is_some_and(|square| square.file().max(square.rank()) < 10)
    };
    let is_short = |part: &&str| {
        part.chars().count() <= 5 && part.chars().filter(char::is_ascii_alphabetic).count() <= 3
    };
    let is_list = letters.contains(':') && letters.contains(',');
    let is_time = letters.split(':').all(|part| part.len() == 2 && part.parse::<u8>().is_ok());
    parts.len() > 1
        && !is_time
        && !is_dated
        && parts.iter().any(is_square)
        && (is_list || parts.iter().all(is_short))
}

fn is_year(text: &str) -> bool {
    text.parse().is_ok_and(|year: u32| (1800..2100).contains(&year))
}

/// `Тула10-15` and `d6-e5Good` have a word joined to a move.
fn without_joined_word(word: &str) -> &str {
    const MAX_LETTERS_OF_A_MOVE: usize = 3;
    let trimmed =
        [word.trim_start_matches(char::is_alphabetic), word.trim_end_matches(char::is_alphabetic)];
    let is_word_cut =
        |rest: &&str| word.chars().count() - rest.chars().count() > MAX_LETTERS_OF_A_MOVE;
    trimmed
        .into_iter()
        .filter(|rest| rest.matches(char::is_numeric).count() > 1)
        .find(is_word_cut)
        .unwrap_or(word)
}

/// Whether the first word after a move is what is left of another: `qf6`, `1823`, or just `gf`.
fn is_remnant(word: &str, after: &str) -> bool {
    let letters = tidy(word.trim_end_matches(['.', ',', ';', '!', '?']));
    let is_alone = !after.contains(char::is_alphabetic);
    let count = |holds: fn(&char) -> bool| letters.chars().filter(holds).count();
    let digits = word.chars().filter(char::is_ascii_digit).count();
    let files = count(|letter| matches!(letter, 'a'..='h'));
    let others = count(|letter| letter.is_alphabetic()) - files;
    match digits {
        0 => {
            is_alone
                && word.is_ascii()
                && word.starts_with(char::is_lowercase)
                && files >= 2
                && others == 0
                && letters.len() <= 5
        }
        _ if is_alone => others <= 2,
        3.. if digits == letters.len() => !is_year(&letters),
        _ => files > 0 && others <= 1 && letters.starts_with(char::is_alphabetic),
    }
}
