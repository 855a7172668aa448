//! What the commands that read a file of games share.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use encoding_rs::Encoding;
use shashki_records::storage::write_atomically;
use shashki_records::{FileError, Guess, Overrides, Reader, Record};

use super::Failure;
use super::setup::GameName;

#[derive(Args)]
pub struct EncodingArgument {
    /// The file's encoding, such as utf-8, windows-1251 or cp866 [default: guessed]
    #[arg(long, value_name = "LABEL", value_parser = encoding_named)]
    pub encoding: Option<&'static Encoding>,
}

/// A file of games, and how to read it.
#[derive(Args)]
pub struct FileArguments {
    /// A file of games, or - for standard input
    file: PathBuf,
    /// Read every game as this, whatever the file says
    #[arg(long, ignore_case = true)]
    game: Option<GameName>,
    #[command(flatten)]
    encoding: EncodingArgument,
}

impl FileArguments {
    pub fn for_each_game(
        &self,
        visit: impl FnMut(Record) -> io::Result<()>,
    ) -> Result<(), Failure> {
        for_each_game(&self.file, self.game, &self.encoding, visit)
    }
}

fn encoding_named(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("no encoding has that name; try utf-8, windows-1251 or cp866")
}

/// Gives `visit` each game of the file, which may be `-`. A bad game is reported as it is met, and
/// fails the command only at the end.
pub fn for_each_game(
    path: &Path,
    game: Option<GameName>,
    &EncodingArgument { encoding }: &EncodingArgument,
    visit: impl FnMut(Record) -> io::Result<()>,
) -> Result<(), Failure> {
    let given = Overrides { rules: game.map(GameName::usual_rules), encoding };
    if path == Path::new("-") {
        let reader = Reader::with_overrides(io::stdin().lock(), given);
        return visit_all(reader, Path::new("standard input"), visit);
    }
    visit_all(Reader::open(path, given).map_err(|why| refused(path, &why))?, path, visit)
}

fn visit_all(
    mut reader: Reader<impl Read>,
    path: &Path,
    mut visit: impl FnMut(Record) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut games = 0;
    let mut bad = 0;
    let mut has_noted_guess = false;
    let mut has_noted_encoding = false;
    while let Some(record) = reader.next() {
        if !has_noted_encoding && let Some(encoding) = reader.guessed_encoding() {
            super::print_to_stderr(format!(
                "note: the encoding is guessed to be {}; --encoding overrides that",
                encoding.name()
            ));
            has_noted_encoding = true;
        }
        let record = record.map_err(|why| refused(path, &why))?;
        if !has_noted_guess && let Some(Guess { variety, rival }) = reader.guess() {
            let rival = rival.map(|rival| format!(", though they may be {}", rival.name()));
            super::print_to_stderr(format!(
                "note: no GameType is given, so the games are read as {}{}; --game overrides that",
                variety.name(),
                rival.unwrap_or_default()
            ));
            has_noted_guess = true;
        }
        if let Some(fault) = &record.fault {
            super::print_to_stderr(fault);
            bad += 1;
        }
        games += 1;
        visit(record)?;
    }
    if bad > 0 {
        let why = format!("{bad} of {games} games in {} could not be read in full", path.display());
        return Err(Failure::Data(why));
    }
    Ok(())
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write_atomically(path, bytes)
        .map_err(|error| Failure::Data(format!("cannot write {}: {error}", path.display())))
}

fn refused(path: &Path, why: &FileError) -> Failure {
    Failure::Data(format!("{}: {why}", path.display()))
}
