//! `shashki convert`: a file of games as clean PDN 3.0.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use clap::Args;

use super::Failure;
use super::file::EncodingArgument;
use super::setup::GameName;
use crate::record::{self, Record};

#[derive(Args)]
pub struct Arguments {
    /// A file of games, or - for standard input
    pub file: PathBuf,
    /// Read every game as this, whatever the file says
    #[arg(long, ignore_case = true)]
    pub game: Option<GameName>,
    #[command(flatten)]
    pub encoding: EncodingArgument,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let mut out = BufWriter::new(out);
    let read = super::file::for_each_game(
        &arguments.file,
        arguments.game,
        &arguments.encoding,
        |record| writeln!(out, "{}", text_of(&record)),
    );
    out.flush()?;
    read
}

/// A game that could not be read at all is passed on as it was, so that nothing is lost.
pub fn text_of(record: &Record) -> String {
    record.game.as_ref().map_or_else(|| format!("{}\n", record.source.text.trim()), record::write)
}
