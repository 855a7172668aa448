//! Seeded series over a link that delays, repeats, reorders and drops, between sides that get killed.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use shashki_game::{Player, Rules, TimeControl};
use shashki_rules::RuleOption;
use shashki_rules::chapaev::{self, Length};
use shashki_rules::checkers::Variety;
use shashki_rules::corners;

use crate::message::{Action, Message, Offer};
use crate::peer::Peer;
use crate::role::PeerRole;
use crate::terms::Terms;
use crate::test_support::*;
use crate::view::{Command, Notification};

const STEP: Duration = Duration::from_millis(250);

struct World {
    peers: [Peer; 2],
    disks: [String; 2],
    /// Each with the steps until it arrives, and its receiver.
    in_flight: Vec<(u32, usize, Vec<u8>)>,
    rng: Xoshiro256PlusPlus,
    is_unreliable: bool,
}

impl World {
    fn new(terms: Terms, seed: u64) -> Self {
        let Pair { host, guest } = Pair::invited(terms, [seed as u8, !seed as u8]).accepted();
        let disks = [&host, &guest].map(|peer| serde_json::to_string(peer.journal()).unwrap());
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { peers: [host, guest], disks, in_flight: Vec::new(), rng, is_unreliable: true }
    }

    fn chance(&mut self, one_in: u32) -> bool {
        self.is_unreliable && self.rng.random_ratio(1, one_in)
    }

    fn step(&mut self) {
        if self.chance(150) {
            self.in_flight.clear();
            self.peers[1].disconnect();
        }
        if !self.peers.iter().all(Peer::has_connection) && !self.chance(2) {
            self.reconnect();
        }
        for side in 0..2 {
            self.peers[side].advance_time(STEP);
            for (_, _, bytes) in
                self.in_flight.extract_if(.., |(due, to, _)| (*due, *to) == (0, side))
            {
                self.peers[side].receive(&bytes).unwrap();
            }
            if self.is_unreliable {
                self.act(side);
            }
            // It dies before the save, and so forgets what it has just done and received.
            if self.chance(200) {
                self.peers[side] = Peer::restore(serde_json::from_str(&self.disks[side]).unwrap());
            }
            assert!(!self.peers[side].take_notifications().contains(&Notification::ShotMismatch));
            for message in self.save(side) {
                self.post(1 - side, &message);
            }
        }
        self.in_flight.iter_mut().for_each(|(due, ..)| *due = due.saturating_sub(1));
    }

    fn save(&mut self, side: usize) -> Vec<Message> {
        let disk = &mut self.disks[side];
        let Ok(messages) = self.peers[side].flush(|journal| {
            *disk = serde_json::to_string(journal).unwrap();
            Ok::<_, Infallible>(())
        });
        messages
    }

    fn post(&mut self, to: usize, message: &Message) {
        let copies = if self.chance(10) { 0 } else { 1 + usize::from(self.chance(10)) };
        for _ in 0..copies {
            let delay = if self.is_unreliable { self.rng.random_range(0..6) } else { 0 };
            self.in_flight.push((delay, to, message.encode()));
        }
    }

    fn reconnect(&mut self) {
        self.in_flight.clear();
        self.peers[1].connect();
        let first = self.save(1);
        self.peers[0].accept(GUEST_KEY, &first[0].encode()).unwrap();
        first[1..].iter().for_each(|message| self.post(0, message));
    }

    fn act(&mut self, side: usize) {
        let view = self.peers[side].view();
        let game = view.game.as_ref().unwrap();
        let command = match view.friends_offer {
            Some(offer) if self.chance(2) => Command::Answer { offer, accepts: !self.chance(3) },
            _ if view.is_invited() && self.chance(2) => {
                Command::Accept { name: Default::default(), allows_hints: true }
            }
            _ if game.is_finished() && self.chance(12) => {
                Command::Propose(Box::new(Terms::new(RUSSIAN.start())))
            }
            _ if view.own_offer.is_some() && self.chance(30) => Command::WithdrawOffer,
            _ if game.is_finished() && self.chance(4) => Command::Offer(Offer::Rematch),
            _ if self.chance(15) => Command::Offer(Offer::Takeback),
            _ if self.chance(150) => Command::Offer(Offer::Draw),
            _ if self.chance(400) => Command::Resign,
            _ if game.mover() == Some(Player::Person) && self.chance(3) => {
                let intent = game.position().random_intent(&mut self.rng).unwrap();
                Command::Play { intent, ply: game.tree.depth(game.head()) }
            }
            _ => return,
        };
        self.peers[side].command(command);
    }

    /// The kinds of action that were written at one time, neither side knowing of the other's.
    fn crossings(&self) -> impl Iterator<Item = [&'static str; 2]> {
        let journal = self.peers[0].journal();
        journal[PeerRole::Host].iter().filter_map(|host| {
            let guest = journal[PeerRole::Guest].iter().find(|guest| guest.time == host.time)?;
            let mut kinds = [&host.action, &guest.action].map(|action| match action {
                Action::Move { .. } => "move",
                Action::Aim { .. } => "aim",
                Action::FlagFall { .. } => "flag",
                Action::Resign { .. } => "resign",
                Action::Offer { offer: Offer::Takeback, .. } => "takeback",
                Action::Offer { offer: Offer::Rematch, .. } => "rematch",
                Action::Answer { accepts: true, .. } => "yes",
                _ => "other",
            });
            kinds.sort_unstable();
            Some(kinds)
        })
    }
}

#[test]
fn both_sides_always_end_with_the_same_series() {
    let round = chapaev::Rules { length: Length::Round, ..Default::default() };
    let others = [
        Rules::Corners(Default::default()),
        Rules::Corners(corners::Rules::halma()),
        Rules::Chapaev(round),
        Rules::Chapaev(Default::default()),
    ];
    let all: Vec<_> = Variety::ALL.iter().copied().map(Rules::Checkers).chain(others).collect();
    let mut crossings = BTreeSet::new();
    for (seed, rules) in (0..90).zip(all.iter().cycle()) {
        let clock = (seed % 2 == 0).then_some(TimeControl::WholeGame { base: 4, increment: 0 });
        let mut world = World::new(Terms { clock, ..Terms::new(rules.start()) }, seed);
        for _ in 0..80 {
            (0..5).for_each(|_| world.step());
            crossings.extend(world.crossings());
        }
        world.is_unreliable = false;
        (0..60).for_each(|_| world.step());

        let [host, guest] =
            world.disks.map(|disk| Peer::restore(serde_json::from_str(&disk).unwrap()));
        let saved = Pair { host, guest };
        let [host, guest] = world.peers;
        let own = host.view().score;
        let theirs = guest.view().score;
        assert_eq!((own.wins, own.draws, own.losses), (theirs.losses, theirs.draws, theirs.wins));
        let held = Pair { host, guest }.agreed();
        assert_eq!(
            shashki_records::write(&held),
            shashki_records::write(&saved.agreed()),
            "seed {seed}"
        );
        assert!(held.remote().unwrap().is_delivered, "seed {seed}");
    }
    for wanted in [
        ["move", "takeback"],
        ["move", "yes"],
        ["flag", "move"],
        ["aim", "takeback"],
        ["move", "resign"],
        ["rematch", "rematch"],
    ] {
        assert!(crossings.contains(&wanted), "{wanted:?} never crossed");
    }
}

#[test]
fn every_random_move_and_flick_is_accepted_by_both_sides() {
    let others = [Rules::Corners(Default::default()), Rules::Chapaev(Default::default())];
    let troops = chapaev::Formation::named_values().map(|(formation, _)| {
        Rules::Chapaev(chapaev::Rules { formation, fair: true, ..Default::default() })
    });
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for rules in Variety::ALL.iter().copied().map(Rules::Checkers).chain(others).chain(troops) {
        let mut pair = Pair::playing(host_as_white(rules));
        let mut game = pair.agreed();
        while !game.is_finished() && game.past().count() < 300 {
            let intent = game.position().random_intent(&mut rng).unwrap();
            let ply = game.past().count();
            let mover =
                if game.mover() == Some(Player::Person) { &mut pair.host } else { &mut pair.guest };
            mover.command(Command::Play { intent: intent.clone(), ply });
            pair.settle();
            game = game_of(&pair.host);
            assert!(game.past().count() > ply, "{intent:?} in {}", game.position());
        }
        pair.agreed();
    }
}
