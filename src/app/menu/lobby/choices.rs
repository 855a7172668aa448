//! What is chosen or typed before anything touches the network.

use shashki_game::Kind;
use shashki_online::Relay;
use shashki_rules::board::Side;

use crate::app::base::Action;
use crate::app::base::settings::{Colour, Settings};
use crate::app::games::ui_of;
use crate::app::menu::form;
use crate::app::menu::new_game::{conditions_button, game_tabs};
use crate::app::screens::navigation::Navigate;
use crate::app::ui::prelude::*;

/// Friends who have played before take turns at the colours, where new ones draw lots.
pub fn game(ui: &mut Ui, kind: Kind, settings: &Settings, is_again: bool, outbox: &mut Outbox) {
    if let Some(other) = game_tabs(ui, kind) {
        outbox.send(Navigate::Lobby(other));
    }
    outbox.edit_settings(settings, |settings| {
        form::show(ui, |form| {
            ui_of(kind).options(form, &mut settings.new_game);
            form.separator();
            let colours = [
                (Colour::Lot, if is_again { say!("lobby-in-turn") } else { say!("lobby-by-lot") }),
                (Colour::White, say!("side", side = Side::White)),
                (Colour::Black, say!("side", side = Side::Black)),
            ];
            form.field(say!("lobby-colour"), &mut settings.online.colour, colours);
            form.tick_box(say!("lobby-hints"), &mut settings.online.hints);
        });
    });
    if kind.features().clock {
        outbox.wide_button(
            ui,
            TARGET,
            conditions_button(kind, &settings.new_game),
            Action::ShowConditions,
        );
    }
}

pub fn join(ui: &mut Ui, typed: &mut String, outbox: &mut Outbox) {
    paragraph(ui, &say!("lobby-how-to-join"), theme::text(15.0), CREAM);
    let paste = Button::new(say!("lobby-paste")).primary(typed.is_empty());
    outbox.wide_button(ui, MAIN_BUTTON, paste, Action::Paste);
    let field = widgets::strip(ui, 110.0);
    TextField::new(say!("lobby-invitation")).hint(say!("lobby-type-here")).edit(ui, field, typed);
}

/// A web page cannot do without a relay, and knows its own address.
pub fn network(ui: &mut Ui, settings: &Settings, is_page: bool, outbox: &mut Outbox) {
    ui.separator();
    outbox.edit_settings(settings, |settings| {
        let relay = &mut settings.online.relay;
        let own = if let Relay::Own(_) = relay { relay.clone() } else { Relay::Own(String::new()) };
        let relays = [
            (Relay::Public, say!("relay-public")),
            (own, say!("relay-own")),
            (Relay::None, say!("relay-none")),
        ];
        let relays = relays.into_iter().filter(|(choice, _)| !is_page || *choice != Relay::None);
        form::show(ui, |form| form.field(say!("relay"), relay, relays));
        match relay {
            Relay::Public => {
                paragraph(ui, &say!("relay-public-explained"), theme::text(13.0), MUTED)
            }
            Relay::None => paragraph(ui, &say!("relay-none-explained"), theme::text(13.0), MUTED),
            Relay::Own(url) => {
                let field = widgets::strip(ui, TARGET);
                TextField::new(say!("relay-address")).hint(say!("relay-url")).edit(ui, field, url);
            }
        }
        if !is_page {
            paragraph(ui, &say!("lobby-site-explained"), theme::text(13.0), MUTED);
            let mut site = settings.online.site().to_owned();
            let field = widgets::strip(ui, TARGET);
            TextField::new(say!("lobby-site")).hint(say!("lobby-site")).edit(ui, field, &mut site);
            if site != settings.online.site() {
                settings.online.site = Some(site);
            }
        }
    });
}
