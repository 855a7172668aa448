//! Replaces a file whole or not at all.
//!
//! The `atomic-write-file` crate is not used. It fails the write on a file system that cannot sync,
//! it cannot retry a rename that Windows refuses, and it needs a second version of `nix`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

#[cfg(test)]
mod tests;

/// A crash or a power cut leaves the old file or the new one. A link stays a link, and the file
/// keeps its permissions. One that is write-protected is refused.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_dated(path, bytes, None)
}

pub(super) fn write_dated(path: &Path, bytes: &[u8], date: Option<SystemTime>) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    if is_write_protected(&path) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is write-protected"));
    }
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
    ignore_if_unsupported(draft.as_file().sync_data())?;
    let mut draft = draft.into_temp_path();
    retry_while_in_use(|| fs::rename(&draft, &path))?;
    // `keep` would not do: on Windows it looks for the file by its old name.
    draft.disable_cleanup(true);
    Ok(())
}

/// A rename needs only the folder's permission, so the file's own has to be checked.
pub fn is_write_protected(path: &Path) -> bool {
    let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
    fs::metadata(path).is_ok_and(|file| {
        file.permissions().readonly()
            || (file.is_file() && File::options().append(true).open(path).is_err_and(is_denied))
    })
}

/// Some file systems, such as an SMB share on macOS, cannot sync, and the bytes are written all the
/// same. Any other failure of a sync means that they are not.
fn ignore_if_unsupported(synced: io::Result<()>) -> io::Result<()> {
    /// The codes that the standard library has no kind for.
    const CODES: &[i32] = cfg_select! {
        // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED
        windows => &[1, 50],
        // ENOTTY and ENOTSUP
        target_os = "macos" => &[25, 45],
        _ => &[],
    };
    synced.or_else(|error| match error.kind() {
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput => Ok(()),
        _ if error.raw_os_error().is_some_and(|code| CODES.contains(&code)) => Ok(()),
        _ => Err(error),
    })
}

/// Windows refuses a rename while another program, such as a virus scanner, has the file open.
/// This tries for about a second.
pub(super) fn retry_while_in_use(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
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
