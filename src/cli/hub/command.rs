//! The command that starts an outside engine.

use std::io;
use std::path::{self, Path};
use std::process::Command;
use std::str::FromStr;

#[derive(Clone)]
pub struct EngineCommand {
    /// The program, and then its arguments.
    words: Vec<String>,
    /// Engines such as Scan look for their files in the current folder.
    pub runs_in_own_folder: bool,
}

impl EngineCommand {
    pub fn program(&self) -> &str {
        &self.words[0]
    }

    pub fn prepare(&self) -> io::Result<Command> {
        let program = Path::new(self.program());
        let folder = program.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut command = Command::new(program);
        if let (Some(folder), true) = (folder, self.runs_in_own_folder) {
            command = Command::new(path::absolute(program)?);
            command.current_dir(folder);
        }
        command.args(&self.words[1..]);
        Ok(command)
    }
}

impl FromStr for EngineCommand {
    type Err = String;

    /// Splits words as a shell does, but a backslash escapes only a space or a quote. Any other is
    /// part of a Windows path.
    fn from_str(text: &str) -> Result<Self, String> {
        /// Stands in for such a backslash. No argument can hold it.
        const KEPT: &str = "\0";
        let mut protected = String::new();
        for (at, letter) in text.char_indices() {
            let is_kept = letter == '\\' && !text[at + 1..].starts_with([' ', '"', '\'']);
            if is_kept { protected.push_str(KEPT) } else { protected.push(letter) }
        }
        let words = shell_words::split(&protected).map_err(|error| error.to_string())?;
        let words: Vec<_> = words.iter().map(|word| word.replace(KEPT, "\\")).collect();
        if words.is_empty() {
            return Err("hub: needs a command after it".to_owned());
        }
        Ok(Self { words, runs_in_own_folder: false })
    }
}
