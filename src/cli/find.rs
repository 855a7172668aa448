//! `shashki find`: the games of a file whose main line reaches a position.

use std::io::{BufWriter, Write};

use clap::Args;
use serde::Serialize;
use shashki_game::{Game, NodeId, Position, Rules, Step};

use super::Failure;
use super::file::FileArguments;
use super::replay::Summary;
use super::setup::{play_moves, start_at};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    file: FileArguments,
    /// The moves that lead to the position, such as c3-d4
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// The position, or the one that the moves start from [default: the usual start]
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
    /// Print each game as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Found<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    next: Option<String>,
}

/// The sought position under each set of rules that the file has had so far.
struct Sought<'a> {
    arguments: &'a Arguments,
    known: Vec<(Rules, Result<Position, Failure>)>,
}

impl Sought<'_> {
    fn under(&mut self, rules: Rules) -> Option<&Position> {
        let index = self.known.iter().position(|(known, _)| *known == rules).unwrap_or_else(|| {
            self.known.push((rules, self.arguments.position_under(rules)));
            self.known.len() - 1
        });
        self.known[index].1.as_ref().ok()
    }

    /// Fails if the position made sense for none of the games.
    fn check(self) -> Result<(), Failure> {
        let readings = self.known.into_iter().map(|(_, reading)| reading.map(drop));
        readings.reduce(|first, other| if other.is_ok() { other } else { first }).unwrap_or(Ok(()))
    }
}

impl Arguments {
    fn position_under(&self, rules: Rules) -> Result<Position, Failure> {
        let start = start_at(rules, self.position.as_deref())?;
        Ok(*play_moves(Game::new(start, Default::default(), 0), &self.moves)?.position())
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let mut sought = Sought { arguments, known: Vec::new() };
    let mut out = BufWriter::new(out);
    let read = arguments.file.for_each_game(|record| {
        let Some(Game { tree, .. }) = &record.game else { return Ok(()) };
        let position = sought.under(tree.position(NodeId::START).rules());
        let Some(node) = position.and_then(|position| tree.find(position)) else { return Ok(()) };
        let next = match tree.future(node).next().map(|turn| turn.step) {
            Some(Step::Move(played)) => Some(played.to_string()),
            _ => None,
        };
        let summary = Summary::of(&record);
        match next {
            _ if arguments.json => serde_json::to_writer(&mut out, &Found { summary, next })?,
            Some(next) => write!(out, "{summary}; next {next}")?,
            None => write!(out, "{summary}")?,
        }
        writeln!(out)
    });
    out.flush()?;
    sought.check().and(read)
}
