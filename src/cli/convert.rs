//! `shashki convert`: a file of games as clean PDN 3.0.

use std::io::{BufWriter, Write};

use shashki_records::Record;

use super::Failure;
use super::file::FileArguments;

pub fn run(arguments: &FileArguments, out: &mut impl Write) -> Result<(), Failure> {
    let mut out = BufWriter::new(out);
    let read = arguments.for_each_game(|record| writeln!(out, "{}", text_of(&record)));
    out.flush()?;
    read
}

/// A game that could not be read at all is passed on as it was, so that nothing is lost.
pub fn text_of(record: &Record) -> String {
    let unread = || format!("{}\n", record.source.text.trim());
    record.game.as_ref().map_or_else(unread, shashki_records::write)
}
