//! The zip. All of it is read and checked before anything is restored, so a bad one changes nothing.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use shashki_game::PersonId;
use shashki_learn::{Roster, RosterChange};
use shashki_records::storage::{SETTINGS, TomlContents, TomlError, TomlFormat};
use shashki_records::{FileError, Library, SaveError, restore};
use shashki_words::{Detail, Phrase, say};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// The limit on the zip, and on all that it unpacks to.
const MAX_ARCHIVE_BYTES: u64 = 256 << 20;
const MAX_FILES: usize = 200_000;
const MAX_FILE_BYTES: u64 = 32 << 20;
/// The most that file systems allow, less room for the time of a deletion and the like.
const MAX_NAME_BYTES: usize = 200;
const MANIFEST: TomlFormat = TomlFormat { name: "backup", version: 1 };
/// The folder for files that were damaged already. They are there for a person to look at.
pub(super) const UNREADABLE: &str = "unreadable";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Manifest {
    /// When each game was last written, in milliseconds since 1970. A zip's own times are too
    /// coarse to keep games in their order.
    written: BTreeMap<String, i64>,
}

pub(super) struct ArchivedFile {
    pub key: String,
    pub bytes: Vec<u8>,
    pub written: Option<Timestamp>,
}

pub(super) struct ArchivedGame {
    pub file: ArchivedFile,
    pub owners: Vec<PersonId>,
}

/// A backup that has passed every check.
#[derive(Default)]
pub struct Archive {
    pub(super) games: Vec<ArchivedGame>,
    pub(super) picks: Vec<ArchivedFile>,
    pub(super) roster: Roster,
    pub(super) settings: Option<Vec<u8>>,
    pub(super) unreadable: usize,
}

fn too_large() -> Phrase {
    say!(
        "backup-too-large",
        megabytes = (MAX_ARCHIVE_BYTES >> 20) as usize,
        files = MAX_FILES,
        each = (MAX_FILE_BYTES >> 20) as usize
    )
}

fn is_within_limits(sizes: impl ExactSizeIterator<Item = u64> + Clone) -> bool {
    sizes.len() <= MAX_FILES
        && sizes.clone().all(|size| size <= MAX_FILE_BYTES)
        && sizes.sum::<u64>() <= MAX_ARCHIVE_BYTES
}

/// Zips the files, unless they are too large to be restored.
pub(super) fn pack(mut files: Vec<ArchivedFile>) -> Result<Vec<u8>, Phrase> {
    let failed = |error: io::Error| say!("verbatim", text = error.to_string());
    let dated = |file: &ArchivedFile| Some((file.key.clone(), file.written?.as_millisecond()));
    let manifest = Manifest { written: files.iter().filter_map(dated).collect() };
    let bytes = MANIFEST.text(&manifest).map_err(failed)?.into_bytes();
    files.insert(0, ArchivedFile { key: MANIFEST.key(), bytes, written: None });
    if !is_within_limits(files.iter().map(|file| file.bytes.len() as u64)) {
        return Err(too_large());
    }
    zipped(&files).map_err(failed)
}

fn zipped(files: &[ArchivedFile]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for file in files {
        let time = dos_time(file.written.unwrap_or_else(Timestamp::now)).unwrap_or_default();
        zip.start_file(&file.key, options.last_modified_time(time))?;
        zip.write_all(&file.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// For a person who looks into the archive.
fn dos_time(time: Timestamp) -> Option<zip::DateTime> {
    let local = time.to_zoned(TimeZone::system());
    let [month, day, hour, minute] =
        [local.month(), local.day(), local.hour(), local.minute()].map(i8::unsigned_abs);
    zip::DateTime::from_date_and_time(local.year().unsigned_abs(), month, day, hour, minute, 0).ok()
}

fn damaged(cause: impl Into<Detail>) -> Phrase {
    say!("backup-damaged", cause = cause.into())
}

/// Every file's bytes, by its path with forward slashes.
fn unzipped(bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, Phrase> {
    if bytes.len() as u64 > MAX_ARCHIVE_BYTES {
        return Err(too_large());
    } else if !bytes.starts_with(b"PK") {
        return Err(say!("backup-not-zip"));
    }
    let broken = |error: zip::result::ZipError| damaged(error.to_string());
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let sizes = (0..zip.len()).map(|index| zip.by_index_data(index).map(|entry| entry.size()));
    if !is_within_limits(sizes.collect::<Result<Vec<_>, _>>().map_err(broken)?.into_iter()) {
        return Err(too_large());
    }
    let mut files = BTreeMap::new();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(broken)?;
        // Old versions of Windows write their own slashes.
        let path = entry.name().map_err(broken)?.replace('\\', "/");
        let is_absolute = path.starts_with('/') || path.get(1..2) == Some(":");
        if is_absolute || entry.is_symlink() || path.split('/').any(|part| part == "..") {
            return Err(say!("backup-leads-outside", path = Detail::quoted(&path)));
        }
        let size = entry.size();
        let mut contents = Vec::new();
        // One byte more shows a size that is understated, and lets the checksum be reached.
        let read = entry.take(size + 1).read_to_end(&mut contents);
        match read {
            Ok(length) if length as u64 == size => {}
            Ok(_) => return Err(damaged(in_file(&path, say!("backup-wrong-size")))),
            Err(error) => return Err(damaged(in_file(&path, error.to_string()))),
        }
        files.insert(path.trim_start_matches("./").to_owned(), contents);
    }
    Ok(files)
}

fn in_file(path: &str, cause: impl Into<Detail>) -> Phrase {
    say!("labelled", label = path.replace(char::is_control, " "), value = cause.into())
}

fn toml_error(error: TomlError) -> Phrase {
    match error {
        TomlError::Damaged(cause) => damaged(cause),
        TomlError::Newer => say!("backup-newer"),
    }
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self, Phrase> {
        let unreadable = |error| FileError::Unreadable(error).phrase();
        let file = fs::File::open(path).map_err(unreadable)?;
        if file.metadata().map_err(unreadable)?.len() > MAX_ARCHIVE_BYTES {
            return Err(too_large());
        }
        Self::read_from(file)
    }

    pub fn read_from(input: impl Read) -> Result<Self, Phrase> {
        let mut bytes = Vec::new();
        let read = input.take(MAX_ARCHIVE_BYTES + 1).read_to_end(&mut bytes);
        read.map_err(|error| FileError::Unreadable(error).phrase())?;
        Self::read(&bytes)
    }

    /// The backup may have been unpacked and zipped again, in a folder and with a system's own files.
    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        let files = unzipped(bytes)?;
        let folders = files.keys().filter_map(|path| path.strip_suffix(&MANIFEST.key()));
        let root = folders.filter(|folder| folder.is_empty() || folder.ends_with('/'));
        let root =
            root.min_by_key(|folder| folder.len()).ok_or(say!("backup-not-ours"))?.to_owned();
        let manifest: Manifest =
            MANIFEST.parse(&files[&format!("{root}{}", MANIFEST.key())]).map_err(toml_error)?;

        let mut archive = Self::default();
        let mut names = BTreeMap::new();
        for (path, bytes) in files {
            let Some(key) = path.strip_prefix(&root) else { continue };
            let written = manifest.written.get(key);
            let written = written.and_then(|&time| Timestamp::from_millisecond(time).ok());
            archive.add(ArchivedFile { key: key.to_owned(), bytes, written }, &mut names)?;
        }
        archive.roster.apply(&RosterChange::Recall(names));
        Ok(archive)
    }

    /// `names` gathers the people whom the games name.
    fn add(
        &mut self,
        file: ArchivedFile,
        names: &mut BTreeMap<PersonId, String>,
    ) -> Result<(), Phrase> {
        let is_save = |name: &str| name.ends_with(".pdn") && !name.starts_with('.');
        match file.key.split('/').collect::<Vec<_>>()[..] {
            [name] if name == Roster::FORMAT.key() => {
                self.roster = Roster::FORMAT.parse(&file.bytes).map_err(toml_error)?;
                if self.roster.everyone().any(|(id, _)| id > Roster::LAST_PLACE) {
                    return Err(damaged(in_file(name, say!("backup-odd-name"))));
                }
            }
            [name] if name == SETTINGS.key() => {
                SETTINGS.parse::<toml::Table>(&file.bytes).map_err(toml_error)?;
                self.settings = Some(file.bytes);
            }
            [group @ (Library::GAMES | Library::PICKS), name] if is_save(name) => {
                let game = restore(&file.bytes).map_err(|cause| match cause {
                    SaveError::Damaged(cause) => damaged(in_file(&file.key, cause)),
                    SaveError::Newer => say!("backup-newer"),
                })?;
                if !is_portable(name) || game.owners().any(|owner| owner > Roster::LAST_PLACE) {
                    return Err(damaged(in_file(&file.key, say!("backup-odd-name"))));
                } else if group == Library::PICKS {
                    self.picks.push(file);
                    return Ok(());
                }
                Roster::gather_names(&game, names);
                self.games.push(ArchivedGame { file, owners: game.owners().collect() });
            }
            [UNREADABLE, .., name] if !name.is_empty() => self.unreadable += 1,
            _ => {}
        }
        Ok(())
    }
}

/// Whether every system can give a file this name.
pub(super) fn is_portable(name: &str) -> bool {
    name.len() <= MAX_NAME_BYTES
        && !name.starts_with('.')
        && !name.contains(|letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter))
}
