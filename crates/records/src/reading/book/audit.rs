//! Checks that text which is kept as a comment hides no part of a game.
//!
//! It reads the text afresh, and knows nothing of why it was set aside. So a form that the other
//! stages have never met ends here, as a fault that names the word.

use std::ops::Range;

use shashki_rules::board::vocabulary::{Meaning, Meanings};

use super::footnote::is_footnote;
use super::looks::{Look, is_remnant, look_of};
use super::{Fault, unaccounted};
use crate::reading::lexer::{self, Token};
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
    let last_close = source[place.clone()].rfind(')').map(|at| place.start + at);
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
            Token::OpenVariation(_) if Some(start) < last_close => depth += 1,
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
