//! The people who play on this machine, each with a name and progress of their own.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use shashki_game::{Game, Participant, PersonId, Seating};
use shashki_records::Deletion;
use shashki_records::storage::{TomlContents, TomlFormat};
use shashki_rules::board::{BySide, Side};
use shashki_words::{Phrase, say};

use crate::progress::{Achievement, Progress};

/// There is always at least one person who is not deleted. One who is keeps their place and their
/// name, so that a saved game never comes to mean somebody else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredRoster")]
pub struct Roster {
    /// Whose games, lessons and puzzles these now are.
    pub current: PersonId,
    /// Who takes the other side when two people play. `None` is a guest.
    pub friend: Option<PersonId>,
    players: Vec<Person>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    /// Empty until one is typed.
    pub name: String,
    /// They have started a game other than the easy one.
    pub has_chosen_a_game: bool,
    /// The words by which a restore knows them, whatever they have been renamed to: one of their
    /// own, and those that they have on the machines that they were restored from.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub identities: BTreeSet<String>,
    pub deleted: Option<Deletion>,
    #[serde(flatten)]
    pub progress: Progress,
}

impl Person {
    /// Takes in what the same person has done elsewhere, and gives up nothing of their own.
    pub fn merge(&mut self, other: &Self) {
        if self.name.trim().is_empty() {
            self.name.clone_from(&other.name);
        }
        self.has_chosen_a_game |= other.has_chosen_a_game;
        self.identities.extend(other.identities.iter().cloned());
        self.progress.merge(&other.progress);
    }

    /// Whether nobody has named them, or learned anything as them.
    pub fn is_untouched(&self) -> bool {
        self.name.trim().is_empty() && self.progress.is_blank()
    }

    fn erase(&mut self) {
        self.progress = Progress::default();
        self.deleted = Some(Deletion(0));
    }
}

impl TomlContents for Roster {
    const FORMAT: TomlFormat = TomlFormat { name: "progress", version: 3 };
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredRoster {
    current: PersonId,
    friend: Option<PersonId>,
    players: Vec<Person>,
    /// Format 1 has one person's progress at its top level.
    #[serde(flatten)]
    progress: Progress,
}

impl From<StoredRoster> for Roster {
    fn from(StoredRoster { current, friend, mut players, progress }: StoredRoster) -> Self {
        if players.is_empty() {
            players.push(Person { progress, ..Person::default() });
        }
        // Format 2 had no identities. Every reading of such a file must give the same ones, since a
        // backup may be made of it before it is next written.
        for (place, person) in players.iter_mut().enumerate() {
            if person.identities.is_empty() && !person.name.trim().is_empty() {
                let hash = blake3::hash(format!("{place} {}", person.name).as_bytes());
                person.identities.insert(hash.to_hex()[..16].to_owned());
            }
        }
        let mut roster = Self { current, friend, players };
        roster.fill_seats();
        roster
    }
}

impl Default for Roster {
    fn default() -> Self {
        StoredRoster::default().into()
    }
}

#[derive(Clone, Debug)]
pub enum RosterChange {
    /// Adds a person with no name, who becomes the current one.
    Add,
    Select(PersonId),
    SelectFriend(Option<PersonId>),
    Rename(PersonId, String),
    Delete(PersonId, Deletion),
    BringBack(PersonId),
    /// Adds the people whom saved games name and the roster lacks, as after damage to its file.
    Recall(BTreeMap<PersonId, String>),
    /// Erases those who were deleted too long ago.
    Refresh,
    ChoseAGame(PersonId),
    Achieved(PersonId, Achievement),
}

impl Roster {
    pub const MOST_PEOPLE: usize = 100;
    /// A save that names a later place than this was not written by the game.
    pub const LAST_PLACE: PersonId = PersonId(9_999);
    pub const LONGEST_NAME: usize = 20;

    /// Everyone who has ever had a place.
    pub fn everyone(&self) -> impl Iterator<Item = (PersonId, &Person)> {
        (0..).map(PersonId).zip(&self.players)
    }

    /// Those who are not deleted.
    pub fn ids(&self) -> impl Iterator<Item = PersonId> {
        self.everyone().filter(|(_, person)| person.deleted.is_none()).map(|(id, _)| id)
    }

    pub fn is_present(&self, id: PersonId) -> bool {
        self.get(id).is_some_and(|person| person.deleted.is_none())
    }

    /// Those who can still be brought back.
    pub fn deleted(&self) -> impl Iterator<Item = (PersonId, Deletion)> {
        let deleted = self.everyone().filter_map(|(id, person)| Some((id, person.deleted?)));
        deleted.filter(|(_, deletion)| !deletion.has_expired())
    }

    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.players.get(id.0)
    }

    pub fn current_person(&self) -> &Person {
        self.get(self.current).unwrap_or(&self.players[0])
    }

    /// `None` until one has been typed.
    pub fn typed_name(&self, id: PersonId) -> Option<&str> {
        self.get(id).map(|person| person.name.trim()).filter(|name| !name.is_empty())
    }

    pub fn name_of(&self, id: PersonId) -> Phrase {
        match self.typed_name(id) {
            Some(name) => say!("verbatim", text = name.to_owned()),
            None => say!("person-numbered", number = id.0 + 1),
        }
    }

    /// The one name that a side goes by on every screen.
    pub fn name_of_participant(&self, participant: &Participant) -> Phrase {
        match participant {
            &Participant::Computer(level) => {
                let name = say!("level-name", level = u8::from(level));
                say!("player-computer", name = name, level = u8::from(level))
            }
            &Participant::Person(id) => self.name_of(id),
            Participant::Guest => say!("guest"),
            Participant::Friend(None) => say!("online-friend"),
            Participant::Friend(Some(name)) | Participant::Named(name) => {
                say!("verbatim", text = name.clone())
            }
            &Participant::Unnamed(side) => say!("side", side = side),
        }
    }

    /// Who would take each side of a new game.
    pub fn people_for(&self, seating: Seating, first: Side) -> BySide<Option<PersonId>> {
        let mut people = BySide::default();
        match seating {
            Seating::OneSide { side, .. } => people[side] = Some(self.current),
            Seating::BothSides => {
                people[first] = Some(self.current);
                people[!first] = self.friend.filter(|&friend| friend != self.current);
            }
            Seating::Watching => {}
        }
        people
    }

    /// Makes a new game the current person's, and writes its people's names into its tags. A
    /// rematch keeps its people, if the current person is one of them.
    pub fn seat(&self, game: &mut Game) {
        if !Side::BOTH.into_iter().any(|side| game.people[side] == Some(self.current)) {
            game.people = self.people_for(game.seating(), game.start().turn());
        }
        game.owner = (game.seating() == Seating::Watching).then_some(self.current);
        for (side, tag) in [(Side::White, "White"), (Side::Black, "Black")] {
            game.people[side].take_if(|id| !self.is_present(*id));
            if let Some(id) = game.people[side] {
                game.tags.set(tag, self.name_of(id));
            }
        }
    }

    /// Adds the people of a saved game to `names`, with the names that they had typed.
    pub fn gather_names(game: &Game, names: &mut BTreeMap<PersonId, String>) {
        for id in game.owners() {
            let side = Side::BOTH.into_iter().find(|&side| game.people[side] == Some(id));
            let tagged = side.and_then(|side| game.tags.get(side.name())).unwrap_or_default();
            let numbered = say!("person-numbered", number = id.0.saturating_add(1));
            let known = names.entry(id).or_default();
            if known.is_empty() && tagged != "Player" && tagged != numbered.to_string() {
                *known = tagged.to_owned();
            }
        }
    }

    /// Gives the person a place of their own.
    pub fn add(&mut self, person: Person) -> PersonId {
        self.players.push(person);
        PersonId(self.players.len() - 1)
    }

    pub fn apply(&mut self, change: &RosterChange) {
        match *change {
            RosterChange::Add if self.ids().count() < Self::MOST_PEOPLE => {
                let id = self.add(Person::default());
                self.apply(&RosterChange::Select(id));
            }
            RosterChange::Add => {}
            RosterChange::Select(id) if id != self.current && self.is_present(id) => {
                // Whoever gives up the seat is the likeliest friend.
                if self.friend.is_none_or(|friend| friend == id) {
                    self.friend = Some(self.current);
                }
                self.current = id;
            }
            RosterChange::Select(_) => {}
            RosterChange::SelectFriend(friend) => self.friend = friend,
            RosterChange::Rename(id, ref name) => self.edit(id, |person| {
                person.name =
                    name.chars().filter(|c| !c.is_control()).take(Self::LONGEST_NAME).collect();
            }),
            RosterChange::Delete(id, deletion) => {
                self.edit(id, |person| _ = person.deleted.get_or_insert(deletion));
            }
            RosterChange::BringBack(id) => self.edit(id, |person| person.deleted = None),
            RosterChange::Recall(ref names) => self.recall(names),
            RosterChange::Refresh => {
                let has_expired =
                    |person: &&mut Person| person.deleted.is_some_and(Deletion::has_expired);
                self.players.iter_mut().filter(has_expired).for_each(Person::erase);
            }
            RosterChange::ChoseAGame(id) => self.edit(id, |person| person.has_chosen_a_game = true),
            RosterChange::Achieved(id, ref achievement) => {
                self.edit(id, |person| person.progress.record(achievement));
            }
        }
        self.fill_seats();
        // A roster that nobody has used has no file, and is not given one for this.
        if *self == Self::default() {
            return;
        }
        for person in self.players.iter_mut().filter(|person| person.identities.is_empty()) {
            person.identities.insert(format!("{:016x}", rand::random::<u64>()));
        }
    }

    fn recall(&mut self, names: &BTreeMap<PersonId, String>) {
        for (&id, name) in names.iter().filter(|(id, _)| **id <= Self::LAST_PLACE) {
            if id.0 >= self.players.len() {
                let nobody = Person { deleted: Some(Deletion(0)), ..Person::default() };
                self.players.resize(id.0, nobody);
                self.add(Person { name: name.clone(), ..Person::default() });
            }
        }
    }

    /// A seat that names nobody, or someone who is deleted, goes to the first person or to a guest.
    fn fill_seats(&mut self) {
        if !self.is_present(self.current) {
            let first = self.ids().next();
            self.current = first.unwrap_or_else(|| self.add(Person::default()));
        }
        self.friend =
            self.friend.filter(|&friend| self.is_present(friend) && friend != self.current);
    }

    pub fn edit(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) {
        if let Some(person) = self.players.get_mut(id.0) {
            change(person);
        }
    }
}
