//! One game of a list: what its row shows, and enough to open it and to search it.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::default;

use crate::app::session::{OpenGame, SavePolicy};
use crate::board::{BySide, Outcome};
use crate::game::{Game, Kind, PersonId, Player, Rules, Tags};
use crate::learn::is_exercise;
use crate::record::{Category, GameIndex, Library, Reader, Record, SaveFile};
use crate::words::Phrase;

pub struct Entry {
    pub number: usize,
    pub names: BySide<Arc<Field>>,
    pub event: Arc<Field>,
    pub date: Arc<Field>,
    pub(super) site: Arc<Field>,
    pub(super) year: Option<u16>,
    pub rules: Option<Rules>,
    pub plies: usize,
    pub result: Option<Outcome>,
    /// Only a game that was played here, and counts in the score, has them.
    pub players: Option<BySide<Player>>,
    pub people: BySide<Option<PersonId>>,
    pub fault: Option<Box<Phrase>>,
    pub(super) is_exercise: bool,
    pub(super) index: GameIndex,
    contents: Contents,
}

/// The value of a tag.
pub struct Field {
    pub text: Arc<str>,
    pub(super) folded: Box<str>,
}

/// A large file repeats its names, so each is kept once.
#[derive(Default)]
pub(super) struct Fields(HashMap<Arc<str>, Arc<Field>>);

enum Contents {
    Text(Box<str>),
    Save(Box<SaveFile>),
    Unreadable,
}

impl Fields {
    fn shared(&mut self, text: &str) -> Arc<Field> {
        self.0.get(text).cloned().unwrap_or_else(|| {
            let field = Arc::new(Field { text: text.into(), folded: folded(text).into() });
            self.0.insert(field.text.clone(), field.clone());
            field
        })
    }

    fn entry(
        &mut self,
        number: usize,
        tags: &Tags,
        game: Option<&Game>,
        contents: Contents,
    ) -> Entry {
        let mut field = |name| self.shared(tags.get(name).unwrap_or_default().trim());
        let played = game.filter(|game| Category::of(game) != Category::Study);
        Entry {
            number,
            names: BySide { white: field("White"), black: field("Black") },
            event: field("Event"),
            date: field("Date"),
            site: field("Site"),
            year: tags.year(),
            rules: game.map(|game| game.start().rules()),
            plies: game.map_or(0, |game| game.tree.plies(game.end())),
            result: game.and_then(Game::result),
            players: played.map(|game| game.players),
            people: game.map(|game| game.people).unwrap_or_default(),
            fault: None,
            is_exercise: game.is_some_and(is_exercise),
            index: game.map(|game| GameIndex::of(&game.tree)).unwrap_or_default(),
            contents,
        }
    }

    pub fn of_record(&mut self, Record { source, tags, game, fault }: Record) -> Entry {
        // A copy of the exact size leaves no gaps in memory.
        let text = Contents::Text(source.text.as_str().into());
        let entry = self.entry(source.number, &tags, game.as_ref(), text);
        Entry { fault: fault.map(|fault| fault.phrase().into()), ..entry }
    }

    /// `None` for a game in which nothing was played.
    pub fn of_save(&mut self, number: usize, library: &Library, key: &str) -> Option<Entry> {
        Some(match library.open(key) {
            Ok((_, game)) if game.is_blank() && game.result().is_none() => return None,
            Ok((file, game)) => {
                self.entry(number, &game.tags, Some(&game), Contents::Save(file.into()))
            }
            Err(fault) => Entry {
                fault: Some(fault.into()),
                ..self.entry(number, &default(), None, Contents::Unreadable)
            },
        })
    }
}

impl Entry {
    pub fn kind(&self) -> Option<Kind> {
        self.rules.map(Rules::kind)
    }

    pub fn game(&self) -> Option<Game> {
        match &self.contents {
            Contents::Save(file) => file.game().ok(),
            Contents::Text(text) => {
                let mut records = Reader::new(text.as_bytes(), self.rules).flatten();
                Some(records.find_map(|record| record.game)?.into_study())
            }
            Contents::Unreadable => None,
        }
    }

    /// `policy` is for a game that is not among the saves.
    pub(super) fn open(&self, policy: SavePolicy) -> Option<OpenGame> {
        Some(match &self.contents {
            Contents::Save(file) => OpenGame::saved((**file).clone(), self.game()?),
            _ => OpenGame::new(self.game()?, policy),
        })
    }
}

/// Text as a search compares it.
pub(super) fn folded(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}
