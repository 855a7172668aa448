//! What the player asks of the list: to narrow it, and to choose, open or step through its games.

use bevy::prelude::*;
use shashki_game::Position;
use shashki_learn::Course;
use shashki_words::say;

use super::{Annotator, Filter, GameFault, GameList};
use crate::app::base::{Action, Dialog, Notice, RosterFile};
use crate::app::play::saves::Saves;
use crate::app::scene::Backdrop;
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;

#[derive(Message)]
pub enum ListRequest {
    Filter(Box<Filter>),
    /// Goes to the list of the games that reach the position.
    Reaching(Box<Position>),
    /// Previews the entry with this index.
    Choose(usize),
    Open(usize),
    /// Puts away the card that shows the fault in the open game.
    DismissFault,
}

pub(super) fn step_through(
    mut actions: MessageReader<Action>,
    list: Res<GameList>,
    session: Res<Session>,
    mut requests: MessageWriter<ListRequest>,
) {
    for action in actions.read() {
        if let Action::StepGame(by) = *action
            && let Some(index) = list.neighbour(&session, by)
        {
            requests.write(ListRequest::Open(index));
        }
    }
}

pub(super) fn handle_requests(
    mut requests: MessageReader<ListRequest>,
    mut list: ResMut<GameList>,
    saves: Res<Saves>,
    roster: Res<RosterFile>,
    mut dialog: ResMut<Dialog>,
    mut game_fault: ResMut<GameFault>,
    mut backdrop: ResMut<Backdrop>,
    mut navigation: MessageWriter<Navigate>,
) {
    let annotator = Annotator { person: roster.contents.current, catalogue: saves.catalogue() };
    for request in requests.read() {
        match *request {
            ListRequest::Filter(ref filter) => list.set_filter((**filter).clone()),
            ListRequest::Reaching(ref position) => {
                list.set_filter(Filter { position: Some(**position), ..default() });
                list.chosen = None;
                navigation.write(Navigate::GameList);
            }
            ListRequest::DismissFault => *game_fault = GameFault::default(),
            ListRequest::Choose(index) => {
                list.choose(index);
                if let Some(board) = list.board() {
                    backdrop.set_if_neq(Backdrop(Some(board)));
                }
            }
            ListRequest::Open(index) => match list.open(index, annotator) {
                Ok(game) => {
                    *game_fault = GameFault::new(&game, list.fault_in(index));
                    let fault = list.fault_in(index).map(|fault| Notice::from(fault.cause));
                    let notes =
                        list.has_opened_notes().then(|| Notice::success(say!("file-own-notes")));
                    navigation.write(Navigate::Open(Box::new(game), fault.or(notes)));
                }
                Err(Some(fault)) => *dialog = Dialog::Misread(fault),
                Err(None) => {}
            },
        }
    }
}

impl GameList {
    pub fn exercise(&self, index: usize) -> Option<Course> {
        Some(Course::of_exercise(index, &self.entries.get(index)?.game()?))
    }
}
