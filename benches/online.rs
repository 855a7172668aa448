//! Times a link between two threads on loopback, directly and through a relay, with every move
//! synced to the disk by both sides.

use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use shashki_game::Rules;
use shashki_online::{Command, Controls, Event, Local, Name, Network, Plan, Relay, Terms, View};
use shashki_records::storage::Folder;
use shashki_rules::board::Side;

const PLIES: usize = 60;
const IDLE: Duration = Duration::from_secs(10);

struct Program {
    controls: Controls,
    events: mpsc::Receiver<Event>,
}

impl Program {
    fn new(plan: Plan, network: Network) -> Self {
        let (controls, commands) = shashki_online::controls();
        let (reports, events) = mpsc::channel();
        thread::spawn(move || {
            let home = tempfile::tempdir().unwrap();
            let storage = Arc::new(Folder(home.path().to_owned()));
            let report = |event| _ = reports.send(event);
            let local = Local { network, storage: Some(storage), player: None };
            shashki_online::block_on(shashki_online::run(plan, local, commands, &report))
        });
        Self { controls, events }
    }

    fn invitation(&self) -> String {
        let text = |event| if let Event::Invitation(text) = event { Some(text) } else { None };
        self.events.iter().find_map(text).expect("the link has ended")
    }

    fn wait_until(&self, holds: impl Fn(&View) -> bool) -> View {
        let wanted = |event| match event {
            Event::View(view) if holds(&view) => Some(*view),
            _ => None,
        };
        self.events.iter().find_map(wanted).expect("the link has ended")
    }
}

/// The whole process's share of one core, in percent, while nothing is asked of it.
fn idle_load() -> f64 {
    // The 14th and 15th fields are its own time and the system's, in hundredths of a second.
    let hundredths = || -> f64 {
        let status = fs::read_to_string("/proc/self/stat").expect("Linux");
        status.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum()
    };
    let before = hundredths();
    thread::sleep(IDLE);
    (hundredths() - before) / IDLE.as_secs_f64()
}

fn measure(name: &str, network: &Network) {
    let start = Rules::Corners(Default::default()).start();
    let terms = Terms { host_side: Some(Side::White), ..Terms::new(start) };
    let host = Program::new(Plan::Host(Name::default(), Box::new(terms)), network.clone());
    let text = host.invitation();
    println!("{name}: waiting for a guest takes {:.1}% of a core", idle_load());

    let began = Instant::now();
    let guest = Program::new(Plan::Join(text), network.clone());
    guest.controls.send(Command::Consent).unwrap();
    guest.wait_until(View::is_invited);
    println!("{name}: connected in {:.0?}", began.elapsed());
    guest.controls.send(Command::Accept { name: Name::default(), allows_hints: false }).unwrap();
    let programs = [host, guest];
    let [view, _] =
        programs.each_ref().map(|program| program.wait_until(|view| view.game.is_some()));

    let mut game = view.game.unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut times = Vec::new();
    for ply in 0..PLIES {
        thread::sleep(Duration::from_millis(50));
        let intent = game.position().random_intent(&mut rng).unwrap();
        let began = Instant::now();
        programs[ply % 2].controls.send(Command::Play { intent, ply }).unwrap();
        let has_it = |view: &View| view.game.as_ref().is_some_and(|game| game.past().count() > ply);
        game = programs[1 - ply % 2].wait_until(has_it).game.unwrap();
        times.push(began.elapsed());
    }
    times.sort();
    let (median, slowest) = (times[PLIES / 2], times[PLIES - 1]);
    println!("{name}: a move arrives in {median:.1?}, the slowest in {slowest:.1?}");
    println!("{name}: both sides waiting for a move take {:.1}% of a core", idle_load());
}

fn main() {
    let loopback = ([127, 0, 0, 1], 0).into();
    let direct = Network { relay: Some(Relay::None), listen: Some(loopback), is_relay_only: false };
    measure("direct", &direct);
    let (announce, url) = mpsc::channel();
    thread::spawn(move || shashki_online::serve_relay(loopback, |url| announce.send(url).unwrap()));
    let relay = Some(Relay::Own(url.recv().unwrap()));
    measure("relayed", &Network { relay, listen: None, is_relay_only: true });
}
