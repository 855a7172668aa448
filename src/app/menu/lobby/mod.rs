//! The screen for playing a friend on another machine: inviting, waiting, joining and accepting.

mod choices;
mod invitation;
mod qr_code;

use bevy::prelude::{Local, Res, State};
use bevy_egui::egui::Ui;
use shashki_online::Plan;
use shashki_words::{Phrase, say};

use super::root::{RootUi, Upright};
use crate::app::base::settings::Settings;
use crate::app::base::{ActiveGame, Page, RosterFile};
use crate::app::play::friend::Friend;
use crate::app::screens::continuable::Continuable;
use crate::app::screens::lobby::{Lobby, LobbyRequest};
use crate::app::screens::navigation::Navigate;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, ALERT, BRASS};
use crate::app::ui::widgets::{self, Button, paragraph};

const WIDTH: f32 = 410.0;
const MAIN_BUTTON: f32 = 46.0;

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
    let (roster, outbox) = (&roster.contents, &mut outbox);
    root.show_panel("lobby", WIDTH, Upright::SmallBoard, |ui| {
        let (ui, foot) = &mut widgets::foot(ui, MAIN_BUTTON);
        let Some(link) = friend.in_lobby() else {
            let tabs = widgets::cells(ui, 42.0, &[1.0])[0];
            let both = [(false, say!("lobby-invite-tab")), (true, say!("lobby-join-tab"))];
            if let Some(is_joining) = widgets::choice(ui, tabs, &lobby.is_joining, both) {
                outbox.send(LobbyRequest::ShowJoining(is_joining));
            }
            widgets::scrolling(ui, if lobby.is_joining { "join" } else { "invite" }, |ui| {
                if let Some(trouble) = &friend.trouble {
                    paragraph(ui, &trouble.phrase(), theme::text(15.0), ALERT);
                }
                if games.online().is_some() {
                    let button = Button::new(say!("lobby-continue"));
                    outbox.buttons(ui, theme::TARGET, [(button, Navigate::ContinueOnline)]);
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
            let cells = widgets::cells(foot, MAIN_BUTTON, &[1.0, 2.0]);
            outbox.button(foot, cells[0], Button::new(say!("back")), Navigate::Back);
            return outbox.button(
                foot,
                cells[1],
                Button::new(label).lit(true).enabled(is_ready),
                request,
            );
        };
        if link.view.is_invited() {
            widgets::scrolling(ui, "invited", |ui| {
                invitation::received(ui, &link.view, &settings, roster, outbox)
            });
            let cells = widgets::cells(foot, MAIN_BUTTON, &[1.0, 2.0]);
            outbox.button(
                foot,
                cells[0],
                Button::new(say!("online-decline")),
                LobbyRequest::Decline,
            );
            outbox.button(
                foot,
                cells[1],
                Button::new(say!("online-accept")).lit(true),
                LobbyRequest::Accept,
            );
        } else {
            widgets::scrolling(ui, "waiting", |ui| {
                invitation::waiting(ui, link, page.as_deref(), outbox)
            });
            outbox.buttons(
                foot,
                MAIN_BUTTON,
                [(Button::new(say!("cancel")), LobbyRequest::Cancel)],
            );
        }
    });
}

fn heading(ui: &mut Ui, text: &Phrase) {
    paragraph(ui, text, theme::heading(22.0), BRASS);
}
