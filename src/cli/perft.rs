//! `shashki perft`: counts leaves, to check and time a move generator.

use std::io::Write;
use std::time::Instant;

use clap::Args;
use serde_json::json;
use shashki_game::Position;

use super::Failure;
use super::setup::Setup;

#[derive(Args)]
pub struct Arguments {
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
    /// How many plies long the sequences are
    #[arg(help_heading = "Arguments")]
    depth: u8,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    arguments.setup.refuse_chapaev("perft")?;
    let position = arguments.setup.start()?;
    let depth = arguments.depth;
    let began = Instant::now();
    let leaves = match position {
        Position::Checkers(standing) => standing.position.perft(depth),
        Position::Corners(position) => position.perft(depth),
        Position::Chapaev(_) => unreachable!("refused above"),
    };
    let seconds = began.elapsed().as_secs_f64();
    let json = json!({ "leaves": leaves, "depth": depth, "seconds": seconds });
    let text = format!("{leaves} leaves at depth {depth} in {seconds:.3} s");
    Ok(super::print_line(out, arguments.json, &json, text)?)
}
