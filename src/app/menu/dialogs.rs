//! What lies over a screen: a question, a message, the settings or the list of keys.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::{DetectChanges, Local, Res, State};
use bevy_egui::EguiContexts;
use shashki_game::Step;

use super::{form, my_games, puzzle_choice, reading, settings, tables};
use crate::app::base::settings::Settings;
use crate::app::base::{Action, ActiveGame, Dialog, FilePurpose, Page, Question, RosterFile};
use crate::app::games::ui_of;
use crate::app::input::bindings::KEY_ROWS;
use crate::app::play::tables::Tables;
use crate::app::scene::Shown;
use crate::app::screens::files::{FileRequest, Sources};
use crate::app::screens::my_games::MyGames;
use crate::app::screens::tutor::PuzzleChoice;
use crate::app::session::Request;
use crate::app::ui::prelude::*;
use crate::app::ui::ready_context;

const MARGIN: f32 = 16.0;
const BUTTON: f32 = TARGET + 4.0;

pub fn show(
    mut contexts: EguiContexts,
    dialog: Res<Dialog>,
    settings: Res<Settings>,
    active: Res<State<ActiveGame>>,
    sources: Sources,
    puzzles: Res<PuzzleChoice>,
    page: Option<Res<Page>>,
    saved: Res<MyGames>,
    roster: Res<RosterFile>,
    built: Option<Res<Tables>>,
    board: Shown,
    mut typed_path: Local<String>,
    mut outbox: Outbox,
) {
    let (name, width) = match &*dialog {
        Dialog::Closed => return,
        Dialog::Settings => (say!("settings"), 560.0),
        Dialog::Conditions => (say!("tournament-title"), 540.0),
        Dialog::Reading => (say!("reading-title"), 600.0),
        Dialog::Keys => (say!("keys"), 720.0),
        Dialog::Message(_) => (say!("dialog-message"), 520.0),
        Dialog::TypePath { .. } => (say!("file"), 600.0),
        Dialog::Ask(_) => (say!("dialog-question"), 580.0),
        Dialog::WhoseGames => (say!("my-games-whose"), 560.0),
        Dialog::Puzzles => (say!("puzzles"), 560.0),
        Dialog::Confirm { .. } | Dialog::SystemFiles => (say!("dialog-question"), 400.0),
    };
    if let Dialog::TypePath { suggestion, .. } = &*dialog
        && dialog.is_changed()
    {
        typed_path.clone_from(suggestion);
    }
    let Some(context) = ready_context(&mut contexts) else { return };
    let frame = theme::frame(PANEL, MARGIN).stroke(Stroke::new(1.5, EDGE)).corner_radius(12.0);
    let modal = egui::Modal::new(egui::Id::new(std::mem::discriminant(&*dialog))).frame(frame);
    let modal = modal.backdrop_color(Color32::from_black_alpha(170));
    // Each arm returns whether the dialog is done with.
    let shown = modal.show(context, |ui| {
        ui.set_width((context.viewport_rect().width() - 2.0 * MARGIN - 12.0).min(width));
        let spoken_name = translate(ui, &name);
        context.accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Dialog);
            node.set_label(spoken_name);
            node.set_modal();
        });
        match &*dialog {
            Dialog::Closed => {}
            Dialog::Confirm { question, yes, step } => {
                return confirm(ui, question, yes, step, &mut outbox);
            }
            Dialog::TypePath { purpose, .. } => {
                return ask_path(ui, purpose, &mut typed_path, &mut outbox);
            }
            Dialog::Ask(asked) => return question(ui, asked, &mut outbox),
            Dialog::WhoseGames => {
                let choose =
                    |ui: &mut Ui| my_games::whose(ui, &saved, &roster.contents, &mut outbox);
                if scrolling(ui, Some(&name), choose) {
                    return true;
                }
            }
            Dialog::Puzzles => {
                heading(ui, &name);
                return puzzle_choice::show(ui, *puzzles, &mut outbox);
            }
            Dialog::Message(text) => scrolling(ui, None, |ui| message(ui, text)),
            Dialog::SystemFiles => message(ui, &say!("file-choosing")),
            Dialog::Keys => scrolling(ui, Some(&name), keys),
            Dialog::Reading => {
                scrolling(ui, Some(&name), |ui| reading::show(ui, sources.shown(), &mut outbox))
            }
            Dialog::Settings => scrolling(ui, Some(&name), |ui| {
                outbox.edit_settings(&settings, |edited| {
                    settings::sets(ui, &mut edited.set);
                    form::show(ui, 0.3, |form| settings::general(form, edited, context));
                });
                settings::backups(ui, page.as_deref(), &mut outbox);
                if let Some(built) = &built {
                    tables::show(ui, built, board.position().rules(), &mut outbox);
                }
            }),
            Dialog::Conditions => scrolling(ui, Some(&name), |ui| {
                outbox.edit_settings(&settings, |edited| {
                    form::show(ui, 0.27, |form| {
                        settings::clocks(form, &mut edited.new_game);
                        if let Some(aids) = ui_of(active.0).aids() {
                            (aids.show)(form, edited);
                        }
                    });
                })
            }),
        }
        ui.add_space(GAP);
        let cells = widgets::cells(ui, BUTTON, &[2.4, 1.0]);
        if matches!(*dialog, Dialog::Settings) && !widgets::is_upright(ui) {
            settings::backup_buttons(ui, cells[0], &mut outbox);
        }
        Button::new(say!("close")).primary(true).first_for_keyboard().clicked(ui, cells[1])
    });
    if shown.should_close() || shown.inner {
        outbox.send(Action::CloseDialog);
    }
}

/// It scrolls only in a window that is too low for it.
fn scrolling<R>(ui: &mut Ui, title: Option<&Phrase>, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let most = ui.ctx().viewport_rect().height() - 2.0 * MARGIN - BUTTON - 22.0;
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
    paragraph(ui, text, theme::text(17.0), CREAM);
}

fn question(ui: &mut Ui, question: &Question, outbox: &mut Outbox) -> bool {
    message(ui, &question.text);
    ui.add_space(GAP);
    let count = question.answers.len();
    let is_row = count <= 1 || !widgets::is_upright(ui);
    let shares = [vec![1.0], vec![1.6; count]].concat();
    let mut cells = widgets::cells_or_strips(ui, is_row, BUTTON, &shares);
    // The way out comes first in a row, and last in a column.
    cells.rotate_right(usize::from(!is_row));
    let mut is_done =
        Button::new(question.cancel_label.clone()).first_for_keyboard().clicked(ui, cells[0]);
    for (answer, &cell) in question.answers.iter().zip(&cells[1..]) {
        if Button::new(answer.label.clone()).primary(answer.is_recommended).clicked(ui, cell) {
            let send = Arc::clone(&answer.send);
            outbox.queue(move |world| send(world));
            is_done = true;
        }
    }
    is_done
}

fn confirm(ui: &mut Ui, question: &Phrase, yes: &Phrase, step: &Step, outbox: &mut Outbox) -> bool {
    message(ui, question);
    ui.add_space(GAP);
    let cells = widgets::cells(ui, BUTTON, &[1.0; 2]);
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
    let cells = widgets::cells(ui, BUTTON, &[1.0; 2]);
    let is_declined = Button::new(say!("close")).clicked(ui, cells[0]);
    let is_confirmed = Button::new(yes).primary(true).clicked(ui, cells[1]) || is_entered;
    if is_confirmed {
        outbox.send(FileRequest::Use(purpose.clone(), PathBuf::from(path.trim())));
    }
    is_declined || is_confirmed
}

fn keys(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for row in KEY_ROWS {
        if widgets::is_upright(ui) {
            paragraph(ui, &row.label(), theme::bold(15.0), BRASS);
            paragraph(ui, &(row.help)(), theme::text(15.0), CREAM);
            continue;
        }
        let cells = widgets::cells(ui, 22.5, &[1.0, 3.0]);
        Label::new(&row.label(), theme::bold(15.0), BRASS).left(ui, cells[0]);
        Label::new(&(row.help)(), theme::text(15.0), CREAM).left(ui, cells[1]);
    }
}
