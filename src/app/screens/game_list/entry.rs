//! One game of a list: what its row shows, and enough to open it.

use bevy::prelude::default;

use crate::app::session::{OpenGame, SavePolicy};
use crate::board::{BySide, Outcome};
use crate::game::{Game, Kind, PersonId, Player, Rules, Tags};
use crate::record::{Category, Library, Reader, Record, SaveFile};
use crate::words::Phrase;

pub struct Entry {
    pub number: usize,
    pub names: BySide<String>,
    pub event: String,
    pub date: String,
    pub rules: Option<Rules>,
    pub plies: usize,
    pub result: Option<Outcome>,
    /// Only a game that was played here, and counts in the score, has them.
    pub players: Option<BySide<Player>>,
    pub people: BySide<Option<PersonId>>,
    pub fault: Option<Phrase>,
    contents: Contents,
    /// The names, the event and the date, as a search sees them.
    words: String,
}

enum Contents {
    Text(Box<str>),
    Save(Box<SaveFile>),
    Unreadable,
}

impl Entry {
    fn new(number: usize, tags: &Tags, game: Option<&Game>, contents: Contents) -> Self {
        let tag = |name| tags.get(name).unwrap_or_default().trim().to_owned();
        let played = game.filter(|game| Category::of(game) != Category::Study);
        Self {
            number,
            words: folded(&["White", "Black", "Event", "Site", "Date"].map(tag).join(" ")),
            names: BySide { white: tag("White"), black: tag("Black") },
            event: tag("Event"),
            date: tag("Date"),
            rules: game.map(|game| game.start().rules()),
            plies: game.map_or(0, |game| game.tree.plies(game.end())),
            result: game.and_then(Game::result),
            players: played.map(|game| game.players),
            people: game.map(|game| game.people).unwrap_or_default(),
            fault: None,
            contents,
        }
    }

    pub(super) fn of_record(Record { source, tags, game, fault }: Record) -> Self {
        let entry =
            Self::new(source.number, &tags, game.as_ref(), Contents::Text(source.text.into()));
        Self { fault: fault.map(|fault| fault.phrase()), ..entry }
    }

    /// `None` for a game in which nothing was played.
    pub(super) fn of_save(number: usize, library: &Library, key: &str) -> Option<Self> {
        Some(match library.open(key) {
            Ok((_, game)) if game.is_blank() && game.result().is_none() => return None,
            Ok((file, game)) => {
                Self::new(number, &game.tags, Some(&game), Contents::Save(file.into()))
            }
            Err(fault) => Self {
                fault: Some(fault),
                ..Self::new(number, &default(), None, Contents::Unreadable)
            },
        })
    }

    pub fn kind(&self) -> Option<Kind> {
        self.rules.map(Rules::kind)
    }

    pub(super) fn has_all(&self, folded_words: &[&str]) -> bool {
        folded_words.iter().all(|word| self.words.contains(word))
    }

    /// `policy` is for a game that is not among the saves.
    pub(super) fn open(&self, policy: SavePolicy) -> Option<OpenGame> {
        match &self.contents {
            Contents::Save(file) => Some(OpenGame::saved((**file).clone(), file.game().ok()?)),
            Contents::Text(text) => {
                let mut records = Reader::new(text.as_bytes(), self.rules).flatten();
                Some(OpenGame::new(records.find_map(|record| record.game)?.into_study(), policy))
            }
            Contents::Unreadable => None,
        }
    }
}

/// Text as a search compares it.
pub(super) fn folded(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}
