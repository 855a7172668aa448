//! The `[%name value]` commands that a comment may hold.

use std::time::Duration;

use shashki_game::Step;
use shashki_rules::board::Side;

/// The steps that an `end` command stands for.
pub const ENDINGS: [(&str, Step); 5] = [
    ("white resigns", Step::Resign(Side::White)),
    ("black resigns", Step::Resign(Side::Black)),
    ("draw agreed", Step::AgreeDraw),
    ("white out of time", Step::OutOfTime(Side::White)),
    ("black out of time", Step::OutOfTime(Side::Black)),
];

/// A command that is understood here. Any other stays text.
pub enum CommentCommand {
    Clock(Duration),
    Rest,
    End(Step),
    Review(String),
    /// Arrows or rings, as they are written.
    Figures(String),
}

impl CommentCommand {
    /// Reads the command with which the text begins, and returns what follows it.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let (name, value, after) = split(text)?;
        let command = match name.to_ascii_lowercase().as_str() {
            "clk" => Self::Clock(read_clock(value)?),
            "rest" => Self::Rest,
            "end" => Self::End(
                ENDINGS.into_iter().find(|(words, _)| words.eq_ignore_ascii_case(value))?.1,
            ),
            "review" if !value.is_empty() => {
                Self::Review(value.split_whitespace().collect::<Vec<_>>().join(" "))
            }
            "cal" | "csl" if !value.is_empty() => Self::Figures(value.to_owned()),
            _ => return None,
        };
        Some((command, after))
    }
}

/// The name and the value of the command with which the text begins, and what follows it.
fn split(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.strip_prefix("[%")?;
    let end = text.find(['[', ']']).filter(|&end| text[end..].starts_with(']'))?;
    let (name, value) = text[..end].split_once([' ', '\n']).unwrap_or((&text[..end], ""));
    Some((name, value.trim(), &text[end + 1..]))
}

/// The value of the comment's first command of that name.
pub fn value_of<'a>(name: &str, comment: &'a str) -> Option<&'a str> {
    let mut commands = comment.match_indices('[').filter_map(|(at, _)| split(&comment[at..]));
    commands.find(|(found, ..)| found.eq_ignore_ascii_case(name)).map(|(_, value, _)| value)
}

/// The comment without the commands that `take` says it has taken.
pub fn take_commands(mut comment: &str, mut take: impl FnMut(CommentCommand) -> bool) -> String {
    let mut kept = String::new();
    while let Some(at) = comment.find('[') {
        let taken = CommentCommand::read(&comment[at..])
            .and_then(|(command, after)| take(command).then_some(after));
        let (before, after) = match taken {
            Some(after) => ([comment[..at].trim_end(), " "], after.trim_start()),
            None => ([&comment[..at], "["], &comment[at + 1..]),
        };
        kept.extend(before);
        comment = after;
    }
    kept + comment
}

/// `0:05:00`, perhaps with a fraction of a second.
fn read_clock(text: &str) -> Option<Duration> {
    let add = |total: f64, part: &str| Some(60.0 * total + part.parse::<f64>().ok()?);
    let seconds =
        text.split(':').try_fold(0.0, add).filter(|seconds| (0.0..1e10).contains(seconds))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}

pub fn clock_text(left: Duration) -> String {
    let seconds = left.as_secs();
    let thousandths = left.subsec_millis();
    let fraction = if thousandths > 0 { format!(".{thousandths:03}") } else { String::new() };
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
