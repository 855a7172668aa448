//! The game for those who cannot see the board: what happens is announced, and the tree has
//! controls that take no room on the screen.

mod speech;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{DetectChanges, Local, MessageReader, Res, ResMut, State};
use bevy_egui::EguiContexts;
use bevy_egui::egui::accesskit::Action as Verb;
use bevy_egui::egui::{Id, Memory};
use shashki_rules::board::Square;
use speech::Speech;

use crate::app::base::{Action, Dialog, Notice, Reading, Screen};
use crate::app::games::{hint_words, ui_of};
use crate::app::input::{Input, Inputs, Selection, TypedMove};
use crate::app::play::hint::Hint;
use crate::app::session::{Change, Session};
use crate::app::ui::accessibility::{self, add_unseen, rest_focus_on};
use crate::app::ui::announcements::{self, announce, announce_if_new};
use crate::app::ui::prelude::*;
use crate::app::ui::{OverBoard, ready_context};

#[derive(SystemParam)]
pub struct Narrator<'w, 's> {
    speech: Speech<'w>,
    session: Res<'w, Session>,
    selection: Res<'w, Selection>,
    typed: Res<'w, TypedMove>,
    notice: Res<'w, Notice>,
    hint: Res<'w, Hint>,
    changes: MessageReader<'w, 's, Change>,
    actions: MessageReader<'w, 's, Action>,
    last_route: Local<'s, Vec<Square>>,
}

pub fn show(
    mut over_board: OverBoard,
    screen: Res<State<Screen>>,
    dialog: Res<Dialog>,
    mut narrator: Narrator,
    mut inputs: ResMut<Inputs>,
    mut outbox: Outbox,
) {
    let ui = over_board.ui("screen reader").filter(accessibility::is_on);
    let Some(ui) = &ui.filter(|_| *screen.get() == Screen::Play) else {
        narrator.changes.clear();
        return narrator.actions.clear();
    };
    narrator.tell_changes(ui, screen.is_changed());
    narrator.tell_answers(ui);
    if !dialog.is_open() {
        narrator.board(ui);
        narrator.move_box(ui, &mut inputs);
        reading_buttons(ui, &mut outbox);
    }
}

pub fn publish(mut contexts: EguiContexts) {
    if let Some(context) = ready_context(&mut contexts) {
        announcements::publish(context);
    }
}

impl Narrator<'_, '_> {
    fn tell_changes(&mut self, ui: &Ui, is_new_screen: bool) {
        let changes = Vec::from_iter(self.changes.read());
        if is_new_screen || changes.iter().any(|change| matches!(change, Change::Opened)) {
            self.speech.opening().for_each(|phrase| announce(ui, &phrase));
        } else if changes.is_empty() {
            return;
        }
        for change in changes {
            let phrase = match change {
                Change::Opened => None,
                Change::Played(played) => self.speech.step(&played.before, &played.step),
                Change::HeadMoved | Change::Browsed(_) => Some(self.speech.last_move()),
            };
            phrase.inspect(|phrase| announce(ui, phrase));
        }
        self.speech.standing().iter().for_each(|phrase| announce(ui, phrase));
    }

    /// The answers to what the player has just done or asked.
    fn tell_answers(&mut self, ui: &Ui) {
        // The same refusal is said again each time that it is earned.
        if let (true, Some(text)) = (self.notice.is_changed(), &self.notice.text) {
            announce(ui, text);
        }
        let rules = self.session.game().start().rules();
        if let Some(words) = self.hint.answer().and_then(|hint| hint_words(hint, rules)) {
            announce_if_new(ui, &words);
        }
        if *self.last_route != self.selection.route {
            self.last_route.clone_from(&self.selection.route);
            self.speech.chosen(&self.selection.route).inspect(|phrase| announce(ui, phrase));
        }
        for action in self.actions.read() {
            if let Action::ReadOut(reading) = action {
                self.speech.reading(*reading).iter().for_each(|phrase| announce(ui, phrase));
            }
        }
    }

    /// The board has the focus while no button does. Each square that the cursor comes to is a new
    /// node, which a screen reader names as it would a button.
    fn board(&self, ui: &Ui) {
        let cursor = self.selection.cursor;
        let id = Id::new(("board", cursor));
        let name = cursor.map_or(say!("spoken-board"), |square| self.speech.square(square));
        let help = cursor.is_none().then(|| translate(ui, &say!("spoken-board-help")));
        add_unseen(
            ui,
            id,
            if cursor.is_some() { Role::Cell } else { Role::Canvas },
            &name,
            |node| {
                node.add_action(Verb::Focus);
                help.into_iter().for_each(|help| node.set_description(help));
            },
        );
        rest_focus_on(ui.ctx(), id);
        if ui.input(|input| input.has_accesskit_action_request(id, Verb::Focus)) {
            ui.memory_mut(Memory::stop_text_input);
        }
    }

    /// Setting its value plays that move. It has the focus while a move is typed on the keyboard.
    fn move_box(&self, ui: &Ui, inputs: &mut Inputs) {
        let id = Id::new("typed move");
        let rules = self.session.game().start().rules();
        let help = translate(ui, &ui_of(rules.kind()).typing_help(rules));
        add_unseen(ui, id, Role::TextInput, &say!("spoken-move-box"), |node| {
            node.set_value(self.typed.text().unwrap_or_default());
            node.set_description(help);
            node.add_action(Verb::SetValue);
            node.add_action(Verb::Focus);
        });
        if self.typed.text().is_some() {
            rest_focus_on(ui.ctx(), id);
        }
        if let Some(text) = accessibility::requested_value(ui, id) {
            inputs.push(Input::Typed(text));
        }
    }
}

/// A phone has no keys for these.
fn reading_buttons(ui: &Ui, outbox: &mut Outbox) {
    let buttons = [
        (Reading::Position, say!("read-position")),
        (Reading::LastMove, say!("read-last-move")),
        (Reading::Clocks, say!("read-clocks")),
        (Reading::Moves, say!("read-moves")),
    ];
    for (reading, name) in buttons {
        let id = Id::new(("read out", reading));
        add_unseen(ui, id, Role::Button, &name, |node| node.add_action(Verb::Click));
        if ui.input(|input| input.has_accesskit_action_request(id, Verb::Click)) {
            outbox.send(Action::ReadOut(reading));
        }
    }
}
