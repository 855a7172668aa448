//! What a key or a button asks for.

use bevy::prelude::*;
use shashki_game::{LineEdit, NodeId};
use shashki_print::Format;

/// An action takes effect at once, unlike a move, which waits in the input queue.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Undo,
    Redo,
    Browse(Browse),
    Pause,
    Resign,
    OfferDraw,
    Hint,
    /// Turns the live analysis on or off.
    Analyse,
    /// Presses the button that the active game has added to the panel, if it has one.
    GameButton,
    /// A tap: it cuts an ending's motion short, or goes on to the next round.
    Skip,
    /// Puts away the card that tells how the game ended.
    Dismiss,
    Open,
    Save(Part),
    Copy(Part),
    SaveDiagram(Format),
    CopyDiagram,
    Paste,
    /// In a study, at the move that is shown.
    EditLine(LineEdit),
    /// In a study, takes the keyboard to the comment on the move that is shown.
    WriteComment,
    /// In a study, takes the keyboard to the names of the players.
    WriteDetails,
    /// Opens the game this many rows further down the list that the open game came from.
    StepGame(isize),
    NewGame,
    Edit,
    Flip,
    TopView,
    ResetView,
    /// Turns the camera by this yaw and pitch, in radians.
    Orbit(Vec2),
    Zoom(f32),
    Mute,
    /// Has a screen reader say this.
    ReadOut(Reading),
    ShowKeys,
    ShowSettings,
    ShowConditions,
    ShowReading,
    ChoosePuzzles,
    ChooseWhoseGames,
    CloseDialog,
}

/// A way to move the view through the game's tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    Start,
    Back,
    Forward,
    End,
    /// To the latest position of the game.
    Head,
    /// To an alternative to the last move, this many places further down their list.
    Sideways(isize),
    To(NodeId),
}

/// What a screen reader can be asked to say about the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    Position,
    LastMove,
    Clocks,
    /// The moves that can be made.
    Moves,
}

/// What is saved or copied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Game,
    Position,
}

/// Reads all of the frame's actions, so that none is left over for the next.
pub fn was_asked(actions: &mut MessageReader<Action>, wanted: Action) -> bool {
    actions.read().filter(|&&action| action == wanted).count() > 0
}
