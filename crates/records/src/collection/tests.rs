use super::*;

#[test]
fn a_game_is_added_to_a_file_in_its_own_encoding_and_line_ends() {
    let old = "[White \"Соков\"]\r\n[Black \"Городецкий\"]\r\n1. c3-d4 1-0\r\n";
    let new = "[White \"Ёлкин\"]\n\n1. a3-b4 *\n";
    let joined = format!("{old}\r\n{}", new.replace('\n', "\r\n"));
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| encoding_rs::IBM866.encode(text).0.into(),
        |text| encoding_rs::WINDOWS_1251.encode(text).0.into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        assert_eq!(Amendment::Add(new.to_owned()).apply(&encode(old), None), Ok(encode(&joined)));
        assert_eq!(count_games(&encode(&joined)), 2);
    }
    let joined = Amendment::Add(new.to_owned()).apply(b"[Event \"cut short\"]\n", None);
    assert!(
        matches!(joined, Err(AmendError::Refused(why)) if why.to_string().contains("breaks off"))
    );
}
