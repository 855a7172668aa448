use crate::{Detail, Language, LoadError, Phrase, say};

#[test]
fn a_phrase_survives_a_compact_encoding() {
    let pieces = say!("tally-pieces", count = 2_u8);
    let phrase = say!("listed", first = pieces, second = "c3".to_owned());
    let bytes = postcard::to_allocvec(&phrase).unwrap();
    let decoded: Phrase = postcard::from_bytes(&bytes).unwrap();
    assert_eq!(decoded, phrase);
    assert_eq!(decoded.in_language(Language::Russian), "2 шашки, c3");
}

#[test]
fn each_language_joins_alternatives_in_its_own_way() {
    for (squares, english, russian) in [
        (&[][..], "", ""),
        (&["c3"], "c3", "c3"),
        (&["c3", "e3"], "c3, e3", "c3 или e3"),
        (&["c3", "e3", "g3"], "c3, e3, g3", "c3, e3 или g3"),
    ] {
        let phrase = say!("verbatim", text = Detail::alternatives(squares));
        assert_eq!(phrase.to_string(), english);
        assert_eq!(phrase.in_language(Language::Russian), russian);
    }
}

#[test]
fn a_missing_or_faulty_message_falls_back_to_english() {
    let files = ["back = Zurück", "round-numbered = Runde { $nummer }"];
    let german = Language::load("de-XA", files).unwrap();
    assert_eq!(say!("back").in_language(german), "Zurück");
    assert_eq!(say!("quit").in_language(german), "Quit");
    assert_eq!(say!("round-numbered", number = 2_u8).in_language(german), "Round 2");
    let both = say!("listed", first = say!("back"), second = say!("quit"));
    assert_eq!(both.in_language(german), "Zurück, Quit");
    assert_eq!(german.own_name(), "de-XA");
}

#[test]
fn a_language_that_cannot_be_loaded_says_why() {
    let error = |code, source| Language::load(code, [source]).unwrap_err();
    assert_eq!(error("no such code", ""), LoadError::BadCode("no such code".to_owned()));
    assert_eq!(error("RU", ""), LoadError::CodeTaken("RU".to_owned()));
    assert_eq!(error("fr-XA", "back = { é").to_string(), "not valid Fluent: back = { é");
    assert!(error("fr-XA", "back = Un\nback = Deux").to_string().contains("back"));
    assert_eq!(Language::named("fr-XA"), None);
}
