//! Merges a backup into a home. It removes nothing, so it can be repeated or interrupted.

use std::collections::{BTreeMap, HashMap};
use std::io;

use serde::Serialize;
use shashki_game::{Game, PersonId};
use shashki_learn::{Person, Roster, RosterChange};
use shashki_records::storage::{Age, SETTINGS, TomlContents, TomlError};
use shashki_records::{Deletion, Library, restore, saved_text};
use shashki_rules::board::Side;
use shashki_words::{Phrase, say};

use super::archive::{Archive, ArchivedFile, ArchivedGame};
use super::home::Home;
use super::people::{self, Evidence};
use super::versions::{digest, have_same_origin, includes};

/// What a restore has added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Restored {
    pub games: usize,
    /// Games that were here, and had gone further in the backup.
    pub advanced: usize,
    pub players: usize,
    /// Whether the backup's settings were taken, as they are where there are none.
    pub settings: bool,
    /// Files that were damaged when the backup was made, and stay in it.
    pub unreadable: usize,
}

impl Restored {
    pub fn phrase(self) -> Phrase {
        say!(
            "restore-done",
            games = self.games,
            players = self.players,
            advanced = self.advanced,
            unreadable = self.unreadable
        )
    }
}

/// What is known of the saves that are here, deleted ones included, without holding their games.
#[derive(Default)]
struct Inventory {
    /// The keys of each game's versions, by their stem.
    versions: HashMap<String, Vec<String>>,
    by_digest: HashMap<blake3::Hash, String>,
    names: BTreeMap<PersonId, String>,
}

impl Inventory {
    fn of(library: &Library) -> Self {
        let mut inventory = Self::default();
        // The games that are not deleted come last, and so take the place of equal ones that are.
        for key in library.deleted_keys().into_iter().chain(library.keys()) {
            let former = Deletion::of_key(&key).map_or_else(|| key.clone(), |(_, former)| former);
            let versions = inventory.versions.entry(Library::stem(&former).to_owned()).or_default();
            versions.insert(0, key.clone());
            let Ok((_, game)) = library.open(&key) else { continue };
            Roster::gather_names(&game, &mut inventory.names);
            inventory.by_digest.insert(digest(&game), key);
        }
        inventory
    }

    fn versions_of(&self, key: &str) -> &[String] {
        self.versions.get(Library::stem(key)).map_or(&[], Vec::as_slice)
    }
}

impl Home {
    pub fn restore(&self, archive: &Archive) -> io::Result<Restored> {
        let library = &self.library;
        let storage = &self.library.0;
        let mut restored = Restored { unreadable: archive.unreadable, ..Restored::default() };
        let inventory = Inventory::of(library);
        // The people go first, so that no game is ever here without its player.
        let places = self.restore_people(archive, &inventory, &mut restored)?;
        for game in &archive.games {
            restore_game(library, game, &places, &inventory, &mut restored)?;
        }
        for pick in archive.picks.iter().filter(|pick| storage.written(&pick.key).is_none()) {
            storage.write(&pick.key, &pick.bytes)?;
        }
        if let (Some(settings), Some(bytes)) = (&self.settings, &archive.settings)
            && settings.written(&SETTINGS.key()).is_none()
        {
            settings.write(&SETTINGS.key(), bytes)?;
            restored.settings = true;
        }
        Ok(restored)
    }

    fn restore_people(
        &self,
        archive: &Archive,
        inventory: &Inventory,
        restored: &mut Restored,
    ) -> io::Result<BTreeMap<PersonId, PersonId>> {
        let storage = &*self.library.0;
        let format = Roster::FORMAT;
        let evidence = evidence(&self.library, archive, inventory);
        let refused =
            |cause: &str| io::Error::other(format!("{} {cause}", storage.location(&format.key())));
        let (bytes, stored) = match storage.read(&format.key()) {
            Ok(bytes) => match format.parse::<Roster>(&bytes) {
                Ok(roster) => (Some(bytes), roster),
                Err(TomlError::Damaged(_)) => {
                    format.set_aside(storage).map(|_| Default::default())?
                }
                Err(TomlError::Newer) => return Err(refused("is from a newer version of Shashki")),
            },
            Err(error) if error.kind() == io::ErrorKind::NotFound => Default::default(),
            Err(error) => return Err(error),
        };
        let mut roster = stored.clone();
        roster.apply(&RosterChange::Recall(inventory.names.clone()));
        let places = people::merge(&mut roster, &archive.roster, &evidence);
        roster.apply(&RosterChange::Refresh);

        let was_here = |id| {
            let is_used = stored.get(id).is_some_and(|person| !person.is_untouched());
            let is_same = roster.get(id).is_some_and(Person::is_untouched);
            stored.is_present(id) && (is_used || is_same || evidence.have_games_here.contains(&id))
        };
        restored.players = roster.ids().filter(|&id| !was_here(id)).count();
        let text = format.text(&roster)?;
        match bytes {
            Some(_) if roster == stored => {}
            Some(bytes)
                if storage.replace(&format.key(), &bytes, text.as_bytes(), Age::Renew)? => {}
            Some(_) => return Err(refused("is write-protected, or has just been changed")),
            None => storage.write(&format.key(), text.as_bytes())?,
        }
        Ok(places)
    }
}

/// Most games are unchanged, and those can be compared without replaying them.
fn is_here_unchanged(library: &Library, file: &ArchivedFile) -> bool {
    library.0.read(&file.key).is_ok_and(|bytes| bytes == file.bytes)
}

fn evidence(library: &Library, archive: &Archive, inventory: &Inventory) -> Evidence {
    let mut evidence = Evidence {
        have_games_here: inventory.names.keys().copied().collect(),
        ..Evidence::default()
    };
    for ArchivedGame { file, owners } in &archive.games {
        evidence.have_games_in_backup.extend(owners);
        if is_here_unchanged(library, file) {
            evidence.same_seat.extend(owners.iter().map(|&owner| (owner, owner)));
            continue;
        }
        for key in inventory.versions_of(&file.key) {
            if let (Ok(theirs), Ok((_, ours))) = (restore(&file.bytes), library.open(key))
                && have_same_origin(&theirs, &ours)
            {
                let seats = Side::BOTH.map(|side| theirs.people[side].zip(ours.people[side]));
                evidence
                    .same_seat
                    .extend(seats.into_iter().chain([theirs.owner.zip(ours.owner)]).flatten());
            }
        }
    }
    evidence
}

fn restore_game(
    library: &Library,
    archived: &ArchivedGame,
    places: &BTreeMap<PersonId, PersonId>,
    inventory: &Inventory,
    restored: &mut Restored,
) -> io::Result<()> {
    let ArchivedGame { file, owners } = archived;
    let keeps_its_people = owners.iter().all(|id| places[id] == *id);
    if keeps_its_people && is_here_unchanged(library, file) {
        return Ok(());
    }
    let mut game: Game = restore(&file.bytes).expect("the archive has read it once");
    for id in
        [&mut game.people.white, &mut game.people.black, &mut game.owner].into_iter().flatten()
    {
        *id = places[id];
    }
    let bytes = if keeps_its_people { file.bytes.clone() } else { saved_text(&game).into_bytes() };

    let keys = inventory.versions_of(&file.key);
    let versions: Vec<_> = keys.iter().filter_map(|key| library.open(key).ok()).collect();
    let holder = versions.iter().find(|(_, ours)| includes(ours, &game)).map(|(file, _)| &file.key);
    if let Some(key) = holder.or_else(|| inventory.by_digest.get(&digest(&game))) {
        if Deletion::of_key(key).is_some() && library.bring_back(key)?.is_some() {
            restored.games += 1;
        }
        return Ok(());
    }
    // A game that is played only grows. A study that is shorter here may have been cut on purpose.
    let earlier = versions.iter().find(|(save, ours)| {
        Deletion::of_key(&save.key).is_none()
            && includes(&game, ours)
            && (!game.is_study() || file.written > library.0.written(&save.key))
    });
    if let Some((save, _)) = earlier
        && library.0.replace(&save.key, &save.contents, &bytes, Age::Renew)?
    {
        restored.advanced += 1;
        return Ok(());
    }
    let is_taken = library.0.written(&file.key).is_some();
    let key = if is_taken { Library::variant_key(&file.key) } else { file.key.clone() };
    library.0.write_dated(&key, &bytes, file.written)?;
    restored.games += 1;
    Ok(())
}
