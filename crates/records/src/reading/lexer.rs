//! Cuts text into the tokens of PDN, as people really write them.

use std::ops::Range;

use shashki_game::Notes;
use shashki_rules::board::typed::{is_blank, plain, square_names};
use winnow::ascii::{Caseless, alpha1, digit1, space0};
use winnow::combinator::{alt, fail, not, opt, peek, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::token::{any, none_of, one_of, take, take_till, take_while};
use winnow::{Parser, dispatch};

use crate::header::WrittenResult;

type Parsed<T> = Result<T, EmptyError>;

/// A comment may have braces of its own, if they all close within this many bytes.
const MAX_NESTING_BYTES: usize = 2_000;
const MAX_NESTING_DEPTH: i32 = 3;
/// A tag that is not as the standard has it must end within this many bytes.
const MAX_TAG_BYTES: usize = 8_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Tag,
    /// A move's number.
    MoveNumber(u32),
    Move,
    /// A dash or dots that stand where a move was not recorded.
    MissingMove,
    /// `!`, `?!` or `(?)`.
    Mark,
    /// `$7`, or a sign such as `±`.
    Glyph(u32),
    /// `+`, `X` or `#` after a move.
    WinMark,
    Comment,
    /// From `%` or `;` to the end of the line.
    LineComment,
    UnclosedComment,
    SetUp,
    /// A position on a line of its own.
    Position,
    /// A line that stands before a game.
    Title,
    /// A comment with no braces round it.
    Text,
    /// What the book stage could not account for. The game's `fault` says why.
    Fault,
    /// With the place of the bracket that closes it, once that has been met.
    OpenVariation(Option<u32>),
    CloseVariation,
    End(Option<WrittenResult>),
    Punctuation,
    /// Anything else.
    Word,
}

/// Takes the next token from text that does not begin with a blank. It always takes something.
pub fn token(input: &mut &str) -> Token {
    let start = *input;
    let known = dispatch! {peek(any).map(plain);
        '0'..='9' | '½' => alt((number, result, number_in_list, numbered_move)),
        'a'..='l' => alt((flick, lettered_move)),
        'm'..='o' => lettered_move,
        '[' => alt((tag.value(Token::Tag), markup('[', ']'))),
        '{' => comment,
        '(' => alt((('(', marks, ')').value(Token::Mark), preceded('(', alt((number_in_list, terminated(result, ')')))), any.value(Token::OpenVariation(None)))),
        ')' => any.value(Token::CloseVariation),
        '!' | '?' => marks.value(Token::Mark),
        '$' => preceded('$', digit1.parse_to()).map(Token::Glyph),
        '=' | '±' | '∓' | '⩲' | '⩱' | '∞' => evaluation,
        '+' => alt((evaluation, take_while(1..=3, '+').value(Token::WinMark))),
        '#' | 'x' => (any, word_end).value(Token::WinMark),
        '*' => alt((take_while(2.., '*').value(Token::Punctuation), any.value(Token::End(None)))),
        '_' | '`' | '~' | '>' | '|' | '•' | '"' | '«' | '»' | '“' | '”' => any.value(Token::Punctuation),
        '<' => markup('<', '>'),
        '-' => alt((evaluation, take_while(1.., |c| plain(c) == '-').value(Token::MissingMove))),
        '.' | '…' | ',' => take_while(1.., ['.', '…', ',']).value(Token::Punctuation),
        // Books separate their moves with a semicolon, and PGN begins a comment with one.
        ';' => alt(((';', space0, peek(number)).value(Token::Punctuation), line_comment)),
        '%' => line_comment,
        '/' => set_up.value(Token::SetUp),
        'p' | 'п' => alt((pass, lettered_move)),
        _ => fail,
    }
    .parse_next(input);
    known.unwrap_or_else(|_| {
        *input = &start[word_length(start)..];
        Token::Word
    })
}

/// A word ends at a blank or a bracket, or at a stop that has lost its space before a move.
fn word_length(text: &str) -> usize {
    let is_end = |&(at, letter): &(usize, char)| {
        let follows_stop = || {
            let word = text[..at].strip_suffix(['.', ',', ';', '!', '?']);
            word.is_some_and(|word| word.ends_with(char::is_alphabetic))
                && text[at..].chars().take(3).any(|letter| letter.is_ascii_digit())
        };
        is_blank(letter) || "(){[<".contains(letter) || follows_stop()
    };
    text.char_indices().skip(1).find(is_end).map_or(text.len(), |(at, _)| at)
}

/// Each token of the text, with its own text.
pub fn tokens(mut rest: &str) -> impl Iterator<Item = (Token, &str)> {
    std::iter::from_fn(move || {
        let start = rest.trim_start_matches(is_blank);
        rest = start;
        (!start.is_empty()).then(|| (token(&mut rest), &start[..start.len() - rest.len()]))
    })
}

/// Whether a move's text could be nothing else. A sentence may hold a square or a number.
pub fn is_whole_move(text: &str) -> bool {
    let has_sign = text.contains(|letter| matches!(plain(letter), '-' | ':' | 'x'));
    let has_both_ends = square_names(text).is_some_and(|names| names.len() > 1);
    text.contains('@') || (has_both_ends && (has_sign || !text.contains(is_blank)))
}

/// Where a part of a text lies in it.
pub fn place_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

fn pass(input: &mut &str) -> Parsed<Token> {
    (alt((Caseless("pass"), "пас", "Пас", "ПАС")), word_end).value(Token::Move).parse_next(input)
}

fn word_end(input: &mut &str) -> Parsed<()> {
    not(one_of(char::is_alphanumeric)).parse_next(input)
}

/// A mark for a win, or the letter of a note, may be joined to its move.
fn move_end(input: &mut &str) -> Parsed<()> {
    let joined_letter = (one_of('A'..='Y'), word_end);
    alt((word_end, peek(joined_letter).void())).parse_next(input)
}

/// A tag of HTML or of a forum's markup, such as `<b>` or `[/b]`.
fn markup<'a>(open: char, close: char) -> impl Parser<&'a str, Token, EmptyError> {
    let is_known =
        |name: &str| "b i u p br em strong code pre quote li".split(' ').any(|known| known == name);
    let name = (alpha1.verify(is_known), space0, opt('/'));
    (open, opt('/'), name, close).value(Token::Punctuation)
}

fn blanks<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    take_while(0.., is_blank).parse_next(input)
}

fn marks<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    take_while(1..=8, ['!', '?']).parse_next(input)
}

/// The longest sign that fits, whichever dash it is typed with.
fn evaluation(input: &mut &str) -> Parsed<Token> {
    let length = |sign: &str| sign.chars().count();
    let fits = |sign: &str| input.chars().take(length(sign)).map(plain).eq(sign.chars().map(plain));
    let fitting = Notes::EVALUATIONS.into_iter().filter(|(sign, _)| fits(sign));
    let (sign, glyph) = fitting.max_by_key(|(sign, _)| length(sign)).ok_or(EmptyError)?;
    take(length(sign)).value(Token::Glyph(glyph)).parse_next(input)
}

fn line_comment(input: &mut &str) -> Parsed<Token> {
    take_till(1.., '\n').value(Token::LineComment).parse_next(input)
}

fn number(input: &mut &str) -> Parsed<Token> {
    // `1.)` numbers a list, if a move follows.
    let dots = (dots, not((')', space0, whole_move)), not(("5", space0, sign, space0, "0.5")));
    terminated(digit1.parse_to(), dots).map(Token::MoveNumber).parse_next(input)
}

fn dots(input: &mut &str) -> Parsed<()> {
    let length =
        input.find(|letter| !matches!(letter, '.' | '…' | ' ' | '\t')).unwrap_or(input.len());
    let dots = input[..length].trim_end();
    *input = &input[dots.len()..];
    if dots.is_empty() { Err(EmptyError) } else { Ok(()) }
}

fn whole_move(input: &mut &str) -> Parsed<()> {
    alt((lettered_move, numbered_move)).take().verify(is_whole_move).void().parse_next(input)
}

/// `1)` and the like, as word processors and chats number a list, if a move follows.
fn number_in_list(input: &mut &str) -> Parsed<Token> {
    let mark = (alt((")", ".)", "\\.", ": ")), opt(dots), space0, peek(whole_move));
    terminated(digit1.parse_to(), mark).map(Token::MoveNumber).parse_next(input)
}

/// Whether a move's number has the dots that announce the second side's move.
pub fn announces_reply(number: &str) -> bool {
    number.contains('…') || number.matches('.').count() > 1
}

/// Whether the text begins with the number of a game's very first move.
pub fn opens_game(text: &str) -> bool {
    let mut seen = tokens(text);
    matches!(seen.next(), Some((Token::MoveNumber(1), number)) if !announces_reply(number))
        && !matches!(seen.next(), Some((Token::MissingMove, _)))
}

fn result(input: &mut &str) -> Parsed<Token> {
    let points = || alt(("1/2", "0.5", "0,5", "½", "0", "1", "2"));
    let both = (points(), space0, one_of(|c| matches!(plain(c), '-' | ':')), space0, points());
    // `1-1` begins the move `1-18`, and `2:1` may begin a longer capture.
    let whole = terminated(
        alt((both.take(), "1/2", "½")),
        not(one_of(|c: char| c.is_alphanumeric() || c == ':')),
    );
    whole.verify_map(WrittenResult::read).map(Token::End).parse_next(input)
}

fn sign(input: &mut &str) -> Parsed<char> {
    any.map(plain).verify(|c| matches!(c, '-' | ':' | 'x')).parse_next(input)
}

fn file(input: &mut &str) -> Parsed<()> {
    one_of(|c| matches!(plain(c), 'a'..='l')).void().parse_next(input)
}

fn square(input: &mut &str) -> Parsed<()> {
    let rank = take_while(1..=2, |c| plain(c).is_ascii_digit());
    // In `if 5. d4:f6`, the figure is a move's number, and in `cb 1/2` part of a result.
    let space = (one_of([' ', '\u{a0}']), not((digit1, one_of(['.', '/']), none_of('\n'))));
    let spaced_file = (file, opt(space)).void();
    // Only Halma has these files. With a space after them they are more likely prose.
    let far_file = one_of(|c| matches!(plain(c), 'm'..='p')).void();
    (alt((spaced_file, far_file)), rank).void().parse_next(input)
}

fn square_number(input: &mut &str) -> Parsed<()> {
    (take_while(1..=2, '0'..='9'), not(one_of('0'..='9'))).void().parse_next(input)
}

/// Takes each further sign and square. Across a space the sign must be the move's own, so that
/// the `X` which marks a win joins nothing.
fn landings(input: &mut &str, landing: fn(&mut &str) -> Parsed<()>) -> Parsed<Token> {
    let mut first_sign = None;
    loop {
        let fits = move |(before, sign, _, ()): &(&str, char, &str, ())| {
            before.is_empty() || first_sign.is_none_or(|first| first == *sign)
        };
        let spaces = take_while(0.., |c| c != '\n' && is_blank(c));
        let leg = (spaces, sign, blanks, landing).verify(fits).map(|(_, sign, ..)| sign);
        match opt(leg).parse_next(input)? {
            Some(sign) => first_sign = first_sign.or(Some(sign)),
            None => {
                // A square with a sign and something else after it is a mistyped move.
                if first_sign.is_none() && input.starts_with(|c| matches!(plain(c), '-' | ':')) {
                    not((sign, one_of(char::is_alphanumeric))).parse_next(input)?;
                }
                return move_end.value(Token::Move).parse_next(input);
            }
        }
    }
}

/// `c3-d4`, `c3d4`, `cd4`, `b:d4` or `d4`, with spaces anywhere.
fn lettered_move(input: &mut &str) -> Parsed<Token> {
    let from_file = (file, opt((space0, sign)), space0, square);
    alt(((square, opt((not(sign), square))).void(), from_file.void())).parse_next(input)?;
    landings(input, square)
}

fn numbered_move(input: &mut &str) -> Parsed<Token> {
    square_number(input)?;
    // `7-` has lost its second square, and is not a move to 7.
    not(('-', alt((not((blanks, digit1)), ('\n', number).void())))).parse_next(input)?;
    landings(input, square_number)
}

fn flick(input: &mut &str) -> Parsed<Token> {
    let decimal = || (opt('-'), digit1, opt(('.', digit1)));
    (file, opt(digit1), '@', decimal(), '/', decimal()).value(Token::Move).parse_next(input)
}

/// `/FEN "…"/`, or the position between the slashes alone. Returns the position.
pub fn set_up<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let quoted = preceded(
        (Caseless("FEN"), space0, '"'),
        terminated(take_till(0..MAX_TAG_BYTES, ['"', '\n']), '"'),
    );
    let inside = alt((
        quoted,
        take_till(1..MAX_TAG_BYTES, ['/', '\n']).verify(|text: &str| text.contains(':')),
    ));
    preceded(('/', space0), terminated(inside, (space0, '/'))).parse_next(input)
}

/// Returns the name, and the value as it is written. Quotes may be missing, or inside it.
pub fn tag<'a>(input: &mut &'a str) -> Parsed<(&'a str, &'a str)> {
    let name =
        (one_of(char::is_alphabetic), take_while(0..80, |c: char| c.is_alphanumeric() || c == '_'));
    let name = preceded(('[', space0), name.take()).parse_next(input)?;
    let is_quote = |c| matches!(c, '"' | '“' | '”');
    let (gap, quote) =
        (take_while(0.., [' ', '\t', '\u{a0}']), opt(one_of(is_quote))).parse_next(input)?;
    if quote == Some('"')
        && let Some(value) = opt(well_quoted).parse_next(input)?
    {
        return Ok((name, value));
    }
    let room = &input[..input.floor_char_boundary(MAX_TAG_BYTES)];
    let line = room.lines().next().unwrap_or_default();
    // The value, and what follows the tag.
    let closed_within = |text: &'a str| {
        let mut is_escaped = false;
        text.char_indices().find_map(|(at, letter)| {
            let ends = !is_escaped && is_quote(letter) && (letter == '"' || quote != Some('"'));
            is_escaped = !is_escaped && letter == '\\';
            if !ends {
                return None;
            }
            let rest = input[at + letter.len_utf8()..].trim_start_matches(' ');
            Some((&text[..at], rest.strip_prefix(']')?))
        })
    };
    let by_bracket = |at: usize| (line[..at].trim().trim_end_matches(is_quote), &input[at + 1..]);
    let found = match quote {
        None if gap.is_empty() => None,
        None => line.find(']').map(by_bracket),
        Some(_) => closed_within(line)
            .or_else(|| line.rfind(']').map(by_bracket))
            .or_else(|| closed_within(room.split("\n[").next()?))
            .or_else(|| Some((line.trim_end().strip_suffix(is_quote)?, &input[line.len()..]))),
    };
    let (value, rest) = found.ok_or(EmptyError)?;
    *input = rest;
    Ok((name, value))
}

/// The rest of a tag that is as the standard has it, which may be of any length.
fn well_quoted<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let part = alt((take_till(1.., ['"', '\\', '\n']).void(), ('\\', none_of('\n')).void()));
    terminated(repeat::<_, _, (), _, _>(0.., part).take(), "\"]").parse_next(input)
}

/// A comment that is never closed ends before the next game, so that it spoils only its own.
fn comment(input: &mut &str) -> Parsed<Token> {
    let text = *input;
    let next_game = |within: &str| {
        let is_tag = |&at: &usize| {
            (tag.take().verify(|tag: &str| tag.contains('"')))
                .parse_next(&mut &text[at + 1..])
                .is_ok()
        };
        within.match_indices("\n[").map(|(at, _)| at).find(is_tag)
    };
    let mut depth = 0;
    let mut first_end = None;
    let mut checked = false;
    let mut end = None;
    for (at, brace) in text.match_indices(['{', '}']) {
        if first_end
            .is_some_and(|first| at > first + MAX_NESTING_BYTES || depth > MAX_NESTING_DEPTH)
        {
            break;
        }
        depth += if brace == "{" { 1 } else { -1 };
        if depth == 2 && !std::mem::replace(&mut checked, true) && next_game(&text[..at]).is_some()
        {
            break;
        }
        if depth == 0 {
            if first_end.is_none() || next_game(&text[..at]).is_none() {
                end = Some(at);
            }
            break;
        }
        first_end = first_end.or((brace == "}").then_some(at));
    }
    let (token, length) = match end.or(first_end) {
        Some(end) => (Token::Comment, end + 1),
        None => (Token::UnclosedComment, next_game(text).unwrap_or(text.len())),
    };
    *input = &text[length..];
    Ok(token)
}
