//! Writes a game to a file of the player's. What the file holds is never replaced unasked.

use std::{fs, io};

use bevy::prelude::*;

use crate::app::base::{Dialog, Export, JobQueue, Notice, Phase, Work};
use crate::game::Stop;
use crate::record::{self, Refusal};
use crate::storage::write_atomically;
use crate::words::{Phrase, say};

pub(super) fn plugin(app: &mut App) {
    let finish = |mut exports: ResMut<JobQueue<WriteExport>>| _ = exports.finish();
    app.init_resource::<JobQueue<WriteExport>>()
        .add_systems(Update, report.in_set(Phase::Show))
        .add_systems(Last, finish.run_if(on_message::<AppExit>));
}

/// What to do with a file that is not empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IfExists {
    Ask,
    Add,
    Replace,
}

pub struct WriteExport(pub Export, pub IfExists);

#[derive(Clone)]
pub enum Exported {
    Done(Phrase),
    Failed(Phrase),
    NeedsDecision { export: Export, games: usize },
}

impl Work for WriteExport {
    type Progress = ();
    type Output = Exported;

    async fn run(self, _: &Stop, _: &dyn Fn(())) -> Option<Exported> {
        let file = self.0.path.display().to_string();
        let failed =
            |cause: Phrase| Exported::Failed(say!("file-unwritten", file = file, cause = cause));
        Some(self.write().unwrap_or_else(failed))
    }
}

impl WriteExport {
    fn write(self) -> Result<Exported, Phrase> {
        let Self(export, decision) = self;
        let file = export.path.display().to_string();
        let held = if decision == IfExists::Replace { Vec::new() } else { contents_of(&export)? };
        let (bytes, done) = match decision {
            _ if held.is_empty() => (export.text.into_bytes(), say!("file-written", file = file)),
            IfExists::Add => {
                (record::append(&held, &export.text)?, say!("file-added", file = file))
            }
            _ => return Ok(Exported::NeedsDecision { export, games: record::count_games(&held) }),
        };
        write_atomically(&export.path, &bytes).map_err(cause)?;
        Ok(Exported::Done(done))
    }
}

fn contents_of(export: &Export) -> Result<Vec<u8>, Phrase> {
    match fs::metadata(&export.path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        Ok(file) if file.len() > record::MAX_FILE_BYTES => Err(Refusal::TooLarge.phrase()),
        // A device or a pipe could be read for ever.
        Ok(file) if !file.is_file() => Err(say!("file-not-ordinary")),
        _ => fs::read(&export.path).map_err(cause),
    }
}

fn cause(error: io::Error) -> Phrase {
    say!("verbatim", text = format!("{error}."))
}

fn report(
    mut exports: ResMut<JobQueue<WriteExport>>,
    (mut dialog, mut notice): (ResMut<Dialog>, ResMut<Notice>),
) {
    match exports.poll() {
        Some(Exported::Done(text)) => *notice = Notice::success(text),
        Some(Exported::Failed(text)) => dialog.tell(text),
        Some(Exported::NeedsDecision { export, games }) => {
            *dialog = Dialog::FileExists { export, games };
        }
        None => {}
    }
}
