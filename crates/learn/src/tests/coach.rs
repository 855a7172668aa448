//! The detectors, and what the coach says.

use shashki_engines::Computer;
use shashki_engines::search::{Effort, Stop};
use shashki_game::{Game, Level, Move, NodeId, Position, Rules};
use shashki_rules::checkers::Variety;
use shashki_words::Language;

use super::test_support::{RUSSIAN, game};
use crate::coach::checkers::{Sequence, quiet_ideas, tactical_ideas};
use crate::coach::{self, Point, Remark};
use crate::task::read_move;
use crate::{Analyst, Candidates, Idea, Review, line_text};

const EXAMPLES: [(Idea, &str, &str); 21] = [
    (Idea::HangingMan, "W:We3,g3:Bd4,h6", "e3:c5"),
    (Idea::Exchange, "W:Wa3,b4:Bc7,d6", "b4-c5 d6:b4 a3:c5"),
    (Idea::Gaps, "W:Wb2:Bc3,c5,c7", "b2:d4:b6:d8"),
    (Idea::Attack, "W:We5,g5:Ba7,g7", "g5-h6 a7-b6 h6:f8"),
    (Idea::Fork, "W:Wc5,e1:Bc7,e5", "c5-d6 e5-d4 d6:b8"),
    (Idea::TwoForOne, "W:We3,g3,h2:Bb8,e5,g5", "g3-f4 e5:g3 h2:f4:h6"),
    (Idea::Breakthrough, "W:Wa7,d6:Bb8,f8", "d6-c7 b8:d6 a7-b8"),
    (Idea::FreeMove, "W:Wa1,b4,c1:Ba5,e5,g7", "c1-b2 a5:c3 b2:d4:f6:h8"),
    (Idea::Deflection, "W:Wc1,d4,h4:Be7,f6,g5", "d4-e5 f6:d4 h4:f6:d8"),
    (Idea::Decoy, "W:Wc5,e3,g3,h2:Ba7,c7,g5,g7", "c5-d6 c7:e5 g3-f4 e5:g3 h2:f4:h6:f8"),
    (Idea::CrowningInCapture, "W:Wd6,h6:Bd4,f8,g7", "d6-e7 f8:d6 h6:f8:c5:e3"),
    (Idea::KingCatch, "W:Wa5,b4,g1:Ba7,e3", "g1-f2 e3:g1 b4-c5 g1:b6 a5:c7"),
    (Idea::Block, "W:Wa1,c1,g1:Ba3,h2", "a1-b2"),
    (Idea::TurkishStrike, "W:Wd4,d6,e5,f4,f6,Kh6:Bb2,d2,Kf8", "d6-e7 f8:c5:e3:g5 h6:e3:c1:a3"),
    (Idea::Opposition, "W:Wd2:Be7", "d2-e3 e7-f6 e3-f4 f6-e5 f4:d6"),
    (Idea::CutOff, "W:WKh6:Ba5,c7", "h6-f8 a5-b4 f8:a3"),
    (Idea::Standstill, "W:Wg7:BKa1", "g7-h8 a1-d4 h8:c3"),
    (Idea::Loop, "W:Wh2,Kc1:BKb8", "c1-f4 b8:g3 h2:f4"),
    (Idea::Crossroads, "W:Wh6,Kb8:Bb2", "b8-e5 b2-c1 e5-f4 c1:g5 h6:f4"),
    (Idea::SelfBlock, "W:Wg7,Kh6:Ba3,Ka1", "g7-h8 a3-b2 h6-c1"),
    (Idea::Petrov, "W:WKc3,Kc5,Kf4:BKd8", "c3-a5 d8-h4 c5-f2 h4:e1 f4-d2 e1:c3 a5:d2"),
];

/// The same position or moves with the board turned round and the colours swapped.
fn turned(text: &str) -> String {
    let turn = |letter: char| match letter {
        'a'..='h' => char::from(b'a' + b'h' - letter as u8),
        '1'..='8' => char::from(b'1' + b'8' - letter as u8),
        'W' => 'B',
        'B' => 'W',
        other => other,
    };
    text.chars().map(turn).collect()
}

fn sequence(position: &str, moves: &str) -> Sequence {
    let start = shashki_rules::checkers::Position::from_fen(Variety::Russian, position).unwrap();
    Sequence::read(start, moves).unwrap()
}

/// What the coach says of the move, which the computer must think worse than another.
fn criticism(rules: Rules, position: &str, played: &str) -> Remark {
    let game = game(rules, position, "");
    let played = read_move(game.position(), played).unwrap();
    let line = |among: &[Move]| {
        let candidates = Candidates { among, most: 1 };
        Analyst::default().lines(&game.tree, NodeId::START, candidates, 200_000).remove(0).choice
    };
    coach::criticism(game.position(), &line(&[played]), &line(&[])).unwrap()
}

#[test]
fn each_idea_is_seen_in_its_example_for_either_colour() {
    let mut unseen = Vec::new();
    for (idea, position, moves) in EXAMPLES {
        for (position, moves) in
            [(position.to_owned(), moves.to_owned()), (turned(position), turned(moves))]
        {
            let line = sequence(&position, &moves);
            let first = Move::Checkers(line.moves()[0].clone());
            // Once in the line as it is given, and once in the line that the coach proves by itself.
            for found in [tactical_ideas(&line), coach::ideas_of(&(*line.start()).into(), &first)] {
                unseen.extend(
                    (!found.contains(&idea)).then(|| format!("{idea} in {position}: {found:?}")),
                );
            }
        }
    }
    assert!(unseen.is_empty(), "{unseen:#?}");
}

#[test]
fn an_idea_is_not_seen_where_it_is_not() {
    use Idea::*;
    for (position, moves, ideas) in [
        ("W:We3,g3:Bd4,h6", "e3:c5", vec![HangingMan]),
        ("W:We3,g3,h2:Bb8,e5,g5", "g3-f4 e5:g3 h2:f4:h6", vec![TwoForOne]),
        ("W:Wc5,e1:Bc7,e5", "c5-d6 e5-d4 d6:b8", vec![Fork, Threat]),
        ("W:Wa7,d6:Bb8,f8", "d6-c7 b8:d6 a7-b8", vec![Breakthrough]),
        ("W:Wc3:Ba7", "c3-d4 a7-b6 d4-e5", vec![]),
    ] {
        assert_eq!(tactical_ideas(&sequence(position, moves)), ideas, "{position}");
    }
    assert_eq!(quiet_ideas(&sequence("W:Wa3,b4:Bc7,d6", "b4-c5 d6:b4 a3:c5"))[0], Exchange);
}

#[test]
fn a_mistake_at_checkers_gets_a_sentence_and_its_line() {
    for (position, played, point, idea, text, line) in [
        (
            "W:Wa1,c3:Be5,h8",
            "c3-d4",
            Point::Loss,
            Idea::HangingMan,
            "This move lets your opponent take a piece for nothing.",
            "e5:c3",
        ),
        (
            "W:Wa3,a5,e3:Bb8,f4,g5",
            "a3-b4",
            Point::Loss,
            Idea::Threat,
            "Your opponent was threatening to take a piece for nothing, and this move does not stop it.",
            "f4:d2",
        ),
        (
            "W:Wb2,f2,g1:Bd4,h4,h8",
            "b2-a3",
            Point::Miss,
            Idea::TwoForOne,
            "Here you could give one piece and take two.",
            "",
        ),
    ] {
        let remark = criticism(RUSSIAN, position, played);
        assert_eq!(
            (
                remark.point,
                remark.idea,
                remark.text.to_string().as_str(),
                line_text(&remark.line).as_str()
            ),
            (point, Some(idea), text, line)
        );
    }
    let missed = criticism(RUSSIAN, "W:Wb2,f2,g1:Bd4,h4,h8", "b2-a3");
    assert_eq!(line_text(&missed.missed), "f2-g3 h4:f2 g1:e3:c5");
    assert_eq!(
        missed.text.in_language(Language::Russian),
        "Здесь можно было отдать одну шашку и забрать две."
    );
}

#[test]
fn a_mistake_at_corners_is_counted_in_moves() {
    let corners = Rules::Corners(Default::default());
    let position = "W:Wb1,b2,c3,d4,e5,g7,g8,h7,h8:Ba1,a2,a3,a5,a6,b7,c1,d1,d7:F20";
    let remark = criticism(corners, position, "e5-e6");
    let text = remark.text.to_string();
    assert!(
        text.starts_with("Here you could climb a ladder of") && text.contains("costs you about"),
        "{text}"
    );
    let late = "W:Wd3,e6,f5,f6,g6,g7,h6,h7,h8:Ba1,a2,a4,b1,b5,c1,d1,d5,e2:F45";
    assert_eq!(criticism(corners, late, "d3-c3").idea, Some(Idea::LeavingHome));
}

#[test]
fn every_remark_on_games_between_low_levels_is_borne_out_by_its_line() {
    let mut remarks = 0;
    for (seed, variety) in
        (0..).zip([Variety::Russian, Variety::Russian, Variety::English, Variety::Giveaway])
    {
        let mut game = Game::new(Rules::Checkers(variety).start(), Default::default(), seed);
        let effort = Effort::at(Level::try_from(3).unwrap());
        while let Some(result) = Computer::default().choose(&game, effort, &Stop::default()) {
            game.carry_out(result.choice).unwrap();
        }
        let review =
            Review::by(Analyst::prompt(Stop::default()), 10_000, &game.tree, |_| {}).unwrap();
        for finding in &review.findings {
            let remark = finding.remark(&game.tree).unwrap();
            let turn = game.tree.turn_into(finding.node).unwrap();
            let lead = |position: &Position| {
                let Position::Checkers(standing) = position else { unreachable!() };
                let count = |side| standing.position.count(side) as i32;
                count(turn.before.turn()) - count(!turn.before.turn())
            };
            let mut replay = game.at(finding.node).into_study();
            remark.line.iter().for_each(|played| replay.play_text(&played.to_string()).unwrap());
            assert_eq!(
                lead(turn.before) - lead(replay.position()),
                remark.loses,
                "{}",
                remark.text
            );
            assert!(remark.point != Point::Miss || !remark.missed.is_empty());
            assert!(
                !remark.text.to_string().contains(|c: char| c.is_ascii_digit()),
                "{}",
                remark.text
            );
            remarks += 1;
        }
    }
    assert!(remarks >= 10, "{remarks}");
}
