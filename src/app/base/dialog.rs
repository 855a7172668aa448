//! What lies over the screen and takes all input.

use std::sync::Arc;

use bevy::prelude::*;
use shashki_game::Step;
use shashki_words::{Phrase, say};

use super::{Action, FilePurpose, Misread, Phase, request_redraw};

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
    /// Where a text could not be read. Pasted text can be corrected here.
    Misread(Misread),
    /// What the player has asked for is not ready yet.
    Waiting(Phrase),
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
    Ask(Question),
    /// Whose games are listed.
    WhoseGames,
    /// The theme and the grade of the puzzles to come.
    Puzzles,
}

/// A question whose answers each send a message. The player can always leave it unanswered.
pub struct Question {
    pub text: Phrase,
    pub answers: Vec<Answer>,
    /// The label of the button that does nothing.
    pub cancel_label: Phrase,
}

pub struct Answer {
    pub label: Phrase,
    /// This answer is the one most players want, and it loses no data.
    pub is_recommended: bool,
    pub send: Arc<dyn Fn(&mut World) + Send + Sync>,
}

impl Question {
    pub fn new(text: Phrase) -> Self {
        Self { text, answers: Vec::new(), cancel_label: say!("cancel") }
    }

    pub fn answer(mut self, label: Phrase, message: impl Message + Clone) -> Self {
        let send = Arc::new(move |world: &mut World| _ = world.write_message(message.clone()));
        self.answers.push(Answer { label, is_recommended: false, send });
        self
    }

    pub fn recommended_answer(self, label: Phrase, message: impl Message + Clone) -> Self {
        let mut question = self.answer(label, message);
        if let Some(last) = question.answers.last_mut() {
            last.is_recommended = true;
        }
        question
    }
}

impl Dialog {
    /// Shows a message, after any message that is already shown.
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
            Action::ChooseWhoseGames => *dialog = Dialog::WhoseGames,
            Action::CloseDialog => *dialog = Dialog::Closed,
            _ => {}
        }
    }
}
