//! Deleting a player, and bringing one back.

use std::collections::HashSet;

use bevy::prelude::*;
use shashki_game::PersonId;
use shashki_learn::{Roster, RosterChange};
use shashki_records::Deletion;
use shashki_words::say;

use super::navigator::leaving_friend;
use crate::app::base::{ChangeRoster, Dialog, Phase, Question, RosterWriter};
use crate::app::play::saves::{Catalogue, Operation, Saves};
use crate::app::session::{OpenGame, Request, SaveSlot, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PeopleRequest>().add_systems(
        Update,
        handle_requests.run_if(on_message::<PeopleRequest>).in_set(Phase::Decide),
    );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum PeopleRequest {
    /// Makes this person the player.
    Select(PersonId),
    AskToDelete(PersonId),
    Delete {
        person: PersonId,
        with_games: bool,
    },
    /// With the games that were deleted along with them.
    BringBack(PersonId),
}

fn handle_requests(
    mut requests: MessageReader<PeopleRequest>,
    mut people: RosterWriter,
    mut saves: ResMut<Saves>,
    mut dialog: ResMut<Dialog>,
    open: Res<Session>,
    mut session: MessageWriter<Request>,
) {
    for &request in requests.read() {
        match request {
            PeopleRequest::Select(person) => {
                let is_left =
                    |own: &OpenGame| own.is_timed_with_friend() && !own.game().is_open_to(person);
                if open.own_game().is_some_and(is_left) {
                    *dialog =
                        Dialog::Ask(leaving_friend(ChangeRoster(RosterChange::Select(person))));
                } else {
                    people.apply(RosterChange::Select(person));
                }
            }
            PeopleRequest::AskToDelete(person) => {
                *dialog = Dialog::Ask(question(person, people.roster(), saves.catalogue()));
            }
            PeopleRequest::Delete { person, with_games } if people.roster().is_present(person) => {
                let deletion = Deletion::now();
                session.write(Request::Close);
                if with_games {
                    let games = own_games(person, saves.catalogue());
                    saves.perform(Operation::Delete(deletion), &games);
                }
                people.apply(RosterChange::Delete(person, deletion));
            }
            PeopleRequest::Delete { .. } => {}
            PeopleRequest::BringBack(person) => {
                let Some(deletion) = people.roster().get(person).and_then(|person| person.deleted)
                else {
                    continue;
                };
                let theirs = saves.catalogue().games().iter().filter(|saved| {
                    saved.deletion == Some(deletion)
                        && saved.summary.as_ref().is_ok_and(|game| game.owners.contains(&person))
                });
                let games = theirs.map(|saved| saved.slot.clone()).collect();
                saves.perform(Operation::BringBack, &games);
                people.apply(RosterChange::BringBack(person));
            }
        }
    }
}

/// A game that they played with another of the roster is that person's too, and is not among these.
fn own_games(person: PersonId, catalogue: &Catalogue) -> HashSet<SaveSlot> {
    let own = catalogue.kept().filter(|(_, game)| game.owners[..] == [person]);
    own.map(|(saved, _)| saved.slot.clone()).collect()
}

fn question(person: PersonId, roster: &Roster, catalogue: &Catalogue) -> Question {
    let games = own_games(person, catalogue).len();
    let name = roster.name_of(person);
    let days = Deletion::DAYS_KEPT;
    let text = say!("people-ask-delete", name = name, games = games, days = days);
    let question = Question::new(text);
    let delete = |with_games| PeopleRequest::Delete { person, with_games };
    if games == 0 {
        return question.answer(say!("delete"), delete(false));
    }
    question
        .answer(say!("people-keep-games"), delete(false))
        .answer(say!("people-delete-games"), delete(true))
}
