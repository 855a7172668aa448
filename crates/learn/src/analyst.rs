//! The engines of checkers and corners, asked about any point of a game.

use shashki_engines::checkers::{Engine, Limits, MAN, SearchRequest, TableUse};
use shashki_engines::corners::{AnalysisRequest, MOVE};
use shashki_engines::search::{DECISIVE, SearchResult, Stop};
use shashki_game::{Move, NodeId, Position, Rules, Tree};
use shashki_rules::board::Side;

use crate::line::ScoredLine;

/// The score of being a man ahead at checkers, or a move ahead at corners.
const UNIT: i32 = 100;
const _: () = assert!(MAN == UNIT && MOVE == UNIT);

/// Which moves to rank, and how many of the best are wanted.
#[derive(Clone, Copy)]
pub struct Candidates<'a> {
    /// With none, every legal move is ranked.
    pub among: &'a [Move],
    pub most: usize,
}

impl Candidates<'_> {
    pub const fn best(most: usize) -> Self {
        Self { among: &[], most }
    }
}

/// At checkers it keeps its transposition table from one position to the next.
#[derive(Default)]
pub struct Analyst {
    checkers: Engine,
    pub stop: Stop,
    does_without_tables: bool,
}

impl Analyst {
    pub fn new(stop: Stop) -> Self {
        Self { stop, ..Self::default() }
    }

    /// One that answers at once. It does without the endgame tables, which take seconds to build.
    pub fn prompt(stop: Stop) -> Self {
        Self { does_without_tables: true, ..Self::new(stop) }
    }

    /// About as many nodes as take a minute.
    pub fn nodes_a_minute(rules: Rules) -> u64 {
        match rules {
            Rules::Corners(rules) if rules.is_halma() => 30_000_000,
            Rules::Corners(_) => 100_000_000,
            Rules::Checkers(_) | Rules::Chapaev(_) => 400_000_000,
        }
    }

    /// The best lines, the best first, scored for the side to move.
    pub fn lines(
        &mut self,
        tree: &Tree,
        node: NodeId,
        candidates: Candidates,
        nodes: u64,
    ) -> Vec<SearchResult<ScoredLine>> {
        self.watch(tree, node, candidates, nodes, &mut |_| {})
    }

    pub fn best(&mut self, tree: &Tree, node: NodeId, nodes: u64) -> Option<ScoredLine> {
        self.lines(tree, node, Candidates::best(1), nodes).pop().map(|result| result.choice)
    }

    /// The same as [`Self::lines`], reported as each depth is finished.
    pub fn watch(
        &mut self,
        tree: &Tree,
        node: NodeId,
        candidates: Candidates,
        nodes: u64,
        report: &mut dyn FnMut(&[SearchResult<ScoredLine>]),
    ) -> Vec<SearchResult<ScoredLine>> {
        self.search(tree, node, candidates, self.limits(nodes), report)
    }

    pub(crate) fn limits(&self, nodes: u64) -> Limits {
        let tables = if self.does_without_tables { TableUse::None } else { TableUse::All };
        Limits { nodes, tables, ..Limits::NONE }
    }

    /// The choice of a shallow search, which stands for the obvious move.
    pub(crate) fn obvious_move(tree: &Tree, node: NodeId) -> Option<Move> {
        let shallow = Limits { depth: 3, nodes: 5_000, tables: TableUse::None, ..Limits::NONE };
        let mut lines =
            Self::default().search(tree, node, Candidates::best(1), shallow, &mut |_| {});
        lines.pop()?.choice.moves.into_iter().next()
    }

    fn search(
        &mut self,
        tree: &Tree,
        node: NodeId,
        Candidates { among, most }: Candidates,
        limits: Limits,
        report: &mut dyn FnMut(&[SearchResult<ScoredLine>]),
    ) -> Vec<SearchResult<ScoredLine>> {
        let stop = &self.stop;
        match tree.position(node) {
            Position::Checkers(standing) => {
                let among: Vec<_> = among.iter().filter_map(Move::as_checkers).cloned().collect();
                let earlier = &tree.checkers_history(node);
                converted(&self.checkers.multi_pv(
                    SearchRequest { standing, earlier, limits, stop },
                    shashki_engines::checkers::Shortlist { among: &among, most },
                    &mut |lines| report(&converted(lines)),
                ))
            }
            Position::Corners(position) if tree.ending(node).is_none() => {
                let among = &among.iter().filter_map(Move::as_corners).collect::<Vec<_>>();
                let Limits { nodes, depth, .. } = limits;
                converted(&shashki_engines::corners::multi_pv(
                    AnalysisRequest { position, among, lines: most, nodes, depth, stop },
                    &mut |lines| report(&converted(lines)),
                ))
            }
            Position::Corners(_) | Position::Chapaev(_) => Vec::new(),
        }
    }
}

fn converted<Own: Clone + Into<ScoredLine>>(
    lines: &[SearchResult<Own>],
) -> Vec<SearchResult<ScoredLine>> {
    lines.iter().map(|result| result.clone().map(Into::into)).collect()
}

/// The share of the points to expect from a score, which is comparable between games.
pub fn expectation(rules: Rules, score: i32) -> f32 {
    match rules {
        Rules::Corners(rules) => shashki_engines::corners::expectation(rules, score),
        Rules::Checkers(_) | Rules::Chapaev(_) => shashki_engines::checkers::expectation(score),
    }
}

/// A side's score as White's lead in men or in moves, such as `+0.35`, or as the sign for a won game.
pub fn score_text(score: i32, side: Side) -> String {
    match if side == Side::White { score } else { -score } {
        DECISIVE.. => "+−".to_owned(),
        lost if lost <= -DECISIVE => "−+".to_owned(),
        0 => "0.00".to_owned(),
        lead => format!("{:+.2}", lead as f32 / UNIT as f32).replace('-', "−"),
    }
}
