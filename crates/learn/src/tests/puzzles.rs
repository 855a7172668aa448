use std::collections::BTreeSet;

use shashki_engines::search::Stop;
use shashki_rules::checkers::{Position, Variety};

use super::test_support::{answer_to, read, solve};
use crate::{
    Answer, Progress, Puzzle, PuzzleFilter, Task, Theme, has_cashed_in, is_exercise, puzzles,
};

fn puzzle(position: &str, line: &str) -> Puzzle {
    let start = Position::from_fen(Variety::Russian, position).unwrap();
    let mut now = start;
    let play = |text| now.read_move(text).inspect(|played| now = now.after(played)).unwrap();
    let line: Vec<_> = line.split(' ').map(play).collect();
    Puzzle { themes: Theme::all_in(&start, &line), start, line, rating: 1000 }
}

#[test]
fn every_puzzle_begins_with_a_free_choice_and_ends_in_a_gain() {
    assert!(puzzles().len() >= 300);
    for puzzle in puzzles() {
        assert!(puzzle.start.moves().len() > 2 && puzzle.line[0].captures().is_empty(), "{puzzle}");
        assert_eq!(Theme::all_in(&puzzle.start, &puzzle.line), puzzle.themes, "{puzzle}");
        let end = solve(&puzzle.task(), &puzzle.to_string());
        assert_eq!(end.past().count(), puzzle.line.len());
        assert!(
            has_cashed_in(&puzzle.line.iter().fold(puzzle.start, |now, played| now.after(played))),
            "{puzzle}"
        );
    }
    assert_eq!(
        puzzles().iter().map(|puzzle| puzzle.start.to_string()).collect::<BTreeSet<_>>().len(),
        puzzles().len()
    );
    assert_eq!(puzzles().iter().map(Puzzle::grade).collect::<BTreeSet<_>>().len(), 5);
    for theme in Theme::ALL {
        assert!(
            PuzzleFilter { theme: Some(theme), grade: None }.puzzles().count() >= 20,
            "{theme:?}"
        );
    }
}

#[test]
fn themes_are_seen_where_they_are() {
    use Theme::*;
    for (position, line, themes) in [
        (
            "W:Wg3,h4:Bb6,d2,e3,e7",
            "g3-f4 e3:g5 h4:e1",
            vec![Sacrifice, CrowningInCapture, Breakthrough],
        ),
        (
            "W:Wa3,b2,c1,e1:Ba5,Ke5",
            "b2-c3 e5:a1 a3-b4 a5:c3 c1-b2 c3-d2 e1:c3",
            vec![Sacrifice, Block],
        ),
        ("B:Wf4,Ke1:Bb6,b4,c5,d4,d6", "b4-c3 e1:e5 d4:f6", vec![Sacrifice, TurkishStrike]),
        ("W:Wc3:Ba7", "c3-d4 a7-b6 d4-e5", vec![QuietMove]),
    ] {
        assert_eq!(puzzle(position, line).themes, themes, "{position}");
    }
}

#[test]
fn another_first_move_is_refuted_and_another_later_win_is_accepted() {
    let task = puzzle("W:Wa1,g3,h2:Ba7,e3,e5,e7,g5,g7", "g3-f4 e5:g3 h2:f4:h6:f8:c5:g1").task();
    let Answer::Wrong(why) = answer_to(&task, task.game.position().read_intent("a1-b2").unwrap())
    else {
        panic!()
    };
    assert!(why.to_string().contains("loses"), "{why}");
    let later = |text| {
        let mut game = task.game.clone();
        ["g3-f4", "e5:g3", text].into_iter().for_each(|text| game.play_text(text).unwrap());
        task.answer(&game, &Stop::default()).unwrap()
    };
    assert_eq!(later("h2:f2"), Answer::Solved(None));
    assert!(matches!(later("h2:d2"), Answer::Wrong(_)));
}

#[test]
fn the_next_puzzle_follows_the_players_form() {
    let after_twenty = |is_solved| {
        let mut progress = Progress::default();
        let mut seen = BTreeSet::new();
        for _ in 0..20 {
            let next = progress.next_puzzle(PuzzleFilter::default(), &[]).unwrap();
            assert!(seen.insert(next.start.to_string()));
            progress.record(next, is_solved);
        }
        progress.next_puzzle(PuzzleFilter::default(), &[]).unwrap().grade()
    };
    assert!(after_twenty(false) == 1 && after_twenty(true) >= 4);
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
    assert!(matches!(answer(&unmarked, "h4-g5"), Answer::Wrong(_)));
}
