//! What follows a write: a notice, a question, or a reload of the list.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_records::{Amendment, Reversal};
use shashki_words::{Detail, say};

use super::FileRequest;
use super::export::{ExportTask, IfExists, WriteExport};
use super::exported::{Amended, Exported, name_of};
use crate::app::base::{
    Collection, Dialog, Document, Export, FilePurpose, JobQueue, Notice, Phase, Question, Waker,
};
use crate::app::screens::game_list::{GameList, LoadGames, Opened, Source, study_of_text};
use crate::app::session::{Request, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JobQueue<WriteExport>>()
        .init_resource::<FileHistory>()
        .add_systems(Update, report.in_set(Phase::Show));
}

/// The changes that have been made to files, the latest last.
#[derive(Resource, Default)]
pub struct FileHistory(Vec<PastChange>);

struct PastChange {
    path: PathBuf,
    reversal: Reversal,
    /// The list's open game as it was before.
    opened: Option<Opened>,
}

impl FileHistory {
    /// What undoes the last change of the list's file.
    pub fn undo(&self, list: &GameList) -> Option<ExportTask> {
        let collection = list.collection()?;
        let last = self.0.iter().rfind(|change| change.path == collection.path)?;
        Some(ExportTask::Undo(collection, last.reversal.clone()))
    }

    pub fn can_undo(&self, list: &GameList) -> bool {
        list.collection()
            .is_some_and(|listed| self.0.iter().any(|change| change.path == listed.path))
    }
}

#[derive(SystemParam)]
struct ListWriter<'w> {
    list: ResMut<'w, GameList>,
    history: ResMut<'w, FileHistory>,
    session: Res<'w, Session>,
    waker: Res<'w, Waker>,
    requests: MessageWriter<'w, Request>,
}

fn report(
    mut exports: ResMut<JobQueue<WriteExport>>,
    mut dialog: ResMut<Dialog>,
    mut notice: ResMut<Notice>,
    mut writer: ListWriter,
) {
    for exported in exports.take_outputs() {
        match exported {
            Exported::Printed(done) => *notice = Notice::success(done),
            Exported::Amended(amended) => {
                *notice = Notice::success(amended.done.clone());
                writer.after_change(*amended);
            }
            Exported::Undone(collection) => {
                *notice = Notice::success(say!("file-undone", file = name_of(&collection.path)));
                writer.after_undo(collection);
            }
            Exported::BackedUp(text) | Exported::Failed(text) => dialog.tell(text),
            Exported::NeedsDecision { export, games } => {
                *dialog = Dialog::Ask(add_or_replace(export, games));
            }
            Exported::NeedsCopy { why, instead } => {
                let choose = FileRequest::Choose(FilePurpose::Save(instead));
                *dialog = Dialog::Ask(
                    Question::new(why).recommended_answer(say!("file-save-copy"), choose),
                );
            }
        }
    }
}

fn add_or_replace(export: Export, games: usize) -> Question {
    let write = |decision| FileRequest::Write(ExportTask::Whole(export.clone(), decision));
    let question = Question::new(say!("file-exists", file = name_of(&export.path), games = games))
        .answer(say!("file-replace"), write(IfExists::Replace));
    if games > 0 && matches!(export.document, Document::Games(_)) {
        question.recommended_answer(say!("file-add"), write(IfExists::Add))
    } else {
        question
    }
}

impl ListWriter<'_> {
    /// Reloads the list if its file was changed, or switches it to the copy if one was written. If
    /// no list is open, the file that a study was saved to becomes the list.
    fn after_change(&mut self, amended: Amended) {
        let Amended { original_path, collection, change, index, reversal, .. } = amended;
        let is_listed = self.list.collection().is_some_and(|listed| listed.path == original_path);
        let history = &mut self.history.0;
        match reversal {
            Some(reversal) => {
                let opened = self.list.opened.clone().filter(|_| is_listed);
                history.push(PastChange { path: collection.path.clone(), reversal, opened });
            }
            // The earlier changes can no longer be taken back byte for byte.
            None => history.retain(|change| change.path != collection.path),
        }
        let open = &**self.session;
        let opened = match &change {
            _ if !is_listed && self.list.name.is_some() => return,
            Amendment::Add(text) | Amendment::Replace(_, text)
                if open.is_study() && *text == shashki_records::write(open.game()) =>
            {
                let source = study_of_text(text, None).as_ref().map(shashki_records::fingerprint);
                self.requests.write(Request::SetSource(source));
                Some(Opened { source, ..Opened::new(open, Some(index)) })
            }
            _ if !is_listed => return,
            Amendment::Delete(_) => {
                self.list.opened.clone().and_then(|opened| opened.without(index))
            }
            Amendment::Add(_) if index == 0 => None,
            _ => self.list.opened.clone(),
        };
        self.reload(collection, opened);
    }

    fn after_undo(&mut self, collection: Collection) {
        let history = &mut self.history.0;
        let last = history.iter().rposition(|change| change.path == collection.path);
        let opened = last.and_then(|last| history.remove(last).opened);
        let opened = opened.filter(|opened| opened.is_of(&self.session));
        if let Some(opened) = &opened {
            self.requests.write(Request::SetSource(opened.source));
        }
        if self.list.collection().is_some_and(|listed| listed.path == collection.path) {
            self.reload(collection, opened);
        }
    }

    fn reload(&mut self, collection: Collection, opened: Option<Opened>) {
        let Collection { path, contents, overrides, .. } = collection;
        let name = say!("verbatim", text = Detail::quoted(&name_of(&path)));
        let source = match contents {
            Some(bytes) => Source::Contents(path, bytes),
            None => Source::File(path),
        };
        let work = LoadGames { source, preferred_rules: default(), overrides };
        let mut reloaded = GameList::load(name, work, &self.waker);
        reloaded.opened = opened;
        reloaded.filter = self.list.filter.clone();
        *self.list = reloaded;
    }
}
