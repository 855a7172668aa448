//! The `[%name value]` commands that a comment may hold.

use std::time::Duration;

use crate::board::Side;
use crate::game::Step;

/// The ones that are read here. Any other stays text.
pub const COMMANDS: [&str; 4] = ["clk", "rest", "end", "review"];

/// The steps that an `end` command stands for.
pub const ENDINGS: [(&str, Step); 5] = [
    ("white resigns", Step::Resign(Side::White)),
    ("black resigns", Step::Resign(Side::Black)),
    ("draw agreed", Step::AgreeDraw),
    ("white out of time", Step::OutOfTime(Side::White)),
    ("black out of time", Step::OutOfTime(Side::Black)),
];

/// Whether the text, which follows a `[`, is `%name` and then its value.
pub fn starts_with_command(text: &str, name: &str) -> bool {
    let Some((word, rest)) =
        text.strip_prefix('%').and_then(|text| text.split_at_checked(name.len()))
    else {
        return false;
    };
    word.eq_ignore_ascii_case(name) && rest.starts_with([' ', '\n', ']'])
}

/// The text before a `[%name value]` command, its value, and the text after it.
pub fn split_command<'a>(comment: &'a str, name: &str) -> Option<(&'a str, &'a str, &'a str)> {
    let is_named = |&(at, _): &(usize, _)| starts_with_command(&comment[at + 1..], name);
    let (at, _) = comment.match_indices('[').find(is_named)?;
    let (value, after) = comment[at + 2 + name.len()..].split_once(']')?;
    Some((&comment[..at], value.trim(), after))
}

/// `0:05:00`, perhaps with a fraction of a second.
pub fn read_clock(text: &str) -> Option<Duration> {
    let add = |total: f64, part: &str| Some(60.0 * total + part.parse::<f64>().ok()?);
    let seconds =
        text.split(':').try_fold(0.0, add).filter(|seconds| (0.0..1e10).contains(seconds))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}

pub fn clock_text(left: Duration) -> String {
    let (seconds, thousandths) = (left.as_secs(), left.subsec_millis());
    let fraction = if thousandths > 0 { format!(".{thousandths:03}") } else { String::new() };
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
