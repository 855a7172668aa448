//! `shashki hub`: our engine, for other programs. It goes on reading while it thinks.

use std::io::{self, BufRead, Write};
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use shashki_engines::checkers::{Engine, Limits, MAN, PrincipalVariation, SearchRequest};
use shashki_engines::search::{Effort, SearchResult, Stop};
use shashki_game::Level;
use shashki_rules::checkers::{Move, Position, Standing, Variety};

use super::protocol::{Message, Numbering, VARIANTS, read_position, squares_in_order, variants};
use crate::cli::Failure;

const MAX_THREADS: usize = 64;
const USUAL_LIMITS: Limits = Limits { time: Some(Effort::USUAL_TIME), ..Limits::NONE };

struct Server {
    /// While no variety is set, it is guessed from the size of each position.
    variety: Option<Variety>,
    numbering: Numbering,
    level: Level,
    threads: NonZeroUsize,
    /// The limits that the last `level` command set.
    limits: Limits,
    /// Every position of the game, or why there is none.
    game: Result<Vec<Standing>, String>,
    engine: Engine,
    search: Option<RunningSearch>,
}

struct RunningSearch {
    stop: Stop,
    /// Pondering and analysis keep their answer until this is dropped.
    hold: Option<Sender<()>>,
    /// Dropping this cancels the clock that `ponder-hit` started.
    clock: Option<Sender<()>>,
    thread: JoinHandle<Engine>,
}

pub fn serve() -> Result<(), Failure> {
    let mut server = Server {
        variety: None,
        numbering: Numbering::default(),
        level: Level::STRONGEST,
        threads: NonZeroUsize::MIN,
        limits: USUAL_LIMITS,
        game: Ok(vec![Standing::new(Position::start(Variety::default()))]),
        engine: Engine::default(),
        search: None,
    };
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let message = Message::read(&String::from_utf8_lossy(&line));
        if message.command == "quit" {
            break;
        }
        server.handle(&message);
    }
    server.finish_search();
    Ok(())
}

/// If the client has gone, the end of its input ends the program.
fn send(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// Some clients want exactly one `=` in each token.
fn send_error(why: &str) {
    send(&format!("error message=\"{}\"", why.replace(['"', '='], "'")));
}

impl Server {
    fn handle(&mut self, message: &Message) {
        match message.command.as_str() {
            "hub" => {
                send(concat!("id name=Shashki version=", env!("CARGO_PKG_VERSION")));
                let variants = variants().map(|(name, _)| name).collect::<Vec<_>>().join(" ");
                send(&format!("param name=variant value=russian type=enum values=\"{variants}\""));
                send("param name=numbering value=a1 type=enum values=\"a1 b8\"");
                send(&format!("param name=threads value=1 type=int min=1 max={MAX_THREADS}"));
                send("param name=strength value=10 type=int min=1 max=10");
                // The client asks for pondering with each `go`, but only if this is listed.
                send("param name=ponder value=false type=bool");
                send("wait");
            }
            "set-param" => self.set_parameter(message),
            "init" => {
                shashki_engines::checkers::tables::wait_for(self.variety.unwrap_or_default());
                send("ready");
            }
            "new-game" => {
                self.finish_search();
                self.engine = Engine::default();
            }
            "pos" => self.game = self.read_game(message).inspect_err(|why| send_error(why)),
            "level" => {
                self.limits =
                    limits(message).inspect_err(|why| send_error(why)).unwrap_or(USUAL_LIMITS)
            }
            "go" => self.go(message),
            "ponder-hit" => self.start_clock(),
            "stop" => self.finish_search(),
            "ping" => send("pong"),
            _ => {}
        }
    }

    fn set_parameter(&mut self, message: &Message) {
        let name = message.get("name").unwrap_or_default();
        let value = message.get("value").unwrap_or_default();
        let threads =
            value.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MAX_THREADS);
        match (name, value, threads, value.parse()) {
            ("variant", ..) if let Some(variety) = variety_named(value) => {
                self.finish_search();
                self.variety = Some(variety);
                self.engine = Engine::default();
                self.game = Ok(vec![Standing::new(Position::start(variety))]);
            }
            ("numbering", "a1", ..) => self.numbering = Numbering::A1,
            ("numbering", "b8", ..) => self.numbering = Numbering::B8,
            ("threads", _, Some(threads), _) => self.threads = threads,
            ("strength", .., Ok(level)) => self.level = level,
            ("variant" | "numbering" | "threads" | "strength", ..) => {
                send_error(&format!("{name} cannot be {value}"))
            }
            _ => {}
        }
    }

    fn read_game(&self, message: &Message) -> Result<Vec<Standing>, String> {
        let text = message.get("pos");
        let fits = |variety: &Variety| {
            text.is_some_and(|text| text.len() == 1 + squares_in_order(*variety).len())
        };
        let by_size = || VARIANTS.into_iter().map(|(_, variety)| variety).find(fits);
        let variety = self.variety.or_else(by_size).unwrap_or_default();
        let start =
            text.map_or(Ok(Position::start(variety)), |text| read_position(text, variety))?;
        let mut game = Vec::new();
        let mut now = Standing::new(start);
        for text in message.get("moves").unwrap_or_default().split_whitespace() {
            let played = self
                .numbering
                .read(text, &now.position)
                .ok_or_else(|| format!("{text} is not a legal move"))?;
            game.push(now);
            now = now.after(&played);
        }
        game.push(now);
        Ok(game)
    }

    fn go(&mut self, message: &Message) {
        let is_pondering = message.get("ponder").is_some();
        let is_analysing = message.get("analyze").is_some();
        self.finish_search();
        let game = self.game.clone().inspect_err(|why| send_error(why)).unwrap_or_default();
        let mut limits = Limits { threads: self.threads, ..self.limits };
        if self.level != Level::STRONGEST {
            let variety = self.variety.unwrap_or_default();
            limits = Limits { time: limits.time, ..Limits::at(Effort::at(self.level), variety) };
        }
        if is_pondering {
            limits.time = None;
        }
        let is_endless = (limits.time, limits.nodes, limits.depth)
            == (None, Limits::NONE.nodes, Limits::NONE.depth);
        let (hold, released) = mpsc::channel();
        let mut engine = std::mem::take(&mut self.engine);
        let numbering = self.numbering;
        let stop = Stop::default();
        let stopped = stop.clone();
        let thread = thread::spawn(move || {
            let done = run_search(&mut engine, &game, limits, numbering, &stopped);
            let _ = released.recv();
            send(&done);
            engine
        });
        let hold = (is_pondering || (is_analysing && is_endless)).then_some(hold);
        self.search = Some(RunningSearch { stop, hold, clock: None, thread });
    }

    fn start_clock(&mut self) {
        let Some(search) = &mut self.search else { return };
        search.hold = None;
        if let Some(time) = self.limits.time {
            let (clock, cancelled) = mpsc::channel();
            let stop = search.stop.clone();
            search.clock = Some(clock);
            thread::spawn(move || {
                if cancelled.recv_timeout(time) == Err(RecvTimeoutError::Timeout) {
                    stop.raise();
                }
            });
        }
    }

    fn finish_search(&mut self) {
        if let Some(RunningSearch { stop, hold, thread, .. }) = self.search.take() {
            stop.raise();
            drop(hold);
            self.engine = thread.join().unwrap_or_default();
        }
    }
}

fn variety_named(name: &str) -> Option<Variety> {
    let offered = VARIANTS.into_iter().find(|(variant, _)| *variant == name);
    offered.map(|(_, variety)| variety).or(name.parse().ok())
}

fn limits(message: &Message) -> Result<Limits, String> {
    const MAX_SECONDS: f64 = 1e6;
    let moves = message.number("moves")?.filter(|moves| *moves >= 1.0).unwrap_or(25.0);
    let increment = message.number("inc")?.unwrap_or(0.0).max(0.0);
    // With a clock it spends a share of what is left, and most of the increment.
    let share = |left: f64| (left / moves + 0.8 * increment).min(0.8 * (left + increment) - 0.05);
    let from_clock = message.number("time")?.map(share);
    let seconds = message.number("move-time")?.into_iter().chain(from_clock).reduce(f64::min);
    // Only a clock has time to spare for a move that is in doubt.
    let spare = match (message.number("time")?, message.number("move-time")?, seconds) {
        (Some(left), None, Some(usual)) => usual.min(left / 4.0 - usual).clamp(0.0, MAX_SECONDS),
        _ => 0.0,
    };
    let (depth, nodes) = (message.number("depth")?, message.number("nodes")?);
    if seconds.or(depth).or(nodes).is_none() && message.get("infinite").is_none() {
        return Err("level gives no limit".to_owned());
    }
    Ok(Limits {
        depth: depth.map_or(Limits::NONE.depth, |depth| (depth as u8).max(1)),
        nodes: nodes.map_or(Limits::NONE.nodes, |nodes| nodes as u64),
        time: seconds.map(|seconds| Duration::from_secs_f64(seconds.clamp(0.001, MAX_SECONDS))),
        extra_time: Duration::from_secs_f64(spare),
        ..Limits::NONE
    })
}

/// Clients read a win as Scan writes it: 100.00, less a hundredth for each ply.
fn score_in_men(score: i32) -> f32 {
    const MAX_ESTIMATE: f32 = 80.0;
    match shashki_engines::checkers::plies_to_win(score) {
        Some(plies) => score.signum() as f32 * (100.0 - plies.min(999) as f32 / 100.0),
        None => (score as f32 / MAN as f32).clamp(-MAX_ESTIMATE, MAX_ESTIMATE),
    }
}

/// Prints a line for each depth, and returns the `done` line.
fn run_search(
    engine: &mut Engine,
    game: &[Standing],
    limits: Limits,
    numbering: Numbering,
    stop: &Stop,
) -> String {
    let Some((standing, earlier)) = game.split_last() else { return "done".to_owned() };
    let earlier: Vec<_> = earlier.iter().map(|standing| standing.position).collect();
    let began = Instant::now();
    let written = |legal: &Move| numbering.write(legal);
    let report = |SearchResult { choice, depth, nodes, .. }: &SearchResult<PrincipalVariation>| {
        let line = choice.moves.iter().map(written).collect::<Vec<_>>().join(" ");
        let score = score_in_men(choice.score);
        let seconds = began.elapsed().as_secs_f32();
        send(&format!(
            "info depth={depth} score={score:.2} nodes={nodes} time={seconds:.3} pv=\"{line}\""
        ));
    };
    let request = SearchRequest { standing, earlier: &earlier, limits, stop };
    let result = engine.best_move(request, &mut rand::rng(), &mut |result| report(result));
    let moves = result.inspect(report).map(|result| result.choice.moves).unwrap_or_default();
    let answers = ["move", "ponder"]
        .into_iter()
        .zip(&moves)
        .map(|(key, legal)| format!(" {key}={}", written(legal)));
    format!("done{}", answers.collect::<String>())
}
