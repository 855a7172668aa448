//! Games and positions going in and out: by a dialog, a drop, the command line or the clipboard.

use std::fs;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::ecs::system::{NonSendMarker, SystemParam};
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::Phase;
use super::collection::Collection;
use super::job::Job;
use super::menu::Go;
use super::pace::Alarm;
use super::session::{Keeping, Session};
use super::telling::{Dialog, Notice};
use crate::board::PositionError;
use crate::checkers::Variety;
use crate::game::{Game, Position, Rules, Tree};
use crate::record::{self, Reader};
use crate::words::{Detail, say};

/// No position's text is longer.
const LONGEST_POSITION: u64 = 4_000;
/// A dialog that closes sooner than this was never shown.
const HASTIEST_CANCEL: Duration = Duration::from_millis(400);

pub struct FilesPlugin {
    pub file: Option<PathBuf>,
}

impl Plugin for FilesPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Chore>()
            .init_resource::<Collection>()
            .init_resource::<Pending>()
            .add_systems(Update, (do_chores, receive_games).chain().in_set(Phase::Decide));
        app.world_mut()
            .write_message_batch(self.file.clone().map(|file| Chore::Do(Errand::Open, file)));
    }
}

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Open,
    Save(Part),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Game,
    Position,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Chore {
    AskForFile(Errand),
    Do(Errand, PathBuf),
    Copy(Part),
    Paste,
    /// Opens text as if it had been pasted.
    Read(String),
}

#[derive(Resource, Default)]
struct Pending {
    /// The system's dialog, with when it was opened and its answer.
    dialog: Option<(Errand, Instant, Job<Option<PathBuf>>)>,
    /// A file of which nothing has been read yet. Whatever is on the screen stays until then.
    collection: Option<Collection>,
}

#[derive(SystemParam)]
struct Clerk<'w, 's> {
    session: Res<'w, Session>,
    pending: ResMut<'w, Pending>,
    clipboard: ResMut<'w, EguiClipboard>,
    dialog: ResMut<'w, Dialog>,
    notice: ResMut<'w, Notice>,
    go: MessageWriter<'w, Go>,
    alarm: Alarm<'w, 's>,
}

/// The marker keeps this on the main thread, where macOS wants its dialogs opened.
fn do_chores(
    _: NonSendMarker,
    (mut chores, mut drops): (MessageReader<Chore>, MessageReader<FileDragAndDrop>),
    mut clerk: Clerk,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            clerk.run(Errand::Open, path_buf);
        }
    }
    for chore in chores.read() {
        match chore {
            Chore::AskForFile(errand) => clerk.ask(*errand),
            Chore::Do(errand, path) => clerk.run(*errand, path),
            Chore::Copy(part) => clerk.copy(*part),
            Chore::Paste => {
                let text = clerk.clipboard.get_text().unwrap_or_default();
                clerk.read(text);
            }
            Chore::Read(text) => clerk.read(text.clone()),
        }
    }
    clerk.hear_dialog();
}

impl Clerk<'_, '_> {
    fn suggested_name(&self) -> String {
        format!(
            "{}-{}.pdn",
            self.session.start().rules().name(),
            jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S")
        )
    }

    fn ask(&mut self, errand: Errand) {
        if self.pending.dialog.is_some() {
            return;
        }
        let chooser = rfd::AsyncFileDialog::new()
            .add_filter("PDN", &["pdn", "PDN", "txt", "fen"])
            .add_filter("*", &["*"]);
        let choice: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match errand {
            Errand::Open => Box::pin(chooser.pick_file()),
            Errand::Save(_) => Box::pin(chooser.set_file_name(self.suggested_name()).save_file()),
        };
        let wait = |_: &_| Some(bevy::tasks::block_on(choice).map(|file| file.path().to_owned()));
        self.pending.dialog = Some((errand, Instant::now(), Job::begin(&self.alarm, wait)));
    }

    fn hear_dialog(&mut self) {
        let Some((errand, opened, job)) =
            self.pending.dialog.take_if(|(.., job)| job.answer().is_some())
        else {
            return;
        };
        if let Some(Some(path)) = job.answer() {
            self.run(errand, path);
        } else if opened.elapsed() < HASTIEST_CANCEL {
            let folder = directories::UserDirs::new()
                .map(|user| user.home_dir().to_owned())
                .unwrap_or_default();
            let name = if errand == Errand::Open { String::new() } else { self.suggested_name() };
            *self.dialog = Dialog::Path { errand, path: folder.join(name).display().to_string() };
        }
    }

    fn run(&mut self, errand: Errand, path: &Path) {
        let Errand::Save(part) = errand else { return self.open(path) };
        let text = match part {
            Part::Game => record::write(&self.session),
            Part::Position => record::write_position(self.session.position()),
        };
        let file = path.display().to_string();
        match record::write_whole(path, &text) {
            Ok(()) => *self.notice = Notice::welcome(say!("file-written", file = file)),
            Err(error) => {
                self.dialog.tell(say!("file-unwritten", file = file, cause = error.to_string()))
            }
        }
    }

    fn copy(&mut self, part: Part) {
        let (text, done) = match part {
            Part::Game => (record::write(&self.session), say!("copied-game")),
            Part::Position => (self.session.position().to_string(), say!("copied-position")),
        };
        self.clipboard.set_text(&text);
        *self.notice = Notice::welcome(done);
    }

    fn open(&mut self, path: &Path) {
        let is_small =
            fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() < LONGEST_POSITION);
        let text =
            is_small.then(|| fs::read(path).ok()).flatten().map(|bytes| record::decoded(&bytes));
        if text.is_some_and(|text| self.open_position(&text)) {
            return;
        }
        let name = say!(
            "verbatim",
            text = Detail::quoted(&path.file_name().unwrap_or_default().to_string_lossy())
        );
        let (path, bell) = (path.to_owned(), self.alarm.bell());
        self.pending.collection = Some(if path == Path::new("-") {
            Collection::of_file(name, || Ok(Reader::new(io::stdin(), None)), bell)
        } else {
            Collection::of_file(
                name,
                move || Reader::open(&path, None).map_err(|why| why.phrase()),
                bell,
            )
        });
    }

    fn read(&mut self, text: String) {
        if text.len() as u64 >= LONGEST_POSITION || !self.open_position(&text) {
            let open = || Ok(Reader::new(Cursor::new(text), None));
            self.pending.collection =
                Some(Collection::of_file(say!("pasted-text"), open, self.alarm.bell()));
        }
    }

    /// Returns whether the text was a position, or was meant for one.
    fn open_position(&mut self, text: &str) -> bool {
        match position_in(text, self.session.start().rules()) {
            Ok(position) => {
                let session = Session::new(Game::study(Tree::new(position)), Keeping::OnceChanged);
                self.go.write(Go::To(Box::new(session), None));
            }
            Err(why) if crate::board::fen::is_meant(text) => self.dialog.tell(why.phrase()),
            Err(_) => return false,
        }
        true
    }
}

/// The game on the table is tried first, and the error is that game's.
fn position_in(text: &str, on_the_table: Rules) -> Result<Position, PositionError> {
    let others = [Rules::Corners(default()), Rules::Chapaev(default())];
    // Numbers may belong to a larger board. A name that is off this one is more likely a slip.
    let has_names = text.contains(|letter| matches!(letter, 'a'..='l'));
    let varieties = Variety::ALL.iter().take(if has_names { 1 } else { usize::MAX });
    let mut others = others.into_iter().chain(varieties.copied().map(Rules::Checkers));
    let first = on_the_table.read_position(text);
    first.or_else(|why| others.find_map(|rules| rules.read_position(text).ok()).ok_or(why))
}

fn receive_games(
    (mut pending, mut collection): (ResMut<Pending>, ResMut<Collection>),
    mut dialog: ResMut<Dialog>,
    mut go: MessageWriter<Go>,
) {
    collection.receive();
    let Some(arrived) = pending.collection.take_if(Collection::receive) else { return };
    let complaint = match (&arrived.entries[..], &arrived.refusal) {
        ([], refusal) => refusal.clone(),
        ([only], None) if !arrived.is_loading() => match only.open() {
            Ok(session) => {
                *collection = default();
                let guess = arrived.guess.map(|variety| {
                    Notice::welcome(say!("variety-guessed", name = variety.title()))
                });
                go.write(Go::To(Box::new(session), only.fault.clone().map(Notice::from).or(guess)));
                return;
            }
            Err(why) => why,
        },
        _ => {
            *collection = arrived;
            go.write(Go::List);
            return;
        }
    };
    if let Some((name, cause)) = arrived.name.zip(complaint) {
        dialog.tell(say!("file-refused", name = name, cause = cause));
    }
}
