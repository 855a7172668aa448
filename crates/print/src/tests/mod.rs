#[path = "../../../words/src/tests/pseudo.rs"]
mod pseudo;

use shashki_game::{Game, NodeId, Rules};
use shashki_rules::board::Side;
use shashki_rules::checkers::Variety;
use shashki_words::{Language, say};

use crate::sheet::pages;
use crate::{Bitmap, diagram, sheet};

const RUSSIAN: Rules = Rules::Checkers(Variety::Russian);

fn one_move() -> Game {
    let mut game = Game::new(RUSSIAN.start(), Default::default(), 0);
    game.play_text("c3-d4").unwrap();
    game
}

#[test]
fn each_piece_stands_on_its_square_in_its_colour() {
    let position = RUSSIAN.read_position("W:Wc3,Kd8:Bh6,Ke1").unwrap();
    let Bitmap { width, greys } = diagram(&position).unwrap().bitmap().unwrap();
    // The board takes 168 of 200 units. A place is in squares from the corner of a1.
    let is_black = |file: f32, rank: f32| {
        let [x, y] = [16.0 + 21.0 * file, 184.0 - 21.0 * rank]
            .map(|at| (at / 200.0 * width as f32) as usize);
        greys[y * width + x] < 128
    };
    // The middle of a king is its crown, and the rim of a piece is of its own colour.
    let seen = [(2.5, 2.5), (3.5, 7.5), (7.5, 5.5), (4.5, 0.5)]
        .map(|(x, y)| (is_black(x, y), is_black(x, y - 0.31)));
    assert_eq!(seen, [(false, false), (true, false), (true, true), (false, true)]);
}

#[test]
fn any_text_prints() {
    let edges =
        ['\0', '\u{7f}', '\u{fdd0}', '\u{fffd}', '\u{fffe}', '\u{ffff}', '\u{1fffe}', char::MAX];
    let letters = ('\0'..='\u{2bff}').step_by(5).chain(edges);
    let mut study = one_move();
    study.tags.set("White", String::from_iter(edges) + "Anna");
    study.tree.notes_mut(NodeId::START).comment = letters.collect();
    assert!(sheet(&[study], Language::English).unwrap().starts_with(b"%PDF"));
}

#[test]
fn every_word_that_a_sheet_adds_comes_from_the_language() {
    let language = pseudo::pseudo_language();
    let games = [one_move()];
    let pages = pages(&games, language).unwrap();
    let svg: String = pages.iter().map(|page| page.0.to_string()).collect();
    let text: Vec<_> = svg.split(['<', '>']).step_by(2).map(str::trim).collect();
    let text = text.join(" ");
    for phrase in [say!("turn", side = Side::White), say!("sheet-solutions")] {
        assert!(text.contains(&phrase.in_language(language)), "{phrase}: {text}");
    }
    // What is left is notation, which never has two letters together.
    let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
    assert!(!text.as_bytes().windows(2).any(is_word), "{text}");
    assert!(sheet(&games, language).unwrap().starts_with(b"%PDF"));
}
