//! What is written about a game and its moves.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What is written beside one step. The notes of the start speak of the whole game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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

    /// The move's mark, whether the file gave it as such or as a glyph.
    pub fn strength(&self) -> &str {
        let glyph = self.glyphs.iter().find(|glyph| (1..=6).contains(*glyph));
        glyph.map_or(&self.mark, |&glyph| Self::MARKS[glyph as usize - 1])
    }

    pub fn set_mark(&mut self, mark: &str) {
        self.glyphs.retain(|glyph| !(1..=6).contains(glyph));
        mark.clone_into(&mut self.mark);
    }

    pub fn set_evaluation(&mut self, glyph: Option<u32>) {
        self.glyphs.retain(|old| Self::EVALUATIONS.iter().all(|(_, known)| known != old));
        self.glyphs.extend(glyph);
    }

    /// Parts typed text such as `ba5!` into the move and its mark.
    pub fn split_mark(typed: &str) -> (&str, Option<&'static str>) {
        let text = typed.trim().trim_end_matches(['!', '?']);
        let mark = Self::MARKS.into_iter().find(|mark| *mark == &typed.trim()[text.len()..]);
        (text.trim_end(), mark)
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
pub fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}

/// A game's tags, such as `Event`, in their order. The case of a name does not matter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.place_of(name).map(|place| self.0[place].1.as_str())
    }

    /// The year of the date, or else one that the event names.
    pub fn year(&self) -> Option<u16> {
        let texts = ["Date", "Event"].into_iter().filter_map(|name| self.get(name));
        let mut numbers = texts.flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
        numbers.find(|number| number.len() == 4)?.parse().ok()
    }

    /// The tag's value, unless it is a question mark or the like.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).map(str::trim).filter(|text| text.contains(char::is_alphanumeric))
    }

    /// `Ivanov – Petrov`, or the one name that is known.
    pub fn players(&self) -> String {
        Vec::from_iter(["White", "Black"].into_iter().filter_map(|name| self.known(name)))
            .join(" – ")
    }

    /// The event, the place and the year, as far as they are known.
    pub fn occasion(&self) -> String {
        let mut parts =
            Vec::from_iter(["Event", "Site"].into_iter().filter_map(|name| self.known(name)));
        let year = self.year().map(|year| year.to_string());
        let is_said = |year: &&str| parts.iter().any(|part| part.contains(year));
        parts.extend(year.as_deref().filter(|year| !is_said(year)));
        parts.join(", ")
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
