//! Where saves, settings and progress are kept, behind an interface that needs no file system.

mod atomic;
mod folder;

use std::fmt::Debug;
use std::io;

pub use atomic::{retry_while_in_use, write_atomically};
pub use folder::Folder;

/// Bytes under keys such as `settings.toml` or `games/study-1.pdn`. Any call may be slow.
pub trait Storage: Debug + Send + Sync {
    /// The error's kind is `NotFound` if nothing is kept under the key.
    fn read(&self, key: &str) -> io::Result<Vec<u8>>;

    /// A crash leaves the old bytes or the new ones, never part of either.
    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()>;

    /// Writes only if the key still holds `expected`, and returns whether it did.
    fn replace(&self, key: &str, expected: &[u8], bytes: &[u8], age: Age) -> io::Result<bool>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// The keys that begin with `group/`, the last written first.
    fn list(&self, group: &str) -> Vec<String>;

    /// Where a person would look for the key, for a message.
    fn location(&self, key: &str) -> String;
}

/// Whether a write moves its key to the front of [`Storage::list`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    Renew,
    Keep,
}
