//! What is written about a game and its moves.

use std::time::Duration;

/// What is written beside one step. The notes of the start speak of the whole game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// A comment before the first move of a variation.
    pub preface: String,
    /// The move's strength, such as `!` or `?!`.
    pub mark: String,
    /// PDN's numbered annotation glyphs.
    pub glyphs: Vec<u32>,
    pub comment: String,
    /// What the mover had left after the move.
    pub clock: Option<Duration>,
    /// What a review made of the position and the move, as `learn::Review` words it.
    pub review: String,
}

impl Notes {
    /// The glyphs from 1 on stand for these.
    pub const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
    pub const FORCED: u32 = 7;
    pub const WHITE_WINS: u32 = 18;
    pub const BLACK_WINS: u32 = 19;
    /// The signs for how a position stands, with their glyphs. A glyph shows as its first sign.
    pub const EVALUATIONS: [(&str, u32); 14] = [
        ("=", 10),
        ("∞", 13),
        ("+=", 14),
        ("+/=", 14),
        ("⩲", 14),
        ("=+", 15),
        ("=/+", 15),
        ("⩱", 15),
        ("±", 16),
        ("+/−", 16),
        ("∓", 17),
        ("−/+", 17),
        ("+−", Self::WHITE_WINS),
        ("−+", Self::BLACK_WINS),
    ];

    pub fn add_comment(&mut self, more: &str) {
        append(&mut self.comment, more);
    }

    /// The mark and the glyphs, as a book prints them.
    pub fn symbols(&self) -> String {
        let symbol = |&glyph: &u32| match glyph {
            1..=6 => Self::MARKS[glyph as usize - 1].to_owned(),
            _ => match Self::EVALUATIONS.iter().find(|(_, known)| *known == glyph) {
                Some((sign, _)) => format!(" {sign}"),
                None => format!(" ${glyph}"),
            },
        };
        self.mark.clone() + &self.glyphs.iter().map(symbol).collect::<String>()
    }
}

/// Joins two comments with a space.
pub(crate) fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}

/// A game's tags, such as `Event`, in their order. The case of a name does not matter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.place_of(name).map(|place| self.0[place].1.as_str())
    }

    /// Keeps any earlier tag of that name.
    pub fn push(&mut self, name: &str, value: String) {
        self.0.push((name.to_owned(), value));
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        match self.place_of(name) {
            Some(place) => self.0[place].1 = value.to_string(),
            None => self.push(name, value.to_string()),
        }
    }

    /// Removes every tag of that name, and returns the first.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let (_, value) = self.0.remove(self.place_of(name)?);
        self.0.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        Some(value)
    }

    /// Gives each tag the name that `new_name` has for it, if any.
    pub fn rename(&mut self, new_name: impl Fn(&str) -> Option<String>) {
        for (name, _) in &mut self.0 {
            if let Some(renamed) = new_name(name) {
                *name = renamed;
            }
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(other, _)| other.eq_ignore_ascii_case(name))
    }
}
