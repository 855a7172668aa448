//! Diagrams and hand-outs from the window. A hand-out is of positions that the player has picked,
//! or of the games that are listed.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, egui};
use shashki_game::Game;
use shashki_print::{Bitmap, Format, MAX_DIAGRAMS};
use shashki_records::storage::transaction;
use shashki_records::{Library, Pick};
use shashki_service::DrawBitmap;
use shashki_words::say;

use super::FileRequest;
use super::export::drawn_on;
use crate::app::base::settings::{Settings, SystemLanguage};
use crate::app::base::{
    Action, Dialog, Document, EngineCall, EngineService, FilePurpose, GamesDocument, JobQueue,
    Notice, Phase, Printed, Question, StorageFull, Work, WriteError, was_asked,
};
use crate::app::play::saves::Saves;
use crate::app::screens::game_list::GameList;
use crate::app::session::Session;

pub(super) fn plugin(app: &mut App) {
    let requests = handle_requests.run_if(on_message::<HandoutRequest>);
    app.init_resource::<Handout>()
        .init_resource::<JobQueue<WritePicks>>()
        .add_message::<HandoutRequest>()
        .add_systems(
            Update,
            ((requests, receive_stored_picks).chain(), copy_diagram).in_set(Phase::Decide),
        );
    app.world_mut().write_message(HandoutRequest::Reload);
}

/// The positions that have been picked, the earliest first.
#[derive(Resource, Default)]
pub struct Handout(pub Vec<Pick>);

#[derive(Message, Clone, Copy)]
pub enum HandoutRequest {
    /// Picks the position that is shown.
    Add,
    Remove(usize),
    AskToClear,
    Clear,
    /// Reads the picks from the storage.
    Reload,
    SavePicked,
    SaveListed,
}

pub struct WritePicks {
    library: Library,
    added: Option<Pick>,
    removed: Vec<Pick>,
}

impl Work for WritePicks {
    /// All that are now stored, with whatever another window has picked.
    type Output = Result<Vec<Pick>, WriteError>;

    async fn run(self) -> Self::Output {
        let Self { library, added, removed } = self;
        let write = || {
            added.iter().try_for_each(|pick| library.add_pick(pick))?;
            removed.iter().try_for_each(|pick| library.erase(&pick.key))?;
            Ok(library.picks())
        };
        transaction(&*library.0, write).await.map_err(WriteError::from)
    }
}

fn handle_requests(
    mut requests: MessageReader<HandoutRequest>,
    session: Res<Session>,
    list: Res<GameList>,
    saves: Res<Saves>,
    settings: Res<Settings>,
    system: Res<SystemLanguage>,
    mut handout: ResMut<Handout>,
    mut dialog: ResMut<Dialog>,
    mut writes: ResMut<JobQueue<WritePicks>>,
    mut files: MessageWriter<FileRequest>,
) {
    let mut save = |games: &mut dyn Iterator<Item = Game>| {
        let pdn = games.map(|game| shashki_records::write(&game)).collect::<Vec<_>>().join("\n");
        let printed = Printed::Sheet(settings.language.unwrap_or(system.0));
        let document = GamesDocument { pdn, printed, format: Some(Format::Pdf) };
        files.write(FileRequest::Choose(FilePurpose::Save(Document::Games(document))));
    };
    let mut store = |added, removed| {
        if let Some(library) = saves.library.clone() {
            writes.push(WritePicks { library, added, removed });
        }
    };
    let picks = &mut handout.0;
    for &request in requests.read() {
        match request {
            HandoutRequest::Add => {
                picks.push(Pick::new(session.game().excerpt(session.view())));
                store(picks.last().cloned(), Vec::new());
            }
            HandoutRequest::Remove(index) if index < picks.len() => {
                store(None, vec![picks.remove(index)]);
            }
            HandoutRequest::Remove(_) => {}
            HandoutRequest::AskToClear => {
                let question = Question::new(say!("print-ask-clear", count = picks.len()));
                *dialog = Dialog::Ask(question.answer(say!("print-clear"), HandoutRequest::Clear));
            }
            HandoutRequest::Clear => store(None, std::mem::take(picks)),
            HandoutRequest::Reload => store(None, Vec::new()),
            HandoutRequest::SavePicked => save(&mut picks.iter().map(|pick| pick.game.clone())),
            HandoutRequest::SaveListed if list.shown.len() > MAX_DIAGRAMS => {
                dialog.tell(say!("sheet-too-long", most = MAX_DIAGRAMS));
            }
            HandoutRequest::SaveListed => save(&mut listed_problems(&list)),
        }
    }
}

/// Each listed game from the position that is sought, or else from its start.
fn listed_problems(list: &GameList) -> impl Iterator<Item = Game> {
    let games = list.shown.iter().filter_map(|&index| list.entries[index].game());
    games.map(|game| match list.filter.position.and_then(|sought| game.tree.find(&sought)) {
        Some(node) => game.excerpt(node),
        None => game,
    })
}

fn receive_stored_picks(
    mut writes: ResMut<JobQueue<WritePicks>>,
    mut handout: ResMut<Handout>,
    mut notice: ResMut<Notice>,
    mut full: MessageWriter<StorageFull>,
) {
    let outcomes = writes.take_outputs();
    let last = outcomes.len();
    for (number, outcome) in (1..).zip(outcomes) {
        match outcome {
            Ok(stored) if number == last && writes.is_idle() => handout.0 = stored,
            Ok(_) => {}
            Err(WriteError { cause, is_full }) => {
                *notice = say!("print-unsaved", cause = cause).into();
                full.write_batch(is_full.then_some(StorageFull));
            }
        }
    }
}

fn copy_diagram(
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    engines: Res<EngineService>,
    mut copied: Local<Option<EngineCall<DrawBitmap>>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notice: ResMut<Notice>,
) {
    if was_asked(&mut actions, Action::CopyDiagram) && !session.game().kind().features().aiming {
        let game = drawn_on(*session.shown_position(), session.shown_figures().to_vec());
        *copied = Some(engines.ask(DrawBitmap, &game));
    }
    let Some(job) = copied.take_if(|job| job.has_ended()) else { return };
    *notice = match job.output() {
        Some(Bitmap { width, greys }) => {
            clipboard.set_image(&egui::ColorImage::from_gray([*width, greys.len() / width], greys));
            Notice::success(say!("copied-diagram"))
        }
        None => say!("print-failed").into(),
    };
}
