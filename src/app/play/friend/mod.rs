//! Friends on other machines: a link to each, and the games that the links agree on.
//!
//! A link holds the true game. Even the player's own move goes there first, and comes back to the
//! board by the same path as the friend's. Links also stand by while the player does something
//! else, so that an invitation or a move can arrive.

mod connector;
mod follow;
mod link;
mod placing;

use std::time::Duration;

use bevy::prelude::*;
pub use connector::Connector;
pub use follow::AgreedGameOpener;
pub use link::{Link, Place};
use shashki_online::{ChatPhrase, Command, Network, Notification, Offer, StoredSeries};
use shashki_words::say;
use web_time::Instant;

use crate::app::base::{Job, Notice, Phase, Redraw, Screen};
use crate::app::scene::Animator;
use crate::app::scene::sound::Sound;
use crate::app::session::{Request, Session, TellFriend};

pub struct FriendPlugin {
    pub network: Network,
}

impl Plugin for FriendPlugin {
    fn build(&self, app: &mut App) {
        let systems = (
            (placing::take_listing, receive_events, follow::follow).chain().in_set(Phase::Decide),
            send_commands.in_set(Phase::Save),
            (placing::place_links, placing::run_wanted_links).chain().in_set(Phase::Show),
        );
        app.insert_resource(Friends { network: self.network.clone(), ..default() })
            .add_message::<PlayerWanted>()
            .add_systems(Update, systems)
            .add_systems(Startup, placing::list_series)
            .add_systems(OnEnter(Screen::Title), placing::list_series)
            .add_systems(OnEnter(Screen::Lobby), placing::list_series)
            .add_systems(Last, connector::close_on_exit.run_if(on_message::<AppExit>));
    }
}

/// It has become the player's turn, or a friend has asked for something.
#[derive(Message)]
pub struct PlayerWanted;

#[derive(Resource, Default)]
pub struct Friends {
    /// One for each stored series, whoever's it is. The last played comes first.
    links: Vec<Link>,
    pub speech: Option<Speech>,
    network: Network,
    /// The links that are closing, each with the name of its series.
    closing: Vec<(String, link::LinkJob)>,
    /// The job that reads the stored series.
    listing: Option<Job<(), Vec<StoredSeries>>>,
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

impl Friends {
    /// The current player's links.
    pub fn own(&self) -> impl Iterator<Item = &Link> {
        self.links.iter().filter(|link| link.is_own && !link.view.series.is_empty())
    }

    pub fn find(&self, series: &str) -> Option<&Link> {
        self.links.iter().find(|link| link.view.series == series)
    }

    pub fn find_mut(&mut self, series: &str) -> Option<&mut Link> {
        self.links.iter_mut().find(|link| link.view.series == series)
    }

    /// The link of the open game.
    pub fn at_table(&self) -> Option<&Link> {
        self.links.iter().find(|link| link.place.is_at_table)
    }

    fn at_table_mut(&mut self) -> Option<&mut Link> {
        self.links.iter_mut().find(|link| link.place.is_at_table)
    }

    /// The link that the lobby shows.
    pub fn in_lobby(&self) -> Option<&Link> {
        self.links.iter().find(|link| link.place.is_in_lobby)
    }

    pub fn in_lobby_mut(&mut self) -> Option<&mut Link> {
        self.links.iter_mut().find(|link| link.place.is_in_lobby)
    }

    /// With `None`, the lobby shows its own choices.
    pub fn show_in_lobby(&mut self, series: Option<&str>) {
        for link in &mut self.links {
            link.move_to(Place { is_in_lobby: series == Some(&link.view.series), ..link.place });
        }
    }

    pub fn discard(&mut self, series: &str) {
        self.links.retain(|link| link.view.series != series || link.is_running());
    }

    /// Whether the stored series are still being read.
    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }
}

fn receive_events(
    mut friends: ResMut<Friends>,
    mut notice: ResMut<Notice>,
    mut redraw: ResMut<Redraw>,
    mut sounds: MessageWriter<Sound>,
    mut wanted: MessageWriter<PlayerWanted>,
) {
    let Friends { links, speech, closing, .. } = &mut *friends;
    for link in links {
        let was_calling = link.is_calling();
        let notifications = link.receive(&mut redraw);
        if link.is_calling() && !was_calling {
            sounds.write(Sound::TIME_CALL);
        }
        if link.take_wanted() {
            wanted.write(PlayerWanted);
        }
        for notification in notifications.into_iter().filter(|_| link.place.is_at_table) {
            match notification {
                Notification::Said(phrase) => *speech = Some(Speech::new(phrase, false)),
                Notification::Declined(Offer::Draw) => *notice = say!("online-no-draw").into(),
                Notification::Declined(Offer::Takeback) => {
                    *notice = say!("online-no-takeback").into()
                }
                Notification::Declined(Offer::Rematch) => {
                    *notice = say!("online-no-rematch").into()
                }
                _ => {}
            }
        }
    }
    closing.retain(|(_, job)| !job.has_ended());
}

fn send_commands(
    mut commands: MessageReader<TellFriend>,
    mut friends: ResMut<Friends>,
    session: Res<Session>,
    mut animator: ResMut<Animator>,
    mut requests: MessageWriter<Request>,
) {
    for TellFriend(command) in commands.read() {
        if let Command::Say(phrase) = *command {
            friends.speech = Some(Speech::new(phrase, true));
        }
        if let Some(link) = friends.at_table_mut() {
            link.send(command.clone());
        }
    }
    let is_running = friends.at_table().is_some_and(Link::is_running);
    if !is_running && session.is_online() && session.is_input_locked() {
        requests.write(Request::UnlockInput);
        animator.restore();
    }
}
