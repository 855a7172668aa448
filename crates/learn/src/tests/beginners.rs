use shashki_game::Game;
use shashki_rules::board::BySide;
use shashki_rules::checkers::{Position, Variety};

use crate::gives_a_piece_away;

#[test]
fn a_beginner_is_warned_of_a_gift_but_not_of_an_exchange_or_a_shot() {
    for (position, text, is_gift) in [
        ("W:Wc3,a1:Be5,h8", "c3-d4", true),
        ("W:Wc3,a1:Be5,h8", "c3-b4", false),
        ("W:Wb2,c3,e3:Be5,h8", "e3-f4", true),
        ("W:Wg3,h2,a1:Be5,h8", "g3-f4", false),
        ("W:Wg3,h4:Bb6,d2,e3,e7", "g3-f4", false),
        ("W:Wa3:Bc5,h8", "a3-b4", false),
    ] {
        let position = Position::from_fen(Variety::Russian, position).unwrap();
        assert_eq!(
            gives_a_piece_away(&position, &position.read_move(text).unwrap()),
            is_gift,
            "{position} {text}"
        );
    }
}

#[test]
fn odds_come_off_the_back_row_and_follow_their_giver() {
    let start = Position::start_at_odds(Variety::Russian, BySide { white: 0, black: 2 });
    assert!(start.to_string().ends_with("h2:Ba7,b6,b8,c7,d6,d8,e7,f6,g7,h6"), "{start}");
    let rematch = Game::new(start.into(), BySide::default(), 1).rematch();
    assert!(
        rematch
            .start()
            .to_string()
            .starts_with("W:Wa3,b2,c3,d2,e1,e3,f2,g1,g3,h2:Ba7,b6,b8,c7,d6,d8,e7,f6,f8")
    );
}
