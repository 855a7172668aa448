use crate::{Language, Phrase, say};

#[test]
fn a_phrase_survives_a_compact_encoding() {
    let pieces = say!("tally-pieces", count = 2_u8);
    let phrase = say!("listed", first = pieces, second = "c3".to_owned());
    let bytes = postcard::to_allocvec(&phrase).unwrap();
    let decoded: Phrase = postcard::from_bytes(&bytes).unwrap();
    assert_eq!(decoded, phrase);
    assert_eq!(decoded.in_language(Language::Russian), "2 шашки, c3");
}
