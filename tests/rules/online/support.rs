//! Processes, relays and proxies for the tests.

use std::io::{self, BufRead, BufReader};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

use crate::commands::{CommandOutput, program, run_in};

pub const DIRECT: &str = "--relay none --listen 127.0.0.1:0";

/// It is killed when it is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(home: &Path, arguments: &str) -> Self {
        Self::start_with(home, arguments, &[])
    }

    pub fn start_with(home: &Path, arguments: &str, environment: &[(&str, &str)]) -> Self {
        let mut command = program();
        command.args(arguments.split_whitespace()).env("SHASHKI_HOME", home);
        // The machine's own proxy, if it has one, must not be asked for a relay on loopback.
        command.env("NO_PROXY", "*").envs(environment.iter().copied());
        Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// Byte by byte, so that the rest stays in the pipe.
    pub fn line(&mut self) -> String {
        let mut line = String::new();
        BufReader::with_capacity(1, self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        line.trim().to_owned()
    }

    /// Reads what it tells its player, up to the line that has this in it.
    #[track_caller]
    pub fn wait_for_message(&mut self, text: &str) {
        let messages = BufReader::with_capacity(1, self.0.stderr.as_mut().unwrap());
        assert!(
            messages.lines().any(|line| line.unwrap().contains(text)),
            "it never said {text:?}"
        );
    }

    #[track_caller]
    pub fn finished_game(mut self) -> Value {
        let line = self.line();
        let messages = io::read_to_string(self.0.stderr.take().unwrap()).unwrap();
        assert!(self.0.wait().unwrap().success(), "{messages}");
        serde_json::from_str(&line).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        self.0.wait().unwrap();
    }
}

pub fn homes() -> [TempDir; 2] {
    [(); 2].map(|()| tempfile::tempdir().unwrap())
}

pub fn relay() -> (Process, String) {
    let mut relay = Process::start(Path::new(""), "relay 127.0.0.1:0");
    let url = relay.line();
    (relay, url)
}

pub fn run(arguments: &str) -> CommandOutput {
    let home = tempfile::tempdir().unwrap();
    let mut command = program();
    command.env("SHASHKI_HOME", home.path());
    run_in(command, arguments)
}

pub fn series_file(home: &Path) -> Option<PathBuf> {
    let mut files = fs::read_dir(home.join("friends")).ok()?.map(|file| file.unwrap().path());
    files.find(|path| path.extension().is_some_and(|ending| ending == "json"))
}

/// The host's log and the guest's, as this home has saved them.
pub fn logs(home: &Path) -> [Vec<Value>; 2] {
    let Some(file) = series_file(home) else { return Default::default() };
    let mut kept: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    serde_json::from_value(kept["journal"]["logs"].take()).unwrap()
}

pub fn log_lengths(home: &Path) -> [usize; 2] {
    logs(home).map(|log| log.len())
}

#[track_caller]
pub fn wait_for(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(120), "waited in vain for {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// A proxy in front of the relay, so that the link can be cut while both sides live.
pub struct Proxy {
    pub url: String,
    sockets: Arc<Mutex<Vec<TcpStream>>>,
}

impl Proxy {
    pub fn to(relay_url: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = relay_url.replace("http://", "");
        let proxy = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            sockets: Arc::default(),
        };
        let sockets = Arc::clone(&proxy.sockets);
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(&relay) else { return };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let mut from = from.try_clone().unwrap();
                    let mut to = to.try_clone().unwrap();
                    to.set_nodelay(true).unwrap();
                    thread::spawn(move || {
                        (io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both))
                    });
                }
                sockets.lock().unwrap().push(near);
            }
        });
        proxy
    }

    pub fn cut(&self) {
        self.sockets
            .lock()
            .unwrap()
            .drain(..)
            .for_each(|socket| _ = socket.shutdown(Shutdown::Both));
    }
}

#[track_caller]
pub fn assert_private(home: &Path) {
    let file = fs::metadata(series_file(home).unwrap()).unwrap();
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o777, 0o600);
    assert!(file.is_file());
}
