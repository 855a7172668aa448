//! Games as books and web pages print them: among words, under titles, from listed positions.

use shashki_game::NodeId;
use shashki_rules::board::{Outcome, Side};

use crate::test_support::*;

/// Each game's players, plies and fault.
fn summaries(text: &str) -> Vec<String> {
    let summary = |record: crate::Record| {
        let [white, black] = ["White", "Black"].map(|tag| record.tags.get(tag).unwrap_or("?"));
        let plies = record.game.as_ref().map_or(0, |game| game.tree.plies(game.last_node()));
        let fault = record.fault.map(|fault| format!(" {fault}")).unwrap_or_default();
        format!("{white}/{black} {plies}{fault}")
    };
    records(text).into_iter().map(summary).collect()
}

#[test]
fn words_are_a_comment_wherever_they_stand() {
    for (text, moves) in [
        ("1. cd4 Black resigns. 1-0", "1. c3-d4 {Black resigns.} 1-0"),
        ("1. cd4, и чёрные\nсдались.", "1. c3-d4 {и чёрные сдались.} *"),
        ("1. cd4 1-0 Black lost on time", "1. c3-d4 {Black lost on time} 1-0"),
        ("1. cd4 (1. ab4 и т. д.) dc5", "1. c3-d4 (1. a3-b4 {и т. д.}) 1... d6-c5 *"),
        ("1. cd4 Bold 1... dc5", "1. c3-d4 {Bold} 1... d6-c5 *"),
        ("1. cd4 bold dc5 2. bc3", "1. c3-d4 {bold} 1... d6-c5 2. b2-c3 *"),
        ("1. cd4 dc5; ход; дальше 2. bc3", "1. c3-d4 d6-c5 {ход; дальше} 2. b2-c3 *"),
        (
            "1. cd4 dc5 [see diagram] (1961) 2. bc3",
            "1. c3-d4 d6-c5 {[see diagram] (1961)} 2. b2-c3 *",
        ),
        ("1. cd4 dc5 Счёт был 1:0. 2. bc3", "1. c3-d4 d6-c5 {Счёт был 1:0.} 2. b2-c3 *"),
        ("1. cd4 dc5 С 5 лет играю так. 2. bc3", "1. c3-d4 d6-c5 {С 5 лет играю так.} 2. b2-c3 *"),
        ("[Event \"\"]\nAn old line.\n1. cd4", "{An old line.} 1. c3-d4 *"),
        ("An old line.\n1. cd4", "{An old line.} 1. c3-d4 *"),
        ("1. cd4* dc5* 2. bc3 *", "1. c3-d4 $7 1... d6-c5 $7 2. b2-c3 *"),
        (
            "9-13 22-18 (23-18 is as good as 24-19) 11-16",
            "1. 9-13 22-18 {(23-18 is as good as 24-19)} 2. 11-16 *",
        ),
    ] {
        assert_eq!(moves_of(text), moves);
    }
}

#[test]
fn the_moves_that_a_sentence_mentions_are_not_played() {
    let end = end_of(&only_game("1. e3-d4 d6-c5 2. f2-e3 f6-g5 3. g3-h4"));
    for (early, late) in [
        ("Грозит c3-b4, и поле d4 крепко.", ""),
        ("Хуже 1... b6-a5 2. c3-b4 a5:c3.", ""),
        ("Если 1... b6-a5, то 2. g3-h4 с перевесом.", ""),
        ("Now 2. g3-h4 is the usual move.\n", "Worse is 2. g3-h4 f6-e5. 2..."),
        ("Good.", "Black could try b6-a5 here."),
        ("Лучше было\n1... f6-g5\n2. g3-h4 g7-f6.\n", "Then came"),
    ] {
        let text = format!("1. e3-d4 d6-c5 {early} 2. f2-e3 {late} f6-g5 3. g3-h4 Лучше 2. a3-b4.");
        let game = only_game(&text);
        assert_eq!(end_of(&game), end, "{text}");
        assert!(converted(&text).contains(early.trim()), "{text}");
    }
}

#[test]
fn numbers_that_stop_agreeing_with_the_moves_are_a_fault() {
    for (text, due) in [
        ("1. cd4 dc5 3. gh4 fe5 4. hg3", "“3.”, where White's move 2"),
        ("1. cd4 dc5 the page is torn 5. gh4", "“5.”, where White's move 2"),
        ("1. cd4 - 2. gh4", "“2.”, where Black's move 1"),
        ("3. cd4 dc5 4. bc3", "“3.”, where White's move 1"),
    ] {
        let fault = fault_in(&format!("[Event \"\"] {text}"));
        assert!(fault.contains("move numbers stop agreeing") && fault.contains(due), "{fault}");
    }
    assert!(fault_in("1. cd4 dc5 Now 2. c3-b4").contains("There is no piece on c3"));
    for (text, plies) in [
        ("1. cd4 dc5 7. bc3 ed6 3. ab2", 5),
        ("[FEN \"W:Wc3,e3:Bb6,h6\"] 31. cd4 hg5 32. ef4", 3),
        ("[FEN \"B:Wc3,e3:Bb6,h6\"] 1. hg5 cd4 2. ba5", 3),
        ("[FEN \"B:Wc3,e3:Bb6,h6\"] 1. hg5 2. cd4 ba5", 3),
    ] {
        assert_eq!(summaries(text), [format!("?/? {plies}")]);
    }
}

#[test]
fn a_title_starts_a_game_and_gives_its_players() {
    for (title, players) in [
        ("Edwin - Carlos", "Edwin/Carlos"),
        ("\nGame 2\nIvanov — Petrov, 1961.", "Ivanov/Petrov"),
        ("12. А. Иванов (Тула) – Б. Петров (Киев)", "А. Иванов/Б. Петров"),
        ("Партия № 2. Иванов, А.—Петров, Б.", "Иванов, А./Петров, Б."),
        (
            "Jan van Dam vs. Piet de Wit\nPlayed by post.\nIt took a year.\nBoth were ill.",
            "Jan van Dam/Piet de Wit",
        ),
        ("Nina\u{a0}Gray\u{a0}-\u{a0}Oleg Ray", "Nina Gray/Oleg Ray"),
        ("Партия 2", "?/?"),
    ] {
        for first in
            ["1. cd4 dc5", "1. cd4 dc5 Draw.", "1. cd4 dc5 1-0", "[Event \"\"] 1. cd4 dc5 *"]
        {
            let text = format!("{first}\n{title}\n1. ab4");
            assert_eq!(summaries(&text), ["?/? 2".to_owned(), format!("{players} 1")], "{text}");
        }
    }
    // Whoever is named first moves first.
    assert_eq!(summaries("Finch - Moss\n1. 11-15 23-19"), ["Moss/Finch 2"]);
    assert_eq!(summaries("1. cd4 dc5\nТак шла партия Иванов — Петров.\n2. bc3"), ["?/? 3"]);
    let game = only_game("Ivanov - Petrov, Tula 1961\n1. cd4");
    assert_eq!(game.tree.notes(NodeId::START).comment, "Tula 1961");
}

#[test]
fn a_position_on_a_line_of_its_own_starts_a_game_from_there() {
    for position in [
        "W:Wc3,e3,Kh2:Bb6,h6\n",
        "FEN: W:Wc3, e3, Kh2:Bb6,h6. ",
        "№ 5. Белые: дамка h2, простые c3, e3; чёрные: b6, h6 (И. Мухин, 1961). Выигрыш в 5 ходов.\n",
        "Белые: д. h2, пр. c3, e3 (3).\nЧёрные: b6,\nh6 (2).\nБелые начинают и выигрывают.\n\n",
        "White to play and win. White: K h2, c3, e3; Black: b6, h6. ",
    ] {
        let text = format!("1. ab4\n{position}1. cd4 hg5. Не решает\n1. ef4.\n{position}1... ba5");
        let games: Vec<_> =
            records(&text).into_iter().map(|record| (record.fault, record.game)).collect();
        let [_, (None, Some(solved)), (_, Some(_))] = &games[..] else {
            panic!("{text}: {:?}", summaries(&text))
        };
        assert_eq!(end_of(solved), "W:Wd4,e3,Kh2:Bb6,g5", "{text}");
    }
    // Where the position does not say whose turn it is, its first move does.
    for position in ["Белые: c3; чёрные: b6.", "[FEN \"?:Wc3:Bb6\"]"] {
        assert_eq!(end_of(&only_game(format!("{position}\n1... ba5"))), "W:Wc3:Ba5");
    }
    assert!(summaries("Белые: c3, e4; чёрные: b6.\n1. cd4")[0].contains("e4 is a light square"));
}

#[test]
fn a_game_may_have_no_moves() {
    let file = "[White \"A\"] 1-0\n[White \"B\"] 1. - - 2. - - 1-1\n[White \"C\"] {A page.} *\n{Another.} *\n[White \"D\"]\nThe move c3-d4 is best.";
    assert_eq!(summaries(file), ["A/? 0", "B/? 0", "C/? 0", "?/? 0", "D/? 0"]);
    assert_eq!(records(file)[0].game.as_ref().unwrap().result(), Some(Outcome::Win(Side::White)));
    assert_eq!(converted(converted(file)), converted(file));
}

#[test]
fn neither_a_glyph_nor_an_odd_result_tag_cuts_a_game_short() {
    for text in [
        "[FEN \"W:Wc3:Bh8\"]\n$10 {Compare\nW:Wa1:Bb8} 1. c3-d4 h8-g7 *",
        "[GameType \"25\"] 1. c3-d4\n$1 {Anna - Boris went\n1. c3-b4 instead} b6-a5 *",
        "[Result \"{\"] [GameType \"25\"] {[a note]} 1. c3-d4 b6-a5 *",
        "[Result \"\"] [GameType \"25\"] 1. c3-d4 b6-a5 *",
    ] {
        let games: Vec<_> = crate::Reader::new(text.as_bytes(), None).flatten().collect();
        let plies = games[0].game.as_ref().map(|game| game.tree.plies(game.last_node()));
        assert_eq!((games.len(), plies, games[0].fault.is_none()), (1, Some(2), true), "{text}");
    }
}
