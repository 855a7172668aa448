//! What lies over the screen and takes all input.

use bevy::prelude::*;

use super::{Action, Amend, Export, FilePurpose, Phase, request_redraw};
use crate::game::Step;
use crate::words::{Phrase, say};

pub(super) fn plugin(app: &mut App) {
    // It goes first, so that whatever answers one dialog can open the next in the same frame.
    app.init_resource::<Dialog>()
        .add_systems(Update, open_or_close.after(Phase::Listen).before(Phase::Decide))
        .add_systems(PostUpdate, request_redraw.run_if(resource_changed::<Dialog>));
}

#[derive(Resource, Default)]
pub enum Dialog {
    #[default]
    Closed,
    Settings,
    Keys,
    /// The clocks, touch-move and odds, for the next game.
    Conditions,
    /// The variety and the encoding in which the open file is read.
    Reading,
    Message(Phrase),
    /// The step is taken if the player presses the button labelled `yes`.
    Confirm {
        question: Phrase,
        yes: Phrase,
        step: Step,
    },
    /// The system's file dialog is open, in a window of its own.
    SystemFiles,
    /// Where the system has no file dialog, the path is typed.
    TypePath {
        purpose: FilePurpose,
        suggestion: String,
    },
    /// The file that was chosen to save to holds something already: this many games.
    FileExists {
        export: Export,
        games: usize,
    },
    /// The collection is changed if the player presses the button labelled `yes`.
    ConfirmAmend {
        question: Phrase,
        yes: Phrase,
        amend: Amend,
    },
    /// The theme and the grade of the puzzles to come.
    Puzzles,
}

impl Dialog {
    /// Says this after whatever is being said already.
    pub fn tell(&mut self, text: Phrase) {
        *self = Self::Message(match self {
            Self::Message(first) => say!("both", first = first.clone(), second = text),
            _ => text,
        });
    }

    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Closed)
    }
}

fn open_or_close(mut actions: MessageReader<Action>, mut dialog: ResMut<Dialog>) {
    for action in actions.read() {
        match action {
            Action::ShowKeys => *dialog = Dialog::Keys,
            Action::ShowSettings => *dialog = Dialog::Settings,
            Action::ShowConditions => *dialog = Dialog::Conditions,
            Action::ShowReading => *dialog = Dialog::Reading,
            Action::ChoosePuzzles => *dialog = Dialog::Puzzles,
            Action::CloseDialog => *dialog = Dialog::Closed,
            _ => {}
        }
    }
}
