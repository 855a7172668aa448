//! Remakes `assets/puzzles.tsv` from the games of middling levels against each other.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{fs, thread};

use clap::Parser;
use indicatif::ProgressBar;
use shashki::board::{Side, Square};
use shashki::checkers::engine::{Engine, Limits, Line, MAN, SearchRequest, Shortlist};
use shashki::checkers::{Move, Piece, Position, Standing, Variety};
use shashki::game::computer::Computer;
use shashki::game::{self, Effort, Game, Rules, SearchResult, Stop};
use shashki::learn::{Puzzle, Theme, WINNING, has_cashed_in};

/// A position must pass each of these searches in turn.
const FILTER_NODES: [u64; 3] = [3_000, 40_000, 5_000_000];
/// With a margin on both sides, the first move wins and no other does.
const BEST_AT_LEAST: i32 = WINNING + MAN / 3;
const SECOND_AT_MOST: i32 = MAN / 3;
const NODES_FOR_THE_LINE: u64 = 200_000;
const MAX_LINE_PLIES: usize = 11;
const MIN_PIECES: usize = 7;
/// Positions that differ in no more pieces than this are one puzzle.
const DUPLICATE_DISTANCE: usize = 6;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 4_200)]
    games: u64,
    /// Further games, of weaker levels, from which only the rare themes are taken
    #[arg(long, default_value_t = 40_000)]
    rare_games: u64,
    #[arg(long, default_value = "assets/puzzles.tsv")]
    out: PathBuf,
}

fn main() {
    let Arguments { games, rare_games, out } = Arguments::parse();
    let (threads, all) =
        (thread::available_parallelism().map_or(1, usize::from), games + rare_games);
    let progress = ProgressBar::new(all);
    let work = |first: u64| {
        let seeds = (first..all).step_by(threads).inspect(|_| progress.inc(1));
        seeds.filter_map(|seed| Some((seed, mine(seed, seed >= games)?))).collect::<Vec<_>>()
    };
    let mut found: Vec<_> = thread::scope(|scope| {
        let workers: Vec<_> =
            (0..threads as u64).map(|first| scope.spawn(move || work(first))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a finished worker")).collect()
    });
    found.sort_by_key(|(seed, _)| *seed);
    let (count, mut kept) = (found.len(), Vec::<Puzzle>::new());
    for (_, puzzle) in found {
        if !kept.iter().any(|other| are_alike(other, &puzzle)) {
            kept.push(puzzle);
        }
    }
    kept.sort_by_key(|puzzle| puzzle.rating);
    let rows: String = kept.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    fs::write(out, format!("{}\n{rows}", Puzzle::HEADER)).expect("a file to write");
    println!("{} puzzles, after {} near-duplicates were dropped", kept.len(), count - kept.len());
}

/// The first puzzle in one game.
fn mine(seed: u64, wants_rare: bool) -> Option<Puzzle> {
    let mut game = Game::new(Rules::Checkers(Variety::Russian).start(), Default::default(), seed);
    let effort = Effort::at((if wants_rare { 2 } else { 5 } + (seed % 3) as u8).try_into().ok()?);
    loop {
        let result = Computer::default().choose(&game, effort, &Stop::default())?;
        game.carry_out(result.choice).ok()?;
        let game::Position::Checkers(standing) = game.position() else { return None };
        if let Some(puzzle) = puzzle_in(as_white(&standing.position), wants_rare) {
            return Some(puzzle);
        }
    }
}

fn as_white(position: &Position) -> Position {
    let turned = |(square, piece): (Square, Piece)| {
        let way = |place: u8| 7 - 2 * place as i8;
        Some((
            square.offset((way(square.file()), way(square.rank())), 8)?,
            Piece { side: !piece.side, ..piece },
        ))
    };
    match position.turn() {
        Side::White => *position,
        Side::Black => {
            Position::new(Variety::Russian, Side::White, position.pieces().filter_map(turned))
                .expect("the same position")
        }
    }
}

fn puzzle_in(start: Position, wants_rare: bool) -> Option<Puzzle> {
    let moves = start.moves();
    let is_open =
        moves.len() > 2 && moves[0].captures().is_empty() && start.pieces().count() >= MIN_PIECES;
    if !is_open || start.surplus(Side::White) > 0 {
        return None;
    }
    if wants_rare && !may_be_rare(&start, &mut Vec::new(), &start) {
        return None;
    }
    let only_win = |nodes| {
        let [best, second] =
            &best_lines(&start, 2, Limits { nodes, ..Limits::NONE }, &mut |_| {})[..]
        else {
            return None;
        };
        (best.choice.score >= BEST_AT_LEAST && second.choice.score <= SECOND_AT_MOST)
            .then(|| best.choice.moves[0].clone())
    };
    let first = only_win(FILTER_NODES[0]).and_then(|_| only_win(FILTER_NODES[1]))?;
    let line = played_out(start, first)?;
    let themes = Theme::all_in(&start, &line);
    let has_rare = themes.iter().any(is_rare);
    let is_sacrifice = line.iter().skip(1).step_by(2).any(|reply| !reply.captures().is_empty());
    let is_wanted = has_rare || (is_sacrifice && !wants_rare);
    if !is_wanted || only_win(FILTER_NODES[2])? != line[0] {
        return None;
    }
    Some(Puzzle { rating: rating(&start, &line, &themes), start, line, themes })
}

fn is_rare(theme: &Theme) -> bool {
    matches!(theme, Theme::TurkishStrike | Theme::Block)
}

/// Whether some short line of offers and forced captures has a rare theme. It takes no search.
fn may_be_rare(start: &Position, line: &mut Vec<Move>, now: &Position) -> bool {
    const PLIES: usize = 5;
    let moves = now.moves();
    if line.len() % 2 == 1
        && (line.len() == PLIES || moves.iter().all(|reply| reply.captures().is_empty()))
    {
        return line.len() > 1 && Theme::all_in(start, line).iter().any(is_rare);
    }
    moves.into_iter().any(|played| {
        let next = now.after(&played);
        line.push(played);
        let is_found = may_be_rare(start, line, &next);
        line.pop();
        is_found
    })
}

/// Both sides' best moves until the win shows on the board, if that is soon.
fn played_out(start: Position, first: Move) -> Option<Vec<Move>> {
    let (mut position, mut line) = (start.after(&first), vec![first]);
    while line.len() % 2 == 0 || !has_cashed_in(&position) {
        let nodes = NODES_FOR_THE_LINE / if position.moves().len() == 1 { 100 } else { 1 };
        let limits = Limits { nodes, ..Limits::NONE };
        let Line { mut moves, score } = best_lines(&position, 1, limits, &mut |_| {}).pop()?.choice;
        let is_in_doubt = position.moves().len() > 1 && score.abs() < WINNING;
        if line.len() == MAX_LINE_PLIES || is_in_doubt {
            return None;
        }
        position = position.after(&moves[0]);
        line.push(moves.swap_remove(0));
    }
    (line.len() >= 3).then_some(line)
}

/// A guess at how hard it is, from the choices to make, the depth to see, and the board's crowd.
fn rating(start: &Position, line: &[Move], themes: &[Theme]) -> u16 {
    let (mut position, mut choices) = (*start, 0);
    for played in line {
        choices += u16::from(position.turn() == Side::White && played.captures().is_empty());
        position = position.after(played);
    }
    let mut unseen = 0;
    let limits = Limits { nodes: FILTER_NODES[1], uses_endgames: false, ..Limits::NONE };
    best_lines(start, 1, limits, &mut |lines| {
        unseen += u16::from(lines[0].choice.moves[0] != line[0]);
    });
    let quiet = u16::from(themes.contains(&Theme::QuietMove));
    320 + 130 * choices
        + 45 * line.len() as u16
        + 35 * unseen
        + 130 * quiet
        + 10 * start.pieces().count() as u16
}

fn are_alike(one: &Puzzle, other: &Puzzle) -> bool {
    let pieces = |puzzle: &Puzzle| -> BTreeSet<_> {
        puzzle
            .start
            .pieces()
            .map(|(at, piece)| (at, piece.side == Side::White, piece.king))
            .collect()
    };
    let differences = pieces(one).symmetric_difference(&pieces(other)).count();
    one.line == other.line
        || (differences <= DUPLICATE_DISTANCE && one.line[0] == other.line[0])
        || differences <= 2
}

fn best_lines(
    position: &Position,
    most: usize,
    limits: Limits,
    report: &mut dyn FnMut(&[SearchResult<Line>]),
) -> Vec<SearchResult<Line>> {
    let (standing, stop) = (&Standing::new(*position), &Stop::default());
    let request = SearchRequest { standing, earlier: &[], limits, stop };
    Engine::default().multi_pv(request, Shortlist::best(most), report)
}
