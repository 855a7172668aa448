//! The part of the settings for backing up and restoring.

use bevy_egui::egui::{Rect, Ui};
use shashki_words::say;

use crate::app::base::{Document, FilePurpose, Page};
use crate::app::screens::files::FileRequest;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, ALERT};
use crate::app::ui::widgets::{self, Button, ROW, paragraph};

/// A wide window has room for the buttons beside Close instead.
pub fn show(ui: &mut Ui, page: Option<&Page>, outbox: &mut Outbox) {
    if page.is_some_and(|page| page.may_erase_data) {
        paragraph(ui, &say!("page-may-erase"), theme::text(13.0), ALERT);
    }
    if widgets::is_upright(ui) {
        let row = widgets::cells(ui, ROW, &[1.0])[0];
        buttons(ui, row, outbox);
    }
}

pub fn buttons(ui: &mut Ui, room: Rect, outbox: &mut Outbox) {
    let back_up = FileRequest::Choose(FilePurpose::Save(Document::Backup));
    let cells = widgets::divide(room, &[1.0, 1.2], theme::GAP);
    outbox.button(ui, cells[0], Button::new(say!("backup-make")), back_up);
    let restore = FileRequest::Choose(FilePurpose::Restore);
    outbox.button(ui, cells[1], Button::new(say!("backup-restore")), restore);
}
