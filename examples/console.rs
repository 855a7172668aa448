//! `shashki.com` of the Windows download, which runs the `shashki.exe` beside it.
//!
//! A terminal does not wait for a program that has no console of its own, so the output would come
//! after the next prompt and the status would be lost. It prefers a `.com`, and does wait for this.

use std::env::{args_os, current_exe};
use std::io;
use std::process::{Command, exit};

fn main() -> io::Result<()> {
    let game = current_exe()?.with_extension("exe");
    let status = Command::new(game).args(args_os().skip(1)).status()?;
    exit(status.code().unwrap_or(1))
}
