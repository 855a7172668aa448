//! Keeps the roster: a change is made in memory at once, and in the file by a job.

use std::sync::{Arc, Mutex};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_learn::{Roster, RosterChange};
use shashki_records::storage::{Storage, TomlFile};
use shashki_words::say;

use super::{Dialog, JobQueue, Phase, StorageFull, Work, WriteError, lock};

pub struct RosterPlugin {
    pub storage: Option<Arc<dyn Storage>>,
}

impl Plugin for RosterPlugin {
    fn build(&self, app: &mut App) {
        let (file, complaint) = TomlFile::<Roster>::open(self.storage.clone());
        if let Some(complaint) = complaint {
            app.world_mut().resource_mut::<Dialog>().tell(complaint);
        }
        let contents = file.contents.clone();
        let backlog = Arc::new(Mutex::new(Backlog { file, changes: Vec::new() }));
        app.insert_resource(RosterFile { contents, backlog })
            .init_resource::<JobQueue<WriteRoster>>()
            .add_message::<ChangeRoster>()
            .add_systems(Update, write_changes.in_set(Phase::Listen));
    }
}

#[derive(Resource)]
pub struct RosterFile {
    /// Includes the changes that have not been written yet.
    pub contents: Roster,
    backlog: Arc<Mutex<Backlog>>,
}

/// The file as it was last read, and the changes that it lacks. If a write fails, its changes stay
/// here for the next one.
#[derive(Clone)]
struct Backlog {
    file: TomlFile<Roster>,
    changes: Vec<RosterChange>,
}

#[derive(Message, Clone)]
pub struct ChangeRoster(pub RosterChange);

#[derive(SystemParam)]
pub struct RosterWriter<'w> {
    file: ResMut<'w, RosterFile>,
    writes: ResMut<'w, JobQueue<WriteRoster>>,
}

impl RosterWriter<'_> {
    pub fn roster(&self) -> &Roster {
        &self.file.contents
    }

    pub fn apply(&mut self, change: RosterChange) {
        self.file.contents.apply(&change);
        lock(&self.file.backlog).changes.push(change);
        self.write(true);
    }

    /// Reads the whole roster again, including who is playing, as a restore requires.
    pub fn reload(&mut self) {
        self.write(false);
    }

    fn write(&mut self, keeps_players: bool) {
        self.writes.push(WriteRoster { backlog: Arc::clone(&self.file.backlog), keeps_players });
    }
}

pub struct WriteRoster {
    backlog: Arc<Mutex<Backlog>>,
    /// Whether to keep this window's current players, since another window may have chosen others.
    keeps_players: bool,
}

impl Work for WriteRoster {
    /// What the file now holds, with whatever another window has added.
    type Output = Result<Roster, WriteError>;

    async fn run(self) -> Self::Output {
        let Backlog { file, changes } = lock(&self.backlog).clone();
        let change = |roster: &mut Roster| {
            if self.keeps_players {
                roster.current = file.contents.current;
                roster.friend = file.contents.friend;
            }
            changes.iter().for_each(|change| roster.apply(change));
            roster.apply(&RosterChange::Refresh);
        };
        let written = file.update(change).await;
        if let Ok(roster) = &written {
            let mut backlog = lock(&self.backlog);
            backlog.file.contents = roster.clone();
            backlog.changes.drain(..changes.len());
        }
        written.map_err(WriteError::from)
    }
}

fn write_changes(
    mut changes: MessageReader<ChangeRoster>,
    mut writer: RosterWriter,
    mut dialog: ResMut<Dialog>,
    mut full: MessageWriter<StorageFull>,
    mut is_failing: Local<bool>,
) {
    for ChangeRoster(change) in changes.read() {
        writer.apply(change.clone());
    }
    let Some(outcome) = writer.writes.take_outputs().pop() else { return };
    let was_failing = std::mem::replace(&mut *is_failing, outcome.is_err());
    match outcome {
        Ok(written) if writer.writes.is_idle() => writer.file.contents = written,
        Ok(_) => {}
        Err(_) if was_failing => {}
        Err(WriteError { is_full: true, .. }) => _ = full.write(StorageFull),
        Err(WriteError { cause, .. }) => {
            dialog.tell(say!("document-unsaved", name = "progress".to_owned(), cause = cause));
        }
    }
}
