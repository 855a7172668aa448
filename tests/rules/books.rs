//! The sample files of book text and of other programs' PDN, as the commands read them.

use crate::commands;
use crate::files::{lines, piped};

#[test]
fn each_sample_file_gives_its_right_result() {
    for (file, games) in [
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
        ("17-american-typed.txt", "english 6 - -/-"),
        ("19-position-tail.txt", "russian 0 - -/- W:Wg3,Kc1:Bb6,h6"),
        ("20-match-score.pdn", "international 2 - -/-"),
        ("21-hop-by-hop.pdn", "english 2 - -/- B:W27:B25"),
    ] {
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
