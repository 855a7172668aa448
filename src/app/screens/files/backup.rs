//! Backing up and restoring from the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use shashki_game::Game;
use shashki_records::storage::{SETTINGS, transaction};
use shashki_words::{Phrase, say};

use super::disk;
use super::exported::Exported;
use super::printing::HandoutRequest;
use crate::app::base::settings::{ChangeSettings, Settings};
use crate::app::base::{
    Dialog, JobQueue, Phase, RosterWriter, StorageFull, Work, WriteError, platform,
};
use crate::app::play::saves::Saves;
use crate::app::session::Request;
use crate::backup::{Archive, Backup, Home, Restored};

/// Time to draw the message that a restore is running. A browser draws nothing more until it ends.
const MESSAGE_DELAY: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JobQueue<RestoreBackup>>()
        .add_systems(Update, report.in_set(Phase::Decide));
}

/// Where the game keeps things, if it can keep any.
#[derive(Resource)]
pub struct HomeStorage(pub Option<Home>);

pub(super) async fn write(
    path: &Path,
    home: Option<&Home>,
    unsaved: &[(Option<String>, Game)],
) -> Result<Exported, Phrase> {
    let home = home.ok_or(say!("backup-no-storage"))?;
    // This brings in what other tabs have written. Even if it fails, what is here is worth a backup.
    let _ = transaction(&*home.library.0, || Ok(())).await;
    let Backup { zip, gathered } = home.back_up(unsaved)?;
    let written = disk::write(path, &zip)?;
    Ok(Exported::BackedUp(say!("side-by-side", first = written, second = gathered.phrase())))
}

#[derive(Clone, Debug, PartialEq)]
pub enum BackupSource {
    File(PathBuf),
    /// As a browser hands a file over.
    Contents(Arc<[u8]>),
}

pub struct RestoreBackup(pub BackupSource, pub Option<Home>);

pub enum RestoreOutcome {
    /// With the settings, if the backup's were taken.
    Done(Restored, Option<Box<Settings>>),
    Refused(Phrase),
    /// Part of it may have been restored.
    Failed(WriteError),
}

impl Work for RestoreBackup {
    type Output = RestoreOutcome;

    async fn run(self) -> RestoreOutcome {
        platform::sleep(MESSAGE_DELAY).await;
        self.restore().await.unwrap_or_else(RestoreOutcome::Refused)
    }
}

impl RestoreBackup {
    async fn restore(self) -> Result<RestoreOutcome, Phrase> {
        let home = self.1.ok_or(say!("backup-no-storage"))?;
        let archive = match self.0 {
            BackupSource::File(path) => Archive::open(&path)?,
            BackupSource::Contents(bytes) => Archive::read(&bytes)?,
        };
        Ok(match transaction(&*home.library.0, || home.restore(&archive)).await {
            Ok(restored) => {
                let storage = home.settings.filter(|_| restored.settings);
                let bytes = storage.and_then(|storage| storage.read(&SETTINGS.key()).ok());
                RestoreOutcome::Done(restored, bytes.and_then(|bytes| SETTINGS.parse(&bytes).ok()))
            }
            Err(error) => RestoreOutcome::Failed(error.into()),
        })
    }
}

fn report(
    mut restores: ResMut<JobQueue<RestoreBackup>>,
    mut saves: ResMut<Saves>,
    mut people: RosterWriter,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) {
    for outcome in restores.take_outputs() {
        let text = match outcome {
            RestoreOutcome::Refused(why) => say!("restore-refused", cause = why),
            RestoreOutcome::Failed(WriteError { cause, is_full }) => {
                if is_full {
                    commands.write_message(StorageFull);
                }
                say!("restore-failed", cause = cause)
            }
            RestoreOutcome::Done(restored, settings) => {
                // The backup may have had a later state of the open game.
                if restored.advanced > 0 {
                    commands.write_message(Request::Close);
                }
                if let Some(settings) = settings {
                    commands.write_message(ChangeSettings(*settings));
                }
                restored.phrase()
            }
        };
        *dialog = Dialog::Message(text);
        saves.refresh();
        people.reload();
        commands.write_message(HandoutRequest::Reload);
    }
}
