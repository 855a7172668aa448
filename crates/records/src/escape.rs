//! Keeps any text as text inside a tag or a comment.
//!
//! PDN can escape only a quote in a tag. Whatever else would end a tag or a comment early is
//! written as HTML writes it: `&#125;` for `}`.

use std::borrow::Cow;

use crate::commands::CommentCommand;

pub fn in_tag(text: &str) -> String {
    let quoted = text.replace('\\', "\\\\").replace('"', "\\\"");
    with_numeric_escapes(&quoted, |_, letter, _| letter.is_control())
}

pub fn from_tag(written: &str) -> String {
    let mut text = String::new();
    let mut letters = written.chars().peekable();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|next| letter == '\\' && matches!(next, '"' | '\\'));
        text.push(escaped.unwrap_or(letter));
    }
    from_comment(&text).into_owned()
}

pub fn in_comment(text: &str) -> String {
    let begins_line = |before: &str| before.trim_end_matches([' ', '\t']).ends_with('\n');
    with_numeric_escapes(text, |before, letter, after| match letter {
        '{' | '}' | '\r' => true,
        '[' if after.starts_with('%') => CommentCommand::read(&text[before.len()..]).is_some(),
        '[' | '%' => begins_line(before),
        _ => false,
    })
}

pub fn from_comment(written: &str) -> Cow<'_, str> {
    let Some((first, rest)) = written.split_once("&#") else { return written.into() };
    let mut text = first.to_owned();
    for part in rest.split("&#") {
        let letter = part
            .split_once(';')
            .and_then(|(number, rest)| Some((char::from_u32(number.parse().ok()?)?, rest)));
        match letter {
            Some((letter, rest)) => text.extend([letter].into_iter().chain(rest.chars())),
            None => text.extend(["&#", part]),
        }
    }
    text.into()
}

/// `is_unsafe` is given each letter, with the text before and after it.
fn with_numeric_escapes(text: &str, is_unsafe: impl Fn(&str, char, &str) -> bool) -> String {
    let mut written = String::new();
    for (at, letter) in text.char_indices() {
        let before = &text[..at];
        let after = &text[at + letter.len_utf8()..];
        if is_unsafe(before, letter, after) || (letter == '&' && after.starts_with('#')) {
            written.push_str(&format!("&#{};", u32::from(letter)));
        } else {
            written.push(letter);
        }
    }
    written
}
