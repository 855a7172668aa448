//! The tags that say which game it is and how it ended.

use shashki_game::{Position, Rules, Tags};
use shashki_rules::board::{Outcome, Side, typed};
use shashki_rules::checkers::Variety;
use shashki_rules::{RuleOption, chapaev, corners};
use shashki_words::{Detail, Phrase, say};

/// The tag that marks a save, and gives the version of its format.
pub const SAVE_FORMAT_TAG: &str = "ShashkiFormat";
pub const SAVE_VERSION: u32 = 2;

/// These tags are given this spelling, whatever their case in a file.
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

/// What lidraughts calls an International game from a position.
const FROM_POSITION: &str = "99";
/// Values of `Variant` that name games which are not played here.
const OTHER_VARIANTS: [&str; 6] =
    ["frisian", "frysk", "antidraughts", "breakthrough", "thai", "spantsiretti"];

/// Without this option, Chapaev's troops line up as they did in the games of release 0.2.0.
const SECOND_EDITION: &str = "line-up=2";

pub fn is_newer_save(tags: &Tags) -> bool {
    tags.get(SAVE_FORMAT_TAG)
        .and_then(|text| text.trim().parse::<u64>().ok())
        .is_some_and(|version| version > SAVE_VERSION.into())
}

pub fn is_well_known(name: &str) -> bool {
    WELL_KNOWN.contains(&name)
}

pub fn usual_spelling(name: &str) -> &str {
    WELL_KNOWN.into_iter().find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name)
}

/// A result as PDN gives it. The first figure is that of the side that moves first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrittenResult {
    FirstWins,
    SecondWins,
    Draw,
}

impl WrittenResult {
    /// `Some(None)` is a game with no result, and `None` is text that is no result at all.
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

/// The result that is typed as `1-0` or the like, in a game from this start.
pub fn typed_result(text: &str, start: &Position) -> Option<Outcome> {
    Some(WrittenResult::read(text)??.outcome(start.first_side()))
}

/// Some countries count two points for a win. Such a `Result` tag stays as it is.
pub fn is_out_of_two(result: &str) -> bool {
    ["2-0", "1-1", "0-2"].contains(&result)
}

/// PDN allows no other results on the large boards.
pub fn counts_two_points(rules: Rules) -> bool {
    matches!(rules, Rules::Checkers(Variety::International | Variety::Canadian))
}

/// `tagged` is the `Result` tag as it stands.
pub fn result_text(
    outcome: Option<Outcome>,
    start: &Position,
    tagged: Option<&str>,
) -> &'static str {
    let [one_point, two_points] = match outcome {
        Some(Outcome::Win(winner)) if winner == start.first_side() => ["1-0", "2-0"],
        Some(Outcome::Win(_)) => ["0-1", "0-2"],
        Some(Outcome::Draw) => ["1/2-1/2", "1-1"],
        None => ["*"; 2],
    };
    if counts_two_points(start.rules()) || tagged.is_some_and(is_out_of_two) {
        two_points
    } else {
        one_point
    }
}

/// The value of `GameType`, if it says anything.
pub fn game_type(tags: &Tags) -> Option<&str> {
    tags.get("GameType").map(str::trim).filter(|value| !["", "?"].contains(value))
}

/// The game that the tags name, if they name one.
pub fn rules_named(tags: &Tags) -> Result<Option<Rules>, Phrase> {
    let Some(value) = game_type(tags) else { return variant_named(tags) };
    let unknown = || say!("pdn-unknown-game", text = Detail::quoted(value));
    let name = value.split(',').next().unwrap_or_default().trim().to_lowercase();
    if name == FROM_POSITION {
        return Ok(Some(Rules::Checkers(Variety::International)));
    }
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
        (Some(&variety), _) => {
            Rules::Checkers(on_stated_board(variety, value).ok_or_else(unknown)?)
        }
        (_, Some(rules)) => with_options(rules, tags)?,
        _ => return Err(unknown()),
    }))
}

/// The variety with these rules on the board that `GameType` gives, if one is played there.
fn on_stated_board(variety: Variety, game_type: &str) -> Option<Variety> {
    const SAME_RULES: [Variety; 3] =
        [Variety::Brazilian, Variety::International, Variety::Canadian];
    let sides =
        || game_type.split(',').skip(2).take(2).filter_map(|side| side.trim().parse::<u8>().ok());
    let same_rules = SAME_RULES.into_iter().filter(|_| SAME_RULES.contains(&variety));
    [variety]
        .into_iter()
        .chain(same_rules)
        .find(|variety| sides().all(|side| side == variety.board_size()))
}

/// `Variant` is free text, which may also name an opening.
fn variant_named(tags: &Tags) -> Result<Option<Rules>, Phrase> {
    let Some(value) = tags.get("Variant") else { return Ok(None) };
    let lower = value.to_lowercase();
    let words = || lower.split(|letter: char| !letter.is_alphabetic());
    if words().any(|word| OTHER_VARIANTS.contains(&word)) {
        return Err(say!("pdn-unknown-game", text = Detail::quoted(value)));
    }
    // The last word is the most particular: "American pool".
    Ok(words().rev().find_map(|word| word.parse().ok()).map(Rules::Checkers))
}

/// Applies the `Options` tag, which is spelt as the commands' flags are: `house=3x4 strict`.
pub fn with_options(mut rules: Rules, tags: &Tags) -> Result<Rules, Phrase> {
    fn choose<T: RuleOption>(option: &mut T, value: &str) -> bool {
        T::from_name(value).map(|chosen| *option = chosen).is_some()
    }
    let switch_on = |option: &mut bool| {
        *option = true;
        true
    };
    let options = tags.get("Options").unwrap_or_default().to_lowercase();
    for option in options.split_whitespace() {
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
            (Rules::Chapaev(rules), ("fair", "")) => switch_on(&mut rules.fair),
            (Rules::Chapaev(_), _) if option == SECOND_EDITION => true,
            (Rules::Chapaev(rules), ("steady", "white")) => switch_on(&mut rules.steady.white),
            (Rules::Chapaev(rules), ("steady", "black")) => switch_on(&mut rules.steady.black),
            _ => false,
        };
        if !is_known {
            return Err(say!("pdn-unknown-option", text = Detail::quoted(option)));
        }
    }
    if let Rules::Chapaev(rules) = &mut rules
        && options.split_whitespace().all(|option| option != SECOND_EDITION)
    {
        rules.formation = rules.formation.in_first_edition();
    }
    Ok(rules)
}

/// Sets the tags that [`rules_named`] reads.
pub fn name_rules(rules: Rules, tags: &mut Tags) {
    fn chosen(name: &str, value: impl RuleOption) -> Option<String> {
        Some(format!("{name}={}", value.name()?))
    }
    fn unless_usual<T: RuleOption + Default>(name: &str, value: T) -> Option<String> {
        if value == T::default() { None } else { chosen(name, value) }
    }
    let flag = |name: &str, is_on: bool| is_on.then(|| name.to_owned());
    let options = match rules {
        Rules::Checkers(variety) => return tags.set("GameType", variety.game_type()),
        Rules::Corners(rules) if rules.is_halma() => vec![chosen("jumps", rules.jumps)],
        Rules::Corners(corners::Rules { house, jumps, diagonals, limit, strict, .. }) => vec![
            chosen("house", house),
            chosen("jumps", jumps),
            chosen("limit", limit),
            flag("diagonals", diagonals),
            flag("strict", strict),
        ],
        Rules::Chapaev(chapaev::Rules { length, alternate, fair, steady, opener, formation }) => {
            vec![
                chosen("length", length),
                unless_usual("opener", opener),
                unless_usual("formation", formation),
                flag(SECOND_EDITION, formation != formation.in_first_edition()),
                flag("alternate", alternate),
                flag("fair", fair),
                flag("steady=white", steady.white),
                flag("steady=black", steady.black),
            ]
        }
    };
    tags.set("GameType", rules.name());
    tags.set("Options", options.into_iter().flatten().collect::<Vec<_>>().join(" "));
}
