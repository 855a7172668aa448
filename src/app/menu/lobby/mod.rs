//! The screen for playing a friend on another machine: inviting, waiting, joining and accepting.

mod choices;
mod friend_list;
mod invitation;
mod qr_code;
mod sending;

use bevy::prelude::{Local, Message, Res, State};
pub use friend_list::{ROW_HEIGHT, friend_row, status};
pub use sending::SendingButtons;
use shashki_game::Kind;
use shashki_learn::Roster;
use shashki_online::{Obstacle, Plan, Stage};

use super::root::{CHOICES, RootUi};
use crate::app::base::settings::Settings;
use crate::app::base::{ActiveGame, Page, RosterFile};
use crate::app::play::friend::{Friends, Link};
use crate::app::screens::back::GoBack;
use crate::app::screens::lobby::{Lobby, LobbyRequest, LobbyTab};
use crate::app::screens::navigation::Navigate;
use crate::app::ui::prelude::*;

/// What the lobby's parts draw from.
struct LobbyView<'a> {
    lobby: &'a Lobby,
    kind: Kind,
    settings: &'a Settings,
    roster: &'a Roster,
    page: Option<&'a Page>,
}

pub fn show(
    mut root: RootUi,
    friends: Res<Friends>,
    lobby: Res<Lobby>,
    active: Res<State<ActiveGame>>,
    settings: Res<Settings>,
    roster: Res<RosterFile>,
    page: Option<Res<Page>>,
    mut typed: Local<String>,
    mut outbox: Outbox,
) {
    let view = LobbyView {
        lobby: &lobby,
        kind: active.0,
        settings: &settings,
        roster: &roster.contents,
        page: page.as_deref(),
    };
    root.show_panel(&say!("play-a-friend"), CHOICES, |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        match friends.in_lobby() {
            Some(link) => view.link(ui, footer, link, &mut outbox),
            None => view.tabs(ui, footer, &friends, &mut typed, &mut outbox),
        }
    });
}

/// Errors stand above what scrolls, so that they are never out of sight.
fn alert(ui: &mut Ui, text: Option<Phrase>) {
    if let Some(text) = text {
        news(ui, &text, theme::text(15.0), ALERT);
    }
}

fn heading(ui: &mut Ui, text: &Phrase) {
    news(ui, text, theme::heading(22.0), BRASS);
}

/// A lesser button, and beside it the main one.
fn two_buttons(
    footer: &mut Ui,
    outbox: &mut Outbox,
    (lesser, lesser_message): (Phrase, impl Message),
    (main, main_message): (Button, impl Message),
) {
    let cells = widgets::cells(footer, MAIN_BUTTON, &[1.0, 1.5]);
    outbox.button(footer, cells[0], Button::new(lesser), lesser_message);
    outbox.button(footer, cells[1], main, main_message);
}

fn primary(label: Phrase) -> Button {
    Button::new(label).primary(true)
}

impl LobbyView<'_> {
    fn tabs(
        &self,
        ui: &mut Ui,
        footer: &mut Ui,
        friends: &Friends,
        typed: &mut String,
        outbox: &mut Outbox,
    ) {
        let has_friends = friends.own().next().is_some();
        let tab = Some(self.lobby.tab).filter(|&tab| has_friends || tab != LobbyTab::Friends);
        let tab = tab.unwrap_or_default();
        let mut tabs = vec![
            (LobbyTab::Invite, say!("lobby-invite-tab")),
            (LobbyTab::Join, say!("lobby-join-tab")),
        ];
        tabs.extend(has_friends.then(|| (LobbyTab::Friends, say!("lobby-friends-tab"))));
        if let Some(tab) = widgets::tabs(ui, &tab, tabs) {
            outbox.send(LobbyRequest::ShowTab(tab));
        }
        alert(ui, self.lobby.error.as_ref().map(|error| error.phrase()));
        let back = (say!("back"), GoBack);
        match tab {
            LobbyTab::Invite => {
                widgets::scrolling(ui, "invite", |ui| {
                    super::people::name_field(ui, self.roster, outbox);
                    choices::game(ui, self.kind, self.settings, false, outbox);
                    choices::network(ui, self.settings, self.page.is_some(), outbox);
                });
                two_buttons(
                    footer,
                    outbox,
                    back,
                    (primary(say!("lobby-invite")), LobbyRequest::Invite),
                );
            }
            LobbyTab::Join => {
                widgets::scrolling(ui, "join", |ui| {
                    choices::join(ui, typed, outbox);
                    choices::network(ui, self.settings, self.page.is_some(), outbox);
                });
                let join = primary(say!("lobby-join")).enabled(!typed.trim().is_empty());
                two_buttons(
                    footer,
                    outbox,
                    back,
                    (join, LobbyRequest::Begin(Plan::Join(typed.clone()))),
                );
            }
            LobbyTab::Friends => {
                widgets::scrolling(ui, "friends", |ui| friend_list::show(ui, friends, outbox));
                outbox.wide_button(footer, MAIN_BUTTON, Button::new(back.0), back.1);
            }
        }
    }

    fn link(&self, ui: &mut Ui, footer: &mut Ui, link: &Link, outbox: &mut Outbox) {
        let series = link.view.series.clone();
        let to_list = (say!("back"), LobbyRequest::ShowTab(LobbyTab::Friends));
        alert(ui, self.lobby.error.as_ref().map(|error| error.phrase()));
        if let Some(error) = &link.error {
            alert(ui, Some(error.phrase()));
            if error.ends_invitation() || link.view.game.is_none() && link.view.terms.is_none() {
                let close = primary(say!("close"));
                outbox.wide_button(footer, MAIN_BUTTON, close, LobbyRequest::Discard(series));
            } else {
                let retry = (primary(say!("online-retry")), LobbyRequest::Retry(series));
                two_buttons(footer, outbox, to_list, retry);
            }
            return;
        } else if let Some(consent @ Obstacle::NeedsConsent(_)) = &link.obstacle
            && link.view.game.is_none()
        {
            heading(ui, &say!("lobby-consent"));
            widgets::scrolling(ui, "consent", |ui| {
                paragraph(ui, &consent.phrase(), theme::text(15.0), CREAM)
            });
            let connect = (primary(say!("online-connect")), LobbyRequest::Consent(series));
            return two_buttons(
                footer,
                outbox,
                (say!("online-decline"), LobbyRequest::Decline),
                connect,
            );
        }
        alert(ui, link.obstacle.as_ref().map(Obstacle::phrase));
        // Leaving ends nothing, so it is safe under the finger that has just pressed Invite.
        let meanwhile = (Button::new(say!("lobby-meanwhile")), Navigate::Title);
        match link.view.stage() {
            Stage::Invited => {
                widgets::scrolling(ui, "invited", |ui| {
                    invitation::received(ui, &link.view, self.settings, self.roster, outbox)
                });
                let accept = (primary(say!("online-accept")), LobbyRequest::Accept);
                two_buttons(
                    footer,
                    outbox,
                    (say!("online-decline"), LobbyRequest::Decline),
                    accept,
                );
            }
            Stage::Joining => {
                invitation::joining(ui, link);
                let stop = (say!("lobby-stop-waiting"), LobbyRequest::AskToRemove(series));
                two_buttons(footer, outbox, stop, meanwhile);
            }
            Stage::Inviting if link.view.game.is_some() => {
                invitation::proposed(ui, link);
                two_buttons(
                    footer,
                    outbox,
                    (say!("lobby-withdraw"), LobbyRequest::WithdrawOffer),
                    meanwhile,
                );
            }
            Stage::Inviting if link.invitation.is_none() => {
                heading(ui, &say!("lobby-preparing"));
                let cell = widgets::cells(footer, MAIN_BUTTON, &[1.0, 1.5])[0];
                let back = LobbyRequest::ShowTab(LobbyTab::Invite);
                outbox.button(footer, cell, Button::new(say!("cancel")), back);
            }
            Stage::Inviting => {
                widgets::scrolling(ui, "sending", |ui| sending::show(ui, self, link, outbox));
                let withdraw = (say!("lobby-withdraw"), LobbyRequest::AskToRemove(series));
                two_buttons(footer, outbox, withdraw, meanwhile);
            }
            _ => {
                heading(ui, &say!("lobby-play-again", name = link.friend_name()));
                alert(ui, link.was_declined.then(|| say!("online-declined")));
                widgets::scrolling(ui, "again", |ui| {
                    choices::game(ui, self.kind, self.settings, true, outbox)
                });
                two_buttons(
                    footer,
                    outbox,
                    to_list,
                    (primary(say!("lobby-invite")), LobbyRequest::Invite),
                );
            }
        }
    }
}
