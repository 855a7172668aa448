//! The screen for playing a friend on another machine: inviting, waiting, joining and accepting.

mod choices;
mod invitation;
mod qr_code;

use bevy::prelude::{Local, Res, State};
use shashki_online::Plan;

use super::root::{RootUi, Upright};
use crate::app::base::settings::Settings;
use crate::app::base::{ActiveGame, Page, RosterFile};
use crate::app::play::friend::Friend;
use crate::app::screens::continuable::Continuable;
use crate::app::screens::lobby::{Lobby, LobbyRequest};
use crate::app::screens::navigation::Navigate;
use crate::app::ui::prelude::*;

pub fn show(
    mut root: RootUi,
    friend: Res<Friend>,
    lobby: Res<Lobby>,
    games: Continuable,
    active: Res<State<ActiveGame>>,
    settings: Res<Settings>,
    roster: Res<RosterFile>,
    page: Option<Res<Page>>,
    mut typed: Local<String>,
    mut outbox: Outbox,
) {
    let roster = &roster.contents;
    let outbox = &mut outbox;
    root.show_panel("lobby", COLUMN_WIDTH, Upright::SmallBoard, |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        let Some(link) = friend.in_lobby() else {
            let both = [(false, say!("lobby-invite-tab")), (true, say!("lobby-join-tab"))];
            if let Some(is_joining) = widgets::tabs(ui, 42.0, &lobby.is_joining, both) {
                outbox.send(LobbyRequest::ShowJoining(is_joining));
            }
            widgets::scrolling(ui, if lobby.is_joining { "join" } else { "invite" }, |ui| {
                if let Some(error) = &friend.error {
                    paragraph(ui, &error.phrase(), theme::text(15.0), ALERT);
                }
                if games.online().is_some() {
                    let button = Button::new(say!("lobby-continue"));
                    outbox.wide_button(ui, TARGET, button, Navigate::ContinueOnline);
                }
                if lobby.is_joining {
                    choices::join(ui, &mut typed, outbox);
                } else {
                    choices::invite(ui, active.0, &settings, roster, outbox);
                }
                choices::relay(ui, &settings, page.is_some(), outbox);
            });
            let (label, request) = match lobby.is_joining {
                true => (say!("lobby-join"), LobbyRequest::Begin(Plan::Join(typed.clone()))),
                false => (say!("lobby-invite"), LobbyRequest::Invite),
            };
            let is_ready = !lobby.is_joining || !typed.trim().is_empty();
            let cells = widgets::cells(footer, MAIN_BUTTON, &[1.0, 2.0]);
            outbox.button(footer, cells[0], Button::new(say!("back")), Navigate::Back);
            let go = Button::new(label).primary(true).enabled(is_ready);
            return outbox.button(footer, cells[1], go, request);
        };
        if link.view.is_invited() {
            widgets::scrolling(ui, "invited", |ui| {
                invitation::received(ui, &link.view, &settings, roster, outbox)
            });
            let cells = widgets::cells(footer, MAIN_BUTTON, &[1.0, 2.0]);
            let decline = Button::new(say!("online-decline"));
            outbox.button(footer, cells[0], decline, LobbyRequest::Decline);
            let accept = Button::new(say!("online-accept")).primary(true);
            outbox.button(footer, cells[1], accept, LobbyRequest::Accept);
        } else {
            widgets::scrolling(ui, "waiting", |ui| {
                invitation::waiting(ui, link, page.as_deref(), outbox)
            });
            let cancel = Button::new(say!("cancel"));
            outbox.wide_button(footer, MAIN_BUTTON, cancel, LobbyRequest::Cancel);
        }
    });
}
