//! A save: a game's PDN, with added tags for everything else that is needed to continue it.

use std::time::Duration;

use shashki_game::{
    Clock, Fingerprint, Game, Level, Participant, PersonId, Player, Remote, Role, Seating, Style,
    Tags, TimeControl,
};
use shashki_rules::board::{BySide, Side};
use shashki_words::{Detail, Phrase, say};

use crate::header;
use crate::header::{SAVE_FORMAT_TAG, SAVE_VERSION};
use crate::reading::{GameSplitter, TextKind, replay};
use crate::write::write_with;

#[cfg(test)]
mod tests;

const LEVELS: BySide<&str> = BySide { white: "WhiteLevel", black: "BlackLevel" };
const PEOPLE: BySide<&str> = BySide { white: "WhitePerson", black: "BlackPerson" };
/// One of `contest`, `friend`, `practice`, `study` and `exercise`, and then `easy` if so.
const ROLE: &str = "ShashkiRole";
const OWNER: &str = "ShashkiOwner";
const SOURCE: &str = "ShashkiSource";
/// The series' name, the game's number in it, the friend's side, and then `hints` and `unsent` if so.
const FRIEND: &str = "ShashkiFriend";
/// The tags that a save of any format adds to those of its game.
const STATE_TAGS: [&str; 15] = [
    ROLE,
    OWNER,
    SOURCE,
    "Seed",
    "Cursor",
    "Thinking",
    "TouchMove",
    FRIEND,
    LEVELS.white,
    LEVELS.black,
    PEOPLE.white,
    PEOPLE.black,
    "Mode",
    "Retry",
    "Easy",
];
/// A game's own tag of one of those names is saved with this before it, as in `OwnMode`.
const OWN_PREFIX: &str = "Own";

/// Why a save cannot be opened. Such a file is left as it is.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveError {
    Damaged(Phrase),
    Newer,
}

/// Gives a new game its date, and names for the players that have none.
pub fn label(game: &mut Game) {
    let now = jiff::Zoned::now();
    game.tags.set("Date", now.strftime("%Y.%m.%d"));
    game.tags.set("Time", now.strftime("%H:%M:%S"));
    for (side, tag) in [(Side::White, "White"), (Side::Black, "Black")] {
        match game.players[side] {
            Player::Person | Player::Remote if game.tags.get(tag).is_some() => {}
            Player::Person => game.tags.set(tag, say!("guest")),
            Player::Remote => game.tags.set(tag, Participant::NAMELESS_FRIEND),
            Player::Computer(level) => game.tags.set(tag, format!("Shashki, level {level}")),
        }
    }
    if let Some(clock) = game.clock {
        game.tags.set("TimeControl", clock.control);
    }
}

/// Whether the name is one of [`STATE_TAGS`], with [`OWN_PREFIX`] before it any number of times.
fn is_reserved(name: &str) -> bool {
    STATE_TAGS.iter().any(|state| state.eq_ignore_ascii_case(name.trim_start_matches(OWN_PREFIX)))
}

/// The game's own tags, renamed where they would clash with those that the save adds.
fn own_tags(game: &Game) -> Tags {
    let mut tags = game.tags.clone();
    if tags.get(SAVE_FORMAT_TAG).is_some() {
        // It was read from a save, and these were that save's.
        STATE_TAGS.into_iter().for_each(|name| drop(tags.take(name)));
    } else {
        tags.rename(|name| is_reserved(name).then(|| format!("{OWN_PREFIX}{name}")));
    }
    tags
}

pub fn saved_text(game: &Game) -> String {
    let mut tags = own_tags(game);
    // A node is known by its place in the order in which the tree lists them.
    let place_of = |node| game.tree.nodes().position(|other| other == node).unwrap_or(0);
    tags.set(SAVE_FORMAT_TAG, SAVE_VERSION);
    tags.set(ROLE, role_text(&game.role));
    tags.set("Seed", game.seed);
    tags.set("Cursor", place_of(game.head()));
    for side in Side::BOTH {
        if let Player::Computer(level) = game.players[side] {
            tags.set(LEVELS[side], level);
        }
        if let Some(PersonId(place)) = game.people[side] {
            tags.set(PEOPLE[side], place);
        }
    }
    if let Some(Clock { control, thinking: (node, spent) }) = game.clock {
        tags.set("TimeControl", control);
        tags.set("Thinking", format!("{} {}", place_of(node), spent.as_millis()));
    }
    if game.touch_move {
        tags.set("TouchMove", "yes");
    }
    if let Some(PersonId(place)) = game.owner {
        tags.set(OWNER, place);
    }
    if let Some(Fingerprint(source)) = game.source {
        tags.set(SOURCE, format!("{source:016x}"));
    }
    if let (Some(remote), Some(own)) = (game.remote(), game.seating().own_side()) {
        tags.set(FRIEND, friend_text(remote, !own));
    }
    write_with(game, tags, None)
}

fn role_text(role: &Role) -> String {
    let name = match role {
        Role::Contest(_) => "contest",
        Role::Friend(_) => "friend",
        Role::Practice(_) => "practice",
        Role::Study => "study",
        Role::Exercise => "exercise",
    };
    if role.style() == Style::Easy { format!("{name} easy") } else { name.to_owned() }
}

fn read_role(text: &str, remote: Option<Remote>) -> Option<Role> {
    let text = text.to_ascii_lowercase();
    let (name, style) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [name] => (name, Style::Usual),
        [name, "easy"] => (name, Style::Easy),
        _ => return None,
    };
    match (name, remote) {
        ("friend", Some(remote)) => Some(Role::Friend(remote)),
        ("contest", None) => Some(Role::Contest(style)),
        ("practice", None) => Some(Role::Practice(style)),
        ("study", None) => Some(Role::Study),
        ("exercise", None) => Some(Role::Exercise),
        _ => None,
    }
}

/// Format 1 had no role, and its other tags say which the game would have been given.
fn role_in_format_1(
    game: &Game,
    tags: &mut Tags,
    remote: Option<Remote>,
) -> Result<Role, SaveError> {
    let style = if tags.take("Easy").is_some() { Style::Easy } else { Style::Usual };
    let is_retry = tags.take("Retry").is_some();
    let mode = required(tags, "Mode", |text| Some(text.to_ascii_lowercase()))?;
    match (mode.as_str(), remote) {
        ("study", _) => Ok(Role::Study),
        ("play", Some(remote)) => Ok(Role::Friend(remote)),
        ("play", None) if is_retry => Ok(Role::Practice(style)),
        ("play", None) => Ok(Role::starting_at(game.start(), style)),
        _ => Err(bad_tag("Mode")),
    }
}

/// The first release knew one player, who became the first of the roster.
fn seat_the_first_player(game: &mut Game) {
    let side = match game.seating() {
        Seating::OneSide { side, .. } => side,
        Seating::BothSides => game.start().turn(),
        Seating::Watching => return,
    };
    if !game.is_study() && game.owners().next().is_none() {
        game.people[side] = Some(PersonId::default());
    }
}

fn friend_text(remote: &Remote, side: Side) -> String {
    let hints = if remote.allows_hints { " hints" } else { "" };
    let unsent = if remote.is_delivered { "" } else { " unsent" };
    format!("{} {} {}{hints}{unsent}", remote.series, remote.number, side.name())
}

fn read_friend(text: &str) -> Option<(Remote, Side)> {
    let words: Vec<_> = text.split_whitespace().collect();
    let [series, number, side, flags @ ..] = &words[..] else { return None };
    // It becomes part of a file's name.
    let is_plain = series.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    let remote = Remote {
        series: is_plain.then(|| (*series).to_owned())?,
        number: number.parse().ok()?,
        allows_hints: flags.contains(&"hints"),
        is_delivered: !flags.contains(&"unsent"),
    };
    Some((remote, Side::BOTH.into_iter().find(|known| known.name() == *side)?))
}

pub fn restore(bytes: &[u8]) -> Result<Game, SaveError> {
    let raw = GameSplitter::for_save(bytes)
        .next()
        .map_err(|refusal| SaveError::Damaged(refusal.phrase()))?;
    let raw = raw.ok_or(SaveError::Damaged(say!("file-holds-no-game")))?;
    if header::is_newer_save(&raw.tags) {
        return Err(SaveError::Newer);
    } else if raw.end.is_none() {
        return Err(SaveError::Damaged(say!("save-cut-short")));
    }
    let rules = header::rules_named(&raw.tags).map_err(SaveError::Damaged)?;
    let rules = rules.ok_or_else(|| bad_tag("GameType"))?;
    let (mut game, fault) =
        replay(&raw, rules, TextKind::Save).map_err(|fault| SaveError::Damaged(fault.phrase()))?;
    if let Some(fault) = fault {
        return Err(SaveError::Damaged(fault.phrase()));
    }
    restore_state(&mut game)?;
    Ok(game)
}

fn optional<T>(
    tags: &mut Tags,
    name: &str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, SaveError> {
    tags.take(name).map(|text| read(text.trim()).ok_or_else(|| bad_tag(name))).transpose()
}

fn required<T>(
    tags: &mut Tags,
    name: &str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, SaveError> {
    optional(tags, name, read)?.ok_or_else(|| bad_tag(name))
}

fn restore_state(game: &mut Game) -> Result<(), SaveError> {
    let mut tags = std::mem::take(&mut game.tags);
    let node_at = |text: &str| game.tree.nodes().nth(text.parse().ok()?);
    let is_known = |version: &u32| (1..=SAVE_VERSION).contains(version);
    let version = required(&mut tags, SAVE_FORMAT_TAG, |text| text.parse().ok().filter(is_known))?;
    let cursor = required(&mut tags, "Cursor", node_at)?;
    let thinking = optional(&mut tags, "Thinking", |text| {
        let (place, spent) = text.split_once(' ')?;
        Some((node_at(place)?, Duration::from_millis(spent.parse().ok()?)))
    })?;
    if let Some(thinking) = thinking {
        let control = tags.get("TimeControl").and_then(|text| text.parse::<TimeControl>().ok());
        game.clock =
            Some(Clock { control: control.ok_or_else(|| bad_tag("TimeControl"))?, thinking });
    }
    game.seed = required(&mut tags, "Seed", |text| text.parse().ok())?;
    game.touch_move = tags.take("TouchMove").is_some();
    game.owner = optional(&mut tags, OWNER, |text| text.parse().ok())?.map(PersonId);
    game.source =
        optional(&mut tags, SOURCE, |text| u64::from_str_radix(text, 16).ok())?.map(Fingerprint);
    for side in Side::BOTH {
        let level = optional(&mut tags, LEVELS[side], |text| text.parse::<Level>().ok())?;
        game.people[side] =
            optional(&mut tags, PEOPLE[side], |text| text.parse().ok())?.map(PersonId);
        game.players[side] = level.map_or(Player::Person, Player::Computer);
    }
    let (remote, friends_side) = optional(&mut tags, FRIEND, read_friend)?.unzip();
    if let Some(side) = friends_side {
        game.players[side] = Player::Remote;
    }
    if version == 1 {
        game.role = role_in_format_1(game, &mut tags, remote)?;
        seat_the_first_player(game);
    } else {
        game.role = required(&mut tags, ROLE, |text| read_role(text, remote))?;
    }
    tags.rename(|name| {
        if is_reserved(name) { name.strip_prefix(OWN_PREFIX).map(Into::into) } else { None }
    });
    game.tags = tags;
    game.go_to(cursor);
    // Release 0.2.0 gave a lone king's opponent more moves. A game that was stored as unfinished
    // opens so, and the count ends it at its next move.
    let is_past_a_count = game.ending().is_some_and(|ending| ending.reason.is_lone_kings_draw());
    if is_past_a_count && !game.is_study() && game.declared.is_none() {
        game.tree.waive_draw(cursor);
    }
    // In play, the moves alone decide the result. An older save of a finished game has its
    // cursor wherever it was last looked at.
    if !game.is_study() && game.declared.take().is_some() && game.ending().is_none() {
        game.go_to(game.last_node());
    }
    Ok(())
}

fn bad_tag(name: &str) -> SaveError {
    SaveError::Damaged(say!("save-bad-tag", name = Detail::quoted(name)))
}
