use std::collections::BTreeSet;

use rand::SeedableRng;
use shashki_words::Language;

use super::{Flick, Formation, Layout, Length, Opener, Position, Rules, Vec2, Verdict};
use crate::RuleOption;
use crate::board::{BySide, Outcome, Reason, Side};
use crate::test_support::{BLACK, WHITE, result};

fn position(text: &str) -> Position {
    Position::from_fen(Rules::default(), text).unwrap()
}

/// The layout with this many of each side's discs gone.
fn without(position: &Position, white: usize, black: usize) -> Layout {
    let left = |side, gone| position.layout.discs_of(side).skip(gone);
    left(Side::White, white).chain(left(Side::Black, black)).collect()
}

fn verdict(position: &Position, white: usize, black: usize) -> (Verdict, Side) {
    let (next, report) = position.after(&without(position, white, black));
    assert_eq!(report.fell, BySide { white, black });
    (report.verdict, next.turn)
}

fn round_won_by(position: &Position, winner: Side) -> Position {
    let (white, black) = if winner == Side::White { (0, 8) } else { (8, 0) };
    position.after(&without(position, white, black)).0
}

#[test]
fn only_a_clean_hit_keeps_the_turn() {
    let start = Position::start(Rules::default());
    assert_eq!(verdict(&start, 0, 1), (Verdict::FlicksAgain, Side::White));
    assert_eq!(verdict(&start, 0, 0), (Verdict::Missed, Side::Black));
    assert_eq!(verdict(&start, 1, 1), (Verdict::LostOwnDisc, Side::Black));
    let alternating = Position::start(Rules { alternate: true, ..Rules::default() });
    assert_eq!(verdict(&alternating, 0, 1), (Verdict::Alternating, Side::Black));
    let close = position("W:Wa0.5/3.5:Ba0.5/4.5,b1.5/4.5:R4-5");
    assert_eq!(verdict(&close, 0, 1), (Verdict::NeighbouringRanks, Side::Black));
}

#[test]
fn a_side_with_no_discs_loses_the_round_whoever_flicked() {
    let start = Position::start(Rules::default());
    let (next, report) = start.after(&without(&start, 8, 3));
    assert_eq!(report.verdict, Verdict::Cleared(BLACK));
    assert_eq!((next.turn, next.ranks), (Side::Black, BySide { white: 0, black: 6 }));
    assert_eq!(next.layout.counts(), BySide { white: 8, black: 8 });
}

#[test]
fn an_empty_board_is_a_drawn_round_that_the_other_side_opens() {
    let last_two = position("B:Wa0.5/3.5:Ba0.5/4.5:R2-7:Q0:OW");
    let (next, report) = last_two.after(&Layout::default());
    assert_eq!(report.verdict, Verdict::Cleared(Outcome::Draw));
    assert_eq!((next.turn, next.ranks, next.ending()), (Side::Black, last_two.ranks, None));
}

#[test]
fn twenty_quiet_flicks_decide_the_round_by_count() {
    let quiet = |black, count| position(&format!("W:Wa1/1,b2/2:Ba5/5{black}:Q{count}"));
    assert_eq!(verdict(&quiet("", 18), 0, 0).0, Verdict::Missed);
    assert_eq!(verdict(&quiet("", 19), 0, 0).0, Verdict::Counted(WHITE));
    assert_eq!(verdict(&quiet(",b6/6", 19), 0, 0).0, Verdict::Counted(Outcome::Draw));
    let late_hit = quiet(",b6/6", 19);
    assert_eq!(late_hit.after(&without(&late_hit, 0, 1)).0.quiet_flicks, 0);
}

#[test]
fn a_match_is_won_by_pushing_the_loser_off() {
    for (length, rounds, reason) in [
        (Length::Full, 7, Reason::PushedOff),
        (Length::Short, 5, Reason::PushedOff),
        (Length::Round, 1, Reason::RoundWon),
    ] {
        for winner in Side::BOTH {
            let mut position = Position::start(Rules { length, ..Rules::default() });
            for _ in 0..rounds {
                assert_eq!(position.ending(), None);
                position = round_won_by(&position, winner);
            }
            assert_eq!(result(position.ending()), Some((Outcome::Win(winner), reason)));
        }
    }
}

#[test]
fn a_winner_pushes_a_neighbour_back() {
    let close = position("W:W:Ba1/1:R4-6");
    assert_eq!(close.ranks, BySide { white: 3, black: 4 });
    assert_eq!(round_won_by(&close, Side::White).ranks, BySide { white: 4, black: 5 });
    assert_eq!(round_won_by(&close, Side::Black).ranks, BySide { white: 2, black: 3 });
}

#[test]
fn the_aiming_error_grows_with_power_and_stays_in_its_cone() {
    let start = Position::start(Rules::default());
    let [soft, hard] = ["d 90 5", "d 90 30"].map(|text| start.read_flick(text).unwrap());
    assert!(soft.max_aim_error() < hard.max_aim_error());
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let error = |flick: Flick| (flick.angle - 90.0).abs();
    let worst = (0..1000)
        .map(|_| error(hard.with_aim_error(hard.max_aim_error(), &mut rng)))
        .fold(0.0, f32::max);
    assert!((0.8..=1.0).contains(&(worst / hard.max_aim_error())), "{worst}");
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    let start = Position::start(Rules::default());
    assert_eq!(start.read_flick("D1 90,5° 20").unwrap().to_string(), "d@90.5/20");
    assert_eq!(start.read_flick("d@-90/1").unwrap().to_string(), "d@270/1");
    for (text, why) in [
        ("d1 90", "not a flick"),
        ("d1 nan 5", "not a flick"),
        ("d1 90 31", "at most 30"),
        ("d8 90 5", "no disc"),
    ] {
        assert!(start.read_flick(text).unwrap_err().to_string().contains(why), "{text}");
    }
    for (text, why) in [
        ("W:Wa1/1,a3/3:Ba5/5", "given twice"),
        ("W:Wa1/1:Ba1.5/1", "overlaps"),
        ("W:Wa9/1:Ba5/5", "off the board"),
        ("W:Wa1:Ba5/5", "not a disc"),
        ("W:Wa1/1:Ba4.5/4.2:Ge5", "overlaps a peg or a rail"),
        ("W:Wa0.2/1:Ba5/5:Lleft", "overlaps a peg or a rail"),
        ("W:Wa1/1:Ba5/5:HWb", "not on the board"),
        ("W:Wa1/1:Ba5/5:Gk9", "out of range"),
        ("W:Wa1/1:Ba5/5:T3", "out of range"),
        ("W:Wa1/1:Ba5/5:R5-5", "out of range"),
    ] {
        assert!(
            Position::from_fen(Rules::default(), text).unwrap_err().to_string().contains(why),
            "{text}"
        );
    }
}

#[test]
fn the_option_says_who_opens_the_next_round() {
    use Side::{Black, White};
    for (opener, expected) in [
        (Opener::Winner, [White, White, Black]),
        (Opener::Loser, [Black, Black, White]),
        (Opener::Turns, [Black, White, Black]),
    ] {
        let mut position = Position::start(Rules { opener, ..Rules::default() });
        let openers = [White, White, Black].map(|winner| {
            position = round_won_by(&position, winner);
            position.turn
        });
        assert_eq!(openers, expected, "{opener:?}");
    }
}

#[test]
fn every_formation_is_a_legal_position_and_alike_for_both_sides() {
    let formations = Formation::named_values().map(|(formation, _)| formation);
    for formation in formations.flat_map(|new| [new, new.in_first_edition()]) {
        for (winner, length) in [(Side::White, Length::Full), (Side::Black, Length::Short)] {
            let rules = Rules { formation, length, fair: true, ..Rules::default() };
            let mut position = Position::start(rules);
            while position.ending().is_none() {
                assert_eq!(Position::from_fen(rules, &position.to_string()), Ok(position));
                let heights = Vec::from_iter(position.layout.discs().map(|(_, place)| place.y));
                let ranks = 2.0 * heights.iter().sum::<f32>() / heights.len() as f32;
                let mass = |disc| position.equipment.mass(disc);
                for (disc, place) in position.layout.discs_of(Side::White) {
                    let opposite = Vec2::new(8.0, ranks) - place;
                    let mut black = position.layout.discs_of(Side::Black);
                    let twin = black.find(|(_, at)| at.distance(opposite) < 0.01);
                    assert_eq!(twin.map(|(twin, _)| mass(twin)), Some(mass(disc)), "{position}");
                    assert!(place.min_element() >= 0.5 && place.max_element() <= 7.5, "{position}");
                }
                let pieces = position.layout.discs_of(Side::White).map(|(disc, _)| mass(disc));
                assert_eq!(pieces.sum::<f32>(), 8.0);
                position = round_won_by(&position, winner);
            }
        }
    }
}

#[test]
fn every_formation_has_a_name_of_its_own_in_each_language() {
    for language in Language::all() {
        let titles = Formation::named_values().map(|(each, _)| each.title().in_language(language));
        assert_eq!(BTreeSet::from_iter(titles).len(), 9);
    }
}

/// For each round that White wins, how many rows its discs stand in.
fn rows_of_parade(formation: Formation, length: Length) -> Vec<usize> {
    let start = Position::start(Rules { formation, length, ..Rules::default() });
    let rounds = std::iter::successors(Some(start), |round| Some(round_won_by(round, Side::White)));
    let rows = |round: Position| {
        BTreeSet::from_iter(round.layout.discs_of(Side::White).map(|(_, at)| at.y.to_bits())).len()
    };
    rounds.take_while(|round| round.ending().is_none()).map(rows).collect()
}

#[test]
fn troops_step_back_to_make_room_so_every_round_of_a_parade_has_its_own() {
    assert_eq!(rows_of_parade(Formation::PARADE, Length::Full), [1, 2, 3, 2, 4, 3, 3]);
    assert_eq!(rows_of_parade(Formation::PARADE, Length::Short), [1, 2, 3, 2, 4]);
}

#[test]
fn the_first_editions_parade_has_three_formations_until_the_ranks_are_too_near() {
    let parade = Formation::PARADE.in_first_edition();
    assert_eq!(rows_of_parade(parade, Length::Full), [1, 2, 3, 1, 1, 1, 1]);
    assert_eq!(rows_of_parade(parade, Length::Short), [1; 5]);
}

#[test]
fn the_first_editions_tanks_stand_where_they_did() {
    let formation = Formation::from_name("tanks").unwrap().in_first_edition();
    assert_eq!(
        Position::start(Rules { formation, ..Rules::default() }).to_string(),
        "W:Wa1.62/1.158,b2/0.5,c2/1.816,d2.38/1.158,e5.62/1.158,f6/0.5,g6/1.816,h6.38/1.158\
         :Ba1.62/6.842,b2/6.184,c2/7.5,d2.38/6.842,e5.62/6.842,f6/6.184,g6/7.5,h6.38/6.842:R1-8:Q0:OW"
    );
}

#[test]
fn a_fair_turn_ends_at_two_discs_and_the_first_of_a_round_at_one() {
    let rules = Rules { fair: true, ..Rules::default() };
    let mut position = Position::start(rules);
    let mut flick = |white, black| {
        let (next, report) = position.after(&without(&position, white, black));
        assert_eq!(Position::from_fen(rules, &next.to_string()), Ok(next));
        position = next;
        (report.verdict, next.turn, next.quota)
    };
    assert_eq!(flick(0, 1), (Verdict::QuotaMet, Side::Black, Some(2)));
    assert_eq!(flick(1, 0), (Verdict::FlicksAgain, Side::Black, Some(1)));
    assert_eq!(flick(3, 0), (Verdict::QuotaMet, Side::White, Some(2)));
    assert_eq!(flick(0, 2), (Verdict::QuotaMet, Side::Black, Some(2)));
    assert_eq!(flick(0, 0), (Verdict::Missed, Side::White, Some(2)));
    assert_eq!(flick(0, 0), (Verdict::Missed, Side::Black, Some(2)));
    assert_eq!(flick(4, 0), (Verdict::Cleared(BLACK), Side::Black, Some(1)));
}

#[test]
fn text_that_does_not_say_how_many_discs_may_be_taken_begins_a_turn() {
    let rules = Rules { fair: true, ..Rules::default() };
    let left = |text: &str| Position::from_fen(rules, text).unwrap().quota;
    assert_eq!(left(&Position::start(Rules::default()).to_string()), Some(1));
    assert_eq!(left("W:Wa1/1:Ba5/5"), Some(2));
    assert_eq!(left("W:Wa1/1:Ba5/5:R4-5"), None);
}

#[test]
fn alone_white_makes_every_flick_and_wins_even_with_its_last_disc() {
    let text = "W:Wa1/1,b2/2:Ba5/5,b6/6:HWb,Ba:Gd4,h8:Lleft,far";
    let table = Position::from_fen(Rules::solo(), text).unwrap();
    assert_eq!(table.to_string(), text);
    assert_eq!(verdict(&table, 0, 0), (Verdict::FlicksAgain, Side::White));
    assert_eq!(verdict(&table, 1, 0), (Verdict::FlicksAgain, Side::White));
    assert_eq!(verdict(&table, 2, 1).0, Verdict::Cleared(BLACK));
    assert_eq!(verdict(&table, 2, 2).0, Verdict::Cleared(WHITE));
}

#[test]
fn a_disc_first_meets_a_disc_a_peg_or_a_rail() {
    let table = position("W:Wa3.5/1.5:Ba6.5/1.5:Gd5:Lleft");
    let (disc, _) = table.layout.discs().next().unwrap();
    let reach = |direction| table.first_contact(disc, direction).map(|far| (far * 1000.0).round());
    let reaches = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(reach);
    assert_eq!(reaches, [Some(2250.0), Some(2465.0), Some(3125.0), None]);
}

#[test]
fn knocking_off_all_eight_is_told_as_that() {
    let round = Position::start(Rules { length: Length::Round, ..Rules::default() });
    let ending = round_won_by(&round, Side::White).ending().unwrap();
    assert_eq!(ending.explanation().to_string(), "All of Black's discs have been knocked off.");
}
