//! Records what has been learned: in memory at once, and in its file by a job.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::base::{Dialog, JobQueue, Phase, TomlContents, TomlFile, Work};
use crate::game::Stop;
use crate::learn::{Progress, Puzzle};
use crate::storage::Storage;
use crate::words::Phrase;

pub(super) fn install(app: &mut App, storage: Option<Arc<dyn Storage>>) {
    let (file, complaint) = ProgressFile::open(storage);
    if let Some(complaint) = complaint {
        app.world_mut().resource_mut::<Dialog>().tell(complaint);
    }
    let finish = |mut writes: ResMut<JobQueue<WriteProgress>>| _ = writes.finish();
    app.insert_resource(file)
        .init_resource::<JobQueue<WriteProgress>>()
        .add_systems(Update, take_written.in_set(Phase::Show))
        .add_systems(Last, finish.run_if(on_message::<AppExit>));
}

pub type ProgressFile = TomlFile<Progress>;

impl TomlContents for Progress {
    const NAME: &str = "progress";
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy)]
pub(super) enum Achievement {
    Lesson { id: &'static str },
    Race { moves: usize },
    Puzzle { puzzle: &'static Puzzle, is_solved: bool },
}

impl Achievement {
    fn add_to(self, progress: &mut Progress) {
        match self {
            Self::Lesson { id } => _ = progress.lessons.insert(id.to_owned()),
            Self::Race { moves } => {
                progress.race = Some(progress.race.map_or(moves, |own| own.min(moves)))
            }
            Self::Puzzle { puzzle, is_solved } => progress.record(puzzle, is_solved),
        }
    }
}

#[derive(SystemParam)]
pub(super) struct ProgressRecorder<'w> {
    file: ResMut<'w, ProgressFile>,
    writes: ResMut<'w, JobQueue<WriteProgress>>,
}

impl ProgressRecorder<'_> {
    pub fn so_far(&self) -> &Progress {
        &self.file.contents
    }

    pub fn record(&mut self, achievement: Achievement) {
        self.writes.push(WriteProgress(self.file.clone(), achievement));
        achievement.add_to(&mut self.file.contents);
    }
}

pub struct WriteProgress(ProgressFile, Achievement);

impl Work for WriteProgress {
    type Progress = ();
    /// What the file now holds, with whatever another window has added.
    type Output = Result<Progress, Phrase>;

    fn run(self, _: &Stop, _: &dyn Fn(())) -> Option<Self::Output> {
        let Self(mut file, achievement) = self;
        Some(file.update(|progress| achievement.add_to(progress)).map(|()| file.contents))
    }
}

fn take_written(mut recorder: ProgressRecorder, mut dialog: ResMut<Dialog>) {
    match recorder.writes.poll() {
        Some(Ok(written)) if recorder.writes.is_idle() => recorder.file.contents = written,
        Some(Err(complaint)) => dialog.tell(complaint),
        _ => {}
    }
}
