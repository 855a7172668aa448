//! Speech Dispatcher, which Linux desktops speak through.

use std::process::Command;

use super::Installed;

pub fn list() -> Command {
    let mut command = Command::new("spd-say");
    command.arg("--list-synthesis-voices");
    command
}

/// A line ends with the locale and a variant. The service chooses among a language's voices by its
/// own settings, so the name is only the language.
pub fn voice(line: &str) -> Option<Installed> {
    let locale = line.split_whitespace().nth_back(1)?;
    Some(Installed { locale: locale.to_owned(), name: locale.split('-').next()?.to_owned() })
}

/// At this priority a message breaks off the last one, and gives way to a screen reader.
pub fn say(voice: &Installed, text: &str) -> Command {
    let mut command = Command::new("spd-say");
    command.args(["--priority", "text", "--language", &voice.name, "--", text]);
    command
}

/// The service speaks on after `spd-say` has ended, until it is given something else to say.
pub fn hush() -> Option<Command> {
    let mut command = Command::new("spd-say");
    command.args(["--priority", "text", " "]);
    Some(command)
}
