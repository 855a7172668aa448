//! The lines that stand above a game in a book: where they end, and whom they name.

use shashki_rules::board::book_notation::side_named;
use shashki_rules::board::typed::is_blank;

use super::lexer;
use super::lexer::{Token, is_whole_move};

/// What stands between two players' names.
const SEPARATORS: [&str; 8] = [" - ", "—", "–", " − ", " -- ", " vs. ", " vs ", " v. "];
/// The parts of a name that have no capital.
const PARTICLES: [&str; 10] = ["van", "von", "de", "den", "der", "di", "da", "dos", "la", "le"];
/// Words with a capital that may stand just before a name.
const LABELS: [&str; 2] = ["Game", "Партия"];
const MAX_NAME_WORDS: usize = 4;

/// What the lines above a game say.
#[derive(Debug, Default)]
pub struct Title {
    /// The player who is named first, and the other.
    pub players: Option<[String; 2]>,
    /// All but the names.
    pub words: String,
}

impl Title {
    /// Of several lines that name players, the last is nearest to the game and counts.
    pub fn read(text: &str) -> Self {
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let players = lines.iter_mut().rev().find_map(|line| {
            let (players, rest) = players_in(line)?;
            *line = rest;
            Some(players)
        });
        lines.retain(|line| line.contains(char::is_alphanumeric));
        Self { players, words: lines.join("\n").trim().to_owned() }
    }
}

/// The two names in a line such as `12. Ivanov - Petrov, 1961`, and the rest of that line.
pub fn players_in(line: &str) -> Option<([String; 2], String)> {
    let line = line.replace(is_blank, " ");
    let (left, right) = SEPARATORS.iter().find_map(|separator| line.split_once(separator))?;
    let (left, town) = left.split_at(
        left.rfind(" (").filter(|_| left.trim_end().ends_with(')')).unwrap_or(left.len()),
    );
    let (left, right): (Vec<_>, Vec<_>) =
        (left.split_whitespace().collect(), right.split_whitespace().collect());
    let is_inside =
        |word: &&str| is_name_part(word) && !closes_name(word) && !LABELS.contains(word);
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
        words.len() <= MAX_NAME_WORDS && words.iter().any(|word| !PARTICLES.contains(word))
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
    let names_a_side = players.iter().any(|name| side_named(&name.to_lowercase()).is_some());
    (!names_a_side).then(|| (players, rest.split_whitespace().collect::<Vec<_>>().join(" ")))
}

fn is_name_part(word: &str) -> bool {
    (word.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase())
        && !word.contains(char::is_numeric))
        || PARTICLES.contains(&word)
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
    players_in(words).is_some() || (is_label && !words.starts_with(char::is_lowercase))
}

/// How much of a line that stands outside any game is a title or the like, and no part of one.
pub fn title_length(line: &str) -> usize {
    const TOKENS_EXAMINED: usize = 4;
    let begins_game = |at: usize| {
        let seen: Vec<_> = lexer::tokens(&line[at..]).take(TOKENS_EXAMINED).collect();
        let has_no_words = seen.iter().all(|(token, _)| *token != Token::Word);
        let is_number = |text: &str| text.parse::<u8>().is_ok();
        let may_follow = || at == 0 || has_no_words || is_heading(&line[..at]);
        match seen[..] {
            [(Token::Tag, _), ..] => at == 0 || line[at..].contains('"'),
            [(Token::Comment | Token::UnclosedComment | Token::SetUp, _), ..] => at == 0,
            [(Token::MoveNumber(_), _)] => at == 0 && line.starts_with("1."),
            [(Token::MoveNumber(_), _), (Token::Move, text), ..] if !is_number(text) => {
                may_follow()
            }
            [
                (Token::MoveNumber(_), _),
                (Token::MissingMove | Token::Punctuation | Token::Comment, _),
                _,
                ..,
            ] => may_follow(),
            [(Token::Move, first), ..] if !is_number(first) => {
                let is_followed =
                    |&(token, text): &(_, _)| token == Token::Move && is_whole_move(text);
                at == 0
                    && (has_no_words || (is_whole_move(first) && seen[1..].iter().any(is_followed)))
            }
            [(_, first), (Token::Move, second), ..] if is_number(first) && !is_number(second) => {
                at == 0 && has_no_words
            }
            [(Token::MoveNumber(1), _), (Token::Move, _), ..] => at == 0 && has_no_words,
            _ => false,
        }
    };
    let starts = line.match_indices(is_blank).map(|(at, blank)| at + blank.len());
    let mut starts =
        starts.filter(|&at| line[at..].starts_with("1.") || line[at..].starts_with('['));
    if begins_game(0) { 0 } else { starts.find(|&at| begins_game(at)).unwrap_or(line.len()) }
}
