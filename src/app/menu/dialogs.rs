//! What lies over a screen: a question, a message, the settings or the list of keys.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::{DetectChanges, Local, Res, State};
use bevy_egui::EguiContexts;
use shashki_game::Step;

use super::{form, misread, my_games, puzzle_choice, reading, settings};
use crate::app::base::settings::Settings;
use crate::app::base::{
    Action, ActiveGame, Dialog, FilePurpose, Misread, Page, Question, RosterFile,
};
use crate::app::games::ui_of;
use crate::app::input::bindings::{CommandKey, KEY_ROWS};
use crate::app::screens::files::{FileRequest, Sources};
use crate::app::screens::my_games::MyGames;
use crate::app::session::Request;
use crate::app::ui::accessibility::name_region;
use crate::app::ui::prelude::*;
use crate::app::ui::ready_context;

const MARGIN: f32 = 12.0;

pub fn show(
    mut contexts: EguiContexts,
    dialog: Res<Dialog>,
    settings: Res<Settings>,
    active: Res<State<ActiveGame>>,
    sources: Sources,
    puzzles: puzzle_choice::PuzzleDialog,
    page: Option<Res<Page>>,
    saved: Res<MyGames>,
    roster: Res<RosterFile>,
    mut typed: Local<String>,
    mut settings_dialog: settings::SettingsDialog,
    mut outbox: Outbox,
) {
    let (name, width) = match &*dialog {
        Dialog::Closed => return,
        Dialog::Settings => (say!("settings"), 560.0),
        Dialog::Conditions => (say!("tournament-title"), 540.0),
        Dialog::Reading => (say!("reading-title"), 600.0),
        Dialog::Keys => (say!("keys"), 720.0),
        Dialog::Message(_) => (say!("dialog-message"), 520.0),
        Dialog::Misread(_) => (say!("dialog-message"), 640.0),
        Dialog::Waiting(_) => (say!("dialog-message"), 400.0),
        Dialog::TypePath { .. } => (say!("file"), 600.0),
        Dialog::Ask(_) => (say!("dialog-question"), 580.0),
        Dialog::WhoseGames => (say!("my-games-whose"), 560.0),
        Dialog::Puzzles => (say!("puzzles"), 560.0),
        Dialog::Confirm { .. } | Dialog::SystemFiles => (say!("dialog-question"), 400.0),
    };
    if let Dialog::TypePath { suggestion, .. } = &*dialog
        && dialog.is_changed()
    {
        typed.clone_from(suggestion);
    } else if let Dialog::Misread(Misread { pasted: Some(text), .. }) = &*dialog
        && dialog.is_changed()
    {
        *typed = text.to_string();
    }
    let Some(context) = ready_context(&mut contexts) else { return };
    let frame = theme::frame(PANEL, MARGIN).stroke(Stroke::new(1.5, EDGE)).corner_radius(12.0);
    let modal = egui::Modal::new(egui::Id::new(std::mem::discriminant(&*dialog))).frame(frame);
    let modal = modal.backdrop_color(Color32::from_black_alpha(170));
    // Each arm returns whether the dialog is done with.
    let shown = modal.show(context, |ui| {
        ui.set_width((context.viewport_rect().width() - 2.0 * MARGIN - 12.0).min(width));
        name_region(ui, Role::Dialog, &name);
        match &*dialog {
            Dialog::Closed => {}
            Dialog::Confirm { question, yes, step } => {
                return confirm(ui, question, yes, step, &mut outbox);
            }
            Dialog::TypePath { purpose, .. } => {
                return ask_path(ui, purpose, &mut typed, &mut outbox);
            }
            Dialog::Ask(asked) => {
                return scrolling(ui, None, |ui| question(ui, asked, &mut outbox));
            }
            Dialog::WhoseGames => {
                let choose =
                    |ui: &mut Ui| my_games::whose(ui, &saved, &roster.contents, &mut outbox);
                if scrolling(ui, Some(&name), choose) {
                    return true;
                }
            }
            Dialog::Puzzles => {
                scrolling(ui, Some(&name), |ui| puzzles.show(ui, &mut outbox));
                return puzzles.buttons(ui, &mut outbox);
            }
            Dialog::Message(text) => scrolling(ui, None, |ui| message(ui, text)),
            Dialog::Misread(fault) => {
                scrolling(ui, None, |ui| misread::editor(ui, fault, &mut typed));
                if fault.pasted.is_some() {
                    return misread::editor_buttons(ui, &typed, &mut outbox);
                }
            }
            Dialog::Waiting(text) => {
                message(ui, text);
                return Button::new(say!("cancel")).clicked_in_row(ui, TARGET);
            }
            Dialog::SystemFiles => message(ui, &say!("file-choosing")),
            Dialog::Keys => {
                scrolling(ui, Some(&name), |ui| keys(ui, CommandKey::of(page.as_deref())))
            }
            Dialog::Reading => {
                scrolling(ui, Some(&name), |ui| reading::show(ui, sources.shown(), &mut outbox))
            }
            Dialog::Settings => {
                if room_above_buttons(ui) > settings::HEIGHT + TARGET {
                    heading(ui, &name);
                }
                settings_dialog.show(ui, room_above_buttons(ui), &mut outbox);
            }
            Dialog::Conditions => scrolling(ui, Some(&name), |ui| {
                outbox.edit_settings(&settings, |edited| {
                    form::show(ui, |form| {
                        settings::clocks(form, &mut edited.new_game);
                        if let Some(aids) = ui_of(active.0).aids() {
                            (aids.show)(form, edited);
                        }
                    });
                })
            }),
        }
        let cells = widgets::cells(ui, TARGET, &[1.6, 1.0]);
        Button::new(say!("close")).primary(true).first_for_keyboard().clicked(ui, cells[1])
    });
    if shown.should_close() || shown.inner {
        outbox.send(Action::CloseDialog);
    }
}

/// The height that the window has left for the dialog, above its last row.
fn room_above_buttons(ui: &Ui) -> f32 {
    let used = ui.cursor().top() - ui.max_rect().top();
    ui.ctx().viewport_rect().height() - 2.0 * (MARGIN + GAP) - used - GAP - TARGET
}

/// It scrolls only in a window that is too low for it.
fn scrolling<R>(ui: &mut Ui, title: Option<&Phrase>, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let most = room_above_buttons(ui);
    let area = egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most);
    let shown = area.show(ui, |ui| {
        widgets::scroll_by_page_keys(ui);
        if let Some(title) = title {
            heading(ui, title);
        }
        contents(ui)
    });
    shown.inner
}

fn heading(ui: &mut Ui, title: &Phrase) {
    paragraph(ui, title, theme::heading(24.0), BRASS);
}

fn message(ui: &mut Ui, text: &Phrase) {
    news(ui, text, theme::text(17.0), CREAM);
    ui.add_space(GAP);
}

fn question(ui: &mut Ui, question: &Question, outbox: &mut Outbox) -> bool {
    message(ui, &question.text);
    let cancel = (Button::new(question.cancel_label.clone()).first_for_keyboard(), None);
    let answers = question.answers.iter().map(|answer| {
        (Button::new(answer.label.clone()).primary(answer.is_recommended), Some(answer))
    });
    let clicked = widgets::button_rows(ui, TARGET, [cancel].into_iter().chain(answers).collect());
    if let Some(Some(answer)) = clicked {
        let send = Arc::clone(&answer.send);
        outbox.queue(move |world| send(world));
    }
    clicked.is_some()
}

fn confirm(ui: &mut Ui, question: &Phrase, yes: &Phrase, step: &Step, outbox: &mut Outbox) -> bool {
    message(ui, question);
    let cells = widgets::cells(ui, TARGET, &[1.0; 2]);
    let no = if matches!(step, Step::Move(_)) { say!("think-again") } else { say!("play-on") };
    let is_harmful = *step != Step::AgreeDraw;
    let is_declined =
        Button::new(no).primary(is_harmful).first_for_keyboard().clicked(ui, cells[0]);
    let is_confirmed = Button::new(yes.clone()).primary(!is_harmful).clicked(ui, cells[1]);
    if is_confirmed {
        outbox.send(Request::Take(step.clone()));
    }
    is_declined || is_confirmed
}

fn ask_path(ui: &mut Ui, purpose: &FilePurpose, path: &mut String, outbox: &mut Outbox) -> bool {
    paragraph(ui, &say!("path-asked"), theme::text(15.0), CREAM);
    let row = widgets::strip(ui, TARGET);
    let field = TextField::new(say!("file")).edit(ui, row, path);
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    let yes = match purpose {
        FilePurpose::Open | FilePurpose::Restore => say!("path-open"),
        FilePurpose::Save(_) => say!("path-save"),
    };
    let cells = widgets::cells(ui, TARGET, &[1.0; 2]);
    let is_declined = Button::new(say!("close")).clicked(ui, cells[0]);
    let is_confirmed = Button::new(yes).primary(true).clicked(ui, cells[1]) || is_entered;
    if is_confirmed {
        outbox.send(FileRequest::Use(purpose.clone(), PathBuf::from(path.trim())));
    }
    is_declined || is_confirmed
}

fn keys(ui: &mut Ui, command: CommandKey) {
    for row in KEY_ROWS {
        let columns = widgets::divide(ui.available_rect_before_wrap(), &[1.0, 2.6], 2.0 * GAP);
        let text = |phrase, font, colour, column: Rect| {
            ui.painter().layout(translate(ui, &phrase), font, colour, column.width())
        };
        let keys = text(row.label(command), theme::bold(15.0), BRASS, columns[0]);
        let help = text((row.help)(), theme::text(15.0), CREAM, columns[1]);
        let line = widgets::strip(ui, keys.size().y.max(help.size().y));
        for (galley, column) in [keys, help].into_iter().zip(columns) {
            widgets::paint_aligned(ui, line.with_min_x(column.left()), Align2::LEFT_TOP, galley);
        }
    }
}
