//! Inviting a friend on another machine, or joining one, up to the moment that the game begins.

use std::io::{self, Write};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use shashki_online::{Command, Name, Plan};

use super::navigation::Navigate;
use crate::app::base::settings::Settings;
use crate::app::base::{ActiveGame, Page, Phase, RosterFile, Screen};
use crate::app::games::ui_of;
use crate::app::play::friend::{AgreedGameOpener, Connector, Friend};
use crate::app::scene::Backdrop;

pub struct LobbyPlugin {
    pub plan: Option<Plan>,
}

impl Plugin for LobbyPlugin {
    fn build(&self, app: &mut App) {
        let in_lobby = (preview, copy_invitation, begin_game).run_if(in_state(Screen::Lobby));
        let prints_invitation = matches!(self.plan, Some(Plan::Host(..)));
        app.insert_resource(Lobby { prints_invitation, ..default() })
            .add_message::<LobbyRequest>()
            .add_systems(
                Update,
                (handle_requests.run_if(on_message::<LobbyRequest>), in_lobby)
                    .chain()
                    .in_set(Phase::Decide),
            );
        if let Some(plan) = self.plan.clone() {
            app.world_mut().write_message(LobbyRequest::Begin(plan));
        }
    }
}

#[derive(Resource, Default)]
pub struct Lobby {
    /// The player means to join, and not to invite.
    pub is_joining: bool,
    /// The command line asked for the invitation, and so is given it too.
    prints_invitation: bool,
    copied_invitation: Option<String>,
}

#[derive(Message, Clone, Debug)]
pub enum LobbyRequest {
    ShowJoining(bool),
    /// Invites to the game as it is chosen.
    Invite,
    Begin(Plan),
    CopyInvitation,
    Accept,
    Decline,
    Cancel,
}

fn handle_requests(
    mut requests: MessageReader<LobbyRequest>,
    mut lobby: ResMut<Lobby>,
    mut connector: Connector,
    active: Res<State<ActiveGame>>,
    settings: Res<Settings>,
    roster: Res<RosterFile>,
    mut navigation: MessageWriter<Navigate>,
) {
    let roster = &roster.contents;
    let name = || Name::from(roster.typed_name(roster.current).unwrap_or_default().to_owned());
    let mut open = |plan, connector: &mut Connector, lobby: &mut Lobby| {
        lobby.is_joining = !matches!(plan, Plan::Host(..));
        connector.open(plan);
        navigation.write(Navigate::Lobby(active.0));
    };
    for request in requests.read().cloned() {
        match (request, &mut connector.friend.link) {
            (LobbyRequest::Invite, _) => {
                let start = ui_of(active.0).start(&settings.new_game);
                let terms = settings.online.terms(start, &settings.new_game);
                open(Plan::Host(name(), Box::new(terms)), &mut connector, &mut lobby);
            }
            (LobbyRequest::Begin(Plan::Host(_, terms)), _) => {
                open(Plan::Host(name(), terms), &mut connector, &mut lobby);
            }
            (LobbyRequest::Begin(plan), _) => open(plan, &mut connector, &mut lobby),
            (LobbyRequest::ShowJoining(is_joining), _) => {
                lobby.is_joining = is_joining;
                connector.friend.error = None;
            }
            (LobbyRequest::CopyInvitation, _) => lobby.copied_invitation = None,
            (LobbyRequest::Accept, Some(link)) => {
                link.send(Command::Accept { name: name(), allows_hints: settings.online.hints });
            }
            (LobbyRequest::Decline, Some(link)) => link.send(Command::Decline),
            _ => connector.friend.close(),
        }
    }
}

fn preview(
    friend: Res<Friend>,
    active: Res<State<ActiveGame>>,
    settings: Res<Settings>,
    mut backdrop: ResMut<Backdrop>,
) {
    let proposed = friend.in_lobby().and_then(|link| link.view.terms).map(|terms| terms.start);
    let start = proposed.unwrap_or_else(|| ui_of(active.0).start(&settings.new_game));
    backdrop.set_if_neq(Backdrop(Some(start)));
}

/// A new invitation goes straight to the clipboard.
fn copy_invitation(
    friend: Res<Friend>,
    page: Option<Res<Page>>,
    mut lobby: ResMut<Lobby>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    let Some(text) = friend.in_lobby().and_then(|link| link.invitation.as_ref()) else { return };
    if lobby.copied_invitation.as_ref() != Some(text) {
        clipboard.set_text(&page.map_or_else(|| text.clone(), |page| page.link_to(text)));
        lobby.copied_invitation = Some(text.clone());
    }
    if std::mem::take(&mut lobby.prints_invitation) {
        // With nobody reading, the window still shows it.
        let _ = writeln!(io::stdout(), "{text}");
    }
}

fn begin_game(
    friend: Res<Friend>,
    opener: AgreedGameOpener,
    mut navigation: MessageWriter<Navigate>,
) {
    if let Some(agreed) = friend.in_lobby().and_then(|link| link.view.game.as_ref()) {
        navigation.write(Navigate::Open(Box::new(opener.game(agreed)), None));
    }
}
