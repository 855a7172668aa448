//! The names of Russian openings. They go by position, so any order of moves finds them.

use std::collections::HashMap;
use std::sync::LazyLock;

use shashki_game::{NodeId, Position, Tree};
use shashki_rules::checkers::{self, Variety};
use shashki_words::Phrase;

/// A game that reaches no named position within this many steps has no name.
const MAX_DEPTH: usize = 30;

pub struct Opening {
    id: &'static str,
}

static BY_POSITION: LazyLock<HashMap<checkers::Position, Opening>> = LazyLock::new(|| {
    let rows = include_str!("../data/openings.tsv").lines().skip(1);
    rows.map(|row| read(row).expect("a valid opening")).collect()
});

fn read(row: &'static str) -> Option<(checkers::Position, Opening)> {
    let (id, moves) = row.split_once('\t')?;
    let play =
        |position: checkers::Position, text| Some(position.after(&position.read_move(text).ok()?));
    let position = moves.split(' ').try_fold(checkers::Position::start(Variety::Russian), play)?;
    Some((position, Opening { id }))
}

impl Opening {
    pub fn name(&self) -> Phrase {
        Phrase::new(self.id)
    }

    /// The opening that has just this position.
    pub(crate) fn named(position: &checkers::Position) -> Option<&'static Self> {
        BY_POSITION.get(position)
    }

    /// The last named position on the way to the node.
    pub fn at(tree: &Tree, node: NodeId) -> Option<&'static Self> {
        let early = tree.past(node).filter(|turn| tree.depth(turn.node) <= MAX_DEPTH);
        let mut positions = early.map(|turn| turn.after).chain([tree.position(NodeId::START)]);
        positions.find_map(|position| match position {
            Position::Checkers(standing) => Self::named(&standing.position),
            Position::Chapaev(_) | Position::Corners(_) => None,
        })
    }
}
