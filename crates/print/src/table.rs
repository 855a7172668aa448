//! A table as CSV, for a spreadsheet.

use serde::{Deserialize, Serialize};

/// Without it, Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    /// The game's own words.
    Text(String),
    /// What somebody has typed. It has to stay text, whatever it looks like.
    Name(String),
    Number(usize),
}

/// The rows must be of one length.
pub fn csv(rows: &[Vec<Cell>]) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row.iter().map(Cell::field)).expect("rows of one length");
    }
    writer.into_inner().expect("room in memory")
}

impl Cell {
    /// A spreadsheet takes quoted text for a formula, a number, a date or a truth value all the
    /// same, unless an apostrophe comes first.
    fn field(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Name(text) if could_be_misread(text) => format!("'{text}"),
            Self::Text(text) | Self::Name(text) => text.clone(),
        }
    }
}

fn could_be_misread(text: &str) -> bool {
    const VALUES: [&str; 7] = ["true", "false", "истина", "ложь", "nan", "inf", "infinity"];
    text.starts_with(|first: char| !first.is_alphabetic())
        || text.contains(|c: char| c.is_ascii_digit())
        || VALUES.contains(&text.to_lowercase().as_str())
}
