//! The arguments that every command shares: a game, its options and where it starts.

use std::sync::LazyLock;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use shashki_game::{Game, Kind, Player, Position, Rules};
use shashki_rules::board::BySide;
use shashki_rules::checkers::Variety;
use shashki_rules::{RuleOption, chapaev, corners};

use super::Failure;

#[derive(Args)]
pub struct Setup {
    /// Start from this position, such as W:Wc3,Ke1:Bh8
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
    /// Make every random choice repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RulesArguments,
}

/// A game with its options.
#[derive(Args)]
pub struct RulesArguments {
    #[arg(ignore_case = true)]
    game: GameName,
    #[command(flatten)]
    corners: CornersOptions,
    #[command(flatten)]
    chapaev: ChapaevOptions,
}

/// A game as the command line names it.
#[derive(Clone, Copy, PartialEq)]
pub enum GameName {
    /// Checkers in general, which is Russian wherever a variety is needed.
    Checkers,
    Variety(Variety),
    Corners,
    Halma,
    Chapaev,
}

impl ValueEnum for GameName {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<GameName>> = LazyLock::new(|| {
            let varieties = Variety::ALL.iter().copied().map(GameName::Variety);
            [GameName::Checkers]
                .into_iter()
                .chain(varieties)
                .chain([GameName::Corners, GameName::Halma, GameName::Chapaev])
                .collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Checkers => PossibleValue::new(Kind::Checkers.name()),
            Self::Variety(variety) => {
                PossibleValue::new(variety.name()).aliases(variety.other_names())
            }
            Self::Corners | Self::Halma | Self::Chapaev => {
                PossibleValue::new(self.usual_rules().name())
            }
        })
    }
}

impl GameName {
    pub fn usual_rules(self) -> Rules {
        match self {
            Self::Checkers => Rules::Checkers(Variety::default()),
            Self::Variety(variety) => Rules::Checkers(variety),
            Self::Corners => Rules::Corners(Default::default()),
            Self::Halma => Rules::Corners(corners::Rules::halma()),
            Self::Chapaev => Rules::Chapaev(Default::default()),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Corners options")]
struct CornersOptions {
    /// The corner in which each side starts [default: 3x3]
    #[arg(long, ignore_case = true, value_parser = named::<corners::House>(&[]))]
    house: Option<corners::House>,
    /// What a piece may jump over [default: symmetric, and short at Halma]
    #[arg(long, ignore_case = true, value_parser = named::<corners::Jumps>(&[
        "Over one piece at any distance, landing as far beyond it",
        "Over a neighbour only",
    ]))]
    jumps: Option<corners::Jumps>,
    /// Allow steps and jumps along diagonals
    #[arg(long)]
    diagonals: bool,
    /// The move by which a side must have left home [default: 40]
    #[arg(long, ignore_case = true, value_parser = named::<corners::Limit>(&[]))]
    limit: Option<corners::Limit>,
    /// Even one piece left at home loses
    #[arg(long)]
    strict: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Chapaev options")]
struct ChapaevOptions {
    /// How long the match is [default: full]
    #[arg(long, ignore_case = true, value_parser = named::<chapaev::Length>(&[
        "From ranks 1 and 8",
        "From ranks 3 and 6",
        "One round decides",
    ]))]
    length: Option<chapaev::Length>,
    /// One flick each, hit or miss
    #[arg(long)]
    alternate: bool,
    /// A turn ends once it has knocked off two discs, and a round's first turn at one
    #[arg(long)]
    fair: bool,
    /// Whose flicks go exactly where a person aims them
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    steady: Option<Steady>,
    /// Who opens each round after the first [default: winner]
    #[arg(long, ignore_case = true, value_parser = named::<chapaev::Opener>(&[
        "The last round's winner",
        "The last round's loser",
        "The sides in turn",
    ]))]
    opener: Option<chapaev::Opener>,
    /// How the sides line up [default: infantry]
    #[arg(long, ignore_case = true, value_parser = formations())]
    formation: Option<chapaev::Formation>,
}

/// Parses an option by the names of its values. `help` describes them, in the same order.
fn named<T: RuleOption + Send + Sync>(
    help: &[&'static str],
) -> impl TypedValueParser<Value = T> + use<T> {
    let values = T::named_values().enumerate().map(|(index, (_, name))| match help.get(index) {
        Some(help) => PossibleValue::new(name).help(help),
        None => PossibleValue::new(name),
    });
    PossibleValuesParser::new(values).try_map(|name| T::from_name(&name).ok_or("no such value"))
}

fn formations() -> impl TypedValueParser<Value = chapaev::Formation> {
    let all = chapaev::Formation::named_values();
    named(&Vec::from_iter(all.map(|(formation, _)| formation.description())))
}

#[derive(Clone, Copy, ValueEnum)]
enum Steady {
    White,
    Black,
    Both,
}

impl Setup {
    pub fn game(&self, players: BySide<Player>) -> Result<Game, Failure> {
        Ok(Game::new(self.start()?, players, self.seed.unwrap_or_else(rand::random)))
    }

    pub fn game_after(&self, moves: &[String]) -> Result<Game, Failure> {
        play_moves(self.game(BySide::default())?, moves)
    }

    /// Whether the game starts from a position of the user's own.
    pub fn has_position(&self) -> bool {
        self.position.is_some()
    }

    pub fn start(&self) -> Result<Position, Failure> {
        start_at(self.rules.rules().map_err(Failure::Usage)?, self.position.as_deref())
    }

    /// Fails for Chapaev, on behalf of a command that lists moves.
    pub fn refuse_chapaev(&self, command: &str) -> Result<(), Failure> {
        if self.rules.game == GameName::Chapaev {
            let why = format!("'{command}' is not for Chapaev, whose flicks cannot be listed");
            return Err(Failure::Usage(why));
        }
        Ok(())
    }
}

pub fn start_at(rules: Rules, position: Option<&str>) -> Result<Position, Failure> {
    let Some(text) = position else { return Ok(rules.start()) };
    rules.read_position(text).map_err(|error| Failure::Data(format!("bad position: {error}")))
}

/// The moves may take any form that a game file has, and a flick any that can be typed.
pub fn play_moves(mut game: Game, moves: &[String]) -> Result<Game, Failure> {
    let played = if game.kind() == Kind::Chapaev {
        (1..).zip(moves).try_for_each(|(number, text)| {
            game.play_text(text).map_err(|error| (number, text.clone(), error.phrase()))
        })
    } else {
        shashki_records::play_out(&mut game, &moves.join(" "))
    };
    played.map_err(|(number, text, cause)| {
        Failure::Data(format!("move {number} ({}): {cause}", text.escape_debug()))
    })?;
    Ok(game)
}

impl RulesArguments {
    /// The error names an option that the game does not have.
    pub fn rules(&self) -> Result<Rules, String> {
        let CornersOptions { house, jumps, diagonals, limit, strict } = self.corners;
        let ChapaevOptions { length, alternate, fair, steady, opener, formation } = self.chapaev;
        let options = [
            ("house", GameName::Corners, house.is_some()),
            ("jumps", GameName::Corners, jumps.is_some() && self.game != GameName::Halma),
            ("diagonals", GameName::Corners, diagonals),
            ("limit", GameName::Corners, limit.is_some()),
            ("strict", GameName::Corners, strict),
            ("length", GameName::Chapaev, length.is_some()),
            ("alternate", GameName::Chapaev, alternate),
            ("fair", GameName::Chapaev, fair),
            ("opener", GameName::Chapaev, opener.is_some()),
            ("formation", GameName::Chapaev, formation.is_some()),
            ("steady", GameName::Chapaev, steady.is_some()),
        ];
        if let Some((name, owner, _)) =
            options.iter().find(|(_, owner, given)| *given && *owner != self.game)
        {
            let owner = owner.usual_rules().name();
            return Err(match (*name, self.game) {
                (_, GameName::Halma) => {
                    format!("--{name} is an option of {owner}: halma has only --jumps")
                }
                ("jumps", _) => "--jumps is an option of corners and halma only".to_owned(),
                _ => format!("--{name} is an option of {owner} only"),
            });
        }
        Ok(match self.game {
            GameName::Checkers | GameName::Variety(_) => self.game.usual_rules(),
            GameName::Corners => {
                let mut rules = corners::Rules::default();
                rules.house = house.unwrap_or_default();
                rules.jumps = jumps.unwrap_or_default();
                rules.diagonals = diagonals;
                rules.limit = limit.unwrap_or_default();
                rules.strict = strict;
                Rules::Corners(rules)
            }
            GameName::Halma => {
                let mut rules = corners::Rules::halma();
                rules.jumps = jumps.unwrap_or(rules.jumps);
                Rules::Corners(rules)
            }
            GameName::Chapaev => Rules::Chapaev(chapaev::Rules {
                length: length.unwrap_or_default(),
                alternate,
                fair,
                opener: opener.unwrap_or_default(),
                formation: formation.unwrap_or_default(),
                steady: BySide {
                    white: matches!(steady, Some(Steady::White | Steady::Both)),
                    black: matches!(steady, Some(Steady::Black | Steady::Both)),
                },
            }),
        })
    }
}
