//! Games and positions going in and out: by a dialog, a drop, the command line or the clipboard.

#[cfg_attr(target_family = "wasm", path = "downloads.rs")]
mod disk;
mod export;
mod import;
mod printing;
#[cfg_attr(target_family = "wasm", path = "page_dialog.rs")]
pub mod system_dialog;
mod written;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use export::name_of;
pub use export::{IfExists, WriteExport};
pub use import::Import;
pub use printing::{CopiedDiagram, Handout, HandoutRequest};

use super::game_list::{GameList, LoadGames, Source};
use super::lobby::LobbyRequest;
use crate::app::base::{
    Action, Amend, Dialog, Document, Export, FilePurpose, JobQueue, Notice, Part, Phase, Printed,
    Screen, Waker, platform,
};
use crate::app::scene::Shown;
use crate::app::session::Session;
use crate::online::{self, Plan};
use crate::print::Format;
use crate::record::{self, Amendment, Overrides};
use crate::words::{Detail, Phrase, say};

pub struct FilesPlugin {
    pub file: Option<(PathBuf, Overrides)>,
}

impl Plugin for FilesPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<FileRequest>()
            .add_plugins((import::plugin, printing::plugin, system_dialog::plugin, written::plugin))
            .add_systems(Update, obey_requests.in_set(Phase::Decide));
        if let Some((path, overrides)) = self.file.clone() {
            app.world_mut().write_message(FileRequest::Open(path, overrides));
        }
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FileRequest {
    Use(FilePurpose, PathBuf),
    /// Writes to a file that holds something already, as the player has decided.
    Write(WriteExport),
    /// Adds the game on the table to the list's file.
    AddGame,
    /// Writes the game on the table over the one that it was opened as.
    ReplaceGame,
    /// Asks whether to delete the game at this place from the list's file.
    DeleteGame(usize),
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
    list: Res<'w, GameList>,
    import: ResMut<'w, Import>,
    exports: ResMut<'w, JobQueue<WriteExport>>,
    clipboard: ResMut<'w, EguiClipboard>,
    notice: ResMut<'w, Notice>,
    dialog: ResMut<'w, Dialog>,
}

fn obey_requests(
    (mut requests, mut actions): (MessageReader<FileRequest>, MessageReader<Action>),
    mut drops: MessageReader<FileDragAndDrop>,
    mut files: FileParams,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            files.open(path_buf.clone(), default());
        }
    }
    for &action in actions.read() {
        files.act(action);
    }
    for request in requests.read().cloned() {
        match request {
            FileRequest::Use(FilePurpose::Open, path) => files.open(path, default()),
            FileRequest::Open(path, overrides) => files.open(path, overrides),
            FileRequest::OpenContents(name, bytes) => {
                let shown = say!("verbatim", text = Detail::quoted(&name));
                files.load(shown, Source::Contents(name.into(), bytes), default());
            }
            FileRequest::ReadAgain(overrides) => {
                files.import.0 = files.list.again(overrides, &files.waker)
            }
            FileRequest::Use(FilePurpose::Save(document), mut path) => {
                if let (None, Some(format)) = (path.extension(), document.format) {
                    path.set_extension(format.extension());
                }
                files.exports.push(WriteExport::Whole(Export { document, path }, IfExists::Ask));
            }
            // The list knows the encoding that the player has chosen for its file.
            FileRequest::Write(WriteExport::Whole(export, IfExists::Add))
                if files.list.collection().is_some_and(|listed| listed.path == export.path) =>
            {
                files.amend(Amendment::Add(export.document.pdn))
            }
            FileRequest::Write(write) => files.exports.push(write),
            FileRequest::AddGame => {
                files.amend(Amendment::Add(record::write(files.session.game())))
            }
            FileRequest::ReplaceGame => {
                if let Some(place) =
                    files.list.origin_of(&files.session).and_then(|opened| opened.place)
                {
                    files.amend(Amendment::Replace(place, record::write(files.session.game())));
                }
            }
            FileRequest::DeleteGame(place) => files.amend(Amendment::Delete(place)),
            FileRequest::Read(text) => files.paste(text),
        }
    }
}

impl FileParams<'_, '_> {
    fn act(&mut self, action: Action) {
        match action {
            Action::Open => {
                self.commands.run_system_cached_with(system_dialog::ask, FilePurpose::Open)
            }
            Action::Save(part) => self.save(part, None),
            Action::SaveDiagram(format) => self.save(Part::Position, Some(format)),
            Action::Copy(part) => {
                let (text, done) = match part {
                    Part::Game if !self.session.is_lesson() => {
                        (record::write(self.session.game()), say!("copied-game"))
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
            Part::Game => record::write(self.session.game()),
            Part::Position => record::write_position(position),
        };
        let document = Document { pdn, printed: Printed::Diagram(Box::new(*position)), format };
        self.commands.run_system_cached_with(system_dialog::ask, FilePurpose::Save(document));
    }

    fn amend(&mut self, change: Amendment) {
        let Some(collection) = self.list.collection() else { return };
        let amend = Amend { collection, change, in_utf8: false };
        if let Amendment::Delete(place) = amend.change {
            let question = say!(
                "file-delete-game",
                number = place + 1,
                file = name_of(&amend.collection.path)
            );
            *self.dialog = Dialog::ConfirmAmend { question, yes: say!("delete"), amend };
        } else {
            self.exports.push(WriteExport::Amend(amend));
        }
    }

    fn paste(&mut self, text: String) {
        if *self.screen == Screen::Lobby || online::is_invitation(&text) {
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
        let likeliest = self.shown.position().rules();
        self.import.0 =
            Some(GameList::of(name, LoadGames { source, likeliest, overrides }, &self.waker));
    }
}

fn file_name(session: &Session, document: &Document) -> String {
    let now = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    let ending = document.format.map_or("pdn", Format::extension);
    format!("{}-{now}.{ending}", session.game().start().rules().name())
}
