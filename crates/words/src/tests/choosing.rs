use super::pseudo::pseudo_language;
use crate::Language;

#[test]
fn the_language_follows_the_locale() {
    for (locale, language) in [
        ("ru", Language::Russian),
        ("RU", Language::Russian),
        ("ru-RU", Language::Russian),
        ("ru_BY.UTF-8", Language::Russian),
        ("ru.KOI8-R", Language::Russian),
        ("ru_RU@cyrillic", Language::Russian),
        ("ru-RU-u-ca-gregory", Language::Russian),
        ("en-RU", Language::English),
        ("rue", Language::English),
        ("C.UTF-8", Language::English),
        ("", Language::English),
    ] {
        assert_eq!(Language::for_locale(locale), language, "{locale}");
    }
}

#[test]
fn every_folder_is_a_language_that_can_be_chosen() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    let folders = folders.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let mut codes: Vec<_> =
        folders.map(|path| path.file_name().unwrap().display().to_string()).collect();
    codes.sort();
    assert_eq!(Vec::from_iter(Language::all().map(Language::code)), codes);
    for language in Language::all() {
        assert_eq!(Language::for_locale(language.code()), language);
        assert_eq!(Language::named(language.code()), Some(language));
        assert_eq!(Language::named(&language.name().to_uppercase()), Some(language));
        assert_ne!(language.own_name(), language.code(), "language-own-name is missing");
    }
    assert_eq!(Language::English.own_name(), "English");
    assert_eq!(Language::Russian.own_name(), "Русский");
}

#[test]
fn a_language_is_stored_by_its_name_and_an_unknown_one_is_english() {
    let read = |name: &str| {
        postcard::from_bytes::<Language>(&postcard::to_allocvec(name).unwrap()).unwrap()
    };
    for (name, language) in [
        ("english", Language::English),
        ("russian", Language::Russian),
        ("en-XA", pseudo_language()),
    ] {
        assert_eq!(postcard::to_allocvec(&language), postcard::to_allocvec(name));
        assert_eq!(read(name), language);
    }
    assert_eq!(read("klingon"), Language::English);
}
