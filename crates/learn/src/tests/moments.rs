use shashki_engines::search::Stop;
use shashki_game::{Game, Level, PersonId, Player, Step};
use shashki_rules::board::Side;

use super::test_support::{RUSSIAN, answer_to, curriculum, day, game, solve};
use crate::{Answer, Course, Goal, Idea, Progress, PuzzleFilter, moments};

/// White gives one piece and takes two, and later walks into a double capture.
fn played() -> Game {
    let position = "W:Wa1,b2,c1,f2,g1:Bb8,d4,f8,h4,h8";
    let mut game = game(RUSSIAN, position, "f2-g3 h4:f2 g1:e3:c5 b8-c7 b2-a3 f8-e7 c5-d6 c7:e5");
    game.play(Step::Resign(Side::White)).unwrap();
    game.players.black = Player::Computer(Level::EASIEST);
    game.people.white = Some(PersonId(3));
    game
}

#[test]
fn the_coach_picks_something_done_well_and_a_mistake_of_the_players_own() {
    let found = moments(&played(), &Stop::default()).unwrap();
    let told = Vec::from_iter(
        found.iter().map(|moment| (moment.played.to_string(), moment.remark.text.to_string())),
    );
    assert_eq!(
        told[0],
        ("f2-g3".into(), "Well played! You found a way to give one piece and take two.".into())
    );
    assert_eq!(
        told.last().unwrap(),
        &("c5-d6".into(), "This move lets your opponent take a piece for nothing.".into())
    );
    assert!(found.len() <= 3 && found.iter().all(|moment| moment.before.turn() == Side::White));
}

#[test]
fn at_a_mistake_any_move_that_is_as_good_is_accepted() {
    let game = played();
    let course = Course::of_moments(&game, &moments(&game, &Stop::default()).unwrap());
    let [.., retry, shown] = &course.tasks[..] else { panic!() };
    let answer = |text| answer_to(retry, retry.game.position().read_intent(text).unwrap());
    for good in ["a1-b2", "c1-d2", "c1-b2", "a3-b4"] {
        assert_eq!(answer(good), Answer::Solved(None), "{good}");
    }
    for bad in ["c5-d6", "c5-b6"] {
        assert!(
            matches!(answer(bad), Answer::Wrong { refutation, .. } if !refutation.is_empty()),
            "{bad}"
        );
    }
    assert!(matches!(&shown.goal, Goal::Watch(moves) if moves.starts_with("c5-d6 ")));
}

#[test]
fn a_mistake_becomes_its_players_puzzle_once() {
    let game = played();
    let last = moments(&game, &Stop::default()).unwrap().pop().unwrap();
    let (person, erred) = last.achievement(&game, day(0)).unwrap();
    let mut progress = Progress::default();
    (0..2).for_each(|_| progress.record(&erred));
    assert_eq!(
        (person, progress.own_puzzles.len(), progress.ideas[&Idea::HangingMan].missed),
        (PersonId(3), 1, 1)
    );
    let next = curriculum().next_puzzle(PuzzleFilter::default(), &progress, &[], day(0));
    assert!(next.tasks[0].game.position().is_same_placement(&last.before));
    solve(&next.tasks[0], "the mistake");
}

#[test]
fn a_game_with_nothing_to_go_over_says_so_and_a_stop_gives_nothing() {
    let short = game(RUSSIAN, "", "c3-d4");
    let none = moments(&short, &Stop::default()).unwrap();
    assert!(none.is_empty() && Course::of_moments(&short, &none).tasks[0].is_passive());
    let stop = Stop::default();
    stop.raise();
    assert!(moments(&played(), &stop).is_none());
}
