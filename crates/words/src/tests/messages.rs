//! Checks every message of every language against the English one.

use std::collections::{BTreeMap, BTreeSet};

use super::pseudo::{english_source, pseudo_language};
use crate::language::FOLDERS;
use crate::lesson_texts::SOURCES;
use crate::{Detail, Language, LessonTexts, Phrase};

type Messages = BTreeMap<&'static str, BTreeSet<&'static str>>;

fn word_at(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap()
}

/// Each message's id, with the names of the values that it uses.
fn messages(source: &'static str) -> Messages {
    let mut messages = Messages::new();
    let mut id = "";
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = word_at(line);
        }
        messages.entry(id).or_default().extend(line.split('$').skip(1).map(word_at));
    }
    messages
}

fn messages_of(language: Language) -> Messages {
    let sources = FOLDERS.iter().chain(SOURCES).filter(|(code, _)| *code == language.code());
    sources.flat_map(|(_, source)| messages(source)).collect()
}

/// Every message, with numbers that reach each plural form. One message may use another, so each
/// is given all the values that any of them takes.
fn every_phrase() -> impl Iterator<Item = (&'static str, Phrase)> {
    LessonTexts::built_in().install();
    let english = messages(english_source().leak());
    let names: BTreeSet<_> = english.values().flatten().copied().collect();
    english.into_keys().flat_map(move |id| {
        [0, 1, 2, 5].map(|number| {
            let with = |phrase: Phrase, name| phrase.with(name, Detail::Number(number));
            (id, names.iter().copied().fold(Phrase::new(id), with))
        })
    })
}

#[test]
fn russian_has_the_same_messages_and_values_as_english() {
    assert_eq!(messages_of(Language::English), messages_of(Language::Russian));
}

#[test]
fn no_language_has_a_message_or_a_value_that_english_lacks() {
    let english = messages_of(Language::English);
    for language in Language::all() {
        for (id, values) in messages_of(language) {
            let is_known = english.get(id).is_some_and(|known| values.is_subset(known));
            assert!(is_known, "{}: {id}", language.code());
        }
    }
}

#[test]
fn every_message_comes_out_in_the_pseudo_language() {
    let mut english_length = 0;
    let mut pseudo_length = 0;
    for (id, phrase) in every_phrase() {
        let text = phrase.in_language(pseudo_language());
        assert!(!text.contains(|c: char| c.is_ascii_alphabetic()), "{id}: {text}");
        english_length += phrase.to_string().chars().count();
        pseudo_length += text.chars().count();
    }
    // The numbers in the gaps are not made longer.
    let percent = 100 * pseudo_length / english_length;
    assert!((139..=141).contains(&percent), "{percent}");
    assert!(Language::all().all(|language| language != pseudo_language()));
}
