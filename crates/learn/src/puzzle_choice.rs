//! Which puzzle a player is given next.

use shashki_game::Kind;
use shashki_words::{Phrase, say};

use crate::course::{Course, Subject};
use crate::curriculum::Curriculum;
use crate::day::Day;
use crate::idea::Idea;
use crate::progress::{Credit, Progress};
use crate::puzzle::{Aim, Puzzle};
use crate::task::Task;

/// A puzzle this far below the player's rating is solved two times in three.
const EASE: u16 = 120;
/// Everybody begins with the easiest, and each puzzle that they solve allows harder ones.
const FIRST_CEILING: usize = 300;
const CEILING_RISE: usize = 25;
/// The grades from which the puzzle of the day is taken.
const DAILY_GRADES: [usize; 2] = [2, 3];
/// A prime, so that days take every puzzle in turn but not in order of rating.
const DAILY_STRIDE: u64 = 7_919;

/// Which puzzles are wanted. What is left open does not matter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleFilter {
    pub theme: Option<Theme>,
    pub grade: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Idea(Idea),
    Aim(Aim),
    /// The player's own mistakes, which have no grade.
    Own,
}

impl Theme {
    pub fn name(self) -> Phrase {
        match self {
            Self::Idea(idea) => idea.name(),
            Self::Aim(Aim::Win) => say!("theme-win"),
            Self::Aim(Aim::Save) => say!("theme-save"),
            Self::Aim(Aim::Home) => say!("theme-home"),
            Self::Own => say!("theme-own"),
        }
    }
}

impl PuzzleFilter {
    pub fn of_idea(idea: Idea) -> Self {
        Self { theme: Some(Theme::Idea(idea)), grade: None }
    }

    /// With no theme, the puzzles are those of checkers.
    fn allows(self, puzzle: &Puzzle) -> bool {
        let has_theme = match self.theme {
            None => puzzle.aim.kind() == Kind::Checkers,
            Some(Theme::Idea(idea)) => puzzle.ideas.contains(&idea),
            Some(Theme::Aim(aim)) => puzzle.aim == aim,
            Some(Theme::Own) => false,
        };
        has_theme && self.grade.is_none_or(|grade| grade == puzzle.grade())
    }
}

impl Curriculum {
    /// The easiest first.
    pub fn puzzles_for(&self, filter: PuzzleFilter) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().filter(move |puzzle| filter.allows(puzzle))
    }

    pub fn count_puzzles(&self, filter: PuzzleFilter, progress: &Progress) -> usize {
        match filter.theme {
            Some(Theme::Own) => progress.own_puzzles.len(),
            _ => self.puzzles_for(filter).count(),
        }
    }

    /// The themes that have puzzles.
    pub fn themes(&self) -> impl Iterator<Item = Theme> {
        let has_puzzles =
            |&idea: &Idea| self.puzzles_for(PuzzleFilter::of_idea(idea)).next().is_some();
        let ideas = Idea::ALL.iter().copied().filter(|idea| idea.kind() == Kind::Checkers);
        [Theme::Own, Theme::Aim(Aim::Save), Theme::Aim(Aim::Home)]
            .into_iter()
            .chain(ideas.filter(has_puzzles).map(Theme::Idea))
    }

    /// It depends on the date alone, so it is the same for everybody.
    pub fn daily_puzzle(&self, today: Day) -> Course {
        let is_fit =
            |puzzle: &&Puzzle| puzzle.aim == Aim::Win && DAILY_GRADES.contains(&puzzle.grade());
        let fit: Vec<_> = self.puzzles.iter().filter(is_fit).collect();
        let puzzle = fit[(today.number() * DAILY_STRIDE % fit.len() as u64) as usize];
        Course { title: say!("puzzle-daily"), ..Course::of_puzzle(puzzle) }
    }

    /// With nothing chosen, what is due comes first: the player's own mistakes, though never two
    /// in a row, and then the ideas that they have missed. A choice that no puzzle fits is set
    /// aside. `shown` has the latest last, and those come only after all the others.
    pub fn next_puzzle(
        &self,
        filter: PuzzleFilter,
        progress: &Progress,
        shown: &[Credit],
        today: Day,
    ) -> Course {
        let is_open = filter == PuzzleFilter::default();
        let wants_own = filter.theme == Some(Theme::Own);
        let may_slip_in_own = is_open && !matches!(shown.last(), Some(Credit::OwnPuzzle(_)));
        if (wants_own || may_slip_in_own)
            && let Some(task) = own_puzzle(progress, shown, (!wants_own).then_some(today))
        {
            return Course::new(Subject::Puzzle { grade: None }, say!("theme-own"), vec![task]);
        }
        let due = progress.ideas.iter().filter(|(idea, record)| {
            let has_been_shown = |credit: &Credit| matches!(credit, Credit::Puzzle { ideas, .. } if ideas.contains(idea));
            is_open
                && idea.kind() == Kind::Checkers
                && record.repetition.is_some_and(|repetition| repetition.due <= today)
                && !shown.iter().any(has_been_shown)
        });
        let filters = due.map(|(&idea, _)| PuzzleFilter::of_idea(idea));
        let mut filters = filters.chain([filter, PuzzleFilter::default()]);
        let puzzle = filters.find_map(|filter| self.most_suitable(filter, progress, shown));
        Course::of_puzzle(puzzle.expect("some puzzle"))
    }

    /// Of the puzzles not yet tried, the nearest to one that is solved two times in three. When
    /// none is left the missed ones come back, and then the rest.
    fn most_suitable(
        &self,
        filter: PuzzleFilter,
        progress: &Progress,
        shown: &[Credit],
    ) -> Option<&Puzzle> {
        let ceiling = FIRST_CEILING + CEILING_RISE * progress.solved.len();
        let wanted =
            progress.rating.saturating_sub(EASE).min(ceiling.try_into().unwrap_or(u16::MAX));
        self.puzzles_for(filter).min_by_key(|puzzle| {
            let is_it = |credit: &Credit| matches!(credit, Credit::Puzzle { position, .. } if *position == puzzle.position);
            let is_solved = progress.solved.contains(&puzzle.position);
            let is_missed = progress.missed.contains(&puzzle.position);
            (shown.iter().rposition(is_it), is_solved, is_missed, puzzle.rating.abs_diff(wanted))
        })
    }
}

/// The one that is due soonest. With a day, it must be due by then and not have been shown.
fn own_puzzle(progress: &Progress, shown: &[Credit], due_by: Option<Day>) -> Option<Task> {
    let mut candidates = Vec::from_iter(progress.own_puzzles.iter().rev().map(|own| {
        let recency = shown
            .iter()
            .rposition(|credit| matches!(credit, Credit::OwnPuzzle(pdn) if *pdn == own.pdn));
        (recency, own.repetition.map(|repetition| repetition.due), own)
    }));
    if let Some(today) = due_by {
        candidates
            .retain(|&(recency, due, _)| recency.is_none() && due.is_some_and(|due| due <= today));
    }
    candidates.sort_by_key(|&(recency, due, _)| (recency, due.is_none(), due));
    candidates.into_iter().find_map(|(.., own)| own.task())
}
