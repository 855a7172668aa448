//! Makes tags of what stands above a game's moves: its title, its position, and tags with local
//! names.

use std::ops::Range;

use shashki_game::{Tags, notes};
use shashki_rules::board::book_notation::{self, Unread};
use shashki_rules::board::fen::Fen;
use shashki_rules::board::vocabulary::{Meaning, Meanings};
use shashki_words::{Detail, say};

use super::audit::{self, Setting};
use super::title::Title;
use super::{Fault, position_line, unaccounted};
use crate::header::{WrittenResult, is_well_known};
use crate::reading::lexer::{self, Token, is_whole_move};
use crate::reading::raw::RawGame;

/// The tag that a word names. `Red` stays apart until it is known which side it is.
pub fn usual_tag_name(word: &str) -> Option<&'static str> {
    const NAMES: [(Meaning, &str); 10] = [
        (Meaning::White, "White"),
        (Meaning::WhiteTag, "White"),
        (Meaning::Black, "Black"),
        (Meaning::BlackTag, "Black"),
        (Meaning::Red, "Red"),
        (Meaning::EventTag, "Event"),
        (Meaning::SiteTag, "Site"),
        (Meaning::DateTag, "Date"),
        (Meaning::RoundTag, "Round"),
        (Meaning::ResultTag, "Result"),
    ];
    let word = Some(Meanings::of(word)).filter(|word| !word.has(Meaning::Short))?;
    NAMES.into_iter().find(|(meaning, _)| word.has(*meaning)).map(|(_, name)| name)
}

/// Takes the title and the position out of the tokens.
pub fn read_head(raw: &mut RawGame) {
    let has_own_tags = raw.has_tags();
    let title = read_title(raw);
    give_usual_names(&mut raw.tags);
    let position = read_position(raw);
    // Between games that have tags, text is no part of either.
    if has_own_tags {
        raw.preface.clear();
    }
    let is_head = |token: Token| matches!(token, Token::Title | Token::Position);
    if raw.tokens.iter().any(|(token, _)| is_head(*token)) {
        let tokens = std::mem::take(&mut raw.tokens);
        raw.replace_tokens(tokens.into_iter().filter(|(token, _)| !is_head(*token)));
    }
    let tags = check_other_tags(raw).and_then(|()| check_result_tag(raw));
    // Tags say where a game begins, so no text before them can be its start.
    let (start, head) =
        if has_own_tags { (position, title.and(tags)) } else { (title.and(position), tags) };
    raw.start_fault = start.err().map(|fault| fault.in_game(raw));
    raw.head_fault = head.err().map(|fault| fault.in_game(raw));
}

fn read_title(raw: &mut RawGame) -> Result<(), Fault> {
    let lines =
        Vec::from_iter((0..raw.tokens.len()).filter(|&at| raw.kind(at) == Some(Token::Title)));
    let title = Title::read(lines.iter().map(|&at| raw.text_of(at)));
    let is_taken = |&at: &usize| {
        let is_value = |(_, value): &(_, String)| raw.text_of(at).contains(value);
        raw.has_begun() && title.tags.iter().any(is_value)
    };
    let mut unread = lines.iter().filter(|at| !is_taken(at));
    let checked =
        unread.try_for_each(|&at| audit::check(raw, raw.tokens[at].1.clone(), Setting::Title));
    for (name, value) in title.tags {
        if raw.tags.get(&name).is_none() {
            raw.tags.push(&name, value);
        }
    }
    raw.players = title.players;
    raw.preface = title.words;
    checked
}

/// Renames each tag that stands in for one that is missing.
fn give_usual_names(tags: &mut Tags) {
    let local = tags.iter().filter_map(|(name, value)| {
        let usual = (!is_well_known(name)).then(|| usual_tag_name(name))??;
        // A tag such as `Score` may hold anything.
        (usual != "Result" || WrittenResult::read(value).is_some())
            .then(|| (name.to_owned(), usual))
    });
    let mut local: Vec<_> = local.collect();
    local.sort_by_key(|(_, usual)| *usual == "Red");
    for (name, usual) in local {
        let usual = match usual {
            "Red" if tags.get("Black").is_some() => "White",
            "Red" => "Black",
            usual => usual,
        };
        if tags.get(usual).is_none() {
            tags.rename(|other| (other == name).then(|| usual.to_owned()));
        }
    }
}

/// Makes a `FEN` tag of a position on a line of its own. Its remarks join the preface.
fn read_position(raw: &mut RawGame) -> Result<(), Fault> {
    let Some(at) = (0..raw.tokens.len()).find(|&at| raw.kind(at) == Some(Token::Position)) else {
        return Ok(());
    };
    let place = raw.tokens[at].1.clone();
    let text = raw.text_of(at).to_owned();
    raw.position_place = Some(place.clone());
    // The turn may be given anywhere from the title to the first move.
    let is_move =
        |&next: &usize| raw.kind(next) == Some(Token::Move) && is_whole_move(raw.text_of(next));
    let first_move = (at..raw.tokens.len()).find(is_move);
    let around = raw.tokens[0].1.start
        ..first_move.map_or(raw.source.text.len(), |at| raw.tokens[at].1.start);
    let turn = book_notation::read_turn(&raw.source.text[around.clone()]);
    if position_line::is_fen(&text) {
        let other =
            turn.ok().flatten().filter(|&side| text.to_uppercase().starts_with((!side).letter()));
        raw.tags.set("FEN", text);
        let unclear = |text: Detail| say!("book-unclear-turn", text = text);
        return other
            .filter(|_| first_move.is_none())
            .map_or(Ok(()), |_| Err(Fault::new(raw, place, unclear)));
    }
    let lists = book_notation::read_lists(&text).map_err(|unread| fault_from(unread, &place))?;
    for remark in [&text[..lists.place.start], &text[lists.place.end..]] {
        let remark = remark.trim_start_matches(['.', ',', ';']).trim();
        if remark.contains(char::is_alphanumeric) {
            notes::append(&mut raw.preface, remark);
        }
    }
    let turn = match turn {
        Err(unread) if first_move.is_none() => return Err(fault_from(unread, &around)),
        turn => turn.ok().flatten().map_or('?', |side| side.letter()),
    };
    let [white, black] =
        [lists.pieces.white, lists.pieces.black].map(|list| list.join(",").to_uppercase());
    raw.tags.set("FEN", format!("{turn}:W{white}:B{black}"));
    Ok(())
}

fn fault_from(Unread { place, why }: Unread, within: &Range<usize>) -> Fault {
    Fault { place: within.start + place.start..within.start + place.end, cause: Some(why) }
}

/// A position or a game's moves must not be passed over in a tag that has another name.
fn check_other_tags(raw: &RawGame) -> Result<(), Fault> {
    let is_position =
        |part: &str| position_line::is_fen(part) && Fen::split(part, &['h', 'f']).is_ok();
    let has_moves = |value| {
        lexer::tokens(value)
            .filter(|&(token, text)| token == Token::Move && is_whole_move(text))
            .count()
            > 2
    };
    let hides_game = |&(name, value): &(&str, _)| {
        // With moves from the usual start, a longer name is that of some other position.
        let may_be_start = !raw.has_set_up && (!raw.has_moves || name.len() <= "FEN".len() + 1);
        (may_be_start && str::split(value, '"').any(is_position))
            || (!raw.has_moves && raw.end.is_none() && has_moves(value))
    };
    match raw.tags.iter().filter(|(name, _)| *name != "FEN").find(hides_game) {
        Some((name, _)) => Err(Fault::new(raw, raw.place_of_tag(name), unaccounted)),
        None => Ok(()),
    }
}

fn check_result_tag(raw: &RawGame) -> Result<(), Fault> {
    let tagged = raw.tags.get("Result").and_then(WrittenResult::read).flatten();
    if tagged.zip(raw.end.flatten()).is_some_and(|(tagged, closing)| tagged != closing) {
        let cause = |text: Detail| say!("pdn-results-differ", text = text);
        return Err(Fault::new(raw, raw.place_of_tag("Result"), cause));
    }
    Ok(())
}
