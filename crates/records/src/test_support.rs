//! What the crate's tests share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use shashki_game::{Game, NodeId, Notes, Rules, Step};
use shashki_rules::RuleOption;
use shashki_rules::board::Side;
use shashki_rules::checkers::Variety;
use shashki_rules::{chapaev, corners};

use crate::{Reader, Record, write};

pub const RUSSIAN: Rules = Rules::Checkers(Variety::Russian);

/// The same cases in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Two people's game from a position, or with none from the usual start, after the moves given.
#[track_caller]
pub fn game(rules: Rules, position: &str, moves: &str) -> Game {
    let start =
        if position.is_empty() { rules.start() } else { rules.read_position(position).unwrap() };
    let mut game = Game::new(start, Default::default(), 0);
    for text in moves.split_whitespace() {
        game.play_text(text).expect(text);
    }
    game
}

pub fn records(file: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(file.as_ref(), None).map(Result::unwrap).collect()
}

#[track_caller]
pub fn only_game(file: impl AsRef<[u8]>) -> Game {
    let [record] = <[_; 1]>::try_from(records(&file))
        .ok()
        .unwrap_or_else(|| panic!("not one game: {}", String::from_utf8_lossy(file.as_ref())));
    assert_eq!(record.fault.map(|fault| fault.to_string()), None);
    record.game.unwrap()
}

pub fn converted(file: impl AsRef<[u8]>) -> String {
    records(file).iter().map(|record| write(record.game.as_ref().unwrap())).collect()
}

pub fn end_of(game: &Game) -> String {
    game.tree.position(game.last_node()).to_string()
}

#[track_caller]
pub fn fault_in(text: &str) -> String {
    Reader::new(text.as_bytes(), Some(RUSSIAN))
        .map(Result::unwrap)
        .collect::<Vec<_>>()
        .remove(0)
        .fault
        .expect(text)
        .to_string()
}

#[track_caller]
pub fn moves_of(text: &str) -> String {
    write(&only_game(text)).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        Just(RUSSIAN),
        prop::sample::select(Variety::ALL).prop_map(Rules::Checkers),
        Just(Rules::Corners(Default::default())),
        Just(Rules::Corners(corners::Rules::halma())),
        Just(Rules::Chapaev(Default::default())),
        Just(Rules::Chapaev(chapaev::Rules {
            opener: chapaev::Opener::Turns,
            formation: chapaev::Formation::PARADE.in_first_edition(),
            ..Default::default()
        })),
        prop::sample::select(Vec::from_iter(chapaev::Formation::named_values())).prop_map(
            |(formation, _)| Rules::Chapaev(chapaev::Rules {
                formation,
                fair: true,
                ..Default::default()
            })
        ),
    ]
}

/// A random game with moves taken back, and with these texts as its notes.
pub fn random_tree(rules: Rules, seed: u64, texts: &[String]) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(rules.start(), Default::default(), seed);
    for _ in 0..if matches!(rules, Rules::Chapaev(_)) { 12 } else { 120 } {
        match rng.random_range(0..20) {
            _ if game.ending().is_some() => game.go_to(game.tree.nodes().choose(&mut rng).unwrap()),
            0..3 => game.undo(),
            3 => game
                .play([Step::AgreeDraw, Step::Resign(Side::Black)][seed as usize % 2].clone())
                .unwrap(),
            _ => game.carry_out(game.position().random_intent(&mut rng).unwrap()).unwrap(),
        }
    }
    for (index, text) in texts.iter().enumerate() {
        game.tags.set(&format!("Tag{index}"), text);
        let is_move = |&node: &NodeId| {
            game.tree.turn_into(node).is_some_and(|turn| turn.step.ending().is_none())
        };
        let node = game.tree.nodes().filter(is_move).choose(&mut rng).unwrap_or(NodeId::START);
        let notes = game.tree.notes_mut(node);
        notes.comment = text.trim().to_owned();
        if node != NodeId::START {
            notes.mark = Notes::MARKS[index].to_owned();
            notes.glyphs = vec![rng.random()];
        }
    }
    game
}

/// Everything that a tree holds, in its order.
pub fn contents(game: &Game) -> Vec<String> {
    let tree = &game.tree;
    let describe = |node| {
        let step = tree.turn_into(node).map(|turn| turn.step);
        format!(
            "{} {step:?} {} {:?} {:?}",
            tree.depth(node),
            tree.position(node),
            tree.ending(node),
            tree.notes(node)
        )
    };
    tree.nodes().map(describe).collect()
}

pub fn awkward_texts() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(
        "([ -~\n\r\tёЖ“”½]|[{}\"\\\\\\]]|&#125;|\n\\[Event \"x\"\\]|\\[%clk 1\\]|\\[%end draw agreed\\]){0,12}",
        0..6,
    )
}
