//! Everything that the game says. Each language is a folder of Fluent files in `locales`.
//!
//! ```
//! use shashki_words::{Language, say};
//!
//! let phrase = say!("tally-pieces", count = 2_u8);
//! assert_eq!(phrase.to_string(), "2 pieces");
//! assert_eq!(phrase.in_language(Language::for_locale("ru-RU")), "2 шашки");
//! ```

#[cfg(test)]
extern crate self as shashki_words;

mod catalogue;
mod language;
mod lesson_texts;
mod phrase;
#[cfg(test)]
mod tests;

pub use catalogue::LoadError;
pub use language::Language;
pub use lesson_texts::LessonTexts;
pub use phrase::{Detail, Phrase};
