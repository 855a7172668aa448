use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use shashki_rules::board::Side;
use shashki_words::Language;

const ENGLISH: &str = include_str!("../../crates/words/locales/en/messages.ftl");
const RUSSIAN: &str = include_str!("../../crates/words/locales/ru/messages.ftl");

fn word_at(text: &str) -> String {
    text.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '-').collect()
}

/// Each message's id, with the names of the values that it uses.
fn messages(catalogue: &str) -> Vec<(String, BTreeSet<String>)> {
    let mut messages: Vec<(String, BTreeSet<_>)> = Vec::new();
    for line in catalogue.lines() {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            messages.push((word_at(line), BTreeSet::new()));
        }
        if let Some((_, values)) = messages.last_mut() {
            values.extend(line.split('$').skip(1).map(word_at));
        }
    }
    messages
}

fn ids_said_in(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| ids_said_in(&entry.unwrap().path()))
            .collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return BTreeSet::new();
    }
    let source = fs::read_to_string(path).unwrap();
    source.split("say!(").skip(1).map(|call| word_at(&call.trim_start()[1..])).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_values() {
    assert_eq!(messages(ENGLISH), messages(RUSSIAN));
}

#[test]
fn the_code_says_every_message_and_no_other() {
    let written: BTreeSet<_> = messages(ENGLISH).into_iter().map(|(id, _)| id).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let said = &ids_said_in(&root.join("src")) | &ids_said_in(&root.join("crates"));
    assert_eq!(Vec::from_iter(said.symmetric_difference(&written)), Vec::<&String>::new());
}

#[test]
fn the_language_follows_the_locale() {
    for (locale, language) in [
        ("ru-RU", Language::Russian),
        ("ru_BY.UTF-8", Language::Russian),
        ("rue", Language::English),
        ("", Language::English),
    ] {
        assert_eq!(Language::for_locale(locale), language);
    }
    let won = shashki_rules::board::Outcome::Win(Side::Black).phrase();
    assert_eq!(won.in_language(Language::Russian), "Победа чёрных");
}
