//! A friend on another machine: the link to them, and the game that it agrees on.
//!
//! The link holds the true game. Even the player's own move goes there first, and comes back to
//! the board by the same path as the friend's.

mod follow;
mod link;

use std::time::Duration;

use bevy::prelude::*;
pub use follow::AgreedGameOpener;
pub use link::{Connector, Link};
use shashki_game::Remote;
use shashki_online::{ChatPhrase, Command, LinkError, Network, Notification, Offer, Plan, View};
use shashki_words::say;
use web_time::Instant;

use crate::app::base::{Notice, Phase, Redraw, Screen};
use crate::app::scene::Animator;
use crate::app::session::{Request, Session, TellFriend};

pub struct FriendPlugin {
    pub network: Network,
}

impl Plugin for FriendPlugin {
    fn build(&self, app: &mut App) {
        let systems = (
            (receive_events, follow::follow).chain().in_set(Phase::Decide),
            send_commands.in_set(Phase::Save),
            keep_link_with_game.in_set(Phase::Show),
        );
        app.insert_resource(Friend { network: self.network.clone(), ..default() })
            .add_message::<Reconnect>()
            .add_systems(Update, systems)
            .add_systems(OnEnter(Screen::Play), forget_error)
            .add_systems(OnEnter(Screen::Lobby), forget_error)
            .add_systems(Last, link::close_on_exit.run_if(on_message::<AppExit>));
    }
}

/// Tries again after an error.
#[derive(Message)]
pub struct Reconnect;

#[derive(Resource, Default)]
pub struct Friend {
    pub link: Option<Link>,
    /// Why the last link ended.
    pub error: Option<LinkError>,
    pub speech: Option<Speech>,
    network: Network,
    /// The last link, while it is closing.
    closing: Option<link::LinkJob>,
}

#[derive(Clone, Copy)]
pub struct Speech {
    pub phrase: ChatPhrase,
    pub is_own: bool,
    pub until: Instant,
}

impl Speech {
    fn new(phrase: ChatPhrase, is_own: bool) -> Self {
        Self { phrase, is_own, until: Instant::now() + Duration::from_secs(5) }
    }
}

impl Friend {
    pub fn view(&self) -> Option<&View> {
        self.link.as_ref().map(|link| &link.view)
    }

    pub fn is_connected(&self) -> bool {
        self.view().is_some_and(|view| view.is_connected)
    }

    /// The link, if its game has not been opened yet.
    pub fn in_lobby(&self) -> Option<&Link> {
        self.link.as_ref().filter(|link| link.series.is_none())
    }
}

fn forget_error(mut friend: ResMut<Friend>) {
    friend.error = None;
}

fn receive_events(
    mut friend: ResMut<Friend>,
    mut notice: ResMut<Notice>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(link) = &mut friend.link else { return };
    let outcome = link.outcome();
    for notification in link.receive(&mut redraw) {
        match notification {
            Notification::Said(phrase) => friend.speech = Some(Speech::new(phrase, false)),
            Notification::Declined(Offer::Draw) => *notice = say!("online-no-draw").into(),
            Notification::Declined(Offer::Takeback) => *notice = say!("online-no-takeback").into(),
            Notification::Declined(Offer::Rematch) => *notice = say!("online-no-rematch").into(),
            Notification::Aiming(_)
            | Notification::DeclinedInvitation
            | Notification::ShotMismatch => {}
        }
    }
    if let Some(outcome) = outcome {
        friend.close();
        friend.error = outcome.err();
        redraw.request();
    }
}

fn send_commands(
    mut commands: MessageReader<TellFriend>,
    mut friend: ResMut<Friend>,
    session: Res<Session>,
    mut animator: ResMut<Animator>,
    mut requests: MessageWriter<Request>,
) {
    for TellFriend(command) in commands.read() {
        if let Command::Say(phrase) = *command {
            friend.speech = Some(Speech::new(phrase, true));
        }
        if let Some(link) = &mut friend.link {
            link.send(command.clone());
        }
    }
    if friend.link.is_none() && session.is_online() && session.is_input_locked() {
        requests.write(Request::UnlockInput);
        animator.restore();
    }
}

/// Connects when a game with a friend is opened, and disconnects when it is closed.
fn keep_link_with_game(
    mut retries: MessageReader<Reconnect>,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    mut connector: Connector,
) {
    if session.is_saving() {
        return;
    }
    let own = session.own_game().filter(|own| !own.is_reopened());
    let open_series = own.and_then(|own| own.game().remote()).map(|Remote { series, .. }| series);
    let friend = &mut connector.friend;
    if retries.read().count() > 0 {
        friend.error = None;
    }
    if let Some(link) = &mut friend.link {
        if *screen.get() != Screen::Lobby && link.series.is_none() {
            link.series = link.remote().map(|remote| remote.series.clone());
        }
        let is_wanted = match &link.series {
            Some(series) => open_series == Some(series),
            None => *screen.get() == Screen::Lobby,
        };
        if !is_wanted {
            friend.close();
        }
    }
    if let (None, None, Some(series)) = (&friend.link, &friend.error, open_series)
        && *screen.get() == Screen::Play
        && own.is_some_and(|own| own.game().is_in_progress())
    {
        connector.open(Plan::Resume(Some(series.clone())));
    }
}
