//! A new invitation, and the ways to send it.

use super::{LobbyView, heading, qr_code};
use crate::app::play::friend::Link;
use crate::app::screens::lobby::LobbyRequest;
use crate::app::ui::prelude::*;

/// Where the buttons that send a link are in this frame, for a web page to act on taps by itself.
#[derive(Clone, Default, PartialEq)]
pub struct SendingButtons {
    pub link: String,
    pub share: Option<Rect>,
    pub copy: Option<Rect>,
    pub is_share_clicked: bool,
}

pub(super) fn show(ui: &mut Ui, view: &LobbyView, link: &Link, outbox: &mut Outbox) {
    let Some(text) = &link.invitation else { return };
    heading(ui, &say!("lobby-send"));
    let (state, colour) = match (link.view.is_connected, link.was_declined) {
        (true, _) => (say!("lobby-looking"), SUCCESS),
        (false, true) => (say!("online-declined"), ALERT),
        (false, false) => (say!("lobby-waiting"), CREAM),
    };
    news(ui, &state, theme::bold(16.0), colour);
    let url = view.settings.online.link_to(text, view.page);
    let is_copied = view.lobby.copied.as_ref() == Some(text);
    let copy_label = match url {
        _ if is_copied => say!("lobby-copy-again"),
        Some(_) => say!("lobby-copy-link"),
        None => say!("lobby-copy"),
    };
    let can_share = view.page.is_some_and(|page| page.can_share);
    let cells = widgets::cells(ui, MAIN_BUTTON, if can_share { &[1.0; 2] } else { &[1.0] });
    let copy = Button::new(copy_label).key("copy").primary(!can_share);
    outbox.button(ui, cells[0], copy, LobbyRequest::CopyInvitation);
    let share = |&cell| Button::new(say!("lobby-share")).primary(true).clicked(ui, cell);
    let is_share_clicked = cells.get(1).is_some_and(share);
    paragraph(ui, &say!("lobby-how-to-send"), theme::text(15.0), CREAM);
    let Some(url) = url else {
        theme::frame(WELL, 8.0).show(ui, |ui| {
            paragraph(ui, &say!("verbatim", text = text.clone()), theme::text(14.0), MUTED);
        });
        return;
    };
    qr_code::show(ui, &url);
    let seen = |index: usize| cells.get(index).map(|cell| cell.intersect(ui.clip_rect()));
    let buttons = SendingButtons { link: url, copy: seen(0), share: seen(1), is_share_clicked };
    ui.data_mut(|data| data.insert_temp(egui::Id::NULL, buttons));
}
