//! A family's random month: play, study, changes of player, deletes, restores and restarts.
//!
//! The test keeps its own account of what was entered, by whom and to what end, and after every
//! step holds the game to it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use shashki::app::base::{Action, ChangeRoster, Document, Export, RosterFile, Screen};
use shashki::app::play::saves::{SavedGame, Saves};
use shashki::app::screens::files::{BackupSource, ExportTask, FileRequest, IfExists};
use shashki::app::screens::game_list::{GameList, ListRequest};
use shashki::app::screens::my_games::{MyGames, MyGamesRequest, SavesFilter};
use shashki::app::screens::navigation::Navigate;
use shashki::app::screens::people::PeopleRequest;
use shashki::app::session::{Proposal, Request, SaveSlot, Session};
use shashki_game::{Edit, Game, Kind, NodeId, Participant, PersonId, Player, Step};
use shashki_learn::{RosterChange, Tally};
use shashki_records::{Deletion, Library};
use shashki_rules::board::{BySide, Outcome, Side};
use tempfile::TempDir;

use crate::saves::window;
use crate::support::*;

const STEPS: usize = 130;
const CLUB: &str = "[White \"Соков\"] [Black \"Блиндер\"] 1.cd4 fg5 2.gf4 1-0\r\n\r\n\
    [White \"Абрамов\"] [Black \"Яковлев\"] 1.cd4 ba5 0-1\r\n";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Whereabouts {
    Kept,
    Deleted,
    /// Along with this player.
    DeletedWith(PersonId),
    Erased,
}

/// One game or study, as the test saw it being made.
#[derive(Clone, Debug)]
struct Entry {
    number: usize,
    owners: BTreeSet<PersonId>,
    /// The moves and notes that its text must have.
    texts: BTreeSet<String>,
    /// Who played each side, if it was begun as a contest.
    contest: Option<(Kind, BySide<Participant>)>,
    /// How it ended, once both sides had moved.
    result: Option<Outcome>,
    whereabouts: Whereabouts,
}

/// The entries, by the names of their files, and the players who are not deleted.
#[derive(Clone, Default)]
struct Account {
    entries: BTreeMap<String, Entry>,
    players: BTreeSet<PersonId>,
}

struct Family {
    table: Headless,
    home: TempDir,
    rng: Xoshiro256PlusPlus,
    /// The computer's replies vary from run to run, so moves must not draw on the same numbers.
    move_rng: Xoshiro256PlusPlus,
    account: Account,
    /// What is on the table and has no file yet.
    unstored: Option<Entry>,
    backed_up: Option<Account>,
    /// Somebody else's files, with the bytes that each should have.
    files: [(PathBuf, Vec<u8>); 2],
    notes_written: usize,
}

fn file_name(key: &str) -> String {
    let key = Deletion::of_key(key).map_or(key.to_owned(), |(_, former)| former);
    Library::stem(&key).to_owned()
}

fn name_of(saved: &SavedGame) -> String {
    file_name(saved.key.as_ref().unwrap())
}

/// Each line of the game, and each word of its comments.
fn texts_of(game: &Game) -> BTreeSet<String> {
    let line = |node| game.tree.past(node).map(|turn| format!("{:?}", turn.step)).collect();
    let words = |node| game.tree.notes(node).comment.split_whitespace().map(str::to_owned);
    game.tree.nodes().flat_map(|node| words(node).chain([line(node)])).collect()
}

impl Family {
    fn new(seed: u64) -> Self {
        let home = tempfile::tempdir().unwrap();
        let bytes = encoding_rs::IBM866.encode(CLUB).0.into_owned();
        let files =
            ["club.pdn", "protected.pdn"].map(|name| (home.path().join(name), bytes.clone()));
        files.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
        write_protect(&files[1].0);
        Self {
            table: Self::open_window(&home),
            home,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            move_rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            account: Account { players: [PersonId(0)].into(), ..default() },
            unstored: None,
            backed_up: None,
            files,
            notes_written: 0,
        }
    }

    fn open_window(home: &TempDir) -> Headless {
        let mut table = window(None, home.path());
        table.set_frame_rate(1.0);
        table.settings().reduced_motion = true;
        table.settle();
        table
    }

    fn send(&mut self, message: impl Message) {
        self.table.write(message);
        self.table.settle();
    }

    fn player(&self) -> PersonId {
        self.table.resource::<RosterFile>().contents.current
    }

    fn game(&self) -> &Game {
        self.table.resource::<Session>().game()
    }

    fn is_at_the_table(&self) -> bool {
        *self.table.resource::<State<Screen>>() == Screen::Play
    }

    fn file_on_table(&self) -> Option<String> {
        self.table.resource::<Session>().slot().file().map(|file| file_name(&file.key))
    }

    /// What comes to the table next is new, and must get a file that nothing else has had.
    fn expect_new(
        &mut self,
        contest: Option<(Kind, BySide<Participant>)>,
        owners: BTreeSet<PersonId>,
    ) {
        let (number, whereabouts) = (self.account.entries.len(), Whereabouts::Kept);
        self.unstored =
            Some(Entry { number, owners, texts: default(), contest, result: None, whereabouts });
    }

    /// Writes into the account what the table shows.
    fn note_table(&mut self) {
        let game = self.game().clone();
        let Some(name) = self.file_on_table() else {
            assert!(game.is_study() || !game.has_moves(), "moves were shown and not stored");
            return;
        };
        if let Some(entry) = self.unstored.take() {
            assert!(
                self.account.entries.insert(name.clone(), entry).is_none(),
                "a file was reused"
            );
        }
        let entry = self.account.entries.get_mut(&name).unwrap();
        entry.texts.extend(texts_of(&game));
        let moves = game.past().filter(|turn| matches!(turn.step, Step::Move(_)));
        let movers: Vec<_> = moves.map(|turn| turn.before.turn()).collect();
        if entry.contest.is_some() && Side::BOTH.iter().all(|side| movers.contains(side)) {
            entry.result = game.ending().map(|ending| ending.outcome);
        }
    }

    fn play_a_little(&mut self) {
        self.note_table();
        for _ in 0..self.rng.random_range(0..4) {
            let session = self.table.resource::<Session>();
            if session.is_live()
                && let Some(intent) = session.shown_position().random_intent(&mut self.move_rng)
            {
                self.send(Proposal { intent, by: Player::Person });
            }
        }
        if self.table.resource::<Session>().is_live() && self.rng.random_bool(0.6) {
            let endings = [Step::AgreeDraw, Step::Resign(Side::White), Step::Resign(Side::Black)];
            let ending = endings.choose(&mut self.rng).unwrap().clone();
            self.send(Request::Take(ending));
        }
        self.note_table();
    }

    fn begin_a_game(&mut self) {
        let kind = *[Kind::Checkers, Kind::Corners].choose(&mut self.rng).unwrap();
        let (me, is_alone) = (self.player(), self.rng.random_bool(0.6));
        self.table.settings().new_game.choose_opponent(is_alone.then(|| level(1)));
        let friend = self.table.resource::<RosterFile>().contents.friend.filter(|_| !is_alone);
        let opponent = match friend {
            _ if is_alone => Participant::Computer(level(1)),
            Some(friend) => Participant::Person(friend),
            None => Participant::Guest,
        };
        let owners = [Some(me), friend].into_iter().flatten().collect();
        self.send(Navigate::NewGame(kind));
        if self.rng.random_bool(0.8) {
            self.expect_new(
                Some((kind, BySide { white: Participant::Person(me), black: opponent })),
                owners,
            );
            self.send(Navigate::Start);
        } else {
            self.expect_new(None, owners);
            self.send(Navigate::StartFrom(Box::new(CHECKERS.start())));
        }
        self.play_a_little();
    }

    /// Play from here, or an undo after the end.
    fn practise(&mut self) {
        let session = self.table.resource::<Session>();
        let Some(entry) = self.file_on_table().map(|name| self.account.entries[&name].clone())
        else {
            return;
        };
        if !self.is_at_the_table() || !session.game().is_finished() || session.is_study() {
            return;
        } else if self.rng.random() {
            self.expect_new(None, entry.owners);
            self.send(Request::Undo);
        } else {
            self.expect_new(None, [self.player()].into());
            self.send(Navigate::PlayOn(NodeId::START));
        }
        self.play_a_little();
    }

    fn go_back_to_a_game(&mut self) {
        self.send(Navigate::Title);
        let ways =
            [Navigate::OpenGame, Navigate::Continue(None), Navigate::Continue(Some(Kind::Corners))];
        let way = ways.choose(&mut self.rng).unwrap().clone();
        self.send(way);
        if self.is_at_the_table()
            && let Some(name) = self.file_on_table()
        {
            let entry = &self.account.entries[&name];
            assert!(
                entry.owners.contains(&self.player()) && entry.whereabouts == Whereabouts::Kept
            );
            self.unstored = None;
            self.play_a_little();
        }
    }

    /// Adds a word to the comment of the study on the table.
    fn write_a_note(&mut self) {
        match self.file_on_table() {
            Some(_) => self.unstored = None,
            None => self.expect_new(None, [self.player()].into()),
        }
        self.notes_written += 1;
        let comment =
            format!("{} note{}", self.game().tree.notes(NodeId::START).comment, self.notes_written);
        self.send(Request::Annotate(Edit::Comment(NodeId::START, comment.trim().to_owned())));
        assert!(self.file_on_table().is_some(), "a note was shown and not stored");
        self.note_table();
    }

    fn study(&mut self) {
        let way = if self.rng.random() {
            Navigate::ToStudy
        } else {
            Navigate::Study(Box::new(CHECKERS.start()))
        };
        self.send(way);
        self.write_a_note();
    }

    fn annotate_a_file(&mut self) {
        let (which, place) = (self.rng.random_range(0..2), self.rng.random_range(0..2));
        let path = self.files[which].0.clone();
        self.send(FileRequest::Open(path.clone(), default()));
        self.send(ListRequest::Open(place));
        self.write_a_note();
        if self.rng.random() {
            return;
        }
        let text_of = |list: &GameList, place: usize| {
            shashki_records::write(&list.entries[place].game().unwrap())
        };
        let other = text_of(self.table.resource(), 1 - place);
        self.send(FileRequest::ReplaceGame);
        self.send(Action::CloseDialog);
        if which == 0 && self.rng.random() {
            self.send(FileRequest::UndoChange);
        } else if which == 0 {
            assert_eq!(text_of(self.table.resource(), place), shashki_records::write(self.game()));
            self.files[0].1 = fs::read(path).unwrap();
        }
        assert_eq!(text_of(self.table.resource(), 1 - place), other);
    }

    fn change_player(&mut self) {
        self.send(Navigate::People);
        let other = self.account.players.iter().copied().choose(&mut self.rng).unwrap();
        let is_new = self.account.players.len() < 3 && self.rng.random();
        self.send(ChangeRoster(if is_new {
            RosterChange::Add
        } else {
            RosterChange::Select(other)
        }));
        self.account.players.insert(self.player());
    }

    fn delete_or_bring_back_a_player(&mut self) {
        self.send(Navigate::People);
        let deleted = self.table.resource::<RosterFile>().contents.deleted().choose(&mut self.rng);
        let Account { entries, players } = &mut self.account;
        if let Some((person, _)) = deleted {
            players.insert(person);
            let theirs = entries
                .values_mut()
                .filter(|entry| entry.whereabouts == Whereabouts::DeletedWith(person));
            theirs.for_each(|entry| entry.whereabouts = Whereabouts::Kept);
            return self.send(PeopleRequest::BringBack(person));
        }
        let (person, with_games) =
            (*players.iter().choose(&mut self.rng).unwrap(), self.rng.random());
        players.remove(&person);
        for entry in entries.values_mut().filter(|entry| entry.whereabouts == Whereabouts::Kept) {
            if with_games && entry.owners == [person].into() {
                entry.whereabouts = Whereabouts::DeletedWith(person);
            }
        }
        self.send(PeopleRequest::Delete { person, with_games });
        self.account.players.insert(self.player());
    }

    /// The names and the slots of the games that My games lists under this filter.
    fn listed(&mut self, filter: SavesFilter) -> BTreeMap<String, SaveSlot> {
        self.send(MyGamesRequest::Filter(Box::new(filter)));
        let catalogue = self.table.resource::<Saves>().catalogue();
        let games: Vec<_> = self.table.resource::<MyGames>().games(catalogue).collect();
        let listed: BTreeMap<_, _> =
            games.iter().map(|saved| (name_of(saved), saved.slot.clone())).collect();
        assert_eq!(listed.len(), games.len(), "a game is there twice");
        listed
    }

    fn delete_or_bring_back_games(&mut self) {
        self.send(Navigate::SavedGames);
        let shows_deleted = self.rng.random_bool(0.4);
        let mut listed = self.listed(SavesFilter { shows_deleted, ..default() });
        // The files' names are random, so the games are chosen by the order in which they were made.
        let fourth = self.rng.random_range(0..4);
        listed.retain(|name, _| {
            self.account.entries.get(name).is_some_and(|entry| entry.number % 4 == fourth)
        });
        self.send(MyGamesRequest::BeginSelecting);
        listed.values().for_each(|slot| self.table.write(MyGamesRequest::Click(slot.clone())));
        let (request, whereabouts) = match (shows_deleted, self.rng.random()) {
            (false, _) => (MyGamesRequest::DeleteSelected, Whereabouts::Deleted),
            (true, true) => (MyGamesRequest::BringBackSelected, Whereabouts::Kept),
            (true, false) => {
                (MyGamesRequest::Erase(listed.values().cloned().collect()), Whereabouts::Erased)
            }
        };
        self.send(request);
        for name in listed.keys() {
            self.account.entries.get_mut(name).unwrap().whereabouts = whereabouts;
        }
    }

    fn back_up_or_restore(&mut self) {
        let path = self.home.path().join("backup.zip");
        self.send(Navigate::Title);
        match self.backed_up.clone().filter(|_| self.rng.random_bool(0.7)) {
            Some(Account { entries, players }) => {
                self.send(FileRequest::Restore(BackupSource::File(path)));
                self.account.players.extend(players);
                for (name, then) in
                    entries.into_iter().filter(|(_, then)| then.whereabouts == Whereabouts::Kept)
                {
                    let now = self.account.entries.get_mut(&name).unwrap();
                    if now.whereabouts == Whereabouts::Erased {
                        *now = then;
                    }
                    now.whereabouts = Whereabouts::Kept;
                }
            }
            // The seat that a new home starts with is nobody to restore.
            None if self.table.resource::<RosterFile>().contents == default() => {}
            None => {
                let export = Export { document: Document::Backup, path };
                self.send(FileRequest::Write(ExportTask::Whole(export, IfExists::Replace)));
                self.backed_up = Some(self.account.clone());
            }
        }
        self.send(Action::CloseDialog);
    }

    fn assert_all_can_be_found(&mut self) {
        self.send(Navigate::SavedGames);
        let roster = &self.table.resource::<RosterFile>().contents;
        assert_eq!(roster.ids().collect::<BTreeSet<_>>(), self.account.players);
        let deleted = self.listed(SavesFilter { shows_deleted: true, ..default() });
        let mut found = deleted.clone();
        for person in self.account.players.clone().into_iter().map(Some).chain([None]) {
            let listed = self.listed(SavesFilter { person, ..default() });
            let theirs = self.account.entries.iter().filter(|(_, entry)| {
                entry.whereabouts == Whereabouts::Kept
                    && person.is_none_or(|id| entry.owners.contains(&id))
            });
            assert_eq!(Vec::from_iter(listed.keys()), Vec::from_iter(theirs.map(|(name, _)| name)));
            found.extend(listed);
        }
        let library = Library::at(self.home.path());
        for (name, entry) in self
            .account
            .entries
            .iter()
            .filter(|(_, entry)| entry.whereabouts != Whereabouts::Erased)
        {
            assert_eq!(deleted.contains_key(name), entry.whereabouts != Whereabouts::Kept);
            let (_, stored) = library.open(&found[name].file().unwrap().key).unwrap();
            assert_eq!(entry.texts.difference(&texts_of(&stored)).next(), None, "in {name}");
        }
    }

    /// Returns how many results were counted.
    fn assert_tallies(&self) -> usize {
        let (catalogue, mut counted) = (self.table.resource::<Saves>().catalogue(), 0);
        for (&person, kind) in
            self.account.players.iter().flat_map(|id| Kind::ALL.map(|kind| (id, kind)))
        {
            let mut expected: BTreeMap<String, Tally> = BTreeMap::new();
            for entry in
                self.account.entries.values().filter(|entry| entry.whereabouts == Whereabouts::Kept)
            {
                let (Some((played, sides)), Some(result)) = (&entry.contest, entry.result) else {
                    continue;
                };
                for own in Side::BOTH
                    .into_iter()
                    .filter(|&side| sides[side] == Participant::Person(person))
                {
                    if *played == kind {
                        expected
                            .entry(format!("{:?}", sides[!own]))
                            .or_default()
                            .count(result, own);
                        counted += 1;
                    }
                }
            }
            let shown = catalogue.tallies(person, kind).into_iter();
            assert_eq!(
                BTreeMap::from_iter(shown.map(|(met, tally)| (format!("{met:?}"), tally))),
                expected
            );
        }
        counted
    }
}

#[test]
fn nothing_is_lost_only_contests_count_and_no_file_changes_unasked() {
    for seed in 1..=3 {
        let (mut family, mut most_counted) = (Family::new(seed), 0);
        for step in 0..STEPS {
            let choice = family.rng.random_range(0..20);
            println!("seed {seed}, step {step}: {choice}");
            match choice {
                0..5 => {
                    family.begin_a_game();
                    if choice == 0 {
                        family.practise();
                    }
                }
                5..8 => {
                    family.go_back_to_a_game();
                    family.practise();
                }
                8 | 9 => family.study(),
                10 | 11 => family.annotate_a_file(),
                12 | 13 => family.change_player(),
                14 => family.delete_or_bring_back_a_player(),
                15 | 16 => family.delete_or_bring_back_games(),
                17 | 18 => family.back_up_or_restore(),
                _ => family.table = Family::open_window(&family.home),
            }
            family.assert_all_can_be_found();
            most_counted = most_counted.max(family.assert_tallies());
            for (path, bytes) in &family.files {
                assert_eq!(&fs::read(path).unwrap(), bytes, "{}", path.display());
            }
        }
        let entries = family.account.entries.len();
        assert!(entries > 30 && most_counted > 2, "too little was done: {entries}, {most_counted}");
    }
}
