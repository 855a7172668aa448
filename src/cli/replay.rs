//! `shashki replay`: a line for each game of a file, or for the game in progress.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use serde::{Serialize, Serializer};
use shashki_game::{Game, NodeId, Tags};
use shashki_learn::Opening;
use shashki_records::{Library, Record};
use shashki_rules::board::{Outcome, Reason};

use super::Failure;
use super::file::EncodingArgument;
use super::setup::GameName;

#[derive(Args)]
pub struct Arguments {
    /// A file of games, or - for standard input [default: the game that was last played]
    file: Option<PathBuf>,
    /// Read every game as this, whatever the file says. With no file, take this game's save
    #[arg(long, ignore_case = true)]
    game: Option<GameName>,
    #[command(flatten)]
    encoding: EncodingArgument,
    /// Print each game as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
pub struct Summary<'a> {
    game: usize,
    plies: usize,
    position: Option<String>,
    #[serde(serialize_with = "outcome_name")]
    result: Option<Outcome>,
    reason: Option<Reason>,
    error: Option<String>,
    rules: Option<&'static str>,
    white: Option<&'a str>,
    black: Option<&'a str>,
    opening: Option<String>,
}

fn outcome_name<S: Serializer>(result: &Option<Outcome>, serializer: S) -> Result<S::Ok, S::Error> {
    result.map(Outcome::name).serialize(serializer)
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let Some(file) = &arguments.file else {
        return Ok(print_game(&last_played(arguments.game)?, arguments.json, out)?);
    };
    let mut out = BufWriter::new(out);
    let read = super::file::for_each_game(file, arguments.game, &arguments.encoding, |record| {
        Summary::of(&record).print(arguments.json, &mut out)
    });
    out.flush()?;
    read
}

pub fn print_game(game: &Game, as_json: bool, out: &mut impl Write) -> io::Result<()> {
    Summary::new(1, &game.tags).at(game, game.end(), game.result()).print(as_json, out)
}

fn last_played(name: Option<GameName>) -> Result<Game, Failure> {
    let wanted = name.map(|name| name.usual_rules().kind().name());
    let no_game = || Failure::data("there is no game in progress");
    let library = Library::usual().ok_or_else(no_game)?;
    let is_wanted = |key: &String| wanted.is_none_or(|wanted| wanted == Library::first_word(key));
    let key = library.keys().into_iter().find(is_wanted).ok_or_else(no_game)?;
    Ok(library.open(&key)?.1)
}

impl<'a> Summary<'a> {
    pub fn of(record: &'a Record) -> Self {
        let error = record.fault.as_ref().map(ToString::to_string);
        let summary = Self { error, ..Self::new(record.source.number, &record.tags) };
        match &record.game {
            Some(game) => summary.at(game, game.last_node(), game.result()),
            None => summary,
        }
    }

    fn new(game: usize, tags: &'a Tags) -> Self {
        Self { game, white: tags.get("White"), black: tags.get("Black"), ..Self::default() }
    }

    fn at(self, game: &Game, node: NodeId, result: Option<Outcome>) -> Self {
        let ending = game.tree.ending(node).filter(|ending| Some(ending.outcome) == result);
        Self {
            plies: game.tree.plies(node),
            position: Some(game.tree.position(node).to_string()),
            result,
            reason: ending.map(|ending| ending.reason),
            rules: Some(game.start().rules().name()),
            opening: Opening::at(&game.tree, node).map(|opening| opening.name().to_string()),
            ..self
        }
    }

    fn print(&self, as_json: bool, out: &mut impl Write) -> io::Result<()> {
        super::print_line(out, as_json, self, self)
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let on_one_line = |name: Option<&str>| name.unwrap_or("?").replace(char::is_control, " ");
        let result = match self.result {
            Some(Outcome::Draw) => "draw".to_owned(),
            Some(Outcome::Win(winner)) => format!("{} wins", winner.name()),
            None => "no result".to_owned(),
        };
        write!(out, "{}. {} - {}: ", self.game, on_one_line(self.white), on_one_line(self.black))?;
        let position = self.position.as_deref().unwrap_or("no position");
        write!(out, "{} plies, {result}, {position}", self.plies)?;
        self.error.iter().try_for_each(|error| write!(out, " ({error})"))
    }
}
