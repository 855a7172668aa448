//! The folder of saved games: one file a game, so that no game's save can harm another's.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use super::{Unusable, restore, saved_text};
use crate::game::{Game, Kind, Mode};
use crate::words::{Phrase, say};

/// `SHASHKI_HOME`, or else the one of the platform's folders that `pick` chooses.
pub fn usual_folder(pick: fn(&directories::ProjectDirs) -> &Path) -> Option<PathBuf> {
    let chosen = env::var_os("SHASHKI_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(pick(&directories::ProjectDirs::from("", "", "shashki")?).into()))
}

/// A crash or a power cut leaves the old file or the new one, never half of either.
pub fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_data()?;
    draft.persist(path)?;
    Ok(())
}

/// The games on one shelf follow each other, and only the latest may be in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shelf {
    Played(Kind),
    /// Opened games to which moves or notes were added.
    Studied,
}

impl Shelf {
    pub fn of(game: &Game) -> Self {
        match game.mode {
            Mode::Play => Self::Played(game.start().kind()),
            Mode::Study => Self::Studied,
        }
    }

    /// A file's name begins with its shelf's, so the latest of each is found without reading any.
    fn by_name(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let mut all = Kind::ALL.map(Self::Played).into_iter().chain([Self::Studied]);
        all.find(|shelf| name.starts_with(&format!("{shelf}-")))
    }
}

impl fmt::Display for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Played(kind) => kind.name(),
            Self::Studied => "study",
        })
    }
}

/// A game's file, with what it held when we last read or wrote it.
#[derive(Clone, Debug)]
pub struct Stored {
    pub path: PathBuf,
    contents: Vec<u8>,
}

impl Stored {
    /// The error says that the file is kept as it is, and why it cannot be opened.
    pub fn open(path: &Path) -> Result<(Self, Game), Phrase> {
        let file = path.display().to_string();
        let damaged = |cause: Phrase| say!("save-damaged", file = file.clone(), cause = cause);
        let contents =
            fs::read(path).map_err(|error| damaged(super::Refusal::from(error).phrase()))?;
        match restore(&contents) {
            Ok(game) => Ok((Self { path: path.to_owned(), contents }, game)),
            Err(Unusable::Damaged(cause)) => Err(damaged(cause)),
            Err(Unusable::Newer) => Err(say!("save-newer", file = file)),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Library {
    folder: PathBuf,
}

impl Library {
    /// The games are in a folder of their own under `home`.
    pub fn at(home: &Path) -> Self {
        Self { folder: home.join("games") }
    }

    pub fn usual() -> Option<Self> {
        usual_folder(directories::ProjectDirs::data_dir).map(|home| Self::at(&home))
    }

    /// Every game's file, the last written first.
    pub fn files(&self) -> Vec<PathBuf> {
        let paths =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<_> =
            paths.filter(|path| path.extension().is_some_and(|ending| ending == "pdn")).collect();
        files.sort_by_cached_key(|path| {
            Reverse((fs::metadata(path).and_then(|file| file.modified()).ok(), path.clone()))
        });
        files
    }

    /// The latest file of each shelf, the last written first.
    pub fn latest(&self) -> Vec<(Shelf, PathBuf)> {
        let mut latest: Vec<(Shelf, PathBuf)> = Vec::new();
        for path in self.files() {
            let shelf =
                Shelf::by_name(&path).filter(|shelf| latest.iter().all(|(seen, _)| seen != shelf));
            latest.extend(shelf.map(|shelf| (shelf, path)));
        }
        latest
    }

    /// Writes the game over its own last save. If anyone else has changed that file since, it is
    /// left alone, and the game goes on in a new one.
    pub fn save(&self, game: &Game, stored: &mut Option<Stored>) -> io::Result<()> {
        let text = saved_text(game);
        if stored.as_ref().is_some_and(|stored| stored.contents == text.as_bytes()) {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        let _lock = self.lock();
        let is_ours =
            |stored: &&Stored| fs::read(&stored.path).is_ok_and(|now| now == stored.contents);
        let path = stored
            .as_ref()
            .filter(is_ours)
            .map_or_else(|| self.new_path(game), |ours| ours.path.clone());
        write_whole(&path, &text)?;
        *stored = Some(Stored { path, contents: text.into_bytes() });
        Ok(())
    }

    /// Keeps another window from writing between our check and our write. A window that hangs
    /// with the lock, or a disk that has no locks, must not stop this one saving.
    fn lock(&self) -> Option<File> {
        const TRIES: usize = 200;
        let file = File::create(self.folder.join(".lock")).ok()?;
        for _ in 0..TRIES {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => {
                    std::thread::sleep(std::time::Duration::from_millis(5))
                }
                taken => return taken.ok().map(|()| file),
            }
        }
        None
    }

    fn new_path(&self, game: &Game) -> PathBuf {
        let now = jiff::Zoned::now().strftime("%Y%m%d-%H%M%S").to_string();
        self.folder.join(format!("{}-{now}-{:08x}.pdn", Shelf::of(game), rand::random::<u32>()))
    }
}
