//! The endgame tables, as the rest of the program sees them.

use std::io;

use shashki_rules::checkers::Variety;
use shashki_rules::checkers::bitboard::dispatch;

use super::endgames::EndgameTables;
pub use super::endgames::{BuildRequest, MAX_PIECES, PIECES_WITH_DISTANCES, TableStore};
use super::resources;
pub use super::resources::keep_tables_in;
use crate::search::Stop;

/// The larger boards have none.
pub fn exist_for(variety: Variety) -> bool {
    dispatch!(variety, V => resources::has_endgames::<V>())
}

/// Returns once the plain tables are built, and the files of the counted ones are read.
pub fn wait_for(variety: Variety) {
    dispatch!(variety, V => resources::endgames::<V>(&Stop::default(), None));
}

/// Builds the plain tables on this thread, as a search does where there is no other. Returns false
/// if it is stopped, and the next call or search goes on from there.
pub fn build_plain(variety: Variety, stop: &Stop) -> bool {
    dispatch!(variety, V => match const { resources::has_endgames::<V>() } {
        true => resources::make_ready::<V>(stop),
        false => true,
    })
}

/// Builds the tables that searches have wanted and no thread is building. A browser calls this
/// between moves.
pub fn build_wanted(stop: &Stop) {
    for &variety in Variety::ALL {
        if dispatch!(variety, V => resources::lacks_builder::<V>()) {
            build_plain(variety, stop);
        }
    }
}

/// One variety's counted tables.
#[derive(Clone, Copy)]
pub struct CountedTables {
    variety: Variety,
    tables: &'static EndgameTables,
}

impl CountedTables {
    /// Those that every search uses. The first call reads their files.
    pub fn shared(variety: Variety) -> Option<Self> {
        let tables = dispatch!(variety, V => {
            const { resources::has_endgames::<V>() }.then(resources::counted::<V>)
        })?;
        Some(Self { variety, tables })
    }

    /// Every position of up to this many pieces is there.
    pub fn pieces(self) -> u32 {
        self.tables.pieces()
    }

    /// Builds and stores what is missing. Searches use each number of pieces as soon as it is
    /// whole. Returns whether it came to its end without being stopped.
    pub fn build(self, request: BuildRequest) -> io::Result<bool> {
        // The constant keeps the solver from being compiled for the large boards.
        dispatch!(self.variety, V => match const { resources::has_endgames::<V>() } {
            true => self.tables.build::<V>(request),
            false => Ok(true),
        })
    }
}

#[cfg(test)]
mod tests;
