//! The ways in which the commands print.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

/// Prints one line: the JSON if that is asked for, and otherwise the text.
pub fn print_line(
    out: &mut impl Write,
    as_json: bool,
    json: &impl Serialize,
    text: impl Display,
) -> io::Result<()> {
    if as_json {
        serde_json::to_writer(&mut *out, json)?;
        return writeln!(out);
    }
    writeln!(out, "{text}")
}

/// A failure is ignored, since there is nowhere left to report it.
pub fn print_to_stderr(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub fn progress_bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    ProgressBar::new(length).with_style(style)
}
