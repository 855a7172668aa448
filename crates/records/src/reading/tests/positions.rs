//! Positions as books list them: the pieces, the kings, and whose turn it is.

use crate::test_support::*;
use crate::{Amendment, count_games};

const LISTS: &str = "Белые: c3, e1; чёрные: b6.";

#[test]
fn kings_and_squares_are_read_however_they_are_written() {
    for (text, position) in [
        ("Белые: простая c3, дамки e3, g3; чёрные: дамки a7, b8.", "W:Wc3,Ke3,Kg3:BKa7,Kb8"),
        ("Белые: Дамки: c3, e3. Простые: g3.\nЧёрные: Дамка: a7", "W:Wg3,Kc3,Ke3:BKa7"),
        ("Белые: дд. c3, e3 (2); чёрные: д. a7, b6", "W:WKc3,Ke3:Bb6,Ka7"),
        ("Белые: c3 (дамка), e3; чёрные: a7 (К. Иванов, 1961)", "W:We3,Kc3:Ba7"),
        ("Дамки белых: c3, e3 против чёрной дамки a7", "W:WKc3,Ke3:BKa7"),
        ("Белые: c3\nЧёрные: b6\nдамки h8, a7", "W:Wc3:Bb6,Ka7,Kh8"),
        ("Белые: c3\nЧёрные: b6\nd4", "W:Wc3:Bb6,d4"),
        ("Белые: Кс3, б2; чёрные: Дд4, ф6, Н6", "W:Wb2,Kc3:Bf6,h6,Kd4"),
        ("White: Kings on 14 and 18, man on 21; Black: King on 5", "W:W21,K14,K18:BK5"),
        ("W: 21, 22K B: 1-3, D9", "W:W21,K22:B1,2,3,K9"),
        ("Black: 1, 2\nRed: 21, 22\nRed to move", "W:W21,22:B1,2"),
        ("Red: 1, 2\nWhite: 21, 22\nRed to play", "B:W21,22:B1,2"),
        ("White: 21, 22; Black (to move): 1", "B:W21,22:B1"),
        ("Blancs : 28 33 Noirs : 12 19 Trait aux noirs", "B:W28,33:B12,19"),
        ("**FEN:** `B:Wc3:Bb6`", "B:Wc3:Bb6"),
    ] {
        assert_eq!(end_of(&only_game(text)), position, "{text}");
    }
}

#[test]
fn the_turn_is_found_before_the_lists_or_after_them() {
    let black = "Начинают чёрные|Очередь хода чёрных|Чёрным ходить|(ход чёрных)|Ход: чёрные|\
        Чёрные начинают, белые выигрывают|It is Black's turn|To move: Black|Zwart aan zet";
    let white =
        "Белые выигрывают|Выигрыш в 5 ходов|Win in 5 moves|И. Черных|White to play and draw";
    for (turn, sentences) in [("B", black), ("W", white)] {
        for words in sentences.split('|') {
            for text in [
                format!("{LISTS} {words}"),
                format!("{LISTS}\n\n{words}."),
                format!("{words}\n\n{LISTS}"),
            ] {
                assert_eq!(end_of(&only_game(&text)), format!("{turn}:Wc3,e1:Bb6"), "{text}");
            }
        }
    }
}

#[test]
fn a_word_that_is_not_understood_is_marked() {
    for (text, word) in [
        ("Белые: c3, el; чёрные: b6", "el"),
        ("Белые: c3; чёрные: b6, hб.\n1. cd4", "hб"),
        ("Белые: дмка c3; чёрные: b6", "дмка"),
        ("Белые: c3; чёрные: b6. Прстые d8", "Прстые"),
        ("W:Wc3:Bb6 Black to move", "W:Wc3:Bb6"),
        ("Белые: c3, 4; чёрные: b6", "4"),
        ("Белые: c3, К4; чёрные: b6", "К4"),
        ("Белые: c3, e3 (3); чёрные: b6", "(3)"),
        ("Белые: c3, e3 дамки; чёрные: b6", "дамки"),
        ("Блые: c3, e3; чёрные: b6\n1. cd4", "e3"),
        ("Белые: c3; чёрные: b6. Слово за чёрными", "чёрными"),
        ("Белые: c3; чёрные: b6. Последний ход сделали белые", "ход"),
        ("Ход белых.\nБелые: c3; чёрные: b6. Ход чёрных", "чёрных"),
    ] {
        let record = records(text).remove(0);
        let marked = record.fault.map(|fault| fault.excerpt.word);
        assert_eq!((marked.as_deref(), record.game.is_some()), (Some(word), false), "{text}");
    }
}

#[test]
fn a_position_in_a_mistyped_tag_is_not_passed_over() {
    assert!(fault_in("[FEM \"W:Wc3:Bb6\"]\n1. cd4").contains("line 1: “[FEM"));
    only_game("[CurrentPosition \"W:Wc3:Bb6\"]\n1. cd4");
}

#[test]
fn a_first_move_does_not_overrule_the_words_for_the_turn() {
    assert!(fault_in(&format!("{LISTS} Ход белых.\n1... b6-a5")).contains("White's turn"));
}

#[test]
fn a_game_is_deleted_exactly_from_among_decomposed_letters() {
    let games = [
        "Белые: c3; че\u{308}рные: b6.",
        "Белые: e3; че\u{308}рные: h6. Ход че\u{308}рных",
        "W:Wa1:Bh8",
    ];
    let file = games.join("\r\n");
    assert_eq!(count_games(file.as_bytes()), 3);
    let left = Amendment::Delete(1).apply(file.as_bytes(), None).unwrap();
    assert_eq!(String::from_utf8(left).unwrap(), [games[0], games[2]].join("\r\n"));
}
