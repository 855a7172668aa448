use std::collections::BTreeSet;

use shashki_engines::search::Stop;
use shashki_game::{NodeId, Position, Tree};
use shashki_rules::board::Side;

use super::test_support::{answer_to, curriculum, read, solve};
use crate::coach::checkers::{Claim, Reach, Sequence, tactical_ideas, threat};
use crate::{
    Aim, Analyst, Answer, Candidates, Clue, Idea, Puzzle, PuzzleFilter, Task, homing, is_exercise,
    line_text,
};

fn of_checkers() -> impl Iterator<Item = (&'static Puzzle, Sequence)> {
    curriculum().puzzles.iter().filter_map(|puzzle| match puzzle.start() {
        Position::Checkers(start) => {
            Some((puzzle, Sequence::read(start.position, &puzzle.line).unwrap()))
        }
        _ => None,
    })
}

fn winning(position: &str, line: &str) -> Task {
    Puzzle::read(&format!("{position}\t{line}\t1000\twin\t-")).unwrap().task()
}

#[test]
fn there_are_enough_of_each_kind() {
    let all: Vec<_> = of_checkers().collect();
    assert!(all.len() >= 1_500 && all.is_sorted_by_key(|(puzzle, _)| puzzle.rating));
    assert_eq!(
        BTreeSet::from_iter(all.iter().map(|(puzzle, _)| &puzzle.position)).len(),
        all.len()
    );
    assert_eq!(BTreeSet::from_iter(all.iter().map(|(puzzle, _)| puzzle.grade())).len(), 5);
    for &idea in Idea::ALL.iter().filter(|&&idea| idea <= Idea::TurkishStrike) {
        assert!(curriculum().puzzles_for(PuzzleFilter::of_idea(idea)).count() >= 20, "{idea}");
    }
    for (side, aim) in Side::BOTH.into_iter().flat_map(|side| [(side, Aim::Win), (side, Aim::Save)])
    {
        assert!(
            all.iter().filter(|(puzzle, line)| (line.us(), puzzle.aim) == (side, aim)).count()
                >= 50
        );
    }
    for (puzzle, line) in &all[..150] {
        let pieces: Vec<_> = line.start().pieces().collect();
        assert!(pieces.len() <= 8 && pieces.iter().all(|(_, piece)| !piece.king), "{puzzle}");
        assert!(puzzle.length() <= 2, "{puzzle}");
    }
}

#[test]
fn every_puzzle_of_checkers_is_proved() {
    let mut unproved = Vec::new();
    for (puzzle, line) in of_checkers() {
        let (start, first) = (line.start(), &line.moves()[0]);
        let is_proved = if puzzle.aim == Aim::Win {
            assert_eq!(tactical_ideas(&line), puzzle.ideas, "{puzzle}");
            line.gains_something() && Claim::gains(start, first).is_proved(Reach(10))
        } else {
            let loses = |played: &_| Claim::loses(start, played).is_proved(Reach(0));
            threat(start).is_some()
                && start.moves().iter().all(|played| loses(played) != (played == first))
        };
        unproved.extend((!is_proved || start.moves().len() < 2).then(|| puzzle.to_string()));
    }
    assert!(unproved.is_empty(), "{unproved:#?}");
}

#[test]
#[ignore = "slow"]
fn the_computer_finds_no_second_solution() {
    let mut doubted = Vec::new();
    for (puzzle, _) in of_checkers() {
        let tree = Tree::new(puzzle.start());
        let ranked = Analyst::default().lines(&tree, NodeId::START, Candidates::best(2), 100_000);
        let [best, second] = [0, 1].map(|place| &ranked[place].choice);
        let is_only =
            best.moves[0].is_same_move(&puzzle.moves()[0]) && best.score - second.score > 50;
        doubted.extend((!is_only).then(|| puzzle.to_string()));
    }
    assert!(doubted.is_empty(), "{doubted:#?}");
}

#[test]
fn no_house_is_filled_in_fewer_moves_than_its_puzzle_says() {
    let homes: Vec<_> =
        curriculum().puzzles.iter().filter(|puzzle| puzzle.aim == Aim::Home).collect();
    assert!(homes.len() >= 50);
    for puzzle in homes {
        let Position::Corners(start) = puzzle.start() else { panic!("{puzzle}") };
        let way = homing::shortest_way(&start, puzzle.length());
        assert_eq!(way.map(|way| way.len()), Some(puzzle.length()), "{puzzle}");
    }
}

#[test]
fn every_puzzle_is_solved_by_its_clues() {
    for puzzle in &curriculum().puzzles {
        let task = puzzle.task();
        assert_eq!(
            task.tries(&solve(&task, &puzzle.to_string())).count(),
            puzzle.length(),
            "{puzzle}"
        );
    }
}

#[test]
fn a_move_that_wastes_time_on_the_way_home_is_taken_back() {
    let task =
        Puzzle::read("W:Wf4,f5,g6,f7,g7,h7,f8,g8,h8:B\tf4-h6 f5-f6\t640\thome\t-").unwrap().task();
    let answer = |text| answer_to(&task, task.game.position().read_intent(text).unwrap());
    assert_eq!(answer("f4-h6"), Answer::GoesOn(None));
    assert!(matches!(answer("f4-e4"), Answer::Wrong { .. }));
}

#[test]
fn another_first_move_is_refuted_and_another_later_win_is_accepted() {
    let task = winning("W:Wa1,g3,h2:Ba7,e3,e5,e7,g5,g7", "g3-f4 e5:g3 h2:f4:h6:f8:c5:g1");
    let first = answer_to(&task, task.game.position().read_intent("g3-h4").unwrap());
    assert!(matches!(first, Answer::Wrong { .. }));
    let later = |text| {
        let mut game = task.game.clone();
        ["g3-f4", "e5:g3", text].into_iter().for_each(|text| game.play_text(text).unwrap());
        task.answer(&game, &Stop::default()).unwrap()
    };
    assert_eq!(later("h2:f2"), Answer::Solved(None));
    assert!(matches!(later("h2:d2"), Answer::Wrong { .. }));
}

#[test]
fn a_wrong_sacrifice_is_shown_to_lose_and_the_answer_is_not_given_away() {
    let task = winning("W:Wb2,f2,g1:Bd4,h4,h8", "f2-g3 h4:f2 g1:e3:c5");
    let Answer::Wrong { why, refutation } =
        answer_to(&task, task.game.position().read_intent("b2-c3").unwrap())
    else {
        panic!()
    };
    assert_eq!(why.to_string(), "This move lets your opponent take a piece for nothing.");
    assert_eq!(line_text(&refutation), "d4:b2");
    let Some(Clue::Play(advice)) = task.clue(&task.game, &Stop::default()) else { panic!() };
    assert_eq!(advice.tip.unwrap().to_string(), "Look: you can give one piece and take two.");
}

#[test]
fn a_game_from_a_file_is_solved_by_its_own_moves() {
    let solved = read(
        "[FEN \"B:Wg3,h4:Bb6,d2,e3,f8\"] 1... f8-e7? 2. g3-f4 (2. h4-g5!) 2... e3:g5 3. h4:e1 *",
    );
    assert!(is_exercise(&solved) && !is_exercise(&read("1. c3-d4 *")));
    let task = Task::exercise(&solved);
    assert_eq!(solve(&task, "the exercise").past().count(), 4);
    let answer =
        |task: &Task, text| answer_to(task, task.game.position().read_intent(text).unwrap());
    assert_eq!(answer(&task, "h4-g5"), Answer::Solved(None));
    let unmarked = Task::exercise(&read("[FEN \"W:Wg3,h4:Bb6\"] 1. g3-f4 (1. h4-g5) *"));
    assert!(matches!(answer(&unmarked, "h4-g5"), Answer::Wrong { .. }));
}
