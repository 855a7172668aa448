//! `shashki diagram` and `shashki sheet`: a position, or a hand-out of many, for printing.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use shashki_print::{Format, MAX_DIAGRAMS};
use shashki_words::{Language, say};

use super::Failure;
use super::file::{FileArguments, write};
use super::setup::Setup;

#[derive(Args)]
pub struct DiagramArguments {
    /// A file whose name ends in .svg, .png or .pdf [default: SVG on standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    setup: Setup,
    /// The moves to play first, such as c3-d4
    #[arg(value_name = "MOVE", help_heading = "Arguments")]
    moves: Vec<String>,
}

#[derive(Args)]
pub struct SheetArguments {
    #[command(flatten)]
    file: FileArguments,
    /// The file to write
    #[arg(long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// Head each page of diagrams with this, and with a line for the pupil's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The language of the words that the hand-out adds
    #[arg(long, ignore_case = true, default_value = "english", value_parser = language_parser())]
    language: Language,
}

pub fn language_parser() -> impl TypedValueParser<Value = Language> {
    let names = Language::all().map(|known| PossibleValue::new(known.name()).alias(known.code()));
    PossibleValuesParser::new(names).map(|name| Language::named(&name).unwrap_or_default())
}

pub fn diagram(arguments: &DiagramArguments, out: &mut impl Write) -> Result<(), Failure> {
    let format = arguments.output.as_deref().map_or(Some(Format::Svg), Format::of);
    let format = format.ok_or_else(|| Failure::usage("--output must end in .svg, .png or .pdf"))?;
    let no_diagram =
        || Failure::usage("'diagram' is not for Chapaev, whose discs do not stand on squares");
    let game = arguments.setup.game_after(&arguments.moves)?;
    let drawing = shashki_print::diagram(game.position(), &[]).ok_or_else(no_diagram)?;
    let bytes = drawing.file(format)?;
    match &arguments.output {
        Some(path) => write(path, &bytes),
        None => Ok(out.write_all(&bytes)?),
    }
}

/// A game that is not legal to its end is printed as far as it is, and fails the command afterwards.
pub fn sheet(arguments: &SheetArguments) -> Result<(), Failure> {
    if Format::of(&arguments.output) != Some(Format::Pdf) {
        return Err(Failure::usage("--output must end in .pdf"));
    }
    let mut games = Vec::new();
    let read = arguments.file.for_each_game(|record| {
        games.extend(record.game);
        // Only an error stops the reading.
        if games.len() > MAX_DIAGRAMS { Err(io::ErrorKind::Other.into()) } else { Ok(()) }
    });
    if games.is_empty() {
        return read.and(Err(say!("file-holds-no-game").into()));
    }
    let bytes = shashki_print::sheet(&games, arguments.title.as_deref(), arguments.language)?;
    write(&arguments.output, &bytes).and(read)
}
