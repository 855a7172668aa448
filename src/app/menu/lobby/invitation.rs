//! An invitation, as its host and its guest see it.

use shashki_learn::Roster;
use shashki_online::{Terms, View};

use super::qr_code;
use crate::app::base::Page;
use crate::app::base::settings::Settings;
use crate::app::games::ui_of;
use crate::app::menu::new_game::clock_summary;
use crate::app::menu::people;
use crate::app::play::friend::Link;
use crate::app::screens::lobby::LobbyRequest;
use crate::app::ui::prelude::*;

pub fn waiting(ui: &mut Ui, link: &Link, page: Option<&Page>, outbox: &mut Outbox) {
    let Some(text) = &link.invitation else {
        let step = if link.is_hosting { say!("lobby-preparing") } else { say!("lobby-calling") };
        return heading(ui, &step);
    };
    heading(ui, &say!("lobby-send"));
    if let Some(page) = page {
        paragraph(ui, &say!("lobby-how-to-send-link"), theme::text(15.0), CREAM);
        qr_code::show(ui, &page.link_to(text));
    } else {
        paragraph(ui, &say!("lobby-how-to-send"), theme::text(15.0), CREAM);
        theme::frame(WELL, 8.0).show(ui, |ui| {
            paragraph(ui, &say!("verbatim", text = text.clone()), theme::text(14.0), MUTED);
        });
    }
    let copy = if page.is_some() { say!("lobby-copy-link") } else { say!("lobby-copy") };
    let copy = Button::new(copy).primary(true);
    outbox.wide_button(ui, MAIN_BUTTON, copy, LobbyRequest::CopyInvitation);
    if link.is_local {
        paragraph(ui, &say!("online-local-only"), theme::text(15.0), ALERT);
    }
    let (state, colour) = match (link.view.is_connected, link.was_declined) {
        (true, _) => (say!("lobby-looking"), SUCCESS),
        (false, true) => (say!("online-declined"), ALERT),
        (false, false) => (say!("lobby-waiting"), CREAM),
    };
    paragraph(ui, &state, theme::bold(16.0), colour);
}

pub fn received(
    ui: &mut Ui,
    view: &View,
    settings: &Settings,
    roster: &Roster,
    outbox: &mut Outbox,
) {
    let Some(terms) = view.terms else { return };
    let rules = terms.start.rules();
    let game = ui_of(rules.kind());
    let invited_by =
        view.friend.text().map(|name| say!("lobby-invited-by", name = name.to_owned()));
    heading(ui, &invited_by.unwrap_or(say!("lobby-invited")));
    paragraph(ui, &game.title(rules), theme::heading(26.0), CREAM);
    for condition in conditions(&terms) {
        paragraph(ui, &condition, theme::bold(15.0), CREAM);
    }
    if terms.offers_hints {
        outbox.edit_settings(settings, |settings| {
            let hints = &mut settings.online.hints;
            *hints ^= widgets::tick_box(ui, "hints", *hints, &say!("lobby-agree-to-hints"));
        });
    }
    people::name_field(ui, roster, outbox);
    for option in game.describe(rules) {
        paragraph(ui, &option, theme::text(14.0), MUTED);
    }
}

fn conditions(terms: &Terms) -> impl Iterator<Item = Phrase> {
    let game = terms.first_game();
    let colour = terms
        .host_side
        .map_or(say!("lobby-lots-decide"), |host| say!("lobby-you-play", side = !host));
    let clock = |value: Phrase| say!("labelled", label = say!("clock"), value = value);
    let others = [
        game.clock.map(|set| clock(clock_summary(set.control))),
        game.touch_move.then(|| say!("touch-move")),
        (terms.start != terms.start.rules().start()).then(|| say!("lobby-own-start")),
        (!terms.offers_hints).then(|| say!("lobby-no-hints")),
    ];
    [colour].into_iter().chain(others.into_iter().flatten())
}

fn heading(ui: &mut Ui, text: &Phrase) {
    paragraph(ui, text, theme::heading(22.0), BRASS);
}
