//! Stores the player's game at every change, off the frame, and knows of every game that is stored.

mod catalogue;
mod reading;
mod saved_game;
mod writing;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use bevy::prelude::*;
pub use catalogue::{Catalogue, Contest};
use reading::{ReadingJob, read_latest, read_saves};
pub use saved_game::{SavedGame, Summary};
use shashki_game::{Fingerprint, Game};
use shashki_records::Library;
use shashki_words::say;
pub use writing::Operation;
use writing::{Write, WriteSaves, Written};

use crate::app::base::{JobQueue, Notice, Phase, Screen, StorageFull, WriteError};
use crate::app::session::{OpenGame, SaveSlot, Session, StepSaved};

pub struct SavesPlugin {
    pub library: Option<Library>,
}

impl Plugin for SavesPlugin {
    fn build(&self, app: &mut App) {
        let mut catalogue = Catalogue::default();
        if let Some(library) = &self.library {
            catalogue.merge(read_latest(library, &mut app.world_mut().resource_mut()), 0);
        }
        let saves = Saves {
            library: self.library.clone(),
            catalogue,
            writes: JobQueue::from_world(app.world_mut()),
            reading: None,
            is_stale: self.library.is_some(),
            is_complete: self.library.is_none(),
            version: None,
            failure: None,
        };
        app.insert_resource(saves)
            .add_message::<OperationFailed>()
            .add_systems(Startup, save_and_wait)
            .add_systems(Update, (save_changes, read_saves).chain().in_set(Phase::Save))
            .add_systems(Update, report_failure.in_set(Phase::Show))
            .add_systems(OnExit(Screen::Play), save_on_leaving)
            .add_systems(Last, save_and_wait.run_if(on_message::<AppExit>));
    }
}

#[derive(Message)]
pub struct OperationFailed {
    pub operation: Operation,
    pub games: Vec<SaveSlot>,
    pub error: WriteError,
}

#[derive(Resource)]
pub struct Saves {
    pub library: Option<Library>,
    catalogue: Catalogue,
    writes: JobQueue<WriteSaves>,
    /// The job that is reading the saves, and the catalogue's revision when it began.
    reading: Option<(ReadingJob, u64)>,
    /// The storage may hold what the catalogue lacks, and is to be read.
    is_stale: bool,
    is_complete: bool,
    version: Option<Version>,
    failure: Option<WriteError>,
}

/// Tells whether a game has changed since it was last handed to the storage.
#[derive(PartialEq)]
struct Version {
    revision: (SaveSlot, u64, Option<Fingerprint>),
    seconds_left: Option<u64>,
}

impl Version {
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

    /// The friend has been removed, so no game of this series can go on.
    pub fn end_series(&mut self, series: &str) {
        self.catalogue.end_series(series);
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

    /// None of the games may be open.
    pub fn perform(&mut self, operation: Operation, slots: &HashSet<SaveSlot>) {
        let games = self.catalogue.games().iter().filter(|saved| slots.contains(&saved.slot));
        let games = games.map(|saved| (saved.slot.clone(), saved.key.clone()));
        match self.library.clone() {
            Some(library) => {
                self.writes.push(WriteSaves(library, Write::Operation(operation, games.collect())))
            }
            None => self.finish_operation(operation, games.collect()),
        }
    }

    /// Saves even the changes too small to cause a write: part of a second, or the view in a study.
    fn save_now(&mut self, session: &Session) {
        if let Some(open) = game_to_save(session) {
            self.save(open.slot(), Arc::new(open.game().clone()), JobQueue::push);
            self.version = Some(Version::of(open));
        }
    }

    fn save(
        &mut self,
        slot: &SaveSlot,
        game: Arc<Game>,
        queue: fn(&mut JobQueue<WriteSaves>, WriteSaves),
    ) {
        let change = self.catalogue.begin_write(slot, Arc::clone(&game));
        if let Some(library) = self.library.clone() {
            queue(&mut self.writes, WriteSaves(library, Write::Save(slot.clone(), game, change)));
        }
    }

    /// Tries the failed writes again, since there may be space now.
    fn retry_failed(&mut self) {
        let failed = self.catalogue.kept().filter(|(saved, _)| saved.has_failed);
        let failed =
            failed.filter_map(|(saved, _)| Some((saved.slot.clone(), saved.unwritten.clone()?)));
        for (slot, game) in failed.collect::<Vec<_>>() {
            self.save(&slot, game, JobQueue::push);
        }
    }

    fn finish_operation(&mut self, operation: Operation, keys: HashMap<SaveSlot, Option<String>>) {
        match operation {
            Operation::Delete(deletion) => self.catalogue.relocate(keys, Some(deletion)),
            Operation::BringBack => self.catalogue.relocate(keys, None),
            Operation::Erase => {
                self.catalogue.forget(&keys.into_keys().collect());
                self.retry_failed();
            }
        }
        // A job that is reading has seen the files where they were.
        if self.reading.is_some() {
            self.refresh();
        }
    }

    fn record_outcome(&mut self, written: Written) -> Option<OperationFailed> {
        match written {
            Written::Saved { slot, change, outcome: Ok((file, at)) } => {
                let had_failed = self.catalogue.find(&slot).is_some_and(|saved| saved.has_failed);
                self.catalogue.finish_write(&slot, change, &file, at);
                if !had_failed && self.is_idle() {
                    self.retry_failed();
                }
            }
            Written::Saved { slot, outcome: Err(error), .. } => {
                self.catalogue.mark_failed(&slot);
                self.failure = Some(error);
            }
            Written::Done(operation, keys) => self.finish_operation(operation, keys),
            Written::NotDone(operation, games, error) => {
                self.refresh();
                return Some(OperationFailed { operation, games, error });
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
    mut step_saved: MessageWriter<StepSaved>,
    mut failures: MessageWriter<OperationFailed>,
) {
    for written in saves.writes.take_outputs() {
        failures.write_batch(saves.record_outcome(written));
    }
    if let Some(open) = game_to_save(&session) {
        let version = Version::of(open);
        let game = || Arc::new(open.game().clone());
        match &saves.version {
            Some(last) if *last == version => {}
            // Only the clock has run. If the disk is behind, the next second will do.
            Some(last) if last.revision == version.revision => {
                if saves.is_idle() {
                    saves.save(open.slot(), game(), JobQueue::offer);
                }
            }
            _ => saves.save(open.slot(), game(), JobQueue::push),
        }
        saves.version = Some(version);
    }
    if session.is_saving() && saves.is_idle() {
        step_saved.write(StepSaved);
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
        full.write_batch(is_full.then_some(StorageFull));
    }
}

fn save_on_leaving(session: Res<Session>, mut saves: ResMut<Saves>) {
    saves.save_now(&session);
}

fn save_and_wait(session: Res<Session>, mut saves: ResMut<Saves>) {
    saves.save_now(&session);
    saves.writes.finish();
}
