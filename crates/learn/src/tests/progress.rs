use std::collections::BTreeSet;

use super::test_support::{curriculum, day};
use crate::{Achievement, Course, Credit, Day, Idea, Progress, PuzzleFilter, Subject};

fn credit_of(course: &Course) -> Credit {
    course.tasks[0].credit.clone().unwrap()
}

fn next_puzzle(progress: &Progress, today: Day) -> Course {
    curriculum().next_puzzle(PuzzleFilter::default(), progress, &[], today)
}

fn tried(progress: &mut Progress, course: &Course, is_solved: bool, today: Day) {
    progress.record(&Achievement::Tried { credit: credit_of(course), is_solved, today });
}

#[test]
fn the_next_puzzle_follows_the_players_form() {
    let after = |count, is_solved| {
        let mut progress = Progress::default();
        let mut seen = BTreeSet::new();
        for _ in 0..count {
            let next = next_puzzle(&progress, day(0));
            assert!(seen.insert(next.tasks[0].game.start().to_string()));
            tried(&mut progress, &next, is_solved, day(0));
        }
        next_puzzle(&progress, day(0)).subject
    };
    let grades = [after(0, true), after(20, false), after(45, true)];
    assert_eq!(grades, [1, 1, 5].map(|grade| Subject::Puzzle { grade: Some(grade) }));
}

#[test]
fn a_missed_idea_comes_back_at_growing_intervals_until_it_is_learned() {
    let mut progress = Progress::default();
    let forks = PuzzleFilter::of_idea(Idea::Fork);
    let first = curriculum().next_puzzle(forks, &progress, &[], day(0));
    tried(&mut progress, &first, false, day(0));
    assert_eq!(progress.weakest_ideas(), [Idea::Fork]);
    let mut days = Vec::new();
    for later in 0..100 {
        let next = next_puzzle(&progress, day(later));
        if matches!(credit_of(&next), Credit::Puzzle { ideas, .. } if ideas.contains(&Idea::Fork)) {
            days.push(later);
            tried(&mut progress, &next, true, day(later));
        }
    }
    assert_eq!(days, [1, 4, 13, 40]);
    assert_eq!(progress.weakest_ideas(), []);
}

#[test]
fn the_puzzle_of_the_day_depends_on_the_day_alone() {
    let position = |later| curriculum().daily_puzzle(day(later)).tasks[0].game.start().to_string();
    assert_eq!(position(0), position(0));
    assert_eq!(BTreeSet::from_iter((0..365).map(position)).len(), 365);
}

#[test]
fn a_merge_keeps_all_that_either_has_and_a_second_adds_nothing() {
    let erred = |pdn: &str, idea| Achievement::Erred {
        pdn: pdn.to_owned(),
        idea: Some(idea),
        today: day(0),
    };
    let with = |achievements: [Achievement; 3]| {
        let mut progress = Progress::default();
        achievements.iter().for_each(|achievement| progress.record(achievement));
        progress
    };
    let passed = |later| Achievement::StagePassed("rules".to_owned(), day(later));
    let mut own =
        with([passed(5), erred("one", Idea::Fork), Achievement::PracticeDone("fork".to_owned())]);
    let other =
        with([passed(2), erred("two", Idea::Gaps), Achievement::PracticeDone("gaps".to_owned())]);
    own.merge(&other);
    assert_eq!(
        (own.stages["rules"], own.practised.len(), own.ideas.len(), own.own_puzzles.len()),
        (day(2), 2, 2, 2)
    );
    let once = own.clone();
    own.merge(&other);
    assert_eq!(own, once);
}
