//! Replaces a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

/// A crash or a power cut leaves the old file or the new one. A link stays a link, and the file
/// keeps its permissions.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_dated(path, bytes, None)
}

pub(super) fn write_dated(path: &Path, bytes: &[u8], date: Option<SystemTime>) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    if let Some(date) = date {
        draft.as_file().set_modified(date)?;
    }
    draft.as_file().sync_data()?;
    let draft = draft.into_temp_path();
    retry_while_in_use(|| fs::rename(&draft, &path))?;
    Ok(draft.keep().map(drop)?)
}

/// Windows refuses a rename while another program, such as a virus scanner, has the file open.
/// This tries for about a second.
pub fn retry_while_in_use(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_in_use = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || (cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION))
    };
    for doublings in 0..10 {
        match rename() {
            Err(error) if is_in_use(&error) => {
                std::thread::sleep(Duration::from_millis(1 << doublings));
            }
            outcome => return outcome,
        }
    }
    rename()
}
