//! Stores the player's game at every change, off the frame, and knows of every game that is stored.

mod catalogue;
mod reading;
mod saved_game;
mod writing;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use bevy::prelude::*;
pub use catalogue::{Catalogue, Contest};
use reading::{ReadSaves, read_latest, read_saves};
pub use saved_game::{SavedGame, Summary};
use shashki_game::{Fingerprint, Game};
use shashki_records::Library;
use shashki_words::say;
pub use writing::Chore;
use writing::{Write, WriteSaves, Written};

use crate::app::base::{Job, JobQueue, Notice, Phase, Screen, StorageFull, WriteError};
use crate::app::session::{OpenGame, SaveSlot, Session, StepSaved};

pub struct SavesPlugin {
    pub library: Option<Library>,
}

impl Plugin for SavesPlugin {
    fn build(&self, app: &mut App) {
        let mut catalogue = Catalogue::default();
        if let Some(library) = &self.library {
            catalogue.take_in(read_latest(library, &mut app.world_mut().resource_mut()), 0);
        }
        let saves = Saves {
            library: self.library.clone(),
            catalogue,
            writes: JobQueue::from_world(app.world_mut()),
            reading: None,
            is_stale: self.library.is_some(),
            is_complete: self.library.is_none(),
            stamp: None,
            failure: None,
        };
        app.insert_resource(saves)
            .add_message::<ChoreFailed>()
            .add_systems(Startup, save_and_wait)
            .add_systems(Update, (save_changes, read_saves).chain().in_set(Phase::Save))
            .add_systems(Update, report_failure.in_set(Phase::Show))
            .add_systems(OnExit(Screen::Play), save_on_leaving)
            .add_systems(Last, save_and_wait.run_if(on_message::<AppExit>));
    }
}

#[derive(Message)]
pub struct ChoreFailed {
    pub chore: Chore,
    pub games: Vec<SaveSlot>,
    pub error: WriteError,
}

#[derive(Resource)]
pub struct Saves {
    pub library: Option<Library>,
    catalogue: Catalogue,
    writes: JobQueue<WriteSaves>,
    /// With the catalogue's revision when it began.
    reading: Option<(Job<ReadSaves>, u64)>,
    /// The storage may hold what the catalogue lacks, and is to be read.
    is_stale: bool,
    is_complete: bool,
    stamp: Option<Stamp>,
    failure: Option<WriteError>,
}

/// Tells whether a game has changed since it was last handed to the storage.
#[derive(PartialEq)]
struct Stamp {
    revision: (SaveSlot, u64, Option<Fingerprint>),
    seconds_left: Option<u64>,
}

impl Stamp {
    fn of(open: &OpenGame) -> Self {
        let left = open.game().time_left(open.game().position().turn());
        let seconds_left = left.map(|left| left.as_secs());
        Self { revision: (open.slot().clone(), open.revision(), open.game().source), seconds_left }
    }
}

impl Saves {
    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// Whether everything that was to be written has been.
    pub fn is_idle(&self) -> bool {
        self.writes.is_idle()
    }

    pub fn is_reading(&self) -> bool {
        self.is_stale || self.reading.is_some()
    }

    /// Whether every save has been read once.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Looks for what another window, or a restore, has changed.
    pub fn refresh(&mut self) {
        self.reading = None;
        self.is_stale = self.library.is_some();
    }

    /// The games that could not be written, each with the key of its last save.
    pub fn unsaved(&self) -> Vec<(Option<String>, Game)> {
        let failed = self.catalogue.kept().filter(|(saved, _)| saved.has_failed);
        failed.filter_map(|(saved, _)| Some((saved.key.clone(), saved.game()?))).collect()
    }

    /// None of the games may be on the table.
    pub fn order(&mut self, chore: Chore, slots: &HashSet<SaveSlot>) {
        let games = self.catalogue.games().iter().filter(|saved| slots.contains(&saved.slot));
        let games = games.map(|saved| (saved.slot.clone(), saved.key.clone()));
        match self.library.clone() {
            Some(library) => {
                self.writes.push(WriteSaves(library, Write::Chore(chore, games.collect())))
            }
            None => self.note_done(chore, games.collect()),
        }
    }

    /// Stores what is not worth a write of its own too: part of a second, or the place in a study.
    fn save_as_it_stands(&mut self, session: &Session) {
        if let Some(open) = game_to_save(session) {
            self.save(open.slot(), Arc::new(open.game().clone()), JobQueue::push);
            self.stamp = Some(Stamp::of(open));
        }
    }

    fn save(
        &mut self,
        slot: &SaveSlot,
        game: Arc<Game>,
        queue: fn(&mut JobQueue<WriteSaves>, WriteSaves),
    ) {
        let change = self.catalogue.expect(slot, Arc::clone(&game));
        if let Some(library) = self.library.clone() {
            queue(&mut self.writes, WriteSaves(library, Write::Save(slot.clone(), game, change)));
        }
    }

    /// There may be room for them now.
    fn retry_failed(&mut self) {
        let failed = self.catalogue.kept().filter(|(saved, _)| saved.has_failed);
        let failed =
            failed.filter_map(|(saved, _)| Some((saved.slot.clone(), saved.unwritten.clone()?)));
        for (slot, game) in failed.collect::<Vec<_>>() {
            self.save(&slot, game, JobQueue::push);
        }
    }

    fn note_done(&mut self, chore: Chore, keys: HashMap<SaveSlot, Option<String>>) {
        match chore {
            Chore::Delete(deletion) => self.catalogue.relocate(keys, Some(deletion)),
            Chore::BringBack => self.catalogue.relocate(keys, None),
            Chore::Erase => {
                self.catalogue.forget(&keys.into_keys().collect());
                self.retry_failed();
            }
        }
        // A job that is reading has seen the files where they were.
        if self.reading.is_some() {
            self.refresh();
        }
    }

    fn note(&mut self, written: Written) -> Option<ChoreFailed> {
        match written {
            Written::Saved { slot, change, outcome: Ok((file, at)) } => {
                let had_failed = self.catalogue.find(&slot).is_some_and(|saved| saved.has_failed);
                self.catalogue.confirm(&slot, change, &file, at);
                if !had_failed && self.is_idle() {
                    self.retry_failed();
                }
            }
            Written::Saved { slot, outcome: Err(error), .. } => {
                self.catalogue.mark_failed(&slot);
                self.failure = Some(error);
            }
            Written::Done(chore, keys) => self.note_done(chore, keys),
            Written::NotDone(chore, games, error) => {
                self.refresh();
                return Some(ChoreFailed { chore, games, error });
            }
        }
        None
    }
}

fn game_to_save(session: &Session) -> Option<&OpenGame> {
    session.own_game().filter(|open| open.is_stored())
}

fn save_changes(
    session: Res<Session>,
    mut saves: ResMut<Saves>,
    mut receipts: MessageWriter<StepSaved>,
    mut failures: MessageWriter<ChoreFailed>,
) {
    for written in saves.writes.take_outputs() {
        failures.write_batch(saves.note(written));
    }
    if let Some(open) = game_to_save(&session) {
        let stamp = Stamp::of(open);
        let game = || Arc::new(open.game().clone());
        match &saves.stamp {
            Some(last) if *last == stamp => {}
            // Only the clock has run. If the disk is behind, the next second will do.
            Some(last) if last.revision == stamp.revision => {
                if saves.is_idle() {
                    saves.save(open.slot(), game(), JobQueue::offer);
                }
            }
            _ => saves.save(open.slot(), game(), JobQueue::push),
        }
        saves.stamp = Some(stamp);
    }
    if session.is_saving() && saves.is_idle() {
        receipts.write(StepSaved);
    }
}

/// It runs after the step has been announced, which clears the notice.
fn report_failure(
    mut saves: ResMut<Saves>,
    mut notice: ResMut<Notice>,
    mut full: MessageWriter<StorageFull>,
) {
    if let Some(WriteError { cause, is_full }) = saves.failure.take() {
        *notice =
            if is_full { say!("save-no-room") } else { say!("save-failed", cause = cause) }.into();
        if is_full {
            full.write(StorageFull);
        }
    }
}

fn save_on_leaving(session: Res<Session>, mut saves: ResMut<Saves>) {
    saves.save_as_it_stands(&session);
}

fn save_and_wait(session: Res<Session>, mut saves: ResMut<Saves>) {
    saves.save_as_it_stands(&session);
    saves.writes.finish();
}
