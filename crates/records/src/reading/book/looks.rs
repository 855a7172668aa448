//! What one word looks like, whatever stands round it.

use shashki_rules::board::Square;
use shashki_rules::board::typed::{plain, tidy};
use shashki_rules::board::vocabulary::{Meaning, Meanings};

use crate::reading::lexer::{self, Token, is_whole_move};

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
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

/// Whether the text names squares, and so is not a person's name.
pub fn has_squares(text: &str) -> bool {
    let is_square =
        |(token, word)| !matches!(look_of(token, word), Look::Prose | Look::ListWord | Look::Other);
    lexer::tokens(text).take(2).any(is_square)
}

pub fn look_of(token: Token, word: &str) -> Look {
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
        && !has_ending(word)
        && !is_dated
        && parts.iter().any(is_square)
        && (is_list || parts.iter().all(is_short))
}

/// `5-й` or `3-way`.
fn has_ending(word: &str) -> bool {
    let Some((number, ending)) = word.rsplit_once('-') else { return false };
    let is_word = ending.len() > 1 && ending.chars().all(char::is_alphabetic);
    is_word && number.parse::<u32>().is_ok()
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
pub fn is_remnant(word: &str, after: &str) -> bool {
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
                && !Meanings::of(word).has(Meaning::Qualifies)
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
