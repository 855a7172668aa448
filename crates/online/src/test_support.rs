//! Two peers whose messages are handed over by the test, with no sockets.

use std::convert::Infallible;
use std::time::Duration;

use shashki_game::{Game, Rules};
use shashki_rules::board::Side;
use shashki_rules::checkers::Variety;

use crate::error::LinkError;
use crate::message::{Action, Entry, Message, Offer, PositionId};
use crate::peer::Peer;
use crate::secret::Secret;
use crate::terms::Terms;
use crate::view::Command;

pub const RUSSIAN: Rules = Rules::Checkers(Variety::Russian);
pub const TOKEN: Secret = Secret([7; 32]);
pub const GUEST_KEY: Secret = Secret([8; 32]);

pub fn host_as_white(rules: Rules) -> Terms {
    Terms { host_side: Some(Side::White), ..Terms::new(rules.start()) }
}

pub fn outgoing(peer: &mut Peer) -> Vec<Message> {
    let Ok(messages) = peer.flush(|_| Ok::<_, Infallible>(()));
    messages
}

pub fn game_of(peer: &Peer) -> Game {
    peer.view().game.unwrap()
}

pub fn play(peer: &mut Peer, text: &str) {
    let game = game_of(peer);
    let intent = game.position().read_intent(text).unwrap();
    peer.command(Command::Play { intent, ply: game.tree.depth(game.head()) });
}

/// Two sides, whose messages wait until the test hands them over.
pub struct Pair {
    pub host: Peer,
    pub guest: Peer,
}

impl Pair {
    pub fn invited(terms: Terms, seeds: [u8; 2]) -> Self {
        let host = Peer::host("Anna".to_owned().into(), terms, Secret([seeds[0]; 32]), TOKEN);
        let mut pair = Self { host, guest: Peer::guest(Secret([seeds[1]; 32]), TOKEN) };
        pair.connect();
        pair
    }

    pub fn playing(terms: Terms) -> Self {
        Self::invited(terms, [1, 2]).accepted()
    }

    pub fn accepted(mut self) -> Self {
        self.guest.command(Command::Accept { name: "Boris".to_owned().into(), allows_hints: true });
        self.settle();
        self
    }

    pub fn connect(&mut self) {
        self.guest.connect();
        let mut first = outgoing(&mut self.guest).into_iter().map(|message| message.encode());
        self.host.accept(GUEST_KEY, &first.next().unwrap()).unwrap();
        first.for_each(|bytes| self.host.receive(&bytes).unwrap());
        self.settle();
    }

    /// Hands over one round of messages, which cross. Returns whether there were any.
    pub fn exchange(&mut self) -> Result<bool, LinkError> {
        let from_host = outgoing(&mut self.host);
        let from_guest = outgoing(&mut self.guest);
        from_host.iter().try_for_each(|message| self.guest.receive(&message.encode()))?;
        from_guest.iter().try_for_each(|message| self.host.receive(&message.encode()))?;
        Ok(from_host.len() + from_guest.len() > 0)
    }

    #[track_caller]
    pub fn settle(&mut self) {
        while self.exchange().unwrap() {}
    }

    /// Time passes with no message handed over.
    pub fn lag(&mut self, seconds: f32) {
        self.host.advance_time(Duration::from_secs_f32(seconds));
        self.guest.advance_time(Duration::from_secs_f32(seconds));
    }

    /// Time passes on a link with no lag.
    pub fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.lag(1.0);
            self.settle();
        }
    }

    /// The game, which both sides have to hold alike.
    #[track_caller]
    pub fn agreed(&self) -> Game {
        let [host, guest] = [&self.host, &self.guest].map(game_of);
        assert_eq!(shashki_records::write(&host), shashki_records::write(&guest));
        host
    }
}

/// Gives the host a made-up action as the guest's next one, for the current position.
pub fn forge(pair: &mut Pair, action: impl FnOnce(PositionId) -> Action) -> Result<(), LinkError> {
    pair.guest.command(Command::Offer(Offer::Draw));
    let Message::Entry { index, entry: Entry { time, action: Action::Offer { at, .. } } } =
        outgoing(&mut pair.guest).remove(0)
    else {
        panic!("no offer")
    };
    pair.host.receive(&Message::Entry { index, entry: Entry { time, action: action(at) } }.encode())
}
