//! What books put beside the moves with no PDN round it: closing words, titles, and variations
//! that stand where the sentence needed them.

use std::iter::successors;
use std::ops::Range;

use super::lexer::Token;
use super::splitter::RawGame;
use crate::game::{NodeId, Tree};

/// Among the words that close a game, one begins so. Any others may be a damaged move.
const RESULT_WORD_STEMS: &str = "resign,wins,winning,won,draw,lose,lost,etc,\
    сдал,сдаю,выигр,побед,ничь,проигр,т д,так далее";
/// A variation's number is sought this many plies back.
const MAX_BRANCH_DISTANCE: usize = 100;

impl RawGame {
    /// Reads the last tokens of a line as words. Returns those that close the game, such as "and
    /// Black resigned", without the next game's title. `None` if there may be a move among them.
    pub fn closing_words(&self, rest: Range<usize>) -> Option<&str> {
        let is_word = |index: usize| match self.tokens[index].0 {
            Token::Move => self.text_of(index).parse::<u8>().is_ok(),
            Token::Comment | Token::UnclosedComment | Token::LineComment | Token::SetUp => false,
            _ => true,
        };
        if !rest.clone().all(is_word) || self.text_of(rest.start).contains(char::is_numeric) {
            return None;
        }
        let (before, text) = self.source.text[..self.tokens[rest.end - 1].1.end]
            .split_at(self.tokens[rest.start].1.start);
        let is_prose = |line: &&str| !line.trim().is_empty() && !line.contains(char::is_numeric);
        let length = text.split_inclusive('\n').take_while(is_prose).map(str::len).sum();
        let (words, title) =
            text.split_at(if has_result_word(&text[..length]) { length } else { 0 });
        let begins_a_line =
            !words.is_empty() || before.trim_end_matches([' ', '\t']).ends_with('\n');
        // Before a result, it is still this game's text.
        let is_between_games = self.end.is_none() && rest.end == self.tokens.len();
        (title.is_empty() || (begins_a_line && is_between_games)).then(|| words.trim_end())
    }

    /// The first move of the variation that opens at this token, and the node that its number
    /// names on the way to `node`.
    pub fn numbered_branch(
        &self,
        open: usize,
        tree: &Tree,
        node: NodeId,
    ) -> Option<(usize, NodeId)> {
        let kind = |index: usize| self.tokens.get(index).map(|(token, _)| *token);
        let at = (open + 1..).find(|&index| kind(index) != Some(Token::Comment))?;
        let Some(Token::MoveNumber(number)) = kind(at) else { return None };
        let first = at + 1 + usize::from(kind(at + 1) == Some(Token::MissingMove));
        kind(first).filter(|token| *token == Token::Move)?;
        let written = &self.source.text[self.tokens[at].1.start..self.tokens[first].1.start];
        let is_reply = first > at + 1 || written.matches('.').count() != 1 || written.contains('…');
        let is_named = |&node: &NodeId| {
            let position = tree.position(node);
            tree.move_number(node) == number
                && (position.turn() != position.first_side()) == is_reply
        };
        let mut way = successors(Some(node), |&node| tree.parent(node)).take(MAX_BRANCH_DISTANCE);
        Some((first, way.find(is_named)?))
    }
}

fn has_result_word(text: &str) -> bool {
    let words = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    let spaced = words.flat_map(|word| [" ", word]).collect::<String>().to_lowercase();
    RESULT_WORD_STEMS.split(',').any(|stem| spaced.contains(&format!(" {stem}")))
}
