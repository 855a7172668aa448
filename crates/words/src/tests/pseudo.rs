//! A made-up language for tests: English with an accent on every letter, and 40% longer. It shows
//! text that does not come from a language's folder, and places that are too small for a translation.
//!
//! The tests of other crates include this file by its path.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use shashki_words::Language;

const ACCENTED: &str = "áƀçđéƒĝĥíĵķĺṁñöþǫŕšţüṽŵẋýž";
const PERCENT_LONGER: usize = 40;

pub fn pseudo_language() -> Language {
    static PSEUDO: LazyLock<Language> = LazyLock::new(|| {
        let english = english_source();
        Language::load("en-XA", english.lines().map(translate)).unwrap()
    });
    *PSEUDO
}

/// The text of every file in the English folder.
pub fn english_source() -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .flat_map(|above| [above.join("locales/en"), above.join("crates/words/locales/en")])
        .find(|folder| folder.is_dir())
        .unwrap();
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|file| file.extension().is_some_and(|extension| extension == "ftl"))
        .map(|file| fs::read_to_string(file).unwrap() + "\n")
        .collect()
}

/// Translates a line of Fluent. It is made longer by repeating letters, evenly along its text.
fn translate(line: &str) -> String {
    let characters = classify(line);
    let text = || characters.iter().filter(|(_, is_text)| *is_text);
    let letters = text().filter(|(character, _)| character.is_ascii_alphabetic()).count();
    let extra = (text().count() * PERCENT_LONGER + 50) / 100;
    let extra_before = |letter: usize| letter * extra / letters;

    let mut translated = String::new();
    let mut done = 0;
    for &(character, is_text) in &characters {
        if is_text && character.is_ascii_alphabetic() {
            let repeats = extra_before(done + 1) - extra_before(done);
            translated.push_str(&accented(character).repeat(1 + repeats));
            done += 1;
        } else {
            translated.push(character);
        }
    }
    translated
}

/// Each character of a line, and whether it is text. Ids, variants' keys and placeables are not.
fn classify(line: &str) -> Vec<(char, bool)> {
    let after = |end: &str| line.find(end).map_or(line.len(), |place| place + end.len());
    let text_start = if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
        after("= ")
    } else if line.trim_start().starts_with(['[', '*']) {
        after("] ")
    } else {
        line.len() - line.trim_start().len()
    };
    let mut is_in_placeable = false;
    let mut characters = Vec::new();
    for (place, character) in line.char_indices() {
        let is_brace = matches!(character, '{' | '}');
        if is_brace {
            is_in_placeable = character == '{';
        }
        characters.push((character, place >= text_start && !is_brace && !is_in_placeable));
    }
    characters
}

fn accented(letter: char) -> String {
    let place = letter.to_ascii_lowercase() as usize - 'a' as usize;
    let accented = ACCENTED.chars().nth(place).unwrap();
    if letter.is_uppercase() { accented.to_uppercase().collect() } else { accented.into() }
}
