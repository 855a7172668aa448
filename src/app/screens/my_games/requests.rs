//! What the player asks of the saved games, and what is offered when there is no room for more.

use std::collections::HashSet;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::Position;
use shashki_records::Deletion;
use shashki_words::say;

use super::{MyGames, SavesFilter};
use crate::app::base::{Action, Dialog, Document, FilePurpose, Question, RosterFile, StorageFull};
use crate::app::play::saves::{Operation, OperationFailed, Saves};
use crate::app::screens::files::FileRequest;
use crate::app::screens::game_list::GameList;
use crate::app::screens::navigation::Navigate;
use crate::app::session::{Request, SaveSlot, Session};

#[derive(Message, Clone, Debug)]
pub enum MyGamesRequest {
    Filter(Box<SavesFilter>),
    /// Goes to the list of the player's games that reach the position.
    Reaching(Box<Position>),
    /// Goes to the list of everybody's games, ready to select some.
    MakeRoom,
    /// Opens the game, or ticks it while games are being selected.
    Click(SaveSlot),
    BeginSelecting,
    EndSelecting,
    /// Ticks every game that is listed, or none if all are ticked.
    SelectAll,
    DeleteSelected,
    UndoDeletion,
    BringBackSelected,
    AskToEraseSelected,
    /// Deletes them for good.
    Erase(HashSet<SaveSlot>),
}

pub(super) fn step_through(
    mut actions: MessageReader<Action>,
    list: Res<MyGames>,
    file: Res<GameList>,
    session: Res<Session>,
    mut navigation: MessageWriter<Navigate>,
) {
    for action in actions.read() {
        if let Action::StepGame(by) = *action
            && file.origin_of(&session).is_none()
            && let Some(slot) = list.neighbour(&session, by)
        {
            navigation.write(Navigate::Saved(slot.clone()));
        }
    }
}

#[derive(SystemParam)]
pub(super) struct MyGamesParams<'w> {
    list: ResMut<'w, MyGames>,
    saves: ResMut<'w, Saves>,
    session: Res<'w, Session>,
    roster: Res<'w, RosterFile>,
    dialog: ResMut<'w, Dialog>,
    navigation: MessageWriter<'w, Navigate>,
    requests: MessageWriter<'w, Request>,
}

pub(super) fn handle_requests(
    mut requests: MessageReader<MyGamesRequest>,
    mut params: MyGamesParams,
) {
    for request in requests.read().cloned() {
        params.handle(request);
    }
}

impl MyGamesParams<'_> {
    fn handle(&mut self, request: MyGamesRequest) {
        match request {
            MyGamesRequest::Filter(filter) => {
                if filter.shows_deleted != self.list.filter.shows_deleted {
                    self.list.selection = filter.shows_deleted.then(HashSet::new);
                    self.list.just_deleted.clear();
                }
                self.list.filter = *filter;
            }
            MyGamesRequest::Reaching(position) => {
                *self.list = MyGames::of(self.roster.contents.current);
                self.list.filter.position = Some(*position);
                self.navigation.write(Navigate::BackToSavedGames);
            }
            MyGamesRequest::MakeRoom => {
                *self.list = MyGames { selection: Some(HashSet::new()), ..default() };
                self.navigation.write(Navigate::BackToSavedGames);
            }
            MyGamesRequest::Click(slot) => self.click(slot),
            MyGamesRequest::BeginSelecting => {
                self.list.selection = Some(HashSet::new());
                self.list.just_deleted.clear();
            }
            MyGamesRequest::EndSelecting => self.list.selection = None,
            MyGamesRequest::SelectAll => {
                let listed = self.list.games(self.saves.catalogue());
                let all = Some(listed.map(|saved| saved.slot.clone()).collect());
                self.list.selection =
                    if self.list.selection == all { Some(HashSet::new()) } else { all };
            }
            MyGamesRequest::DeleteSelected => {
                if let Some(games) = self.list.selection.take() {
                    self.perform(Operation::Delete(Deletion::now()), &games);
                    self.list.just_deleted = games;
                }
            }
            MyGamesRequest::UndoDeletion => {
                let games = std::mem::take(&mut self.list.just_deleted);
                self.perform(Operation::BringBack, &games);
            }
            MyGamesRequest::BringBackSelected => {
                let games = self.list.selection.replace(HashSet::new()).unwrap_or_default();
                self.perform(Operation::BringBack, &games);
            }
            MyGamesRequest::AskToEraseSelected => {
                let games = self.list.selection.clone().unwrap_or_default();
                let question = Question::new(say!("deleted-ask-erase", count = games.len()));
                let erase = MyGamesRequest::Erase(games);
                *self.dialog = Dialog::Ask(question.answer(say!("deleted-erase"), erase));
            }
            MyGamesRequest::Erase(games) => {
                self.perform(Operation::Erase, &games);
                self.list.just_deleted.clear();
            }
        }
    }

    fn click(&mut self, slot: SaveSlot) {
        let summary = self.saves.catalogue().find(&slot).map(|saved| &saved.summary);
        match (&mut self.list.selection, summary) {
            (Some(selection), _) if selection.contains(&slot) => _ = selection.remove(&slot),
            (Some(selection), _) => _ = selection.insert(slot),
            (None, Some(Err(why))) => self.dialog.tell(why.clone()),
            (None, _) => _ = self.navigation.write(Navigate::Saved(slot)),
        }
    }

    fn perform(&mut self, operation: Operation, games: &HashSet<SaveSlot>) {
        if self.session.own_game().is_some_and(|own| games.contains(own.slot())) {
            self.requests.write(Request::Close);
        }
        self.saves.perform(operation, games);
    }
}

/// A full storage is asked about once, until the player has tried to make room. Every write that
/// fails meanwhile still leaves its notice.
pub(super) fn offer_to_free_space(
    mut full: MessageReader<StorageFull>,
    mut failures: MessageReader<OperationFailed>,
    mut list: ResMut<MyGames>,
    mut dialog: ResMut<Dialog>,
    mut has_asked: Local<bool>,
) {
    *has_asked &= list.selection.as_ref().is_none_or(HashSet::is_empty);
    let back_up = FileRequest::Choose(FilePurpose::Save(Document::Backup));
    if full.read().count() > 0 && !std::mem::replace(&mut *has_asked, true) {
        let question = Question::new(say!("storage-full"))
            .recommended_answer(say!("backup-make"), back_up)
            .answer(say!("storage-delete-games"), MyGamesRequest::MakeRoom);
        *dialog = Dialog::Ask(Question { cancel_label: say!("close"), ..question });
    }
    for OperationFailed { operation, games, error } in failures.read() {
        list.just_deleted.clear();
        if error.is_full && matches!(operation, Operation::Delete(_)) {
            let erase = MyGamesRequest::Erase(games.iter().cloned().collect());
            let question = Question::new(say!("deleted-no-room", count = games.len()));
            *dialog = Dialog::Ask(question.answer(say!("deleted-erase"), erase));
        } else {
            dialog.tell(say!("deleted-failed", cause = error.cause.clone()));
        }
    }
}
