//! How well a review finds a planted losing move, and how seldom it faults the top level.

use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::SliceRandom;
use shashki_engines::Computer;
use shashki_engines::checkers::MAN;
use shashki_engines::search::{Effort, Stop};
use shashki_game::{Game, Intent, Level, Move, NodeId, Purpose, Rules};
use shashki_learn::{Analyst, Candidates, Judgement, Review, WINNING};
use shashki_rules::board::{Outcome, Side};

const GAMES: usize = 100;
const RANDOM_PLIES: usize = 3;
const TIME: Duration = Duration::from_millis(30);
/// Whether a move loses is decided by a search much longer than the review's own.
const NODES_TO_BE_SURE: u64 = 3_000_000;

/// A move that turns a position that holds into one that loses.
fn losing_move(game: &Game) -> Option<Move> {
    let score = |among: &[_], nodes| {
        let lines =
            Analyst::default().lines(&game.tree, game.head(), Candidates { among, most: 1 }, nodes);
        lines.first().map_or(0, |line| line.choice.score)
    };
    let mut moves = game.position().moves();
    moves.shuffle(&mut game.rng(Purpose::RandomMove));
    let loses = |tried: &_, nodes| score(std::slice::from_ref(tried), nodes) <= -WINNING;
    let holds = || score(&[], NODES_TO_BE_SURE / 3) > -MAN / 3;
    let chosen =
        moves.into_iter().find(|tried| loses(tried, 100_000) && loses(tried, NODES_TO_BE_SURE))?;
    holds().then_some(chosen)
}

/// A game of level 10 with one losing move, by a side that then did lose.
fn planted_game(seed: u64) -> Option<(Game, NodeId)> {
    let mut game = Game::new(Rules::Checkers(Default::default()).start(), Default::default(), seed);
    let due = game.rng(Purpose::Hint).random_range(8..36);
    let effort = Effort { time: TIME, ..Effort::at(Level::STRONGEST) };
    let mut computer = Computer::default();
    let mut planted = None::<(NodeId, Side)>;
    while game.ending().is_none() {
        let plies = game.past().count();
        let side = game.position().turn();
        let blunder = (planted.is_none() && plies >= due).then(|| losing_move(&game)).flatten();
        let intent = match &blunder {
            Some(blunder) => Intent::Move(blunder.clone()),
            None if plies < RANDOM_PLIES => {
                game.position().random_intent(&mut game.rng(Purpose::RandomMove))?
            }
            None if planted.is_none() && plies > due + 8 => return None,
            None => computer.choose(&game, effort, &Stop::default())?.choice,
        };
        game.carry_out(intent).ok()?;
        planted = planted.or(blunder.map(|_| (game.head(), side)));
    }
    let (node, side) = planted?;
    (game.result() == Some(Outcome::Win(!side))).then_some((game, node))
}

fn main() {
    let mut found = 0;
    let mut faulted = 0;
    let mut choices = 0;
    let mut plies = 0;
    let mut seconds = 0.0;
    for (game, planted) in (0..).filter_map(planted_game).take(GAMES) {
        let began = Instant::now();
        let review = Review::of(&game.tree, &Stop::default(), |_| {}).expect("never stopped");
        seconds += began.elapsed().as_secs_f64();
        plies += game.past().count();
        let is_marked = |node| {
            review.finding_at(node).is_some_and(|finding| finding.judgement >= Judgement::Mistake)
        };
        found += usize::from(is_marked(planted));
        let own = game
            .past()
            .filter(|turn| turn.node != planted && game.tree.depth(turn.node) > RANDOM_PLIES);
        for turn in own.filter(|turn| turn.before.moves().len() > 1) {
            choices += 1;
            faulted += usize::from(is_marked(turn.node));
        }
    }
    println!("{found} of {GAMES} planted moves are marked ? or ??");
    println!("so are {faulted} of the top level's own {choices} moves that were not forced");
    println!("{:.1} s for each 50 moves", 100.0 * seconds / plies as f64);
}
