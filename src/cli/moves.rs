//! `shashki moves`: plays some moves, then shows where the game stands.

use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};

use super::Failure;
use super::setup::Setup;
use crate::board::{BySide, Side, Square};
use crate::corners;
use crate::game::{Game, Move, Position, Step};
use crate::words::say;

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
    let mut game = arguments.setup.game(BySide::default())?;
    play_all(&mut game, &arguments.moves)?;
    let legal = if game.ending().is_some() { Vec::new() } else { game.position().moves() };
    if arguments.json {
        writeln!(out, "{}", standing_json(&game, &legal))?;
    } else {
        describe(&game, &legal, out)?;
    }
    Ok(())
}

/// A move that the game makes by itself, such as a pass, may be written out or left out.
fn play_all(game: &mut Game, moves: &[String]) -> Result<(), Failure> {
    let mut accounted_for = 0;
    for (number, text) in (1..).zip(moves) {
        let plies = game.past().count();
        let was_automatic =
            game.past().next().filter(|_| plies > accounted_for).is_some_and(|last| {
                let named =
                    last.before.read_intent(text).ok().and_then(|i| last.before.carry_out(i));
                named.map(Step::Move).as_ref() == Some(last.step)
            });
        if was_automatic {
            accounted_for = plies;
            continue;
        }
        game.play_text(text).map_err(|error| {
            Failure::Data(format!("move {number} ({}): {error}", text.escape_debug()))
        })?;
        accounted_for = plies + 1;
    }
    Ok(())
}

fn standing_json(game: &Game, legal: &[Move]) -> Value {
    json!({
        "position": game.position().to_string(),
        "result": game.ending().map(|ending| ending.outcome.name()),
        "reason": game.ending().map(|ending| ending.reason),
        "moves": legal.iter().map(move_json).collect::<Vec<_>>(),
    })
}

fn move_json(legal: &Move) -> Value {
    let captures = match legal {
        Move::Checkers(legal) => legal.captures(),
        _ => &[],
    };
    json!({
        "from": legal.ends().map(|(from, _)| from.to_string()),
        "to": legal.ends().map(|(_, to)| to.to_string()),
        "captures": captures.iter().map(Square::to_string).collect::<Vec<_>>(),
        "text": legal.to_string(),
    })
}

fn describe(game: &Game, legal: &[Move], out: &mut impl Write) -> io::Result<()> {
    let position = game.position();
    let size = match position {
        Position::Checkers(standing) => standing.position.variety().board_size(),
        _ => corners::SIZE,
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
            None if square.is_dark() => '.',
            None => ' ',
        },
        Position::Corners(position) => position.piece_on(square).map_or('.', man),
        Position::Chapaev(_) => ' ',
    }
}
