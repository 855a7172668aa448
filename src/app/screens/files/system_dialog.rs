//! Asks for a path in the system's file dialog, or where there is none, by a field of our own.

use std::path::PathBuf;
use std::pin::Pin;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;

use super::{FileRequest, file_name};
use crate::app::base::{Dialog, Document, FilePurpose, Job, Phase, Waker};
use crate::app::session::Session;

/// A dialog that closes sooner than this was never shown.
const MIN_TIME_OPEN: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PathChooser>()
        .init_resource::<OpenDialog>()
        .add_systems(Update, take_answer.in_set(Phase::Listen));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum PathChooser {
    #[default]
    SystemDialog,
    /// The path is typed, as it is when the system's dialog does not open.
    Typed,
}

#[derive(Resource, Default)]
pub(super) struct OpenDialog(Option<(FilePurpose, Job<(), Answer>)>);

type ChosenFile = Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>>;

#[derive(Clone)]
enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

/// The marker keeps this on the main thread, which has the window, and where macOS wants its
/// dialogs opened.
pub(super) fn ask(
    In(purpose): In<FilePurpose>,
    _: NonSendMarker,
    chooser: Res<PathChooser>,
    session: Res<Session>,
    waker: Res<Waker>,
    mut open: ResMut<OpenDialog>,
    mut dialog: ResMut<Dialog>,
) {
    if *chooser == PathChooser::Typed {
        *dialog = typed_path(purpose, &session);
        return;
    } else if matches!(*dialog, Dialog::SystemFiles) {
        return;
    }
    let endings = match purpose {
        FilePurpose::Restore => vec![Document::Backup.extension()],
        FilePurpose::Save(ref document) if document.extension() != "pdn" => {
            vec![document.extension()]
        }
        _ => vec!["pdn", "PDN", "txt", "fen"],
    };
    let system = rfd::AsyncFileDialog::new()
        .add_filter(endings[0].to_uppercase(), &endings)
        .add_filter("*", &["*"]);
    let system = WINIT_WINDOWS.with_borrow(|windows| match windows.windows.values().next() {
        Some(window) => system.set_parent(&**window),
        None => system,
    });
    let chosen: ChosenFile = match &purpose {
        FilePurpose::Open | FilePurpose::Restore => Box::pin(system.pick_file()),
        FilePurpose::Save(document) => {
            Box::pin(system.set_file_name(file_name(&session, document)).save_file())
        }
    };
    let job = Job::spawn(&waker, async move |_, _| {
        let opened = Instant::now();
        Some(match chosen.await {
            Some(file) => Answer::Chosen(file.path().to_owned()),
            None if opened.elapsed() < MIN_TIME_OPEN => Answer::NoDialog,
            None => Answer::Cancelled,
        })
    });
    open.0 = Some((purpose, job));
    *dialog = Dialog::SystemFiles;
}

fn take_answer(
    mut open: ResMut<OpenDialog>,
    mut dialog: ResMut<Dialog>,
    session: Res<Session>,
    mut requests: MessageWriter<FileRequest>,
) {
    let Some((purpose, job)) = open.0.take_if(|(_, job)| job.output().is_some()) else { return };
    if matches!(*dialog, Dialog::SystemFiles) {
        *dialog = Dialog::Closed;
    }
    match job.output().cloned() {
        Some(Answer::Chosen(path)) => _ = requests.write(FileRequest::Use(purpose, path)),
        Some(Answer::NoDialog) => *dialog = typed_path(purpose, &session),
        Some(Answer::Cancelled) | None => {}
    }
}

fn typed_path(purpose: FilePurpose, session: &Session) -> Dialog {
    let home =
        directories::UserDirs::new().map(|user| user.home_dir().to_owned()).unwrap_or_default();
    let name = match &purpose {
        FilePurpose::Open | FilePurpose::Restore => String::new(),
        FilePurpose::Save(document) => file_name(session, document),
    };
    Dialog::TypePath { purpose, suggestion: home.join(name).display().to_string() }
}
