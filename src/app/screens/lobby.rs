//! Inviting a friend on another machine, or joining one, up to the moment that the game begins.

use std::io::{self, Write};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use shashki_learn::RosterChange;
use shashki_online::{Command, LinkError, Name, Offer, Plan, Stage, Terms};
use shashki_words::say;

use super::navigation::Navigate;
use crate::app::base::settings::Settings;
use crate::app::base::{ActiveGame, ChangeRoster, Dialog, Page, Phase, Question, Screen};
use crate::app::games::ui_of;
use crate::app::play::friend::{AgreedGameOpener, Connector, Friends, Link};
use crate::app::scene::Backdrop;
use crate::app::session::Request;

pub struct LobbyPlugin {
    pub plan: Option<Plan>,
}

impl Plugin for LobbyPlugin {
    fn build(&self, app: &mut App) {
        let in_lobby = (preview, open_game).run_if(in_state(Screen::Lobby));
        let systems =
            (handle_requests.run_if(on_message::<LobbyRequest>), pass_on_invitation, in_lobby);
        app.insert_resource(Lobby { prints_invitation: self.plan.is_some(), ..default() })
            .add_message::<LobbyRequest>()
            .add_systems(Update, systems.chain().in_set(Phase::Decide))
            .add_systems(OnExit(Screen::Lobby), |mut lobby: ResMut<Lobby>| lobby.error = None);
        if let Some(plan) = self.plan.clone() {
            app.world_mut().write_message(LobbyRequest::Begin(plan));
        }
    }
}

#[derive(Resource, Default)]
pub struct Lobby {
    pub tab: LobbyTab,
    /// Why what was pasted or asked for has led nowhere.
    pub error: Option<LinkError>,
    /// The invitation that was last put on the clipboard.
    pub copied: Option<String>,
    is_copy_due: bool,
    /// The command line asked for the invitation, and so is given it too.
    prints_invitation: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LobbyTab {
    #[default]
    Invite,
    Join,
    Friends,
}

#[derive(Message, Clone, Debug)]
pub enum LobbyRequest {
    ShowTab(LobbyTab),
    /// Invites to the game as it is chosen: the friend who is shown, or else a new one.
    Invite,
    Begin(Plan),
    /// Goes to whatever the series of this name is waiting for.
    Open(String),
    /// Goes to its last game, even if that is over.
    OpenLastGame(String),
    CopyInvitation,
    Accept,
    Decline,
    /// Takes back an invitation to a later game.
    WithdrawOffer,
    /// Lets this series contact the addresses of its invitation.
    Consent(String),
    Retry(String),
    /// Puts away the card by which this series calls the player.
    Dismiss(String),
    /// Drops a link that has failed. Whatever is stored of it stays.
    Discard(String),
    AskToRemove(String),
    Remove(String),
}

#[derive(SystemParam)]
struct LobbyParams<'w, 's> {
    commands: Commands<'w, 's>,
    lobby: ResMut<'w, Lobby>,
    connector: Connector<'w>,
    active: Res<'w, State<ActiveGame>>,
    settings: Res<'w, Settings>,
    page: Option<Res<'w, Page>>,
    dialog: ResMut<'w, Dialog>,
}

fn handle_requests(mut requests: MessageReader<LobbyRequest>, mut params: LobbyParams) {
    for request in requests.read().cloned() {
        params.lobby.error = params.handle(request).err();
    }
}

impl LobbyParams<'_, '_> {
    fn handle(&mut self, request: LobbyRequest) -> Result<(), LinkError> {
        match request {
            LobbyRequest::ShowTab(tab) => {
                self.lobby.tab = tab;
                self.connector.friends.show_in_lobby(None);
            }
            LobbyRequest::Invite => self.invite(),
            LobbyRequest::Begin(plan) => {
                self.commands.write_message(Navigate::Lobby(self.active.0));
                self.begin(plan)?;
            }
            LobbyRequest::Open(series) => self.open(&series),
            LobbyRequest::OpenLastGame(series) => {
                self.commands.run_system_cached_with(open_game_of, series);
            }
            LobbyRequest::CopyInvitation => self.lobby.is_copy_due = true,
            LobbyRequest::Accept => {
                let allows_hints = self.settings.online.hints;
                self.tell_shown(Command::Accept { name: self.own_name(), allows_hints });
            }
            LobbyRequest::Decline => match self.connector.friends.in_lobby() {
                Some(link) if link.view.game.is_none() => {
                    self.connector.remove(&link.view.series.clone(), Command::Decline);
                }
                _ => self.tell_shown(Command::Decline),
            },
            LobbyRequest::WithdrawOffer => self.tell_shown(Command::WithdrawOffer),
            LobbyRequest::Consent(series) => self.link(&series)?.send(Command::Consent),
            LobbyRequest::Retry(series) => self.link(&series)?.error = None,
            LobbyRequest::Dismiss(series) => self.link(&series)?.is_dismissed = true,
            LobbyRequest::Discard(series) => self.connector.friends.discard(&series),
            LobbyRequest::AskToRemove(series) => {
                *self.dialog = Dialog::Ask(removal(self.link(&series)?))
            }
            LobbyRequest::Remove(series) => {
                if self.link(&series)?.place.is_at_table {
                    self.commands.write_message(Request::Close);
                }
                self.connector.remove(&series, Command::Remove);
            }
        }
        Ok(())
    }

    fn link(&mut self, series: &str) -> Result<&mut Link, LinkError> {
        self.connector.friends.find_mut(series).ok_or(LinkError::NothingToResume)
    }

    fn tell_shown(&mut self, command: Command) {
        if let Some(link) = self.connector.friends.in_lobby_mut() {
            link.send(command);
        }
    }

    fn own_name(&self) -> Name {
        let roster = &self.connector.roster.contents;
        Name::from(roster.typed_name(roster.current).unwrap_or_default().to_owned())
    }

    fn invite(&mut self) {
        let start = ui_of(self.active.0).start(&self.settings.new_game);
        let terms = Box::new(self.settings.online.terms(start, &self.settings.new_game));
        match self.connector.friends.in_lobby() {
            Some(_) => self.tell_shown(Command::Propose(terms)),
            None => self.host(terms),
        }
    }

    fn host(&mut self, terms: Box<Terms>) {
        self.lobby.tab = LobbyTab::Invite;
        // With a share sheet the clipboard is not needed, and is left as it is.
        self.lobby.is_copy_due = self.page.as_ref().is_none_or(|page| !page.can_share);
        self.connector.open_in_lobby("", Plan::Host(self.own_name(), terms));
    }

    fn begin(&mut self, plan: Plan) -> Result<(), LinkError> {
        match plan {
            Plan::Host(_, terms) => self.host(terms),
            Plan::Join(text) => self.join(text)?,
            Plan::Resume(name) => {
                let last = || shashki_online::last_series(&*self.connector.storage()?);
                let series = name.or_else(last).ok_or(LinkError::NothingToResume)?;
                self.open_stored(&series, Plan::Resume(Some(series.clone())));
            }
            Plan::StandBy(_) => {}
        }
        Ok(())
    }

    fn join(&mut self, text: String) -> Result<(), LinkError> {
        self.lobby.tab = LobbyTab::Join;
        let names = shashki_online::read_invitation(&text)?;
        let player = self.connector.roster.contents.current;
        if self.connector.owner_of(&names.host) == Some(player) {
            // It is the player's own invitation.
            self.open_stored(&names.host, Plan::Resume(Some(names.host.clone())));
        } else {
            self.open_stored(&names.guest, Plan::Join(text));
        }
        Ok(())
    }

    /// If the series is another player's, they become the player.
    fn open_stored(&mut self, series: &str, plan: Plan) {
        let roster = &self.connector.roster.contents;
        if let Some(owner) = self.connector.owner_of(series)
            && owner != roster.current
            && roster.is_present(owner)
        {
            self.commands.write_message(ChangeRoster(RosterChange::Select(owner)));
        }
        let is_running = self.connector.friends.find(series).is_some_and(Link::is_running);
        if is_running && matches!(plan, Plan::Resume(_)) {
            self.connector.friends.show_in_lobby(Some(series));
        } else {
            self.connector.open_in_lobby(series, plan);
        }
    }

    fn open(&mut self, series: &str) {
        let Some(link) = self.connector.friends.find(series) else { return };
        if belongs_on_table(link) {
            self.commands.run_system_cached_with(open_game_of, series.to_owned());
        } else {
            self.connector.friends.show_in_lobby(Some(series));
            self.commands.write_message(Navigate::Lobby(self.active.0));
        }
    }
}

fn removal(link: &Link) -> Question {
    let (text, answer) = match link.view.game {
        Some(_) => (say!("lobby-ask-remove", name = link.friend_name()), say!("lobby-remove")),
        None if link.view.is_guest => (say!("lobby-ask-stop-waiting"), say!("lobby-stop-waiting")),
        None => (say!("lobby-ask-withdraw"), say!("lobby-withdraw")),
    };
    Question::new(text).answer(answer, LobbyRequest::Remove(link.view.series.clone()))
}

fn belongs_on_table(link: &Link) -> bool {
    use Stage::*;
    matches!(link.view.stage(), OwnTurn | FriendsTurn | Ended | RematchOffered)
        || link.view.own_offer == Some(Offer::Rematch)
}

fn preview(
    friends: Res<Friends>,
    active: Res<State<ActiveGame>>,
    settings: Res<Settings>,
    mut backdrop: ResMut<Backdrop>,
) {
    let proposed = friends.in_lobby().and_then(|link| link.view.terms).map(|terms| terms.start);
    let start = proposed.unwrap_or_else(|| ui_of(active.0).start(&settings.new_game));
    backdrop.set_if_neq(Backdrop(Some(start)));
}

fn pass_on_invitation(
    friends: Res<Friends>,
    page: Option<Res<Page>>,
    settings: Res<Settings>,
    mut lobby: ResMut<Lobby>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    let shown = friends.in_lobby().or(friends.at_table());
    let Some(text) = shown.and_then(|link| link.invitation.as_ref()) else { return };
    if std::mem::take(&mut lobby.is_copy_due) {
        clipboard.set_text(&settings.online.link_to(text, page.as_deref()).unwrap_or(text.clone()));
        lobby.copied = Some(text.clone());
    }
    if std::mem::take(&mut lobby.prints_invitation) {
        // With nobody reading, the window still shows it.
        let _ = writeln!(io::stdout(), "{text}");
    }
}

fn open_game(mut commands: Commands, mut friends: ResMut<Friends>) {
    if let Some(link) = friends.in_lobby().filter(|link| belongs_on_table(link)) {
        commands.run_system_cached_with(open_game_of, link.view.series.clone());
        friends.show_in_lobby(None);
    }
}

fn open_game_of(
    In(series): In<String>,
    friends: Res<Friends>,
    opener: AgreedGameOpener,
    mut navigation: MessageWriter<Navigate>,
) {
    if let Some(agreed) = friends.find(&series).and_then(|link| link.view.game.as_ref()) {
        navigation.write(Navigate::Open(Box::new(opener.game(agreed)), None));
    }
}
