//! `shashki moves`: plays some moves, then shows where the game stands.

use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};
use shashki_game::{Game, Move, Position};
use shashki_rules::board::{Side, Square};
use shashki_rules::chapaev;
use shashki_words::say;

use super::Failure;
use super::setup::Setup;

#[derive(Args)]
pub struct Arguments {
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
    /// The moves to play first, such as c3-d4
    #[arg(value_name = "MOVE", help_heading = "Arguments")]
    moves: Vec<String>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    arguments.setup.refuse_chapaev("moves")?;
    let game = arguments.setup.game_after(&arguments.moves)?;
    let legal = if game.ending().is_some() { Vec::new() } else { game.position().moves() };
    if arguments.json {
        writeln!(out, "{}", standing_json(&game, &legal))?;
    } else {
        describe(&game, &legal, out)?;
    }
    Ok(())
}

fn standing_json(game: &Game, legal: &[Move]) -> Value {
    json!({
        "position": game.position().to_string(),
        "result": game.ending().map(|ending| ending.outcome.name()),
        "reason": game.ending().map(|ending| ending.reason),
        "moves": legal.iter().map(super::json::of_move).collect::<Vec<_>>(),
    })
}

fn describe(game: &Game, legal: &[Move], out: &mut impl Write) -> io::Result<()> {
    let position = game.position();
    let size = match position {
        Position::Checkers(standing) => standing.position.variety().board_size(),
        Position::Corners(position) => position.rules().size(),
        Position::Chapaev(_) => chapaev::table::SIZE,
    };
    for rank in (0..size).rev() {
        let row = (0..size).map(|file| format!(" {}", symbol(position, Square::new(file, rank))));
        writeln!(out, "{:>2} {}", rank + 1, row.collect::<String>())?;
    }
    let files = (0..size).map(|file| format!(" {}", Square::new(file, 0).file_letter()));
    writeln!(out, "   {}\n\n{position}", files.collect::<String>())?;
    if let Some(ending) = game.ending() {
        return writeln!(out, "{}. {}", ending.outcome.phrase(), ending.explanation());
    }
    let legal: Vec<_> = legal.iter().map(Move::to_string).collect();
    writeln!(out, "{}: {}", say!("turn", side = position.turn()), legal.join(" "))
}

/// `w` and `b` for the sides, in capitals for kings.
fn symbol(position: &Position, square: Square) -> char {
    let man = |side: Side| side.letter().to_ascii_lowercase();
    match position {
        Position::Checkers(standing) => match standing.position.piece_on(square) {
            Some(piece) if piece.king => piece.side.letter(),
            Some(piece) => man(piece.side),
            None if standing.position.variety().is_played(square) => '.',
            None => ' ',
        },
        Position::Corners(position) => position.piece_on(square).map_or('.', man),
        Position::Chapaev(_) => ' ',
    }
}
