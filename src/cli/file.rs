//! What the commands that read a file of games share.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Failure;
use super::setup::GameName;
use crate::record::{Reader, Record, Refusal};

/// Gives `visit` each game of the file, which may be `-`. A bad game is reported as it is met, and
/// fails the command only at the end.
pub fn for_each_game(
    path: &Path,
    game: Option<GameName>,
    visit: impl FnMut(Record) -> io::Result<()>,
) -> Result<(), Failure> {
    let given = game.map(GameName::usual_rules);
    if path == Path::new("-") {
        return visit_all(
            Reader::new(io::stdin().lock(), given),
            &PathBuf::from("standard input"),
            visit,
        );
    }
    visit_all(Reader::open(path, given).map_err(|why| refused(path, &why))?, path, visit)
}

fn visit_all(
    mut reader: Reader<impl Read>,
    path: &Path,
    mut visit: impl FnMut(Record) -> io::Result<()>,
) -> Result<(), Failure> {
    let (mut games, mut bad, mut has_noted_guess) = (0, 0, false);
    while let Some(record) = reader.next() {
        let record = record.map_err(|why| refused(path, &why))?;
        if !has_noted_guess && let Some(variety) = reader.guess() {
            super::print_to_stderr(&format!(
                "note: no GameType is given, so the games are read as {}; --game overrides that",
                variety.name()
            ));
            has_noted_guess = true;
        }
        if let Some(fault) = &record.fault {
            super::print_to_stderr(&fault.to_string());
            bad += 1;
        }
        games += 1;
        visit(record)?;
    }
    if bad > 0 {
        return Err(Failure::Data(format!(
            "{bad} of {games} games in {} could not be read in full",
            path.display()
        )));
    }
    Ok(())
}

fn refused(path: &Path, why: &Refusal) -> Failure {
    Failure::Data(format!("{}: {why}", path.display()))
}
