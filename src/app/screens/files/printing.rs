//! Diagrams and hand-outs from the window. A hand-out is of positions that the player has picked,
//! or of the games that are listed.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, egui};

use super::system_dialog;
use crate::app::base::settings::{Settings, SystemLanguage};
use crate::app::base::{
    Action, Dialog, Document, FilePurpose, Job, Notice, Phase, Printed, RunSearch, SearchJob,
    Waker, was_asked,
};
use crate::app::screens::game_list::GameList;
use crate::app::session::Session;
use crate::game::{Game, Tree};
use crate::print::{Bitmap, Format, MAX_DIAGRAMS};
use crate::record;
use crate::searches::DrawBitmap;
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Handout>()
        .init_resource::<CopiedDiagram>()
        .add_message::<HandoutRequest>()
        .add_systems(
            Update,
            (obey_requests.run_if(on_message::<HandoutRequest>), copy_diagram)
                .in_set(Phase::Decide),
        );
}

/// Each position that has been picked, as a game with the moves that followed it.
#[derive(Resource, Default)]
pub struct Handout(pub Vec<Game>);

#[derive(Message, Clone, Copy)]
pub enum HandoutRequest {
    /// Picks the position that is shown.
    Add,
    Remove(usize),
    SavePicked,
    SaveListed,
}

/// The picture that is on its way to the clipboard.
#[derive(Resource, Default)]
pub struct CopiedDiagram(pub Option<SearchJob<DrawBitmap>>);

fn obey_requests(
    mut requests: MessageReader<HandoutRequest>,
    (session, list): (Res<Session>, Res<GameList>),
    (settings, system): (Res<Settings>, Res<SystemLanguage>),
    (mut handout, mut dialog): (ResMut<Handout>, ResMut<Dialog>),
    mut commands: Commands,
) {
    let mut save = |pdn: Vec<String>| {
        let printed = Printed::Sheet(settings.language.unwrap_or(system.0));
        let document = Document { pdn: pdn.join("\n"), printed, format: Some(Format::Pdf) };
        commands.run_system_cached_with(system_dialog::ask, FilePurpose::Save(document));
    };
    for &request in requests.read() {
        match request {
            HandoutRequest::Add => handout.0.push(session.game().excerpt(session.view())),
            HandoutRequest::Remove(place) if place < handout.0.len() => _ = handout.0.remove(place),
            HandoutRequest::Remove(_) => {}
            HandoutRequest::SavePicked => save(handout.0.iter().map(record::write).collect()),
            HandoutRequest::SaveListed if list.shown.len() > MAX_DIAGRAMS => {
                dialog.tell(say!("sheet-too-long", most = MAX_DIAGRAMS));
            }
            HandoutRequest::SaveListed => {
                let games = list.shown.iter().filter_map(|&place| list.entries[place].game());
                save(games.map(|game| record::write(&game)).collect());
            }
        }
    }
}

fn copy_diagram(
    mut actions: MessageReader<Action>,
    (session, waker): (Res<Session>, Res<Waker>),
    (mut copied, mut clipboard): (ResMut<CopiedDiagram>, ResMut<EguiClipboard>),
    mut notice: ResMut<Notice>,
) {
    if was_asked(&mut actions, Action::CopyDiagram) && session.game().kind().features().editor {
        let game = Game::study(Tree::new(*session.shown_position()));
        copied.0 = Some(Job::spawn(RunSearch(DrawBitmap, game), &waker));
    }
    if let Some(Bitmap { width, greys }) = copied.0.as_ref().and_then(Job::output) {
        clipboard.set_image(&egui::ColorImage::from_gray([*width, greys.len() / width], greys));
        (copied.0, *notice) = (None, Notice::success(say!("copied-diagram")));
    }
}
