//! What lies over a screen: a question, a message, the settings or the list of keys.

use std::path::PathBuf;

use bevy::prelude::{DetectChanges, Local, Res, State};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Color32, Stroke, Ui};
use shashki_game::Step;
use shashki_words::{Phrase, say};

use super::{backups, form, my_games, puzzle_choice, question, reading, settings, tables};
use crate::app::base::settings::Settings;
use crate::app::base::{Action, ActiveGame, Dialog, FilePurpose, Page, RosterFile};
use crate::app::games::ui_of;
use crate::app::input::bindings::KEY_ROWS;
use crate::app::play::tables::Tables;
use crate::app::scene::Shown;
use crate::app::screens::files::{FileRequest, Sources};
use crate::app::screens::my_games::MyGames;
use crate::app::screens::tutor::PuzzleChoice;
use crate::app::session::Request;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::ready_context;
use crate::app::ui::theme::{self, BRASS, CREAM, EDGE, PANEL, TARGET};
use crate::app::ui::widgets::{self, Button, line, paragraph, words};

const MARGIN: f32 = 16.0;
pub const BUTTON: f32 = TARGET + 4.0;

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
    let (id, width) = match &*dialog {
        Dialog::Closed => return,
        Dialog::Settings => ("settings", 560.0),
        Dialog::Conditions => ("conditions", 540.0),
        Dialog::Reading => ("reading", 600.0),
        Dialog::Keys => ("keys", 720.0),
        Dialog::Message(_) => ("message", 520.0),
        Dialog::TypePath { .. } => ("path", 600.0),
        Dialog::Ask(_) => ("question", 580.0),
        Dialog::WhoseGames => ("whose", 560.0),
        Dialog::Puzzles => ("puzzles", 560.0),
        Dialog::Confirm { .. } | Dialog::SystemFiles => ("confirm", 400.0),
    };
    if let Dialog::TypePath { suggestion, .. } = &*dialog
        && dialog.is_changed()
    {
        typed_path.clone_from(suggestion);
    }
    let Some(context) = ready_context(&mut contexts) else { return };
    let frame = egui::Frame::new()
        .fill(PANEL)
        .stroke(Stroke::new(1.5, EDGE))
        .corner_radius(12.0)
        .inner_margin(MARGIN);
    let modal =
        egui::Modal::new(id.into()).frame(frame).backdrop_color(Color32::from_black_alpha(170));
    // Each arm returns whether the dialog is done with.
    let shown = modal.show(context, |ui| {
        ui.set_width(
            context.viewport_rect().width().min(width + 2.0 * MARGIN + 12.0) - 2.0 * MARGIN - 12.0,
        );
        match &*dialog {
            Dialog::Closed => {}
            Dialog::Confirm { question, yes, step } => {
                return confirm(ui, question, yes, step, &mut outbox);
            }
            Dialog::TypePath { purpose, .. } => {
                return ask_path(ui, purpose, &mut typed_path, &mut outbox);
            }
            Dialog::Ask(asked) => return question::show(ui, asked, &mut outbox),
            Dialog::WhoseGames => {
                let mut is_chosen = false;
                scrolling(ui, |ui| {
                    heading(ui, &say!("my-games-whose"));
                    is_chosen = my_games::whose(ui, &saved, &roster.contents, &mut outbox);
                });
                if is_chosen {
                    return true;
                }
            }
            Dialog::Puzzles => {
                heading(ui, &say!("puzzles"));
                return puzzle_choice::show(ui, *puzzles, &mut outbox);
            }
            Dialog::Message(text) => scrolling(ui, |ui| message(ui, text)),
            Dialog::SystemFiles => message(ui, &say!("file-choosing")),
            Dialog::Keys => scrolling(ui, keys),
            Dialog::Reading => scrolling(ui, |ui| {
                heading(ui, &say!("reading-title"));
                reading::show(ui, sources.shown(), &mut outbox);
            }),
            Dialog::Settings => scrolling(ui, |ui| {
                outbox.edit_settings(&settings, |edited| {
                    heading(ui, &say!("settings"));
                    settings::sets(ui, &mut edited.set);
                    form::show(ui, 0.3, |form| {
                        settings::general(form, edited, settings::largest_scale(context))
                    });
                });
                backups::show(ui, page.as_deref(), &mut outbox);
                if let Some(built) = &built {
                    tables::show(ui, built, board.position().rules(), &mut outbox);
                }
            }),
            Dialog::Conditions => scrolling(ui, |ui| {
                outbox.edit_settings(&settings, |edited| {
                    heading(ui, &say!("tournament-title"));
                    form::show(ui, 0.27, |form| {
                        settings::clocks(form, &mut edited.new_game);
                        if let Some(show_aids) = ui_of(active.0).aids() {
                            show_aids(form, edited);
                        }
                    });
                })
            }),
        }
        ui.add_space(theme::GAP);
        let cells = widgets::cells(ui, BUTTON, &[2.4, 1.0]);
        if matches!(*dialog, Dialog::Settings) && !widgets::is_upright(ui) {
            backups::buttons(ui, cells[0], &mut outbox);
        }
        dismiss(ui, cells[1], Button::new(say!("close")).lit(true))
    });
    if shown.should_close() || shown.inner {
        outbox.send(Action::CloseDialog);
    }
}

/// It scrolls only in a window that is too low for it.
fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let most = ui.ctx().viewport_rect().height() - 2.0 * MARGIN - BUTTON - 22.0;
    egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, |ui| {
        widgets::scroll_by_page_keys(ui);
        contents(ui);
    });
}

fn heading(ui: &mut Ui, title: &Phrase) {
    paragraph(ui, title, theme::heading(24.0), BRASS);
}

pub fn message(ui: &mut Ui, text: &Phrase) {
    paragraph(ui, text, theme::text(17.0), CREAM);
}

/// The button that changes nothing, on which the keyboard starts. Returns whether it is clicked.
pub fn dismiss(ui: &mut Ui, cell: egui::Rect, button: Button) -> bool {
    let response = button.at(ui, cell);
    widgets::start_keyboard_at(ui, &response);
    response.clicked()
}

fn confirm(ui: &mut Ui, question: &Phrase, yes: &Phrase, step: &Step, outbox: &mut Outbox) -> bool {
    message(ui, question);
    ui.add_space(theme::GAP);
    let cells = widgets::cells(ui, BUTTON, &[1.0; 2]);
    let no = if matches!(step, Step::Move(_)) { say!("think-again") } else { say!("play-on") };
    let is_harmful = *step != Step::AgreeDraw;
    let is_declined = dismiss(ui, cells[0], Button::new(no).lit(is_harmful));
    let is_confirmed = Button::new(yes.clone()).lit(!is_harmful).clicked(ui, cells[1]);
    if is_confirmed {
        outbox.send(Request::Take(step.clone()));
    }
    is_declined || is_confirmed
}

fn ask_path(ui: &mut Ui, purpose: &FilePurpose, path: &mut String, outbox: &mut Outbox) -> bool {
    paragraph(ui, &say!("path-asked"), theme::text(15.0), CREAM);
    let row = widgets::cells(ui, TARGET, &[1.0])[0];
    let field = widgets::text_field(ui, row, path, &say!("file"));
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
    let is_confirmed = Button::new(yes).lit(true).clicked(ui, cells[1]) || is_entered;
    if is_confirmed {
        outbox.send(FileRequest::Use(purpose.clone(), PathBuf::from(path.trim())));
    }
    is_declined || is_confirmed
}

fn keys(ui: &mut Ui) {
    heading(ui, &say!("keys"));
    ui.spacing_mut().item_spacing.y = 0.0;
    for row in KEY_ROWS {
        if widgets::is_upright(ui) {
            paragraph(ui, &row.label(), theme::bold(15.0), BRASS);
            paragraph(ui, &(row.help)(), theme::text(15.0), CREAM);
            continue;
        }
        let cells = widgets::cells(ui, 22.5, &[1.0, 3.0]);
        line(ui, cells[0], Align2::LEFT_CENTER, &words(ui, &row.label()), theme::bold(15.0), BRASS);
        line(
            ui,
            cells[1],
            Align2::LEFT_CENTER,
            &words(ui, &(row.help)()),
            theme::text(15.0),
            CREAM,
        );
    }
}
