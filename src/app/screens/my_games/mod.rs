//! The saved games as a list: narrowing it, and deleting games or bringing them back.

mod requests;

use std::collections::HashSet;

use bevy::prelude::*;
pub use requests::MyGamesRequest;
use shashki_game::{Kind, PersonId, Position, Role};
use shashki_learn::Roster;
use shashki_records::Query;
use shashki_rules::board::Side;
use shashki_words::Language;

use super::game_list::folded;
use crate::app::base::{Phase, RosterFile, Screen};
use crate::app::play::saves::{Catalogue, SavedGame, Saves, Summary};
use crate::app::session::{OpenGame, SaveSlot};

pub(super) fn plugin(app: &mut App) {
    let decide = (requests::step_through, requests::handle_requests, requests::offer_to_free_space);
    app.init_resource::<MyGames>()
        .add_message::<MyGamesRequest>()
        .add_systems(Update, decide.chain().in_set(Phase::Decide))
        .add_systems(Update, list_games.run_if(in_state(Screen::MyGames)).in_set(Phase::Show));
}

#[derive(Resource, Default)]
pub struct MyGames {
    pub filter: SavesFilter,
    /// The catalogue indices of the games that match the filter. They are valid only while the list
    /// is on the screen.
    pub shown: Vec<usize>,
    /// While games are being selected, a click ticks one instead of opening it.
    pub selection: Option<HashSet<SaveSlot>>,
    /// The games that have just been deleted, so that one press brings them back.
    pub just_deleted: HashSet<SaveSlot>,
    /// The games that the study can step through, as they were last listed.
    records: Vec<SaveSlot>,
    /// The filter and the catalogue's revision that `shown` is for.
    listed: Option<(SavesFilter, u64)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavesFilter {
    /// Everybody's deleted games are listed instead.
    pub shows_deleted: bool,
    pub person: Option<PersonId>,
    pub kind: Option<Kind>,
    /// Words of the names, the occasion or the date.
    pub search: String,
    /// The main line has to reach it.
    pub position: Option<Position>,
}

impl MyGames {
    pub fn of(person: PersonId) -> Self {
        Self { filter: SavesFilter { person: Some(person), ..default() }, ..default() }
    }

    pub fn games<'a>(&'a self, catalogue: &'a Catalogue) -> impl Iterator<Item = &'a SavedGame> {
        self.shown.iter().filter_map(|&index| catalogue.games().get(index))
    }

    /// The finished game or study that was listed `by` rows below the open one.
    pub fn neighbour(&self, open: &OpenGame, by: isize) -> Option<&SaveSlot> {
        let row = self.records.iter().position(|slot| slot == open.slot())?;
        self.records.get(row.checked_add_signed(by)?)
    }
}

impl SavesFilter {
    fn matching(&self, catalogue: &Catalogue, roster: &Roster) -> Vec<usize> {
        let search = folded(&self.search);
        let query = self.position.as_ref().map(Query::new);
        let has_words = |saved: &SavedGame, game: &Summary| {
            let text = folded(&searchable_text(saved, game, roster));
            search.split_whitespace().all(|word| text.contains(word))
        };
        let fits = |saved: &SavedGame| match (saved.deletion, &saved.summary) {
            (Some(deletion), _) => self.shows_deleted && !deletion.has_expired(),
            (None, _) if self.shows_deleted => false,
            (None, Err(_)) => search.is_empty() && query.is_none(),
            (None, Ok(game)) => {
                !game.is_empty
                    && self.person.is_none_or(|person| game.is_open_to(person))
                    && self.kind.is_none_or(|kind| game.last_position.kind() == kind)
                    && query.as_ref().is_none_or(|query| query.is_in(&game.index))
                    && (search.is_empty() || has_words(saved, game))
            }
        };
        let games = catalogue.games();
        let mut matching: Vec<_> = (0..games.len()).filter(|&index| fits(&games[index])).collect();
        matching.sort_by_key(|&index| std::cmp::Reverse(games[index].deletion));
        matching
    }
}

fn searchable_text(saved: &SavedGame, game: &Summary, roster: &Roster) -> String {
    let names = Side::BOTH.map(|side| roster.name_of_participant(&game.participants[side]));
    let names = [Language::English, Language::Russian]
        .into_iter()
        .flat_map(|language| names.iter().map(move |name| name.in_language(language)));
    let date =
        saved.written.to_zoned(jiff::tz::TimeZone::system()).strftime("%Y.%m.%d").to_string();
    names.chain([game.remark.clone(), date]).collect::<Vec<_>>().join(" ")
}

fn list_games(mut list: ResMut<MyGames>, saves: Res<Saves>, roster: Res<RosterFile>) {
    let list = &mut *list;
    let catalogue = saves.catalogue();
    let wanted = Some((list.filter.clone(), catalogue.revision()));
    if list.listed == wanted {
        return;
    }
    list.shown = list.filter.matching(catalogue, &roster.contents);
    list.listed = wanted;
    let is_record = |game: &Summary| {
        game.last_position.kind().features().review
            && (game.role == Role::Study || game.result.is_some())
    };
    let records = list.games(catalogue).filter(|saved| saved.summary.as_ref().is_ok_and(is_record));
    list.records = records.map(|saved| saved.slot.clone()).collect();
    // Games that the filter hides are deselected, so that they cannot be deleted unseen.
    if let Some(selection) = list.selection.take() {
        let slots = list.games(catalogue).map(|saved| saved.slot.clone());
        list.selection = Some(slots.filter(|slot| selection.contains(slot)).collect());
    }
}
