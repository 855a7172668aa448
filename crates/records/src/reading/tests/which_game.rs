//! Which variety, which board and which encoding a file is read in.

use encoding_rs::{IBM866, KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use shashki_game::{Position, Rules};
use shashki_rules::board::{Outcome, Side};

use crate::test_support::*;

fn varieties(text: &str) -> Vec<&'static str> {
    let name = |record: &crate::Record| {
        record.game.as_ref().map_or("bad", |game| game.start().rules().name())
    };
    records(text).iter().map(name).collect()
}

#[test]
fn with_no_moves_the_squares_choose_the_variety() {
    for (position, variety) in [
        ("W:W22,K10:B13", "english"),
        ("W:W22,33:B13", "international"),
        ("W:W22,60:B13", "canadian"),
        ("W:Wc3,e3:Bb6", "russian"),
        ("W:Wa2,b2,c3:Ba6,b6", "turkish"),
        ("W:Wc3,j2:Bi9", "international"),
    ] {
        assert_eq!(varieties(&format!("[FEN \"{position}\"] *")), [variety]);
        let pasted = Position::of_any_game(position, RUSSIAN).unwrap();
        assert_eq!(pasted.rules().name(), variety, "{position}");
    }
}

#[test]
fn one_bad_position_never_changes_the_guess() {
    let file = |games: [&str; 3]| games.map(|game| format!("[FEN {game} *\n")).concat();
    for bad in ["\"B:W22:B30\"]", "\"W:W22,33:B9\"]", "\"W:W22:B9,30\"] 1. 22-18"] {
        for good in ["\"W:W22:B9\"]", "\"W:W22:B9\"] 1. 22-18"] {
            assert_eq!(varieties(&file([bad, good, good])), ["bad", "english", "english"], "{bad}");
        }
    }
    let bad = "\"W:Wc3,c4:Bb6\"]";
    let good = "\"W:Wc3:Bb6\"]";
    assert_eq!(varieties(&file([good, bad, good])), ["russian", "bad", "russian"]);
    assert_eq!(varieties("[FEN \"B:W22:B30\"] *"), ["bad"]);
}

#[test]
fn every_field_of_the_game_type_counts() {
    let end = |game_type: &str, rest: &str| {
        let game = only_game(format!("[GameType \"{game_type}\"] {rest} 1-0"));
        (game.start().rules().name(), end_of(&game), game.result())
    };
    let won =
        |variety, position: &str, side| (variety, position.to_owned(), Some(Outcome::Win(side)));
    for (game_type, rest, expected) in [
        // The side that starts has the near corner, and the first figure of the result.
        ("23,W,8,8,A0,0", "[FEN \"W:Wc3:Bh8\"] 1. c3-d4", won("pool", "B:W18:B4", Side::White)),
        ("25,B,8,8,A0,0", "[FEN \"B:Wh8:Bc3\"] 1. cd4", won("russian", "W:Wa1:Be5", Side::Black)),
        ("21,W,8,8,N1,0", "[FEN \"W:W11:B32\"] 1. 11-15", won("english", "B:W18:B1", Side::White)),
        // Square 1 in another corner, and the other colour of squares.
        ("25,W,8,8,N0,0", "[FEN \"W:W10:B32\"] 1. 10-14", won("russian", "B:Wd4:Bh8", Side::White)),
        ("25,W,8,8,A0,1", "[FEN \"W:Wb1:Ba8\"] 1. b1-a2", won("russian", "B:Wh2:Bh8", Side::White)),
        (
            "20,W,8,8,A0,0",
            "[FEN \"W:Wc3:Bh8\"] 1. c3-d4",
            won("brazilian", "B:Wd4:Bh8", Side::White),
        ),
        // Some sites give the wrong corner.
        (
            "20,W,10,10,N1,0",
            "[FEN \"W:W32:B1\"] 1. 32-28",
            won("international", "B:W28:B1", Side::White),
        ),
    ] {
        assert_eq!(end(game_type, rest), expected, "{game_type}");
    }
    assert_eq!(varieties("[GameType \"25,W,10,8,A0,0\"] 1. cd4"), ["bad"]);
    let white_first = converted("[GameType \"23,W,8,8,A0,0\"] 1. e3-d4 d6-c5 1-0");
    assert_eq!(only_game(white_first).result(), Some(Outcome::Win(Side::White)));
}

#[test]
fn a_variant_tag_names_the_game_unless_it_names_an_opening() {
    for (variant, variety) in [
        ("Brazilian", "brazilian"),
        ("American pool", "pool"),
        ("Kosyak", "russian"),
        ("Antidraughts", "bad"),
    ] {
        assert_eq!(varieties(&format!("[Variant \"{variant}\"] 1. c3-d4")), [variety]);
    }
    assert_eq!(
        only_game("[Variant \"Czech\"][GameType \"25\"] *").start().rules(),
        Rules::default()
    );
}

#[test]
fn two_names_are_enough_to_tell_an_encoding() {
    for (names, encoding) in [
        (["Иванов А.", "Цукерник Э."], WINDOWS_1251),
        (["Иванов А.", "Цукерник Э."], IBM866),
        (["Иванов А.", "Цукерник Э."], KOI8_R),
        (["Müller", "Niccolò"], WINDOWS_1252),
        (["Dvořák", "Šťastný"], WINDOWS_1250),
    ] {
        let text = format!("[White \"{}\"]\n[Black \"{}\"] 1. cd4 *", names[0], names[1]);
        let game = only_game(encoding.encode(&text).0);
        assert_eq!(
            ["White", "Black"].map(|tag| game.tags.get(tag)),
            names.map(Some),
            "{encoding:?}"
        );
    }
}

#[test]
fn moves_typed_with_cyrillic_letters_read_whatever_the_encoding_is_taken_for() {
    let clean = "1. c3-d4 d6-c5 2. b2-c3 e7-d6 3. a1-b2 d6-e5 4. g3-h4 c5-b4 5. a3xc5 e5-f4 6. e3xe7 f8xb4 7. c3xa5 h6-g5 8. h4xf6 g7xa1";
    let pairs = [("a", "а"), ("c", "с"), ("e", "е"), ("x", "х"), ("3-", "З-")];
    for chosen in 1..1 << pairs.len() {
        let typed = pairs.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
        let text =
            typed.fold(clean.to_owned(), |text, (_, (latin, other))| text.replace(latin, other));
        assert_eq!(converted(WINDOWS_1251.encode(&text).0), converted(clean), "{text}");
    }
}
