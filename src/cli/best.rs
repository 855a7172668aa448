//! `shashki best`: the computer's move.

use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Duration;

use clap::{Args, value_parser};
use serde_json::json;
use shashki_engines::Computer;
use shashki_engines::checkers::tables;
use shashki_engines::search::{Effort, SearchResult, Stop};
use shashki_game::{Intent, Level, Position};
use shashki_learn::coach;

use super::Failure;
use super::setup::Setup;

#[derive(Args)]
pub struct Arguments {
    /// How strongly to play, from 1 to 10
    #[arg(long, value_name = "N", default_value = "10")]
    level: Level,
    #[command(flatten)]
    search_options: SearchOptions,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
    /// The moves to play first, such as c3-d4
    #[arg(value_name = "MOVE", help_heading = "Arguments")]
    moves: Vec<String>,
}

#[derive(Args)]
pub struct SearchOptions {
    /// Milliseconds a move, for level 10 and outside engines [default: 1000]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    time: Option<u32>,
    /// Threads for level 10 at checkers
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    threads: u8,
}

impl SearchOptions {
    pub fn time(&self) -> Duration {
        self.time.map_or(Effort::USUAL_TIME, |time| Duration::from_millis(time.into()))
    }

    pub fn at(&self, level: Level) -> Effort {
        let threads = NonZeroUsize::new(self.threads.into()).unwrap_or(NonZeroUsize::MIN);
        Effort { level, time: self.time(), threads }
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let game = arguments.setup.game_after(&arguments.moves)?;
    let effort = arguments.search_options.at(arguments.level);
    // With no time set, an exact answer is worth the few seconds that its tables may take.
    if let (None, Level::STRONGEST, Position::Checkers(standing)) =
        (arguments.search_options.time, arguments.level, game.position())
        && standing.position.pieces().count() <= tables::MAX_PIECES as usize
    {
        tables::wait_for(standing.position.variety());
    }
    let result = Computer::default().choose(&game, effort, &Stop::default());
    let Some(SearchResult { choice, verdict, depth, nodes }) = result else {
        let why =
            game.ending().map(|ending| format!(": {}", ending.explanation())).unwrap_or_default();
        return Err(Failure::Data(format!("the game is over{why}")));
    };
    let chosen = match &choice {
        Intent::Move(chosen) => super::json::of_move(chosen),
        Intent::Flick(flick) => super::json::of_flick(*flick),
    };
    let proved = verdict.map(|verdict| format!("a proved {verdict:?}, ").to_lowercase());
    let text = format!(
        "{} ({}depth {depth}, {nodes} nodes)",
        chosen["text"].as_str().unwrap_or_default(),
        proved.unwrap_or_default()
    );
    let ideas = match &choice {
        Intent::Move(chosen) if arguments.json => coach::ideas_of(game.position(), chosen),
        _ => Vec::new(),
    };
    let json = json!({ "move": chosen, "verdict": verdict, "depth": depth, "nodes": nodes, "ideas": ideas });
    Ok(super::print_line(out, arguments.json, &json, text)?)
}
