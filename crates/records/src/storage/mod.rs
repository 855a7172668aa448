//! Where saves, settings and progress are kept, behind an interface that needs no file system.

mod atomic;
mod folder;
mod interface;
mod toml_file;

pub use atomic::{is_write_protected, write_atomically};
pub use folder::Folder;
pub use interface::{Age, Hold, Pending, Storage, is_full, transaction};
pub use toml_file::{SETTINGS, TomlContents, TomlError, TomlFile, TomlFormat};
