#[path = "../../../words/src/tests/pseudo.rs"]
mod pseudo;

use shashki_game::{Figure, Game, NodeId, Pen, Rules};
use shashki_rules::board::{Side, Square};
use shashki_rules::checkers::Variety;
use shashki_words::{Language, say};

use crate::sheet::pages;
use crate::{Bitmap, Cell, Certificate, csv, diagram, sheet};

const RUSSIAN: Rules = Rules::Checkers(Variety::Russian);

fn one_move() -> Game {
    let mut game = Game::new(RUSSIAN.start(), Default::default(), 0);
    game.play_text("c3-d4").unwrap();
    game
}

#[test]
fn each_piece_stands_on_its_square_in_its_colour() {
    let position = RUSSIAN.read_position("W:Wc3,Kd8:Bh6,Ke1").unwrap();
    let Bitmap { width, greys } = diagram(&position, &[]).unwrap().bitmap().unwrap();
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
    assert!(
        sheet(&[study], Some(&String::from_iter(edges)), Language::English)
            .unwrap()
            .starts_with(b"%PDF")
    );
}

#[test]
fn every_word_that_a_sheet_adds_comes_from_the_language() {
    let language = pseudo::pseudo_language();
    let games = [one_move()];
    let pages = pages(&games, Some("1"), language).unwrap();
    let svg: String = pages.iter().map(|page| page.0.to_string()).collect();
    let text: Vec<_> = svg.split(['<', '>']).step_by(2).map(str::trim).collect();
    let text = text.join(" ");
    for phrase in [say!("turn", side = Side::White), say!("sheet-solutions"), say!("sheet-name")] {
        assert!(text.contains(&phrase.in_language(language)), "{phrase}: {text}");
    }
    // What is left is notation, which never has two letters together.
    let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic);
    assert!(!text.as_bytes().windows(2).any(is_word), "{text}");
    assert!(sheet(&games, None, language).unwrap().starts_with(b"%PDF"));
}

#[test]
fn an_arrow_and_a_ring_are_printed_where_they_were_drawn() {
    let position = RUSSIAN.read_position("W:Wa1:Bh8").unwrap();
    let figure = |from, to| {
        let [from, to] = [from, to].map(|name| Square::named(name).unwrap());
        Figure { pen: Pen::Red, from, to }
    };
    // On light squares: the middle of the arrow's shaft, and the top of the ring.
    let darkness = |figures: &[Figure]| {
        let Bitmap { width, greys } = diagram(&position, figures).unwrap().bitmap().unwrap();
        [(2.5, 1.5), (5.5, 4.96)].map(|(file, rank): (f32, f32)| {
            let [x, y] = [16.0 + 21.0 * file, 184.0 - 21.0 * rank].map(|at| (at * 4.0) as usize);
            greys[y * width + x] < 128
        })
    };
    assert_eq!(darkness(&[]), [false, false]);
    assert_eq!(darkness(&[figure("b1", "d3")]), [true, false]);
    assert_eq!(darkness(&[figure("f5", "f5")]), [false, true]);
}

#[test]
fn a_certificate_has_any_name_as_text() {
    let certificate = Certificate {
        name: Some("<Аня> & \u{ffff}Co".to_owned()),
        game: say!("puzzles"),
        stage: say!("lessons"),
        lessons: Vec::new(),
        date: "2026-12-31".to_owned(),
    };
    let svg = certificate.page(Language::Russian).0.to_string();
    assert!(svg.contains("&lt;Аня&gt; &amp; □Co") && svg.contains("2026-12-31"), "{svg}");
    assert!(certificate.file(Language::Russian).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_name_in_a_table_stays_text() {
    for (name, field) in [
        ("Аня", r#""Аня""#),
        ("O'Neil, \"Jr\"", r#""O'Neil, ""Jr""""#),
        ("=1+1", r#""'=1+1""#),
        ("@SUM(A1)", r#""'@SUM(A1)""#),
        ("-Max-", r#""'-Max-""#),
        ("007", r#""'007""#),
        ("May 5", r#""'May 5""#),
        ("TRUE", r#""'TRUE""#),
    ] {
        let file = csv(&[vec![Cell::Name(name.to_owned()), Cell::Number(800)]]);
        assert_eq!(String::from_utf8(file).unwrap(), format!("\u{feff}{field},800\r\n"));
    }
}
