//! Every saved game, deleted ones too, and the questions that the screens ask of them.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;
use std::sync::Arc;

use jiff::Timestamp;
use shashki_game::{Fingerprint, Game, Kind, Participant, PersonId, Remote, Role, Rules};
use shashki_learn::Tally;
use shashki_records::{Deletion, SaveFile};
use shashki_rules::board::{Outcome, Side};

use super::saved_game::{SavedGame, Summary};
use crate::app::session::SaveSlot;

#[derive(Default)]
pub struct Catalogue {
    /// The last written first.
    games: Vec<SavedGame>,
    /// A count of the changes to the catalogue.
    revision: u64,
}

/// A game that counts towards the results, from one player's point of view.
pub struct Contest<'a> {
    pub rules: Rules,
    pub side: Side,
    pub opponent: &'a Participant,
    pub result: Outcome,
}

impl Catalogue {
    /// Deleted ones too, the last written first.
    pub fn games(&self) -> &[SavedGame] {
        &self.games
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn find(&self, slot: &SaveSlot) -> Option<&SavedGame> {
        self.games.iter().find(|saved| saved.slot == *slot)
    }

    /// The games that can be read and have something in them, and are not deleted.
    pub fn kept(&self) -> impl DoubleEndedIterator<Item = (&SavedGame, &Summary)> {
        let kept = self.games.iter().filter(|saved| saved.deletion.is_none());
        let readable = kept.filter_map(|saved| Some((saved, saved.summary.as_ref().ok()?)));
        readable.filter(|(_, summary)| !summary.is_empty)
    }

    /// What Continue can offer the person, the last played first: their latest game of each role
    /// and kind, unless that is over.
    pub fn continuable(&self, person: PersonId) -> impl Iterator<Item = (&SavedGame, &Summary)> {
        let mut seen = Vec::new();
        self.kept().filter(move |(_, summary)| {
            let group = (discriminant(&summary.role), summary.last_position.kind());
            let is_latest = summary.is_open_to(person) && !seen.contains(&group);
            if is_latest {
                seen.push(group);
            }
            is_latest && summary.is_in_progress
        })
    }

    /// The person's studies, the latest first.
    pub fn studies(&self, person: PersonId) -> impl Iterator<Item = (&SavedGame, &Summary)> {
        self.kept().filter(move |(_, study)| study.role == Role::Study && study.is_open_to(person))
    }

    /// The person's saved study of a game from a file.
    pub fn study_of(&self, source: Fingerprint, person: PersonId) -> Option<&SavedGame> {
        self.studies(person).find(|(_, study)| study.source == Some(source)).map(|(saved, _)| saved)
    }

    pub fn with_friend(&self, remote: &Remote) -> Option<&SavedGame> {
        let is_same = |other: &Remote| other.is_same_game(remote);
        self.kept()
            .find(|(_, game)| game.role.remote().is_some_and(is_same))
            .map(|(saved, _)| saved)
    }

    /// Whether the person has a game of this series with a friend.
    pub fn has_series(&self, series: &str, person: PersonId) -> bool {
        self.kept().any(|(_, game)| game.is_of_series(series) && game.is_open_to(person))
    }

    pub(super) fn end_series(&mut self, series: &str) {
        self.revision += 1;
        let games = self.games.iter_mut().filter_map(|saved| saved.summary.as_mut().ok());
        games.filter(|game| game.is_of_series(series)).for_each(|game| game.is_in_progress = false);
    }

    /// The person's games that count, the earliest first.
    pub fn contests(&self, person: PersonId) -> impl Iterator<Item = Contest<'_>> {
        self.kept().rev().filter_map(move |(_, summary)| {
            let is_theirs =
                |&side: &Side| summary.participants[side] == Participant::Person(person);
            let side = Side::BOTH.into_iter().find(is_theirs)?;
            Some(Contest {
                rules: summary.last_position.rules(),
                side,
                opponent: &summary.participants[!side],
                result: summary.counted_result?,
            })
        })
    }

    /// The person's results at this game against each opponent: the levels in order, and then people.
    pub fn tallies(&self, person: PersonId, kind: Kind) -> Vec<(&Participant, Tally)> {
        let mut tallies: Vec<(&Participant, Tally)> = Vec::new();
        for contest in self.contests(person).filter(|contest| contest.rules.kind() == kind) {
            let known = tallies.iter().position(|(opponent, _)| *opponent == contest.opponent);
            let index = known.unwrap_or_else(|| {
                tallies.push((contest.opponent, Tally::default()));
                tallies.len() - 1
            });
            tallies[index].1.count(contest.result, contest.side);
        }
        tallies.sort_by_key(|(opponent, _)| match **opponent {
            Participant::Computer(level) => u8::from(level),
            _ => u8::MAX,
        });
        tallies
    }

    /// Records a game that is about to be written, and returns the number of this change.
    pub(super) fn begin_write(&mut self, slot: &SaveSlot, game: Arc<Game>) -> u64 {
        let earlier = self.take(slot);
        self.put(SavedGame {
            slot: slot.clone(),
            key: earlier.as_ref().and_then(|earlier| earlier.key.clone()),
            written: Timestamp::now(),
            deletion: None,
            summary: Ok(Summary::of(&game)),
            unwritten: Some(game),
            has_failed: earlier.is_some_and(|earlier| earlier.has_failed),
            changed: 0,
        })
    }

    /// Records that the write of this change has succeeded.
    pub(super) fn finish_write(
        &mut self,
        slot: &SaveSlot,
        change: u64,
        file: &SaveFile,
        at: Timestamp,
    ) {
        let is_same_file = |other: &SavedGame| other.key.as_ref() == Some(&file.key);
        self.games.retain(|other| other.slot == *slot || !is_same_file(other));
        let Some(saved) = self.games.iter_mut().find(|saved| saved.slot == *slot) else { return };
        saved.key = Some(file.key.clone());
        saved.has_failed = false;
        if saved.changed <= change
            && let Some(saved) = self.take(slot)
        {
            self.put(SavedGame { written: at, unwritten: None, ..saved });
        }
    }

    pub(super) fn mark_failed(&mut self, slot: &SaveSlot) {
        let own = self.games.iter_mut().filter(|saved| saved.slot == *slot);
        own.for_each(|saved| saved.has_failed = true);
    }

    /// Games have been deleted or brought back, and now have these keys.
    pub(super) fn relocate(
        &mut self,
        keys: HashMap<SaveSlot, Option<String>>,
        deletion: Option<Deletion>,
    ) {
        self.revision += 1;
        for saved in &mut self.games {
            if let Some(key) = keys.get(&saved.slot) {
                saved.key.clone_from(key);
                saved.deletion = deletion;
                saved.changed = self.revision;
            }
        }
        self.games.retain(|saved| saved.key.is_some() || saved.unwritten.is_some());
    }

    pub(super) fn forget(&mut self, slots: &HashSet<SaveSlot>) {
        self.revision += 1;
        self.games.retain(|saved| !slots.contains(&saved.slot));
    }

    /// Adds the files read by a job that began at this revision. Games that this window has changed
    /// since then are newer, and are kept.
    pub(super) fn merge(&mut self, read: Vec<SavedGame>, began: u64) {
        let mut read: HashMap<_, _> =
            read.into_iter().map(|saved| (saved.key.clone(), saved)).collect();
        self.games.retain(|known| {
            if known.changed > began || known.unwritten.is_some() {
                read.remove(&known.key);
            }
            !read.contains_key(&known.key)
        });
        self.games.extend(read.into_values());
        self.games.sort_by(|one, other| (other.written, &other.key).cmp(&(one.written, &one.key)));
        self.revision += 1;
    }

    /// Drops the games whose files were not found by a job that began at this revision.
    pub(super) fn retain_found(&mut self, keys: &HashSet<String>, began: u64) {
        self.revision += 1;
        self.games.retain(|known| {
            known.changed > began
                || known.unwritten.is_some()
                || known.key.as_ref().is_some_and(|key| keys.contains(key))
        });
    }

    fn take(&mut self, slot: &SaveSlot) -> Option<SavedGame> {
        let index = self.games.iter().position(|saved| saved.slot == *slot)?;
        Some(self.games.remove(index))
    }

    fn put(&mut self, saved: SavedGame) -> u64 {
        self.revision += 1;
        let index = self.games.partition_point(|other| other.written > saved.written);
        self.games.insert(index, SavedGame { changed: self.revision, ..saved });
        self.revision
    }
}
