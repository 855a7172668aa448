//! Storage in a folder on disk, where a key is a path.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::{Duration, SystemTime};
use std::{env, io};

use directories::ProjectDirs;
use jiff::Timestamp;

use super::atomic::{is_write_protected, retry_while_in_use, write_dated};
use super::interface::{Age, Hold, Storage};

#[derive(Clone, Debug)]
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn for_settings() -> Option<Self> {
        Self::usual(ProjectDirs::config_dir)
    }

    /// For games and progress.
    pub fn for_data() -> Option<Self> {
        Self::usual(ProjectDirs::data_dir)
    }

    /// For what can be made again.
    pub fn for_cache() -> Option<Self> {
        Self::usual(ProjectDirs::cache_dir)
    }

    /// `SHASHKI_HOME`, or else the one of the platform's folders that `pick` chooses.
    fn usual(pick: fn(&ProjectDirs) -> &Path) -> Option<Self> {
        match env::var_os("SHASHKI_HOME") {
            Some(home) if !home.is_empty() => Some(Self(home.into())),
            _ => Some(Self(pick(&ProjectDirs::from("", "", "shashki")?).into())),
        }
    }

    fn path(&self, key: &str) -> PathBuf {
        key.split('/').fold(self.0.clone(), |path, part| path.join(part))
    }

    /// The key's path, in a folder that exists.
    fn new_path(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.path(key);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }
}

impl Storage for Folder {
    fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        fs::read(self.path(key))
    }

    fn write_dated(&self, key: &str, bytes: &[u8], date: Option<Timestamp>) -> io::Result<()> {
        write_dated(&self.new_path(key)?, bytes, date.map(SystemTime::from))
    }

    fn replace(&self, key: &str, expected: &[u8], bytes: &[u8], age: Age) -> io::Result<bool> {
        let path = self.path(key);
        let _lock = lock(&path.with_file_name(".lock"));
        if !fs::read(&path).is_ok_and(|found| found == expected) || is_write_protected(&path) {
            return Ok(false);
        }
        let date = match age {
            Age::Renew => None,
            Age::Keep => last_written(&path),
        };
        write_dated(&path, bytes, date).map(|()| true)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let to = self.new_path(to)?;
        retry_while_in_use(|| fs::rename(self.path(from), &to))
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        // Most keys have never been held.
        let _ = fs::remove_file(hold_path(&self.path(key)));
        retry_while_in_use(|| fs::remove_file(self.path(key)))
    }

    fn list(&self, group: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(group)).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let mut keys: Vec<_> = names.map(|name| format!("{group}/{name}")).collect();
        keys.sort_by_cached_key(|key| Reverse((last_written(&self.path(key)), key.clone())));
        keys
    }

    fn written(&self, key: &str) -> Option<Timestamp> {
        last_written(&self.path(key))?.try_into().ok()
    }

    fn location(&self, key: &str) -> String {
        self.path(key).display().to_string()
    }

    /// On Windows a user's own folders are closed to others already.
    #[cfg(unix)]
    fn make_private(&self, group: &str) {
        use std::os::unix::fs::PermissionsExt;
        // Some file systems have no permissions to set.
        let restrict = |path: &Path, mode| {
            if let Ok(old) = fs::metadata(path).map(|file| file.permissions().mode()) {
                let _ = fs::set_permissions(path, fs::Permissions::from_mode(old & mode));
            }
        };
        let folder = self.path(group);
        restrict(&folder, 0o700);
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            restrict(&entry.path(), if entry.path().is_dir() { 0o700 } else { 0o600 });
        }
    }

    fn hold(&self, key: &str) -> Pin<Box<dyn Future<Output = Option<Hold>>>> {
        let file = self.new_path(key).and_then(|path| File::create(hold_path(&path)));
        let is_taken = |file: &File| matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
        let hold = (!file.as_ref().is_ok_and(is_taken)).then(|| Box::new(file) as Hold);
        Box::pin(async { hold })
    }
}

/// A write replaces the file itself, so the lock is on another.
fn hold_path(path: &Path) -> PathBuf {
    path.with_added_extension("lock")
}

fn last_written(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

/// Keeps another window from writing between our check and our write. A window that hangs with
/// the lock, or a disk that has no locks, must not stop this one saving.
fn lock(path: &Path) -> Option<File> {
    const TRIES: usize = 200;
    let file = File::create(path).ok()?;
    for _ in 0..TRIES {
        match file.try_lock() {
            Ok(()) => return Some(file),
            Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            Err(fs::TryLockError::Error(_)) => break,
        }
    }
    None
}
