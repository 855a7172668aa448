//! The `say` command of macOS.

use std::process::Command;

use super::Installed;

pub fn list() -> Command {
    let mut command = Command::new("say");
    command.args(["-v", "?"]);
    command
}

/// A line is like `Milena    ru_RU    # Здравствуйте`.
pub fn voice(line: &str) -> Option<Installed> {
    // The first English voices in the list are jokes, such as Bad News.
    const USUAL_ENGLISH: [&str; 2] = ["Daniel", "Samantha"];
    let (name, locale) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
    let is_fit =
        !locale.starts_with("en") || USUAL_ENGLISH.iter().any(|usual| name.starts_with(usual));
    is_fit.then(|| Installed { locale: locale.to_owned(), name: name.trim().to_owned() })
}

pub fn say(voice: &Installed, text: &str) -> Command {
    let mut command = Command::new("say");
    command.args(["-v", &voice.name, "--", text]);
    command
}

/// The voice ends with its program.
pub fn hush() -> Option<Command> {
    None
}
