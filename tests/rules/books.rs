//! The sample files of book text and of other programs' PDN, as the commands read them.

use shashki_records::{Reader, write};

use crate::commands;
use crate::files::{lines, piped};

/// Each game's rules, plies, result and players, and how its last position begins.
const SAMPLES: [(&str, &str); 37] = [
    ("01-problem-variety.pdn", "english 0 white White/Red W:W22,23,K10:B13,K29"),
    ("02-problem-10x10.pdn", "international 0 - -/- W:W27,32,38,43:B12,18,19,24"),
    ("03-position-line.txt", "russian 4 - -/- W:Wd4,e3,h4:Ba5,g5,h6"),
    ("04-fen-list.fen", "russian 0 - -/- W:Wc3,e3,Kh2:Bb6,f6|russian 0 - -/- B:Wa3,g3:Bd6,Kh8"),
    ("05-words-in-brackets.pdn", "russian 4 - Мухин/Седов"),
    (
        "06-prose-swallows-games.txt",
        "russian 8 - Nina Gray/Oleg Ray|russian 8 - Oleg Ray/Nina Gray",
    ),
    ("07-title-names.txt", "russian 4 - Nina Gray/Oleg Ray"),
    ("08-forced-star.pdn", "english 6 draw Ida Moss/Hal Finch"),
    ("09-start-colour.pdn", "pool 4 white Tino/Rudo"),
    ("10-variant-tag.pdn", "english 9 white kay/lee"),
    ("11-no-moves.pdn", "czech 0 white Hrubý/Malá"),
    ("12-lone-accent.pdn", "italian 2 - Neri/Gallo"),
    ("13-other-codepage.pdn", "czech 2 - Řehoř Kříž/Čeněk Šťovík"),
    ("14-result-2-0.pdn", "international 2 white Veld/Dijk"),
    ("15-big-glyph.pdn", "international 3 - -/-"),
    ("16-local-name-tags.pdn", "italian 5 black NERI Ugo/GALLO Pia"),
    ("17-american-typed.txt", "english 6 draw -/-"),
    ("19-position-tail.txt", "russian 0 - -/- W:Wg3,Kc1:Bb6,h6"),
    ("20-match-score.pdn", "international 2 - -/-"),
    ("21-hop-by-hop.pdn", "english 2 - -/- B:W27:B25"),
    ("23-plural-kings.txt", "russian 0 - -/- W:WKc3,Ke3,Kg3:BKa7"),
    ("24-whose-turn.txt", "russian 0 - -/- B:Wc3,e1,g3:Bb6,d8,h6"),
    ("25-cyrillic-file-d.txt", "russian 0 - -/- W:Wa1,c3,d4:Ba7,d6,e7"),
    (
        "26-line-after-resigning.txt",
        "russian 8 black Зуев/Лапин W:Wa1,a3,b2,c1,c3,d2,d4,e1,e3,g1,h2:Ba7,b6,b8,c5,d6,d8,e5,e7,f8,h6,h8",
    ),
    (
        "27-note-ends-game.txt",
        "russian 5 - -/- B:Wa1,a3,b2,c1,c3,d2,e1,e3,f2,f4,g1,h4:Ba7,b6,b8,c7,d6,d8,e5,e7,f6,f8,h6,h8",
    ),
    (
        "28-side-line-by-number.txt",
        "russian 8 - -/- W:Wa1,a3,b4,c1,c3,d2,e1,e3,f2,g1,g3,h4:Ba5,a7,b6,b8,d6,d8,e5,e7,f6,f8,h6,h8",
    ),
    ("29-lettered-notes.txt", "english 3 - -/- B:W18,24,31:B6,11,12"),
    (
        "32-score-in-title.txt",
        "russian 4 black Громов/Шилова W:Wa1,a3,b2,c1,c3,d2,e1,e3,g1,g3,h2,h4:Ba5,b6,b8,c7,d6,d8,e7,f6,f8,g7,h6,h8",
    ),
    ("33-labelled-players.txt", "russian 4 - Громова Т./Шилов Е."),
    (
        "37-replies-in-brackets.txt",
        "international 6 - -/- W:W27,28,32,33,34,35,36,37,38,40,41,42,43,44,45,46,47,48,49,50",
    ),
    (
        "38-no-games-found.txt",
        "english 8 - -/- B:W19,21,23,25,26,27,29,30,31,32:B1,2,3,4,6,7,9,10,12,14",
    ),
    (
        "39-list-and-chat-markup.txt",
        "russian 6 - -/- W:Wa1,a3,b2,c1,c3,d2,e1,f4,g1,g3,h2,h4:Ba5,b6,b8,c7,d6,d8,e5,e7,f8,g7,h6,h8",
    ),
    (
        "40-spaced-dots-at-move-1.txt",
        "russian 4 - -/- W:Wa1,a3,b2,c1,c3,d2,e1,e3,f2,f4,g1,g3:Ba7,b6,b8,c7,d6,d8,e5,e7,f6,f8,h6,h8",
    ),
    ("41-short-position-words.txt", "russian 0 - -/- B:We3,Kc1:Bb6,h6"),
    ("42-from-position-99.pdn", "international 4 white owl7/kite W:W22,39,44:B8,13,23"),
    ("43-numbered-hops.pdn", "russian 4 - -/- W:Wb2,g1:Bc7,f8"),
    ("45-decomposed-letters.txt", "russian 0 - -/- B:Wc3,e1,g3:Bb6,d8,h6"),
];

#[test]
fn each_sample_file_gives_its_right_result() {
    for (file, games) in SAMPLES {
        let output = commands::run(&format!("replay --json tests/data/reading/{file}"));
        let read = lines(&output);
        assert_eq!((output.status, read.len()), (0, games.split('|').count()), "{file}");
        for (game, expected) in read.iter().zip(games.split('|')) {
            let [rules, result, white, black, position] =
                ["rules", "result", "white", "black", "position"]
                    .map(|key| game[key].as_str().unwrap_or("-"));
            let summary = format!("{rules} {} {result} {white}/{black} {position}", game["plies"]);
            assert!(summary.starts_with(expected), "{file}: {summary}");
        }
    }
}

#[test]
fn each_sample_that_cannot_be_read_for_sure_says_why() {
    for (file, status, message) in [
        ("30-missed-capture-changes-variety.txt", 1, "read as russian, though they may be english"),
        ("30-missed-capture-changes-variety.txt", 1, "move 3 (a1-b2): Capturing is compulsory"),
        ("31-bad-square-in-list.txt", 1, "Game 2, line 2: “el” is not understood"),
        ("34-mixed-encodings.pdn", 0, "guessed to be windows-1252; --encoding"),
        ("35-short-file-encoding.pdn", 0, "guessed to be windows-1250; --encoding"),
        ("36-last-move-lost.txt", 1, "“f2-g3a7-b6” is not a move"),
        ("44-unfinished-short-capture.txt", 1, "(ce5): The capture is not over"),
    ] {
        let output = commands::run(&format!("replay tests/data/reading/{file}"));
        assert_eq!(output.status, status, "{file}");
        assert!(output.messages.contains(message), "{file}: {}", output.messages);
    }
}

#[test]
fn a_sample_reads_the_same_however_it_was_saved() {
    let read = |bytes: &[u8]| {
        let games = Reader::new(bytes, None).map(|record| record.unwrap().game);
        Vec::from_iter(games.map(|game| game.as_ref().map(write)))
    };
    let files = std::fs::read_dir("tests/data/reading").unwrap();
    let texts = files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok());
    for text in texts {
        let marked = format!("\u{feff}{text}");
        let decomposed = text.replace('ё', "е\u{308}").replace('й', "и\u{306}");
        for saved in [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.trim_end().into(),
            format!("\n\n{text}\n\n\u{1a}").into_bytes(),
            decomposed.into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
        ] {
            assert_eq!(read(&saved), read(text.as_bytes()), "{}", String::from_utf8_lossy(&saved));
        }
    }
}

#[test]
fn text_in_two_columns_is_reported_by_its_move_numbers() {
    let text = include_str!("../data/reading/18-two-columns.txt");
    let fault = piped("replay - --game russian", &format!("[Event \"\"] {text}")).messages;
    assert!(fault.contains("move numbers stop agreeing"), "{fault}");
    assert!(fault.contains("“3.”, where White's move 2"), "{fault}");
}

#[test]
fn a_converted_file_keeps_its_variety_beside_a_bad_position() {
    let once = commands::run("convert tests/data/reading/22-man-on-far-row.pdn").out;
    let rules: Vec<_> = lines(&piped("replay - --json", &once))
        .iter()
        .map(|game| game["rules"].to_string())
        .collect();
    assert_eq!(rules, ["\"english\"", "null", "\"english\""]);
}

#[test]
fn one_accent_is_enough_to_tell_an_encoding() {
    assert!(
        commands::run("convert tests/data/reading/12-lone-accent.pdn")
            .out
            .contains("{questa è solida}")
    );
}
