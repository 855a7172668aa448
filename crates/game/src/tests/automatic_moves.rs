//! The moves of corners that are made without asking.

use shashki_rules::board::{Outcome, Reason, Side};
use shashki_rules::corners::{self, House, Jumps};

use crate::test_support::{game, result};
use crate::{Move, Rules, Step};

const BOTH_ONE_STEP_AWAY: &str = "W:We6,f7,f8,g6,g7,g8,h6,h7,h8:Ba1,a2,a3,b1,b2,b3,c1,c2,c4:F30";

#[test]
fn a_side_with_no_move_passes_by_itself() {
    // Black walls the house in, two deep, with its last move.
    let white = "a1,a2,a3,a4,b1,b2,b3,b4,c1,c2,c3,c4,d1,d2,d3,d4";
    let black = "a5,a6,b5,b6,c5,c6,d5,d6,e1,e2,e3,e4,f1,f2,f3,g4";
    let mut rules = corners::Rules::default();
    rules.house = House::FourByFour;
    rules.jumps = Jumps::Short;
    let game = game(Rules::Corners(rules), &format!("B:W{white}:B{black}:F20"), "g4-f4");
    let passed = game.past().next().unwrap();
    assert_eq!(*passed.step, Step::Move(Move::Corners(corners::Move::Pass)));
    assert_eq!(game.position().turn(), Side::Black);
    assert!(game.position().to_string().ends_with(":F21"));
}

#[test]
fn blacks_reply_draws_and_is_added_to_the_game() {
    let mut game = game(Rules::Corners(corners::Rules::default()), BOTH_ONE_STEP_AWAY, "e6-f6");
    assert_eq!(result(game.ending()), Some((Outcome::Draw, Reason::FullHouse)));
    assert!(game.position().to_string().contains("c1,c2,c3:F31"));
    assert_eq!(game.past().count(), 2);
    game.undo();
    assert_eq!(game.position().to_string(), BOTH_ONE_STEP_AWAY);
}
