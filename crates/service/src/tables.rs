//! Keeps the endgame tables in a [`Storage`], and builds them there.

use std::io;
use std::sync::Arc;

use shashki_engines::checkers::tables::{self, BuildRequest, CountedTables, TableStore};
use shashki_engines::search::Stop;
use shashki_game::{Position, Rules};
use shashki_records::storage::{Storage, is_full};
use shashki_words::{Phrase, say};

/// Russian checkers gets this many pieces unasked, and a player may ask for the most.
pub const USUAL_PIECES: u32 = tables::PIECES_WITH_DISTANCES;
pub const MOST_PIECES: u32 = tables::MAX_PIECES;

#[derive(Clone)]
pub struct TableFolder(pub Arc<dyn Storage>);

impl TableStore for TableFolder {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(name, bytes)
    }
}

pub fn have_tables(rules: Rules) -> bool {
    matches!(rules, Rules::Checkers(variety) if tables::exist_for(variety))
}

/// Building them takes about as long as it takes to play from such a position down to them.
pub fn are_usual_tables_near(position: &Position) -> bool {
    const MOST_PIECES_LEFT: usize = 10;
    position.rules() == Rules::default()
        && matches!(position, Position::Checkers(standing) if standing.position.pieces().count() <= MOST_PIECES_LEFT)
}

/// How many pieces the tables have. The first call for a variety reads its files.
pub fn pieces_solved(rules: Rules) -> u32 {
    let Rules::Checkers(variety) = rules else { return 0 };
    CountedTables::shared(variety).map_or(0, CountedTables::pieces)
}

impl TableFolder {
    /// From now on, searches read the tables that are here.
    pub fn adopt(&self) {
        tables::keep_tables_in(Box::new(self.clone()));
    }

    pub fn location(&self, rules: Rules) -> String {
        self.0.location(&format!("tables/{}", rules.name()))
    }

    /// Builds what is missing of so many pieces, and returns how many the tables now have.
    pub fn build(
        &self,
        rules: Rules,
        pieces: u32,
        threads: usize,
        stop: &Stop,
        report: &(dyn Fn(f32) + Sync),
    ) -> Result<u32, Phrase> {
        let Rules::Checkers(variety) = rules else { return Err(say!("tables-none")) };
        let tables = CountedTables::shared(variety).ok_or(say!("tables-none"))?;
        let folder = self.location(rules);
        match tables.build(BuildRequest { store: self, pieces, threads, stop, report }) {
            Ok(_) => Ok(tables.pieces()),
            Err(error) if is_full(&error) => Err(say!("tables-disk-full", folder = folder)),
            Err(error) => Err(say!("tables-unwritten", folder = folder, cause = error.to_string())),
        }
    }
}
