//! Keeps the roster: a change is made in memory at once, and in the file by a job.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Dialog, JobQueue, Phase, TomlContents, TomlFile, Work};
use crate::game::Stop;
use crate::learn::{Roster, RosterChange};
use crate::storage::Storage;
use crate::words::Phrase;

pub struct RosterPlugin {
    pub storage: Option<Arc<dyn Storage>>,
}

impl Plugin for RosterPlugin {
    fn build(&self, app: &mut App) {
        let (file, complaint) = RosterFile::open(self.storage.clone());
        if let Some(complaint) = complaint {
            app.world_mut().resource_mut::<Dialog>().tell(complaint);
        }
        let finish = |mut writes: ResMut<JobQueue<WriteRoster>>| _ = writes.finish();
        app.insert_resource(file)
            .init_resource::<JobQueue<WriteRoster>>()
            .add_message::<ChangeRoster>()
            .add_systems(Update, keep_roster.in_set(Phase::Listen))
            .add_systems(Last, finish.run_if(on_message::<AppExit>));
    }
}

pub type RosterFile = TomlFile<Roster>;

impl TomlContents for Roster {
    const NAME: &str = "progress";
    const VERSION: u32 = 2;
}

#[derive(Message)]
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
        let before = self.file.clone();
        self.file.contents.apply(&change);
        self.writes.push(WriteRoster(before, change));
    }
}

pub struct WriteRoster(RosterFile, RosterChange);

impl Work for WriteRoster {
    type Progress = ();
    /// What the file now holds, with whatever another window has added.
    type Output = Result<Roster, Phrase>;

    async fn run(self, _: &Stop, _: &dyn Fn(())) -> Option<Self::Output> {
        let Self(mut file, change) = self;
        // Another window may have someone else in the seat.
        let seats = (file.contents.current, file.contents.friend);
        let written = file.update(|roster| {
            (roster.current, roster.friend) = seats;
            roster.apply(&change);
        });
        Some(written.map(|()| file.contents))
    }
}

fn keep_roster(
    mut changes: MessageReader<ChangeRoster>,
    mut writer: RosterWriter,
    mut dialog: ResMut<Dialog>,
) {
    for ChangeRoster(change) in changes.read() {
        writer.apply(change.clone());
    }
    match writer.writes.poll() {
        Some(Ok(written)) if writer.writes.is_idle() => writer.file.contents = written,
        Some(Err(complaint)) => dialog.tell(complaint),
        _ => {}
    }
}
