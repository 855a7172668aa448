//! Finds the positions in which exactly one move gains something, or saves something.

use std::sync::Mutex;

use shashki_engines::checkers::MAN;
use shashki_game::{Game, NodeId, Step, Tree};
use shashki_learn::coach::checkers::{Claim, Reach, Sequence, tactical_ideas, threat};
use shashki_learn::{Aim, Analyst, Candidates, Idea, Puzzle, line_text};
use shashki_rules::checkers::{Move, Position};

use crate::stock::{Stock, is_plain};

/// The computer must agree in each of these searches that the one move is far better.
const SEARCHES: [u64; 2] = [10_000, 500_000];
const MAX_LINE_PLIES: usize = 11;
/// With no more pieces than this a proof may be longer, and the solver may be a piece ahead.
const ENDING_PIECES: usize = 6;
/// No puzzle that is not plain is rated below this, so that the plain ones come first.
const LEAST_RATING_UNLESS_PLAIN: u16 = 645;

/// The detectors may have changed since the puzzle was found.
pub fn with_present_ideas(puzzle: Puzzle) -> Puzzle {
    let shashki_game::Position::Checkers(start) = puzzle.start() else { return puzzle };
    match Sequence::read(start.position, &puzzle.line) {
        Some(line) if puzzle.aim == Aim::Win => Puzzle { ideas: tactical_ideas(&line), ..puzzle },
        _ => puzzle,
    }
}

/// It looks at what each quiet move of the game led to, and at what the other moves would have.
pub fn mine(game: &Game, stock: &Mutex<Stock>) {
    for turn in game.tree.future(NodeId::START) {
        let (shashki_game::Position::Checkers(before), Step::Move(_)) = (turn.before, turn.step)
        else {
            continue;
        };
        let before = before.position;
        let quiet_moves = before.moves().into_iter().filter(|_| !before.must_capture());
        // A king's many moves lead to much the same thing.
        let step = if before.moves().len() > 12 { 4 } else { 1 };
        for start in quiet_moves.step_by(step).map(|played| before.after(&played)) {
            let is_wanted = |puzzle: &Puzzle| stock.lock().expect("no panic").wants(puzzle);
            if let Some(puzzle) = candidate(&start).filter(is_wanted).filter(is_confirmed) {
                stock.lock().expect("no panic").0.push(puzzle);
                break;
            }
        }
    }
}

fn candidate(start: &Position) -> Option<Puzzle> {
    let moves = start.moves();
    let is_ending = start.pieces().count() <= ENDING_PIECES;
    let lead = start.material_balance(start.turn());
    if moves.len() < 2 || lead > i32::from(is_ending) || lead < -2 {
        return None;
    }
    let reach = if is_ending { Reach::SHORT } else { Reach(2) };
    let gains = |played: &&Move| Claim::gains(start, played).is_proved(reach);
    let (aim, line, ideas) = match moves.iter().filter(gains).collect::<Vec<_>>()[..] {
        [only] => {
            let line = Claim::gains(start, only).prove(Reach::FULL)?;
            let ideas = tactical_ideas(&line);
            (Aim::Win, line, ideas)
        }
        [] if moves.len() > 2 && !start.must_capture() => {
            let holds = |played: &&Move| !Claim::loses(start, played).is_proved(Reach(0));
            let [only] = moves.iter().filter(holds).collect::<Vec<_>>()[..] else { return None };
            threat(start)?;
            (Aim::Save, Sequence::new(*start, [only.clone()]), vec![Idea::Threat])
        }
        _ => return None,
    };
    let mut puzzle = Puzzle {
        position: start.to_string(),
        line: line_text(line.moves()),
        rating: 0,
        aim,
        ideas,
    };
    puzzle.rating = rating(&line, is_plain(&puzzle));
    // A man that only walks to the far row is no puzzle.
    let has_a_point = aim == Aim::Save || line.taken() + line.given() > 0 || line.wins_the_game();
    (has_a_point && line.moves().len() <= MAX_LINE_PLIES).then_some(puzzle)
}

fn is_confirmed(puzzle: &Puzzle) -> bool {
    let start = puzzle.start();
    let moves = puzzle.moves();
    let (best_at_least, second_at_most) = match puzzle.aim {
        Aim::Save => (-MAN / 2, -3 * MAN / 2),
        _ => (3 * MAN / 2, MAN / 3),
    };
    let is_the_only_move = |nodes| {
        let lines =
            Analyst::default().lines(&Tree::new(start), NodeId::START, Candidates::best(2), nodes);
        matches!(&lines[..], [best, second]
            if best.choice.moves[0].is_same_move(&moves[0])
                && best.choice.score >= best_at_least
                && second.choice.score <= second_at_most)
    };
    let ends_well = || {
        let end = moves.iter().fold(start, |now, played| now.after(played));
        let best = Analyst::default().best(&Tree::new(end), NodeId::START, SEARCHES[0]);
        let sign = if end.turn() == start.turn() { 1 } else { -1 };
        best.is_none_or(|best| sign * best.score >= best_at_least)
    };
    ends_well() && SEARCHES.into_iter().all(is_the_only_move)
}

/// A guess at how hard it is, from the choices to make, the depth to see, and the board's crowd.
fn rating(line: &Sequence, is_plain: bool) -> u16 {
    let choices = line.ours().filter(|ply| ply.victims() == 0).count();
    let quiet_moves = line.ours().filter(|ply| ply.is_quiet()).count();
    let pieces = line.start().pieces().count();
    let rating =
        (320 + 130 * choices + 90 * quiet_moves + 45 * line.moves().len() + 12 * pieces) as u16;
    if is_plain { rating - 170 } else { rating.max(LEAST_RATING_UNLESS_PLAIN) }
}
