//! Reads the saves into the catalogue: the latest at once, and then all of them by a job.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use shashki_learn::{Roster, RosterChange};
use shashki_records::Library;
use shashki_records::storage::transaction;

use super::{Catalogue, SavedGame, Saves};
use crate::app::base::{Dialog, Job, Pace, Redraw, RosterWriter, Waker};

/// This many of the latest saves are read before the first frame, and the rest by a job.
const READ_AT_ONCE: usize = 40;
/// The rest are added to the catalogue this often.
const BATCH_INTERVAL: Duration = Duration::from_secs(1);

/// Also reads the latest save of each category, and tells the player if one of those is unreadable.
pub(super) fn read_latest(library: &Library, dialog: &mut Dialog) -> Vec<SavedGame> {
    let mut latest = Vec::new();
    let mut categories = HashSet::new();
    for key in library.keys() {
        let is_latest_in_category = categories.insert(Library::first_word(&key).to_owned());
        if latest.len() < READ_AT_ONCE || (is_latest_in_category && categories.len() < READ_AT_ONCE)
        {
            let saved = SavedGame::read(library, key);
            if let (true, Err(complaint)) = (is_latest_in_category, &saved.summary) {
                dialog.tell(complaint.clone());
            }
            latest.push(saved);
        }
    }
    latest
}

pub(super) type ReadingJob = Job<Vec<SavedGame>, HashSet<String>>;

/// The job reports the games whose files differ from the `known` contents, and returns every key.
fn read_all(library: Library, known: HashMap<String, Arc<[u8]>>, waker: &Waker) -> ReadingJob {
    Job::spawn(waker, async move |stop, report| {
        // What cannot be erased now is tried again the next time.
        let _ = transaction(&*library.0, || library.erase_expired()).await;
        let keys = [library.keys(), library.deleted_keys()].concat();
        let mut pace = Pace::reporting_every(BATCH_INTERVAL);
        let mut batch = Vec::new();
        for key in &keys {
            let is_known =
                |bytes: &Arc<[u8]>| library.0.read(key).is_ok_and(|read| read == **bytes);
            if stop.is_raised() {
                return None;
            } else if !known.get(key).is_some_and(is_known) {
                batch.push(SavedGame::read(&library, key.clone()));
            }
            if pace.step().await && !batch.is_empty() {
                report(std::mem::take(&mut batch));
            }
        }
        report(batch);
        Some(keys.into_iter().collect())
    })
}

pub(super) fn read_saves(
    mut saves: ResMut<Saves>,
    mut people: RosterWriter,
    waker: Res<Waker>,
    mut redraw: ResMut<Redraw>,
) {
    let saves = &mut *saves;
    if saves.is_stale
        && saves.is_idle()
        && let Some(library) = saves.library.clone()
    {
        let files = saves.catalogue.games().iter().filter_map(|saved| saved.slot.file());
        let known = files.map(|file| (file.key, file.contents)).collect();
        saves.reading = Some((read_all(library, known, &waker), saves.catalogue.revision()));
        saves.is_stale = false;
    }
    let Some((job, began)) = &saves.reading else { return };
    // The end is looked for first, so that no report can arrive after it.
    let has_ended = job.has_ended();
    let read: Vec<_> = job.take_reports().into_iter().flatten().collect();
    if !read.is_empty() {
        saves.catalogue.merge(read, *began);
    }
    if has_ended {
        if let Some(keys) = job.output() {
            saves.catalogue.retain_found(keys, *began);
        }
        saves.reading = None;
        saves.is_complete = true;
        restore_lost_people(&saves.catalogue, &mut people);
        redraw.request();
    }
}

/// Restores people whom the saves name but the roster lacks. Otherwise the next new player would be
/// given their id, and with it their games.
fn restore_lost_people(catalogue: &Catalogue, people: &mut RosterWriter) {
    let mut lost = BTreeMap::new();
    for saved in catalogue.games() {
        let is_lost = |id| {
            people.roster().get(id).is_none()
                && id <= Roster::LAST_PLACE
                && lost.get(&id).is_none_or(String::is_empty)
        };
        if saved.summary.as_ref().is_ok_and(|summary| summary.owners.iter().copied().any(is_lost))
            && let Some(game) = saved.game()
        {
            Roster::gather_names(&game, &mut lost);
        }
    }
    if !lost.is_empty() {
        people.apply(RosterChange::Recall(lost));
    }
}
