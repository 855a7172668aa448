//! What can be wrong with a file, or with one game in it.

use std::io;

use shashki_words::{Detail, Phrase, say};
use thiserror::Error;

/// Why a file cannot be read, or not to its end.
#[derive(Debug, Error)]
#[error("{}", self.phrase())]
pub enum FileError {
    Unreadable(#[from] io::Error),
    TooLarge,
    NotText,
    NoGames,
}

impl FileError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unreadable(error) => say!("file-unreadable", cause = error.to_string()),
            Self::TooLarge => say!("file-too-large"),
            Self::NotText => say!("file-not-text"),
            Self::NoGames => say!("file-no-games"),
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
    pub cause: Phrase,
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
