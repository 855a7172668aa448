//! The list of games, from a file or from the saves. It fills while it is shown.

mod entry;
mod loading;
mod tally;

use bevy::prelude::*;
use encoding_rs::Encoding;
pub use entry::Entry;
use entry::folded;
pub use loading::{LoadGames, Loaded, Source};
pub use tally::{Opponent, Tally};

use super::navigation::Navigate;
use crate::app::base::settings::Settings;
use crate::app::base::{Dialog, Job, Notice, Phase, Waker};
use crate::app::games::ui_of;
use crate::app::play::saves::Saves;
use crate::app::scene::Backdrop;
use crate::app::session::{OpenGame, SavePolicy, SaveSlot};
use crate::game::{Kind, Position, Rules};
use crate::record::{Library, Overrides};
use crate::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameList>().add_message::<ListRequest>().add_systems(
        Update,
        (
            obey_requests.run_if(on_message::<ListRequest>).in_set(Phase::Decide),
            load.run_if(|list: Res<GameList>| list.is_loading()).in_set(Phase::Show),
        ),
    );
}

#[derive(Message)]
pub enum ListRequest {
    Search(String),
    /// Lists the saves of this game.
    Show(Kind),
    /// Opens the entry at this place among all of them.
    Open(usize),
}

#[derive(Resource, Default)]
pub struct GameList {
    /// The file's name, or `None` for the saves.
    pub name: Option<Phrase>,
    pub entries: Vec<Entry>,
    /// The name of the variety that was taken for games that give none.
    pub guess: Option<Phrase>,
    /// The encoding that was taken. Plain ASCII has none.
    pub encoding: Option<&'static Encoding>,
    /// The game that was last opened from here.
    pub opened: Option<SaveSlot>,
    /// How the reading ended, once it has.
    pub outcome: Option<Loaded>,
    pub search: String,
    /// Which game's saves are listed.
    pub kind: Option<Kind>,
    /// The places of the entries that fit the search and the kind.
    pub shown: Vec<usize>,
    /// No file holds these games, so one that is opened is saved.
    is_transient: bool,
    /// How it was read, if it can be read again.
    reading: Option<LoadGames>,
    unread: Option<LoadGames>,
    job: Option<Job<LoadGames>>,
}

impl GameList {
    pub fn of(name: Phrase, work: LoadGames, waker: &Waker) -> Self {
        let is_transient = !matches!(work.source, Source::File(_) | Source::Contents(_));
        let reading = (!matches!(work.source, Source::StandardInput)).then(|| work.clone());
        Self {
            name: Some(name),
            is_transient,
            reading,
            job: Some(Job::spawn(work, waker)),
            ..default()
        }
    }

    /// The same source, read in another way.
    pub fn again(&self, overrides: Overrides, waker: &Waker) -> Option<Self> {
        Some(Self::of(self.name.clone()?, LoadGames { overrides, ..self.reading.clone()? }, waker))
    }

    /// What the player has chosen for this source, if it can be read again.
    pub fn overrides(&self) -> Option<Overrides> {
        self.reading.as_ref().map(|reading| reading.overrides)
    }

    /// Whether the source is bytes, and so has an encoding to choose.
    pub fn is_file(&self) -> bool {
        !self.is_transient && self.reading.is_some()
    }

    /// Whether the game on the table is from this source, which can be read again.
    pub fn can_reread(&self, game: &OpenGame) -> bool {
        self.reading.is_some() && self.opened.as_ref() == Some(game.slot())
    }

    pub fn of_saves(library: Option<Library>, kind: Kind) -> Self {
        let load = |library| LoadGames {
            source: Source::Saves(library),
            likeliest: default(),
            overrides: default(),
        };
        Self { kind: Some(kind), unread: library.map(load), ..default() }
    }

    pub fn is_loading(&self) -> bool {
        self.unread.is_some() || self.job.is_some()
    }

    /// The start of the game that the list is of.
    pub fn board(&self) -> Option<Position> {
        self.entries.iter().find_map(|entry| entry.rules).map(Rules::start)
    }

    /// How a game or a position from this list is to be saved.
    pub fn save_policy(&self) -> SavePolicy {
        if self.is_transient { SavePolicy::Always } else { SavePolicy::OnceChanged }
    }

    /// The error says why not even the game's start can be read.
    pub fn open(&mut self, place: usize) -> Result<OpenGame, Option<Phrase>> {
        let entry = self.entries.get(place).ok_or(None)?;
        let game = entry.open(self.save_policy()).ok_or_else(|| entry.fault.clone())?;
        self.opened = Some(game.slot().clone());
        Ok(game)
    }

    /// Takes in what has been read meanwhile.
    pub fn receive(&mut self) {
        let Some(job) = &self.job else { return };
        // The outcome is looked at first, so that no batch can arrive after it.
        self.outcome = job.output().cloned();
        let known = self.entries.len();
        for batch in job.take_reports() {
            self.entries.extend(batch.entries);
            self.guess = batch.guess.or(self.guess.take());
            self.encoding = batch.encoding.or(self.encoding);
        }
        if self.outcome.is_some() {
            self.job = None;
        }
        self.filter_from(known);
    }

    /// Decides anew which entries are shown, from this place on.
    fn filter_from(&mut self, first: usize) {
        let search = folded(&self.search);
        let words: Vec<_> = search.split_whitespace().collect();
        let fits = |&place: &usize| {
            let entry = &self.entries[place];
            self.kind.zip(entry.kind()).is_none_or(|(wanted, kind)| wanted == kind)
                && entry.has_all(&words)
        };
        self.shown.truncate(self.shown.partition_point(|&place| place < first));
        self.shown.extend((first..self.entries.len()).filter(fits));
    }
}

fn load(mut list: ResMut<GameList>, saves: Res<Saves>, waker: Res<Waker>) {
    // The saves are read only when the last move is among them.
    if saves.is_idle()
        && let Some(work) = list.unread.take()
    {
        list.job = Some(Job::spawn(work, &waker));
    }
    list.receive();
}

fn obey_requests(
    mut requests: MessageReader<ListRequest>,
    (mut list, settings): (ResMut<GameList>, Res<Settings>),
    (mut dialog, mut backdrop): (ResMut<Dialog>, ResMut<Backdrop>),
    mut navigation: MessageWriter<Navigate>,
) {
    for request in requests.read() {
        match *request {
            ListRequest::Search(ref text) => {
                list.search.clone_from(text);
                list.filter_from(0);
            }
            ListRequest::Show(kind) => {
                list.kind = Some(kind);
                list.filter_from(0);
                backdrop.set_if_neq(Backdrop(Some(ui_of(kind).start(&settings.new_game))));
            }
            ListRequest::Open(place) => match list.open(place) {
                Ok(game) => {
                    let fault = list.entries[place].fault.clone().map(Notice::from);
                    navigation.write(Navigate::Open(Box::new(game), fault));
                }
                Err(Some(why)) => dialog.tell(why),
                Err(None) => {}
            },
        }
    }
}
