//! Whatever is asked, in whatever order, no move and no result that was shown goes missing.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use shashki::app::base::{Browse, Screen};
use shashki::app::play::saves::Saves;
use shashki::app::screens::navigation::Navigate;
use shashki::app::session::{Proposal, Request, Session};
use shashki_game::{Game, Kind, NodeId, Player, Rules, Step, TimeControl};
use shashki_learn::{Course, Curriculum};
use shashki_records::Library;
use shashki_rules::board::Side;

use crate::support::*;

const RUNS_A_GAME: usize = 8;
const REQUESTS_A_RUN: usize = 250;

/// Short games, so that many come to their end on the board.
fn starts() -> [Game; 3] {
    let round = shashki_rules::chapaev::Rules {
        length: shashki_rules::chapaev::Length::Round,
        ..default()
    };
    [
        game(CHECKERS, "W:Wc3,e3:Bd6"),
        game(Rules::Chapaev(round), "W:Wa0.2/0.2,b7.8/0.2:Ba0.2/7.8"),
        game(corners(), "W:Wa1,b1,c2,d1,e2,d3,c4,e4,f3:Bd5,e6,f5,g4,c6,g6,f7,e8,h5:F38"),
    ]
}

/// A node, by the start and the steps that lead to it.
fn line_to(game: &Game, node: NodeId) -> String {
    let steps: String = game.tree.past(node).map(|turn| format!("{:?} < ", turn.step)).collect();
    format!("{steps}{}", game.start())
}

#[derive(Default)]
struct Record {
    lines: BTreeSet<String>,
    results: BTreeSet<String>,
}

impl Record {
    /// `nodes` are those of the game whose lines count.
    fn add(&mut self, game: &Game, nodes: impl Iterator<Item = NodeId>) {
        self.lines
            .extend(nodes.filter(|&node| node != NodeId::START).map(|node| line_to(game, node)));
        if game.is_finished() {
            self.results.insert(format!("{:?} by {}", game.result(), line_to(game, game.head())));
        }
    }

    #[track_caller]
    fn assert_is_in(&self, storage: &MemoryStorage) {
        let mut stored = Self::default();
        for game in saved_games(&Library(Arc::new(storage.snapshot()))) {
            stored.add(&game, game.tree.nodes());
        }
        assert_eq!(self.lines.difference(&stored.lines).next(), None);
        assert_eq!(self.results.difference(&stored.results).next(), None);
    }
}

fn send_any_request(table: &mut Headless, start: &Game, rng: &mut Xoshiro256PlusPlus) {
    let session = table.resource::<Session>();
    let side = *Side::BOTH.choose(rng).unwrap();
    let node = session.game().tree.nodes().choose(rng).unwrap();
    let (may_move, intent) =
        (session.accepts_local_move(), session.shown_position().random_intent(rng));
    let in_play = *table.resource::<State<Screen>>() == Screen::Play && !session.is_lesson();
    let kind = start.kind();
    match rng.random_range(0..40) {
        0 => {
            let mut game = start.clone();
            game.players[side] = *[Player::Person, Player::Computer(level(1))].choose(rng).unwrap();
            if kind.features().clock && rng.random() {
                game.clock = Some(TimeControl::WholeGame { base: 4, increment: 0 }.into());
            }
            table.write(Navigate::Open(
                Box::new(shashki::app::session::OpenGame::begin(game)),
                None,
            ));
        }
        1 | 2 => {
            let screens = [
                Navigate::Title,
                Navigate::NewGame(*Kind::ALL.choose(rng).unwrap()),
                Navigate::SavedGames,
                Navigate::Lessons(kind),
                Navigate::from(Course::of_puzzle(&Curriculum::built_in().puzzles[0])),
                Navigate::Edit(Box::new(CHECKERS.start())),
            ];
            table.write(screens.choose(rng).unwrap().clone());
        }
        _ if !in_play && rng.random_bool(0.3) => {
            let latest = table.resource::<Saves>().catalogue().games().iter().take(4);
            if let Some(saved) = latest.choose(rng) {
                table.write(Navigate::Saved(saved.slot.clone()));
            }
        }
        _ if !in_play => {
            let ways_back =
                [Navigate::OpenGame, Navigate::Continue(None), Navigate::Continue(Some(kind))];
            table.write(ways_back.choose(rng).unwrap().clone());
        }
        3 => table.write(
            [Navigate::Rematch, Navigate::PlayOn(NodeId::START)].choose(rng).unwrap().clone(),
        ),
        4 | 5 => table.write(Request::Take(
            [Step::Resign(side), Step::AgreeDraw].choose(rng).unwrap().clone(),
        )),
        6..10 => table.write(Request::Undo),
        10 | 11 => table.write(Request::Redo),
        12 => table.write(Request::TogglePause),
        13..19 => {
            use Browse::*;
            let ways = [Start, Back, Back, Forward, End, Head, Sideways(1), To(node)];
            table.write(Request::Browse(*ways.choose(rng).unwrap()));
        }
        _ => {
            if let (true, Some(intent)) = (may_move, intent) {
                table.write(Proposal { intent, by: Player::Person });
                // The next request comes when this move can be in flight, or being saved.
                table.frame();
            }
        }
    }
}

#[test]
fn no_move_and_no_result_that_was_shown_is_ever_missing_from_the_saves() {
    for (seed, start) in (1..).zip(starts()) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut storage, mut shown) = (Arc::new(MemoryStorage::default()), Record::default());
        for run in 0..RUNS_A_GAME {
            let first_game = (run == 0).then(|| start.clone());
            let mut table = Headless::new(app_with_storage(first_game, Some(storage.clone())));
            table.set_frame_rate(1.0);
            table.settings().animation_speed = 400.into();
            for _ in 0..REQUESTS_A_RUN {
                send_any_request(&mut table, &start, &mut rng);
                // Otherwise the next request comes in the same frame.
                if rng.random_bool(0.8) {
                    table.frame();
                }
                let session = table.resource::<Session>();
                // In a study, an undo takes a move out of the game. One with no move is not kept.
                if !session.is_lesson() && !session.is_study() && session.game().has_moves() {
                    shown.add(session.game(), session.shown_past().map(|turn| turn.node));
                }
                if rng.random_bool(0.2) {
                    shown.assert_is_in(&storage);
                }
                while rng.random_bool(0.7) && !table.resource::<Saves>().is_idle() {
                    table.frame();
                }
            }
            // A crash: the next run finds only what had been stored by now.
            storage = Arc::new(storage.snapshot());
            shown.assert_is_in(&storage);
        }
        let (lines, results) = (shown.lines.len(), shown.results.len());
        assert!(lines > 40 && results > 10, "too little was played: {lines}, {results}");
    }
}
