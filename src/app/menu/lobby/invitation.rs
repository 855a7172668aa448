//! An invitation's terms, and the wait for the other side.

use shashki_learn::Roster;
use shashki_online::{Terms, View};

use super::heading;
use crate::app::base::settings::Settings;
use crate::app::games::ui_of;
use crate::app::menu::new_game::clock_summary;
use crate::app::menu::people;
use crate::app::play::friend::Link;
use crate::app::ui::prelude::*;

pub fn joining(ui: &mut Ui, link: &Link) {
    heading(ui, &say!("lobby-calling"));
    if !link.view.is_connected {
        paragraph(ui, &say!("lobby-host-not-here"), theme::text(15.0), CREAM);
    }
}

/// The player has invited a friend with whom they have played before.
pub fn proposed(ui: &mut Ui, link: &Link) {
    heading(ui, &say!("lobby-proposed", name = link.friend_name()));
    let state =
        if link.view.is_connected { say!("lobby-has-it") } else { say!("lobby-will-get-it") };
    paragraph(ui, &state, theme::text(15.0), CREAM);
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
    if view.game.is_none() {
        people::name_field(ui, roster, outbox);
    }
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
