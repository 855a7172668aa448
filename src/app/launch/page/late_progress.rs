//! Progress that a tab of the last release wrote to localStorage after the move to IndexedDB.

use std::io;

use shashki_learn::Roster;
use shashki_records::storage::{Storage, TomlContents};

/// `storage.js` puts such files in this group.
const GROUP: &str = "late-progress";

/// Both rosters began as the same one, so an id means the same person in each.
pub fn merge(storage: &dyn Storage) -> io::Result<()> {
    let format = Roster::FORMAT;
    for key in storage.list(GROUP) {
        let [ours, theirs] = [&format.key(), &key].map(|key| storage.read(key));
        let (Ok(mut roster), Ok(late)) =
            (format.parse::<Roster>(&ours?), format.parse::<Roster>(&theirs?))
        else {
            continue;
        };
        for (id, person) in late.everyone() {
            match roster.get(id) {
                Some(_) => roster.edit(id, |own| own.merge(person)),
                None => _ = roster.add(person.clone()),
            }
        }
        storage.write(&format.key(), format.text(&roster)?.as_bytes())?;
        storage.remove(&key)?;
    }
    Ok(())
}
