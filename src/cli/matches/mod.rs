//! `shashki match`: one player against another, in pairs of games with the colours swapped.

mod score;

use std::io::Write;
use std::str::FromStr;

use clap::{Args, value_parser};
use rand::RngExt;
use score::Score;
use shashki_engines::Computer;
use shashki_engines::checkers::tactics::Horizon;
use shashki_engines::checkers::{lead, tables};
use shashki_engines::search::Stop;
use shashki_game::{Game, Intent, Level, Move, Position, Purpose};
use shashki_rules::board::{BySide, Outcome, Side};
use shashki_rules::checkers::Standing;

use super::best::SearchOptions;
use super::hub::{EngineCommand, ExternalEngine};
use super::setup::Setup;
use super::{Failure, print_line, print_to_stderr, progress_bar};

/// An opening of checkers is this many random plies, and leaves neither side this many men ahead.
const OPENING_PLIES: usize = 4;
const MAX_OPENING_LEAD: f32 = 0.7;

#[derive(Args)]
pub struct Arguments {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Count a game as drawn once it is this many moves long, a move being one by each side
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = value_parser!(u32).range(1..))]
    max_moves: u32,
    #[command(flatten)]
    search_options: SearchOptions,
    /// Run an outside engine in the folder of its program, where Scan looks for scan.ini
    #[arg(long)]
    own_folder: bool,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: Setup,
    /// A level from 1 to 10, random, or hub:COMMAND for an outside checkers engine
    #[arg(help_heading = "Arguments")]
    a: PlayerSpec,
    /// The same, for the opponent
    #[arg(help_heading = "Arguments")]
    b: PlayerSpec,
}

#[derive(Clone)]
enum PlayerSpec {
    Level(Level),
    Random,
    Hub(EngineCommand),
}

impl FromStr for PlayerSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("hub:") {
            Some(command) => command.parse().map(Self::Hub),
            None if text.eq_ignore_ascii_case("random") => Ok(Self::Random),
            None => text
                .parse()
                .map(Self::Level)
                .map_err(|_| "a player is a level from 1 to 10, random or hub:COMMAND".to_owned()),
        }
    }
}

enum MatchPlayer {
    Level(Level, Computer),
    Random,
    Hub(ExternalEngine),
}

impl MatchPlayer {
    fn new(spec: &PlayerSpec, start: &Position, in_own_folder: bool) -> Result<Self, Failure> {
        Ok(match (spec, start) {
            (PlayerSpec::Level(level), _) => {
                // No move waits for the tables, so the first games would be played without them.
                if let (Level::STRONGEST, Position::Checkers(start)) = (*level, start) {
                    tables::wait_for(start.position.variety());
                }
                Self::Level(*level, Computer::default())
            }
            (PlayerSpec::Random, _) => Self::Random,
            (PlayerSpec::Hub(command), Position::Checkers(start)) => {
                let mut command = command.clone();
                command.runs_in_own_folder = in_own_folder;
                let engine = ExternalEngine::start(command, start.position.variety());
                Self::Hub(engine.map_err(Failure::Data)?)
            }
            (PlayerSpec::Hub(_), _) => {
                return Err(Failure::usage("an outside engine plays only checkers"));
            }
        })
    }

    fn begin_game(&mut self) {
        match self {
            Self::Level(_, computer) => *computer = Computer::default(),
            Self::Random => {}
            Self::Hub(engine) => engine.begin_game(),
        }
    }

    /// The player's move, or why it forfeits.
    fn choose_move(
        &mut self,
        game: &Game,
        search_options: &SearchOptions,
    ) -> Result<Intent, String> {
        let intent = match self {
            Self::Level(level, computer) => computer
                .choose(game, search_options.at(*level), &Stop::default())
                .map(|result| result.choice),
            Self::Random => game.position().random_intent(&mut game.rng(Purpose::RandomMove)),
            Self::Hub(engine) => Some(Intent::Move(Move::Checkers(
                engine.request_move(game, search_options.time())?,
            ))),
        };
        intent.ok_or_else(|| "it found no move".to_owned())
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let first = arguments.setup.game(BySide::default())?;
    let mut players = BySide {
        white: MatchPlayer::new(&arguments.a, first.start(), arguments.own_folder)?,
        black: MatchPlayer::new(&arguments.b, first.start(), arguments.own_folder)?,
    };
    let progress = progress_bar(arguments.games.into(), "{bar:30} {pos}/{len} {msg}, {eta} left");
    let mut seeds = first.rng(Purpose::Rematch);
    let mut score = Score::default();
    let mut opening = first.clone();
    for (number, side_of_a) in (1..=arguments.games).zip(Side::BOTH.into_iter().cycle()) {
        if side_of_a == Side::White {
            opening =
                random_opening(first.start(), !arguments.setup.has_position(), || seeds.random());
        }
        // The two games of a pair share their opening, but not their luck.
        let outcome = play(opening.reseeded(seeds.random()), &mut players, arguments)
            .unwrap_or_else(|(side, why)| {
                let name = if side == side_of_a { 'A' } else { 'B' };
                progress
                    .suspend(|| print_to_stderr(format!("game {number}: {name} forfeits: {why}")));
                Outcome::Win(!side)
            });
        score.record(outcome, side_of_a);
        players = players.swapped();
        progress.set_message(score.tally());
        progress.inc(1);
        // A log file gets a line now and then, in place of the bar.
        if progress.is_hidden() && number.is_multiple_of(arguments.games.div_ceil(10)) {
            print_to_stderr(format!("{number}/{} {}", arguments.games, score.tally()));
        }
    }
    progress.finish_and_clear();
    Ok(print_line(out, arguments.json, &score.json(), &score)?)
}

/// A game with a few random moves made. A position of the user's own is played as it is.
fn random_opening(start: &Position, varies: bool, mut seed: impl FnMut() -> u64) -> Game {
    let plies = match start {
        Position::Checkers(_) if varies => OPENING_PLIES,
        Position::Corners(_) if varies => 2,
        _ => 0,
    };
    loop {
        let mut game = Game::new(*start, BySide::default(), seed());
        for _ in 0..plies {
            let intent = game.position().random_intent(&mut game.rng(Purpose::RandomMove));
            if let Some(intent) = intent {
                // A move is refused only if the game is already over.
                let _ = game.carry_out(intent);
            }
        }
        match game.position() {
            Position::Checkers(standing) if varies && !is_even(standing) => {}
            _ => return game,
        }
    }
}

/// The network may take a clean man for less than one, so the pieces are counted too.
fn is_even(standing: &Standing) -> bool {
    let position = &standing.position;
    let after_captures = Horizon { quiet_plies: 0, king: 1 }.forced_lead(position, Side::White);
    lead(standing).abs() <= MAX_OPENING_LEAD
        && (position.variety().is_giveaway() || after_captures == Some(0))
}

/// The error names the side that forfeits, and why.
fn play(
    mut game: Game,
    players: &mut BySide<MatchPlayer>,
    arguments: &Arguments,
) -> Result<Outcome, (Side, String)> {
    Side::BOTH.into_iter().for_each(|side| players[side].begin_game());
    loop {
        if let Some(ending) = game.ending() {
            return Ok(ending.outcome);
        } else if game.tree.depth(game.head()) / 2 >= arguments.max_moves as usize {
            return Ok(Outcome::Draw);
        }
        let side = game.position().turn();
        let intent = players[side]
            .choose_move(&game, &arguments.search_options)
            .map_err(|why| (side, why))?;
        game.carry_out(intent).map_err(|why| (side, why.to_string()))?;
    }
}
