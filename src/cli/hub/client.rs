//! An outside engine, run as a child process.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use shashki_game::{Game, Move, Position, Step};
use shashki_rules::checkers::{self, Variety};

use super::EngineCommand;
use super::protocol::{Message, Numbering, variants, write_position};

const STARTUP_TIMEOUT: Duration = Duration::from_secs(20);
/// An engine that is this late, beyond twice its time, is taken to hang.
const GRACE: Duration = Duration::from_secs(2);
const MAX_LINE_BYTES: u64 = 1 << 16;

/// An engine that speaks Hub. After a fault it is started afresh for the next game.
pub struct ExternalEngine {
    command: EngineCommand,
    variety: Variety,
    /// The error is the fault that ended the last process.
    process: Result<Process, String>,
}

struct Process {
    child: Child,
    /// Written by a thread, so that an engine that has stopped reading cannot block the match.
    input: Sender<String>,
    output: Receiver<Message>,
}

impl ExternalEngine {
    /// Fails if the engine does not get ready, or does not play the variety.
    pub fn start(command: EngineCommand, variety: Variety) -> Result<Self, String> {
        let process = Process::spawn(&command)?.handshake(variety);
        let process = process.map_err(|why| format!("cannot use {}: {why}", command.program()))?;
        Ok(Self { command, variety, process: Ok(process) })
    }

    pub fn begin_game(&mut self) {
        if self.process.is_err() {
            self.process =
                Process::spawn(&self.command).and_then(|process| process.handshake(self.variety));
        }
        if let Ok(process) = &self.process {
            process.send("new-game".to_owned());
        }
    }

    /// The engine's move, or why it forfeits.
    pub fn request_move(&mut self, game: &Game, time: Duration) -> Result<checkers::Move, String> {
        let answer = self.process.as_ref().map_err(String::clone)?.request_move(game, time);
        answer.inspect_err(|fault| self.process = Err(fault.clone()))
    }
}

impl Process {
    fn spawn(command: &EngineCommand) -> Result<Self, String> {
        let spawn =
            |mut command: Command| command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = (command.prepare().and_then(spawn))
            .map_err(|error| format!("cannot run {}: {error}", command.program()))?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("piped above");
        let (input, lines) = mpsc::channel::<String>();
        thread::spawn(move || {
            lines.into_iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes()))
        });
        let (messages, output) = mpsc::sync_channel(256);
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            let mut line = Vec::new();
            while (&mut stdout)
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && messages.send(Message::read(&String::from_utf8_lossy(&line))).is_ok()
            {
                line.clear();
            }
        });
        Ok(Self { child, input, output })
    }

    fn handshake(self, variety: Variety) -> Result<Self, String> {
        self.send("hub".to_owned());
        let mut offered = None;
        self.expect("wait", STARTUP_TIMEOUT, |message| {
            if message.command == "param" && message.get("name") == Some("variant") {
                offered = Some(message.get("values").unwrap_or_default().to_owned());
            }
        })?;
        if let Some(offered) = offered {
            let is_offered =
                |name| offered.is_empty() || offered.split_whitespace().any(|value| value == name);
            let (name, _) = variants()
                .find(|&(name, named)| named == variety && is_offered(name))
                .ok_or_else(|| format!("it does not play {}, only: {offered}", variety.name()))?;
            self.send(format!("set-param name=variant value={name}"));
        }
        self.send("init".to_owned());
        let mut error = None;
        self.expect("ready", STARTUP_TIMEOUT, |message| {
            if message.command == "error" {
                error = Some(message.get("message").unwrap_or_default().to_owned());
            }
        })?;
        if let Some(error) = error {
            return Err(format!("it reports an error: {}", error.escape_debug()));
        }
        Ok(self)
    }

    fn request_move(&self, game: &Game, time: Duration) -> Result<checkers::Move, String> {
        let (Position::Checkers(start), Position::Checkers(now)) = (game.start(), game.position())
        else {
            return Err("it plays only checkers".to_owned());
        };
        let written = |turn: shashki_game::Turn| match turn.step {
            Step::Move(Move::Checkers(played)) => Some(Numbering::A1.write(played)),
            _ => None,
        };
        let mut moves: Vec<_> = game.past().filter_map(written).collect();
        moves.reverse();
        let moves = if moves.is_empty() {
            String::new()
        } else {
            format!(" moves=\"{}\"", moves.join(" "))
        };
        self.send(format!("pos pos={}{moves}", write_position(&start.position)));
        self.send(format!("level move-time={}", time.as_secs_f64()));
        self.send("go think".to_owned());
        let done = self.expect("done", 2 * time + GRACE, |_| {})?;
        let text = done.get("move").unwrap_or_default();
        let illegal =
            || format!("it played the illegal move '{}' in {}", text.escape_debug(), now.position);
        Numbering::A1.read(text, &now.position).ok_or_else(illegal)
    }

    /// If the engine has gone, the next wait for it says so.
    fn send(&self, line: String) {
        let _ = self.input.send(line);
    }

    fn expect(
        &self,
        command: &str,
        timeout: Duration,
        mut on_other_message: impl FnMut(&Message),
    ) -> Result<Message, String> {
        let deadline = Instant::now() + timeout;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.output.recv_timeout(left) {
                Ok(message) if message.command == command => return Ok(message),
                Ok(message) => on_other_message(&message),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(format!("it exited before saying '{command}'"));
                }
            }
        }
        Err(format!("it did not say '{command}' within {:.1} s", timeout.as_secs_f32()))
    }
}

impl Drop for Process {
    /// Asks the engine to quit, waits a moment, and kills it. Errors mean that it has gone already.
    fn drop(&mut self) {
        self.send("quit".to_owned());
        let _ = self.expect("", Duration::from_millis(200), |_| {});
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
