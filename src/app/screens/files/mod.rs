//! Games and positions going in and out: by a dialog, a drop, the command line or the clipboard.

mod amend;
mod backup;
#[cfg_attr(target_family = "wasm", path = "downloads.rs")]
mod disk;
mod export;
mod exported;
mod import;
mod printing;
#[cfg_attr(target_family = "wasm", path = "page_dialog.rs")]
pub mod system_dialog;
mod written;

use std::path::PathBuf;
use std::sync::Arc;

pub use backup::{BackupSource, HomeStorage, RestoreBackup};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;
pub use export::{ExportTask, IfExists, WriteExport};
use exported::name_of;
pub use import::{Import, Sources};
pub use printing::{Handout, HandoutRequest, WritePicks};
use shashki_learn::{Course, TrickShot};
use shashki_online::Plan;
use shashki_print::Format;
use shashki_records::{Amendment, Deletion, Overrides};
use shashki_words::{Detail, Phrase, say};
pub use written::FileHistory;

use super::game_list::{GameList, LoadGames, Source};
use super::lobby::LobbyRequest;
use super::navigation::Navigate;
use crate::app::base::{
    Action, Amend, Dialog, Document, EngineService, Export, FilePurpose, GamesDocument, JobQueue,
    Notice, Part, Phase, Printed, Question, Screen, Waker, platform,
};
use crate::app::play::saves::Saves;
use crate::app::scene::Shown;
use crate::app::session::Session;
use crate::backup::Home;

pub struct FilesPlugin {
    pub file: Option<(PathBuf, Overrides)>,
    pub home: Option<Home>,
}

impl Plugin for FilesPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<FileRequest>()
            .insert_resource(HomeStorage(self.home.clone()))
            .add_plugins((
                backup::plugin,
                import::plugin,
                printing::plugin,
                system_dialog::plugin,
                written::plugin,
            ))
            .add_systems(Update, handle_requests.in_set(Phase::Decide));
        if let Some((path, overrides)) = self.file.clone() {
            app.world_mut().write_message(FileRequest::Open(path, overrides));
        }
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FileRequest {
    /// Asks for a path.
    Choose(FilePurpose),
    Use(FilePurpose, PathBuf),
    Restore(BackupSource),
    /// Writes to a file that holds something already, as the player has decided.
    Write(ExportTask),
    /// Adds the open game to the list's file.
    AddGame,
    /// Writes the open game over the game in the file that it was opened from.
    ReplaceGame,
    /// Asks whether to delete the game with this index from the list's file.
    DeleteGame(usize),
    /// Takes back the last change of the list's file.
    UndoChange,
    /// Opens text as if it had been pasted.
    Read(String),
    Open(PathBuf, Overrides),
    /// Opens a file that has a name but no path.
    OpenContents(String, Arc<[u8]>),
    /// Reads the source of the list again, in another way.
    ReadAgain(Overrides),
}

#[derive(SystemParam)]
struct FileParams<'w, 's> {
    commands: Commands<'w, 's>,
    session: Res<'w, Session>,
    screen: Res<'w, State<Screen>>,
    shown: Shown<'w>,
    waker: Res<'w, Waker>,
    engines: Res<'w, EngineService>,
    list: Res<'w, GameList>,
    sources: Sources<'w>,
    history: Res<'w, FileHistory>,
    home: Res<'w, HomeStorage>,
    saves: Res<'w, Saves>,
    import: ResMut<'w, Import>,
    restores: ResMut<'w, JobQueue<RestoreBackup>>,
    exports: ResMut<'w, JobQueue<WriteExport>>,
    clipboard: ResMut<'w, EguiClipboard>,
    notice: ResMut<'w, Notice>,
    dialog: ResMut<'w, Dialog>,
}

fn handle_requests(
    mut requests: MessageReader<FileRequest>,
    mut actions: MessageReader<Action>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut files: FileParams,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            files.open(path_buf.clone(), default());
        }
    }
    for &action in actions.read() {
        files.handle_action(action);
    }
    for request in requests.read().cloned() {
        match request {
            FileRequest::Choose(purpose) => files.choose(purpose),
            FileRequest::Use(FilePurpose::Restore, path) => files.restore(BackupSource::File(path)),
            FileRequest::Restore(source) => files.restore(source),
            FileRequest::Use(FilePurpose::Open, path) => files.open(path, default()),
            FileRequest::Open(path, overrides) => files.open(path, overrides),
            FileRequest::OpenContents(name, bytes) => {
                let shown = say!("verbatim", text = Detail::quoted(&name));
                files.load(shown, Source::Contents(name.into(), bytes), default());
            }
            FileRequest::ReadAgain(overrides) => {
                files.import.0 = files.sources.shown().reloaded(overrides, &files.waker)
            }
            FileRequest::Use(FilePurpose::Save(document), mut path) => {
                let is_text =
                    matches!(document, Document::Games(GamesDocument { format: None, .. }));
                if path.extension().is_none() && !is_text {
                    path.set_extension(document.extension());
                }
                files.write(ExportTask::Whole(Export { document, path }, IfExists::Ask));
            }
            // The list knows the encoding that the player has chosen for its file.
            FileRequest::Write(ExportTask::Whole(
                Export { document: Document::Games(games), path },
                IfExists::Add,
            )) if files.list.collection().is_some_and(|listed| listed.path == path) => {
                files.amend(Amendment::Add(games.pdn))
            }
            FileRequest::Write(task) => files.write(task),
            FileRequest::UndoChange => {
                if let Some(undo) =
                    files.history.undo(&files.list).filter(|_| files.exports.is_idle())
                {
                    files.write(undo);
                }
            }
            FileRequest::AddGame => {
                files.amend(Amendment::Add(shashki_records::write(files.session.game())))
            }
            FileRequest::ReplaceGame => {
                let origin = files.list.origin_of(&files.session);
                if let Some(index) = origin.and_then(|opened| opened.index) {
                    let pdn = shashki_records::write(files.session.game());
                    files.amend(Amendment::Replace(index, pdn));
                }
            }
            FileRequest::DeleteGame(index) => files.amend(Amendment::Delete(index)),
            FileRequest::Read(text) => files.paste(text),
        }
    }
}

impl FileParams<'_, '_> {
    fn handle_action(&mut self, action: Action) {
        match action {
            Action::Open => self.choose(FilePurpose::Open),
            Action::Save(part) => self.save(part, None),
            Action::SaveDiagram(format) => self.save(Part::Position, Some(format)),
            Action::Copy(part) => {
                let (text, done) = match part {
                    Part::Game if !self.session.is_lesson() => {
                        (shashki_records::write(self.session.game()), say!("copied-game"))
                    }
                    Part::Game | Part::Position => {
                        (self.session.shown_position().to_string(), say!("copied-position"))
                    }
                };
                self.clipboard.set_text(&text);
                *self.notice = Notice::success(done);
            }
            Action::Paste => {
                if let Some(text) = platform::read_clipboard(&mut self.clipboard) {
                    self.paste(text);
                }
            }
            _ => {}
        }
    }

    fn save(&mut self, part: Part, format: Option<Format>) {
        let position = self.session.shown_position();
        let pdn = match part {
            Part::Game => shashki_records::write(self.session.game()),
            Part::Position => shashki_records::write_position(position),
        };
        let printed = Printed::Diagram(Box::new(*position), self.session.shown_figures().to_vec());
        let document = GamesDocument { pdn, printed, format };
        self.choose(FilePurpose::Save(Document::Games(document)));
    }

    fn choose(&mut self, purpose: FilePurpose) {
        self.commands.run_system_cached_with(system_dialog::ask, purpose);
    }

    fn write(&mut self, task: ExportTask) {
        self.exports.push(WriteExport {
            engines: self.engines.clone(),
            task,
            home: self.home.0.clone(),
            unsaved: self.saves.unsaved(),
        });
    }

    fn restore(&mut self, source: BackupSource) {
        *self.dialog = Dialog::Message(say!("restore-working"));
        self.restores.push(RestoreBackup(source, self.home.0.clone()));
    }

    fn amend(&mut self, change: Amendment) {
        let Some(collection) = self.list.collection() else { return };
        let file = name_of(&collection.path);
        let task = ExportTask::Amend(Amend { collection, change: change.clone() });
        if let Amendment::Delete(index) = change {
            let days = Deletion::DAYS_KEPT;
            let text = say!("file-delete-game", number = index + 1, file = file, days = days);
            *self.dialog =
                Dialog::Ask(Question::new(text).answer(say!("delete"), FileRequest::Write(task)));
        } else {
            self.write(task);
        }
    }

    fn paste(&mut self, text: String) {
        if TrickShot::is_in(&text) {
            match TrickShot::read(&text) {
                Ok(shot) => {
                    _ = self.commands.write_message(Navigate::from(Course::of_trick_shot(&shot)))
                }
                Err(cause) => self.dialog.tell(say!("trick-shot-refused", cause = cause)),
            }
        } else if *self.screen == Screen::Lobby || shashki_online::is_invitation(&text) {
            self.commands.write_message(LobbyRequest::Begin(Plan::Join(text)));
        } else {
            self.load(say!("pasted-text"), Source::Text(text), default());
        }
    }

    fn open(&mut self, path: PathBuf, overrides: Overrides) {
        let name = Detail::quoted(&name_of(&path));
        let source =
            if path.as_os_str() == "-" { Source::StandardInput } else { Source::File(path) };
        self.load(say!("verbatim", text = name), source, overrides);
    }

    fn load(&mut self, name: Phrase, source: Source, overrides: Overrides) {
        let preferred_rules = self.shown.position().rules();
        self.import.0 = Some(GameList::load(
            name,
            LoadGames { source, preferred_rules, overrides },
            &self.waker,
        ));
    }
}

fn file_name(session: &Session, document: &Document) -> String {
    let now = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    let stem = match document {
        Document::Games(_) => format!("{}-{now}", session.game().start().rules().name()),
        Document::Copy { amend, in_utf8 } => {
            let original = amend.collection.path.file_stem().unwrap_or_default().display();
            format!("{original}-{}", if *in_utf8 { "utf8" } else { "copy" })
        }
        Document::Backup => format!("shashki-backup-{now}"),
        Document::Printout { stem, .. } => stem.clone(),
    };
    format!("{stem}.{}", document.extension())
}
