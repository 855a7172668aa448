//! Plays 200 games at once through one relay on loopback, first in peace and then while one more
//! client floods it. The relay is a process of its own, so that its load can be told from the rest.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader};
use std::process::{self, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use iroh::dns::DnsResolver;
use iroh::{RelayUrl, SecretKey};
use iroh_relay::client::ClientBuilder;
use iroh_relay::protos::relay::ClientToRelayMsg;
use iroh_relay::tls::{CaTlsConfig, default_provider};
use n0_future::{SinkExt, StreamExt, join_all};
use shashki_game::{Player, Rules};
use shashki_online::{Command, Event, Local, Name, Network, Plan, Relay, Terms};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

const GAMES: usize = 200;
const THINKING: Duration = Duration::from_secs(2);
const PHASE: Duration = Duration::from_secs(30);

#[derive(Default)]
struct Counts {
    playing: Cell<usize>,
    disconnections: Cell<usize>,
    /// From one side's command until the other side has the move.
    delays: RefCell<Vec<Duration>>,
}

/// What the two sides of one game share.
struct Table<'a> {
    url: &'a str,
    counts: &'a Counts,
    invitation: tokio::sync::SetOnce<String>,
    last_move: Cell<Option<Instant>>,
}

impl Table<'_> {
    async fn play(&self, plan: Plan) {
        let relay = Some(Relay::Own(self.url.to_owned()));
        let network = Network { relay, listen: None, is_relay_only: true };
        let (controls, commands) = shashki_online::controls();
        let (reports, mut events) = mpsc::unbounded_channel();
        let report = |event| _ = reports.send(event);
        let link =
            shashki_online::run(plan, Local { network, ..Local::default() }, commands, &report);
        let player = async {
            let mut answered = None;
            let mut was_connected = false;
            while let Some(event) = events.recv().await {
                let view = match event {
                    Event::Invitation(text) => {
                        self.invitation.set(text).unwrap();
                        continue;
                    }
                    Event::View(view) => view,
                    _ => continue,
                };
                let has_dropped =
                    std::mem::replace(&mut was_connected, view.is_connected) && !view.is_connected;
                self.counts.disconnections.update(|count| count + usize::from(has_dropped));
                if view.is_invited() {
                    controls
                        .send(Command::Accept { name: Name::default(), allows_hints: false })
                        .unwrap();
                }
                let Some(game) = view.game.filter(|game| game.mover() == Some(Player::Person))
                else {
                    continue;
                };
                let ply = game.past().count();
                if answered.replace(ply) != Some(ply) {
                    match self.last_move.get() {
                        Some(sent) => self.counts.delays.borrow_mut().push(sent.elapsed()),
                        None => self.counts.playing.update(|count| count + 1),
                    }
                    sleep(THINKING.mul_f32(2.0 * rand::random::<f32>())).await;
                    let intent = game.position().random_intent(&mut rand::rng()).unwrap();
                    self.last_move.set(Some(Instant::now()));
                    controls.send(Command::Play { intent, ply }).unwrap();
                }
            }
        };
        tokio::select! {
            ended = link => panic!("a link has ended: {ended:?}"),
            () = player => {}
        }
    }

    async fn play_both_sides(&self, number: usize) {
        sleep(Duration::from_millis(50) * number as u32).await;
        let terms = Terms::new(Rules::Corners(shashki_rules::corners::Rules::halma()).start());
        let guest = async { self.play(Plan::Join(self.invitation.wait().await.clone())).await };
        tokio::join!(self.play(Plan::Host(Name::default(), Box::new(terms))), guest);
    }
}

/// Sends datagrams to itself as fast as the relay takes them, and counts the bytes that come back.
async fn flood(url: &str, relayed: &Cell<usize>) {
    let key = SecretKey::from_bytes(&rand::random());
    let dst_endpoint_id = key.public();
    let resolver = DnsResolver::builder().disable_fallback().build();
    let tls = CaTlsConfig::default().client_config(default_provider()).unwrap();
    let client =
        ClientBuilder::new(url.parse::<RelayUrl>().unwrap(), key, resolver).tls_client_config(tls);
    let (mut incoming, mut outgoing) = client.connect().await.unwrap().split();
    let packet = || ClientToRelayMsg::Datagrams { dst_endpoint_id, datagrams: [0; 1_000].into() };
    let send = async {
        while outgoing.send(packet()).await.is_ok() {
            tokio::task::yield_now().await
        }
    };
    let receive = async {
        while let Some(Ok(_)) = incoming.next().await {
            relayed.update(|bytes| bytes + 1_000);
        }
    };
    tokio::join!(send, receive);
}

/// The processor time of a process, in seconds, and its resident memory in megabytes.
fn usage(process: u32) -> (f64, f64) {
    let status = fs::read_to_string(format!("/proc/{process}/stat")).expect("Linux");
    let field = |number: usize| status.split(' ').nth(number - 1).unwrap().parse::<f64>().unwrap();
    ((field(14) + field(15)) / 100.0, field(24) * 4096.0 / 1e6)
}

async fn measure(name: &str, relay: u32, counts: &Counts, beside: impl Future<Output = ()>) {
    counts.delays.take();
    counts.disconnections.take();
    let (before, _) = usage(relay);
    let _ = timeout(PHASE, async { tokio::join!(beside, sleep(PHASE)) }).await;
    let (after, megabytes) = usage(relay);
    let mut delays = counts.delays.take();
    delays.sort();
    let [median, high, slowest] =
        [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
    println!(
        "{name}: {} moves, median {median:.1?}, 99th percentile {high:.1?}, slowest {slowest:.1?}; \
         {} disconnections; the relay takes {:.0}% of a core and {megabytes:.0} MB",
        delays.len(),
        counts.disconnections.get(),
        100.0 * (after - before) / PHASE.as_secs_f64(),
    );
}

fn main() {
    if env::args().any(|argument| argument == "--serve") {
        return shashki_online::serve_relay(([127, 0, 0, 1], 0).into(), |url| println!("{url}"))
            .unwrap();
    }
    rlimit::increase_nofile_limit(20_000).unwrap();
    let mut relay = process::Command::new(env::current_exe().unwrap());
    let mut relay = relay.arg("--serve").stdout(Stdio::piped()).spawn().unwrap();
    let url = &BufReader::new(relay.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let counts = &Counts::default();
    let games = join_all((0..GAMES).map(async |number| {
        let table =
            Table { url, counts, invitation: Default::default(), last_move: Cell::default() };
        table.play_both_sides(number).await;
    }));
    let measurements = async {
        while counts.playing.get() < GAMES {
            sleep(Duration::from_secs(1)).await;
        }
        measure("in peace", relay.id(), counts, async {}).await;
        let relayed = Cell::default();
        measure("flooded", relay.id(), counts, flood(url, &relayed)).await;
        println!(
            "the flood got {} KB a second through",
            relayed.get() as u64 / 1_000 / PHASE.as_secs()
        );
    };
    shashki_online::block_on(async {
        tokio::select! {
            _ = games => {}
            () = measurements => {}
        }
        Ok(())
    })
    .unwrap();
    relay.kill().and_then(|()| relay.wait()).unwrap();
}
