//! Reading and writing the sample of PDN that the tests of the commands and the window use too.

use shashki_game::Game;
use shashki_records::{Reader, Record, write};

pub const ANNOTATED: &str = include_str!("../data/games/annotated.pdn");

fn records(file: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(file.as_ref(), None).map(Result::unwrap).collect()
}

#[track_caller]
pub fn only_game(file: impl AsRef<[u8]>) -> Game {
    let [record] = <[_; 1]>::try_from(records(file)).ok().expect("one game");
    assert_eq!(record.fault.map(|fault| fault.to_string()), None);
    record.game.unwrap()
}

fn converted(file: impl AsRef<[u8]>) -> String {
    records(file).iter().map(|record| write(record.game.as_ref().unwrap())).collect()
}

#[test]
fn a_clean_file_is_written() {
    let expected = "\
[Event \"Вечер в клубе\"]
[Site \"Тула\"]
[Date \"2026.03.14\"]
[White \"Белых, \\\"Стриж\\\"\"]
[Black \"Чернов\"]
[Result \"0-1\"]
[GameType \"25,W,8,8,A0,0\"]

{A short lesson in
what a king can do.} 1. c3-d4 d6-c5 2. b2-c3 (2. g3-h4!?
{quieter} 2... c5-b4 (2... f6-e5 $6) 3. a3:c5) 2... e7-d6 3. a1-b2 d6-e5
4. g3-h4? {[%clk 0:04:58] Now the shot is on.} 4... c5-b4! 5. a3:c5 e5-f4
6. e3:e7 f8:b4 7. c3:a5 h6-g5 8. h4:f6 g7:a1 0-1
";
    assert_eq!(write(records(ANNOTATED)[0].game.as_ref().unwrap()), expected);
}

#[test]
fn the_same_games_come_from_any_encoding_and_layout() {
    let clean = converted(ANNOTATED);
    let utf16 = |order: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
        format!("{mark}{ANNOTATED}").encode_utf16().flat_map(order).collect()
    };
    let legacy =
        |encoding: &'static encoding_rs::Encoding| encoding.encode(ANNOTATED).0.into_owned();
    let files = [
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        legacy(encoding_rs::KOI8_R),
        legacy(encoding_rs::WINDOWS_1251),
        [legacy(encoding_rs::IBM866), vec![0x1a]].concat(),
        format!("\u{feff}{ANNOTATED}").into(),
        ANNOTATED.replace('\n', "\r\n").into(),
        ANNOTATED.replace('\n', "\r").into(),
        ANNOTATED.replace("]\n", "]  \n\n\t\n").into(),
        ANNOTATED.replace("\n\n", "\n").trim().into(),
        format!("Мои партии (1998-2000), 1. часть\n=====\n2026-12-25\n% exported\n\n{ANNOTATED}\nThe end").into(),
        ANNOTATED.replace("[Event \"A", "Round 2. Studies\n[EVENT \"A").replace("[FEN", "[fen").replace("c5", "C5").into(),
    ];
    for (index, file) in files.iter().enumerate() {
        assert_eq!(converted(file), clean, "file {index}");
    }
    // So long a file is decoded in several blocks, which may end anywhere.
    for index in [0, 3, 6, 7] {
        assert_eq!(
            converted(files[index].repeat(200)).replace('\u{feff}', ""),
            clean.repeat(200),
            "file {index}"
        );
    }
}
