//! What the player asks of the list: to narrow it, and to choose, open or step through its games.

use bevy::prelude::*;

use super::{Filter, GameList};
use crate::app::base::settings::Settings;
use crate::app::base::{Action, Dialog, Notice};
use crate::app::games::ui_of;
use crate::app::scene::Backdrop;
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;
use crate::game::{Kind, Position};

#[derive(Message)]
pub enum ListRequest {
    Filter(Box<Filter>),
    /// Lists the saves of this game.
    Show(Kind),
    /// Goes to the list of the games that reach the position.
    Reaching(Box<Position>),
    /// Previews the entry at this place among all of them.
    Choose(usize),
    Open(usize),
}

pub(super) fn step_through(
    mut actions: MessageReader<Action>,
    (list, session): (Res<GameList>, Res<Session>),
    mut requests: MessageWriter<ListRequest>,
) {
    for action in actions.read() {
        if let Action::StepGame(by) = *action
            && let Some(place) = list.neighbour(&session, by)
        {
            requests.write(ListRequest::Open(place));
        }
    }
}

pub(super) fn obey(
    mut requests: MessageReader<ListRequest>,
    (mut list, settings): (ResMut<GameList>, Res<Settings>),
    (mut dialog, mut backdrop): (ResMut<Dialog>, ResMut<Backdrop>),
    mut navigation: MessageWriter<Navigate>,
) {
    for request in requests.read() {
        match *request {
            ListRequest::Filter(ref filter) => list.set_filter((**filter).clone()),
            ListRequest::Show(kind) => {
                let filter = Filter { kind: Some(kind), ..list.filter.clone() };
                list.set_filter(filter);
                backdrop.set_if_neq(Backdrop(Some(ui_of(kind).start(&settings.new_game))));
            }
            ListRequest::Reaching(ref position) => {
                let kind = list.filter.kind.and(Some(position.kind()));
                list.set_filter(Filter { kind, position: Some(**position), ..default() });
                list.chosen = None;
                navigation.write(Navigate::GameList);
            }
            ListRequest::Choose(place) => {
                list.choose(place);
                if let Some(board) = list.board() {
                    backdrop.set_if_neq(Backdrop(Some(board)));
                }
            }
            ListRequest::Open(place) => match list.open(place) {
                Ok(game) => {
                    let fault = list.entries[place].fault.clone().map(|why| Notice::from(*why));
                    navigation.write(Navigate::Open(Box::new(game), fault));
                }
                Err(Some(why)) => dialog.tell(why),
                Err(None) => {}
            },
        }
    }
}
