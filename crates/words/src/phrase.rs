//! Something to say, and the values that fill its gaps.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::lesson_texts;

/// Makes a [`Phrase`] from a message's id and its values. The id is always a literal, so that a
/// test can find every one.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::new($id)$(.with(stringify!($name), $value.into()))*
    };
}

/// Something to say, not yet put into a language. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Phrase {
    id: Cow<'static, str>,
    details: Vec<(Cow<'static, str>, Detail)>,
}

impl Phrase {
    /// The message with this id. It is for ids that come from data: code uses [`say!`].
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), details: Vec::new() }
    }

    /// Gives one of the message's variables its value.
    pub fn with(mut self, name: &'static str, value: Detail) -> Self {
        self.details.push((name.into(), value));
        self
    }

    /// The text in that language, or in English if the language lacks the message.
    pub fn in_language(&self, language: Language) -> String {
        let mut arguments = FluentArgs::new();
        for (name, detail) in &self.details {
            let name = name.as_ref();
            match detail {
                Detail::Text(text) => arguments.set(name, text.as_str()),
                Detail::Number(number) => arguments.set(name, *number),
                Detail::Phrase(phrase) => arguments.set(name, phrase.in_language(language)),
            }
        }
        let text_in = |language: Language| {
            let in_lessons = || lesson_texts::catalogue(language)?.format(&self.id, &arguments);
            language.catalogue().format(&self.id, &arguments).or_else(in_lessons)
        };
        let text = text_in(language).or_else(|| text_in(Language::English));
        debug_assert!(text.is_some(), "no such message, or a value is missing: {self:?}");
        text.unwrap_or_else(|| self.id.to_string())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.in_language(Language::English))
    }
}

impl Language {
    /// What the language calls itself, or its code if it does not say.
    pub fn own_name(self) -> String {
        let name = self.catalogue().format(&say!("language-own-name").id, &FluentArgs::new());
        name.unwrap_or_else(|| self.code().to_owned())
    }
}

/// A value that fills a gap in a phrase. Numbers stay numbers, to choose plurals.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Detail {
    Text(String),
    Number(u64),
    Phrase(Phrase),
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

    /// Phrases one after another.
    pub fn phrases(items: impl Iterator<Item = Phrase>) -> Self {
        let joined = items.reduce(|first, second| say!("listed", first = first, second = second));
        joined.map_or(Self::Text(String::new()), Self::Phrase)
    }

    /// Things of which one is to be chosen. A language may put an "or" before the last.
    pub fn alternatives(items: impl IntoIterator<Item: ToString>) -> Self {
        let mut others: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        let last = others.pop().unwrap_or_default();
        if others.is_empty() {
            return Self::Text(last);
        }
        Self::Phrase(say!("alternatives", others = others.join(", "), last = last))
    }

    /// Things with commas between them.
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
