//! Games and positions going in and out: by a dialog, a drop, the command line or the clipboard.

mod export;
mod import;
#[cfg_attr(target_family = "wasm", path = "page_dialog.rs")]
pub mod system_dialog;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;
pub use export::{IfExists, WriteExport};
pub use import::Import;

use super::game_list::{GameList, LoadGames, Source};
use super::lobby::LobbyRequest;
use crate::app::base::{
    Action, Export, FilePurpose, JobQueue, Notice, Part, Phase, Screen, Waker, platform,
};
use crate::app::scene::Shown;
use crate::app::session::Session;
use crate::online::{self, Plan};
use crate::record::{self, Overrides};
use crate::words::{Detail, Phrase, say};

pub struct FilesPlugin {
    pub file: Option<(PathBuf, Overrides)>,
}

impl Plugin for FilesPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<FileRequest>()
            .add_plugins((export::plugin, import::plugin, system_dialog::plugin))
            .add_systems(Update, obey_requests.in_set(Phase::Decide));
        if let Some((path, overrides)) = self.file.clone() {
            app.world_mut().write_message(FileRequest::Open(path, overrides));
        }
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum FileRequest {
    Use(FilePurpose, PathBuf),
    /// Saves to a file that holds something already, as the player has decided.
    Write(Export, IfExists),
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
                let name = say!("verbatim", text = Detail::quoted(&name));
                files.load(name, Source::Contents(bytes), default());
            }
            FileRequest::ReadAgain(overrides) => {
                files.import.0 = files.list.again(overrides, &files.waker)
            }
            FileRequest::Use(FilePurpose::Save { text }, path) => {
                files.exports.push(WriteExport(Export { text, path }, IfExists::Ask));
            }
            FileRequest::Write(export, decision) => {
                files.exports.push(WriteExport(export, decision))
            }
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
            Action::Save(part) => {
                let text = match part {
                    Part::Game => record::write(self.session.game()),
                    Part::Position => record::write_position(self.session.shown_position()),
                };
                self.commands
                    .run_system_cached_with(system_dialog::ask, FilePurpose::Save { text });
            }
            Action::Copy(part) => {
                let (text, done) = match part {
                    Part::Game => (record::write(self.session.game()), say!("copied-game")),
                    Part::Position => {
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

    fn paste(&mut self, text: String) {
        if *self.screen == Screen::Lobby || online::is_invitation(&text) {
            self.commands.write_message(LobbyRequest::Begin(Plan::Join(text)));
        } else {
            self.load(say!("pasted-text"), Source::Text(text), default());
        }
    }

    fn open(&mut self, path: PathBuf, overrides: Overrides) {
        let name = Detail::quoted(&path.file_name().unwrap_or_default().to_string_lossy());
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

fn file_name(session: &Session) -> String {
    let now = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    format!("{}-{now}.pdn", session.game().start().rules().name())
}
