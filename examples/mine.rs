//! Adds to `crates/learn/data/puzzles.tsv` from games between the middle levels, and composes puzzles
//! with rare themes. No puzzle is ever dropped, because players' progress refers to it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{fs, thread};

use clap::Parser;
use indicatif::ProgressBar;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use shashki_engines::Computer;
use shashki_engines::checkers::{
    Engine, Limits, MAN, PrincipalVariation, SearchRequest, Shortlist,
};
use shashki_engines::search::{Effort, SearchResult, Stop};
use shashki_game::{Game, Rules};
use shashki_learn::{Puzzle, PuzzleFilter, Theme, WINNING, has_cashed_in, puzzles};
use shashki_rules::board::{Side, Square};
use shashki_rules::checkers::{Move, Piece, Position, Standing, Variety};

/// A position must pass each of these searches in turn.
const FILTER_NODES: [u64; 3] = [3_000, 40_000, 5_000_000];
/// With a margin on both sides, the first move wins and no other does.
const BEST_AT_LEAST: i32 = WINNING + MAN / 3;
const SECOND_AT_MOST: i32 = MAN / 3;
const NODES_FOR_THE_LINE: u64 = 200_000;
const MAX_LINE_PLIES: usize = 11;
const MIN_PIECES: usize = 6;
const MAX_PIECES: usize = 14;
const RARE: [Theme; 2] = [Theme::TurkishStrike, Theme::Block];
/// Positions that differ in no more pieces than this are one puzzle.
const DUPLICATE_DISTANCE: usize = 6;

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 4_200)]
    games: u64,
    /// How many to compose with each rare theme
    #[arg(long, default_value_t = 0)]
    rare: usize,
    #[arg(long, default_value = "crates/learn/data/puzzles.tsv")]
    out: PathBuf,
}

fn main() {
    let Arguments { games, rare, out } = Arguments::parse();
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let progress = ProgressBar::new(games);
    let work = |first: u64| {
        let seeds = (first..games).step_by(threads).inspect(|_| progress.inc(1));
        seeds.filter_map(|seed| Some((seed, mine(seed)?))).collect::<Vec<_>>()
    };
    let mut found: Vec<_> = thread::scope(|scope| {
        let composed =
            move |theme| compose(theme, rare).into_iter().map(|puzzle| (games, puzzle)).collect();
        let miners = (0..threads as u64).map(|first| scope.spawn(move || work(first)));
        let workers: Vec<_> =
            miners.chain(RARE.map(|theme| scope.spawn(move || composed(theme)))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a finished worker")).collect()
    });
    found.sort_by_key(|(seed, _)| *seed);
    let count = puzzles().len() + found.len();
    let mut kept = puzzles().to_vec();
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
fn mine(seed: u64) -> Option<Puzzle> {
    let mut game = Game::new(Rules::Checkers(Variety::Russian).start(), Default::default(), seed);
    let effort = Effort::at((5 + (seed % 3) as u8).try_into().ok()?);
    loop {
        let result = Computer::default().choose(&game, effort, &Stop::default())?;
        game.carry_out(result.choice).ok()?;
        let shashki_game::Position::Checkers(standing) = game.position() else { return None };
        if let Some(puzzle) = puzzle_in(as_white(&standing.position), None) {
            return Some(puzzle);
        }
    }
}

/// Games seldom have a rare theme, so puzzles with it are bred from the known ones, by changing a
/// piece or two at a time. The stock keeps the best position for each motif, so that it stays varied.
fn compose(theme: Theme, wanted: usize) -> Vec<Puzzle> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let known = PuzzleFilter { theme: Some(theme), grade: None }.puzzles();
    let mut stock: Vec<_> = known.map(|puzzle| (Vec::new(), puzzle.start, 0)).collect();
    let mut used = BTreeSet::new();
    let mut found = Vec::<Puzzle>::new();
    while found.len() < wanted {
        let rivals = (0..2).filter_map(|_| stock.choose(&mut rng));
        let Some(&(_, parent, _)) = rivals.max_by_key(|(.., merit)| *merit) else { break };
        let changes = rng.random_range(1..=3);
        let child = (0..changes).try_fold(parent, |now, _| changed(&now, &mut rng));
        let Some(child) = child.filter(is_open) else { continue };
        let limits = Limits { nodes: FILTER_NODES[0] / 2, ..Limits::NONE };
        let Some(best) = best_lines(&child, 1, limits, &mut |_| {}).pop() else { continue };
        let Some((motif, plies)) = motif(theme, &child, &best.choice.moves) else { continue };
        let is_only_win = only_win(&child, FILTER_NODES[0]).is_some();
        let merit = 2 * usize::from(is_telling(&motif, plies))
            + usize::from(is_only_win)
            + plies.min(7) / 2;
        match stock.iter_mut().find(|(known, ..)| *known == motif) {
            Some(kept) if merit >= kept.2 => *kept = (motif.clone(), child, merit),
            Some(_) => {}
            None => stock.push((motif.clone(), child, merit)),
        }
        let idea = (motif.clone(), plies, best.choice.moves[plies - 2].to());
        if is_telling(&motif, plies)
            && is_only_win
            && !used.contains(&idea)
            && let Some(puzzle) = puzzle_in(child, Some(theme))
            && found.iter().all(|other| !are_alike(other, &puzzle))
        {
            used.insert(idea);
            found.push(puzzle);
        }
    }
    found
}

/// The squares of the pieces that the block holds or that the stopped king takes, and the plies
/// until the theme shows.
fn motif(theme: Theme, start: &Position, line: &[Move]) -> Option<(Vec<Square>, usize)> {
    let mut now = start.after(&line[0]);
    for plies in (3..=line.len().min(MAX_LINE_PLIES)).step_by(2) {
        if has_cashed_in(&now) {
            break;
        }
        let reply = &line[plies - 2];
        now = now.after(reply).after(&line[plies - 1]);
        if Theme::all_in(start, &line[..plies]).contains(&theme) {
            let held = now.pieces().filter(|(_, piece)| piece.side == now.turn()).map(|(at, _)| at);
            let squares =
                if theme == Theme::Block { held.collect() } else { reply.captures().to_vec() };
            return Some((squares, plies));
        }
    }
    None
}

/// With one piece blocked or taken at once, the theme is there only in name.
fn is_telling(squares: &[Square], plies: usize) -> bool {
    squares.len() > 1 || plies > 3
}

/// One piece is moved, added or removed, or all are shifted together.
fn changed(position: &Position, rng: &mut impl Rng) -> Option<Position> {
    let mut pieces: Vec<_> = position.pieces().collect();
    let place = rng.random_range(0..pieces.len());
    let file = rng.random_range(0..8);
    let square = Square::from_file_rank(file, 2 * rng.random_range(0..4) + file % 2)?;
    match rng.random_range(0..10) {
        0..6 => pieces[place].0 = square,
        6 if pieces.len() < MAX_PIECES => {
            pieces.push((square, Piece { king: false, ..pieces[place].1 }))
        }
        6..9 => drop(pieces.swap_remove(place)),
        _ => {
            let way = *[(1, 1), (1, -1), (-1, 1), (-1, -1), (2, 0), (-2, 0)].choose(rng)?;
            pieces = pieces
                .iter()
                .filter_map(|&(at, piece)| Some((at.offset(way, 8)?, piece)))
                .collect();
        }
    }
    Position::new(Variety::Russian, Side::White, pieces).ok().filter(|new| new.pieces().count() > 0)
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

/// Whether White has a free choice, and no more material than Black.
fn is_open(start: &Position) -> bool {
    let moves = start.moves();
    moves.len() > 2
        && moves[0].captures().is_empty()
        && start.pieces().count() >= MIN_PIECES
        && start.material_balance(Side::White) <= 0
}

/// The move that wins, if no other does.
fn only_win(start: &Position, nodes: u64) -> Option<Move> {
    let lines = best_lines(start, 2, Limits { nodes, ..Limits::NONE }, &mut |_| {});
    let [best, second] = &lines[..] else { return None };
    (best.choice.score >= BEST_AT_LEAST && second.choice.score <= SECOND_AT_MOST)
        .then(|| best.choice.moves[0].clone())
}

fn puzzle_in(start: Position, wanted: Option<Theme>) -> Option<Puzzle> {
    if !is_open(&start) {
        return None;
    }
    let first =
        only_win(&start, FILTER_NODES[0]).and_then(|_| only_win(&start, FILTER_NODES[1]))?;
    let line = played_out(start, first)?;
    let themes = Theme::all_in(&start, &line);
    let is_sacrifice = line.iter().skip(1).step_by(2).any(|reply| !reply.captures().is_empty());
    let is_wanted = wanted.map_or(is_sacrifice, |theme| {
        motif(theme, &start, &line).is_some_and(|(squares, plies)| is_telling(&squares, plies))
    });
    if !is_wanted || only_win(&start, FILTER_NODES[2])? != line[0] {
        return None;
    }
    Some(Puzzle { rating: rating(&start, &line, &themes), start, line, themes })
}

/// Both sides' best moves until the win shows on the board, if that is soon.
fn played_out(start: Position, first: Move) -> Option<Vec<Move>> {
    let mut position = start.after(&first);
    let mut line = vec![first];
    while line.len() % 2 == 0 || !has_cashed_in(&position) {
        let nodes = NODES_FOR_THE_LINE / if position.moves().len() == 1 { 100 } else { 1 };
        let limits = Limits { nodes, ..Limits::NONE };
        let PrincipalVariation { mut moves, score } =
            best_lines(&position, 1, limits, &mut |_| {}).pop()?.choice;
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
    let mut position = *start;
    let mut choices = 0;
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

fn ends_alike(one: &[Move], other: &[Move]) -> bool {
    one.iter().rev().take(3).eq(other.iter().rev().take(3))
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
    ends_alike(&one.line, &other.line)
        || (differences <= DUPLICATE_DISTANCE && one.line[0] == other.line[0])
        || differences <= 2
}

fn best_lines(
    position: &Position,
    most: usize,
    limits: Limits,
    report: &mut dyn FnMut(&[SearchResult<PrincipalVariation>]),
) -> Vec<SearchResult<PrincipalVariation>> {
    let standing = &Standing::new(*position);
    let stop = &Stop::default();
    let request = SearchRequest { standing, earlier: &[], limits, stop };
    Engine::default().multi_pv(request, Shortlist::best(most), report)
}
