//! The speech synthesiser of Windows, through PowerShell.

use std::os::windows::process::CommandExt;
use std::process::Command;

use super::Installed;

const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const SYNTHESISER: &str = "Add-Type -AssemblyName System.Speech; \
    $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer;";

fn script(body: &str) -> Command {
    let mut command = Command::new("powershell");
    command.args(["-NoProfile", "-NonInteractive", "-Command", &format!("{SYNTHESISER} {body}")]);
    command.creation_flags(CREATE_NO_WINDOW);
    command
}

pub fn list() -> Command {
    script(
        "$voice.GetInstalledVoices() | % { $_.VoiceInfo.Culture.Name + ' ' + $_.VoiceInfo.Name }",
    )
}

pub fn voice(line: &str) -> Option<Installed> {
    let (locale, name) = line.trim().split_once(' ')?;
    Some(Installed { locale: locale.to_owned(), name: name.to_owned() })
}

/// The text goes by the environment, so that it is never read as part of the script.
pub fn say(voice: &Installed, text: &str) -> Command {
    let mut command =
        script("$voice.SelectVoice($env:SHASHKI_VOICE); $voice.Speak($env:SHASHKI_TEXT)");
    command.env("SHASHKI_VOICE", &voice.name).env("SHASHKI_TEXT", text);
    command
}

/// The voice ends with its program.
pub fn hush() -> Option<Command> {
    None
}
