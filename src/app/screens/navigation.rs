//! The places that a screen can ask to go to. `navigator` goes there.

use bevy::prelude::*;
use shashki_game::{Kind, Level, NodeId, Position, Style};
use shashki_learn::{Course, TrickShot};

use crate::app::base::Notice;
use crate::app::session::{OpenGame, SaveSlot};

#[derive(Message, Clone, Debug)]
pub enum Navigate {
    Title,
    /// The new-game screen, with this game's start on the board.
    NewGame(Kind),
    /// Starts the game as chosen there.
    Start,
    /// Starts this game as it suits a small child.
    StartEasy(Kind),
    /// Starts the plain game against this level, as a step of its path.
    StartOnPath(Kind, Level, Style),
    /// Starts it from a position of the player's own, for practice.
    StartFrom(Box<Position>),
    /// The same game again. The colours are swapped, except in the easy game.
    Rematch,
    /// The same game again, against the next level up.
    NextLevel,
    People,
    /// The screen for inviting or joining a friend, with this game's start on the board.
    Lobby(Kind),
    /// Starts a game against the computer from the moves up to this node.
    PlayOn(NodeId),
    /// Begins a study of this position.
    Study(Box<Position>),
    /// To the player's latest study, or else to a new one.
    ToStudy,
    /// To the game that was last played, or the last one of this kind.
    Continue(Option<Kind>),
    /// To this game, with something to say about it.
    Open(Box<OpenGame>, Option<Notice>),
    /// The same, once the player has agreed to leave a timed game with a friend.
    LeaveFor(Box<OpenGame>, Option<Notice>),
    /// A game's path.
    Lessons(Kind),
    Teacher,
    Learn(Box<Course>),
    /// The list of the open file's games.
    GameList,
    /// The current player's saved games.
    SavedGames,
    /// The saved games, as they were last narrowed down.
    BackToSavedGames,
    /// To the saved game in this slot. If it is someone else's to finish, they become the player.
    Saved(SaveSlot),
    Edit(Box<Position>),
    /// To the editor of trick shots, with this table or else the one that it last had.
    EditTable(Option<Box<TrickShot>>),
    /// To the game that is on the table, or else to the title.
    OpenGame,
    Quit,
}

impl From<Course> for Navigate {
    fn from(course: Course) -> Self {
        Self::Learn(Box::new(course))
    }
}

impl Navigate {
    /// The game on whose path it takes a step, if it does.
    pub(super) fn path(&self) -> Option<Kind> {
        match self {
            Self::StartOnPath(kind, ..) => Some(*kind),
            Self::Learn(course) => course.place().map(|_| course.kind()),
            _ => None,
        }
    }
}
