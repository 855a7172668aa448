//! The best few moves, each with its own line and score.

use shashki_rules::corners::bitboard::{Board, Ply, SquareSet, with_board};
use shashki_rules::corners::{Move, Position};

use super::budget::Budget;
use super::choice::is_race;
use super::estimate::rules_offset;
use super::finish::Finisher;
use super::network::MOVE;
use super::root::RootMove;
use super::search::{MAX_DEPTH, Search};
use super::transposition::TranspositionTable;
use super::weights;
use crate::search::{DECISIVE, SearchResult, Stop, Verdict, WIN};

/// In a race this short the beam search seldom misses a shorter way, so its lead is a result.
const SHORT_RACE: usize = 6;
/// In a race, this many more moves than are asked for get a beam search of their own.
const SPARE_CANDIDATES: usize = 2;

#[derive(Clone, Copy)]
pub struct AnalysisRequest<'a> {
    pub position: &'a Position,
    /// The moves to rank. With none, every legal move is ranked.
    pub among: &'a [Move],
    /// How many of the best are wanted.
    pub lines: usize,
    pub nodes: u64,
    pub depth: u8,
    pub stop: &'a Stop,
}

pub type PrincipalVariation = crate::search::PrincipalVariation<Move>;

type Report<'a> = &'a mut dyn FnMut(&[SearchResult<PrincipalVariation>]);

/// The best lines, the best first, as of the last depth that was finished. Each depth is reported.
/// A verdict is what the search says, and is not proved further.
pub fn multi_pv(request: AnalysisRequest, report: Report) -> Vec<SearchResult<PrincipalVariation>> {
    with_board!(request.position, board => rank(board, request, report))
}

fn rank<S: SquareSet>(
    board: &Board<S>,
    request: AnalysisRequest,
    report: Report,
) -> Vec<SearchResult<PrincipalVariation>> {
    let budget = Budget::of_nodes(request.nodes, request.stop);
    let table = &mut TranspositionTable::for_nodes(budget.nodes);
    let mut search = Search::new(weights::network::<S>(board.rules), board, table, budget);
    let mut root_moves = search.root_moves(board, |_| 0);
    if !request.among.is_empty() {
        root_moves.retain(|root_move| request.among.contains(&board.named(root_move.scored.ply)));
    }
    if is_race(board)
        && let Some(lines) = rank_race(board, &root_moves, request)
    {
        report(&lines);
        return lines;
    }
    let mut ranked = Vec::new();
    for depth in 1..=request.depth.min(MAX_DEPTH) {
        let mut lines = Vec::new();
        for place in 0..request.lines.min(root_moves.len()) {
            match search.best_at(board, &mut root_moves[place..], depth) {
                Some(best) if !search.is_stopped => {
                    let plies = search.line(board, best);
                    lines.push(result(board, &plies, best.score, depth, search.nodes));
                }
                _ => return ranked,
            }
        }
        lines.sort_by_key(|line| -line.choice.score);
        ranked = lines;
        report(&ranked);
        if search.nodes >= request.nodes || ranked.iter().all(|line| line.verdict.is_some()) {
            break;
        }
    }
    ranked
}

/// Scores moves by the length of each side's shortest way. `None` if a way is not found.
fn rank_race<S: SquareSet>(
    board: &Board<S>,
    root_moves: &[RootMove],
    request: AnalysisRequest,
) -> Option<Vec<SearchResult<PrincipalVariation>>> {
    /// A wider beam hardly ever finds a shorter way.
    const MAX_NODES: u64 = 2_000_000;
    let mover = board.turn;
    let count = request.lines.saturating_add(SPARE_CANDIDATES);
    let nodes = (request.nodes / 4 / count as u64).min(MAX_NODES);
    let budget = Budget::of_nodes(nodes, request.stop);
    let mut finisher = Finisher::new(weights::network::<S>(board.rules), budget);
    let rivals_way = finisher.shortest(&Board { turn: !mover, ..*board })?;
    let shortest = finisher.shortest(board)?;

    let is_shortest = |ply: &Ply| shortest.first() == Some(ply);
    let mut firsts: Vec<_> = root_moves.iter().map(|root_move| root_move.scored.ply).collect();
    firsts.sort_by_key(|ply| !is_shortest(ply));
    let mut lines = Vec::new();
    for first in firsts.into_iter().take(count) {
        let way = if is_shortest(&first) {
            shortest.clone()
        } else {
            [vec![first], finisher.shortest(&Board { turn: mover, ..board.after(first) })?].concat()
        };
        let lead =
            (rivals_way.len() as i32 - way.len() as i32) * MOVE + MOVE / 2 + rules_offset(board);
        let moves_left = way.len().min(rivals_way.len());
        let score = if board.loses_by_going_home(first) {
            -WIN
        } else if moves_left <= SHORT_RACE {
            lead.signum() * (DECISIVE + lead.abs())
        } else {
            lead
        };
        let plies = interleaved(board, [&way, &rivals_way]);
        lines.push(result(board, &plies, score, plies.len() as u8, finisher.nodes));
    }
    lines.sort_by_key(|line| -line.choice.score);
    lines.truncate(request.lines);
    Some(lines)
}

/// The two sides' moves in turn, for as long as they are legal and the game goes on.
fn interleaved<S: SquareSet>(board: &Board<S>, ways: [&[Ply]; 2]) -> Vec<Ply> {
    let mut board = *board;
    let mut plies = Vec::new();
    while let Some(&ply) = ways[plies.len() % 2].get(plies.len() / 2)
        && board.plies().contains(&ply)
    {
        plies.push(ply);
        if board.outcome_after(ply).is_some() {
            break;
        }
        board = board.after(ply);
    }
    plies
}

fn result<S: SquareSet>(
    board: &Board<S>,
    plies: &[Ply],
    score: i32,
    depth: u8,
    nodes: u64,
) -> SearchResult<PrincipalVariation> {
    let verdict = Verdict::of_score(score);
    let moves = plies.iter().map(|&ply| board.named(ply)).collect();
    SearchResult { choice: PrincipalVariation { moves, score }, verdict, depth, nodes }
}
