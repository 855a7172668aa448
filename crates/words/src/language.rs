//! The languages that the game speaks, and how one is chosen.

use std::sync::{Mutex, MutexGuard, PoisonError};

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unic_langid::LanguageIdentifier;

use crate::catalogue::{Catalogue, LoadError};

/// The name of each folder of `locales`, with the text of its files, other than the lessons.
pub static FOLDERS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    code: &'static str,
}

#[expect(non_upper_case_globals, reason = "earlier releases had these as an enum's variants")]
impl Language {
    pub const English: Self = Self { code: "en" };
    pub const Russian: Self = Self { code: "ru" };
}

impl Language {
    /// The languages that come with the program, in the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        FOLDERS.iter().map(|&(code, _)| Self { code })
    }

    /// The closest of [`Self::all`] to a locale such as `ru-RU` or `ru_RU.UTF-8`, or else English.
    pub fn for_locale(locale: &str) -> Self {
        // A locale may go on to an encoding or to extensions, which an identifier cannot hold.
        let requested = [&['.', '@'][..], &['-', '_']]
            .map(|ends| locale.split(ends).next().and_then(|start| start.parse().ok()));
        let requested: Vec<LanguageIdentifier> = requested.into_iter().flatten().collect();
        let available: Vec<LanguageIdentifier> =
            Self::all().map(|language| language.code.parse().unwrap_or_default()).collect();
        let best = negotiate_languages(&requested, &available, None, NegotiationStrategy::Lookup);
        let chosen = Self::all().zip(&available).find(|(_, id)| best.contains(id));
        chosen.map_or(Self::English, |(language, _)| language)
    }

    /// Makes a language from the texts of its Fluent files. It lasts until the program ends, and is
    /// not one of [`Self::all`].
    pub fn load(
        code: &str,
        sources: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, LoadError> {
        let source = sources.into_iter().map(|file| format!("{}\n", file.as_ref())).collect();
        let catalogue = Catalogue::parse(code, source)?;
        if Self::named(code).is_some() {
            return Err(LoadError::CodeTaken(code.to_owned()));
        }
        let language = Self { code: code.to_owned().leak() };
        parsed().push((language, Box::leak(Box::new(catalogue))));
        Ok(language)
    }

    /// The name of the language's folder, such as `ru`.
    pub fn code(self) -> &'static str {
        self.code
    }

    /// What the settings file and the command line call it. That is its code, except for the two
    /// languages that earlier releases had.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "english",
            Self::Russian => "russian",
            _ => self.code,
        }
    }

    /// The language with this name or code, in capitals or not.
    pub fn named(name: &str) -> Option<Self> {
        let parsed = parsed();
        let mut known = Self::all().chain(parsed.iter().map(|&(language, _)| language));
        known.find(|language| {
            name.eq_ignore_ascii_case(language.name()) || name.eq_ignore_ascii_case(language.code)
        })
    }

    /// A folder is parsed when it is first needed, so start-up pays for only one language.
    pub(crate) fn catalogue(self) -> &'static Catalogue {
        let mut parsed = parsed();
        if let Some(&(_, catalogue)) = parsed.iter().find(|(language, _)| *language == self) {
            return catalogue;
        }
        let (code, source) = FOLDERS.iter().find(|(code, _)| *code == self.code).expect("a folder");
        let catalogue = Catalogue::parse(code, source.to_string())
            .unwrap_or_else(|error| panic!("locales/{code}: {error}"));
        parsed.push_mut((self, Box::leak(Box::new(catalogue)))).1
    }
}

fn parsed() -> MutexGuard<'static, Vec<(Language, &'static Catalogue)>> {
    static PARSED: Mutex<Vec<(Language, &Catalogue)>> = Mutex::new(Vec::new());
    PARSED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Default for Language {
    fn default() -> Self {
        Self::English
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A language that this program lacks is read as English, so that the rest of a file still loads.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::named(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}
