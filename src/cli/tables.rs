//! `shashki tables`: builds a variety's endgame tables.

use std::io::Write;
use std::sync::Arc;
use std::thread;

use clap::{Args, value_parser};
use shashki_engines::search::Stop;
use shashki_records::storage::Folder;
use shashki_service::tables::{MOST_PIECES, TableFolder, USUAL_PIECES, have_tables};
use shashki_words::say;

use super::Failure;
use super::setup::GameName;

const STEPS: u64 = 1_000;

#[derive(Args)]
pub struct Arguments {
    /// A variety of checkers on 32 squares
    #[arg(ignore_case = true, hide_possible_values = true)]
    variety: GameName,
    /// The most pieces on the board
    #[arg(long, value_name = "N", default_value_t = USUAL_PIECES, value_parser = value_parser!(u32).range(2..=i64::from(MOST_PIECES)))]
    pieces: u32,
}

pub fn folder() -> Option<TableFolder> {
    Some(TableFolder(Arc::new(Folder::for_cache()?)))
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let rules = arguments.variety.usual_rules();
    if !have_tables(rules) {
        return Err(Failure::usage(say!("tables-none")));
    }
    let folder =
        folder().ok_or_else(|| Failure::data("there is no cache folder; set SHASHKI_HOME"))?;
    let bar = super::progress_bar(STEPS, "{bar:30} {percent}%, {elapsed}");
    let report = |share: f32| {
        let before = bar.position();
        let now = (share * STEPS as f32) as u64;
        bar.set_position(now);
        // A log file gets a line now and then, in place of the bar.
        if bar.is_hidden() && 10 * before / STEPS < 10 * now / STEPS {
            super::print_to_stderr(format!("{}%", 100 * now / STEPS));
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let built = folder.build(rules, arguments.pieces, threads, &Stop::default(), &report);
    bar.finish_and_clear();
    let pieces = built?;
    Ok(writeln!(out, "Tables of up to {pieces} pieces are in {}", folder.location(rules))?)
}
