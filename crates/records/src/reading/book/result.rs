//! The result that a game's last words tell of: "and White resigned", "Ничья".

use std::ops::Range;

use shashki_rules::board::Outcome;
use shashki_rules::board::vocabulary::{Meaning, Meanings, red_side};

use crate::reading::raw::RawGame;

/// `asides` are the comments among the game's moves. The result must open the one after the last
/// move, with no word before it that is not understood.
pub fn told(raw: &RawGame, asides: &[Range<usize>]) -> Option<Outcome> {
    let last = asides.last().filter(|last| last.start > 0 && last.end == raw.tokens.len())?;
    let text = raw.text(last.clone());
    let clause = text.split(['.', ',', ';', ':', '!', '(', '\n']).next()?;
    let words = Vec::from_iter(clause.split_whitespace().map(Meanings::of));
    let is_known = |word: &&Meanings| {
        word.has(Meaning::Filler) || word.names_side_in_full() || word.has_any(&Meaning::RESULTS)
    };
    let known = Vec::from_iter(words.iter().take_while(is_known).copied());
    let says = |meanings: &[Meaning]| known.iter().any(|word| word.has_any(meanings));
    let red = red_side(raw.source.text.split_whitespace().map(Meanings::of));
    let mut sides = known.iter().filter_map(|word| word.side(red));
    let is_whole = known.len() == words.len();
    match (sides.next(), sides.next()) {
        (Some(side), None) if says(&[Meaning::Resigns]) => Some(Outcome::Win(!side)),
        (Some(side), None) if is_whole && says(&[Meaning::Loses]) => Some(Outcome::Win(!side)),
        (Some(side), None) if is_whole && says(&[Meaning::Wins]) => Some(Outcome::Win(side)),
        (None, _) if is_whole && says(&[Meaning::Draw]) => Some(Outcome::Draw),
        _ => None,
    }
}
