use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use shashki_rules::board::{Outcome, Side};
use shashki_words::Language;

fn word_at(text: &str) -> String {
    text.chars().take_while(|c| c.is_ascii_alphanumeric() || *c == '-').collect()
}

/// The text of every file under the path that has the extension, but not of unit tests.
fn texts(path: &Path, extension: &str) -> String {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| texts(&entry.unwrap().path(), extension)).collect()
    } else if path.extension().is_some_and(|own| own == extension) {
        fs::read_to_string(path).unwrap() + "\n"
    } else {
        String::new()
    }
}

#[test]
fn the_code_says_every_message_and_no_other() {
    let read =
        |path, extension| texts(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path), extension);
    let english = read("crates/words/locales/en", "ftl");
    let written: BTreeSet<_> = english.lines().map(word_at).filter(|id| !id.is_empty()).collect();

    let code = read("src", "rs") + &read("crates", "rs");
    let lessons = read("crates/learn/data/lessons", "toml");
    let openings = read("crates/learn/data/openings.tsv", "tsv");
    let page = read("web/index.html", "html");
    let said: BTreeSet<_> = (code.split("say!(").skip(1).map(|call| &call.trim_start()[1..]))
        .chain(lessons.split('"').filter(|value| value.starts_with("lesson-")))
        .chain(openings.trim_end().lines().skip(1))
        .chain(page.split("data-message=\"").skip(1))
        .map(word_at)
        .collect();
    assert_eq!(Vec::from_iter(said.symmetric_difference(&written)), Vec::<&String>::new());
}

#[test]
fn a_result_is_worded_in_the_players_language() {
    let won = Outcome::Win(Side::Black).phrase();
    assert_eq!(won.in_language(Language::Russian), "Победа чёрных");
}
