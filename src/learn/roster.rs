//! The people who play on this machine, each with a name and progress of their own.

use serde::{Deserialize, Serialize};

use super::{Progress, Puzzle};
use crate::board::Side;
use crate::game::{Game, PersonId, Seating};
use crate::words::{Phrase, say};

/// There is always at least one person, and nobody is ever removed, so an id stays valid.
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
    #[serde(flatten)]
    pub progress: Progress,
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
        let known = |id: PersonId| (id.0 < players.len()).then_some(id);
        Self {
            current: known(current).unwrap_or_default(),
            friend: friend.and_then(known),
            players,
        }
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
    ChoseAGame(PersonId),
    LessonDone(PersonId, &'static str),
    RaceRun(PersonId, usize),
    PuzzleTried {
        by: PersonId,
        puzzle: &'static Puzzle,
        is_solved: bool,
    },
}

impl Roster {
    pub const MOST_PEOPLE: usize = 12;
    pub const LONGEST_NAME: usize = 20;

    pub fn ids(&self) -> impl ExactSizeIterator<Item = PersonId> + use<> {
        (0..self.players.len()).map(PersonId)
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

    /// Gives a new game's sides to the current person and the friend, unless it has its people
    /// already, and writes their names into its tags.
    pub fn seat(&self, game: &mut Game) {
        let first = game.start().turn();
        match game.seating() {
            _ if game.people != Default::default() => {}
            Seating::OneSide { side, .. } => game.people[side] = Some(self.current),
            Seating::BothSides => {
                game.people[first] = Some(self.current);
                game.people[!first] = self.friend.filter(|&friend| friend != self.current);
            }
            Seating::Watching => {}
        }
        for (side, tag) in [(Side::White, "White"), (Side::Black, "Black")] {
            if let Some(name) = game.people[side].and_then(|id| self.typed_name(id)) {
                game.tags.set(tag, name);
            }
        }
    }

    pub fn apply(&mut self, change: &RosterChange) {
        match *change {
            RosterChange::Add if self.players.len() < Self::MOST_PEOPLE => {
                self.players.push(Person::default());
                self.apply(&RosterChange::Select(PersonId(self.players.len() - 1)));
            }
            RosterChange::Add => {}
            RosterChange::Select(id) if id != self.current => {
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
            RosterChange::ChoseAGame(id) => self.edit(id, |person| person.has_chosen_a_game = true),
            RosterChange::LessonDone(id, lesson) => {
                self.edit(id, |person| _ = person.progress.lessons.insert(lesson.to_owned()));
            }
            RosterChange::RaceRun(id, moves) => self.edit(id, |Person { progress, .. }| {
                progress.race = Some(progress.race.map_or(moves, |best| best.min(moves)));
            }),
            RosterChange::PuzzleTried { by, puzzle, is_solved } => {
                self.edit(by, |person| person.progress.record(puzzle, is_solved));
            }
        }
    }

    fn edit(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) {
        if let Some(person) = self.players.get_mut(id.0) {
            change(person);
        }
    }
}
