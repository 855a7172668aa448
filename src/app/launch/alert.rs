//! Tells a player who started the game from an icon why no window has opened.

use std::io::{IsTerminal, stderr};

use rfd::{MessageDialog, MessageLevel};
use shashki_words::{Language, Phrase};

/// A terminal or a script gets the error as text, and is not kept waiting by a dialog.
pub fn alert_unless_read(message: &Phrase) {
    if stderr().is_terminal() || is_stderr_captured() {
        return;
    }
    let language = Language::for_locale(&sys_locale::get_locale().unwrap_or_default());
    let text = message.in_language(language);
    // On Linux the dialog needs zenity, which not every desktop has.
    #[cfg(target_os = "linux")]
    let _ = notify(&text);
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Shashki");
    dialog.set_description(text).show();
}

/// A desktop sends the stream to a log file, to a socket or nowhere, but not to a pipe.
#[cfg(unix)]
fn is_stderr_captured() -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata("/dev/fd/2").is_ok_and(|stream| stream.file_type().is_fifo())
}

/// Explorer gives a program no stream at all.
#[cfg(windows)]
fn is_stderr_captured() -> bool {
    !std::os::windows::io::AsRawHandle::as_raw_handle(&stderr()).is_null()
}

#[cfg(target_os = "linux")]
fn notify(text: &str) -> zbus::Result<zbus::Message> {
    const SERVICE: &str = "org.freedesktop.Notifications";
    const NEVER_EXPIRES: i32 = 0;
    let actions: [&str; 0] = [];
    let hints = std::collections::HashMap::<&str, zbus::zvariant::Value>::new();
    let body = ("Shashki", 0_u32, "shashki", "Shashki", text, &actions[..], hints, NEVER_EXPIRES);
    bevy::tasks::block_on(async {
        let bus = zbus::Connection::session().await?;
        let path = "/org/freedesktop/Notifications";
        bus.call_method(Some(SERVICE), path, Some(SERVICE), "Notify", &body).await
    })
}
