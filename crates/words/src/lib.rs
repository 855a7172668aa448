//! Everything that the game says, in English and Russian. The wording is in `locales`.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};

#[cfg(test)]
mod tests;

/// Makes a [`Phrase`]. The id is always a literal, so that a test can find every one.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::new($id, vec![$((stringify!($name).into(), $value.into())),*])
    };
}

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    Russian,
}

impl Language {
    /// The languages that come with the program.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::English, Self::Russian].into_iter()
    }

    /// The name of the language's folder, such as `ru`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
        }
    }

    /// What the language calls itself.
    pub fn own_name(self) -> String {
        say!("language-own-name").in_language(self)
    }

    /// The language for a locale name such as `ru-RU` or `ru_RU.UTF-8`.
    pub fn for_locale(locale: &str) -> Self {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        if code.eq_ignore_ascii_case("ru") { Self::Russian } else { Self::English }
    }

    fn catalogue(self) -> &'static Catalogue {
        static ENGLISH: LazyLock<Catalogue> =
            LazyLock::new(|| load("en", include_str!("../locales/en/messages.ftl")));
        static RUSSIAN: LazyLock<Catalogue> =
            LazyLock::new(|| load("ru", include_str!("../locales/ru/messages.ftl")));
        match self {
            Self::English => &ENGLISH,
            Self::Russian => &RUSSIAN,
        }
    }
}

type Catalogue = FluentBundle<FluentResource>;

fn load(code: &str, source: &str) -> Catalogue {
    let language: unic_langid::LanguageIdentifier = code.parse().expect("a language code");
    let mut catalogue = Catalogue::new_concurrent(vec![language]);
    // Both languages run left to right, and the isolating marks would show in a terminal.
    catalogue.set_use_isolating(false);
    let messages = FluentResource::try_new(source.to_owned()).expect("valid Fluent");
    catalogue.add_resource(messages).expect("no message defined twice");
    catalogue
}

/// Something to say, not yet put into a language. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Phrase {
    id: Cow<'static, str>,
    details: Vec<(Cow<'static, str>, Detail)>,
}

impl Phrase {
    #[doc(hidden)]
    pub fn new(id: &'static str, details: Vec<(Cow<'static, str>, Detail)>) -> Self {
        Self { id: id.into(), details }
    }

    pub fn in_language(&self, language: Language) -> String {
        let catalogue = language.catalogue();
        let Some(pattern) = catalogue.get_message(&self.id).and_then(|message| message.value())
        else {
            return self.id.to_string();
        };
        let mut args = FluentArgs::new();
        for (name, detail) in &self.details {
            match detail {
                Detail::Text(text) => args.set(name.as_ref(), text.as_str()),
                Detail::Translated { english, russian } => match language {
                    Language::English => args.set(name.as_ref(), english.as_str()),
                    Language::Russian => args.set(name.as_ref(), russian.as_str()),
                },
                Detail::Number(number) => args.set(name.as_ref(), *number),
                Detail::Phrase(phrase) => args.set(name.as_ref(), phrase.in_language(language)),
            }
        }
        let mut errors = Vec::new();
        let text = catalogue.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.id);
        text.into_owned()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.in_language(Language::English))
    }
}

/// A value that fills a gap in a phrase. Numbers stay numbers, to choose plurals.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[doc(hidden)]
pub enum Detail {
    Text(String),
    Number(u64),
    Phrase(Phrase),
    /// Text that comes with its own translation, as a lesson's does.
    Translated {
        english: String,
        russian: String,
    },
}

impl Detail {
    /// Someone's own text, kept short and on one line.
    pub fn quoted(text: &str) -> Self {
        const MAX_LETTERS: usize = 40;
        let mut letters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
        let mut shown: String = letters.by_ref().take(MAX_LETTERS).collect();
        if letters.next().is_some() {
            shown.push('…');
        }
        Self::Text(shown)
    }

    pub fn phrases(items: impl Iterator<Item = Phrase>) -> Self {
        let joined = items.reduce(|first, second| say!("listed", first = first, second = second));
        joined.map_or(Self::Text(String::new()), Self::Phrase)
    }

    /// Things of which one is to be chosen. Russian puts an "or" before the last.
    pub fn alternatives(items: impl IntoIterator<Item: ToString>) -> Self {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        let russian = match &items[..] {
            [others @ .., last] if !others.is_empty() => {
                format!("{} или {last}", others.join(", "))
            }
            _ => items.concat(),
        };
        Self::Translated { english: items.join(", "), russian }
    }

    pub fn list(items: impl IntoIterator<Item: ToString>) -> Self {
        let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        Self::Text(items.join(", "))
    }
}

impl From<String> for Detail {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Phrase> for Detail {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

macro_rules! numbers_are_details {
    ($($number:ty),*) => {$(
        impl From<$number> for Detail {
            fn from(number: $number) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}
numbers_are_details!(u8, u16, u32, usize);
