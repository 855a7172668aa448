//! The lines that stand above a game in a book: where they end, and whom they name.

use shashki_rules::board::typed::is_blank;
use shashki_rules::board::vocabulary::{Meaning, Meanings};

use super::looks::has_squares;
use super::tags::usual_tag_name;
use crate::reading::lexer::{self, Token, is_whole_move};

/// What stands between two players' names.
const SEPARATORS: [&str; 8] = [" - ", "—", "–", " − ", " -- ", " vs. ", " vs ", " v. "];
const MAX_NAME_WORDS: usize = 4;

/// What the lines above a game say.
#[derive(Debug, Default)]
pub struct Title {
    /// The player who is named first, and the other.
    pub players: Option<[String; 2]>,
    /// What lines such as `White: Ivanov` give, and the result that stands beside the players.
    pub tags: Vec<(String, String)>,
    /// All the rest.
    pub words: String,
}

impl Title {
    /// Of several lines that name players, the last is nearest to the game and counts.
    pub fn read<'a>(lines: impl DoubleEndedIterator<Item = &'a str>) -> Self {
        let mut title = Self::default();
        let mut rest: Vec<_> = lines.rev().map(|line| title.take_from(line)).collect();
        rest.retain(|line| line.contains(char::is_alphanumeric));
        rest.reverse();
        title.tags.reverse();
        Self { words: rest.join("\n").trim().to_owned(), ..title }
    }

    /// Returns what is left of the line.
    fn take_from(&mut self, line: &str) -> String {
        let labelled = labelled_values(line);
        // A result above the players' line is that of the game before.
        let has_players =
            self.players.is_some() || self.tags.iter().any(|(name, _)| is_side_tag(name));
        let is_new = |name: &str| {
            self.tags.iter().all(|(known, _)| known != name) && !(has_players && name == "Result")
        };
        if !labelled.is_empty() && labelled.iter().all(|(name, _)| is_new(name)) {
            self.tags
                .extend(labelled.iter().rev().map(|&(name, value)| (name.into(), value.into())));
            return String::new();
        }
        let (without, result) = without_result(line);
        let players = players_in(&without).filter(|_| self.players.is_none());
        if players.is_none() && (has_players || without.contains(char::is_alphanumeric)) {
            return line.to_owned();
        }
        self.tags
            .extend(result.map(|result| ("Result".into(), result.trim_matches(['(', ')']).into())));
        let Some((players, rest)) = players else { return String::new() };
        self.players = Some(players);
        let last_word = rest.split_whitespace().next_back().map(Meanings::of);
        if result.is_none() && last_word.is_some_and(|word| word.has(Meaning::Draw)) {
            self.tags.push(("Result".into(), "1/2-1/2".into()));
        }
        rest
    }
}

/// The tags' names and values in a line such as `White: Ivanov; Black: Petrov`.
fn labelled_values(line: &str) -> Vec<(&str, &str)> {
    let labels = line.match_indices([':', '—', '–', '-']).filter_map(|(at, sign)| {
        let label = line[..at].trim_end().rsplit(|letter: char| !letter.is_alphabetic()).next()?;
        let is_side = Meanings::of(label).names_side_in_full();
        let name = usual_tag_name(label).filter(|_| sign == ":" || is_side)?;
        Some((name, lexer::place_of(label, line).start, at + sign.len()))
    });
    let labels: Vec<_> = labels.collect();
    let ends = labels.iter().skip(1).map(|(_, start, _)| *start).chain([line.len()]);
    let values = labels.iter().zip(ends).map(|(&(name, _, start), end)| {
        let value = line.get(start..end).unwrap_or_default();
        (name, value.trim_matches(|letter| is_blank(letter) || ",;*_".contains(letter)))
    });
    let is_value = |&(name, value): &(&str, &str)| {
        let first = value.split_whitespace().next().unwrap_or_default();
        let is_known = |word| {
            Meanings::of(word) != Meanings::default() && !is_initial(word) && !is_particle(word)
        };
        let is_piece = Meanings::of(first).has_any(&Meaning::PIECES) && !is_initial(first);
        let is_name =
            !is_piece && !has_squares(value) && !value.split_whitespace().take(2).all(is_known);
        !value.is_empty() && (is_name || !is_side_tag(name))
    };
    let values: Vec<_> = values.collect();
    let begins_line =
        labels.first().is_some_and(|(_, at, _)| !line[..*at].contains(char::is_alphanumeric));
    if begins_line && values.iter().all(is_value) { values } else { Vec::new() }
}

/// The line with no result in it, and the result. One between two names stands for their dash.
fn without_result(line: &str) -> (String, Option<&str>) {
    let is_result = |&(token, _): &(_, &str)| matches!(token, Token::End(Some(_)));
    let Some((_, result)) = lexer::tokens(line).find(is_result) else { return (line.into(), None) };
    let place = lexer::place_of(result, line);
    let before = line[..place.start].trim_end_matches([' ', ',']);
    let after = &line[place.end..];
    let is_between = players_in(before).is_none() && players_in(after).is_none();
    (format!("{before}{}{after}", if is_between { " - " } else { "" }), Some(result))
}

/// Whether the line names one of a game's players or both.
pub fn names_players(line: &str) -> bool {
    labelled_values(line).iter().any(|(name, _)| is_side_tag(name))
        || players_in(&without_result(line).0).is_some()
}

/// Whether the line gives a result, and names no player.
pub fn gives_only_result(line: &str) -> bool {
    without_result(line).1.is_some() && !names_players(line)
}

fn is_side_tag(name: &str) -> bool {
    ["White", "Black", "Red"].contains(&name)
}

/// The two names in a line such as `12. Ivanov - Petrov, 1961`, and the rest of that line.
fn players_in(line: &str) -> Option<([String; 2], String)> {
    let line = line.replace(|letter| is_blank(letter) || letter == '*', " ");
    let (left, right) = SEPARATORS.iter().find_map(|separator| line.split_once(separator))?;
    let (left, town) = left.split_at(
        left.rfind(" (").filter(|_| left.trim_end().ends_with(')')).unwrap_or(left.len()),
    );
    let (left, right): (Vec<_>, Vec<_>) =
        (left.split_whitespace().collect(), right.split_whitespace().collect());
    let is_inside = |word: &&str| {
        is_name_part(word) && !closes_name(word) && !Meanings::of(word).has(Meaning::Heading)
    };
    let start = left.len() - left.iter().rev().take_while(|word| is_inside(word)).count();
    let mut end = 0;
    // After a comma, only initials still belong to the name.
    while right.get(end).is_some_and(|word| is_name_part(word))
        && (end == 0 || !closes_name(right[end - 1]))
        && (end == 0 || !right[end - 1].ends_with(',') || is_initial(right[end]))
    {
        end += 1;
    }
    let is_in_sentence = |word: &&str| word.chars().all(char::is_lowercase);
    let is_name = |words: &[&str]| {
        words.len() <= MAX_NAME_WORDS && words.iter().any(|word| !is_particle(word))
    };
    if !is_name(&left[start..])
        || !is_name(&right[..end])
        || left[..start].last().is_some_and(is_in_sentence)
        || (right.get(end).is_some_and(is_in_sentence)
            && right[end - 1].ends_with(char::is_alphabetic))
    {
        return None;
    }
    let name = |words: &[&str]| {
        let has_full_stop = words.last().is_some_and(|last| !is_initial(last));
        let ends = |letter| ",:;".contains(letter) || (letter == '.' && has_full_stop);
        words.join(" ").trim_end_matches(ends).to_owned()
    };
    let players = [name(&left[start..]), name(&right[..end])];
    let rest = [&left[..start], &[town.trim()], &right[end..]].concat().join(" ");
    let names_a_side = players.iter().any(|name| Meanings::of(name).names_side_in_full());
    (!names_a_side).then(|| (players, rest.split_whitespace().collect::<Vec<_>>().join(" ")))
}

fn is_name_part(word: &str) -> bool {
    (word.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase())
        && !word.contains(char::is_numeric))
        || is_particle(word)
}

fn is_particle(word: &str) -> bool {
    word.chars().all(char::is_lowercase) && Meanings::of(word).has(Meaning::Particle)
}

/// `A.` or `A.B.`, perhaps with a comma after it.
fn is_initial(word: &str) -> bool {
    word.trim_end_matches([',', ':']).split('.').all(|part| part.chars().count() <= 1)
}

fn closes_name(word: &str) -> bool {
    word.ends_with([':', ';']) || (word.ends_with('.') && !is_initial(word))
}

/// Whether the words could head a game, and are no sentence: `Game 2`, `№ 5.` or two names.
pub fn is_heading(words: &str) -> bool {
    const MAX_LABEL_WORDS: usize = 3;
    let words = words.trim();
    let is_label =
        words.contains(char::is_numeric) && words.split_whitespace().count() <= MAX_LABEL_WORDS;
    let is_label = is_label || Meanings::of(words).has(Meaning::Heading);
    names_players(words) || (is_label && !words.starts_with(char::is_lowercase))
}

/// How much of a line that stands outside any game is a title or the like, and no part of one.
pub fn title_length(line: &str) -> usize {
    const TOKENS_EXAMINED: usize = 4;
    let begins_game = |at: usize| {
        let is_shown =
            |&(token, text): &(_, &str)| token != Token::Punctuation && !text.starts_with('*');
        let mut tokens = lexer::tokens(&line[at..])
            .filter(is_shown)
            .skip_while(|(token, _)| *token == Token::MissingMove);
        let seen: Vec<_> = tokens.by_ref().take(TOKENS_EXAMINED).collect();
        let has_no_words = seen.iter().all(|(token, _)| *token != Token::Word);
        let is_number = |text: &str| text.parse::<u8>().is_ok();
        let may_follow = || at == 0 || has_no_words || is_heading(&line[..at]);
        match seen[..] {
            [(Token::Tag, _), ..] => at == 0 || line[at..].contains('"'),
            [(Token::Comment | Token::UnclosedComment | Token::SetUp, _), ..] => at == 0,
            [(Token::MoveNumber(_), _)] => at == 0 && line.starts_with("1."),
            [(Token::MoveNumber(number), text), ..]
                if at > 0 && (number > 1 || text.contains(':')) =>
            {
                false
            }
            [(Token::MoveNumber(_), _), (Token::Move, text), ..] if !is_number(text) => {
                may_follow()
            }
            [(Token::MoveNumber(_), _), (Token::MissingMove | Token::Comment, _), _, ..] => {
                may_follow()
            }
            [(Token::Move, first), ..] if !is_number(first) => {
                let is_followed =
                    |&(token, text): &(_, _)| token == Token::Move && is_whole_move(text);
                let is_line = is_whole_move(first) && seen[1..].iter().any(is_followed);
                // After a label, moves with no numbers begin a game. After other words they
                // must also fill the rest of the line.
                let is_labelled =
                    || line[..at].trim_end().ends_with(':') || is_heading(&line[..at]);
                let follows_number = || {
                    let before = line[..at].trim_end();
                    before.trim_end_matches(['.', '…']).ends_with(char::is_numeric)
                        && before.ends_with(['.', '…'])
                };
                let fills_line = has_no_words && tokens.all(|(token, _)| token != Token::Word);
                match at {
                    0 => has_no_words || is_line,
                    _ => {
                        is_line
                            && seen[1].0 == Token::Move
                            && !follows_number()
                            && (is_labelled() || (seen.len() > 2 && fills_line))
                    }
                }
            }
            [(_, first), (Token::Move, second), ..] if is_number(first) && !is_number(second) => {
                at == 0 && has_no_words
            }
            [(Token::MoveNumber(1), _), (Token::Move, _), ..] => at == 0 && has_no_words,
            _ => false,
        }
    };
    let starts = line.match_indices(is_blank).map(|(at, blank)| at + blank.len());
    let may_begin = |letter: char| letter == '[' || letter == '*' || letter.is_ascii_digit();
    let mut starts = starts.filter(|&at| line[at..].chars().take(3).any(may_begin));
    if begins_game(0) { 0 } else { starts.find(|&at| begins_game(at)).unwrap_or(line.len()) }
}
