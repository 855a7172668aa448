//! What the words of book text mean, from one table for each language.
//!
//! A table's line gives a meaning and then its words, in lower case. Endings may follow a stem in
//! brackets: `king(|s)`. All the tables apply at once, since no text says what language it is in.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::Side;

const TABLES: [&str; 11] = [
    include_str!("../../vocabulary/cs.txt"),
    include_str!("../../vocabulary/de.txt"),
    include_str!("../../vocabulary/en.txt"),
    include_str!("../../vocabulary/es.txt"),
    include_str!("../../vocabulary/fr.txt"),
    include_str!("../../vocabulary/it.txt"),
    include_str!("../../vocabulary/nl.txt"),
    include_str!("../../vocabulary/pl.txt"),
    include_str!("../../vocabulary/pt.txt"),
    include_str!("../../vocabulary/ru.txt"),
    include_str!("../../vocabulary/uk.txt"),
];

/// One thing that a word can say.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    /// Names White.
    White,
    /// Names Black.
    Black,
    /// Names Black, except in a set of black and red pieces.
    Red,
    /// The next piece is a king.
    King,
    /// The pieces that follow are kings.
    Kings,
    /// The pieces that follow are men.
    Men,
    /// An abbreviation, so a full stop after it ends no sentence.
    Short,
    /// The side that is named beside it is to move.
    Turn,
    /// Adds nothing to a list, a turn or a result.
    Filler,
    /// The side that is named beside it wins.
    Wins,
    /// The side that is named beside it loses.
    Loses,
    /// The side that is named beside it gives up, so no move follows.
    Resigns,
    /// The game is drawn.
    Draw,
    /// What follows in the sentence did not happen: "if", "better", "threatens".
    Supposes,
    /// What follows may or may not be what happens now: "after", "last", "best".
    Qualifies,
    /// Heads a note on another line of play.
    Note,
    /// Makes the moves just before it the subject of a remark: "loses", "would".
    Judges,
    /// The moves that follow were played: "then", "continued".
    Continues,
    /// Heads a game or a problem.
    Heading,
    /// A part of a person's name that has no capital.
    Particle,
    /// Names White, in a tag only.
    WhiteTag,
    /// Names Black, in a tag only.
    BlackTag,
    /// Names the tag `Event`.
    EventTag,
    /// Names the tag `Site`.
    SiteTag,
    /// Names the tag `Date`.
    DateTag,
    /// Names the tag `Round`.
    RoundTag,
    /// Names the tag `Result`.
    ResultTag,
}

impl Meaning {
    /// The words for a side.
    pub const SIDES: [Self; 3] = [Self::White, Self::Black, Self::Red];
    /// The words for a kind of piece.
    pub const PIECES: [Self; 3] = [Self::King, Self::Kings, Self::Men];
    /// The words for a result.
    pub const RESULTS: [Self; 4] = [Self::Wins, Self::Loses, Self::Resigns, Self::Draw];
}

/// All that one word can mean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Meanings(u32);

static WORDS: LazyLock<HashMap<String, Meanings>> = LazyLock::new(|| {
    let mut words = HashMap::<String, Meanings>::new();
    for line in TABLES.iter().flat_map(|table| table.lines()).filter(|line| !line.starts_with('#'))
    {
        let (name, entries) = line.split_once(':').expect("a meaning before the words");
        let meaning =
            Meaning::deserialize(StrDeserializer::<Error>::new(name)).expect("a known meaning");
        for entry in entries.split_whitespace() {
            let (stem, endings) = entry.split_once('(').unwrap_or((entry, ""));
            for ending in endings.trim_end_matches(')').split('|') {
                words.entry(format!("{stem}{ending}")).or_default().0 |= 1 << meaning as u32;
            }
        }
    }
    words
});

impl Meanings {
    /// Looks a word up, whatever its case and the punctuation round it.
    pub fn of(word: &str) -> Self {
        let letters = word.trim_matches(|letter: char| !letter.is_alphanumeric());
        let lower = letters.chars().filter(|&letter| letter != '.').flat_map(char::to_lowercase);
        let key: String = lower.map(|letter| if letter == 'ё' { 'е' } else { letter }).collect();
        WORDS.get(&key).copied().unwrap_or_default()
    }

    /// Whether the word can mean this.
    pub fn has(self, meaning: Meaning) -> bool {
        self.0 >> meaning as u32 & 1 == 1
    }

    /// Whether the word can mean one of these.
    pub fn has_any(self, meanings: &[Meaning]) -> bool {
        meanings.iter().any(|&meaning| self.has(meaning))
    }

    /// Whether the word names a side, and is no abbreviation.
    pub fn names_side_in_full(self) -> bool {
        self.has_any(&Meaning::SIDES) && !self.has(Meaning::Short)
    }

    /// The side that the word names, where `red` is the side with the red pieces.
    pub fn side(self, red: Side) -> Option<Side> {
        let sides = [Side::White, Side::Black, red];
        Meaning::SIDES
            .into_iter()
            .zip(sides)
            .find(|(name, _)| self.has(*name))
            .map(|(_, side)| side)
    }
}

/// The side with the red pieces in a text of these words. Against Black, Red stands for White.
pub fn red_side(words: impl Iterator<Item = Meanings>) -> Side {
    let sides = words.filter(|word| word.names_side_in_full());
    let named = Meanings(sides.fold(0, |all, word| all | word.0));
    if named.has(Meaning::Black) && !named.has(Meaning::White) { Side::White } else { Side::Black }
}
