//! What a storage has to do, whether it is a folder or a browser's database.

use std::any::Any;
use std::fmt::Debug;
use std::io;
use std::pin::Pin;

use jiff::Timestamp;

/// Bytes under keys such as `settings.toml` or `games/study-1.pdn`. Any call may be slow. Whatever
/// writes, or has to see what another window has written, belongs in a [`transaction`].
pub trait Storage: Debug + Send + Sync {
    /// The error's kind is `NotFound` if nothing is kept under the key.
    fn read(&self, key: &str) -> io::Result<Vec<u8>>;

    /// A crash leaves the old bytes or the new ones, never part of either.
    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.write_dated(key, bytes, None)
    }

    /// Writes as [`Storage::write`] does, and records this as the time of writing.
    fn write_dated(&self, key: &str, bytes: &[u8], date: Option<Timestamp>) -> io::Result<()>;

    /// Writes only if the key still holds `expected` and is not write-protected, and returns
    /// whether it did.
    fn replace(&self, key: &str, expected: &[u8], bytes: &[u8], age: Age) -> io::Result<bool>;

    /// The time of writing goes with the bytes.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&self, key: &str) -> io::Result<()>;

    /// The keys that begin with `group/`, the last written first.
    fn list(&self, group: &str) -> Vec<String>;

    /// When the key was last written, if it is there.
    fn written(&self, key: &str) -> Option<Timestamp>;

    /// Where a person would look for the key, for a message.
    fn location(&self, key: &str) -> String;

    /// Keeps the group, and all that is in it, from the machine's other users.
    fn make_private(&self, _group: &str) {}

    /// Marks the key as in use by this window, until the hold is dropped or the window ends. `None`
    /// if another window has done so. It keeps nobody from reading or writing.
    fn hold(&self, _key: &str) -> Pin<Box<dyn Future<Output = Option<Hold>>>> {
        Box::pin(async { Some(Box::new(()) as Hold) })
    }

    /// Begins a [`transaction`]. A storage that reads and writes at once has nothing to do.
    fn begin(&self) -> Pending {
        Box::pin(async { Ok(()) })
    }

    /// Ends a transaction, once all that it wrote is safe.
    fn commit(&self) -> Pending {
        Box::pin(async { Ok(()) })
    }
}

pub type Hold = Box<dyn Any>;

pub type Pending = Pin<Box<dyn Future<Output = io::Result<()>>>>;

/// Whether a write moves its key to the front of [`Storage::list`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    Renew,
    Keep,
}

/// Runs `work` on what the storage holds now, and waits until its writes are safe. A browser's
/// database answers only between frames, so this is where it is waited for. If the outcome is an
/// error, the writes may not have been kept, although each seemed to succeed.
pub async fn transaction<T>(
    storage: &dyn Storage,
    work: impl FnOnce() -> io::Result<T>,
) -> io::Result<T> {
    storage.begin().await?;
    let outcome = work();
    storage.commit().await.and(outcome)
}

/// Whether the error would go away if something were deleted.
pub fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}
