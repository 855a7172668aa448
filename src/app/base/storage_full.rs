//! Why a write has failed, and whether deleting something would help.

use std::io;

use bevy::prelude::*;
use shashki_records::storage::is_full;

/// Something could not be written for want of room.
#[derive(Message)]
pub struct StorageFull;

#[derive(Clone, Debug)]
pub struct WriteError {
    pub cause: String,
    pub is_full: bool,
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self { cause: error.to_string(), is_full: is_full(&error) }
    }
}
