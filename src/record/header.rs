//! The tags that say which game it is and how it ended.

use clap::ValueEnum;

use crate::board::{Outcome, Side, typed};
use crate::checkers::Variety;
use crate::game::{Rules, Tags};
use crate::words::{Detail, Phrase, say};
use crate::{chapaev, corners};

/// Whatever their case in a file, these are spelt so.
const WELL_KNOWN: [&str; 14] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "GameType",
    "FEN",
    "SetUp",
    "Annotator",
    "Opening",
    "Time",
    "TimeControl",
];

pub fn usual_spelling(name: &str) -> &str {
    WELL_KNOWN.into_iter().find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name)
}

/// A result as PDN gives it. The first figure is that of the side that moves first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    FirstWins,
    SecondWins,
    Draw,
}

impl Score {
    /// `Some(None)` is a game with no result.
    pub fn read(text: &str) -> Option<Option<Self>> {
        Some(match typed::tidy(text).replace(':', "-").replace(',', ".").as_str() {
            "1-0" | "2-0" => Some(Self::FirstWins),
            "0-1" | "0-2" => Some(Self::SecondWins),
            "1/2-1/2" | "1-1" | "½-½" | "0.5-0.5" | "1/2" | "½" => Some(Self::Draw),
            "*" | "0-0" | "" | "?" => None,
            _ => return None,
        })
    }

    pub fn outcome(self, first: Side) -> Outcome {
        match self {
            Self::FirstWins => Outcome::Win(first),
            Self::SecondWins => Outcome::Win(!first),
            Self::Draw => Outcome::Draw,
        }
    }
}

/// Some countries count two points for a win. Such a `Result` tag stays as it is.
pub fn is_out_of_two(result: &str) -> bool {
    ["2-0", "1-1", "0-2"].contains(&result)
}

/// `tagged` is the `Result` tag as it stands.
pub fn result_text(outcome: Option<Outcome>, first: Side, tagged: Option<&str>) -> &'static str {
    let [one_point, two_points] = match outcome {
        Some(Outcome::Win(winner)) if winner == first => ["1-0", "2-0"],
        Some(Outcome::Win(_)) => ["0-1", "0-2"],
        Some(Outcome::Draw) => ["1/2-1/2", "1-1"],
        None => ["*"; 2],
    };
    if tagged.is_some_and(is_out_of_two) { two_points } else { one_point }
}

/// The value of `GameType`, if it says anything.
pub fn game_type(tags: &Tags) -> Option<&str> {
    tags.get("GameType").map(str::trim).filter(|value| !["", "?"].contains(value))
}

/// The game that the tags name, if they name one.
pub fn rules_named(tags: &Tags) -> Result<Option<Rules>, Phrase> {
    let Some(value) = game_type(tags) else { return Ok(None) };
    let name = value.split(',').next().unwrap_or_default().trim().to_lowercase();
    let is_named = |variety: &&Variety| {
        variety.game_type().split(',').next() == Some(&name) || name.parse() == Ok(**variety)
    };
    let others = [
        Rules::Corners(Default::default()),
        Rules::Corners(corners::Rules::halma()),
        Rules::Chapaev(Default::default()),
    ];
    let other = others.into_iter().find(|rules| rules.name() == name);
    Ok(Some(match (Variety::ALL.iter().find(is_named), other) {
        (Some(&variety), _) => Rules::Checkers(variety),
        (_, Some(rules)) => with_options(rules, tags)?,
        _ => return Err(say!("pdn-unknown-game", text = Detail::quoted(value))),
    }))
}

/// Applies the `Options` tag, which is spelt as the commands' flags are: `house=3x4 strict`.
pub fn with_options(mut rules: Rules, tags: &Tags) -> Result<Rules, Phrase> {
    fn choose<T: ValueEnum>(option: &mut T, value: &str) -> bool {
        T::from_str(value, true).map(|chosen| *option = chosen).is_ok()
    }
    let switch_on = |option: &mut bool| {
        *option = true;
        true
    };
    for option in tags.get("Options").unwrap_or_default().to_lowercase().split_whitespace() {
        let is_known = match (&mut rules, option.split_once('=').unwrap_or((option, ""))) {
            (Rules::Checkers(_), _) => true,
            (Rules::Corners(rules), ("jumps", value)) => choose(&mut rules.jumps, value),
            (Rules::Corners(rules), _) if rules.is_halma() => false,
            (Rules::Corners(rules), ("house", value)) => choose(&mut rules.house, value),
            (Rules::Corners(rules), ("limit", value)) => choose(&mut rules.limit, value),
            (Rules::Corners(rules), ("diagonals", "")) => switch_on(&mut rules.diagonals),
            (Rules::Corners(rules), ("strict", "")) => switch_on(&mut rules.strict),
            (Rules::Chapaev(rules), ("length", value)) => choose(&mut rules.length, value),
            (Rules::Chapaev(rules), ("opener", value)) => choose(&mut rules.opener, value),
            (Rules::Chapaev(rules), ("formation", value)) => choose(&mut rules.formation, value),
            (Rules::Chapaev(rules), ("alternate", "")) => switch_on(&mut rules.alternate),
            (Rules::Chapaev(rules), ("steady", "white")) => switch_on(&mut rules.steady.white),
            (Rules::Chapaev(rules), ("steady", "black")) => switch_on(&mut rules.steady.black),
            _ => false,
        };
        if !is_known {
            return Err(say!("pdn-unknown-option", text = Detail::quoted(option)));
        }
    }
    Ok(rules)
}

/// Sets the tags that [`rules_named`] reads.
pub fn name_rules(rules: Rules, tags: &mut Tags) {
    fn chosen(name: &str, value: impl ValueEnum) -> Option<String> {
        Some(format!("{name}={}", value.to_possible_value()?.get_name()))
    }
    fn unless_usual<T: ValueEnum + Default + PartialEq>(name: &str, value: T) -> Option<String> {
        if value == T::default() { None } else { chosen(name, value) }
    }
    let flag = |name: &str, is_on: bool| is_on.then(|| name.to_owned());
    let options = match rules {
        Rules::Checkers(variety) => return tags.set("GameType", variety.game_type()),
        Rules::Corners(rules) if rules.is_halma() => vec![chosen("jumps", rules.jumps)],
        Rules::Corners(corners::Rules { house, jumps, diagonals, limit, strict }) => vec![
            chosen("house", house),
            chosen("jumps", jumps),
            chosen("limit", limit),
            flag("diagonals", diagonals),
            flag("strict", strict),
        ],
        Rules::Chapaev(chapaev::Rules { length, alternate, steady, opener, formation }) => vec![
            chosen("length", length),
            unless_usual("opener", opener),
            unless_usual("formation", formation),
            flag("alternate", alternate),
            flag("steady=white", steady.white),
            flag("steady=black", steady.black),
        ],
    };
    tags.set("GameType", rules.name());
    tags.set("Options", options.into_iter().flatten().collect::<Vec<_>>().join(" "));
}
