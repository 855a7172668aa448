//! What is asked of the session, and what it announces.

use std::time::Duration;

use bevy::prelude::*;
use shashki_game::{Edit, Fingerprint, Game, Intent, Move, Player, Position, Step, Turn};
use shashki_learn::Review;
use shashki_online::Command;

use super::OpenGame;
use crate::app::base::{Browse, Notice};

/// What the side to move has decided on. The game's plugin turns it into a [`Request::Take`].
#[derive(Message)]
pub struct Proposal {
    pub intent: Intent,
    pub by: Player,
}

#[derive(Message, Clone, Debug)]
pub enum Request {
    /// Opens a game, with an optional notice about it.
    Open(Box<OpenGame>, Option<Notice>),
    /// Closes the player's own game.
    Close,
    /// Records which game of a file the open study is based on.
    SetSource(Option<Fingerprint>),
    /// Returns to the game that was open before the lesson.
    EndLesson,
    /// A move is made in the position that is shown. Any other step is taken at the head.
    Take(Step),
    /// A move in a study, with a mark such as `!`.
    TakeMarked(Move, &'static str),
    Annotate(Edit),
    Undo,
    Redo,
    Browse(Browse),
    TogglePause,
    /// Charges the side to move, and ends the game if its time runs out.
    SpendTime(Duration),
    /// A lesson is ready for the next move.
    UnlockInput,
    /// Writes a review into the game's notes.
    AddReview(Review),
    /// Hands a move or a flick to the friend. It is taken only when it comes back agreed.
    Submit(Intent),
    /// Says that this step is agreed with the friend, and is to be taken when it has been shown.
    Expect(Step),
    /// Brings the game into line with the one that is agreed with the friend.
    Agree {
        game: Box<Game>,
        takes_moves: bool,
    },
    /// Says how long the side to move has thought, in a game with a friend.
    SetThinking(Duration),
}

impl Request {
    /// Begins a new game.
    pub fn start(game: Game) -> Self {
        Self::Open(Box::new(OpenGame::begin(game)), None)
    }
}

/// What the player does in a game with a friend.
#[derive(Message, Clone, Debug)]
pub struct TellFriend(pub Command);

/// The step that the session is holding back has been stored, or cannot be.
#[derive(Message)]
pub struct StepSaved;

/// The position that is shown has changed.
#[derive(Message, Clone, Debug)]
pub enum Change {
    /// Another game has been opened.
    Opened,
    Played(Box<Played>),
    /// Undo, redo or an edit has moved the head.
    HeadMoved,
    /// Only the view has moved. If it went one step forward, this is the step.
    Browsed(Option<Box<Played>>),
}

#[derive(Clone, Debug)]
pub struct Played {
    pub before: Position,
    pub step: Step,
    pub after: Position,
}

impl From<Turn<'_>> for Box<Played> {
    fn from(turn: Turn) -> Self {
        Self::new(Played { before: *turn.before, step: turn.step.clone(), after: *turn.after })
    }
}
