//! The computer plays one side of a game with a friend, with no window.

use std::io::Write;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use shashki_engines::search::{Effort, Stop};
use shashki_engines::{Computer, accepts_draw};
use shashki_game::{Game, Level, Player};
use shashki_online::{
    Command, Controls, Event, LinkError, Local, Name, Network, Notification, Obstacle, Offer, Plan,
    Stage, View,
};
use shashki_records::storage::{Folder, Storage};
use shashki_words::say;

use crate::cli::{Failure, print_to_stderr};

/// With the game over, it waits this long for a friend who has not yet saved the ending.
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(10);
/// It waits this long for a relay, a host or a friend who has gone, which is enough to claim a timed
/// game. Only an invitation of its own is kept open for longer.
const PATIENCE: Duration = Duration::from_secs(70);

/// Plays one game, and returns it.
pub fn play(
    plan: Plan,
    network: Network,
    level: Level,
    name: Name,
    out: &mut impl Write,
) -> Result<Game, Failure> {
    let (controls, commands) = shashki_online::controls();
    let (reports, events) = mpsc::channel();
    let storage = Folder::for_data().map(|folder| Arc::new(folder) as Arc<dyn Storage>);
    let local = Local { network, storage, player: None };
    let link = thread::spawn(move || {
        let report = |event| _ = reports.send(event);
        shashki_online::block_on(shashki_online::run(plan, local, commands, &report))
    });
    let mut player = ComputerPlayer {
        controls,
        level,
        name,
        computer: Computer::default(),
        sent: 0,
        view: View::default(),
        obstacle: None,
    };
    let followed = player.follow(&events, out);
    let game = player.view.game.take();
    let obstacle = player.obstacle.take();
    drop(player);
    link.join().map_err(|_| LinkError::Stopped)??;
    followed?;
    match (game, obstacle) {
        (Some(game), _) if game.is_finished() => Ok(game),
        (_, Some(Obstacle::WaitingForRelay(url))) => Err(LinkError::RelayUnreachable(url).into()),
        (None, _) => Err(LinkError::HostUnreachable.into()),
        _ => Err(Failure::data("the friend has gone; 'shashki resume' takes the game up again")),
    }
}

struct ComputerPlayer {
    controls: Controls,
    level: Level,
    name: Name,
    computer: Computer,
    /// How many commands have been given.
    sent: u64,
    view: View,
    obstacle: Option<Obstacle>,
}

impl ComputerPlayer {
    /// Returns when the game is over and the friend knows it, or the friend or the link has gone.
    fn follow(
        &mut self,
        events: &mpsc::Receiver<Event>,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let mut waiting_since = Instant::now();
        loop {
            let is_over = self.view.game.as_ref().is_some_and(Game::is_finished);
            let is_inviting = self.view.stage() == Stage::Inviting && self.view.terms.is_some();
            let event = if is_over {
                events.recv_timeout(DELIVERY_TIMEOUT)
            } else if self.view.is_connected || is_inviting {
                let event = events.recv().map_err(RecvTimeoutError::from);
                waiting_since = Instant::now();
                event
            } else {
                events.recv_timeout(PATIENCE.saturating_sub(waiting_since.elapsed()))
            };
            let Ok(event) = event else { return Ok(()) };
            for event in [event].into_iter().chain(events.try_iter()) {
                self.handle(event, out)?;
            }
            let remote =
                self.view.game.as_ref().filter(|game| game.is_finished()).and_then(Game::remote);
            if remote.is_some_and(|remote| remote.is_delivered) {
                return Ok(());
            }
            if self.view.commands == self.sent
                && let Some(command) = self.decide()
            {
                self.send(command);
            }
        }
    }

    fn send(&mut self, command: Command) {
        self.sent += 1;
        // A link that has ended says why when it is joined.
        let _ = self.controls.send(command);
    }

    fn handle(&mut self, event: Event, out: &mut impl Write) -> Result<(), Failure> {
        match event {
            Event::Invitation(text) => {
                writeln!(out, "{text}")?;
                out.flush()?;
            }
            // To give an invitation to this command is to agree to its addresses.
            Event::Obstacle(Some(Obstacle::NeedsConsent(_))) => self.send(Command::Consent),
            Event::Obstacle(obstacle) => {
                obstacle.iter().for_each(|obstacle| print_to_stderr(obstacle.phrase()));
                self.obstacle = obstacle;
            }
            Event::View(view) => {
                if view.stage() == Stage::Joining && self.view.series.is_empty() {
                    print_to_stderr(say!("lobby-calling"));
                } else if view.is_connected != self.view.is_connected
                    && !view.game.as_ref().is_some_and(Game::is_finished)
                {
                    print_to_stderr(if view.is_connected {
                        say!("online-connected")
                    } else {
                        say!("online-away")
                    });
                }
                self.view = *view;
            }
            Event::Notification(Notification::ShotMismatch) => {
                print_to_stderr(say!("online-strange-rest"))
            }
            Event::Notification(Notification::DeclinedInvitation) => {
                print_to_stderr(say!("online-declined"))
            }
            Event::Notification(_) => {}
        }
        Ok(())
    }

    fn decide(&mut self) -> Option<Command> {
        let view = &self.view;
        let Some(game) = &view.game else {
            let accept = Command::Accept { name: self.name.clone(), allows_hints: true };
            return view.is_invited().then_some(accept);
        };
        if let Some(offer) = view.friends_offer {
            let accepts = match offer {
                Offer::Draw => accepts_draw(game, game.seating().own_side()?),
                Offer::Takeback => true,
                Offer::Rematch | Offer::NewGame => false,
            };
            return Some(Command::Answer { offer, accepts });
        } else if view.claim_in == Some(Duration::ZERO) {
            return Some(Command::Claim { wins: true });
        } else if game.mover() != Some(Player::Person) || view.pending_flick.is_some() {
            return None;
        }
        let mut game = game.reseeded(rand::random());
        game.spend(view.thinking);
        let chosen = self.computer.choose(&game, Effort::at(self.level), &Stop::default())?;
        Some(Command::Play { intent: chosen.choice, ply: game.tree.depth(game.head()) })
    }
}
