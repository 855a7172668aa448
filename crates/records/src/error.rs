//! What can be wrong with a file, or with one game in it.

use std::io;
use std::ops::Range;

use shashki_words::{Detail, Phrase, say};
use thiserror::Error;

/// Why a file cannot be read, or not to its end.
#[derive(Debug, Error)]
#[error("{}", self.phrase())]
pub enum FileError {
    Unreadable(#[from] io::Error),
    TooLarge,
    NotText,
    Empty,
    /// With the word that came nearest to being part of a game, and its line.
    NoGames {
        line: usize,
        found: Box<Excerpt>,
    },
}

impl FileError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unreadable(error) => say!("file-unreadable", cause = error.to_string()),
            Self::TooLarge => say!("file-too-large"),
            Self::NotText => say!("file-not-text"),
            Self::Empty => say!("file-empty"),
            Self::NoGames { line, found } => {
                say!("file-no-games", line = *line, text = Detail::quoted(&found.word))
            }
        }
    }
}

/// The first fault in a game.
#[derive(Clone, Debug, PartialEq, Error)]
#[error("{}", self.phrase())]
pub struct GameError {
    /// The game's number in the file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    /// The number and the text of the move, if a move is at fault.
    pub at_move: Option<(u32, String)>,
    pub excerpt: Box<Excerpt>,
    pub cause: Phrase,
}

/// The line of text in which something is wrong, cut at the word.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Excerpt {
    pub before: String,
    pub word: String,
    pub after: String,
}

impl Excerpt {
    /// No part is longer than this, in letters.
    const MAX_LETTERS: usize = 60;

    pub fn new(text: &str, word: Range<usize>) -> Self {
        let shortened = |part: &mut dyn Iterator<Item = char>| {
            let mut line = part
                .take_while(|&letter| letter != '\n')
                .map(|letter| if letter.is_control() { ' ' } else { letter });
            let kept: Vec<_> = line.by_ref().take(Self::MAX_LETTERS).collect();
            kept.into_iter().chain(line.next().map(|_| '…'))
        };
        let is_whole = !text[word.clone()].contains('\n');
        Self {
            before: Vec::from_iter(shortened(&mut text[..word.start].chars().rev()))
                .iter()
                .rev()
                .collect(),
            word: shortened(&mut text[word.clone()].chars()).collect(),
            after: shortened(&mut text[word.end..].chars()).filter(|_| is_whole).collect(),
        }
    }
}

impl GameError {
    pub fn phrase(&self) -> Phrase {
        let game = self.game;
        let line = self.line;
        let cause = self.cause.clone();
        match &self.at_move {
            Some((number, text)) => {
                let text = Detail::quoted(text);
                say!(
                    "fault-in-move",
                    game = game,
                    line = line,
                    number = *number,
                    text = text,
                    cause = cause
                )
            }
            None => say!("fault-in-game", game = game, line = line, cause = cause),
        }
    }
}
