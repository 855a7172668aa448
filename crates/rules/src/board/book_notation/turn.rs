//! Finds whose turn it is, however the words round a position put it.

use shashki_words::say;

use super::Unread;
use super::items::{Items, Kind};
use crate::board::Side;
use crate::board::vocabulary::{Meaning, Meanings};

/// A clause of no more words than this, with a word for a turn in it, should name a side.
const MAX_WORDS_OF_A_TURN: usize = 4;

/// The side to move, if the text says. It is an error if the text seems to say, and is not
/// understood, since White would then be taken for granted.
pub fn read_turn(text: &str) -> Result<Option<Side>, Unread> {
    let items = &Items::of(text);
    let unclear = |at| items.unread(at, |text| say!("book-unclear-turn", text = text));
    let is_inside = |at: usize| items.is_word(at) || items.kind(at) == Some(Kind::Colon);
    let all = Vec::from_iter(0..items.len());
    let mut turn = None;
    let mut doubt = None;
    for clause in all.split(|&at| !is_inside(at)) {
        let words = Vec::from_iter(clause.iter().copied().filter(|&at| items.is_word(at)));
        match side_to_move(items, &words) {
            Some(at) if turn.is_some_and(|side| Some(side) != items.side(at)) => {
                return Err(unclear(at));
            }
            Some(at) => turn = items.side(at),
            None => doubt = doubt.or_else(|| doubtful_word(items, &words)),
        }
    }
    // `White (to move): 21, 22` has its turn in a clause of its own.
    let mut heads = (0..items.len()).filter(|&at| items.list_at(at).is_some());
    let has_turn = |&head: &usize| {
        let words = (head..items.len()).take_while(|&at| !items.is_piece(at));
        words.into_iter().any(|at| items.word(at).has(Meaning::Turn))
    };
    match turn.or_else(|| items.side(heads.find(has_turn)?)) {
        None => doubt.map_or(Ok(None), |at| Err(unclear(at))),
        turn => Ok(turn),
    }
}

/// The side's name that is nearest to a word for a turn.
fn side_to_move(items: &Items, words: &[usize]) -> Option<usize> {
    if words.iter().any(|&at| items.word(at).has_any(&[Meaning::Supposes, Meaning::Qualifies])) {
        return None;
    }
    let verb = *words.iter().find(|&&at| items.word(at).has(Meaning::Turn))?;
    let names_side = |&at: &usize| {
        let is_clear = items.word(at).names_side_in_full() || at.abs_diff(verb) <= 2;
        is_clear && items.side(at).is_some() && items.list_at(at).is_none()
    };
    words.iter().copied().filter(names_side).min_by_key(|at| at.abs_diff(verb))
}

/// A word that may be about the turn, in a clause that was not understood.
fn doubtful_word(items: &Items, words: &[usize]) -> Option<usize> {
    let is_result = |&at: &usize| items.word(at).has_any(&Meaning::RESULTS);
    let is_doubtful = |&at: &usize| {
        let word = items.word(at);
        if word.names_side_in_full() {
            // In a problem, the side that wins also begins.
            let is_whites_task = words.iter().any(is_result) && items.side(at) == Some(Side::White);
            !is_whites_task && items.list_at(at).is_none() && !follows_initial(items, at)
        } else if word.has(Meaning::Black) {
            words.last() == Some(&at) && items.list_at(at).is_none()
        } else if word.has(Meaning::Turn) {
            // `Win in 5 moves` only counts them.
            let is_counted = items.is_piece(at.wrapping_sub(1))
                || words.iter().any(|before| *before < at && is_result(before));
            !is_counted && (words.len() <= MAX_WORDS_OF_A_TURN || words.iter().any(is_result))
        } else {
            is_side_joined_to_word(items.text(at))
        }
    };
    words.iter().copied().find(is_doubtful)
}

/// `И. Черных` is an author.
fn follows_initial(items: &Items, at: usize) -> bool {
    let is_initial = |at: usize| {
        items.is_word(at)
            && items.text(at).chars().count() == 1
            && items.text(at).starts_with(char::is_uppercase)
    };
    items.text(at).starts_with(char::is_uppercase) && (at.saturating_sub(2)..at).any(is_initial)
}

fn is_side_joined_to_word(text: &str) -> bool {
    const MAX_LETTERS: usize = 20;
    text.char_indices().take(MAX_LETTERS).skip(1).any(|(at, _)| {
        let parts = [&text[..at], &text[at..]].map(Meanings::of);
        let is_known = |part: &Meanings| *part != Meanings::default();
        let has_side = parts.iter().any(|part| part.has_any(&Meaning::SIDES));
        parts.iter().all(is_known)
            && has_side
            && parts.iter().any(|part| part.names_side_in_full() || part.has(Meaning::Turn))
    }) && Meanings::of(text) == Meanings::default()
}
