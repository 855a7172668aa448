//! Finds a position among many games without replaying them.
//!
//! A game is kept as half of the hash of each position on its main line. A match counts only if the
//! next word fits too: a position that a legal move leads to or, where no move follows, the other
//! half of the same hash. So four bytes a ply tell positions apart as well as eight would.

use shashki_game::{Move, NodeId, Position, Step, Tree};
use shashki_rules::board::{Outcome, Side};

#[derive(Debug, Default)]
pub struct GameIndex(Box<[u32]>);

fn halves(position: &Position) -> [u32; 2] {
    let hash = position.placement_hash();
    [hash as u32, (hash >> 32) as u32]
}

impl GameIndex {
    pub fn of(tree: &Tree) -> Self {
        let [first, mut closing] = halves(tree.position(NodeId::START));
        let mut words = vec![first];
        for turn in tree.future(NodeId::START).filter(|turn| turn.step.ending().is_none()) {
            let [word, other_half] = halves(turn.after);
            if *turn.step == Step::SetUp {
                words.push(closing);
            }
            words.push(word);
            closing = other_half;
        }
        words.push(closing);
        Self(words.as_slice().into())
    }
}

/// A position to look for.
pub struct Query {
    halves: [u32; 2],
    /// Each legal move, with the word of the position after it.
    moves: Vec<(Move, u32)>,
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    /// With a result or without.
    pub games: usize,
    pub white_wins: usize,
    pub draws: usize,
    pub black_wins: usize,
}

/// The games that reach a position, and each move played from there, the commonest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub all: Results,
    pub moves: Vec<(Move, Results)>,
}

impl Query {
    pub fn new(position: &Position) -> Self {
        let with_word = |legal: Move| {
            let [word, _] = halves(&position.after(&legal));
            (legal, word)
        };
        Self {
            halves: halves(position),
            moves: position.moves().into_iter().map(with_word).collect(),
        }
    }

    pub fn is_in(&self, game: &GameIndex) -> bool {
        self.next_move(game).is_some()
    }

    pub fn statistics<'a>(
        &self,
        games: impl Iterator<Item = (&'a GameIndex, Option<Outcome>)>,
    ) -> Statistics {
        let mut all = Results::default();
        let mut moves: Vec<_> = self.moves.iter().map(|(legal, _)| (legal.clone(), all)).collect();
        for (next, result) in
            games.filter_map(|(game, result)| Some((self.next_move(game)?, result)))
        {
            all.count(result);
            if let Some(place) = next {
                moves[place].1.count(result);
            }
        }
        moves.retain(|(_, results)| results.games > 0);
        moves.sort_by_key(|(_, results)| std::cmp::Reverse(results.games));
        Statistics { all, moves }
    }

    /// If the game reaches the position, the place of the move that it first played there, if any.
    fn next_move(&self, game: &GameIndex) -> Option<Option<usize>> {
        let [word, closing] = self.halves;
        if !game.0.contains(&word) {
            return None;
        }
        game.0.array_windows().filter(|[found, _]| *found == word).find_map(|&[_, next]| {
            let place = self.moves.iter().position(|&(_, after)| after == next);
            (place.is_some() || next == closing).then_some(place)
        })
    }
}

impl Results {
    fn count(&mut self, result: Option<Outcome>) {
        self.games += 1;
        match result {
            Some(Outcome::Win(Side::White)) => self.white_wins += 1,
            Some(Outcome::Win(Side::Black)) => self.black_wins += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => {}
        }
    }

    /// White's share of the points, unless no game has a result.
    pub fn score(self) -> Option<f32> {
        let decided = self.white_wins + self.draws + self.black_wins;
        (decided > 0).then(|| (self.white_wins as f32 + self.draws as f32 / 2.0) / decided as f32)
    }
}
