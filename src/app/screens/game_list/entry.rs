//! One game of a list: what its row shows, and enough to open it and to search it.

use std::collections::HashMap;
use std::sync::Arc;

use shashki_game::{Game, Kind, Rules};
use shashki_learn::is_exercise;
use shashki_records::{GameIndex, Reader, Record};
use shashki_rules::board::{BySide, Outcome};

use crate::app::base::Misread;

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
    pub fault: Option<Box<Misread>>,
    pub(super) is_exercise: bool,
    pub(super) index: GameIndex,
    text: Box<str>,
}

/// The value of a tag.
pub struct Field {
    pub text: Arc<str>,
    pub(super) folded: Box<str>,
}

/// A large file repeats its names, so each is kept once.
#[derive(Default)]
pub(super) struct Fields(HashMap<Arc<str>, Arc<Field>>);

impl Fields {
    fn shared(&mut self, text: &str) -> Arc<Field> {
        self.0.get(text).cloned().unwrap_or_else(|| {
            let field = Arc::new(Field { text: text.into(), folded: folded(text).into() });
            self.0.insert(field.text.clone(), field.clone());
            field
        })
    }

    pub fn entry(&mut self, Record { source, tags, game, fault }: Record) -> Entry {
        let mut field = |name| self.shared(tags.get(name).unwrap_or_default().trim());
        let game = game.as_ref();
        Entry {
            number: source.number,
            names: BySide { white: field("White"), black: field("Black") },
            event: field("Event"),
            date: field("Date"),
            site: field("Site"),
            year: tags.year(),
            rules: game.map(|game| game.start().rules()),
            plies: game.map_or(0, |game| game.tree.plies(game.end())),
            result: game.and_then(Game::result),
            fault: fault.map(|fault| Box::new(fault.into())),
            is_exercise: game.is_some_and(is_exercise),
            index: game.map(|game| GameIndex::of(&game.tree)).unwrap_or_default(),
            // A copy of the exact size leaves no gaps in memory.
            text: source.text.as_str().into(),
        }
    }
}

impl Entry {
    pub fn kind(&self) -> Option<Kind> {
        self.rules.map(Rules::kind)
    }

    pub fn game(&self) -> Option<Game> {
        study_of_text(&self.text, self.rules)
    }
}

/// The text's first game.
pub fn study_of_text(text: &str, rules: Option<Rules>) -> Option<Game> {
    let mut records = Reader::new(text.as_bytes(), rules).flatten();
    Some(records.find_map(|record| record.game)?.into_study())
}

/// Text as a search compares it.
pub fn folded(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}
