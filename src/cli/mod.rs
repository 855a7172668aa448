//! The command line: one file a command.

mod backup;
mod best;
mod convert;
mod file;
mod find;
mod friend;
mod hub;
mod json;
mod matches;
mod moves;
mod output;
mod perft;
mod play;
mod print;
mod replay;
mod review;
mod setup;
mod tables;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Parser, Subcommand};
use output::{print_line, print_to_stderr, progress_bar};
pub use setup::RulesArguments;
use shashki_service::tables::TableFolder;
use shashki_words::Phrase;
use thiserror::Error;

/// An installed program has no files beside it, so it carries the notices that its fonts ask for.
const FONT_LICENCES: &str =
    concat!(include_str!("../../LICENSE-FONTS"), "\n", include_str!("../../LICENSE-APACHE"));

/// Russian checkers, Chapaev and corners on one 3D board. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "shashki", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A file of games to open, or - for standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    encoding: file::EncodingArgument,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open straight into a new game
    Play(play::Arguments),
    /// Invite a friend: print an invitation, and play whoever joins
    Host(friend::HostArguments),
    /// Join the game that an invitation is for
    Join(friend::JoinArguments),
    /// Take up the last game with a friend again
    Resume(friend::PlayerArguments),
    /// Run a relay for games between friends
    Relay(friend::RelayArguments),
    /// Play some moves, then print the board, the result and the legal moves
    Moves(moves::Arguments),
    /// Count the move sequences of a given length
    Perft(perft::Arguments),
    /// Play some moves, then print the computer's choice
    Best(best::Arguments),
    /// Play two levels or outside engines against each other
    Match(matches::Arguments),
    /// Print a line for each game of a file, or for the game in progress
    Replay(replay::Arguments),
    /// Print a line for each game of a file that reaches a position
    Find(find::Arguments),
    /// Print a file of games as clean PDN 3.0
    Convert(file::FileArguments),
    /// Print a file of games with mistakes marked and better lines added, or the coach's remarks
    Review(review::Arguments),
    /// Draw a position as a book does, in SVG, PNG or PDF
    Diagram(print::DiagramArguments),
    /// Make a hand-out in PDF: each game's start as a diagram, and then the solutions
    Sheet(print::SheetArguments),
    /// Write every game, player and setting to one archive
    Backup(backup::Arguments),
    /// Merge a backup into what is here, replacing nothing
    Restore(backup::Arguments),
    /// Build endgame tables, which the computer then uses
    Tables(tables::Arguments),
    /// Be a checkers engine that speaks the Hub protocol
    Hub,
    /// Print the licence notices of the fonts that the program holds
    #[command(alias = "licenses")]
    Licences,
}

#[derive(Debug, Error)]
enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Data(String),
    #[error("{0}")]
    Window(String),
    #[error("cannot write the result: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    fn usage(why: impl ToString) -> Self {
        Self::Usage(why.to_string())
    }

    fn data(why: impl ToString) -> Self {
        Self::Data(why.to_string())
    }
}

impl From<Phrase> for Failure {
    fn from(why: Phrase) -> Self {
        Self::Data(why.to_string())
    }
}

/// Runs the program on its own arguments.
pub fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            print_to_stderr(format!("error: {failure}"));
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn run() -> Result<(), Failure> {
    let out = &mut io::stdout();
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error)
            if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            return Ok(error.print()?);
        }
        // Clap takes a misspelt command for the file, and then finds no place for the rest.
        Err(error)
            if error.kind() == ErrorKind::ArgumentConflict && conflicts_with_file(&error) =>
        {
            let first = std::env::args_os().nth(1).unwrap_or_default();
            return Err(Failure::Usage(format!(
                "'{}' is not a command, and a file is opened alone; see --help",
                first.display()
            )));
        }
        Err(error) => return Err(Failure::Usage(one_line(&error))),
    };
    tables::folder().iter().for_each(TableFolder::adopt);
    match arguments.command {
        None => play::open(arguments.file, arguments.encoding.encoding),
        Some(Command::Replay(arguments)) => replay::run(&arguments, out),
        Some(Command::Find(arguments)) => find::run(&arguments, out),
        Some(Command::Convert(arguments)) => convert::run(&arguments, out),
        Some(Command::Play(arguments)) => play::run(&arguments),
        Some(Command::Host(arguments)) => friend::host(&arguments, out),
        Some(Command::Join(arguments)) => friend::join(&arguments, out),
        Some(Command::Resume(arguments)) => friend::resume(&arguments, out),
        Some(Command::Relay(arguments)) => friend::relay(&arguments, out),
        Some(Command::Moves(arguments)) => moves::run(&arguments, out),
        Some(Command::Best(arguments)) => best::run(&arguments, out),
        Some(Command::Match(arguments)) => matches::run(&arguments, out),
        Some(Command::Review(arguments)) => review::run(&arguments, out),
        Some(Command::Diagram(arguments)) => print::diagram(&arguments, out),
        Some(Command::Sheet(arguments)) => print::sheet(&arguments),
        Some(Command::Backup(arguments)) => backup::back_up(&arguments, out),
        Some(Command::Restore(arguments)) => backup::restore(&arguments, out),
        Some(Command::Tables(arguments)) => tables::run(&arguments, out),
        Some(Command::Licences) => Ok(out.write_all(FONT_LICENCES.as_bytes())?),
        Some(Command::Hub) => hub::serve(),
        Some(Command::Perft(arguments)) => perft::run(&arguments, out),
    }
}

fn conflicts_with_file(error: &clap::Error) -> bool {
    matches!(error.get(ContextKind::PriorArg), Some(ContextValue::String(name)) if name == "[FILE]")
}

/// Clap's cause and advice, without the usage text that follows them.
fn one_line(error: &clap::Error) -> String {
    let text = error.to_string();
    let is_cause = |line: &&str| !line.starts_with("Usage:") && !line.starts_with("For more");
    let words: Vec<_> = text.lines().take_while(is_cause).flat_map(str::split_whitespace).collect();
    words.join(" ").trim_start_matches("error: ").replace(" tip: ", "; ")
}
