//! The text of the lessons. It is kept apart, so that a web page can show its menu without it.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::catalogue::Catalogue;
use crate::language::Language;

/// Each language's code, with its `lessons.ftl`.
pub static SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

static INSTALLED: OnceLock<Vec<Installed>> = OnceLock::new();

/// The messages of the lessons, in every language. Until they are installed, none can be said.
#[derive(Clone, Serialize, Deserialize)]
pub struct LessonTexts(Vec<(String, String)>);

struct Installed {
    code: String,
    source: String,
    catalogue: OnceLock<Catalogue>,
}

impl LessonTexts {
    /// Those that come with the program.
    pub fn built_in() -> Self {
        Self(SOURCES.iter().map(|&(code, source)| (code.to_owned(), source.to_owned())).collect())
    }

    /// Only the first call counts.
    pub fn install(&self) {
        let unparsed = |(code, source)| Installed { code, source, catalogue: OnceLock::new() };
        INSTALLED.get_or_init(|| self.0.iter().cloned().map(unparsed).collect());
    }
}

pub fn catalogue(language: Language) -> Option<&'static Catalogue> {
    let Installed { code, source, catalogue } =
        INSTALLED.get()?.iter().find(|installed| installed.code == language.code())?;
    Some(catalogue.get_or_init(|| {
        Catalogue::parse(code, source.clone())
            .unwrap_or_else(|error| panic!("locales/{code}/lessons.ftl: {error}"))
    }))
}
