//! The role of a new game, and which results count.

use shashki_rules::board::{BySide, Outcome, Side};
use shashki_rules::chapaev;
use shashki_rules::checkers::{self, Variety};

use crate::test_support::{RUSSIAN, game};
use crate::{Game, Role, Rules, Step, Style};

const CONTEST: Role = Role::Contest(Style::Usual);
const PRACTICE: Role = Role::Practice(Style::Usual);

#[test]
fn a_game_is_a_contest_only_from_the_usual_start_or_with_odds() {
    let at_odds = |black| {
        let start = checkers::Position::start_at_odds(Variety::Russian, BySide { white: 0, black });
        Game::new(start.into(), BySide::default(), 0).role
    };
    assert_eq!([0, 8, 11].map(at_odds), [CONTEST, CONTEST, PRACTICE]);
    let set_up = game(RUSSIAN, "W:Wc3:Bd4", "");
    assert_eq!([set_up.rematch().role, set_up.role], [PRACTICE; 2]);
    let played_on = game(RUSSIAN, "", "c3-d4").played_on(BySide::default(), 0);
    assert_eq!([played_on.rematch().role, played_on.role], [CONTEST, PRACTICE]);
}

#[test]
fn an_ending_off_the_board_counts_only_once_both_sides_have_moved() {
    for (moves, counts) in [("", false), ("c3-d4", false), ("c3-d4 f6-g5", true)] {
        for step in [Step::AgreeDraw, Step::Resign(Side::Black), Step::OutOfTime(Side::White)] {
            let mut contest = game(RUSSIAN, "", moves);
            contest.play(step).unwrap();
            assert_eq!(contest.counted_result(), contest.result().filter(|_| counts));
            assert_eq!(contest.in_role(PRACTICE).counted_result(), None);
        }
    }
    let round = chapaev::Rules { length: chapaev::Length::Round, ..Default::default() };
    let cleared = game(Rules::Chapaev(round), "W:Wd3.5/0.5:Bd3.5/7.5", "d@90/20").in_role(CONTEST);
    assert_eq!(cleared.counted_result(), Some(Outcome::Win(Side::White)));
}
