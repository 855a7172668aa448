//! The endgame tables, as the rest of the program sees them.

use std::io;

use shashki_rules::checkers::bitboard::dispatch;
use shashki_rules::checkers::{Position, Variety};

use super::endgames::EndgameTables;
pub use super::endgames::files::{BuildRequest, TableStore};
pub use super::endgames::{MAX_PIECES, PIECES_WITH_DISTANCES, PLAIN_PIECES, TableResult};
use super::limits::Knowledge;
use super::resources;
pub use super::resources::{keep_tables_in, store};
use crate::search::Stop;

/// The larger boards have none.
pub fn exist_for(variety: Variety) -> bool {
    dispatch!(variety, V => resources::has_endgames::<V>())
}

/// Returns once the plain tables are built, and the files of the counted ones are read.
pub fn wait_for(variety: Variety) {
    dispatch!(variety, V => resources::endgames::<V>(Knowledge::Full, &Stop::default()));
}

/// What the plain tables say of a position, if it has few enough pieces.
pub fn probe_plain(position: &Position) -> Option<TableResult> {
    dispatch!(position.variety(), V => {
        resources::endgames::<V>(Knowledge::Fixed, &Stop::default())?.plain.probe(&position.board::<V>())
    })
}

/// One variety's counted tables.
#[derive(Clone, Copy)]
pub struct Counted<'a>(Variety, &'a EndgameTables);

impl Counted<'static> {
    /// Those that every search uses. The first call reads their files.
    pub fn shared(variety: Variety) -> Option<Self> {
        dispatch!(variety, V => const { resources::has_endgames::<V>() }.then(|| Self(variety, resources::counted::<V>())))
    }
}

impl Counted<'_> {
    /// Every position of up to this many pieces is there.
    pub fn pieces(self) -> u32 {
        self.1.pieces()
    }

    pub fn probe(self, position: &Position) -> Option<TableResult> {
        dispatch!(self.0, V => self.1.probe(&position.board::<V>()))
    }

    /// Builds and stores what is missing. Searches use each number of pieces as soon as it is
    /// whole. Returns whether it came to its end without being stopped.
    pub fn build(self, request: BuildRequest) -> io::Result<bool> {
        dispatch!(self.0, V => match const { resources::has_endgames::<V>() } {
            true => self.1.build::<V>(request),
            false => Ok(true),
        })
    }
}
